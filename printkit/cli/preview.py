"""`printkit preview`."""

import sys
from typing import Annotated

import typer

from printkit.cli import parameters as shared
from printkit.cli.reporting import reporting


def preview(
    pack: shared.PackName = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
    ] = 8416,
    browser: Annotated[
        bool | None,
        typer.Option("--open/--no-open", help="Open a browser. Left out: if run in a terminal."),
    ] = None,
    players: shared.Players = None,
    scenario: shared.Scenario = None,
    hard_mode: shared.HardMode = None,
    paper: shared.PaperSize = None,
    ink: shared.InkMode = None,
    scale: shared.Scale = None,
    minis: shared.Minis = None,
) -> None:
    """Show the pages in a browser, and draw them again as you save."""

    def announce(address: str) -> None:
        print(
            f"The preview is at {address}\nSave a file to see it change. Ctrl-C stops.", flush=True
        )
        if sys.stdout.isatty() if browser is None else browser:
            typer.launch(address)

    choices = {
        "players": players,
        "scenario": scenario,
        "hard_mode": hard_mode,
        "paper": paper,
        "ink": ink,
        "scale": scale,
        "minis": minis,
    }
    with reporting():
        from printkit.preview.server import serve  # raises UsageError without Pango

        serve(pack, port, choices, announce)

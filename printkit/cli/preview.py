"""`printkit preview`."""

import sys
from typing import Annotated, Unpack

import typer

from printkit.cli import parameters as shared
from printkit.cli.reporting import reporting
from printkit.options import Choices


@shared.taking(shared.OF_PAGES, [name for name in shared.OF_FILES if name != "out"])
def preview(
    pack: shared.PackName = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
    ] = 8416,
    browser: Annotated[
        bool | None,
        typer.Option("--open/--no-open", help="Open a browser. Left out: if run in a terminal."),
    ] = None,
    **choices: Unpack[Choices],
) -> None:
    """Choose tonight's pack in a browser, and see its pages change as you save."""

    def announce(address: str) -> None:
        print(
            f"The preview is at {address}\nSave a file to see it change. Ctrl-C stops.", flush=True
        )
        if sys.stdout.isatty() if browser is None else browser:
            typer.launch(address)

    with reporting():
        from printkit.preview.server import serve  # raises UsageError without Pango

        serve(pack, port, choices, announce)

"""`printkit check`."""

import sys
from contextlib import nullcontext
from typing import Annotated, Unpack

import typer

from printkit import api
from printkit.cli.parameters import AsJson, PackName, taking
from printkit.cli.progress import showing_progress
from printkit.cli.reporting import reporting
from printkit.options import Choices

_RENDERING = "Laying out every sheet takes several times as long as a build."


@taking(
    ["players", "scenario", "survivors", "hard_mode", "own", "publish", "language", "paper", "ink"]
)
def check(
    pack: PackName = None,
    as_json: AsJson = False,
    render: Annotated[
        bool,
        typer.Option(
            "--render", help="Also lay out every sheet, on every paper and ink, or those given."
        ),
    ] = False,
    github: Annotated[
        bool,
        typer.Option("--github", envvar="GITHUB_ACTIONS", help="Also print GitHub annotations."),
    ] = False,
    **choices: Unpack[Choices],
) -> None:
    """Check a pack against its game's rules."""
    from printkit.read.chain import folder_named

    annotated = folder_named(pack or "") if github else None
    if render:
        print(_RENDERING, file=sys.stderr)
    with (
        reporting(as_json=as_json, annotate=annotated) as problems,
        showing_progress("Laying out") if render else nullcontext() as progress,
    ):
        checked = api.check(pack, render=render, progress=progress, **choices)
        problems.extend(checked)
    if not as_json:
        print(checked.summary)

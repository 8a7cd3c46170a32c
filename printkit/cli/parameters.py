"""The arguments and options that commands share. None means the pack's own default."""

from contextlib import suppress
from typing import Annotated

import typer

from printkit.fields import separated
from printkit.options import MAX_PLAYERS, MAX_SCALE, MIN_PLAYERS, MIN_SCALE, Ink, MiniFormat, Paper


def _ink(typed: str) -> Ink:
    try:
        return Ink(typed.lower())
    except ValueError:
        raise typer.BadParameter(f"choose from {', '.join(Ink)}.") from None


def _scale(typed: str) -> float:
    with suppress(ValueError):
        if MIN_SCALE <= (millimetres := float(typed.lower().removesuffix("mm"))) <= MAX_SCALE:
            return millimetres
    raise typer.BadParameter(f"choose from {MIN_SCALE} to {MAX_SCALE} mm.")


def listed(typed: str | None) -> tuple[str, ...] | None:
    """The ids in `ID,ID`."""
    return separated(typed) if typed else None


PackName = Annotated[
    str | None,
    typer.Argument(
        metavar="[PACK]",
        help="A folder, or the id of a bundled pack. Left out: this folder if it has a "
        "pack.yaml, otherwise left-416-dead.",
    ),
]
Out = Annotated[
    str | None, typer.Option(metavar="DIR", help="Where to write. Left out: output/PACK.")
]
Players = Annotated[
    int | None,
    typer.Option(min=MIN_PLAYERS, max=MAX_PLAYERS, metavar="N", help="Players, besides the GM."),
]
Scenario = Annotated[str | None, typer.Option(metavar="ID", help="The scenario to play.")]
HardMode = Annotated[bool | None, typer.Option("--hard-mode/--no-hard-mode", help="Hard Mode.")]
AsJson = Annotated[bool, typer.Option("--json", help="Write JSON to standard output.")]
PaperSize = Annotated[Paper | None, typer.Option(case_sensitive=False, help="The paper size.")]
InkMode = Annotated[
    Ink | None, typer.Option(parser=_ink, metavar="[colour|low|mono]", help="How much ink to use.")
]
Scale = Annotated[
    float | None,
    typer.Option(parser=_scale, metavar="MM", help=f"Eye height, {MIN_SCALE} to {MAX_SCALE}."),
]
Minis = Annotated[
    MiniFormat | None, typer.Option(case_sensitive=False, help="How miniatures are made.")
]

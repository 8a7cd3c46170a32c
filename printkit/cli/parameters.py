"""The arguments and options that commands share. The pipeline reads and checks their values."""

import inspect
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Annotated, Any, TypeVar

import typer

from printkit.options import MAX_PLAYERS, MAX_SCALE, MIN_PLAYERS, MIN_SCALE, Ink, MiniFormat, Paper

Command = TypeVar("Command", bound=Callable[..., None])

PackName = Annotated[
    str | None,
    typer.Argument(
        metavar="[PACK]",
        help="A folder, or the id of a bundled pack. Left out: this folder if it has a "
        "pack.yaml, otherwise left-416-dead.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Write JSON to standard output.")]


def _value(metavar: str, help: str, **settings: Any) -> object:
    return Annotated[str | None, typer.Option(metavar=metavar, help=help, **settings)]


def _values(metavar: str, help: str) -> object:
    return Annotated[list[str] | None, typer.Option(metavar=metavar, help=help)]


def _one_of(choices: type[StrEnum], help: str) -> object:
    return _value(f"[{'|'.join(choices)}]", help, autocompletion=lambda: [*map(str, choices)])


def _switch(help: str) -> object:
    return Annotated[bool | None, typer.Option(help=help)]


#: The options that decide what is on the pages.
OF_PAGES = {
    "players": _value("N", f"Players besides the GM, {MIN_PLAYERS} to {MAX_PLAYERS}."),
    "scenario": _value("ID", "The scenario to play."),
    "survivors": _value("ID,ID", "The cast to choose from. Left out: everyone."),
    "hard_mode": _switch("Hard Mode."),
    "language": _value("CODE", "The language of the pages, such as fr."),
    "paper": _one_of(Paper, "The paper size."),
    "ink": _one_of(Ink, "How much ink to use."),
    "scale": _value("MM", f"Eye height, {MIN_SCALE} to {MAX_SCALE}."),
    "minis": _one_of(MiniFormat, "How miniatures are made."),
    "duplex": _switch("Put the backs of decks on the other side of the sheet, with no fold."),
    "duplex_offset": _value("X,Y", "Millimetres to move those backs right and down."),
    "quick": _switch("The least that a table needs, to make with scissors alone."),
    "own": _switch("Only what this pack adds or changes, for those who have the one it extends."),
    "publish": _switch("An edition for strangers, with a cover, contents and credits."),
}
#: The options that decide which files are written.
OF_FILES = {
    "out": _value("DIR", "Where to write. Left out: output/PACK."),
    "only": _values("KIND[:ID]", "Just this, as `printkit list` names it. Repeatable."),
    "svg": _switch("Also write SVG for cutting machines."),
    "extras": _switch("Also write A3 or Tabloid posters, fillable forms and a reading edition."),
}


def taking(*groups: Iterable[str]) -> Callable[[Command], Command]:
    """Gives a command these options, which reach its `**choices`. None is the pack's own."""
    known = OF_PAGES | OF_FILES

    def decorated(command: Command) -> Command:
        signature = inspect.signature(command)
        *own, _ = signature.parameters.values()
        shared = (
            inspect.Parameter(
                name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=known[name]
            )
            for group in groups
            for name in group
        )
        command.__signature__ = signature.replace(parameters=[*own, *shared])  # type: ignore[attr-defined]
        return command

    return decorated

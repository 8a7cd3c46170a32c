"""`printkit new`."""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from printkit.cli.reporting import WRONG_CALL, reporting
from printkit.fields import slug
from printkit.problems import Problems, Severity, UsageError
from printkit.wording import quoted, suggestion

if TYPE_CHECKING:
    from printkit.games.starters import Values
    from printkit.scaffold.items import ItemWriter
    from printkit.validate.pack import Pack

_DECK = "deck"
#: What Typer does not know is left for the flags of the kind, --help among them.
PASS_FLAGS_ON = {"allow_extra_args": True, "ignore_unknown_options": True, "help_option_names": []}


def new(
    context: typer.Context,
    kind: Annotated[
        str, typer.Argument(metavar="KIND NAME", help="Such as `survivor Meg`.", show_default=False)
    ] = "",
    folder: Annotated[
        Path, typer.Option("--pack", metavar="DIR", help="The pack to add to.")
    ] = Path(),
    seed: Annotated[
        str | None, typer.Option(metavar="N", help="Roll all that no flag gives, the name too.")
    ] = None,
) -> None:
    """Write a legal, commented file to edit. `printkit new KIND --help` lists a kind's flags."""
    from printkit.scaffold.flags import read_flags

    if kind in ("", "--help"):
        print(context.get_help())
        print(f"KIND is one of: {', '.join(_writers(folder, must_exist=False))}, {_DECK}.")
        raise typer.Exit(0 if kind else WRONG_CALL)
    if slug(kind) in (_DECK, "decks"):
        _new_deck(folder, context.args, seed)
        return
    with reporting():
        writer = _writer(kind, folder, must_exist="--help" not in context.args)
        given = read_flags(writer.starter, writer.keys, context.args)
        item = _item(writer, given, seed)
        faults = writer.faults(item)
        if errors := [fault for fault in faults if fault.severity is Severity.ERROR]:
            # A line of the file that was never written would only mislead.
            reasons = (e.message if e.where.file == writer.path(item) else str(e) for e in errors)
            raise UsageError(
                "\n  ".join([f"This {writer.starter.noun} was not written:", *reasons])
            )
        original = writer.replaced_by(item)
        writer.write(item)
    print(*faults, f"Wrote {folder / writer.path(item)}", sep="\n")
    if original:
        print(f"In this pack it replaces the inherited {original.name}, from {original.where}.")
    elif sheets := writer.sheets(item):
        print(_how_to_see(folder, sheets))
    elif carrier := writer.starter.carried_by:
        print(f"To print it, name it in the `kit` of a {carrier}.")


def _new_deck(folder: Path, words: list[str], seed: str | None) -> None:
    from printkit.scaffold.decks import write_deck

    usage = "printkit new deck NAME [--pack DIR]"
    if "--help" in words:
        print(f"Usage: {usage}\n\nWrite decks/NAME.csv, with a few cards to type over.")
        return
    with reporting():
        if not words or seed is not None or any(word.startswith("--") for word in words):
            raise UsageError(f"A deck takes a name, and no flags of its own: {usage}.")
        path = write_deck(_pack(folder, must_exist=True), name := " ".join(words))
    print(f"Wrote {folder / path}", _how_to_see(folder, [f"{_DECK}:{slug(name)}"]), sep="\n")


def _how_to_see(folder: Path, sheets: list[str]) -> str:
    pack = [] if folder == Path() else [str(folder)]
    only = (word for sheet in sheets for word in ("--only", sheet))
    return f"To see it: {shlex.join(['printkit', 'build', *pack, *only])}"


def in_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _writers(folder: Path, must_exist: bool) -> "dict[str, ItemWriter]":
    from printkit.pipeline.job import game_of
    from printkit.scaffold.items import ItemWriter

    pack = _pack(folder, must_exist).read_once()
    game = game_of(pack)
    return {starter.noun: ItemWriter(pack, game, starter) for starter in game.starters().kinds}


def _pack(folder: Path, must_exist: bool) -> "Pack":
    from printkit.read.chain import DEFAULT_PACK, is_pack
    from printkit.read.folders import MANIFEST
    from printkit.validate.opening import open_pack

    exists = is_pack(folder)
    if must_exist and not exists:
        raise UsageError(
            f"There is no {MANIFEST} in {folder.absolute()}. Go to your pack's folder, name it "
            "with --pack, or start one with `printkit init DIR`."
        )
    problems = Problems()  # The pack's other faults are for `check` to report.
    return open_pack(str(folder) if exists else DEFAULT_PACK, problems)


def _writer(kind: str, folder: Path, must_exist: bool) -> "ItemWriter":
    writers = _writers(folder, must_exist)
    for noun, writer in writers.items():
        if slug(kind) in (noun, writer.starter.folder):
            return writer
    raise UsageError(f"There is no kind {quoted(kind)}.{suggestion(kind, [*writers, _DECK])}")


def _item(writer: "ItemWriter", given: "Values", seed: str | None) -> "Values":
    from printkit.scaffold.interview import interview

    noun = writer.starter.noun
    if seed is not None and not writer.starter.roll:
        raise UsageError(f"`printkit new {noun}` rolls nothing. Leave out --seed.")
    asks = seed is None and in_terminal()
    if seed is None and "name" not in given:
        if not asks:
            raise UsageError(f"Give it a name: printkit new {noun} NAME.")
        given = {**given, "name": typer.prompt("Name")}
    item = writer.completed(given, seed)
    writer.refuse_repeat(item)
    if asks and not writer.replaced_by(item):
        return writer.completed(interview(writer, given), seed)
    return item

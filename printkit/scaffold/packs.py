"""`printkit init`: the files of a new pack."""

import os
from pathlib import Path

from printkit.fields import NAME, printable
from printkit.pipeline.job import game_of
from printkit.problems import Problems, UsageError
from printkit.read.chain import bundled_packs
from printkit.read.folders import MANIFEST
from printkit.scaffold import spreadsheets
from printkit.scaffold.commented import HOW_TO, as_typed, commented
from printkit.scaffold.flags import as_text
from printkit.scaffold.items import ItemWriter
from printkit.scaffold.keys import keys_of, with_defaults
from printkit.scaffold.schemas import PACK, manifest_schema, pointer, schema_files
from printkit.scaffold.writing import absent
from printkit.validate.manifest import FORMAT
from printkit.validate.pack import Pack

#: A pack that extends another has no use for these.
_NOT_OFFERED = ("game", "rules")
_LAST = ("format", "house_rules")
_EXAMPLE_SEED = "example"


def pack_files(folder: Path, base: Pack, title: str | None) -> dict[str, bytes]:
    """A pack that adds nothing to `base` yet."""
    game = game_of(base)
    values = {
        "title": _title(folder, title),
        "extends": _reference(base, folder),
        "format": FORMAT,
    }
    keys = [key for key in keys_of(manifest_schema(game)) if key.name not in _NOT_OFFERED]
    keys.sort(key=lambda key: key.name in _LAST)
    inherited = {name: as_typed(value) for name, value in vars(base.options).items()}
    inherited["house_rules"] = as_typed(base.rules(game.starters().rules, Problems()))
    body = commented(with_defaults(keys, inherited), values)
    manifest = f"{pointer(PACK, 0)}\n{HOW_TO}\n\n{body}"
    extras = {".gitignore": b"/output/\n", **schema_files(game)}
    return {MANIFEST: manifest.encode(), **absent(folder, extras)}


def spreadsheet_file(pack: Pack, ending: str) -> tuple[str, bytes]:
    """The path and bytes of a table for the game's first kind of item, with a legal example."""
    game = game_of(pack)
    writer = ItemWriter(pack, game, game.starters().kinds[0])
    given = {} if writer.starter.roll else {"name": "Example"}
    example = writer.completed(given, _EXAMPLE_SEED)
    # Far to the right, these would outlast typing over the row, and print on another's card.
    example = {key: value for key, value in example.items() if key not in ("quote", "about")}
    table = spreadsheets.columns(writer.keys, example)
    kind = writer.starter.folder
    is_csv = ending == "csv"
    data = spreadsheets.as_csv(table) if is_csv else spreadsheets.as_xlsx(table, kind.title())
    return f"{kind}/{kind}.{ending}", data


def _title(folder: Path, typed: str | None) -> str:
    name = (
        printable(as_text(Path(os.path.realpath(folder)).name)).replace("-", " ").replace("_", " ")
    )
    try:
        return NAME.clean(as_text(typed or "") or (name[:1].upper() + name[1:])[: NAME.limit])
    except ValueError as error:
        raise UsageError(f"--title: {error}") from None


def _reference(base: Pack, folder: Path) -> str:
    """What `extends` must say in `folder`."""
    if base.is_bundled:
        return base.folder.name
    try:
        relative = Path(os.path.relpath(base.folder, os.path.realpath(folder))).as_posix()
    except ValueError:
        raise UsageError("A pack must be on the same drive as the pack that it extends.") from None
    return f"./{relative}" if relative.lower() in bundled_packs() else relative

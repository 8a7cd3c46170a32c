"""docs/reference.md: every key of every bundled game, from its models."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from printkit.games.game import Game
from printkit.pipeline.job import game_of
from printkit.problems import Problems
from printkit.read.chain import DEFAULT_PACK, bundled_packs
from printkit.scaffold.commented import as_typed
from printkit.scaffold.keys import Key, keys_of, with_defaults, without_repeats
from printkit.scaffold.schemas import Schema, exact_schema
from printkit.validate.manifest import Manifest
from printkit.validate.opening import open_pack
from printkit.validate.pack import Pack
from scripts.manual import NOTICE

_OPENING = f"""{NOTICE}

# Field reference

Every key that a pack's files can have. [Packs](packs.md) describes the files themselves, and the
[gallery](gallery.md) shows each choice of `look` and `drawing`. A key in **bold** is required.
`look.hair` is `hair`, indented under `look`; in a spreadsheet it is the column `Look: Hair`.
"""
_NOUNS = {
    "string": "text",
    "integer": "whole number",
    "number": "number",
    "boolean": "`true` or `false`",
    "object": "mapping",
    "array": "list",
}
_BOUNDS = {"minimum": "from", "exclusiveMinimum": "above", "maximum": "to"}


def page() -> str:
    packs = [open_pack(name, Problems()) for name in bundled_packs()]
    packs.sort(key=lambda pack: pack.id != DEFAULT_PACK)
    manifest = with_defaults(keys_of(exact_schema(Manifest)), _settings(packs[0]))
    parts = [_OPENING, "## pack.yaml\n", *_tables(manifest, "", level=3)]
    for pack in packs:
        parts += _game(pack, game_of(pack))
    return "\n".join(parts)


def _settings(pack: Pack) -> dict[str, Any]:
    return {name: as_typed(value) for name, value in vars(pack.options).items()}


def _game(pack: Pack, game: Game[Any]) -> Iterator[str]:
    starters = game.starters()
    nouns = {starter.folder: starter.noun for starter in starters.kinds}
    yield f"## {game.title}\n"
    for folder, model in game.models.items():
        yield f"### {folder}/\n"
        if folder in nouns:
            yield f"`printkit new {nouns[folder]} NAME` writes one.\n"
        yield from _tables(keys_of(exact_schema(model)), "", level=4)
    yield "### house_rules\n"
    yield f"In `pack.yaml`. Each is optional, and the defaults are those of `{pack.id}`.\n"
    numbers = as_typed(pack.rules(starters.rules, Problems()))
    yield from _tables(with_defaults(keys_of(exact_schema(starters.rules)), numbers), "", level=4)


def _tables(keys: Sequence[Key], prefix: str, level: int) -> Iterator[str]:
    """A table of `keys`, and then one for each that has keys of its own."""
    rows = (_row(key, prefix) for key in without_repeats(keys))
    yield _table(("Key", "Meaning", "Value", "Default"), rows)
    described: list[tuple[str, ...]] = []
    for key in keys:
        path = prefix + key.name
        shape = tuple(child.name + child.description for child in key.children)
        if key.variants and not (shape and shape in described):
            twins = [prefix + k.name for k in keys if key.children and k.children == key.children]
            yield f"{'#' * level} {', '.join(twins or [path])}\n"
            yield from _parts(key, path, level)
        described.append(shape)


def _parts(key: Key, path: str, level: int) -> Iterator[str]:
    if len(key.variants) == 1:
        defaults = key.default if isinstance(key.default, dict) else {}
        yield from _tables(with_defaults(key.variants[0].keys, defaults), f"{path}.", level)
        return
    rows = []
    for variant in key.variants:
        (tag,) = (part for part in variant.keys if "const" in part.forms[0])
        rows.append([f"**`{tag.name}: {variant.name}`**", variant.description, "", ""])
        rows += (_row(part, "") for part in variant.keys if part is not tag)
    yield _table(("Key", "Meaning", "Value", "Default"), rows)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "".join(
        f"| {' | '.join(cell.replace('|', '&#124;') for cell in row)} |\n" for row in lines
    )


def _row(key: Key, prefix: str) -> list[str]:
    name = f"`{prefix}{key.name}`"
    is_needed = key.required and key.default is None
    return [f"**{name}**" if is_needed else name, key.description, _value(key), _default(key)]


def _value(key: Key) -> str:
    nouns = (_noun(form, key) for form in key.forms)
    one = " or ".join(dict.fromkeys(filter(None, nouns)))
    if not key.listing:
        return one
    least, most = key.listing.get("minItems"), key.listing.get("maxItems")
    size = f" of {least} to {most}" if least and most else f" of up to {most}" if most else ""
    return f"list{size}: {one}"


def _noun(form: Schema, key: Key) -> str:
    if "enum" in form:
        return ", ".join(f"`{choice}`" for choice in key.choices) or "a name"
    if key.is_picture:
        return "a PNG, JPEG or WebP file"
    if "pattern" in form and "title" in form:
        return str(form["title"])
    if "enum" in form.get("propertyNames", ()):
        return "mapping from " + ", ".join(f"`{name}`" for name in form["propertyNames"]["enum"])
    bounds = [f"{words} {form[bound]:g}" for bound, words in _BOUNDS.items() if bound in form]
    length = [f"of up to {form['maxLength']} characters"] if "maxLength" in form else []
    return " ".join([_NOUNS[form["type"]], *bounds, *length])


def _default(key: Key) -> str:
    if key.children or key.default in (None, "", []):
        return ""
    entries = key.default if isinstance(key.default, list) else [key.default]
    return ", ".join(f"`{str(one).lower() if isinstance(one, bool) else one}`" for one in entries)

"""docs/reference.md: every key of every bundled game, from its models."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from printkit.games.game import Game
from printkit.pipeline.job import game_of
from printkit.problems import Problems
from printkit.read.chain import DEFAULT_PACK, bundled_packs
from printkit.scaffold.commented import as_typed
from printkit.scaffold.keys import Key, keys_of, with_defaults
from printkit.scaffold.schemas import Schema, exact_schema
from printkit.validate.manifest import Manifest
from printkit.validate.models import Item
from printkit.validate.opening import open_pack
from printkit.validate.pack import Pack
from scripts.manual import NOTICE

_OPENING = f"""{NOTICE}

# Field reference

Every key that a [pack's files](packs.md) can have. The [gallery](gallery.md) shows the choices.

- A key in **bold** is required. Any item in a folder may also give an [`id`](packs.md#items).
- "Text (80)" has at most 80 characters. "1 to 8" is whole, and a "number" may have decimals.
- Each game's `house_rules` go in `pack.yaml`. Their defaults are its bundled pack's numbers.
"""
_NOUNS = {"number": "number", "boolean": "`true`, `false`", "object": "mapping", "array": "list"}
_FEW_CHOICES = 8  # More than these are listed only once.
(_ID,) = (key for key in keys_of(exact_schema(Item)) if key.name == "id")

Row = tuple[str, str, str]  # key, meaning and value


class _Link(NamedTuple):
    text: str
    anchor: str

    def __str__(self) -> str:
        return f"[{self.text}](#{self.anchor})"


def page() -> str:
    packs = [open_pack(name, Problems()) for name in bundled_packs()]
    packs.sort(key=lambda pack: pack.id != DEFAULT_PACK)
    settings = {name: as_typed(value) for name, value in vars(packs[0].options).items()}
    reference = _Reference()
    manifest = with_defaults(keys_of(exact_schema(Manifest)), settings)
    contents = [reference.section("pack.yaml", manifest, 2)]
    contents += (reference.game(pack, game_of(pack)) for pack in packs)
    return "\n".join([_OPENING, " · ".join(map(str, contents)) + "\n", *reference.parts])


class _Reference:
    """Writes tables in order, and links back to any table, key or long list that it has written."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self._anchors: Counter[str] = Counter()
        # Where each was first written. Keys hold schemas, which cannot be hashed, so go by `repr`.
        self._tables: dict[str, _Link] = {}
        self._keys: dict[str, _Link] = {}
        self._choices: dict[tuple[str, ...], _Link] = {}

    def game(self, pack: Pack, game: Game[Any]) -> _Link:
        link = self._heading(game.title, 2)
        folders = {f"{name}/": keys_of(exact_schema(model)) for name, model in game.models.items()}
        if shared := [
            str(old) for keys in folders.values() if (old := self._tables.get(repr(keys)))
        ]:
            self.parts.append(f"It also has {' and '.join(shared)}, as above.\n")
        for folder, keys in folders.items():
            self.section(folder, keys, 3)
        rules = game.starters().rules
        if keys := keys_of(exact_schema(rules)):
            numbers = as_typed(pack.rules(rules, Problems()))
            self.section("house_rules", with_defaults(keys, numbers), 3)
        return link

    def section(self, title: str, keys: tuple[Key, ...], level: int, prefix: str = "") -> _Link:
        """Writes a table of `keys` and the tables under it, unless it has been written."""
        if repr(keys) in self._tables:
            return self._tables[repr(keys)]
        link = self._tables[repr(keys)] = self._heading(title, level)
        own, shared = self._split([key for key in keys if key != _ID], link)
        values = {key.name: self._value(key, link) for key in own}
        place = len(self.parts)
        nested = {key.name: key for key in own if key.variants}
        # A table that both a key and its sibling's child have is named after the key.
        for key in sorted(
            nested.values(), key=lambda key: any(c.name in nested for c in key.children)
        ):
            shape = key.children, key.default or None
            twins = [
                prefix + k.name for k in nested.values() if (k.children, k.default or None) == shape
            ]
            inner = self._inner(", ".join(twins), key, min(level + 1, 4), f"{prefix}{key.name}.")
            values[key.name] = values[key.name].replace(
                "mapping", str(inner._replace(text="mapping"))
            )
        rows = [(_name(key), key.description, values[key.name]) for key in own]
        rows += ((", ".join(map(_name, same)), f"As in {to}.", "") for to, same in shared.items())
        self.parts.insert(place, _table(rows))
        return link

    def _split(self, keys: Sequence[Key], link: _Link) -> tuple[list[Key], dict[_Link, list[Key]]]:
        """The keys to describe here, and those that an earlier table has, if it has several."""
        sources: dict[_Link, list[Key]] = {}
        for key in keys:
            if key.name != "name":
                sources.setdefault(self._keys.setdefault(repr(key), link), []).append(key)
        shared = {to: same for to, same in sources.items() if to != link and len(same) > 1}
        return [key for key in keys if self._keys.get(repr(key)) not in shared], shared

    def _inner(self, title: str, key: Key, level: int, prefix: str) -> _Link:
        if len(key.variants) == 1:
            defaults = key.default if isinstance(key.default, dict) else {}
            return self.section(title, with_defaults(key.variants[0].keys, defaults), level, prefix)
        link = self._heading(title, level)
        rows: list[Row] = []
        for variant in key.variants:
            (tag,) = (part for part in variant.keys if "const" in part.forms[0])
            rows.append((f"**`{tag.name}: {variant.name}`**", variant.description, ""))
            for part in (part for part in variant.keys if part is not tag):
                row = _name(part), part.description, self._value(part, link)
                is_repeat = {other for other in rows if other[0] == row[0] and other[2]} == {row}
                rows.append((row[0], "As above.", "") if is_repeat else row)
        self.parts.append(_table(rows))
        return link

    def _heading(self, title: str, level: int) -> _Link:
        """Writes a heading, and returns a link to the anchor that GitHub gives it."""
        self.parts.append(f"{'#' * level} {title}\n")
        anchor = re.sub(r"[^\w -]", "", title).lower().replace(" ", "-")
        earlier = self._anchors[anchor]
        self._anchors[anchor] += 1
        return _Link(title, f"{anchor}-{earlier}" if earlier else anchor)

    def _choices_of(self, key: Key, link: _Link) -> str:
        """A key's choices, with a link in place of the longest earlier list that they include."""
        included = (earlier for earlier in self._choices if set(earlier) <= set(key.choices))
        known = max(included, key=len, default=())
        words = [f"any {self._choices[known]}"] if known else []
        words += (f"`{choice}`" for choice in key.choices if choice not in known)
        if len(key.choices) > _FEW_CHOICES:
            self._choices.setdefault(key.choices, link._replace(text=f"`{key.name}`"))
        return ", ".join(words)

    def _value(self, key: Key, link: _Link) -> str:
        choices = self._choices_of(key, link)
        nouns = (choices if "enum" in form else _noun(form) for form in key.forms)
        value = " or ".join(dict.fromkeys(nouns))
        if key.listing:
            least, most = key.listing.get("minItems"), key.listing.get("maxItems")
            size = f"{least} to {most}" if least and most else f"up to {most}" if most else ""
            value = f"list of {size}: {value}" if size else f"list: {value}"
        return value + _default(key)


def _table(rows: Iterable[Row]) -> str:
    lines = (f"| {' | '.join(cell.replace('|', '&#124;') for cell in row)} |\n" for row in rows)
    return "| Key | Meaning | Value |\n|---|---|---|\n" + "".join(lines)


def _name(key: Key) -> str:
    return f"**`{key.name}`**" if key.required and key.default is None else f"`{key.name}`"


def _noun(form: Schema) -> str:
    if form.get("contentMediaType") == "image/*":
        return "picture file"
    if "pattern" in form and "title" in form:
        return str(form["title"])
    if "enum" in form.get("propertyNames", ()):
        return "mapping from " + ", ".join(f"`{name}`" for name in form["propertyNames"]["enum"])
    if form["type"] == "string":
        return f"text ({form['maxLength']})" if "maxLength" in form else "text"
    words = {"minimum": "from", "exclusiveMinimum": "above", "maximum": "to"}
    bounds = " ".join(f"{word} {form[bound]:g}" for bound, word in words.items() if bound in form)
    if form["type"] != "integer":
        return f"{_NOUNS[form['type']]} {bounds}".strip()
    is_range = "minimum" in form and "maximum" in form
    return bounds.removeprefix("from ") if is_range else f"whole number {bounds}".strip()


def _default(key: Key) -> str:
    if key.children or key.default in (None, "", [], {}):
        return ""
    if isinstance(key.default, dict):
        return "; default " + ", ".join(f"`{name}: {one}`" for name, one in key.default.items())
    entries = key.default if isinstance(key.default, list) else [key.default]
    shown = (f"`{str(one).lower() if isinstance(one, bool) else one}`" for one in entries)
    return f"; default {', '.join(shown)}"

"""`printkit new`: from a few values to a legal, commented file."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

from printkit.art.signs.badges import spare_emblem
from printkit.fields import slug
from printkit.games.game import Game
from printkit.games.starters import Starter, Values
from printkit.problems import Location, Problem, Problems, UsageError
from printkit.read.folders import read_kind
from printkit.read.records import Record
from printkit.read.source import Source
from printkit.scaffold.commented import HOW_TO, as_typed, commented
from printkit.scaffold.keys import Key, keys_of, with_choices
from printkit.scaffold.pictures import ItemPictures
from printkit.scaffold.schemas import exact_schema, pointer, schema_files
from printkit.scaffold.writing import absent, create, refuse_to_replace
from printkit.validate.catalogue import Catalogue
from printkit.validate.models import Item
from printkit.validate.pack import Pack, PackLayer
from printkit.wording import quoted

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


@dataclass(frozen=True)
class ItemWriter:
    """Writes one kind of item for one pack."""

    pack: Pack
    game: Game[Any]
    starter: Starter

    @cached_property
    def keys(self) -> tuple[Key, ...]:
        return with_choices(keys_of(exact_schema(self.model)), self.starter.choices(self.pack))

    def replaced_by(self, item: Values) -> Item | None:
        """The item that has its id now."""
        return next((known for known in self.known if known.id == id_of(item)), None)

    def completed(self, given: Values, seed: str | None) -> Values:
        """`given`, laid over a roll, or the known item of that name, or else a draft."""
        if seed is not None and self.starter.roll:
            return _overlaid(self.starter.roll(self.pack, given, seed), given)
        if original := self.known.get(given.get("id", given["name"])):
            copy = as_typed(original)
            # The name that was typed only said which item to copy.
            return _overlaid(copy, given if "id" in given else {**given, "name": copy["name"]})
        return _overlaid(self.starter.draft(self.pack, given), given)

    def refuse_repeat(self, item: Values) -> None:
        """Raises UsageError if the pack has this item already, or a file of its name."""
        for _, record in read_kind(self.pack.layers[-1].folder, self.starter.folder, Problems()):
            label = record.get("id") or record.get("name")
            if isinstance(label, str) and slug(label) == id_of(item):
                raise UsageError(
                    f"{record.where} already has {quoted(label)}, and is never overwritten. "
                    "Edit it there, choose another name, or give the new one an --id."
                )
        refuse_to_replace(self.pack.folder, {self.path(item): b""})

    def faults(self, item: Values) -> list[Problem]:
        """What the item would add to `printkit check`, found without touching the pack."""
        with TemporaryDirectory() as temporary:
            folder = Path(temporary).resolve()
            file, pictures = self._file(item)
            create(folder, file | pictures.files)
            source = Source(folder, "", (folder,))
            layer = PackLayer(source, Record(source.where), {})
            found = self._problems(self.pack.with_layer(layer, self.starter.folder))
        return [fault for fault in found if (fault.where, fault.code) not in self._old_faults]

    def write(self, item: Values) -> None:
        """Creates its file, its pictures, and any schema that the pack lacks."""
        folder = self.pack.folder
        file, pictures = self._file(item)
        create(folder, file | pictures.copies | absent(folder, schema_files(self.game)))

    def sheets(self, item: Values) -> list[str]:
        """The `--only` names that print it."""
        return [name.format(id=id_of(item)) for name in self.starter.shown_on]

    def path(self, item: Values) -> str:
        """Where its file goes in the pack."""
        folder, stem = self.pack.folder_for(self.starter.folder), id_of(item)
        return f"{folder}/{stem}{'-1' if _WINDOWS_DEVICE.fullmatch(stem) else ''}.yaml"

    def _file(self, item: Values) -> tuple[dict[str, bytes], ItemPictures]:
        pictures = ItemPictures(self.pack.folder, self.path(item), id_of(item))
        body = commented(self.keys, pictures.placed(self.with_emblem(item)))
        text = f"{pointer(self.starter.folder, 1)}\n{HOW_TO}\n\n{body}"
        return {pictures.file: text.encode(errors="replace")}, pictures

    def with_emblem(self, item: Values) -> Values:
        """Adds a spare emblem, since a file that is read early could be dealt another's."""
        look = next((key for key in self.keys if key.name == "look"), None)
        if (
            not look
            or "emblem" not in (key.name for key in look.children)
            or self.replaced_by(item)
        ):
            return item
        emblem = spare_emblem(cast("Catalogue[Any]", self.known), id_of(item))
        return _overlaid({"look": {"emblem": emblem}}, item) if emblem else item

    def _problems(self, pack: Pack) -> Problems:
        problems = Problems()
        with problems.catching():
            self.game.validate(pack, pack.options, problems)
        return problems

    @cached_property
    def _old_faults(self) -> set[tuple[Location, str]]:
        return {(fault.where, fault.code) for fault in self._problems(self.pack)}

    @cached_property
    def known(self) -> Catalogue[Item]:
        return self.pack.items(self.starter.folder, self.model, Problems())

    @property
    def model(self) -> type[Item]:
        return self.game.models[self.starter.folder]


def id_of(item: Values) -> str:
    return slug(item.get("id") or item["name"])


def _overlaid(base: Values, changes: Values) -> Values:
    return dict(base) | {
        key: _overlaid(base.get(key, {}), value) if isinstance(value, Mapping) else value
        for key, value in changes.items()
    }

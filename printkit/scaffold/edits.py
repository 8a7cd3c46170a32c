"""Changes an item in the file where it was typed, and proves that nothing else changes."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

from printkit.fields import slug
from printkit.problems import Location, Problems, UsageError, where_of
from printkit.read import limits
from printkit.read.folders import read_kind
from printkit.read.records import Record, Row
from printkit.read.source import Source, encoding_of
from printkit.scaffold import table_edits
from printkit.scaffold.writing import create
from printkit.scaffold.yaml_edits import with_key
from printkit.validate.models import Item
from printkit.validate.normalising import normalised

#: New values by their path of keys, such as `("look", "hair")`. None removes the key.
Changes: TypeAlias = Mapping[tuple[str, ...], Any]


def changes_between(old: Mapping[str, Any], new: Mapping[str, Any]) -> Changes:
    before, after = dict(_leaves(old)), dict(_leaves(new))
    removed = dict.fromkeys(path for path in before if path not in after)
    return removed | {path: value for path, value in after.items() if before.get(path) != value}


@dataclass(frozen=True)
class TypedItem:
    """An item as it stands in a file."""

    kind: str
    model: type[Item]
    file: Source
    data: bytes
    records: tuple[Record, ...]  # all of the file's
    index: int

    @classmethod
    def find(cls, pack: Source, kind: str, item: Item) -> "TypedItem":
        found = read_kind(pack, kind, Problems())
        for file, record in found:
            read = item.gathered(record, Problems())
            if slug(str(read.get("id") or read.get("name"))) == item.id:
                records = tuple(each for source, each in found if source == file)
                index = next(n for n, each in enumerate(records) if each is record)
                data = file.read_bytes(limits.WORKBOOK_BYTES)
                return cls(kind, type(item), file, data, records, index)
        raise UsageError(f"{item.where.file} no longer has {item.name}.")

    @property
    def record(self) -> Record:
        return self.records[self.index]

    @cached_property
    def values(self) -> Record:
        """What the file gives for this item, under the model's keys."""
        return self._shaped(self.record)

    @cached_property
    def obstacle(self) -> str:
        """Why its file cannot be written, if it cannot."""
        real, shown = self.file.real_path(), self.file.shown
        if not real.is_relative_to(self.file.roots[0]):
            return f"{shown} is a link that leads out of the pack. Replace it with a real file."
        if not os.access(real, os.W_OK):
            return f"{shown} is read-only."
        if self._is_workbook and (lost := table_edits.lost_by_saving(self.data)):
            return f"Saving {shown} from here would lose {' and '.join(lost)}."
        return ""

    def as_typed(self, changes: Changes) -> Changes:
        """The changes under the file's own keys, which a model may have grouped under others."""
        typed: dict[Location | None, list[tuple[str, ...]]] = defaultdict(list)
        for path, _ in _leaves(self.record):
            typed[where_of(path[-1])].append(path)
        paths = {}
        for read, _ in _leaves(self._shaped(self.record)):
            near = typed.get(where_of(read[-1]), [])  # Several keys may share a line.
            alike = [path for path in near if slug(path[-1]) == slug(read[-1])]
            if len(found := alike or near) == 1:
                paths[_slugs(read)] = found[0]
        return {paths.get(_slugs(path), path): value for path, value in changes.items()}

    def changed(self, changes: Changes) -> bytes:
        """The file's new bytes. Raises UsageError unless they read back as only those changes."""
        if self.obstacle:
            raise UsageError(self.obstacle)
        data = self._edited(self.as_typed(changes))
        wanted = [self._as_read(record) for record in self.records]
        wanted[self.index] |= {_slugs(path): _words(v) for path, v in changes.items()}
        wanted[self.index] = {path: words for path, words in wanted[self.index].items() if words}
        if list(map(self._as_read, self._read(data))) != wanted:
            raise UsageError(
                f"That change cannot be made in {self.file.shown} without changing something else, "
                "as happens with YAML aliases and merged cells. Make it in the file."
            )
        return data

    @property
    def _is_workbook(self) -> bool:
        return self.file.path.suffix.lower() == ".xlsx"

    def _edited(self, changes: Changes) -> bytes:
        row = self.record if isinstance(self.record, Row) else None
        if row and self._is_workbook:
            return table_edits.with_xlsx_cells(self.data, row, table_edits.cells_for(row, changes))
        encoding = "utf-8" if self.data.isascii() and not row else encoding_of(self.data)
        text = self.data.decode(encoding)
        if row:
            text = table_edits.with_csv_cells(text, row, table_edits.cells_for(row, changes))
            if self.data.isascii() and not text.isascii():
                encoding = "utf-8-sig"  # without the mark, Excel garbles accents
        else:
            ending = next(iter(re.findall(r"\r\n?|\n", text)), "\n")
            text = re.sub(r"\r\n?", "\n", text)
            for path, value in changes.items():
                text = with_key(text, self.index, path, value)
            text = text.replace("\n", ending)
        try:
            return text.encode(encoding)
        except UnicodeEncodeError as error:
            raise UsageError(
                f"{self.file.shown} is not Unicode, so it cannot hold `{text[error.start]}`. Save "
                "it as UTF-8, which Excel calls “CSV UTF-8”."
            ) from error

    def _read(self, data: bytes) -> list[Record]:
        with TemporaryDirectory() as temporary:
            folder = Path(temporary).resolve()
            create(folder, {f"{self.kind}/{self.file.path.name}": data})
            pack = replace(self.file, path=folder, shown="", roots=(folder,))
            return [record for _, record in read_kind(pack, self.kind, Problems())]

    def _shaped(self, record: Record) -> Record:
        return normalised(self.model.gathered(record, Problems()), self.model)

    def _as_read(self, record: Record) -> dict[tuple[str, ...], list[str]]:
        leaves = _leaves(self._shaped(record))
        return {_slugs(path): _words(value) for path, value in leaves if _words(value)}


def _leaves(values: Mapping[str, Any], *path: str) -> Iterator[tuple[tuple[str, ...], Any]]:
    for key, value in values.items():
        if isinstance(value, Mapping):
            yield from _leaves(value, *path, key)
        else:
            yield (*path, key), value


def _slugs(path: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(slug, path))


def _words(value: Any) -> list[str]:
    """What a value says, however a file spaces it, separates it or spells a number."""
    if isinstance(value, list):
        return [word for entry in value for word in _words(entry)] or ["none"]
    typed = "" if value is None else str(value).casefold().removesuffix(".0")
    return re.findall(r"[^\s,;_-]+", typed)

"""The sheets on show: their last good pages, and what is still to be drawn."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from printkit.draw.drawn_sheet import DrawnSheet
from printkit.fields import slug
from printkit.plan.print_guide import contents
from printkit.plan.sheets import Entry, PageSettings, Sheet
from printkit.preview.load_pack import Edition
from printkit.preview.worker_tasks import Part, RenderResult
from printkit.problems import Problem

#: The parts of drawn sheets, by fingerprint. A part is also kept alone, under its own.
PartCache = Mapping[str, tuple[Part, ...]]


@dataclass(eq=False)
class ShownSheet:
    """One sheet of one edition. It shows the parts of the edition before until it has its own."""

    id: str
    sheet: Sheet
    settings: PageSettings
    in_pack: bool
    parts: list[Part | None]
    current: set[int] = field(default_factory=set)  # the parts that are this edition's own
    requested: set[int] = field(default_factory=set)
    problems: set[Problem] = field(default_factory=set)
    fingerprint: str = ""
    is_started: bool = False  # by a background worker
    is_done: bool = False

    @property
    def drawn_parts(self) -> tuple[Part, ...]:
        return tuple(filter(None, self.parts))

    @property
    def pages(self) -> list[tuple[int, int]]:
        """For each printed page, its part and its place there. An undrawn part counts as one."""
        lengths = (len(part.pages) if part else 1 for part in self.parts)
        return [(part, page) for part, length in enumerate(lengths) for page in range(length)]

    @property
    def whole(self) -> DrawnSheet | None:
        """As a build would draw it, if all its present parts were drawn together."""
        keys = tuple(part.key for part in self.drawn_parts)
        together = (part.drawn for part in self.drawn_parts if part.drawn_keys == keys)
        return next(together, None) if self.is_done and not self.problems else None

    def undrawn(self, settings: PageSettings) -> "ShownSheet":
        return ShownSheet(self.id, self.sheet, settings, self.in_pack, [*self.parts])

    def parts_with(self, pages: Collection[int]) -> set[int]:
        return {part for index, (part, _) in enumerate(self.pages) if index in pages}

    def update(self, result: RenderResult, cache: PartCache) -> PartCache:
        """Takes in a worker's result, and returns what is worth caching."""
        self.fingerprint = result.fingerprint
        self.is_done |= result.is_whole
        self.problems.update(result.problems)
        if whole := cache.get(result.fingerprint):
            self.parts, self.current = list(whole), set(range(len(whole)))
            return {result.fingerprint: whole}
        if result.part_count or not result.problems:
            self.parts = [*self.parts, *[None] * result.part_count][: result.part_count]
        used: dict[str, tuple[Part, ...]] = {}
        for index, key in result.parts.items():
            used[key] = (result.new[key],) if key in result.new else cache[key]
            self.parts[index] = used[key][0]
            self.current.add(index)
        if result.is_whole and self.parts and not self.problems:
            used[result.fingerprint] = self.drawn_parts
        return used


class SheetList:
    def __init__(self, before: Iterable[ShownSheet] = ()) -> None:
        self.by_id = {shown.id: shown.undrawn(shown.settings) for shown in before}

    def __iter__(self) -> Iterator[ShownSheet]:
        return iter(self.by_id.values())

    @property
    def pack(self) -> list[ShownSheet]:
        return [shown for shown in self if shown.in_pack]

    @property
    def contents(self) -> tuple[Entry, ...]:
        return contents((shown.sheet, len(shown.pages)) for shown in self.pack)

    def show(self, edition: Edition) -> None:
        before, self.by_id = self.by_id, {}
        for id_, sheet in _with_ids((*edition.sheets, *edition.left_out)):
            parts: list[Part | None] = list(before[id_].parts) if id_ in before else [None]
            in_pack = sheet in edition.sheets
            self.by_id[id_] = ShownSheet(id_, sheet, edition.settings, in_pack, parts)
        self._give_contents()

    def recount(self) -> None:
        """Once the others are counted, a sheet that lists them may need drawing again."""
        if all(shown.is_done or shown.sheet.lists_contents for shown in self.pack):
            self._give_contents()

    def _give_contents(self) -> None:
        entries = self.contents
        for old in list(self):
            # The cover of a selection lists the whole pack, which was counted as it was loaded.
            is_listing = old.sheet.lists_contents and not old.settings.options.only
            if is_listing and old.settings.contents != entries:
                self.by_id[old.id] = old.undrawn(replace(old.settings, contents=entries))


def _with_ids(sheets: tuple[Sheet, ...]) -> Iterator[tuple[str, Sheet]]:
    """Gives ids that last as the pack changes: the cards keep theirs as Survivors join."""
    seen: Counter[str] = Counter()
    for sheet in sheets:
        name = f"{sheet.kind}.{sheet.ids[0] if len(sheet.ids) == 1 else slug(sheet.title)}"
        seen[name] += 1
        yield name if seen[name] == 1 else f"{name}.{seen[name]}", sheet

"""The sheets on show: their last good pages, and what is still to be drawn."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from printkit.fields import slug
from printkit.plan.contents import contents
from printkit.plan.sheets import Entry, PageSettings, Sheet
from printkit.preview.proofs import Delivery, Proof
from printkit.preview.reading import Edition
from printkit.problems import Problem

#: Drawn sheets and pages by fingerprint. A page is kept as a sheet of one.
Shelf = Mapping[str, tuple[Proof, ...]]


@dataclass(eq=False)
class Slot:
    """One sheet of one edition. It shows the pages of the edition before until it has its own."""

    id: str
    sheet: Sheet
    settings: PageSettings
    in_pack: bool
    pages: list[Proof | None]
    current: set[int] = field(default_factory=set)  # the pages that are this edition's own
    tried: set[int] = field(default_factory=set)
    problems: set[Problem] = field(default_factory=set)
    is_wanted: bool = False  # for a download, though it is not in the pack
    is_taken: bool = False
    is_done: bool = False

    @property
    def proofs(self) -> tuple[Proof, ...]:
        return tuple(filter(None, self.pages))

    def receive(self, delivery: Delivery, known: Shelf) -> Shelf:
        """Returns what is worth shelving."""
        self.is_done |= delivery.is_whole
        self.problems.update(delivery.problems)
        if whole := known.get(delivery.fingerprint):
            self.pages, self.current = list(whole), set(range(len(whole)))
            return {delivery.fingerprint: whole}
        if delivery.length or not delivery.problems:
            self.pages = [*self.pages, *[None] * delivery.length][: delivery.length]
        shelved: dict[str, tuple[Proof, ...]] = {}
        for index, key in delivery.pages.items():
            shelved[key] = (delivery.new[key],) if key in delivery.new else known[key]
            self.pages[index] = shelved[key][0]
            self.current.add(index)
        if delivery.is_whole and self.pages and not self.problems:
            shelved[delivery.fingerprint] = self.proofs
        return shelved


class Board:
    def __init__(self) -> None:
        self.slots: dict[str, Slot] = {}

    @property
    def pack(self) -> list[Slot]:
        return [slot for slot in self.slots.values() if slot.in_pack]

    @property
    def contents(self) -> tuple[Entry, ...]:
        return contents((slot.sheet, len(slot.pages)) for slot in self.pack)

    def lay_out(self, edition: Edition) -> None:
        before, self.slots = self.slots, {}
        for id_, sheet in _identified((*edition.sheets, *edition.extras)):
            pages: list[Proof | None] = list(before[id_].pages) if id_ in before else [None]
            self.slots[id_] = Slot(id_, sheet, edition.settings, sheet in edition.sheets, pages)
        self._list_contents()

    def recount(self) -> None:
        """Once the others are counted, a sheet that lists them may be due again."""
        if all(slot.is_done or slot.sheet.lists_contents for slot in self.pack):
            self._list_contents()

    def _list_contents(self) -> None:
        entries = self.contents
        for slot in list(self.slots.values()):
            if slot.sheet.lists_contents and slot.settings.contents != entries:
                settings = replace(slot.settings, contents=entries)
                self.slots[slot.id] = Slot(
                    slot.id, slot.sheet, settings, slot.in_pack, [*slot.pages]
                )


def _identified(sheets: tuple[Sheet, ...]) -> Iterator[tuple[str, Sheet]]:
    """With names that last as the pack changes: the cards keep theirs as Survivors join."""
    seen: Counter[str] = Counter()
    for sheet in sheets:
        name = f"{sheet.kind}.{sheet.ids[0] if len(sheet.ids) == 1 else slug(sheet.title)}"
        seen[name] += 1
        yield name if seen[name] == 1 else f"{name}.{seen[name]}", sheet

"""A browser's tabs, and the pack that each one shows."""

from asyncio import Task
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from printkit.preview.load_pack import Edition, LoadedPack
from printkit.preview.sheet_list import SheetList, ShownSheet
from printkit.problems import Problem


@dataclass(eq=False)
class ShownPack:
    """The pack with one set of choices. Tabs that have chosen alike share it."""

    choices: Mapping[str, Any]
    loaded: LoadedPack
    sheets: SheetList = field(default_factory=SheetList)
    last_good: Edition | None = None
    is_outdated: bool = True  # until its loading starts
    is_loading: bool = True  # until that ends
    files: Task[dict[str, bytes]] | None = None  # once one has been asked for

    @property
    def problems(self) -> list[Problem]:
        drawing = (shown.problems for shown in self.sheets if self.loaded.edition)
        return sorted(set(self.loaded.problems).union(*drawing))

    @property
    def can_be_drawn(self) -> bool:
        return not self.is_loading and self.loaded.edition is not None

    @property
    def is_settled(self) -> bool:
        is_drawn = all(shown.is_done for shown in self.sheets.pack)
        return not self.is_loading and (is_drawn or not self.loaded.edition)

    def with_choices(self, choices: Mapping[str, Any]) -> "ShownPack":
        """It shows these pages until it has its own."""
        return ShownPack(choices, self.loaded, SheetList(self.sheets), self.last_good)

    def outdate(self) -> None:
        self.is_outdated = self.is_loading = True
        self.files = None

    def show(self, loaded: LoadedPack) -> None:
        self.loaded, self.is_loading = loaded, self.is_outdated
        if loaded.edition:
            self.last_good = loaded.edition
            self.sheets.show(loaded.edition)


@dataclass(eq=False)
class Tab:
    pack: ShownPack
    #: The pages in view for each sheet's id, in the order to draw them.
    on_screen: Mapping[str, Collection[int]] = field(default_factory=dict)

    @property
    def only_sheet(self) -> ShownSheet | None:
        """The sheet on screen, if there is just one."""
        if len(self.on_screen) != 1 or not self.pack.can_be_drawn:
            return None
        return self.pack.sheets.by_id.get(next(iter(self.on_screen)))

    def due_on_screen(self) -> Iterator[tuple[ShownSheet, set[int]]]:
        """The parts in view that no worker has been asked for."""
        for id_, pages in self.on_screen.items() if self.pack.can_be_drawn else ():
            shown = self.pack.sheets.by_id.get(id_)
            if not shown or shown.is_done or (shown.is_started and shown is not self.only_sheet):
                continue
            if parts := shown.parts_with(pages) - shown.requested:
                yield shown, parts

    def due_sheets(self) -> list[ShownSheet]:
        """Those that no background worker has taken, with those in view first."""
        due = [
            shown
            for shown in (self.pack.sheets if self.pack.can_be_drawn else ())
            if (shown.in_pack or shown.id in self.on_screen)
            and not (shown.is_started or shown.is_done)
        ]
        if not self.on_screen:  # The first pages will be in view, and are the foreground's to draw.
            return due[::-1]
        return sorted(due, key=lambda shown: shown.id not in self.on_screen)

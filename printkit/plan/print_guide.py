"""Tells a GM what to print on which stock, from where each sheet landed in the pack."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby

from printkit.plan.contents import sheets_to_load
from printkit.plan.sheets import Entry, Sheet, Stock


class Tray(StrEnum):
    """Pages that go through the printer together. Each page is in exactly one."""

    PAPER = "paper"
    CARD = "card"
    TWO_SIDED = "two-sided"
    GM_ONLY = "gm-only"

    @classmethod
    def of(cls, sheet: Sheet | Entry) -> "Tray":
        if sheet.gm_only:
            return cls.GM_ONLY
        if sheet.sides == 2:
            return cls.TWO_SIDED
        return cls.CARD if sheet.stock is Stock.CARD else cls.PAPER


@dataclass(frozen=True)
class PrintRun:
    tray: Tray
    sheets: Mapping[Stock, int]
    sections: Mapping[str, str]  # the pages of each, by its title


def print_runs(contents: Sequence[Entry]) -> list[PrintRun]:
    runs = []
    for tray in Tray:
        entries = [entry for entry in contents if Tray.of(entry) is tray]
        pages: dict[str, list[int]] = defaultdict(list)
        for entry in entries:
            pages[entry.section] += entry.pages
        sheets = sheets_to_load(entry for entry in entries for _ in entry.pages)
        if sheets:
            runs.append(PrintRun(tray, sheets, {name: page_ranges(pages[name]) for name in pages}))
    return runs


def page_ranges(pages: Iterable[int]) -> str:
    """Rising page numbers, with each unbroken stretch given by its ends."""
    stretches = groupby(enumerate(pages), lambda placed: placed[1] - placed[0])
    numbers = ([page for _, page in stretch] for _, stretch in stretches)
    return ", ".join(f"{run[0]}\N{EN DASH}{run[-1]}" if run[1:] else str(run[0]) for run in numbers)

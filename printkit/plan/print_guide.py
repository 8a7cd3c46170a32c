"""Works out where each sheet lands in the pack, and what a GM prints on which stock."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby

from printkit.plan.sheets import Entry, Sheet, Stock


class PrintFile(StrEnum):
    """Pages that go through the printer together. Each page is in exactly one."""

    PAPER = "paper"
    CARD = "card"
    TWO_SIDED = "two-sided"
    GM_ONLY = "gm-only"

    @classmethod
    def of(cls, sheet: Sheet | Entry) -> "PrintFile":
        if sheet.gm_only:
            return cls.GM_ONLY
        if sheet.sides == 2:
            return cls.TWO_SIDED
        return cls.CARD if sheet.stock is Stock.CARD else cls.PAPER


@dataclass(frozen=True)
class PrintRun:
    print_file: PrintFile
    sheets: Mapping[Stock, int]
    sections: Mapping[str, str]  # the pages of each, by its title


def contents(page_counts: Iterable[tuple[Sheet, int]]) -> tuple[Entry, ...]:
    entries = []
    first = 1
    for sheet, count in page_counts:
        pages = range(first, first + count * sheet.copies)
        printed = sheet.stock, sheet.sides, sheet.gm_only, pages, sheet.minutes
        entries.append(Entry(sheet.kind, sheet.section, *printed, sheet.title, sheet.one_each))
        first = pages.stop
    return tuple(entries)


def sheets_to_load(pages: Iterable[Sheet | Entry]) -> dict[Stock, int]:
    """How much of each stock, given what is on each page."""
    needed: Counter[Stock] = Counter()
    for (stock, sides), count in Counter((page.stock, page.sides) for page in pages).items():
        needed[stock] += math.ceil(count / sides)
    return {stock: needed[stock] for stock in Stock if needed[stock]}


def print_runs(contents: Sequence[Entry]) -> list[PrintRun]:
    runs = []
    for print_file in PrintFile:
        entries = [entry for entry in contents if PrintFile.of(entry) is print_file]
        pages: dict[str, list[int]] = defaultdict(list)
        for entry in entries:
            pages[entry.section] += entry.pages
        sheets = sheets_to_load(entry for entry in entries for _ in entry.pages)
        if sheets:
            runs.append(
                PrintRun(print_file, sheets, {name: page_ranges(pages[name]) for name in pages})
            )
    return runs


def page_ranges(pages: Iterable[int]) -> str:
    """Rising page numbers, with each unbroken stretch given by its ends."""
    stretches = groupby(enumerate(pages), lambda placed: placed[1] - placed[0])
    numbers = ([page for _, page in stretch] for _, stretch in stretches)
    return ", ".join(f"{run[0]}\N{EN DASH}{run[-1]}" if run[1:] else str(run[0]) for run in numbers)

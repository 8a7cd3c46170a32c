"""Works out where each sheet lands in the bound pack, and what to load in the printer."""

import math
from collections import Counter
from collections.abc import Iterable

from printkit.plan.sheets import Entry, Sheet, Stock


def contents(page_counts: Iterable[tuple[Sheet, int]]) -> tuple[Entry, ...]:
    entries = []
    first = 1
    for sheet, count in page_counts:
        pages = range(first, first + count * sheet.copies)
        entries.append(
            Entry(sheet.kind, sheet.section, sheet.stock, sheet.sides, sheet.gm_only, pages)
        )
        first = pages.stop
    return tuple(entries)


def sheets_to_load(pages: Iterable[Sheet | Entry]) -> dict[Stock, int]:
    """How much of each stock, given what is on each page."""
    needed: Counter[Stock] = Counter()
    for (stock, sides), count in Counter((page.stock, page.sides) for page in pages).items():
        needed[stock] += math.ceil(count / sides)
    return {stock: needed[stock] for stock in Stock if needed[stock]}

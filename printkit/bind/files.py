"""Names the files that a bound pack becomes."""

from collections import defaultdict
from enum import StrEnum

from printkit.bind.book import Book, Leaf
from printkit.plan.sheets import Sheet, Stock


class Tray(StrEnum):
    """Pages that go through the printer together. Each page is in exactly one."""

    PAPER = "paper"
    CARD = "card"
    TWO_SIDED = "two-sided"
    GM_ONLY = "gm-only"

    @classmethod
    def of(cls, sheet: Sheet) -> "Tray":
        if sheet.gm_only:
            return cls.GM_ONLY
        if sheet.sides == 2:
            return cls.TWO_SIDED
        return cls.CARD if sheet.stock is Stock.CARD else cls.PAPER


def trays(book: Book) -> dict[Tray, list[Leaf]]:
    sorted_leaves = defaultdict(list)
    for leaf in book.leaves:
        sorted_leaves[Tray.of(leaf.sheet)].append(leaf)
    return {tray: sorted_leaves[tray] for tray in Tray if tray in sorted_leaves}


def pack_files(book: Book) -> dict[str, bytes]:
    by_tray = {f"{tray}.pdf": book.extract(leaves) for tray, leaves in trays(book).items()}
    cutting = _cutting_files(book, "pack")
    return {**by_tray, **cutting, "manifest.json": book.manifest(), "pack.pdf": book.pdf}


def selection_files(book: Book) -> dict[str, bytes]:
    cutting = _cutting_files(book, "selection")
    return {**cutting, "selection.json": book.manifest(), "selection.pdf": book.pdf}


def _cutting_files(book: Book, stem: str) -> dict[str, bytes]:
    return {
        f"{stem}-{leaf.number:02}-{leaf.sheet.kind}.svg": leaf.page.svg.encode()
        for leaf in book.leaves
        if leaf.page.svg
    }

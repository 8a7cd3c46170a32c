"""Names the files that a bound pack becomes."""

from collections import defaultdict

from printkit.bind.book import Book, Leaf
from printkit.plan.print_guide import Tray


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

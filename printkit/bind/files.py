"""Names the files that a bound pack becomes."""

from collections import defaultdict

from printkit.bind.book import Book, BoundPage
from printkit.plan.print_guide import Tray


def trays(book: Book) -> dict[Tray, list[BoundPage]]:
    sorted_pages = defaultdict(list)
    for page in book.pages:
        sorted_pages[Tray.of(page.sheet)].append(page)
    return {tray: sorted_pages[tray] for tray in Tray if tray in sorted_pages}


def pack_files(book: Book) -> dict[str, bytes]:
    by_tray = {f"{tray}.pdf": book.extract(pages) for tray, pages in trays(book).items()}
    cutting = _cutting_files(book, "pack")
    return {**by_tray, **cutting, "manifest.json": book.manifest(), "pack.pdf": book.pdf}


def selection_files(book: Book) -> dict[str, bytes]:
    cutting = _cutting_files(book, "selection")
    return {**cutting, "selection.json": book.manifest(), "selection.pdf": book.pdf}


def _cutting_files(book: Book, stem: str) -> dict[str, bytes]:
    return {
        f"{stem}-{page.number:02}-{f'part{n}-' * (n > 1)}{page.sheet.kind}.svg": svg.encode()
        for page in book.pages
        for n, svg in enumerate(page.drawn.svgs, 1)
    }

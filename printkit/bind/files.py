"""Names the files that a bound pack becomes."""

from collections import defaultdict

from printkit.bind.book import Book, BoundPage
from printkit.plan.print_guide import PrintFile


def print_files(book: Book) -> dict[PrintFile, list[BoundPage]]:
    sorted_pages = defaultdict(list)
    for page in book.pages:
        sorted_pages[PrintFile.of(page.sheet)].append(page)
    return {
        print_file: sorted_pages[print_file]
        for print_file in PrintFile
        if print_file in sorted_pages
    }


def pack_files(book: Book) -> dict[str, bytes]:
    parts = {f"{print_file}.pdf": pages for print_file, pages in print_files(book).items()}
    by_file = dict(zip(parts, book.extracts(parts.values()), strict=True))
    cutting = _cutting_files(book, "pack")
    return {**by_file, **cutting, "manifest.json": book.manifest(), "pack.pdf": book.pdf}


def selection_files(book: Book) -> dict[str, bytes]:
    cutting = _cutting_files(book, "selection")
    return {**cutting, "selection.json": book.manifest(), "selection.pdf": book.pdf}


def _cutting_files(book: Book, stem: str) -> dict[str, bytes]:
    return {
        f"{stem}-{page.number:02}-{f'part{n}-' * (n > 1)}{page.sheet.kind}.svg": svg.encode()
        for page in book.pages
        for n, svg in enumerate(page.drawn.svgs, 1)
    }

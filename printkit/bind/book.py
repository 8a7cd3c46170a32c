"""Joins drawn sheets into one PDF, with copies, page numbers, bookmarks and print preferences."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from io import BytesIO
from itertools import groupby

import pikepdf

from printkit.bind.fields import add_fields
from printkit.bind.numbers import number_pages
from printkit.bind.paper import enlarge
from printkit.bind.sharing import share_repeated_art, tag_font_subsets
from printkit.draw.drawn_sheet import DrawnPage, DrawnSheet
from printkit.draw.save_pdf import saved
from printkit.i18n import active_theme
from printkit.plan.sheets import Sheet


@dataclass(frozen=True)
class BoundPage:
    """One page of the bound pack."""

    number: int
    sheet: Sheet
    drawn: DrawnPage


@dataclass(frozen=True)
class Book:
    title: str
    pdf: bytes
    pages: tuple[BoundPage, ...]
    author: str = ""

    def manifest(self) -> bytes:
        entries = [
            {
                "page": page.number,
                "kind": page.sheet.kind,
                "ids": page.drawn.ids,
                "gm_only": page.sheet.gm_only,
                "stock": page.sheet.stock,
                "sides": page.sheet.sides,
            }
            for page in self.pages
        ]
        return json.dumps({"pages": entries}, indent=1, ensure_ascii=False).encode() + b"\n"

    def extracts(self, parts: Iterable[Sequence[BoundPage]]) -> Iterator[bytes]:
        """A PDF of each set of its pages, which keep their numbers."""
        with pikepdf.open(BytesIO(self.pdf)) as whole:
            for pages in parts:
                with pikepdf.new() as part:
                    part.pages.extend(whole.pages[page.number - 1] for page in pages)
                    yield _finished(part, self.title, self.author, pages)

    def enlarged(self, size: tuple[float, float]) -> bytes:
        """The PDF scaled up to paper of the same shape, whose upright size is in millimetres."""
        with pikepdf.open(BytesIO(self.pdf)) as pdf:
            for page in pdf.pages:
                enlarge(pdf, page, size)
            return saved(pdf)

    def fillable(self) -> bytes:
        """The PDF with a form field over every place to write or tick."""
        with pikepdf.open(BytesIO(self.pdf)) as pdf:
            add_fields(pdf, [page.drawn.blanks for page in self.pages])
            return saved(pdf)


def bind(title: str, drawn: Mapping[Sheet, DrawnSheet], author: str = "") -> Book:
    pages: list[BoundPage] = []
    with pikepdf.new() as pdf, ExitStack() as sources:
        for sheet, each in drawn.items():
            source = sources.enter_context(pikepdf.open(BytesIO(each.pdf)))
            for _ in range(sheet.copies):
                for original, facts in zip(source.pages, each.pages, strict=True):
                    pdf.pages.append(original)
                    pages.append(BoundPage(len(pages) + 1, sheet, facts))
        share_repeated_art(pdf)
        number_pages(pdf, [page.drawn.number_slots for page in pages])
        tag_font_subsets(pdf)
        return Book(title, _finished(pdf, title, author, pages), tuple(pages), author)


def _finished(pdf: pikepdf.Pdf, title: str, author: str, pages: Sequence[BoundPage]) -> bytes:
    with pdf.open_outline() as outline:
        outline.root.extend(_bookmarks(pages))
    preferences = pikepdf.Dictionary(PrintScaling=pikepdf.Name("/None"), DisplayDocTitle=True)
    if all(page.sheet.sides == 2 for page in pages):
        preferences.Duplex = pikepdf.Name.DuplexFlipShortEdge
    pdf.Root.ViewerPreferences = preferences
    pdf.Root.Lang = active_theme().language_tag
    pdf.Root.PageMode = pikepdf.Name.UseOutlines
    set_properties(pdf, title, author)
    return saved(pdf)


def set_properties(pdf: pikepdf.Pdf, title: str, author: str) -> None:
    pdf.docinfo.Title, pdf.docinfo.Creator = str(title), "printkit"
    if author:
        pdf.docinfo.Author = str(author)


def _bookmarks(pages: Sequence[BoundPage]) -> list[pikepdf.OutlineItem]:
    bookmarks = []
    kinds = groupby(enumerate(pages), lambda at: (at[1].sheet.kind, at[1].sheet.section))
    for (_, title), run in kinds:
        starts: dict[str, int] = {}
        for index, page in run:
            starts.setdefault(str(page.sheet.title), index)
        section = pikepdf.OutlineItem(title, min(starts.values()))
        if list(starts) != [title]:
            section.children.extend(pikepdf.OutlineItem(*start) for start in starts.items())
        bookmarks.append(section)
    return bookmarks

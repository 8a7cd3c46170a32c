"""Joins drawn sheets into one PDF, with copies, page numbers, bookmarks and print preferences."""

import json
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from io import BytesIO
from itertools import groupby

import pikepdf

from printkit.bind.fields import add_fields
from printkit.bind.numbers import number_pages
from printkit.bind.paper import enlarge
from printkit.bind.sharing import share_repeated_art, tag_font_subsets
from printkit.draw.drawn import DrawnPage, DrawnSheet
from printkit.draw.saving import saved
from printkit.plan.sheets import Sheet


@dataclass(frozen=True)
class Leaf:
    """One page of the bound pack."""

    number: int
    sheet: Sheet
    page: DrawnPage


@dataclass(frozen=True)
class Book:
    title: str
    pdf: bytes
    leaves: tuple[Leaf, ...]

    def manifest(self) -> bytes:
        pages = [
            {
                "page": leaf.number,
                "kind": leaf.sheet.kind,
                "ids": leaf.page.ids,
                "gm_only": leaf.sheet.gm_only,
                "stock": leaf.sheet.stock,
                "sides": leaf.sheet.sides,
            }
            for leaf in self.leaves
        ]
        return json.dumps({"pages": pages}, indent=1, ensure_ascii=False).encode() + b"\n"

    def extract(self, leaves: Sequence[Leaf]) -> bytes:
        """Some of its pages, which keep their numbers."""
        with pikepdf.open(BytesIO(self.pdf)) as whole, pikepdf.new() as part:
            part.pages.extend(whole.pages[leaf.number - 1] for leaf in leaves)
            return _finished(part, self.title, leaves)

    def enlarged(self, size: tuple[float, float]) -> bytes:
        """Filling paper of this upright size in millimetres, whose shape its pages have."""
        with pikepdf.open(BytesIO(self.pdf)) as pdf:
            for page in pdf.pages:
                enlarge(pdf, page, size)
            return saved(pdf)

    def fillable(self) -> bytes:
        """With a field over every place to write or tick."""
        with pikepdf.open(BytesIO(self.pdf)) as pdf:
            add_fields(pdf, [leaf.page.blanks for leaf in self.leaves])
            return saved(pdf)


def bind(title: str, drawn: Mapping[Sheet, DrawnSheet]) -> Book:
    leaves: list[Leaf] = []
    with pikepdf.new() as pdf, ExitStack() as sources:
        for sheet, each in drawn.items():
            source = sources.enter_context(pikepdf.open(BytesIO(each.pdf)))
            for _ in range(sheet.copies):
                for page, facts in zip(source.pages, each.pages, strict=True):
                    pdf.pages.append(page)
                    leaves.append(Leaf(len(leaves) + 1, sheet, facts))
        share_repeated_art(pdf)
        number_pages(pdf, [leaf.page.number_slots for leaf in leaves])
        tag_font_subsets(pdf)
        return Book(title, _finished(pdf, title, leaves), tuple(leaves))


def _finished(pdf: pikepdf.Pdf, title: str, leaves: Sequence[Leaf]) -> bytes:
    with pdf.open_outline() as outline:
        outline.root.extend(_bookmarks(leaves))
    preferences = pikepdf.Dictionary(PrintScaling=pikepdf.Name("/None"), DisplayDocTitle=True)
    if all(leaf.sheet.sides == 2 for leaf in leaves):
        preferences.Duplex = pikepdf.Name.DuplexFlipShortEdge
    pdf.Root.ViewerPreferences = preferences
    pdf.Root.PageMode = pikepdf.Name.UseOutlines
    pdf.docinfo.Title = str(title)
    pdf.docinfo.Creator = "printkit"
    return saved(pdf)


def _bookmarks(leaves: Sequence[Leaf]) -> list[pikepdf.OutlineItem]:
    bookmarks = []
    kinds = groupby(enumerate(leaves), lambda at: (at[1].sheet.kind, at[1].sheet.section))
    for (_, title), run in kinds:
        starts: dict[str, int] = {}
        for index, leaf in run:
            starts.setdefault(str(leaf.sheet.title), index)
        section = pikepdf.OutlineItem(title, min(starts.values()))
        if list(starts) != [title]:
            section.children.extend(pikepdf.OutlineItem(*start) for start in starts.items())
        bookmarks.append(section)
    return bookmarks

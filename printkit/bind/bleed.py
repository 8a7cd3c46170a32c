"""Joins cards that were drawn with bleed into a PDF for a print shop."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from io import BytesIO

import pikepdf

from printkit.art.geometry import MM_PER_POINT
from printkit.bind.book import set_properties
from printkit.bind.sharing import share_repeated_art, tag_font_subsets
from printkit.draw.save_pdf import saved

BLEED = 3.175  # mm, an eighth of an inch


def shop_pdf(parts: Iterable[bytes], copies: Sequence[int], title: str, author: str) -> bytes:
    """The pages of `parts`, each as many times as `copies` says, and marked for trimming."""
    with pikepdf.new() as pdf, ExitStack() as sources:
        opened = [sources.enter_context(pikepdf.open(BytesIO(part))) for part in parts]
        pages = (page for source in opened for page in source.pages)
        inset = BLEED / MM_PER_POINT
        for page, count in zip(pages, copies, strict=True):
            left, bottom, right, top = paper = [float(side) for side in page.mediabox.as_list()]
            page.BleedBox = paper
            page.TrimBox = [left + inset, bottom + inset, right - inset, top - inset]
            for _ in range(count):
                pdf.pages.append(page)
        share_repeated_art(pdf)
        tag_font_subsets(pdf)
        set_properties(pdf, title, author)
        return saved(pdf)

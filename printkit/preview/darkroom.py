"""Turns proofs into pictures and into a bound PDF. This runs in one worker, as PDFium must."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from io import BytesIO

import pikepdf
import pypdfium2 as pdfium

from printkit.bind.book import bind
from printkit.bind.numbers import number_pages
from printkit.draw.drawn import DrawnSheet
from printkit.draw.saving import saved
from printkit.plan.sheets import Sheet
from printkit.preview.proofs import Proof


def picture(proof: Proof, number: int, width: int) -> bytes:
    """A PNG, `width` pixels across. Page `number` 0 is in no book, and is left unnumbered."""
    with closing(pdfium.PdfDocument(_numbered(proof, number) if number else proof.pdf)) as pdf:
        page = pdf[0]
        image = page.render(scale=width / page.get_width(), rev_byteorder=True).to_pil()
    output = BytesIO()
    image.save(output, "PNG", compress_level=0)  # It has no further to go than this machine.
    return output.getvalue()


def bound(title: str, sheets: Mapping[Sheet, Sequence[Proof]]) -> bytes:
    return bind(title, {sheet: _joined(proofs) for sheet, proofs in sheets.items()}).pdf


def _numbered(proof: Proof, number: int) -> bytes:
    with pikepdf.open(BytesIO(proof.pdf)) as pdf:
        number_pages(pdf, [proof.page.number_slots], number)
        return saved(pdf)


def _joined(proofs: Sequence[Proof]) -> DrawnSheet:
    with pikepdf.new() as pdf, ExitStack() as sources:
        for proof in proofs:
            pdf.pages.extend(sources.enter_context(pikepdf.open(BytesIO(proof.pdf))).pages)
        return DrawnSheet(saved(pdf), tuple(proof.page for proof in proofs))

"""Prints page numbers into the slots that footers keep for them."""

from collections.abc import Sequence
from io import BytesIO

import pikepdf
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from printkit.art.geometry import MM_PER_POINT, Transform
from printkit.art.text.typefaces import FACES, font_at
from printkit.i18n import gettext

_FONT, _SIZE = "Cousine", 7
_STAMP = "/PageNumber"


def number_pages(pdf: pikepdf.Pdf, slots: Sequence[Sequence[Transform]], first: int = 1) -> None:
    with pikepdf.open(BytesIO(_numbers(pdf, slots, first))) as numbers:
        stamps = [pdf.copy_foreign(page.as_form_xobject()) for page in numbers.pages]
        for page, stamp in zip(pdf.pages, stamps, strict=True):
            stamp.write(stamp.read_bytes())  # so that it outlives the file that it came from
            _overlay(pdf, page, stamp)


def _numbers(pdf: pikepdf.Pdf, slots: Sequence[Sequence[Transform]], first: int) -> bytes:
    registerFont(TTFont(_FONT, FACES["mono"], asciiReadable=False))
    output = BytesIO()
    canvas = Canvas(
        output,
        invariant=1,
        pageCompression=0,  # The pack is compressed as a whole.
        initialFontName=_FONT,  # type: ignore[arg-type]  # The stubs take it for a number.
        initialFontSize=_SIZE,
    )
    for number, (page, page_slots) in enumerate(zip(pdf.pages, slots, strict=True), first):
        _, _, width, height = map(float, page.mediabox.as_list())
        canvas.setPageSize((width, height))
        for slot in page_slots:
            canvas.saveState()
            canvas.translate(slot.e / MM_PER_POINT, height - slot.f / MM_PER_POINT)
            canvas.rotate(-slot.angle)
            canvas.drawRightString(0, 0, _caption(number))
            canvas.restoreState()
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def _caption(number: int) -> str:
    """The number alone, if the font cannot print a pack's own word for it."""
    words = gettext("page {number}", number=number)
    font = font_at(FACES["mono"])
    return words if all(font.get_nominal_glyph(ord(char)) for char in words) else str(number)


def _overlay(pdf: pikepdf.Pdf, page: pikepdf.Page, stamp: pikepdf.Object) -> None:
    # Page.add_overlay would pick a random name, and copy the contents that copies share.
    resources = pikepdf.Dictionary(dict(page.Resources.items()))
    resources.XObject = pikepdf.Dictionary({**resources.XObject.as_dict(), _STAMP: stamp})
    page.Resources = resources
    page.Contents = [
        pdf.make_stream(b"q"),
        page.Contents,
        pdf.make_stream(f"Q {_STAMP} Do".encode()),
    ]

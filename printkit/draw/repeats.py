"""Prints a part that recurs on a sheet, such as a card with copies, from one layout of it.

WeasyPrint writes a translucent box as a PDF form. So the first appearance has an opacity that
carries its number, and is made opaque again in the PDF. Each later one is a slot for that form.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from xml.etree.ElementTree import Element

import pikepdf
from markupsafe import Markup

from printkit.art.geometry import MM_PER_INCH, Box
from printkit.draw.measured_layout import Layout

_ORIGINAL, _COPY = "printkit-original", "printkit-copy"  # attributes that no template would have
_TRANSLUCENT = re.compile(rb"(?:/[Aa]0\.(\d+)41641 gs\s+)+(/\S+) Do")
_PIXELS_PER_MM = 96 / MM_PER_INCH


def original(number: int, html: Markup) -> Markup:
    start = f'<div class="repeated" {_ORIGINAL}="{number}" style="opacity:0.{number}41641">'
    return Markup(start) + html + Markup("</div>")


def copy_of(number: int) -> Markup:
    return Markup(f'<img class="repeated" {_COPY} src="art:{number}" alt="">')


def is_copy(element: Element) -> bool:
    return _COPY in element.attrib


def original_boxes(layouts: Iterable[Layout]) -> dict[int, Box]:
    """Where each first appearance was laid out, by its number."""
    return {
        int(number): box
        for layout in layouts
        for element, box in layout.boxes.items()
        if (number := element.get(_ORIGINAL))
    }


def repeated_forms(pdf: pikepdf.Pdf, boxes: Mapping[int, Box]) -> dict[int, pikepdf.Object]:
    """Each of the `original_boxes` as a form that fills a slot."""
    return {
        number: _in_unit_square(pdf, form, boxes[number])
        for page in (pdf.pages if boxes else ())
        for number, form in _made_opaque(page.obj, page.Contents, boxes)
    }


def _made_opaque(
    holder: pikepdf.Object, content: pikepdf.Object, boxes: Mapping[int, Box]
) -> Iterator[tuple[int, pikepdf.Object]]:
    """The originals in a page, or in a form that WeasyPrint made within one."""
    operators = content.read_bytes()
    for name in re.findall(rb"(/\S+) Do", operators):
        if "/Group" in (inner := holder.Resources.XObject[name.decode()]):
            yield from _made_opaque(inner, inner, boxes)
    for found in _TRANSLUCENT.finditer(operators):
        if (number := int(found[1])) in boxes:
            form = holder.Resources.XObject[found[2].decode()]
            del form.Group
            content.write(operators := operators.replace(found[0], found[2] + b" Do"))
            yield number, form


def _in_unit_square(pdf: pikepdf.Pdf, form: pikepdf.Object, box: Box) -> pikepdf.Object:
    width, height = box.width or 1, box.height or 1  # A theme's styles may leave it no size.
    scale = 1 / (width * _PIXELS_PER_MM), 1 / (height * _PIXELS_PER_MM)
    shift = -box.left / width, -box.top / height
    return pdf.make_stream(
        b"/Original Do",
        Type=pikepdf.Name.XObject,
        Subtype=pikepdf.Name.Form,
        BBox=list(form.BBox),
        Matrix=pikepdf.Object.parse(b"[%.12f 0 0 %.12f %.12f %.12f]" % (*scale, *shift)),
        Resources=pikepdf.Dictionary(XObject=pikepdf.Dictionary(Original=form)),
    )

"""Prints a part that recurs on a sheet, such as a card with copies, from one layout of it.

WeasyPrint writes a translucent box as a PDF form. So the first appearance has an opacity that
carries its number, and is made opaque again in the PDF. Each later one is a slot for that form.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

import pikepdf
from markupsafe import Markup

from printkit.art.geometry import MM_PER_INCH, Box, Transform
from printkit.draw.measured_layout import Layout
from printkit.draw.reuse_labels import moves

_ORIGINAL, _COPY = "printkit-original", "printkit-copy"  # attributes that no template would have
_TRANSLUCENT = re.compile(rb"(?:/[Aa]0\.(\d+)41641 gs\s+)+(/\S+) Do")
_PIXELS_PER_MM = 96 / MM_PER_INCH
#: Pixels. WeasyPrint's forms stop at the paper's edge, which a long card passes until it is turned.
FAR_RIGHT = 2000


class Original(NamedTuple):
    box: Box  # in which it was laid out
    moves: list[Transform]  # to its copies, if it is a label


def original(number: int, html: Markup) -> Markup:
    attribute, style = original_marks(number)
    return Markup(f'<div class="repeated" {attribute} style="{style}">') + html + Markup("</div>")


def original_marks(number: int) -> tuple[str, str]:
    """The attribute and the style of a first appearance."""
    return f'{_ORIGINAL}="{number}"', f"opacity:0.{number}41641"


def copy_of(number: int) -> Markup:
    return Markup(f'<img class="repeated" {_COPY} src="art:{number}" alt="">')


def is_copy(element: Element) -> bool:
    return _COPY in element.attrib


def originals(layouts: Iterable[Layout]) -> dict[int, Original]:
    """Each first appearance, by its number."""
    return {
        int(number): Original(box, moves(layout, element))
        for layout in layouts
        for element, box in layout.boxes.items()
        if (number := element.get(_ORIGINAL))
    }


def repeated_forms(pdf: pikepdf.Pdf, firsts: Mapping[int, Original]) -> dict[int, pikepdf.Object]:
    """Prints the copies of labels, and gives each of the other `originals` as a form for a slot."""
    return {
        number: _in_unit_square(pdf, form, firsts[number].box)
        for page in (pdf.pages if firsts else ())
        for number, form in _made_opaque(page.obj, page.Contents, firsts)
        if not firsts[number].moves
    }


def _made_opaque(
    holder: pikepdf.Object, content: pikepdf.Object, firsts: Mapping[int, Original]
) -> Iterator[tuple[int, pikepdf.Object]]:
    """The originals in a page, or in a form that WeasyPrint made within one."""
    operators = content.read_bytes()
    for name in re.findall(rb"(/\S+) Do", operators):
        if "/Group" in (inner := holder.Resources.XObject[name.decode()]):
            yield from _made_opaque(inner, inner, firsts)
    for found in _TRANSLUCENT.finditer(operators):
        if (number := int(found[1])) in firsts:
            form = holder.Resources.XObject[found[2].decode()]
            del form.Group
            drawn = [found[2] + b" Do"]
            drawn += [b"q %b cm %b Q" % (_matrix(move), *drawn) for move in firsts[number].moves]
            content.write(operators := operators.replace(found[0], b"\n".join(drawn)))
            yield number, form


def _matrix(move: Transform) -> bytes:
    return b"%f %f %f %f %f %f" % (*move[:4], move.e * _PIXELS_PER_MM, move.f * _PIXELS_PER_MM)


def _in_unit_square(pdf: pikepdf.Pdf, form: pikepdf.Object, box: Box) -> pikepdf.Object:
    width, height = box.width or 1, box.height or 1  # A theme's styles may leave it no size.
    scale = 1 / (width * _PIXELS_PER_MM), 1 / (height * _PIXELS_PER_MM)
    shift = -box.left / width, -box.top / height
    return pdf.make_stream(
        b"/Original Do",
        Type=pikepdf.Name.XObject,
        Subtype=pikepdf.Name.Form,
        BBox=[0, 0, FAR_RIGHT, form.BBox[3]],
        Matrix=pikepdf.Object.parse(b"[%.12f 0 0 %.12f %.12f %.12f]" % (*scale, *shift)),
        Resources=pikepdf.Dictionary(XObject=pikepdf.Dictionary(Original=form)),
    )

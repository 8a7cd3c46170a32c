"""Gets art on to a page: WeasyPrint places a placeholder, and the drawing replaces it.

So art is sized, turned and layered by CSS like any image, and far more quickly than as SVG.
"""

import re
from collections.abc import Mapping
from io import BytesIO

import pikepdf

from printkit.art.colour import Palette
from printkit.art.drawing import Group
from printkit.art.geometry import MM_PER_INCH
from printkit.art.writers.pdf import FormWriter
from printkit.draw.repeats import FAR_RIGHT, Original, repeated_forms
from printkit.draw.save_pdf import saved

_URL = re.compile(r"art:(\d+)(?:/([\d.]+)x([\d.]+))?")
# The placeholder is an empty view of side 1, whose corner is at the art's number and this mark.
# All that it leaves in a PDF is the matrix that scales the view and moves its corner.
_MARK = 41641
_VIEW = re.compile(rb"\n([\d.]+) 0 0 ([\d.]+) -([\d.]+) -([\d.]+) cm")
_PIXELS_PER_MM = 96 / MM_PER_INCH


def placeholder(url: str) -> str:
    """The SVG for a URL from `PageAssets`. Raises ValueError for any other."""
    found = _URL.fullmatch(url)
    if not found:
        raise ValueError("a page cannot fetch files or URLs")
    number, *lengths = found.groups()
    pixels = [float(mm) * _PIXELS_PER_MM for mm in lengths if mm]  # A unit is slow to read.
    size = 'width="{}" height="{}"'.format(*pixels) if pixels else ""
    return f'<svg {size} viewBox="{number} {_MARK} 1 1" preserveAspectRatio="none"/>'


def fill_slots(
    pages: bytes, art: Mapping[int, Group], repeats: Mapping[int, Original], palette: Palette
) -> bytes:
    """`art` is by its number, and at the size that it prints."""
    with pikepdf.open(BytesIO(pages)) as pdf:
        drawings = list(dict.fromkeys(art.values()))
        forms = dict(zip(drawings, FormWriter(pdf, palette).forms(drawings), strict=True))
        numbered = {number: forms[drawing] for number, drawing in art.items()}
        numbered |= repeated_forms(pdf, repeats)
        for page in pdf.pages:
            _fill(page.obj, page.Contents, numbered)
        return saved(pdf)


def _fill(
    holder: pikepdf.Object, content: pikepdf.Object, forms: Mapping[int, pikepdf.Object]
) -> None:
    """Replaces the placeholders of a page, or of a group that WeasyPrint made within one."""
    operators = content.read_bytes()
    available = holder.Resources.get("/XObject", pikepdf.Dictionary())
    drawn = {name.decode() for name in re.findall(rb"(/\S+) Do", operators)}
    objects = {name: available[name] for name in sorted(drawn)}
    for inner in objects.values():
        if inner.Subtype == "/Form":
            inner.BBox[2] = max(inner.BBox[2], FAR_RIGHT)
            _fill(inner, inner, forms)

    def replace(found: re.Match[bytes]) -> bytes:
        width, height, left, top = map(float, found.groups())
        is_marked = width and height and round(top / height) == _MARK
        if not is_marked or (number := round(left / width)) not in forms:
            return found[0]
        objects[f"/Art{number}"] = forms[number]
        return b"\n%s 0 0 %s 0 0 cm /Art%d Do" % (found[1], found[2], number)

    content.write(_VIEW.sub(replace, operators))
    # Pages share their resources, so each would otherwise carry the art of all.
    shared = dict(holder.Resources.items())
    holder.Resources = pikepdf.Dictionary({**shared, "/XObject": pikepdf.Dictionary(objects)})

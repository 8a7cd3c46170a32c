"""Writes drawings as PDF. Labels, other than numerals, are left to the page that carries them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple
from weakref import WeakKeyDictionary

import deflate
from pikepdf import Dictionary, Name, Object, Pdf
from PIL import Image

from printkit.art.colour import Palette
from printkit.art.drawing import Bitmap, Group
from printkit.art.geometry import IDENTITY, MM_PER_POINT, Box
from printkit.art.pictures.pixels import encoded
from printkit.art.writers.operators import Insert, contents
from printkit.art.writers.paths import STEPS_PER_MM

_COMPRESSION = 4  # libdeflate packs more tightly than zlib, and in less time
_MITRE_ROOM = 1  # mm beyond a drawing's bounds, which do not count sharp corners
_FORM = b"<</Type/XObject/Subtype/Form/Filter/FlateDecode/BBox[%d %d %d %d]>>"
_MATRIX = b"[%.12f 0 0 %.12f 0 0]"


def to_pdf(drawings: Iterable[Group], palette: Palette) -> bytes:
    """One page for each drawing, the size of its bounds."""
    drawings, output = list(drawings), BytesIO()
    with Pdf.new() as pdf:
        for drawing, form in zip(drawings, FormWriter(pdf, palette).forms(drawings), strict=True):
            width, height = (
                side / MM_PER_POINT for side in (drawing.bounds.width, drawing.bounds.height)
            )
            page = pdf.add_blank_page()
            page.MediaBox = [0, 0, width, height]
            page.Contents = pdf.make_stream(b"%f 0 0 %f 0 %f cm /Art Do" % (width, -height, height))
            page.Resources = Dictionary(XObject=Dictionary(Art=form))
        pdf.save(output, compress_streams=False, deterministic_id=True)
    return output.getvalue()


class _Design(NamedTuple):
    """A form, before it belongs to any one PDF."""

    compressed: bytes
    extent: Box  # in steps
    inserts: tuple[Insert, ...]


def _designs(drawings: Sequence[Group], palette: Palette) -> list[_Design]:
    to_steps = IDENTITY.scaled(STEPS_PER_MM)
    return [
        _Design(
            bytes(deflate.zlib_compress(operators, _COMPRESSION)),
            to_steps.box(drawing.bounds.grown(_MITRE_ROOM)),
            inserts,
        )
        for drawing, (operators, inserts) in zip(drawings, contents(drawings, palette), strict=True)
    ]


@lru_cache(maxsize=3)
def _shared_designs(palette: Palette) -> WeakKeyDictionary[Group, dict[float, _Design]]:
    """Those of each shared group, by size, for as long as anything else keeps the group."""
    return WeakKeyDictionary()


class FormWriter:
    """Adds drawings to a PDF as form XObjects. It stores each shared group and picture once."""

    def __init__(self, pdf: Pdf, palette: Palette) -> None:
        self._pdf = pdf
        self._palette = palette
        self._shared = _shared_designs(palette)
        self._stored: dict[object, Object] = {}

    def forms(self, drawings: Sequence[Group]) -> list[Object]:
        """Each fills a square of side 1, in which y runs down."""
        placed = [each.moved(-each.bounds.left, -each.bounds.top) for each in drawings]
        designs = _designs(placed, self._palette)
        self._design_inserts(designs)
        forms = list(map(self._form, designs))
        for form, drawing in zip(forms, drawings, strict=True):
            step, box = 1 / STEPS_PER_MM, drawing.bounds
            form.Matrix = Object.parse(_MATRIX % (step / box.width, step / box.height))
        return forms

    def _design_inserts(self, designs: Sequence[_Design]) -> None:
        """Works out the shared groups that are new to this process, and then those within them."""
        inserts = dict.fromkeys(insert for design in designs for insert in design.inserts)
        groups = [(item, size) for item, size in inserts if isinstance(item, Group)]
        new = [(each, size) for each, size in groups if size not in self._shared.get(each, ())]
        sized = [replace(each, transform=each.transform.scaled(size)) for each, size in new]
        for (each, size), design in zip(new, _designs(sized, self._palette), strict=True):
            self._shared.setdefault(each, {})[size] = design
        if groups:
            self._design_inserts([self._shared[each][size] for each, size in groups])

    def _form(self, design: _Design) -> Object:
        form = self._pdf.make_stream(design.compressed, Object.parse(_FORM % design.extent))
        used = {f"/X{number}": self._insert(each) for number, each in enumerate(design.inserts)}
        form.Resources = Dictionary(XObject=Dictionary(used))
        return form

    def _insert(self, insert: Insert) -> Object:
        item, size = insert
        if isinstance(item, Bitmap):
            return self._bitmap(item, size)
        if insert not in self._stored:
            self._stored[insert] = self._form(self._shared[item][size])
        return self._stored[insert]

    def _bitmap(self, bitmap: Bitmap, magnification: float) -> Object:
        data = encoded(bitmap, magnification, self._palette.ink).data
        if data not in self._stored:
            image = Image.open(BytesIO(data))
            if image.format == "JPEG":
                self._stored[data] = self._image(image, data, Filter=Name.DCTDecode)
            else:
                colours, alpha = image.convert(image.mode.removesuffix("A")), image.getchannel("A")
                mask = self._image(alpha, alpha.tobytes())
                self._stored[data] = self._image(colours, colours.tobytes(), SMask=mask)
        return self._stored[data]

    def _image(self, image: Image.Image, data: bytes, **entries: Object) -> Object:
        return self._pdf.make_stream(
            data,
            Type=Name.XObject,
            Subtype=Name.Image,
            Width=image.width,
            Height=image.height,
            BitsPerComponent=8,
            ColorSpace=Name.DeviceGray if image.mode == "L" else Name.DeviceRGB,
            **entries,
        )

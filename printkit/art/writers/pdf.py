"""Writes drawings as PDF. Labels are left to the page that carries them."""

import math
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO

from pikepdf import Dictionary, Name, Object, Pdf
from PIL import Image

from printkit.art.colour import Palette
from printkit.art.drawing import Bitmap, Group
from printkit.art.geometry import IDENTITY, MM_PER_POINT, Box, Transform
from printkit.art.pictures.pixels import encoded
from printkit.art.writers.operators import Insert, operators
from printkit.art.writers.paths import STEPS_PER_MM

_DESIGNS_KEPT = 64  # enough for neighbouring sheets, which show the same figures and signs
_MITRE_ROOM = 3  # points beyond a drawing's bounds, which do not count sharp corners


def to_pdf(drawings: Iterable[Group], palette: Palette) -> bytes:
    """One page for each drawing, the size of its bounds."""
    output = BytesIO()
    with Pdf.new() as pdf:
        writer = FormWriter(pdf, palette)
        for drawing in drawings:
            form, page = writer.form(drawing), pdf.add_blank_page()
            page.MediaBox = [0, 0, *size_in_points(drawing)]
            page.Contents, page.Resources = pdf.make_stream(form.read_bytes()), form.Resources
        pdf.save(output, compress_streams=False, deterministic_id=True)
    return output.getvalue()


def size_in_points(drawing: Group) -> tuple[float, float]:
    return drawing.bounds.width / MM_PER_POINT, drawing.bounds.height / MM_PER_POINT


@lru_cache(maxsize=_DESIGNS_KEPT)
def _design(group: Group, size: float, palette: Palette) -> tuple[str | Insert, ...]:
    return tuple(operators(group, IDENTITY.scaled(size), palette))


class FormWriter:
    """Adds drawings to a PDF as form XObjects. It stores each shared group and picture once."""

    def __init__(self, pdf: Pdf, palette: Palette) -> None:
        self._pdf = pdf
        self._palette = palette
        self._stored: dict[object, Object] = {}

    def form(self, drawing: Group) -> Object:
        """In points from its bottom left corner."""
        width, height = size_in_points(drawing)
        step = 1 / STEPS_PER_MM / MM_PER_POINT
        placed = drawing.moved(-drawing.bounds.left, -drawing.bounds.top)
        scale = f"{step:.9f} 0 0 {-step:.9f} 0 {height:.4f} cm"
        extent = Box(0, 0, width, height).grown(_MITRE_ROOM)
        return self._form([scale, *operators(placed, IDENTITY, self._palette)], extent)

    def _form(self, steps: Iterable[str | Insert], extent: Box) -> Object:
        lines, used = [], Dictionary()
        for step in steps:
            if isinstance(step, str):
                lines.append(step)
                continue
            item, to_page = step
            stored, place = (
                self._group(item, to_page)
                if isinstance(item, Group)
                else self._bitmap(item, to_page)
            )
            used[name := f"/X{len(lines)}"] = stored
            turn = " ".join(f"{value:.6f}" for value in place[:4])
            lines.append(f"q {turn} {place.e:.1f} {place.f:.1f} cm {name} Do Q")
        return self._pdf.make_stream(
            "\n".join(lines).encode(),
            Type=Name.XObject,
            Subtype=Name.Form,
            BBox=list(map(round, extent)),
            Resources=Dictionary(XObject=used),
        )

    def _group(self, group: Group, outer: Transform) -> tuple[Object, Transform]:
        # A form is written near its printed size, so that rounding is about as fine as on the page.
        size = 2 ** round(math.log2(outer.magnification))
        if (group, size) not in self._stored:
            extent = IDENTITY.scaled(size * STEPS_PER_MM).box(group.bounds).grown(STEPS_PER_MM)
            self._stored[group, size] = self._form(_design(group, size, self._palette), extent)
        place = IDENTITY.scaled(1 / size / STEPS_PER_MM).then(outer).scaled(STEPS_PER_MM)
        return self._stored[group, size], place

    def _bitmap(self, bitmap: Bitmap, to_page: Transform) -> tuple[Object, Transform]:
        data = encoded(bitmap, to_page.magnification, self._palette.ink).data
        if data not in self._stored:
            image = Image.open(BytesIO(data))
            if image.format == "JPEG":
                self._stored[data] = self._image(image, data, Filter=Name.DCTDecode)
            else:
                colours, alpha = image.convert(image.mode.removesuffix("A")), image.getchannel("A")
                mask = self._image(alpha, alpha.tobytes())
                self._stored[data] = self._image(colours, colours.tobytes(), SMask=mask)
        box = bitmap.bounds
        upright = Transform(box.width, 0, 0, -box.height, box.left, box.bottom)
        return self._stored[data], upright.then(to_page).scaled(STEPS_PER_MM)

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

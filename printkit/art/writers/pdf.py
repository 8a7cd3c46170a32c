"""Writes drawings as PDF through ReportLab. Labels are left to the page that carries them."""

import math
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from printkit.art.colour import Palette
from printkit.art.drawing import Bitmap, Group
from printkit.art.geometry import IDENTITY, MM_PER_POINT, Transform
from printkit.art.pictures.pixels import encoded
from printkit.art.writers.operators import Insert, operators
from printkit.art.writers.paths import STEPS_PER_MM

_DESIGNS_KEPT = 256  # enough for neighbouring sheets, which show the same figures and signs

rl_config.useA85 = 0  # which would make every picture a quarter larger


def to_pdf(drawings: Iterable[Group], palette: Palette) -> bytes:
    """One page for each drawing, the size of its bounds."""
    output = BytesIO()
    canvas = Canvas(output, invariant=1, pageCompression=0)
    writer = _Writer(canvas, palette)
    for drawing in drawings:
        writer.page(drawing)
    canvas.save()
    return output.getvalue()


@lru_cache(maxsize=_DESIGNS_KEPT)
def _design(group: Group, size: float, palette: Palette) -> tuple[str | Insert, ...]:
    return tuple(operators(group, IDENTITY.scaled(size), palette))


class _Writer:
    def __init__(self, canvas: Canvas, palette: Palette) -> None:
        self._canvas = canvas
        self._palette = palette
        self._forms: dict[tuple[Group, float], str] = {}

    def page(self, drawing: Group) -> None:
        bounds = drawing.bounds
        height = bounds.height / MM_PER_POINT
        step = 1 / STEPS_PER_MM / MM_PER_POINT
        self._canvas.setPageSize((bounds.width / MM_PER_POINT, height))
        self._canvas.addLiteral(f"{step:.9f} 0 0 {-step:.9f} 0 {height:.4f} cm")
        self._write(operators(drawing.moved(-bounds.left, -bounds.top), IDENTITY, self._palette))
        self._canvas.showPage()

    def _write(self, stream: Iterable[str | Insert]) -> None:
        for step in stream:
            if isinstance(step, str):
                self._canvas.addLiteral(step)
            elif isinstance(step.item, Group):
                self._place_form(step.item, step.to_page)
            else:
                self._place_bitmap(step.item, step.to_page)

    def _place_form(self, group: Group, outer: Transform) -> None:
        # A form is written near its printed size, so that rounding is about as fine as on the page.
        size = 2 ** round(math.log2(outer.magnification))
        if (group, size) not in self._forms:
            name = self._forms[group, size] = f"design{len(self._forms)}"
            extent = IDENTITY.scaled(size * STEPS_PER_MM).box(group.bounds).grown(STEPS_PER_MM)
            self._canvas.beginForm(name, *map(round, extent))
            self._write(_design(group, size, self._palette))
            self._canvas.endForm()
        turn = " ".join(f"{value / size:.6f}" for value in (outer.a, outer.b, outer.c, outer.d))
        shift = f"{outer.e * STEPS_PER_MM:.1f} {outer.f * STEPS_PER_MM:.1f}"
        self._canvas.addLiteral(f"q {turn} {shift} cm")
        self._canvas.doForm(self._forms[group, size])
        self._canvas.addLiteral("Q")

    def _place_bitmap(self, bitmap: Bitmap, to_page: Transform) -> None:
        """ReportLab embeds equal pixels once, and a JPEG as it is."""
        picture = encoded(bitmap, to_page.magnification, self._palette.ink)
        box = bitmap.bounds
        upright = Transform(box.width, 0, 0, -box.height, box.left, box.bottom)
        self._canvas.saveState()
        self._canvas.transform(*upright.then(to_page).scaled(STEPS_PER_MM))
        self._canvas.drawImage(ImageReader(BytesIO(picture.data)), 0, 0, 1, 1, mask="auto")
        self._canvas.restoreState()

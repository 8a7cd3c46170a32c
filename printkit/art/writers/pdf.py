"""Writes drawings as PDF through ReportLab. Labels are left to the page that carries them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from io import BytesIO
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from printkit.art.colour import Colour, Palette
from printkit.art.drawing import Bitmap, Group, Item, Shape
from printkit.art.geometry import IDENTITY, MM_PER_POINT, Geometry, Transform
from printkit.art.pictures.pixels import encoded
from printkit.art.writers.paths import STEPS_PER_MM, Move, trace

rl_config.useA85 = 0  # which would make every picture a quarter larger

_WORD = np.dtype("S10")  # padded with zero bytes
_OPERATORS = np.array([b"m ", b"l ", b"h "], _WORD)  # for each `Move`
_USUAL_REACH = 2**14  # steps, which is more than a page


def to_pdf(drawings: Iterable[Group], palette: Palette) -> bytes:
    """One page for each drawing, the size of its bounds."""
    output = BytesIO()
    canvas = Canvas(output, invariant=1, pageCompression=0)
    writer = _Writer(canvas, palette)
    for drawing in drawings:
        writer.page(drawing)
    canvas.save()
    return output.getvalue()


class _Clip(NamedTuple):
    geometry: Geometry


class _EndOfClip:
    pass


_TRACED = Shape, _Clip


def _steps(group: Group, outer: Transform) -> Iterator[tuple[Item | _Clip | _EndOfClip, Transform]]:
    """All that is in a group, in order. Shared groups stay whole, to be placed as forms."""
    to_page = group.transform.then(outer)
    if group.clip is not None:
        yield _Clip(group.clip), to_page
    for item in group.items:
        if isinstance(item, Group) and not item.shared:
            yield from _steps(item, to_page)
        else:
            yield item, to_page
    if group.clip is not None:
        yield _EndOfClip(), to_page


class _Writer:
    def __init__(self, canvas: Canvas, palette: Palette) -> None:
        self._canvas = canvas
        self._palette = palette
        self._forms: dict[tuple[Group, float], str] = {}
        self._colours: dict[Colour, str] = {}

    def page(self, drawing: Group) -> None:
        bounds = drawing.bounds
        height = bounds.height / MM_PER_POINT
        step = 1 / STEPS_PER_MM / MM_PER_POINT
        self._canvas.setPageSize((bounds.width / MM_PER_POINT, height))
        self._canvas.addLiteral(f"{step:.9f} 0 0 {-step:.9f} 0 {height:.4f} cm")
        self._paint(Group((drawing,)), IDENTITY.moved(-bounds.left, -bounds.top))
        self._canvas.showPage()

    def _paint(self, group: Group, outer: Transform) -> None:
        steps = list(_steps(group, outer))
        outlines = iter(
            _paths(
                [(item.geometry, to_page) for item, to_page in steps if isinstance(item, _TRACED)]
            )
        )
        for item, to_page in steps:
            match item:
                case Shape():
                    self._shape(item, next(outlines), to_page.magnification)
                case _Clip():
                    self._canvas.addLiteral(f"q {next(outlines)}W* n")
                case Group():
                    self._place_form(item, to_page)
                case Bitmap():
                    self._bitmap(item, to_page)
                case _EndOfClip():
                    self._canvas.addLiteral("Q")

    def _place_form(self, group: Group, outer: Transform) -> None:
        # A form is written near its printed size, so that rounding is about as fine as on the page.
        size = 2 ** round(math.log2(outer.magnification))
        if (group, size) not in self._forms:
            name = self._forms[group, size] = f"design{len(self._forms)}"
            extent = IDENTITY.scaled(size * STEPS_PER_MM).box(group.bounds).grown(STEPS_PER_MM)
            self._canvas.beginForm(name, *map(round, extent))
            self._paint(group, IDENTITY.scaled(size))
            self._canvas.endForm()
        turn = " ".join(f"{value / size:.6f}" for value in (outer.a, outer.b, outer.c, outer.d))
        shift = f"{outer.e * STEPS_PER_MM:.1f} {outer.f * STEPS_PER_MM:.1f}"
        self._canvas.addLiteral(f"q {turn} {shift} cm")
        self._canvas.doForm(self._forms[group, size])
        self._canvas.addLiteral("Q")

    def _bitmap(self, bitmap: Bitmap, to_page: Transform) -> None:
        """ReportLab embeds equal pixels once, and a JPEG as it is."""
        picture = encoded(bitmap, to_page.magnification, self._palette.ink)
        box = bitmap.bounds
        upright = Transform(box.width, 0, 0, -box.height, box.left, box.bottom)
        self._canvas.saveState()
        self._canvas.transform(*upright.then(to_page).scaled(STEPS_PER_MM))
        self._canvas.drawImage(ImageReader(BytesIO(picture.data)), 0, 0, 1, 1, mask="auto")
        self._canvas.restoreState()

    def _shape(self, shape: Shape, outline: str, magnification: float) -> None:
        if not outline or not (shape.fill or shape.stroke):
            return
        state = [f"{self._colour(shape.fill)} rg"] if shape.fill else []
        if shape.stroke:
            steps = magnification * STEPS_PER_MM
            dash = " ".join(f"{length * steps:.1f}" for length in shape.dash)
            ends = "0 J 0 j" if shape.sharp else "1 J 1 j"
            state.append(f"{self._colour(shape.stroke)} RG {shape.width * steps:.1f} w")
            state.append(f"{ends} [{dash}] 0 d")
        operator = "S" if not shape.fill else "B*" if shape.stroke else "f*"
        self._canvas.addLiteral(" ".join([*state, outline + operator]))

    def _colour(self, colour: Colour) -> str:
        if colour not in self._colours:
            channels = self._palette.resolve(colour).channels
            self._colours[colour] = " ".join(f"{channel:.3f}" for channel in channels)
        return self._colours[colour]


def _paths(placed: Sequence[tuple[Geometry, Transform]]) -> list[str]:
    """The operators that outline each geometry. A pack has a million, too many for a loop."""
    moves, points, owners = trace(placed)
    reach = max(_USUAL_REACH, 2 ** int(np.abs(points).max(initial=0)).bit_length())
    words = np.empty((len(moves), 3), _WORD)
    words[:, :2] = _numerals(reach)[points + reach]
    words[:, 2] = _OPERATORS[moves]
    words[moves == Move.CLOSE, :2] = b""
    ends = owners.searchsorted(np.arange(len(placed) + 1)).tolist()
    return [
        words[start:end].tobytes().translate(None, b"\0").decode() for start, end in pairwise(ends)
    ]


@cache
def _numerals(reach: int) -> NDArray[np.bytes_]:
    return np.array([b"%d " % number for number in range(-reach, reach)], _WORD)

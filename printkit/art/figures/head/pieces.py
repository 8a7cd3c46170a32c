"""Hair and headwear are written as pieces: path data, waiting for a colour."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from printkit.art.colour import Pigment
from printkit.art.figures.head.strokes import toned
from printkit.art.figures.parts import Grain, Mark, Part, drawn
from printkit.art.geometry import Geometry, area

Tone = float | Pigment  # how much lighter than the wearer's colour, or a colour of its own
Texture = Callable[[Geometry, Pigment], Iterable[Mark]]


class Depth(Enum):
    ROUND = auto()  # goes round the head, so it is in view from both sides
    NEAR = auto()  # on the face's side, as a cap's peak is
    FAR = auto()  # on the nape's side, as a ponytail is


class Detail(NamedTuple):
    path: str
    tone: Tone
    width: float = 0  # of brush strokes; 0 fills the path
    fine: bool = False

    def mark(self, colour: Pigment) -> Mark | Grain:
        def marked() -> Mark:
            return Mark(drawn(self.path, self.width), _mixed(colour, self.tone))

        return (lambda: [marked()]) if self.fine else marked()


def seams(path: str, width: float = 0.26) -> Detail:
    """The dark lines between locks of hair or panels of cloth."""
    return Detail(path, -0.55, width, fine=True)


def sheen(path: str, width: float = 0.7) -> Detail:
    return Detail(path, 0.22, width)


def shade(path: str) -> Detail:
    return Detail(path, -0.26)


class Piece(NamedTuple):
    path: str
    details: tuple[Detail, ...] = ()
    rear: tuple[Detail, ...] | None = None  # the details seen from behind, where they differ
    depth: Depth = Depth.ROUND
    tone: Tone = 0
    form: Callable[[str], Geometry] = area
    texture: Texture | None = None
    curl: float = 0  # the radius of the curls round its edge
    line: float = 1

    @property
    def shape(self) -> Geometry:
        return self.form(self.path)

    def part(self, colour: Pigment, shape: Geometry, *, rear: bool = False) -> Part:
        """Painted on `shape`, which is its own as trimmed or filled out to suit the head."""
        own = _mixed(colour, self.tone)
        details = self.rear if rear and self.rear is not None else self.details
        marks = [detail.mark(colour) for detail in details]
        if self.texture:
            marks.append(partial(self.texture, shape, own))
        depth = min(1.5, shape.area / shape.length * 0.9)
        return Part(shape, own, tuple(marks), shadow=depth, line=self.line)


def _mixed(colour: Pigment, tone: Tone) -> Pigment:
    return tone if isinstance(tone, Pigment) else toned(colour, tone)

"""One-colour symbols, written as the passes of a pen and a knife over a 24 by 24 grid."""

from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import shapely

from printkit.art.colour import Colour
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, area, curve, union

_GRID = 24
_SQUARE = Box.around((0, 0), 1, 1).polygon


class Pass(NamedTuple):
    path: str
    width: float  # of the line along the path; 0 for the region inside it
    erases: bool

    @property
    def region(self) -> Geometry:
        if not self.width:
            return area(self.path)
        # A thin pen needs fewer chords than a great disc to look as round.
        return curve(self.path).buffer(self.width / 2, quad_segs=4 + round(self.width / 2))


Glyph = tuple[Pass, ...]


def fill(path: str) -> Pass:
    return Pass(path, 0, erases=False)


def stroke(path: str, width: float = 2.4) -> Pass:
    return Pass(path, width, erases=False)


def dot(x: float, y: float, radius: float) -> Pass:
    return stroke(f"M{x} {y}h0", 2 * radius)


def cut(shape: Pass) -> Pass:
    return shape._replace(erases=True)


@cache
def outline(glyph: Glyph) -> Geometry:
    """The glyph's region, with its grid scaled to a unit square about the origin."""
    region: Geometry = shapely.Polygon()
    for erases, passes in groupby(glyph, attrgetter("erases")):
        covered = union(each.region for each in passes)
        region = region - covered if erases else region | covered
    return IDENTITY.scaled(1 / _GRID).moved(-0.5, -0.5).apply(region)


def printed(glyph: Glyph, size: float, colour: Colour) -> Group:
    """Bounded by its grid, so that a row of glyphs lines up."""
    return group(Shape(outline(glyph), colour)).clipped(_SQUARE).scaled(size)

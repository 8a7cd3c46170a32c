"""The few strokes that everything on a tile is drawn with."""

from functools import lru_cache

import shapely

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import HAIRLINE, Shape
from printkit.art.geometry import (
    IDENTITY,
    Box,
    Geometry,
    curve,
    ellipse,
    line,
    pieces,
    rounded,
    solid,
    union,
)

WHITE, STEEL, IRON = Pigment.of("#f7f6f0"), Pigment.of("#b9c0c4"), Pigment.of("#555b63")
WOOD, OAK, CARD = Pigment.of("#c99a5e"), Pigment.of("#8d6240"), Pigment.of("#dcbd88")
GLASS, TEAL, BLUE = Pigment.of("#a9d0de"), Pigment.of("#4f9d98"), Pigment.of("#547db0")
RED, YELLOW, GREEN = Pigment.of("#c4473a"), Pigment.of("#f1be2e"), Pigment.of("#6f9a4e")
OLIVE, BLOOD, SLIME = Pigment.of("#7c8354"), Pigment.of("#9c2a22"), Pigment.of("#b5d65a")

_GRID = 0.001
_SUN = (0.6, 0.8)  # the way that shadows fall


def rect(x: float, y: float, width: float, depth: float, radius: float = 0) -> Geometry:
    """About its centre."""
    shape = Box.around((x, y), width, depth).polygon
    return rounded(shape, radius) if radius else shape


def outlined(shape: Geometry, colour: Colour) -> Shape:
    """The body of a thing."""
    return Shape(shape, colour, Role.INK, 0.32)


def part(shape: Geometry, colour: Colour) -> Shape:
    return Shape(shape, colour, Role.INK, HAIRLINE)


def dot(x: float, y: float, radius: float, colour: Colour) -> Shape:
    return part(ellipse((x, y), radius), colour)


def lines(path: str | Geometry, colour: Colour = Role.INK, width: float = HAIRLINE) -> Shape:
    drawn = curve(path) if isinstance(path, str) else path
    if not isinstance(drawn, shapely.MultiLineString):
        strokes = [piece for piece in pieces(drawn) if isinstance(piece, shapely.LineString)]
        drawn = shapely.MultiLineString(strokes)
    return Shape(drawn, stroke=colour, width=width)


def flat(shape: Geometry, colour: Colour) -> Shape:
    """Flat colour, without the stray edges that cutting one shape by another leaves."""
    return Shape(solid(shape), colour)


def regions(shape: Geometry) -> list[shapely.Polygon]:
    return [piece for piece in pieces(shape) if isinstance(piece, shapely.Polygon)]


def hatching(within: Geometry, step: float, angle: float = 0) -> Geometry:
    """Parallel lines, one of them through the origin."""
    return IDENTITY.turned(angle).apply(_level_lines(step)).intersection(within)


@lru_cache(maxsize=32)
def _level_lines(step: float) -> Geometry:
    count = int(100 / step)
    across = [line((-100, n * step), (100, n * step)) for n in range(-count, count + 1)]
    return shapely.MultiLineString(across)


def shadow(shape: Geometry, height: float) -> Geometry:
    # A hair left by an earlier cut would cross itself when moved, so it is snapped away.
    shape = shapely.set_precision(shape, _GRID)
    steps = (height * share for share in (0.34, 0.67, 1))
    return union(IDENTITY.moved(_SUN[0] * step, _SUN[1] * step).apply(shape) for step in steps)

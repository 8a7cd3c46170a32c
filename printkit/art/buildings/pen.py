"""The pen that buildings and vehicles are drawn with.

It works in real centimetres and, like a builder, takes heights above the ground. What it returns
has y running down, as every drawing does. Art imports its few commonest words by name, and reaches
the rest as `pen.word`.
"""

import math
from collections.abc import Iterable
from itertools import product
from typing import cast

import numpy as np
import shapely
from numpy.typing import ArrayLike

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import HAIRLINE, Group, Shape, group, restyled
from printkit.art.geometry import (
    IDENTITY,
    Box,
    Geometry,
    area,
    copies,
    curve,
    ellipse,
    union,
)

FINE, LINE, BOLD = 1.0, 1.7, 2.8
_UPRIGHT = IDENTITY.scaled(1, -1)

WHITE = Pigment.of("#fbf9f2")
STONE = Pigment.of("#e6e0d0")
STEEL = Pigment.of("#b4bcc0")
IRON = Pigment.of("#565b63")
DARK = Pigment.of("#34333c")
GLASS = Pigment.of("#b7d3da")
WOOD = Pigment.of("#d6b483")
RUST = Pigment.of("#b9764a")
RED = Pigment.of("#bf4a3a")
BLOOD = Pigment.of("#96281f")
GREEN = Pigment.of("#2f8a58")
LEAF = Pigment.of("#8aa565")
BLUE = Pigment.of("#4f7da3")
YELLOW = Pigment.of("#f3c43d")
SAND = Pigment.of("#d9c9a0")
OLIVE = Pigment.of("#98a070")


class Detail(Group):
    """Dirt and texture, which a small picture leaves out."""


def box(left: float, low: float, right: float, high: float) -> Box:
    return Box(left, -high, right, -low)


def rect(left: float, low: float, right: float, high: float, radius: float = 0) -> Geometry:
    inner = box(left, low, right, high).grown(-radius).polygon
    return inner.buffer(radius, quad_segs=4) if radius else inner


def span(width: float, low: float, high: float, radius: float = 0) -> Geometry:
    """A rectangle centred on x = 0."""
    return rect(-width / 2, low, width / 2, high, radius)


def disc(x: float, height: float, radius: float, radius_y: float | None = None) -> Geometry:
    return ellipse((x, -height), radius, radius_y)


def arch(width: float, low: float, high: float) -> Geometry:
    """A round-headed opening centred on x = 0."""
    spring = high - width / 2
    return union([span(width, low, spring), disc(0, spring, width / 2)]) & span(width, low, high)


def shape(path: str) -> Geometry:
    """The region inside SVG path data whose y is height."""
    return _UPRIGHT.apply(area(path))


def trace(path: str) -> Geometry:
    """The lines of SVG path data whose y is height."""
    return _UPRIGHT.apply(curve(path))


def uprights(xs: Iterable[float], low: float, high: float) -> Geometry:
    return segments([[(x, -low), (x, -high)] for x in xs])


def levels(heights: Iterable[float], left: float, right: float) -> Geometry:
    return segments([[(left, -height), (right, -height)] for height in heights])


def segments(ends: ArrayLike) -> Geometry:
    """Straight lines, from the two ends of each, with y down."""
    pairs = np.asarray(ends, float)
    lines = shapely.multilinestrings(pairs) if pairs.size else shapely.MultiLineString()
    return cast(Geometry, lines)


def steps(start: float, stop: float, step: float) -> list[float]:
    return [start + n * step for n in range(math.ceil((stop - start) / step))]


def between(start: float, stop: float, about: float) -> list[float]:
    """The joints that cut a length into equal parts, each `about` long."""
    parts = max(1, round((stop - start) / about))
    return [start + (stop - start) * part / parts for part in range(1, parts)]


def shifted(region: Geometry, x: float, height: float = 0) -> Geometry:
    return IDENTITY.moved(x, -height).apply(region)


def repeated(region: Geometry, xs: Iterable[float], heights: Iterable[float] = (0,)) -> Geometry:
    return union(copies(region, [(x, -height) for x, height in product(xs, heights)]))


def paired(region: Geometry) -> Geometry:
    """With its reflection in x = 0."""
    return region | IDENTITY.scaled(-1, 1).apply(region)


def bled(outline: Geometry) -> Geometry:
    """With enough beyond its edges that a cut a little astray shows no white."""
    return outline.buffer(10, join_style="mitre")


def flat(region: Geometry, colour: Colour) -> Shape:
    return Shape(region, colour)


def inked(region: Geometry, colour: Colour, width: float = LINE) -> Shape:
    return Shape(region, colour, Role.INK, width)


def stroke(lines: Geometry, colour: Colour = Role.INK, width: float = FINE) -> Shape:
    return Shape(lines, stroke=colour, width=width)


def dashed(lines: Geometry, colour: Colour, width: float, *dash: float) -> Shape:
    """Rivets, rungs and brick joints cost few bytes as dashes."""
    return Shape(lines, stroke=colour, width=width, dash=dash, sharp=True)


def rod(lines: Geometry, colour: Colour, width: float) -> Group:
    """An outlined pipe or rail."""
    return group(stroke(lines, Role.INK, width + 2.4 * FINE), stroke(lines, colour, width))


def raised(region: Geometry, colour: Pigment, depth: float = 5, width: float = LINE) -> Group:
    """Outlined, with one cel shadow on its lower right."""
    return _shaded(region, colour, -depth, colour.darker(0.2), width)


def recess(region: Geometry, colour: Pigment, depth: float = 7, width: float = LINE) -> Group:
    """Set back into a wall, so that its top and left are in shade."""
    return _shaded(region, colour, depth, colour.darker(0.26), width)


def _shaded(region: Geometry, colour: Pigment, depth: float, shade: Pigment, width: float) -> Group:
    unlit = region - _sunlit(region, depth)
    return group(flat(region, colour), flat(unlit, shade), stroke(region, Role.INK, width))


def _sunlit(region: Geometry, depth: float) -> Geometry:
    """Where the light that passes through `region` falls, `depth` behind it."""
    return shifted(region, depth * 0.6, -depth)


def shadow(region: Geometry, onto: Pigment, depth: float = 7) -> Shape:
    """The shadow that `region` throws on the wall behind it."""
    return flat(_sunlit(region, depth), onto.darker(0.2))


def glazed(region: Geometry, tint: Pigment = GLASS) -> Group:
    left, top, right, bottom = region.bounds
    lean = (bottom - top) * 0.6
    gleams = shapely.MultiPolygon(
        shapely.polygons(
            [
                [(x, bottom), (x + wide, bottom), (x + wide + lean, top), (x + lean, top)]
                for start in steps(left - lean * 0.3, right, 150)
                for x, wide in ((start, 20), (start + 28, 6))
            ]
        )
    )
    return group(
        flat(region, tint),
        flat(gleams & region, tint.lighter(0.55)),
        flat(region - shifted(region, 4, -7), tint.darker(0.3)),
        stroke(region),
    )


def hazard(region: Geometry, pitch: float = 30) -> Group:
    """Filled with warning stripes."""
    left, top, right, bottom = region.bounds
    rise = bottom - top
    stripe = shape(f"M0 0 h{pitch * 0.42} l{rise} {rise} h{-pitch * 0.42} Z")
    stripes = repeated(stripe, steps(left - rise, right, pitch), [-bottom])
    return group(flat(region, Role.SIGNAL), flat(stripes & region, Role.INK), stroke(region))


def at(drawing: Group, x: float, height: float = 0) -> Group:
    return drawing.moved(x, -height)


def printable(drawing: Group) -> Group:
    """A drawing in millimetres, with no line too thin to print."""

    def thickened(shape: Shape, magnification: float) -> Shape:
        thinnest = HAIRLINE / magnification
        is_thin = shape.stroke and shape.width < thinnest
        return shape._replace(width=thinnest) if is_thin else shape

    return restyled(drawing, thickened)

"""Bends sketches at their joints and welds them together, for people and monsters alike.

Each half of a limb hangs from its upper joint: y runs down the bone, and x towards its front.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import shapely

from printkit.art.figures.parts import Mark, Part, merged
from printkit.art.figures.posable import Sketch
from printkit.art.figures.svg_parts import Dyes
from printkit.art.geometry import (
    IDENTITY,
    Geometry,
    Point,
    Transform,
    bearing,
    brush,
    pieces,
    solid,
)

_DISC = shapely.Point(0, 0).buffer(1, quad_segs=5)
_CREASES_FROM = 48  # degrees of bend
_SHORTEST_CREASE, _THINNEST_CREASE = 2.4, 0.5
_CREASE_LINE, _CREASE_SHADOW = 0.17, 2.4  # their widths, against the depth of what lies on top


def turn_between(start: float, end: float) -> float:
    """The shorter way round, in degrees."""
    return math.remainder(end - start, 360)


def around(joint: Point, radius: float) -> Geometry:
    """Where no line is drawn. Its own edge is never seen, so it has few corners."""
    return IDENTITY.scaled(radius).moved(*joint).apply(_DISC)


def bone(start: Point, end: Point, length: float, girth: float) -> Transform:
    """Lays something that is drawn `length` long between two points."""
    stretched = IDENTITY.scaled(girth, math.dist(start, end) / length)
    return stretched.turned(bearing(start, end) - 90).moved(*start)


@dataclass(frozen=True)
class Limb:
    root: Point
    joint: Point
    end: Point
    lengths: tuple[float, float]  # of the two halves, as drawn
    girth: float  # negative if its front is on the other side

    @cached_property
    def upper(self) -> Transform:
        return bone(self.root, self.joint, self.lengths[0], self.girth)

    @cached_property
    def lower(self) -> Transform:
        """Weight and muscle show less here than above."""
        girth = math.copysign(abs(self.girth) ** 0.75, self.girth)
        return bone(self.joint, self.end, self.lengths[1], girth)

    @property
    def bend(self) -> float:
        """Degrees from straight, clockwise."""
        return turn_between(bearing(self.root, self.joint), bearing(self.joint, self.end))

    def part(self, upper: Sketch, lower: Sketch, dyes: Dyes, shadow: float, radius: float) -> Part:
        """Both halves as one. No line parts them within `radius` of the joint, as drawn."""
        under, over = upper.part(self.upper, dyes, shadow), lower.part(self.lower, dyes, shadow)
        if abs(self.bend) < _CREASES_FROM and under.colour == over.colour:
            return _joined(under, over)
        return weld(under, over, self.joint, radius * abs(self.girth))


def weld(under: Part, over: Part, joint: Point, radius: float) -> Part:
    """One part, in which `over` grows out of `under`: no line parts them near the joint."""
    shapely.prepare(over.shape)
    marks = [mark for mark in under.marks if isinstance(mark, Mark)]
    marks = [mark for mark in marks if not over.shape.contains(mark.shape)]
    if over.colour == under.colour:
        marks = [mark.over(_outside(mark.shape, over.shape)) for mark in marks]
    else:
        marks.append(Mark(over.shape, over.colour, trimmed=True))
    shade = _outside(under.shade, over.shape)
    whole = _joined(replace(under, marks=tuple(marks), shade=shade), over)
    edge = (over.shape.boundary & under.shape) - around(joint, radius)
    if edge.length <= _SHORTEST_CREASE:
        return whole
    lines = [each for each in pieces(shapely.line_merge(edge)) if each.length > _SHORTEST_CREASE]
    if not lines:
        return whole
    crease = shapely.GeometryCollection(lines)
    shadow = brush(crease, over.shadow * _CREASE_SHADOW)
    shadow -= IDENTITY.moved(0.8 * over.shadow, -0.6 * over.shadow).apply(over.shape)
    line = Mark(brush(crease, _THINNEST_CREASE + over.shadow * _CREASE_LINE))
    return replace(whole, marks=(*whole.marks, line), shade=merged([whole.shade, shadow]))


def _outside(shape: Geometry, cover: Geometry) -> Geometry:
    return solid(shape - cover) if cover.intersects(shape) else shape


def _joined(under: Part, over: Part) -> Part:
    shape, shade = under.shape | over.shape, merged([under.shade, over.shade])
    return replace(under, shape=shape, marks=under.marks + over.marks, shade=shade)

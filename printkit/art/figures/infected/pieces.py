"""Sketches in their places on a figure, and the welds that join them without a seam."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import shapely

from printkit.art.figures.infected.sketch import Sketch, Stroke
from printkit.art.figures.infected.tones import Tone
from printkit.art.geometry import IDENTITY, Box, Geometry, Point, Transform, brush, ellipse, pieces

_OUTLINE, _OUTLINE_BIAS = 0.34, 0.13  # its width, and how much heavier it is away from the light
_SIZE_STEP = math.sqrt(2)  # a sketch is inked once for all sizes within this ratio
_OVERLAP = 0.12  # colours that only meet would leave a hairline in a viewer
_SHORTEST_CREASE = 2.4
_THINNEST_CREASE = 0.55
_CREASE_LINE, _CREASE_SHADOW = 0.17, 2.4  # their widths, against the depth of what lies on top
_ABOVE_GROUND = Box(-500, -500, 500, 0).polygon
_GRID = 0.001  # no sliver is left so thin that turning it would make it cross itself


class Daub(NamedTuple):
    shape: Geometry
    tone: Tone
    fine: bool = False

    def over(self, shape: Geometry) -> "Daub":
        return Daub(shape, self.tone, self.fine)


class Piece(NamedTuple):
    """A sketch in its place on a figure, seen from one side. All but shade lies within it."""

    shape: Geometry
    tone: Tone
    daubs: tuple[Daub, ...]
    depth: float  # of its shaded edge


def place(sketch: Sketch, transform: Transform, depth: float, *, behind: bool = False) -> Piece:
    size = _SIZE_STEP ** round(math.log(transform.magnification, _SIZE_STEP))
    daubs = _inked(sketch, sketch.strokes(behind=behind), size)
    shape, *regions = transform.apply_to_all([sketch.shape, *(daub.shape for daub in daubs)])
    return Piece(shape, sketch.tone, tuple(map(Daub.over, daubs, regions)), depth)


def weld(under: Piece, over: Piece, joint: Point, radius: float) -> Piece:
    """One piece, in which `over` grows out of `under`: no line parts them near the joint."""
    bared = over.shape.buffer(-2 * _OVERLAP, quad_segs=1)
    shapely.prepare(bared)
    covered = shapely.intersects(bared, [daub.shape for daub in under.daubs])
    daubs = [
        daub.over(daub.shape.difference(bared)) if hidden else daub
        for daub, hidden in zip(under.daubs, covered, strict=True)
    ]
    if over.tone is not under.tone:
        daubs.append(Daub(over.shape.buffer(-_OVERLAP, quad_segs=1), over.tone))
    shape = under.shape.union(over.shape)
    daubs += [*over.daubs, *_crease(under, over, ellipse(joint, radius), shape)]
    return Piece(shape, under.tone, tuple(daubs), under.depth)


def grounded(piece: Piece) -> Piece:
    """Without what lies below the ground."""
    if _ABOVE_GROUND.contains(piece.shape):
        return piece
    daubs = tuple(daub.over(_trimmed(daub.shape, _ABOVE_GROUND)) for daub in piece.daubs)
    return piece._replace(shape=piece.shape.intersection(_ABOVE_GROUND), daubs=daubs)


def shifted(shape: Geometry, towards_light: float, drop: float = 0.6) -> Geometry:
    """The light is up and to the right. The greater the `drop`, the higher it is."""
    return IDENTITY.moved(towards_light * 0.8, -towards_light * drop).apply(shape)


def solid(geometry: Geometry) -> Geometry:
    """Without the stray lines and points left where two edges touch."""
    if isinstance(geometry, shapely.Polygon | shapely.MultiPolygon):
        return geometry
    return shapely.MultiPolygon(
        [piece for piece in pieces(geometry) if isinstance(piece, shapely.Polygon)]
    )


@cache
def _inked(sketch: Sketch, strokes: Sequence[Stroke], size: float) -> tuple[Daub, ...]:
    """Outlined and trimmed where it was drawn, so that every pose shares the work."""
    core = sketch.shape.buffer(-_OVERLAP / size, quad_segs=1)
    return tuple(
        daub.over(_trimmed(daub.shape, core if daub.tone is Tone.INK else sketch.shape))
        for stroke in strokes
        for daub in _daubs(stroke, size)
    )


def _daubs(stroke: Stroke, size: float) -> Iterator[Daub]:
    if stroke.outlined:
        outline = stroke.shape.buffer(_OUTLINE / size, quad_segs=2)
        yield Daub(shifted(outline, -_OUTLINE_BIAS / size), Tone.INK, stroke.fine)
    yield Daub(stroke.shape, stroke.tone, stroke.fine)


def _trimmed(shape: Geometry, limit: Geometry) -> Geometry:
    """Most shapes need no cutting, and asking a prepared `limit` is far quicker than to cut."""
    shapely.prepare(limit)
    return shape if limit.contains(shape) else solid(shape.intersection(limit, grid_size=_GRID))


def _crease(under: Piece, over: Piece, seamless: Geometry, whole: Geometry) -> Iterator[Daub]:
    """The line along which `over` lies on `under`, and the shadow on both sides of it."""
    edge = over.shape.boundary.intersection(under.shape).difference(seamless)
    if edge.length <= _SHORTEST_CREASE:
        return
    lines = [each for each in pieces(shapely.line_merge(edge)) if each.length > _SHORTEST_CREASE]
    if lines:
        crease = shapely.GeometryCollection(lines)
        shadow = brush(crease, over.depth * _CREASE_SHADOW)
        yield Daub(shadow.difference(shifted(over.shape, over.depth)), Tone.SHADE)
        line = brush(crease, _THINNEST_CREASE + over.depth * _CREASE_LINE)
        yield Daub(_trimmed(line, whole), Tone.INK)

"""Joins placed sketches without seams, then lights them and makes them into parts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np
import shapely

from printkit.art.colour import Pigment, Role
from printkit.art.figures.infected.sketch import Sketch, Stroke, Tone
from printkit.art.figures.parts import Mark, Part
from printkit.art.geometry import (
    IDENTITY,
    Geometry,
    Point,
    Transform,
    brush,
    ellipse,
    pieces,
)

Colours = Mapping[Tone, Pigment]

_FIXED: Colours = {
    Tone.LEATHER: Pigment.of("#4a3528"),
    Tone.HAIR: Pigment.of("#26222e"),
    Tone.SHEEN: Pigment.of("#77748c"),
    Tone.BONE: Pigment.of("#ece2bd"),
    Tone.FLESH: Pigment.of("#b4525a"),
    Tone.BLOOD: Pigment.of("#751a1e"),
    Tone.BILE: Pigment.of("#c3cf45"),
    Tone.PUS: Pigment.of("#dcdb7e"),
    Tone.EYE: Pigment.of("#fff3a0"),
    Tone.STONE: Pigment.of("#a09d96"),
    Tone.RUST: Pigment.of("#8f5532"),
    Tone.SMOKE: Pigment.of("#a9b096"),
}
_UNSHADED = {Tone.INK, Tone.EYE, Tone.BONE, Tone.SHEEN, Tone.BLOOD, Tone.VEIN}
_LINE = 0.26
_OVERLAP = 0.12
_SHORTEST_CREASE = 2.4
_GRID = 0.001
_SHADOW = 0.36
_HATCH_PITCH = 1.15
_SHORTEST_FLICK, _FLICK_SWELL = 1.2, (0, 0.17)


@dataclass(frozen=True, slots=True)
class Daub:
    shape: Geometry
    tone: Tone
    fine: bool = False

    def over(self, shape: Geometry) -> "Daub":
        return Daub(shape, self.tone, self.fine)


@dataclass(frozen=True, slots=True)
class Piece:
    """A sketch in its place on a figure, seen from one side. `depth` is that of its shaded edge."""

    shape: Geometry
    tone: Tone
    daubs: tuple[Daub, ...]
    depth: float


def colours(skin: Pigment, top: Pigment, legwear: Pigment) -> Colours:
    return {
        **_FIXED,
        Tone.SKIN: skin,
        Tone.PALE: skin.mixed(_FIXED[Tone.BONE], 0.6),
        Tone.SORE: skin.mixed(Pigment.of("#8c3646"), 0.5),
        Tone.VEIN: skin.mixed(Pigment.of("#3d2358"), 0.62),
        Tone.TOP: top,
        Tone.LEGWEAR: legwear,
    }


def place(sketch: Sketch, transform: Transform, depth: float, *, behind: bool = False) -> Piece:
    strokes = sketch.back if behind and sketch.back is not None else sketch.front
    daubs = (daub for stroke in (*strokes, *sketch.jutting) for daub in _daubs(stroke, transform))
    return Piece(transform.apply(sketch.shape), sketch.tone, tuple(daubs), depth)


def weld(under: Piece, over: Piece, joint: Point, radius: float) -> Piece:
    """One piece, in which `over` grows out of `under`: no line parts them near the joint."""
    edge = over.shape.boundary.intersection(under.shape).difference(ellipse(joint, radius))
    creases = [line for line in pieces(shapely.line_merge(edge)) if line.length > _SHORTEST_CREASE]
    crease = shapely.MultiLineString([line.coords for line in creases])
    cast = _shifted(brush(crease, over.depth * 1.6), -over.depth / 2).difference(over.shape)
    turning = brush(crease, over.depth * 2.4).intersection(_rim(over.shape, over.depth))
    # Colours that only meet leave a hairline in a viewer, so these overlap a little.
    core = over.shape.buffer(-_OVERLAP, quad_segs=1)
    bared = core.buffer(-_OVERLAP, quad_segs=1)
    shapely.prepare(bared)
    ground = [Daub(core, over.tone)] if over.tone is not under.tone else []
    daubs = (
        *(
            daub.over(daub.shape.difference(bared)) if bared.intersects(daub.shape) else daub
            for daub in _kept_in(under, under.shape)
        ),
        *ground,
        *_kept_in(over, core),
        Daub(cast.union(turning), Tone.SHADE),
        Daub(brush(crease, 0.55 + over.depth / 6), Tone.INK),
    )
    return Piece(under.shape.union(over.shape), under.tone, daubs, under.depth)


def lit(stack: Sequence[Piece], palette: Colours) -> tuple[Part, ...]:
    """Pieces from the farthest to the nearest, each shaded by itself and by those before it."""
    parts = []
    for index, piece in enumerate(stack):
        nearer = stack[index + 1 :]
        cast = (_shifted(each.shape, -each.depth * 1.2, drop=1) for each in nearer)
        drawn = (daub.shape for daub in piece.daubs if daub.tone is Tone.SHADE)
        dark = _shadow(piece.shape, piece.depth, [*drawn, *cast])
        black = [_shifted(each.shape, -each.depth * 0.45, drop=1) for each in nearer]
        # An inker presses harder on the side away from the light, and where forms overlap.
        weight = _shadow(piece.shape, 0.25 + piece.depth / 3.5, black)
        marks = (*_marks(piece, dark, palette), Mark(weight))
        parts.append(_snapped(Part(piece.shape, palette[piece.tone], marks, shadow=0)))
    return tuple(parts)


def _shadow(shape: Geometry, depth: float, others: Sequence[Geometry]) -> Geometry:
    """Its own shaded edge, and as much of the other shadows as falls on it."""
    shapely.prepare(shape)
    falling = (other for other in others if shape.intersects(other))
    lit_side = reduce(Geometry.difference, falling, _shifted(shape, depth))
    return _solid(shape.difference(lit_side))


def _snapped(part: Part) -> Part:
    """Without slivers so thin that scaling or turning the part would make them cross themselves."""
    shape, *regions = shapely.set_precision(
        [part.shape, *(mark.shape for mark in part.marks)], _GRID
    )
    marks = map(Mark.over, part.marks, regions)
    return replace(
        part, shape=shape, marks=tuple(mark for mark in marks if not mark.shape.is_empty)
    )


def _marks(piece: Piece, dark: Geometry, palette: Colours) -> Iterator[Mark]:
    yield Mark(dark, palette[piece.tone].darker(_SHADOW))
    shapely.prepare(dark)
    for daub in piece.daubs:
        if daub.tone is Tone.SHADE or daub.shape.is_empty:
            continue
        yield Mark(daub.shape, Role.INK if daub.tone is Tone.INK else palette[daub.tone], daub.fine)
        if daub.tone not in _UNSHADED and dark.intersects(daub.shape):
            yield Mark(_within(daub.shape, dark), palette[daub.tone].darker(_SHADOW), daub.fine)
    yield Mark(_hatching(dark), fine=True)


def _hatching(dark: Geometry) -> Geometry:
    """Pen strokes across the broadest shadows, each swelling in the middle."""
    broad = dark.buffer(-1, quad_segs=1).buffer(0.6, quad_segs=1)
    if broad.is_empty:
        return broad
    left, top, right, bottom = broad.bounds
    rise = (right - left) * 0.7
    rules = shapely.multilinestrings(
        [[(left, y), (right, y - rise)] for y in np.arange(top, bottom + rise, _HATCH_PITCH)]
    )
    lines = shapely.get_parts(rules.intersection(broad))
    lines = lines[shapely.length(lines) > _SHORTEST_FLICK]
    start, end = (shapely.get_coordinates(shapely.get_point(lines, n)) for n in (0, -1))
    belly = (start * 2 + end) / 3
    flicks = np.stack([start, belly - _FLICK_SWELL, end, belly + _FLICK_SWELL], axis=1)
    return shapely.MultiPolygon([shapely.Polygon(corners) for corners in flicks])


def _daubs(stroke: Stroke, transform: Transform) -> Iterator[Daub]:
    shape = transform.apply(stroke.shape)
    if stroke.outlined:
        yield Daub(
            _shifted(shape.buffer(_LINE * 1.3, quad_segs=2), -_LINE / 2), Tone.INK, stroke.fine
        )
    yield Daub(shape, stroke.tone, stroke.fine)


def _kept_in(piece: Piece, ink_limit: Geometry) -> Iterator[Daub]:
    shapely.prepare([ink_limit, piece.shape])
    for daub in piece.daubs:
        yield daub.over(_within(daub.shape, ink_limit if daub.tone is Tone.INK else piece.shape))


def _within(shape: Geometry, limit: Geometry) -> Geometry:
    """Most shapes need no cutting, and asking a prepared `limit` is far quicker than to cut."""
    return _solid(shape if limit.contains(shape) else shape.intersection(limit))


def _rim(shape: Geometry, depth: float) -> Geometry:
    return shape.difference(_shifted(shape, depth))


def _shifted(shape: Geometry, towards_light: float, drop: float = 0.6) -> Geometry:
    return IDENTITY.moved(towards_light * 0.8, -towards_light * drop).apply(shape)


def _solid(geometry: Geometry) -> Geometry:
    """Without the stray lines and points left where two edges touch."""
    if isinstance(geometry, shapely.Polygon | shapely.MultiPolygon):
        return geometry
    return shapely.MultiPolygon(
        [piece for piece in pieces(geometry) if isinstance(piece, shapely.Polygon)]
    )

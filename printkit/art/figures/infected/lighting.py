"""Shades a stack of pieces as an inker would, and makes them into parts to paint."""

from collections.abc import Iterator, Sequence
from functools import reduce

import numpy as np
import shapely

from printkit.art.colour import Role
from printkit.art.figures.infected.pieces import Piece, shifted, solid
from printkit.art.figures.infected.tones import Colours, Tone
from printkit.art.figures.parts import Mark, Part
from printkit.art.geometry import Geometry

_UNSHADED = {Tone.INK, Tone.EYE, Tone.BONE, Tone.SHEEN, Tone.BLOOD, Tone.VEIN}
_DARKENING = 0.36
_HATCH_PITCH, _HATCH_SLOPE = 1.15, 0.7
_SHORTEST_FLICK, _FLICK_SWELL = 1.2, (0, 0.17)


def lit(stack: Sequence[Piece], colours: Colours) -> tuple[Part, ...]:
    """Pieces from the farthest to the nearest, each shaded by itself and by those before it."""
    cast = [shifted(piece.shape, -piece.depth * 1.2, drop=1) for piece in stack[1:]]
    black = [shifted(piece.shape, -piece.depth * 0.45, drop=1) for piece in stack[1:]]
    parts = []
    for index, piece in enumerate(stack):
        drawn = (daub.shape for daub in piece.daubs if daub.tone is Tone.SHADE)
        dark = _shadow(piece.shape, piece.depth, [*drawn, *cast[index:]])
        # An inker presses harder on the side away from the light, and where forms overlap.
        weight = _shadow(piece.shape, 0.25 + piece.depth / 3.5, black[index:])
        marks = (*_marks(piece, dark, colours), Mark(_hatching(dark), fine=True), Mark(weight))
        parts.append(Part(piece.shape, colours[piece.tone], marks, shadow=0))
    return tuple(parts)


def _shadow(shape: Geometry, depth: float, others: Sequence[Geometry]) -> Geometry:
    """Its own shaded edge, and as much of the other shadows as falls on it."""
    shapely.prepare(shape)
    falling = (other for other in others if shape.intersects(other))
    lit_side = reduce(Geometry.difference, falling, shifted(shape, depth))
    return solid(shape.difference(lit_side))


def _marks(piece: Piece, dark: Geometry, colours: Colours) -> Iterator[Mark]:
    yield Mark(dark, colours[piece.tone].darker(_DARKENING))
    shapely.prepare(dark)
    for shape, tone, fine in piece.daubs:
        if tone is Tone.SHADE:
            continue
        yield Mark(shape, Role.INK if tone is Tone.INK else colours[tone], fine)
        if tone not in _UNSHADED and dark.intersects(shape):
            yield Mark(solid(shape.intersection(dark)), colours[tone].darker(_DARKENING), fine)


def _hatching(dark: Geometry) -> Geometry:
    """Pen strokes across the broadest shadows, each swelling in the middle."""
    broad = dark.buffer(-1, quad_segs=1).buffer(0.6, quad_segs=1)
    if broad.is_empty:
        return broad
    left, top, right, bottom = broad.bounds
    rise = (right - left) * _HATCH_SLOPE
    drops = np.arange(top, bottom + rise, _HATCH_PITCH)[:, None, None] * (0, 1)
    rules = shapely.multilinestrings(drops + np.array([(left, 0), (right, -rise)]))
    lines = shapely.get_parts(rules.intersection(broad))
    lines = lines[shapely.length(lines) > _SHORTEST_FLICK]
    start, end = (shapely.get_coordinates(shapely.get_point(lines, n)) for n in (0, -1))
    belly = (start * 2 + end) / 3
    flicks = np.stack([start, belly - _FLICK_SWELL, end, belly + _FLICK_SWELL], axis=1)
    return shapely.multipolygons(flicks)

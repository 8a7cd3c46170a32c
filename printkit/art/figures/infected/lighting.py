"""Shades a stack of pieces as an inker would, and makes them into parts to paint."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce
from typing import cast

import numpy as np
import shapely

from printkit.art.colour import Role
from printkit.art.figures.infected.pieces import Piece, shifted, solid
from printkit.art.figures.infected.tones import Colours, Tone
from printkit.art.figures.parts import Grain, Mark, Part
from printkit.art.geometry import Geometry

_UNSHADED = {Tone.INK, Tone.EYE, Tone.BONE, Tone.SHEEN, Tone.BLOOD, Tone.VEIN}
_DARKENING = 0.36
# Against a piece's depth: the shadow that it casts, the black heart of that, and its heavy edge.
_CAST, _BLACK, _WEIGHT = 1.2, 0.45, 0.29
_LEAST_WEIGHT = 0.25
_NARROWEST_HATCHED, _HATCH_MARGIN = 2, 0.4
_HATCH_PITCH, _HATCH_SLOPE = 1.15, 0.7
_SHORTEST_FLICK, _FLICK_SWELL = 1.2, (0, 0.17)


def lit(stack: Sequence[Piece], colours: Colours) -> tuple[Part, ...]:
    """Pieces from the farthest to the nearest, each shaded by itself and by those before it."""
    thrown = [shifted(piece.shape, -piece.depth * _CAST, drop=1) for piece in stack[1:]]
    black = [shifted(piece.shape, -piece.depth * _BLACK, drop=1) for piece in stack[1:]]
    parts = []
    for index, piece in enumerate(stack):
        drawn = (daub.shape for daub in piece.daubs if daub.tone is Tone.SHADE)
        dark = _shadow(piece.shape, piece.depth, [*drawn, *thrown[index:]])
        # An inker presses harder on the side away from the light, and where forms overlap.
        weight = _shadow(piece.shape, _LEAST_WEIGHT + piece.depth * _WEIGHT, black[index:])
        marks = tuple(_marks(piece, dark, weight, colours))
        parts.append(Part(piece.shape, colours[piece.tone], marks, shadow=0))
    return tuple(parts)


def _shadow(shape: Geometry, depth: float, others: Sequence[Geometry]) -> Geometry:
    """Its own shaded edge, and as much of the other shadows as falls on it."""
    shapely.prepare(shape)
    falling = (other for other in others if shape.intersects(other))
    lit_side = reduce(Geometry.difference, falling, shifted(shape, depth))
    return solid(shape.difference(lit_side))


def _marks(
    piece: Piece, dark: Geometry, weight: Geometry, colours: Colours
) -> Iterator[Mark | Grain]:
    yield Mark(dark, colours[piece.tone].darker(_DARKENING), trimmed=True)
    shapely.prepare(dark)
    for shape, tone, fine in piece.daubs:
        if tone is Tone.SHADE:
            continue
        yield Mark(shape, Role.INK if tone is Tone.INK else colours[tone], fine, trimmed=True)
        if tone not in _UNSHADED and dark.intersects(shape):
            shaded = solid(shape.intersection(dark))
            yield Mark(shaded, colours[tone].darker(_DARKENING), fine, trimmed=True)
    yield Mark(weight, trimmed=True)
    yield partial(_hatching, dark)


def _hatching(dark: Geometry) -> Iterator[Mark]:
    """Pen strokes across the broadest shadows, each swelling in the middle."""
    cores = dark.buffer(-_NARROWEST_HATCHED / 2, quad_segs=1)
    if cores.is_empty:
        return
    broad = cores.buffer(_NARROWEST_HATCHED / 2 - _HATCH_MARGIN, quad_segs=1)
    left, top, right, bottom = broad.bounds
    rise = (right - left) * _HATCH_SLOPE
    drops = np.arange(top, bottom + rise, _HATCH_PITCH)[:, None, None] * (0, 1)
    rules = shapely.multilinestrings(drops + np.array([(left, 0), (right, -rise)]))
    lines = shapely.get_parts(rules.intersection(broad))
    lines = lines[shapely.length(lines) > _SHORTEST_FLICK]
    start, end = (shapely.get_coordinates(shapely.get_point(lines, n)) for n in (0, -1))
    belly = (start * 2 + end) / 3
    flicks = np.stack([start, belly - _FLICK_SWELL, end, belly + _FLICK_SWELL], axis=1)
    yield Mark(cast(Geometry, shapely.multipolygons(flicks)), trimmed=True)

"""Divides any face that is too large for a page."""

import math
from collections.abc import Iterator, Sequence

from printkit.art.geometry import Box, pieces
from printkit.art.solids.edges import Edge, edges_of
from printkit.art.solids.solid import TOLERANCE, Face

_COMFORTABLE_EDGE = 14.0  # a cut moves off centre sooner than leave an edge shorter than this
_NUDGES = (0, -8, 8, -16, 16, -24, 24, -40, 40)


def split_to_fit(faces: Sequence[Face], largest: Box) -> dict[Face, Face]:
    """Faces that each fit `largest`, upright or turned, and the whole that each is part of."""
    parts = [(face, face) for face in faces]
    n = 0
    while n < len(parts):
        part, whole = parts[n]
        across, down = _grid(part.box, largest)
        if across == down == 1:
            n += 1
            continue
        edges = edges_of([face for face, _ in parts])[part]
        axis, count = (0, across) if across > 1 else (1, down)
        at = _best_cut(edges, axis, count)
        parts[n : n + 1] = [(half, whole) for half in _halves(part, axis, at)]
    return dict(parts)


def _grid(box: Box, largest: Box) -> tuple[int, int]:
    """The fewest columns and rows that will do."""
    cells = ((largest.width, largest.height), (largest.height, largest.width))
    grids = [(math.ceil(box.width / wide), math.ceil(box.height / high)) for wide, high in cells]
    return min(grids, key=math.prod)


def _best_cut(edges: Sequence[Edge], axis: int, count: int) -> float:
    """Near the first of `count` equal shares, and through a corner or well clear of any."""
    corners = [edge.start[axis] for edge in edges]
    low, high = min(corners), max(corners)
    even = low + (high - low) / count
    near = [at for at in corners if abs(at - even) <= max(_NUDGES)]

    def merit(at: float) -> tuple[float, float]:
        return min(_COMFORTABLE_EDGE, *_new_lengths(edges, axis, at)), -abs(at - even)

    return max([*near, *(even + nudge for nudge in _NUDGES)], key=merit)


def _new_lengths(edges: Sequence[Edge], axis: int, at: float) -> Iterator[float]:
    """Of the edges that a cut would make, itself included."""
    crossings = []
    for edge in edges:
        start, end = edge.start[axis], edge.end[axis]
        if abs(start - at) < TOLERANCE:
            crossings.append(edge.start[1 - axis])
        elif abs(end - at) >= TOLERANCE and (start < at) != (end < at):
            share = (at - start) / (end - start)
            yield edge.length * min(share, 1 - share)
            crossings.append(edge.frame.point((edge.length * share, 0))[1 - axis])
    yield max(crossings) - min(crossings)


def _halves(face: Face, axis: int, at: float) -> Iterator[Face]:
    box = face.box.grown(1)
    before = box._replace(right=at) if axis == 0 else box._replace(bottom=at)
    after = box._replace(left=at) if axis == 0 else box._replace(top=at)
    for side in (before, after):
        for part in pieces(face.polygon.intersection(side.polygon)):
            if part.area > 1:
                yield face.cut_to(part)

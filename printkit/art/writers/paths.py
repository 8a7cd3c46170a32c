"""Geometry as the moves of a pen, thinned to what print can show. Both writers start here."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import chain
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import GeometryType

from printkit.art.geometry import Geometry, Transform

TOLERANCE = 0.04  # mm: under one dot at 600 dpi
STEPS_PER_MM = 50  # whole fiftieths of a millimetre keep files small


class Move(IntEnum):
    START = 0
    LINE = 1
    CLOSE = 2  # back to the start


class Trace(NamedTuple):
    """A row for each move. A figure has thousands, so they are kept as arrays."""

    moves: NDArray[np.intp]
    points: NDArray[np.intp]  # in steps
    owners: NDArray[np.intp]  # the number of the geometry, which never goes down


def trace(placed: Sequence[tuple[Geometry, Transform]]) -> Trace:
    """The rings and lines of each geometry, where its own transform puts it on the page."""
    outlines, owners, closed = _outlines([geometry for geometry, _ in placed])
    numbers = chain.from_iterable(transform for _, transform in placed)
    matrices = np.fromiter(numbers, float).reshape(-1, 6)[owners].T
    a, b, c, d, _, _ = matrices
    tolerances = TOLERANCE / np.sqrt(np.abs(a * d - b * c))
    thinned = shapely.simplify(outlines, tolerances, preserve_topology=False)

    counts = shapely.get_num_coordinates(thinned)
    x, y = shapely.get_coordinates(thinned).T
    a, b, c, d, e, f = (matrices * STEPS_PER_MM).repeat(counts, axis=1)
    points = np.rint([a * x + c * y + e, b * x + d * y + f]).astype(np.intp).T

    ends, drawn = counts.cumsum(), counts > 0
    moves = np.full(len(points), Move.LINE, np.intp)
    moves[(ends - counts)[drawn]] = Move.START
    moves[(ends - 1)[drawn & closed]] = Move.CLOSE
    return Trace(moves, points, owners.repeat(counts))


def _outlines(
    geometries: Sequence[Geometry],
) -> tuple[NDArray[np.object_], NDArray[np.intp], NDArray[np.bool_]]:
    """Every ring and line, the number of its geometry, and whether it is a ring."""
    parts, owners = np.fromiter(geometries, object), np.arange(len(geometries))
    while (is_many := shapely.get_type_id(parts) >= GeometryType.MULTIPOINT).any():
        members, index = shapely.get_parts(parts[is_many], return_index=True)
        parts = np.concatenate([parts[~is_many], members])
        owners = np.concatenate([owners[~is_many], owners[is_many][index]])
    rings, index = shapely.get_rings(parts, return_index=True)
    is_line = shapely.get_dimensions(parts) == 1
    owners = np.concatenate([owners[index], owners[is_line]])
    order = owners.argsort(kind="stable")
    return np.concatenate([rings, parts[is_line]])[order], owners[order], order < len(rings)

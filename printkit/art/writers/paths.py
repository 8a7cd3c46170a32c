"""Geometry as runs of points, thinned to what print can show. Both writers start here."""

from collections.abc import Sequence
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely import GeometryType

from printkit.art.geometry import Geometry, Transform

TOLERANCE = 0.03  # mm: under one dot at 600 dpi
STEPS_PER_MM = 50  # whole fiftieths of a millimetre keep files small


class Run(NamedTuple):
    steps: list[int]  # x, y, x, y and so on
    closed: bool


def trace(placed: Sequence[tuple[Geometry, Transform]]) -> list[list[Run]]:
    """The rings and lines of each geometry, where its own transform puts it on the page.

    A figure has hundreds of shapes, so they go through shapely together, as arrays.
    """
    if not placed:
        return []
    geometries, transforms = zip(*placed, strict=True)
    parts, owners = np.fromiter(geometries, object), np.arange(len(geometries))
    while (shapely.get_type_id(parts) >= GeometryType.MULTIPOINT).any():
        parts, index = shapely.get_parts(parts, return_index=True)
        owners = owners[index]
    rings, index = shapely.get_rings(parts, return_index=True)
    is_line = shapely.get_dimensions(parts) == 1
    outlines = np.concatenate([rings, parts[is_line]])
    owners = np.concatenate([owners[index], owners[is_line]])

    matrices = np.fromiter(chain.from_iterable(transforms), float).reshape(-1, 3, 2)[owners]
    magnifications = np.sqrt(np.abs(np.linalg.det(matrices[:, :2])))
    thinned = shapely.simplify(outlines, TOLERANCE / magnifications, preserve_topology=False)
    counts = shapely.get_num_coordinates(thinned)
    across, down, origin = matrices.repeat(counts, axis=0).swapaxes(0, 1)
    points = shapely.get_coordinates(thinned)
    on_page = points[:, :1] * across + points[:, 1:] * down + origin
    steps = np.rint(on_page * STEPS_PER_MM).astype(int).ravel().tolist()
    ends = [0, *np.cumsum(2 * counts).tolist()]

    traced: list[list[Run]] = [[] for _ in geometries]
    for number, (owner, (start, end)) in enumerate(
        zip(owners.tolist(), pairwise(ends), strict=True)
    ):
        if end > start:
            closed = number < len(rings)
            traced[owner].append(Run(steps[start : end - 2 * closed], closed))
    return traced

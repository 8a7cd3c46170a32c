"""Geometry as runs of points, thinned to what print can show. Both writers start here."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely import GeometryType

from printkit.art.geometry import Geometry, Transform

TOLERANCE = 0.02  # mm: half a dot at 600 dpi
STEPS_PER_MM = 50  # whole fiftieths of a millimetre keep files small


class Run(NamedTuple):
    steps: list[int]  # x, y, x, y and so on
    closed: bool


def trace(geometries: Sequence[Geometry], to_page: Transform) -> list[list[Run]]:
    """The rings and lines of each geometry, on the page.

    A figure has hundreds of shapes, so they go through shapely together, as arrays.
    """
    parts, owners = np.array(geometries, dtype=object), np.arange(len(geometries))
    while (shapely.get_type_id(parts) >= GeometryType.MULTIPOINT).any():
        parts, index = shapely.get_parts(parts, return_index=True)
        owners = owners[index]
    rings, index = shapely.get_rings(parts, return_index=True)
    is_line = np.isin(
        shapely.get_type_id(parts), (GeometryType.LINESTRING, GeometryType.LINEARRING)
    )
    outlines = np.concatenate([rings, parts[is_line]])
    owners = np.concatenate([owners[index], owners[is_line]])

    tolerance = TOLERANCE / to_page.magnification
    thinned = shapely.simplify(outlines, tolerance, preserve_topology=False)
    points = to_page.points(shapely.get_coordinates(thinned))
    steps = np.rint(points * STEPS_PER_MM).astype(int).ravel().tolist()
    ends = [0, *np.cumsum(2 * shapely.get_num_coordinates(thinned)).tolist()]

    traced: list[list[Run]] = [[] for _ in geometries]
    for number, (owner, (start, end)) in enumerate(
        zip(owners.tolist(), pairwise(ends), strict=True)
    ):
        if end > start:
            closed = number < len(rings)
            traced[owner].append(Run(steps[start : end - 2 * closed], closed))
    return traced

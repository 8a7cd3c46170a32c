"""Finds parts that pass through each other. It knows nothing of how they were made."""

from itertools import combinations, product

import numpy as np
import shapely

GRAZE = 0.05  # millimetres by which parts may overlap where they only touch


def crossings(model):
    """Each pair of faces, of different solids, that run through one another."""
    return [
        (one, other)
        for ours, theirs in combinations(model.solids, 2)
        for one, other in product(ours.faces, theirs.faces)
        if _straddles(one, other) and _straddles(other, one) and _cross(one, other)
    ]


def _straddles(face, plane):
    heights = (face.corners - plane.origin) @ plane.normal
    return heights.min() < -GRAZE and heights.max() > GRAZE


def _cross(one, other):
    """Whether the line in which their planes meet runs inside both at once."""
    along = np.cross(one.normal, other.normal)
    along /= np.linalg.norm(along)
    levels = [one.normal @ one.origin, other.normal @ other.origin, 0]
    start = np.linalg.solve([one.normal, other.normal, along], levels)
    ours, theirs = (_stretches(face, start, along) for face in (one, other))
    return any(min(b, d) - max(a, c) > GRAZE for (a, b), (c, d) in product(ours, theirs))


def _stretches(face, start, along):
    ends = start + np.outer((-1e4, 1e4), along)
    line = shapely.LineString((ends - face.origin) @ face.axes.T)
    parts = shapely.get_parts(line & face.polygon.buffer(-GRAZE))
    return [
        sorted((face.at(point) - start) @ along for point in (part.coords[0], part.coords[-1]))
        for part in parts
        if part.length
    ]

"""The pens that heads are drawn with."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from printkit.art.colour import Pigment
from printkit.art.geometry import Geometry, pieces, polygon, union

Points = NDArray[np.float64]


def spaced(line: Geometry, count: int = 17) -> Points:
    """Points at even steps from one end of a line to the other."""
    corners = shapely.get_coordinates(line)
    reached = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(corners, axis=0).T))])
    steps = _shares(count) * reached[-1]
    return np.column_stack([np.interp(steps, reached, axis) for axis in corners.T])


def between(one: Points, other: Points) -> Geometry:
    """The region between two lines that run the same way."""
    return polygon(np.concatenate([one, other[::-1]]))


def ribbon(points: Points, widths: Sequence[float]) -> Geometry:
    """A stroke whose width passes through each of `widths` in turn."""
    held = np.concatenate([points[:1], points, points[-1:]])
    along = held[2:] - held[:-2]
    across = along[:, ::-1] * (-1, 1) / np.hypot(*along.T)[:, None]
    swell = across * _spread(tuple(widths), len(points)) / 2
    return between(points + swell, points - swell)


def hem(points: Points, depths: Sequence[float]) -> Geometry:
    """A band that hangs below a line, or stands on it where `depths` are negative."""
    return between(points, points + _spread(tuple(depths), len(points)) * (0, 1))


@lru_cache(maxsize=256)
def _spread(values: tuple[float, ...], count: int) -> Points:
    return np.interp(_shares(count), _shares(len(values)), values)[:, None]


@cache
def _shares(count: int) -> Points:
    return np.linspace(0, 1, count)


def cleaned(geometry: Geometry, least: float = 0.02) -> Geometry:
    """Without the stray lines and slivers that cutting one shape with another leaves."""
    valid = shapely.make_valid(geometry, method="structure")
    return shapely.MultiPolygon(
        [p for p in pieces(valid) if isinstance(p, shapely.Polygon) and p.area > least]
    )


def attached(geometry: Geometry, to: Geometry) -> Geometry:
    """Without any scraps that a cut has left floating free."""
    return union(scrap for scrap in pieces(cleaned(geometry)) if (scrap & to).area > 0.05)


def dots(centres: Sequence[Sequence[float]] | Points, radius: float) -> Geometry:
    return shapely.union_all(shapely.buffer(shapely.points(centres), radius, quad_segs=4))


def warped(shape: Geometry, move: Callable[[Points], Points]) -> Geometry:
    """A region with each of its points moved, mended if that makes it cross itself."""
    moved = shapely.transform(shape, move)
    is_sound = moved.geom_type.endswith("Polygon") and moved.is_valid
    return moved if is_sound else cleaned(moved, 0)


def glazed(colour: Pigment, glaze: Pigment) -> Pigment:
    """Under a clear wash of another colour, which darkens any skin by the same share."""
    return Pigment(*(a * b for a, b in zip(colour.channels, glaze.channels, strict=True)))

"""Turns the points of a drawing into geometry.

A path lists the points that its line passes through, as `x,y x,y`. The line is smooth, except at a
point that ends in `!`, which is a corner. A `~` is a corner too, and the line between two of them
is torn. A `|` lifts the pen.
"""

from collections.abc import Iterator
from itertools import cycle, pairwise

import numpy as np
import shapely

from printkit.art.geometry import Geometry, Point, pieces, polygon, union

_STEPS = np.linspace(0, 1, 5, endpoint=False)[:, None]
_BEZIER = np.hstack(
    [(1 - _STEPS) ** 3, 3 * _STEPS * (1 - _STEPS) ** 2, 3 * _STEPS**2 * (1 - _STEPS), _STEPS**3]
)
_HANDLE = 0.36  # of the chord; a little over a third keeps curves full
# Points along a torn edge that runs from 0 to 1; the imaginary part is across it.
_TEARS = (
    (0.25 - 0.1j, 0.5 - 0.13j, 0.78 - 0.08j),
    (0.22 - 0.09j, 0.48 - 0.12j, 0.42 + 0.06j, 0.72 - 0.08j),
    (0.3 - 0.08j, 0.62 + 0.05j, 0.58 - 0.13j, 0.82 - 0.08j),
)
_LONGEST_TEAR = 5.5  # a longer one is no deeper
_UNEVEN = (1, 0.72, 1.12, 0.86, 0.6, 1.05, 0.8)


def lines(path: str) -> list[shapely.LineString]:
    return [shapely.LineString(_spline(stroke, closed=False)) for stroke in path.split("|")]


def region(path: str) -> Geometry:
    return union(_whole(_spline(stroke, closed=True)) for stroke in path.split("|"))


def taper(line: Geometry, root: float, tip: float = 0) -> Geometry:
    """A stroke that narrows along `line`, from a round end `root` wide to one `tip` wide."""
    points = shapely.get_coordinates(line.segmentize(line.length / 4)) @ (1, 1j)
    run = np.concatenate([[0], np.cumsum(np.abs(np.diff(points)))])
    width = root + (tip - root) * (run / run[-1]) ** 1.5
    along = np.gradient(points)
    across = 0.5j * width * along / np.maximum(np.abs(along), 1e-9)
    cap = np.exp(1j * np.linspace(0, np.pi, 6)[1:-1])
    sides = [
        points + across,
        points[-1] + across[-1] / cap,
        (points - across)[::-1],
        points[0] - across[0] / cap,
    ]
    return _whole([(z.real, z.imag) for z in np.concatenate(sides).tolist()])


def comb(line: Geometry, count: int, reach: Point) -> Iterator[shapely.LineString]:
    """Strokes of uneven length that start along `line` and all run one way."""
    for step, share in zip(range(count), cycle(_UNEVEN)):
        x, y = line.interpolate((step + 0.5) / count, normalized=True).coords[0]
        yield shapely.LineString([(x, y), (x + reach[0] * share, y + reach[1] * share)])


def _whole(outline: list[Point]) -> Geometry:
    """Without the crumbs that a tear or a tight bend snips off."""
    return max(pieces(polygon(outline)), key=lambda piece: piece.area)


def _spline(stroke: str, *, closed: bool) -> list[Point]:
    words = stroke.split()
    points = [complex(*map(float, word.rstrip("!~").split(","))) for word in words]
    knots = []
    for index, point in enumerate(points):
        if words[index][-1] in "!~" or (not closed and index in (0, len(points) - 1)):
            knots.append((point, 0j, words[index].endswith("~")))
        else:
            before, after = points[index - 1], points[(index + 1) % len(points)]
            knots.append((point, _unit(_unit(point - before) + _unit(after - point)), False))
    traced: list[complex] = []
    for (start, leaving, torn), (end, arriving, still_torn) in pairwise(
        knots + knots[:1] if closed else knots
    ):
        if leaving or arriving:
            handle = abs(end - start) * _HANDLE
            traced.extend(_BEZIER @ (start, start + leaving * handle, end - arriving * handle, end))
        else:
            traced.extend([start, *_tear(start, end)] if torn and still_torn else [start])
    return [(z.real, z.imag) for z in (traced if closed else [*traced, points[-1]])]


def _tear(start: complex, end: complex) -> list[complex]:
    """A hollow, snagged edge. It is the same from either end, so that two paths can share it."""
    if (start.real, start.imag) > (end.real, end.imag):
        return _tear(end, start)[::-1]
    snags = _TEARS[round(abs(start + end)) % len(_TEARS)]
    run = end - start
    hollow = 1j * _unit(run) * min(abs(run), _LONGEST_TEAR)
    return [start + run * snag.real + hollow * snag.imag for snag in snags]


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0j

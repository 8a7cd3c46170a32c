"""Turns the points of a drawing into geometry.

A path lists the points that its line passes through, as `x,y x,y`. The line is smooth, except at a
point that ends in `!`, which is a corner. A `~` is a corner too, and the line between two of them
is torn. A `|` lifts the pen.

Points are worked with as complex numbers, x + yi, so that times i is a quarter turn.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

from printkit.art.geometry import Geometry, Point, pieces, polygon, union

_HANDLE = 0.36  # of the chord; a little over a third keeps curves full
_FLATNESS = 0.07  # about how far the chords that stand for a curve may stray from it
_ROUND_END = np.exp(1j * np.linspace(0, np.pi, 5)[1:-1])
_FULLNESS = 1.5  # over 1, so that a taper keeps its width until near the tip
# Points along a torn edge that runs from 0 to 1; the imaginary part is across it.
_TEARS = (
    (0.25 - 0.1j, 0.5 - 0.13j, 0.78 - 0.08j),
    (0.22 - 0.09j, 0.48 - 0.12j, 0.42 + 0.06j, 0.72 - 0.08j),
    (0.3 - 0.08j, 0.62 + 0.05j, 0.58 - 0.13j, 0.82 - 0.08j),
)
_LONGEST_TEAR = 5.5  # a longer one is no deeper
_UNEVEN = (1, 0.72, 1.12, 0.86, 0.6, 1.05, 0.8)


class _Knot(NamedTuple):
    point: complex
    heading: complex  # of the line through it; 0 at a corner
    torn: bool


def lines(path: str) -> list[shapely.LineString]:
    return [shapely.LineString(_xy(_spline(stroke, closed=False))) for stroke in path.split("|")]


def region(path: str) -> Geometry:
    return union(_whole(_spline(stroke, closed=True)) for stroke in path.split("|"))


def taper(line: Geometry, root: float, tip: float = 0) -> Geometry:
    """A stroke that narrows along `line`, from a round end `root` wide to one `tip` wide."""
    points = shapely.get_coordinates(line.segmentize(line.length / 4)) @ (1, 1j)
    run = np.concatenate([[0], np.abs(np.diff(points)).cumsum()])
    width = root + (tip - root) * (run / run[-1]) ** _FULLNESS
    across = 0.5j * width * np.exp(1j * np.angle(np.gradient(points)))
    sides = [
        points + across,
        points[-1] + across[-1] / _ROUND_END,
        (points - across)[::-1],
        points[0] - across[0] / _ROUND_END,
    ]
    return _whole(np.concatenate(sides))


def comb(path: str, count: int, reach: Point, root: float, tip: float = 0) -> Geometry:
    """From each line of `path`, `count` tapers of uneven length that all run one way."""
    tooth = {share: _tooth(reach, share, root, tip) for share in _UNEVEN[:count]}
    places = (np.arange(count) + 0.5) / count
    roots = (shapely.line_interpolate_point(line, places, normalized=True) for line in lines(path))
    return union(
        shapely.Polygon(tooth[share] + start)
        for row in roots
        for start, share in zip(shapely.get_coordinates(row), cycle(_UNEVEN))
    )


def _tooth(reach: Point, share: float, root: float, tip: float) -> NDArray[np.float64]:
    line = shapely.LineString([(0, 0), (reach[0] * share, reach[1] * share)])
    return shapely.get_coordinates(taper(line, root, tip))


def _whole(outline: ArrayLike) -> Geometry:
    """Without the crumbs that a tear or a tight bend snips off."""
    return max(pieces(polygon(_xy(outline))), key=shapely.area)


def _xy(points: ArrayLike) -> NDArray[np.float64]:
    return np.asarray(points, complex).view(float).reshape(-1, 2)


def _spline(stroke: str, *, closed: bool) -> list[complex]:
    knots = list(_knots(stroke.split(), closed=closed))
    traced = [knots[0].point]
    for start, end in pairwise([*knots, knots[0]] if closed else knots):
        if start.heading or end.heading:
            traced += _bend(start, end)
        elif start.torn and end.torn:
            traced += _tear(start.point, end.point)
        traced.append(end.point)
    return traced


def _knots(words: Sequence[str], *, closed: bool) -> Iterator[_Knot]:
    points = [complex(*map(float, word.rstrip("!~").split(","))) for word in words]
    ends = () if closed else (0, len(points) - 1)
    for index, (word, point) in enumerate(zip(words, points, strict=True)):
        if word.endswith(("!", "~")) or index in ends:
            yield _Knot(point, 0, torn=word.endswith("~"))
        else:
            before, after = points[index - 1], points[(index + 1) % len(points)]
            yield _Knot(point, _unit(_unit(point - before) + _unit(after - point)), torn=False)


def _bend(start: _Knot, end: _Knot) -> list[complex]:
    """The points between two knots on a Bézier curve. The flatter it is, the fewer."""
    a, d = start.point, end.point
    handle = abs(d - a) * _HANDLE
    b, c = a + start.heading * handle, d - end.heading * handle
    to_chord = _unit(d - a).conjugate()
    bow = sum(abs(((control - a) * to_chord).imag) for control in (b, c))
    chords = math.ceil(math.sqrt(bow / _FLATNESS))
    return [
        (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
        for t in (step / chords for step in range(1, chords))
    ]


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

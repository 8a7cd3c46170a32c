"""Reads SVG path data, and cuts its curves into short chords. A point here is x + yi."""

import cmath
import math
from functools import cache

import numpy as np
from fontTools.svgLib.path import parse_path
from numpy.typing import NDArray

_TURN_PER_CHORD = math.radians(8)
_SAME = 1e-9  # how near two points are one
_Pair = tuple[float, float]


class ChordPen:
    """Collects outlines as lists of points. fontTools and HarfBuzz can both draw with it."""

    def __init__(self) -> None:
        self.contours: list[list[complex]] = []

    def moveTo(self, point: _Pair) -> None:  # noqa: N802
        self.contours.append([complex(*point)])

    def lineTo(self, point: _Pair) -> None:  # noqa: N802
        self.contours[-1].append(complex(*point))

    def curveTo(self, first: _Pair, second: _Pair, end: _Pair) -> None:  # noqa: N802
        points = self.contours[-1]
        points += chords(points[-1], complex(*first), complex(*second), complex(*end))

    def qCurveTo(self, control: _Pair, end: _Pair) -> None:  # noqa: N802
        points, pull, last = self.contours[-1], 2 * complex(*control), complex(*end)
        points += chords(points[-1], (points[-1] + pull) / 3, (last + pull) / 3, last)

    def closePath(self) -> None:  # noqa: N802
        points = self.contours[-1]
        start = points[0]
        if len(points) > 2 and abs(points[-2] - start) < _SAME:  # It had all but closed itself.
            points[-2:] = [start]
        self.contours.append([start])  # where a further line would begin

    def endPath(self) -> None:  # noqa: N802
        pass


def contours(data: str) -> list[list[complex]]:
    """The points of each subpath. A closed one ends where it began."""
    parse_path(data, pen := ChordPen())
    return [points for points in pen.contours if len(points) > 1]


def chords(start: complex, first: complex, second: complex, end: complex) -> list[complex]:
    """Along a cubic Bézier curve, without its start. The more it turns, the more there are."""
    turn, before = 0.0, 0j
    for leg in (first - start, second - first, end - second):
        if abs(leg) > _SAME:
            turn += abs(cmath.phase(leg / before)) if before else 0
            before = leg
    weights = _weights(2 + int(turn / _TURN_PER_CHORD))
    return [a * start + b * first + c * second + d * end for a, b, c, d in weights]


def as_array(points: list[complex]) -> NDArray[np.float64]:
    return np.array(points, complex).view(float).reshape(-1, 2)


@cache
def _weights(count: int) -> list[tuple[float, float, float, float]]:
    shares = ((1 - n / count, n / count) for n in range(1, count + 1))
    return [(s**3, 3 * s * s * t, 3 * s * t * t, t**3) for s, t in shares]

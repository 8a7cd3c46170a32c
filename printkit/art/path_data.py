"""Reads SVG path data, and cuts its curves into short chords. A point here is x + yi."""

import cmath
import math
import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, chain

import numpy as np
from numpy.typing import NDArray

NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")

_COMMAND = re.compile(r"([a-df-zA-DF-Z])([^a-df-zA-DF-Z]*)")  # An e belongs to a number.
_ANY, _FLAG = rf"({NUMBER.pattern})[\s,]*", r"([01])[\s,]*"  # A flag needs no space after it.
_ARC = re.compile(_ANY * 3 + _FLAG * 2 + _ANY * 2)
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
_SMOOTH = {"CS", "SS", "QT", "TT"}  # pairs in which the second mirrors the first's last control
_TURN_PER_CHORD = math.radians(8)
_SAME = 1e-9  # how near two points are one


def contours(data: str) -> list[list[complex]]:
    """The points of each subpath. A closed one ends where it began."""
    found: list[list[complex]] = []
    at = control = 0j
    last = "Z"
    for command, relative, values in _steps(data):
        origin = at if relative else 0j
        if last == "Z" or command == "M":
            found.append(points := [] if command == "M" else [at])
        if command in "ML":
            corners = map(complex, values[::2], values[1::2])
            points += list(accumulate(corners, initial=at))[1:] if relative else corners
        elif command == "H":
            points.append(complex(origin.real + values[0], at.imag))
        elif command == "V":
            points.append(complex(at.real, origin.imag + values[0]))
        elif command == "Z":
            points[-1:] = [points[0]] if abs(at - points[0]) < _SAME else [at, points[0]]
        elif command == "A":
            points += _arc(at, origin + complex(*values[5:]), *values[:5])
        else:
            given = [origin + point for point in map(complex, values[::2], values[1::2])]
            if command in "ST":
                given.insert(0, 2 * at - control if last + command in _SMOOTH else at)
            control, end = given[-2:]
            if command in "QT":
                given = [(at + 2 * control) / 3, (end + 2 * control) / 3, end]
            points += chords(at, *given)
        at, last = points[-1], command
    return [points for points in found if len(points) > 1]


def chords(start: complex, first: complex, second: complex, end: complex) -> list[complex]:
    """Along a cubic Bézier curve, without its start. The more it turns, the more there are."""
    turn, before = 0.0, 0j
    for leg in (first - start, second - first, end - second):
        if abs(leg) > _SAME:
            turn += abs(cmath.phase(leg / before)) if before else 0
            before = leg
    weights = _weights(_chord_count(turn))
    return [a * start + b * first + c * second + d * end for a, b, c, d in weights]


def as_array(points: list[complex]) -> NDArray[np.float64]:
    return np.array(points, complex).view(float).reshape(-1, 2)


def _steps(data: str) -> Iterator[tuple[str, bool, list[float]]]:
    """Each command in capitals, whether it is relative, and its arguments. Lines come in runs."""
    for letter, text in _COMMAND.findall(data):
        command, relative = letter.upper(), letter.islower()
        numbers = chain(*_ARC.findall(text)) if command == "A" else NUMBER.findall(text)
        values, count = list(map(float, numbers)), _ARGUMENTS.get(command)
        if len(values) == count:
            yield command, relative, values
        elif not (count and values) or len(values) % count:
            raise ValueError(f"{letter}{text} is not path data")
        elif command in "ML":
            yield command, relative, values
        else:
            for start in range(0, len(values), count):
                yield command, relative, values[start : start + count]


def _arc(start: complex, end: complex, *settings: float) -> list[complex]:
    """Worked out where its ellipse is a circle of radius 1, about the middle of its chord."""
    across, down, degrees, is_large, is_clockwise = settings
    if not (across and down) or start == end:
        return [end]
    axis = cmath.rect(1, math.radians(degrees))
    half = (start - end) / 2 / axis
    half = complex(half.real / abs(across), half.imag / abs(down))
    growth = max(abs(half), 1)  # of radii that are too short to reach
    half, way = half / growth, 1 if is_clockwise else -1
    centre = half * math.sqrt(max(abs(half) ** -2 - 1, 0)) * (1j if is_large else -1j) * way
    turn = way * cmath.phase((-half - centre) / (half - centre)) % math.tau
    quarters = math.ceil(turn / (math.pi / 2 + 0.001))
    count = quarters * _chord_count(turn / quarters)
    step = cmath.rect(1, way * turn / count)
    circle = (centre + (half - centre) * step**n for n in range(1, count))
    middle, x, y = (start + end) / 2, axis * abs(across) * growth, 1j * axis * abs(down) * growth
    return [*(middle + point.real * x + point.imag * y for point in circle), end]


def _chord_count(turn: float) -> int:
    return 2 + int(turn / _TURN_PER_CHORD)


@cache
def _weights(count: int) -> list[tuple[float, float, float, float]]:
    shares = ((1 - n / count, n / count) for n in range(1, count + 1))
    return [(s**3, 3 * s * s * t, 3 * s * t * t, t**3) for s, t in shares]

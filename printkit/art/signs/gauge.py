"""A dial with a needle, for a number that rises."""

import math

from printkit.art.colour import Role, text_on
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import Box, Geometry, Point, ellipse, polygon, towards
from printkit.art.signs.diagrams import arrow
from printkit.art.text.lettering import lettered

_OUTER, _INNER, _ARROW, _HUB = 30, 19, 14, 2.4  # radii in mm
_LARGEST_NUMERAL = 5.5


def gauge(top: int, usual: int, worst: int) -> Group:
    """Half a dial from 1 to `top`. The needle is at `usual`, and the way to `worst` is red."""
    step = 180 / top
    ring = ellipse((0, 0), _OUTER).difference(ellipse((0, 0), _INNER))
    numeral = min(_LARGEST_NUMERAL, step / 4)

    def at(value: float, radius: float) -> Point:
        return towards((0, 0), 180 + (value - 0.5) * step, radius)

    def segment(value: int) -> Geometry:
        edge = (at(value + part, 2 * _OUTER) for part in (-0.5, 0, 0.5))
        return ring.intersection(polygon([(0, 0), *edge]))

    shapes = []
    for value in range(1, top + 1):
        rising = usual < value <= worst
        fill = Role.DANGER if rising else Role.SIGNAL if value == usual else Role.PAPER
        place = Box.around(at(value, (_OUTER + _INNER) / 2), numeral * 1.2, numeral)
        shapes += [
            Shape(segment(value), fill, Role.INK, 0.35),
            Shape(lettered(str(value), place), text_on(fill)),
        ]
    needle = polygon([at(usual, _INNER + 1), *(at(usual + way * top / 2, 1.5) for way in (-1, 1))])
    start, end = usual + 0.6, worst + 0.4
    along_the_dial = math.tan(math.radians((end - start) * step) / 4) / 2
    rise = arrow(at(start, _ARROW), at(end, _ARROW), 1, bend=along_the_dial, colour=Role.DANGER)
    hub = Shape(ellipse((0, 0), _HUB), Role.PAPER, Role.INK, 1)
    return group(shapes, rise if worst > usual else (), Shape(needle, Role.INK), hub)

"""A dial with a needle, for a number that rises."""

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, ellipse, polygon
from printkit.art.signs import arrow
from printkit.art.text.lettering import lettered

_OUTER, _INNER = 30, 19  # mm


def gauge(top: int, usual: int, worst: int) -> Group:
    """Half a dial from 1 to `top`. The needle is at `usual`, and the way to `worst` is red."""
    step = 180 / top
    ring = ellipse((0, 0), _OUTER).difference(ellipse((0, 0), _INNER))
    numeral = min(5.5, step / 4)

    def bearing(value: float, radius: float) -> tuple[float, float]:
        return IDENTITY.turned((value - 0.5) * step).point((-radius, 0))

    def segment(value: int) -> Geometry:
        edge = (bearing(value + part, 2 * _OUTER) for part in (-0.5, 0, 0.5))
        return ring.intersection(polygon([(0, 0), *edge]))

    shapes = []
    for value in range(1, top + 1):
        rising = usual < value <= worst
        fill = Role.DANGER if rising else Role.SIGNAL if value == usual else Role.PAPER
        place = Box.around(bearing(value, (_OUTER + _INNER) / 2), numeral * 1.2, numeral)
        shapes += [
            Shape(segment(value), fill, Role.INK, 0.35),
            Shape(lettered(str(value), place), Role.PAPER if rising else Role.INK),
        ]
    needle = polygon(
        [bearing(usual, _INNER + 1), *(bearing(usual + way * top / 2, 1.5) for way in (-1, 1))]
    )
    rise = arrow(
        bearing(usual + 0.6, 14),
        bearing(worst + 0.4, 14),
        1,
        bend=(worst - usual) * step / 460,
        colour=Role.DANGER,
    )
    hub = Shape(ellipse((0, 0), 2.4), Role.PAPER, Role.INK, 1)
    return group(shapes, rise if worst > usual else (), Shape(needle, Role.INK), hub)

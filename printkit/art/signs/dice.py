"""Dice that show a number."""

from typing import NamedTuple

from printkit.art.colour import Role
from printkit.art.drawing import HAIRLINE, Group, Shape, group
from printkit.art.geometry import Box, Geometry, area, curve, ellipse, rounded, union
from printkit.art.lettering import lettered


class DieColours(NamedTuple):
    face: Role
    number: Role


DICE = {
    "plain": DieColours(Role.PAPER, Role.INK),
    "survivor": DieColours(Role.SIGNAL, Role.INK),
    "infected": DieColours(Role.DANGER, Role.PAPER),
}

# Dice are drawn 100 across, about the origin.
_D10 = "M0 -47L47 -14V19L0 47-47 19V-14Z"
_D10_EDGES = "M0 -47L39 17 0 38-39 17ZM39 17L47 19M-39 17L-47 19M0 38V47"
_PIP_PAIRS = ((22, -22), (22, 22), (22, 0))


def die(sides: int, number: int | str, size: float = 12, owner: str = "plain") -> Group:
    """A d6 or a d10 in one of the `DICE` colours, centred on the origin."""
    face, figure = DICE[owner]
    line = max(3.6, HAIRLINE * 100 / size)
    if sides == 6:
        body = rounded(Box.around((0, 0), 88, 88).polygon, 15)
        marks = [Shape(_d6_face(number), figure)]
    elif sides == 10:
        body = area(_D10)
        numeral = lettered(str(number), Box.around((0, 4), 41, 41))
        marks = [
            Shape(curve(_D10_EDGES), stroke=Role.INK, width=line * 0.6),
            Shape(numeral, figure),
        ]
    else:
        raise ValueError(f"There is no drawing of a d{sides}.")
    return group(Shape(body, face, Role.INK, line * 1.3), marks).scaled(size / 100)


def _d6_face(number: int | str) -> Geometry:
    if not (isinstance(number, int) and 1 <= number <= 6):
        return lettered(str(number), Box.around((0, 0), 62, 50))
    pips = [(way * x, way * y) for x, y in _PIP_PAIRS[: number // 2] for way in (1, -1)]
    return union(ellipse(pip, 8.5) for pip in pips + [(0, 0)] * (number % 2))

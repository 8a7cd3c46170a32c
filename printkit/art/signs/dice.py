"""Dice that show a number."""

from functools import lru_cache
from typing import NamedTuple

from printkit.art.colour import Role
from printkit.art.drawing import HAIRLINE, Group, Shape, group
from printkit.art.geometry import Box, Geometry, area, curve, ellipse, rounded, union
from printkit.art.text.lettering import lettered


class DieColours(NamedTuple):
    face: Role
    number: Role
    sides: Role  # the faces that turn away


DICE = {
    "plain": DieColours(Role.PAPER, Role.INK, Role.PANEL),
    "survivor": DieColours(Role.WASH, Role.INK, Role.SIGNAL),
    "infected": DieColours(Role.DANGER, Role.PAPER, Role.DANGER),
}

# Dice are drawn 100 across, about the origin.
_D6 = rounded(Box.around((0, 0), 88, 88).polygon, 15)
_D10 = "M0 -48L47 -11V15L0 48-47 15V-11Z"
_D10_KITE = "M0 -48L31 11 0 31-31 11Z"
_D10_EDGES = "M31 11L47 15M-31 11L-47 15M0 31V48"
_PIP_PAIRS = ((22, -22), (22, 22), (22, 0))


def die(sides: int, number: int | str, size: float = 12, owner: str = "plain") -> Group:
    """A d6 or a d10 in one of the `DICE` colours, centred on the origin."""
    face, figure, shaded = DICE[owner]
    line = max(3.6, HAIRLINE * 100 / size)
    if sides == 6:
        body, fill = _D6, face
        marks = [Shape(_d6_face(number), figure)]
    elif sides == 10:
        body, fill = area(_D10), shaded
        numeral = lettered(str(number), Box.around((0, 2), 34, 33))
        marks = [
            Shape(area(_D10_KITE), face, Role.INK, line * 0.6),
            Shape(curve(_D10_EDGES), stroke=Role.INK, width=line * 0.6),
            Shape(numeral, figure),
        ]
    else:
        raise ValueError(f"There is no drawing of a d{sides}.")
    return group(Shape(body, fill, Role.INK, line * 1.3), marks).scaled(size / 100)


@lru_cache(maxsize=32)
def _d6_face(number: int | str) -> Geometry:
    if not (isinstance(number, int) and 1 <= number <= 6):
        return lettered(str(number), Box.around((0, 0), 62, 50))
    pips = [(way * x, way * y) for x, y in _PIP_PAIRS[: number // 2] for way in (1, -1)]
    return union(ellipse(pip, 8.5) for pip in pips + [(0, 0)] * (number % 2))

"""A perk's bottle, a doorway to stand in, and a row of pictograms."""

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.figures.pigments import pigment
from printkit.art.geometry import Box, area, curve, line, union
from printkit.art.signs import burst, pictogram
from printkit.games.the_fight.models.items import Perk

_BRICK, _MORTAR = Pigment.of("#d9a583"), Pigment.of("#a9765a")
_TIMBER, _CAP = Pigment.of("#6b5444"), Pigment.of("#c9c7c0")
_WALL, _OPENING = Box(-48, -132, 48, 0), Box(-29, -110, 29, 0)
_COURSE, _STRETCHER = 8.25, 19


def bottle(perk: Perk, into: Box) -> Group:
    colour = pigment(perk.colour)
    glass = area(
        "M-2-15H2C2-8 5.5-7 5.5-2V12Q5.5 14 3.5 14H-3.5Q-5.5 14-5.5 12V-2C-5.5-7-2-8-2-15Z"
    )
    return group(
        burst((0, 0), 15, Role.WASH),
        group(
            Shape(glass, colour),
            Shape(glass.intersection(Box(3, -15, 6, 14).polygon), colour.darker()),
            Shape(curve("M-.8-12Q-1.2-7-3.6-3.6"), stroke=Role.PAPER, width=0.7),
            Shape(glass, stroke=Role.INK, width=0.5),
            Shape(Box(-5.5, -0.5, 5.5, 9.5).polygon, Role.PAPER, Role.INK, 0.5),
            Shape(Box(-2.7, -17, 2.7, -14.8).polygon, _CAP, Role.INK, 0.5),
            pictogram(perk.emblem, 7.4).moved(0, 4.5),
        ).turned(14),
    ).fitted(into)


def doorway(height: float) -> Group:
    """A piece of wall that stands on the origin."""
    wall = _WALL.polygon.difference(_OPENING.polygon)
    joints = []
    for course in range(round(_WALL.height / _COURSE)):
        y = -course * _COURSE
        joints.append(line((_WALL.left, y), (_WALL.right, y)))
        starts = range(int(_WALL.left) + course % 2 * 9, int(_WALL.right), _STRETCHER)
        joints += [line((x, y), (x, y - _COURSE)) for x in starts]
    frame = _OPENING.grown(5).polygon.intersection(wall)
    return group(
        Shape(wall, _BRICK),
        Shape(union(joints).intersection(wall), stroke=_MORTAR, width=0.6),
        Shape(wall, stroke=Role.INK, width=0.8, sharp=True),
        Shape(frame, _TIMBER, Role.INK, 0.8, sharp=True),
    ).scaled(height / _WALL.height)


def tally(icon: str, count: int, size: float, colour: Role) -> Group:
    return group(pictogram(icon, size, colour).moved(n * size, 0) for n in range(count))

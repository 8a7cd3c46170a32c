"""The lines of a flowchart, in millimetres. Its words are set over them by the page."""

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Point, bearing, line, polygon

_WIDTH = 0.45
_HEAD = polygon([(0, 0), (-2, -1.2), (-2, 1.2)])


def connector(*route: Point, colour: Role = Role.INK) -> Group:
    """A line through the points, with an arrowhead at the last."""
    before, tip = route[-2:]
    at_tip = IDENTITY.turned(bearing(before, tip)).moved(*tip)
    shaft = line(*route[:-1], at_tip.point((-1, 0)))
    return group(Shape(shaft, stroke=colour, width=_WIDTH), Shape(at_tip.apply(_HEAD), colour))


def decision(box: Box) -> Shape:
    """The pointed outline that marks a question."""
    left, top, right, bottom = box
    middle, point = box.centre[1], box.height / 2.4
    upper = [(left, middle), (left + point, top), (right - point, top)]
    lower = [(right, middle), (right - point, bottom), (left + point, bottom)]
    return Shape(polygon([*upper, *lower]), Role.WASH, Role.INK, _WIDTH, sharp=True)

"""Floor plans that show how a building is divided into sections."""

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import Box, line, union
from printkit.art.scenes.props import plaque
from printkit.games.infestation.models.rules import Sections

_INCH = 10.0  # as drawn


def section_examples(most: Sections) -> Group:
    """The largest square section, the longest square floor, and a long corridor."""
    side = most.largest_square
    narrow = min(2, side)
    plans, left = [], 0.0
    for width, length in ((side, side), (most.side, most.side), (2 * most.side, narrow)):
        plans.append(_floor(width, length, most.needed_for(width, length)).moved(left, 0))
        left += (width + 1.2) * _INCH
    return group(plans)


def _floor(width: int, length: int, parts: int) -> Group:
    """Standing on y = 0, over its size."""
    whole = Box(0, -length * _INCH, width * _INCH, 0)
    step = whole.width / parts
    rooms = [Box(n * step, whole.top, (n + 1) * step, 0) for n in range(parts)]
    grid = [
        *(line((x * _INCH, whole.top), (x * _INCH, 0)) for x in range(width)),
        *(line((0, -y * _INCH), (whole.right, -y * _INCH)) for y in range(length)),
    ]
    words = f'{width}" × {length}" = {parts}'
    return group(
        (Shape(room.polygon, (Role.WASH, Role.PANEL)[n % 2]) for n, room in enumerate(rooms)),
        Shape(union(grid), stroke=Role.RULE, width=0.5),
        (Shape(room.polygon, stroke=Role.INK, width=1.3, sharp=True) for room in rooms),
        plaque(words, 12).moved(whole.centre[0], 10),
    )

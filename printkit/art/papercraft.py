"""The lines and the room that all pieces to cut have in common."""

from functools import cache

from printkit.art.colour import Role
from printkit.art.drawing import HAIRLINE, Group, Layer, Shape, group
from printkit.art.geometry import Box, Geometry, ellipse
from printkit.art.text.lettering import BOLD, lettered

AREA = Box(0, 0, 191, 242)  # what both A4 and Letter can hold
TICK_ROOM = 3.0  # around the area, for fold ticks
MOUNTAIN_DASH = (1.8, 1.0)
VALLEY_DASH = (2.4, 0.8, 0.4, 0.8)
STEP_NUMBER = 4.2  # the width of its disc


def cut(outline: Geometry, *, printed: bool = True) -> Shape:
    """A piece's closed outline. One that the art already shows need not be printed."""
    return Shape(outline, stroke=Role.INK if printed else None, sharp=True, layer=Layer.CUT)


def fold(line: Geometry, *, valley: bool = False, printed: bool = True) -> Shape:
    """A mountain fold, or a valley. One that is not printed needs ticks outside the art."""
    dash = VALLEY_DASH if valley else MOUNTAIN_DASH
    stroke = Role.INK if printed else None
    return Shape(line, stroke=stroke, width=HAIRLINE, dash=dash, sharp=True, layer=Layer.SCORE)


@cache
def step_number(number: int) -> Group:
    """Marks a step in a guide. It is centred on the origin."""
    digits = lettered(str(number), Box.around((0, 0), 2.8, 1.9), (BOLD,))
    disc = Shape(ellipse((0, 0), STEP_NUMBER / 2), Role.BANNER)
    return group(disc, Shape(digits, Role.ON_BANNER))

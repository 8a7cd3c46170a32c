"""The lines and the room that all pieces to cut have in common."""

from printkit.art.colour import Role
from printkit.art.drawing import HAIRLINE, Layer, Shape
from printkit.art.geometry import Box, Geometry

AREA = Box(0, 0, 191, 242)  # what both A4 and Letter can hold
TICK_ROOM = 3.0  # around the area, for fold ticks
MOUNTAIN_DASH = (1.8, 1.0)
VALLEY_DASH = (2.4, 0.8, 0.4, 0.8)


def cut(outline: Geometry, *, printed: bool = True) -> Shape:
    """A piece's closed outline. One that the art already shows need not be printed."""
    return Shape(outline, stroke=Role.INK if printed else None, sharp=True, layer=Layer.CUT)


def fold(line: Geometry, *, valley: bool = False, printed: bool = True) -> Shape:
    """A mountain fold, or a valley. One that is not printed needs ticks outside the art."""
    dash = VALLEY_DASH if valley else MOUNTAIN_DASH
    stroke = Role.INK if printed else None
    return Shape(line, stroke=stroke, width=HAIRLINE, dash=dash, sharp=True, layer=Layer.SCORE)

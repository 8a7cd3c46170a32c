"""The lines and the room that all pieces to cut have in common."""

from functools import cache

import numpy as np
import shapely

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import HAIRLINE, Group, Layer, Shape, group, restyled
from printkit.art.geometry import Box, Geometry, ellipse
from printkit.art.text.lettering import BOLD, lettered

AREA = Box(0, 0, 191, 242)  # what both A4 and Letter can hold
MACHINE_AREA = Box(0, 0, 189, 252)  # what Cricut's Print Then Cut reaches on Letter
TICK_ROOM = 3.0  # around the area, for fold ticks
MOUNTAIN_DASH = (1.8, 1.0)
VALLEY_DASH = (2.4, 0.8, 0.4, 0.8)
STEP_NUMBER = 4.2  # the width of its disc

_TINT, _SOFT_LINE = Pigment.of("#e9e6dc"), Pigment.of("#8a877c")
_SHORTEST_RULE, _NEAR_THE_EDGES = 8.0, 6.0  # mm


def cut(outline: Geometry, *, printed: bool = True) -> Shape:
    """A piece's closed outline. One that the art already shows need not be printed."""
    return Shape(outline, stroke=Role.INK if printed else None, sharp=True, layer=Layer.CUT)


def fold(line: Geometry, *, valley: bool = False, printed: bool = True) -> Shape:
    """A mountain fold, or a valley. One that is not printed needs ticks outside the art."""
    dash = VALLEY_DASH if valley else MOUNTAIN_DASH
    stroke = Role.INK if printed else None
    return Shape(line, stroke=stroke, width=HAIRLINE, dash=dash, sharp=True, layer=Layer.SCORE)


def panel(area: Geometry, fill: Colour) -> Shape:
    """A coloured area on a piece. An outline would look like a cut, so a pale one is tinted."""
    return Shape(area, _TINT if fill in (Role.PAPER, Role.PANEL) else fill)


def without_false_cuts(art: Group, face: Box) -> Group:
    """Turn black lines that run straight across the face to a shade of what they outline."""
    fills: dict[int, Colour] = {}
    across, down = (
        max(side - _NEAR_THE_EDGES, _SHORTEST_RULE) for side in (face.width, face.height)
    )

    def softened(shape: Shape, size: float) -> Shape:
        if shape.fill:
            fills[id(shape.geometry)] = shape.fill
        if shape.stroke is not Role.INK or not _has_side(
            shape.geometry, across / size, down / size
        ):
            return shape
        fill = fills.get(id(shape.geometry))
        return shape._replace(stroke=fill.darker(0.36) if isinstance(fill, Pigment) else _SOFT_LINE)

    return restyled(art, softened)


def _has_side(geometry: Geometry, across: float, down: float) -> bool:
    """Whether one straight side reaches this far across, or this far down."""
    if geometry.length < min(across, down):  # which is quicker to ask than its bounds
        return False
    left, top, right, bottom = geometry.bounds
    if right - left < across and bottom - top < down:
        return False
    parts = shapely.simplify(shapely.get_parts(geometry), 0.01)
    corners, owners = shapely.get_coordinates(parts, return_index=True)
    sides = np.abs(np.diff(corners, axis=0))[np.diff(owners) == 0]
    return bool((sides >= (across, down)).any())


@cache
def step_number(number: int) -> Group:
    """Marks a step in a guide. It is centred on the origin."""
    digits = lettered(str(number), Box.around((0, 0), 2.8, 1.9), (BOLD,))
    disc = Shape(ellipse((0, 0), STEP_NUMBER / 2), Role.BANNER)
    return group(disc, Shape(digits, Role.ON_BANNER))

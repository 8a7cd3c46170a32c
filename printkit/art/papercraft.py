"""The lines and the room that all pieces to cut have in common."""

from functools import cache

import numpy as np
import shapely
from numpy.typing import NDArray

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import HAIRLINE, Group, Layer, Shape, group, restyled
from printkit.art.geometry import Box, Geometry, ellipse, pieces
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
    least = np.maximum(np.array([face.width, face.height]) - _NEAR_THE_EDGES, _SHORTEST_RULE)

    def softened(shape: Shape, magnification: float) -> Shape:
        if shape.fill:
            fills[id(shape.geometry)] = shape.fill
        if shape.stroke is not Role.INK or not _has_side(shape.geometry, least / magnification):
            return shape
        fill = fills.get(id(shape.geometry))
        return shape._replace(stroke=fill.darker(0.36) if isinstance(fill, Pigment) else _SOFT_LINE)

    return restyled(art, softened)


def _has_side(geometry: Geometry, least: NDArray[np.float64]) -> bool:
    """Whether one straight side reaches as far across, or as far down, as `least` says."""
    box = Box(*geometry.bounds)
    if box.width < least[0] and box.height < least[1]:
        return False
    corners = (shapely.get_coordinates(each.simplify(0.01)) for each in pieces(geometry))
    return any((np.abs(np.diff(each, axis=0)) >= least).any() for each in corners)


@cache
def step_number(number: int) -> Group:
    """Marks a step in a guide. It is centred on the origin."""
    digits = lettered(str(number), Box.around((0, 0), 2.8, 1.9), (BOLD,))
    disc = Shape(ellipse((0, 0), STEP_NUMBER / 2), Role.BANNER)
    return group(disc, Shape(digits, Role.ON_BANNER))

"""A figure from the waist up."""

from functools import lru_cache

import shapely

from printkit.art.drawing import Group, Shape
from printkit.art.figures.painting import paint
from printkit.art.figures.parts import Figure
from printkit.art.geometry import Box, Geometry

# A large portrait reaches the waist. A small one stops at the chest, so that the face still reads.
_LEAST_IN_VIEW, _MOST_IN_VIEW = 35, 53  # figure units, from top to bottom
_BEST_SCALE = 1.48  # millimetres to the unit
_NARROWEST = 0.8  # what must be in view across, as a share of what is in view down
_BELOW_HEAD = 10
_HEADROOM = 2.5
_MOST_OFF_CENTRE = 5.5
_CENTRED_ON = 0.85  # the upper share of the view


@lru_cache(maxsize=64)  # The preview composes every card again when one Survivor changes.
def portrait(figure: Figure, width: float, height: float) -> Group:
    """In millimetres, with its top left at the origin and nothing behind the sitter."""
    sitter = figure.close_up() if figure.close_up else figure
    room = min(height, width / _NARROWEST)
    least = max(_LEAST_IN_VIEW, sitter.head.height + _BELOW_HEAD)
    scale = room / min(max(room / _BEST_SCALE, least), _MOST_IN_VIEW)
    view = _framing(sitter, width / scale, height / scale)
    window = view.grown(1).polygon
    drawing = paint([part for part in sitter.front if part.shape.intersects(window)], scale)
    drawing = _within(window, drawing)
    return drawing.moved(-view.left * scale, -view.top * scale).clipped(Box(0, 0, width, height))


def _within(window: Geometry, drawing: Group) -> Group:
    """Without the marks that lie wholly outside, on a part that is only partly in view."""
    shapely.prepare(window)
    shapes = (shape for shape, _ in drawing.leaves() if isinstance(shape, Shape))
    return Group(
        tuple(each for each in shapes if window.intersects(each.geometry)), drawing.transform
    )


def _framing(sitter: Figure, width: float, height: float) -> Box:
    """Centred on all that is in view, weapon included, but with the head near the middle."""
    top, head = sitter.head.top - _HEADROOM, sitter.head.centre[0]
    strip = Box.sized(head - width, top, 2 * width, height * _CENTRED_ON)
    in_strip = shapely.clip_by_rect([part.shape for part in sitter.front], *strip)
    middle = Box(*shapely.total_bounds(in_strip).tolist()).centre[0]
    middle = min(max(middle, head - _MOST_OFF_CENTRE), head + _MOST_OFF_CENTRE)
    return Box.sized(middle - width / 2, top, width, height)

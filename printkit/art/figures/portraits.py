"""A figure from the waist up."""

from printkit.art.drawing import Group
from printkit.art.figures.painting import paint
from printkit.art.figures.parts import Figure
from printkit.art.geometry import Box

_FIELD = (44, 55)  # the least that is in view, across and down, in figure units
_HEADROOM = 2.5
_MOST_OFF_CENTRE = 5.5


def portrait(figure: Figure, width: float, height: float) -> Group:
    """In millimetres, with its top left at the origin and nothing behind the sitter."""
    sitter = figure.close_up() if figure.close_up else figure
    scale = min(width / _FIELD[0], height / _FIELD[1])
    view = _framing(sitter, width / scale, height / scale)
    window = view.grown(1).polygon
    drawing = paint([part for part in sitter.front if part.shape.intersects(window)], scale)
    return drawing.moved(-view.left * scale, -view.top * scale).clipped(Box(0, 0, width, height))


def _framing(sitter: Figure, width: float, height: float) -> Box:
    """Centred on all that is in view, weapon included, but with the head near the middle."""
    top, head = sitter.head.top - _HEADROOM, sitter.head.centre[0]
    strip = Box.sized(head - width, top, 2 * width, height * 0.85).polygon
    middle = Box(*sitter.silhouette.intersection(strip).bounds).centre[0]
    middle = min(max(middle, head - _MOST_OFF_CENTRE), head + _MOST_OFF_CENTRE)
    return Box.sized(middle - width / 2, top, width, height)

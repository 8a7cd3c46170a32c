"""A figure from the waist up."""

from printkit.art.drawing import Group
from printkit.art.figures.painting import paint
from printkit.art.figures.parts import Figure
from printkit.art.geometry import Box

_FIELD = (44, 55)  # the least that is in view, across and down, in figure units
_HEADROOM = 2.5
_LEAD = 3.5  # the sitter is left of centre, which leaves room for the weapon


def portrait(figure: Figure, width: float, height: float) -> Group:
    """In millimetres, with its top left at the origin and nothing behind the sitter."""
    sitter = figure.close_up() if figure.close_up else figure
    scale = min(width / _FIELD[0], height / _FIELD[1])
    view = Box.sized(
        sitter.head.centre[0] + _LEAD - width / scale / 2,
        sitter.head.top - _HEADROOM,
        width / scale,
        height / scale,
    )
    window = view.grown(1).polygon
    drawing = paint([part for part in sitter.front if part.shape.intersects(window)], scale)
    return drawing.moved(-view.left * scale, -view.top * scale).clipped(Box(0, 0, width, height))

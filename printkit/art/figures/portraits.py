"""A figure from the waist up."""

from functools import lru_cache

import shapely

from printkit.art.drawing import Group, Shape, group
from printkit.art.figures.painting import paint
from printkit.art.figures.parts import Figure
from printkit.art.geometry import Box, Geometry
from printkit.art.svg import Folder

#: Each is drawn to cover a square of 100.
BACKDROPS = Folder("backdrops", lambda svg: svg)

# A large portrait reaches the waist. A small one stops at the chest, so that the face still reads.
_LEAST_IN_VIEW, _MOST_IN_VIEW = 35, 53  # figure units, from top to bottom
_BEST_SCALE = 1.48  # millimetres to the unit
_NARROWEST = 0.8  # what must be in view across, as a share of what is in view down
_BELOW_HEAD = 10
_HEADROOM = 2.5
_MOST_OFF_CENTRE = 0.95  # of the room beside the head
_REACH = 28
_MAY_CROP = 4  # of the near elbow, to get the far hand in
_LEAST_ZOOM = 0.9  # when it draws back to get the arms in
_LARGE_FROM = 42  # mm
_CENTRED_ON = 0.85  # the upper share of the view


@lru_cache(maxsize=24)  # The preview composes every card again when one Survivor changes.
def portrait(figure: Figure, width: float, height: float, centred: bool = False) -> Group:
    """In millimetres, with its top left at the origin. Only a large one has a backdrop."""
    posed = figure.close_up() if figure.close_up else figure
    room = min(height, width / _NARROWEST)
    least = max(_LEAST_IN_VIEW, posed.head.height + _BELOW_HEAD)
    scale = room / min(max(room / _BEST_SCALE, least), _MOST_IN_VIEW)
    depth, backdrop, mirrored = figure.framing
    if room >= _LARGE_FROM and depth:
        scale = min(scale, height / depth)
    left, right = _span(posed, height / scale)
    if room >= _LARGE_FROM:
        scale = max(min(scale, width / (right - left + 2)), scale * _LEAST_ZOOM)
    leeway = max(width / scale - posed.head.width, 0) / 2 * (0 if centred else _MOST_OFF_CENTRE)
    head = posed.head.centre[0]
    middle = min(max((left + right) / 2, head - leeway), head + leeway)
    top = posed.head.top - _HEADROOM
    if room >= _LARGE_FROM:
        hands = [hand.grown(1.5) for hand in posed.hands if hand.centre[1] < top + height / scale]
        first = min([left + _MAY_CROP, *(box.left for box in (posed.head, *hands))])
        last = max(box.right for box in (posed.head, *hands))
        scale = min(scale, width / (last - first))
        middle = min(max(middle, last - width / scale / 2), first + width / scale / 2)
    view = Box.sized(middle - width / scale / 2, top, width / scale, height / scale)
    window = view.grown(1).polygon
    drawing = paint([part for part in posed.front if part.shape.intersects(window)], scale)
    drawing = _within(window, drawing).moved(-view.centre[0] * scale, -view.top * scale)
    ground = []
    if backdrop and room >= _LARGE_FROM:
        ground.append(BACKDROPS[backdrop].drawing.moved(-50, 0).scaled(max(width, height) / 100))
    picture = group(ground, drawing)
    picture = (picture.mirrored() if mirrored else picture).moved(width / 2, 0)
    return picture.clipped(Box(0, 0, width, height))


def _within(window: Geometry, drawing: Group) -> Group:
    """Without the marks that lie wholly outside, on a part that is only partly in view."""
    shapely.prepare(window)
    shown = (
        _within(window, item) if isinstance(item, Group) and item.stencil else item
        for item in drawing.items
        if not isinstance(item, Shape) or window.intersects(item.geometry)
    )
    return Group(tuple(shown), drawing.transform, stencil=drawing.stencil)


def _span(posed: Figure, height: float) -> tuple[float, float]:
    """How far the upper body and what it holds reach to each side. A long barrel is cropped."""
    head = posed.head
    strip = Box.sized(head.centre[0] - _REACH, head.top, 2 * _REACH, height * _CENTRED_ON)
    in_strip = shapely.clip_by_rect([part.shape for part in posed.front], *strip)
    left, _, right, _ = shapely.total_bounds(in_strip).tolist()
    return left, right

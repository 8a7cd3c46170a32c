"""Paints parts: a heavy contour round the whole, then each part's line, colour and shadow."""

from collections.abc import Iterator, Sequence

import shapely

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.figures.parts import EYE_HEIGHT, NOTHING, Figure, Mark, Part
from printkit.art.geometry import IDENTITY, Geometry, union

_FINE_MARKS_FROM = 0.6  # mm to the figure unit
_LIGHT_FROM = (0.85, -0.5)  # the upper right, which is where figures look


def front(figure: Figure, eye_height: float) -> Group:
    """In millimetres, at the scale where an average adult's eyes are `eye_height` up."""
    return paint(figure.front, eye_height / EYE_HEIGHT)


def back(figure: Figure, eye_height: float) -> Group:
    """As `front`, seen from behind."""
    return paint(figure.back, eye_height / EYE_HEIGHT).mirrored()


def paint(parts: Sequence[Part], mm_per_unit: float) -> Group:
    """Lines thicken more slowly than the picture grows, so paint at about the printed size."""
    line = 0.27 * mm_per_unit**0.55 / mm_per_unit
    fine = mm_per_unit >= _FINE_MARKS_FROM
    outlined = union(part.shape for part in parts if part.line)
    contour = Shape(outlined, stroke=Role.INK, width=line * 2.1)
    shapes = (shape for part in parts for shape in _painted(part, line * part.line, fine=fine))
    return group(contour, shapes).scaled(mm_per_unit)


def _painted(part: Part, line: float, *, fine: bool) -> Iterator[Shape]:
    closed = part.joined.is_empty
    yield Shape(part.shape, part.colour, Role.INK if line and closed else None, line)
    marks = [mark for mark in part.marks if fine or not mark.fine]
    if marks or part.shadow or not part.shade.is_empty:
        inside = part.shape.buffer(-line / 2, quad_segs=3) if line and closed else part.shape
        shade = _shade(part, inside)
        yield Shape(shade, part.colour.darker())
        shapely.prepare([inside, shade])
        for mark in marks:
            yield from _marked(mark, inside, shade, line)
    if not closed:
        outline = shapely.line_merge(part.shape.boundary.difference(part.joined))
        yield Shape(outline, stroke=Role.INK, width=line)


def _shade(part: Part, inside: Geometry) -> Geometry:
    if not part.shadow and part.shade.is_empty:
        return NOTHING
    towards_light = IDENTITY.moved(*(part.shadow * way for way in _LIGHT_FROM))
    lit = towards_light.apply(inside if part.joined.is_empty else inside.union(part.joined))
    return inside.difference(lit if part.shade.is_empty else lit.difference(part.shade))


def _marked(mark: Mark, inside: Geometry, shade: Geometry, line: float) -> Iterator[Shape]:
    whole = inside.contains(mark.shape)
    is_area = mark.shape.area > 0
    if is_area:
        region = mark.shape if whole else mark.shape.intersection(inside)
        yield Shape(region, mark.colour)
        if isinstance(mark.colour, Pigment) and shade.intersects(region):
            yield Shape(region.intersection(shade), mark.colour.darker())
    if mark.line:
        edge = mark.shape.boundary if is_area else mark.shape
        edge = edge if whole else edge.intersection(inside)
        yield Shape(edge, stroke=Role.INK, width=line * mark.line)

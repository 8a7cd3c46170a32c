"""Paints parts: a heavy contour round the whole, then each part's colour, shadow and line."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import shapely

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape
from printkit.art.figures.parts import EYE_HEIGHT, NOTHING, Figure, Mark, Part
from printkit.art.geometry import IDENTITY, Geometry

_FINE_MARKS_FROM = 0.6  # mm to the figure unit
_LIGHT_FROM = (0.85, -0.5)  # the upper right, which is where figures look
_UNDER_OUTLINE = 0.2  # figure units of a shaded edge that the part's line hides
_LINE, _LINE_GROWTH = 0.27, 0.55  # mm at a millimetre to the unit, and the power that it grows by
_CONTOUR = 2.1  # against the usual line
_PARTS_KEPT = 4096  # some 150 figures


def front(figure: Figure, eye_height: float) -> Group:
    """In millimetres, at the scale where an average adult's eyes are `eye_height` up."""
    return paint(figure.front, eye_height / EYE_HEIGHT)


def back(figure: Figure, eye_height: float) -> Group:
    """As `front`, seen from behind."""
    return paint(figure.back, eye_height / EYE_HEIGHT).mirrored()


def paint(parts: Sequence[Part], mm_per_unit: float) -> Group:
    """Lines thicken more slowly than the picture grows, so paint at about the printed size."""
    usual = _LINE * mm_per_unit**_LINE_GROWTH / mm_per_unit
    fine = mm_per_unit >= _FINE_MARKS_FROM
    # Every part is outlined heavily first. Their colours then hide all but the outermost line.
    outlines = shapely.GeometryCollection([part.shape for part in parts if part.line])
    contour = Shape(outlines, stroke=Role.INK, width=_CONTOUR)
    layers = (layer for part in parts for layer in _layers(part, fine=fine))
    shapes = (
        Shape(each.geometry, each.fill, each.stroke, each.width * usual) if each.stroke else each
        for each in (contour, *layers)
        if not each.geometry.is_empty
    )
    return Group(tuple(shapes), IDENTITY.scaled(mm_per_unit))


@lru_cache(maxsize=_PARTS_KEPT)
def _layers(part: Part, *, fine: bool) -> tuple[Shape, ...]:
    """A part as it is at any size: the widths are weights against the usual line."""
    shade, dark = _shade(part), part.colour.darker()
    layers = [Shape(part.shape, part.colour), Shape(shade, dark)]
    marks = [mark for mark in part.marks if fine or not mark.fine]
    if fine and part.grain:
        marks += part.grain()
    for mark in marks:
        for piece in mark.trimmed_to(part.shape):
            layers += _marked(piece, shade, dark)
    if part.line:
        layers.append(Shape(_edge(part), stroke=Role.INK, width=part.line))
    return tuple(layers)


def _edge(part: Part) -> Geometry:
    if part.joined.is_empty:
        return part.shape
    return shapely.line_merge(part.shape.boundary - part.joined)


def _shade(part: Part) -> Geometry:
    if not part.shadow:
        return NOTHING
    if part.joined.is_empty:
        form, depth = part.shape, part.shadow + _UNDER_OUTLINE * part.line
    else:
        form, depth = part.shape | part.joined, part.shadow
    lit = IDENTITY.moved(*(depth * way for way in _LIGHT_FROM)).apply(form)
    shapely.prepare(part.shape)
    if part.shape.intersects(part.shade):
        lit -= part.shade
    return part.shape - lit


def _marked(mark: Mark, shade: Geometry, shade_colour: Pigment) -> Iterator[Shape]:
    if mark.is_region:
        yield Shape(mark.shape, mark.colour)
        # The shadow in a fold runs into the shade round it, and is not darkened twice.
        if isinstance(mark.colour, Pigment) and mark.colour != shade_colour:
            shapely.prepare(shade)
            if shade.intersects(mark.shape):
                yield Shape(mark.shape & shade, mark.colour.darker())
    if mark.line:
        yield Shape(mark.shape, stroke=Role.INK, width=mark.line)

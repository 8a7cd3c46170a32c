"""Paints parts: a heavy contour round the whole, then each part's colour, shadow and line."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import attrgetter

import numpy as np
import shapely
from numpy.typing import NDArray

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape
from printkit.art.figures.parts import EYE_HEIGHT, NOTHING, Figure, Mark, Part
from printkit.art.geometry import IDENTITY, Geometry

_FINE_MARKS_FROM = 0.6  # mm to the figure unit
_LIGHT_FROM = (0.85, -0.5)  # the upper right, which is where figures look
_UNDER_OUTLINE = 0.2  # figure units of a shaded edge that the part's line hides
_LINE, _LINE_GROWTH = 0.27, 0.55  # mm at a millimetre to the unit, and the power that it grows by
_CONTOUR = 2.1  # against the usual line
_LEAST_SHADED = 2  # square units: without fine marks, no shade can be seen on a smaller one
_FIGURES_KEPT = 192


def front(figure: Figure, eye_height: float) -> Group:
    """In millimetres, at the scale where an average adult's eyes are `eye_height` up."""
    return paint(figure.front, eye_height / EYE_HEIGHT)


def back(figure: Figure, eye_height: float) -> Group:
    """As `front`, seen from behind."""
    return paint(figure.back, eye_height / EYE_HEIGHT).mirrored()


def paint(parts: Sequence[Part], mm_per_unit: float) -> Group:
    """Lines thicken more slowly than the picture grows, so paint at about the printed size."""
    usual = _LINE * mm_per_unit**_LINE_GROWTH / mm_per_unit
    shapes = (
        Shape(each.geometry, each.fill, each.stroke, each.width * usual) if each.stroke else each
        for each in _layers(tuple(parts), fine=mm_per_unit >= _FINE_MARKS_FROM)
    )
    return Group(tuple(shapes), IDENTITY.scaled(mm_per_unit))


@lru_cache(maxsize=_FIGURES_KEPT)
def _layers(parts: tuple[Part, ...], *, fine: bool) -> tuple[Shape, ...]:
    """As they are at any size: the widths are weights against the usual line."""
    # Every part is outlined heavily first. Their colours then hide all but the outermost line.
    layers = [Shape(part.shape, stroke=Role.INK, width=_CONTOUR) for part in parts if part.line]
    for part, shade in zip(parts, _shades(parts), strict=True):
        layers += _painted(part, Shape(shade, part.colour.darker()), fine=fine)
    return tuple(layer for layer in layers if not layer.geometry.is_empty)


def _shades(parts: Sequence[Part]) -> NDArray[np.object_]:
    """What is left of each when its own form, moved towards the light, is taken away."""
    shapes, joins, cast = (
        np.fromiter(map(attrgetter(field), parts), object) for field in ("shape", "joined", "shade")
    )
    shadows, lines = (np.fromiter(map(attrgetter(n), parts), float) for n in ("shadow", "line"))
    shapely.prepare(shapes)
    shapes[shadows == 0] = NOTHING
    is_joined, is_cast = ~shapely.is_empty(joins), shapely.intersects(shapes, cast)
    lit = shapely.union(shapes, joins, where=is_joined, out=shapes.copy())
    steps = np.outer(shadows + _UNDER_OUTLINE * lines * ~is_joined, _LIGHT_FROM)
    points, owners = shapely.get_coordinates(lit, return_index=True)
    shapely.set_coordinates(lit, points + steps[owners])
    shapely.difference(lit, cast, where=is_cast, out=lit)
    shades = shapely.difference(shapes, lit)
    shapely.prepare(shades)
    return shades


def _painted(part: Part, shade: Shape, *, fine: bool) -> Iterator[Shape]:
    yield Shape(part.shape, part.colour)
    yield shade
    for mark in part.marks_shown(fine=fine):
        yield from _marked(mark, shade, 0 if fine else _LEAST_SHADED)
    if part.line:
        yield Shape(_edge(part), stroke=Role.INK, width=part.line)


def _edge(part: Part) -> Geometry:
    if part.joined.is_empty:
        return part.shape
    return shapely.line_merge(part.shape.boundary - part.joined)


def _marked(mark: Mark, shade: Shape, least_shaded: float) -> Iterator[Shape]:
    shape, colour = mark.shape, mark.colour
    area = shape.area
    fill = colour if area else None
    # The shadow in a fold runs into the shade round it, and is not darkened twice.
    darkens = area > least_shaded and colour != shade.fill
    if darkens and isinstance(colour, Pigment) and shade.geometry.intersects(shape):
        yield Shape(shape, colour)
        yield Shape(shape & shade.geometry, colour.darker())
        fill = None
    if mark.line:
        yield Shape(shape, fill, Role.INK, mark.line)
    elif fill:
        yield Shape(shape, fill)

"""Lights and inks a stack of parts. People, monsters and gear are all painted here.

The light is at the upper right, where figures look. Each part lies on a black copy of itself that
bulges away from the light, so its line swells on the dark side and tapers off at corners.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import cast

import numpy as np
import shapely
from numpy.typing import NDArray

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Item, Shape
from printkit.art.figures.parts import EYE_HEIGHT, NOTHING, Figure, Part
from printkit.art.geometry import IDENTITY, Geometry

SHADE = 0.34  # how much darker a colour is in shadow
_FINE_MARKS_FROM = 0.6  # mm to the figure unit
_TO_LIGHT, _CAST = np.array([0.8, -0.6]), np.array([-0.96, 1.2])  # for each unit of depth
_LINE, _LINE_GROWTH = 0.27, 0.45  # mm at a millimetre to the unit, and the power that it grows by
_PRESSURE_STEP, _PRESSURE_WAVE = 2.5, (0.31, 0.43)  # the swell rises and falls along a long edge
_LEAST_SWELL, _SWELL = 0.34, 0.24  # on the dark side: always, and for each unit of depth
_MOST_SWELL = 1.1  # so that it stays within a miniature's border
# In square units, the least that a small picture shows: of a mark, and of a part's shade.
_LEAST_MARK, _LEAST_SHADED_PART = 0.16, 24
_LEAST_SHADED_MARK = {False: 9, True: 1.5}  # in a small picture, and in a fine one
_FIGURES_KEPT = 48


def front(figure: Figure, eye_height: float) -> Group:
    """In millimetres, at the scale where an average adult's eyes are `eye_height` up."""
    return paint(figure.front, eye_height / EYE_HEIGHT)


def back(figure: Figure, eye_height: float) -> Group:
    """As `front`, seen from behind."""
    return paint(figure.back, eye_height / EYE_HEIGHT).mirrored()


def paint(parts: Sequence[Part], mm_per_unit: float) -> Group:
    """Lines thicken more slowly than the picture grows, so paint at about the printed size."""
    usual = _LINE * mm_per_unit**_LINE_GROWTH / mm_per_unit
    items = (
        Shape(each.geometry, each.fill, each.stroke, each.width * usual)
        if isinstance(each, Shape) and each.stroke
        else each
        for each in _layers(tuple(parts), fine=mm_per_unit >= _FINE_MARKS_FROM)
    )
    return Group(tuple(items), IDENTITY.scaled(mm_per_unit))


@lru_cache(maxsize=_FIGURES_KEPT)
def _layers(parts: tuple[Part, ...], *, fine: bool) -> tuple[Item, ...]:
    """The parts as painted at any size: widths are weights against the usual line."""
    depths = np.array([(part.shadow, min(part.line, 1)) for part in parts]).reshape(-1, 2)
    swells = ((_LEAST_SWELL + _SWELL * depths[:, 0]) * depths[:, 1]).clip(max=_MOST_SWELL)
    blacks = _bulging(parts, swells) if fine else [part.shape for part in parts]
    layers: list[Item] = []
    for part, black, swell, shade in zip(parts, blacks, swells, _shades(parts, fine), strict=True):
        ink = Shape(black if part.joined.is_empty else black - part.joined, Role.INK)
        if part.line:
            # In a small picture the part's own outline, moved, looks the same and costs no bytes.
            away = IDENTITY.moved(*(_TO_LIGHT * -swell * 0.85).tolist())
            layers.append(ink if fine else Group((ink,), away))
        layers += _painted(part, shade, fine=fine)
        if part.picture:
            layers.append(part.picture.clipped(part.shape))
    return tuple(layers)


def _bulging(parts: Sequence[Part], swells: NDArray[np.float64]) -> NDArray[np.object_]:
    """Each part's outline, pushed away from the light as far as it faces that way."""
    shapes = shapely.segmentize([part.shape for part in parts], _PRESSURE_STEP)
    shapes = shapely.orient_polygons(shapes)
    polygons, part_of = shapely.get_parts(shapes, return_index=True)
    rings, polygon_of = shapely.get_rings(polygons, return_index=True)
    points, ring_of = shapely.get_coordinates(rings, return_index=True)
    spots, last = points.view(complex)[:, 0], np.diff(ring_of, append=-1) != 0
    first = np.roll(last, 1)
    ahead = np.exp(1j * np.angle(np.roll(spots, -1) - spots))
    ahead[last] = ahead[first]
    behind = np.roll(ahead, 1)
    behind[first] = behind[last]
    # Of the two edges at a point, the one nearer the light decides, so a stroke ends in a tip.
    facing = np.minimum(*((1j * edge / complex(*_TO_LIGHT)).real for edge in (ahead, behind)))
    pressure = 1 + 0.3 * np.sin(points @ _PRESSURE_WAVE)
    push = np.maximum(facing + 0.15, 0) * pressure * swells[part_of[polygon_of[ring_of]]]
    rings = shapely.linearrings(points - np.outer(push, _TO_LIGHT), indices=ring_of)
    polygons = shapely.polygons(rings, indices=polygon_of)
    blacks = shapely.multipolygons(polygons, indices=part_of, out=np.full(len(parts), NOTHING))
    crossed = ~shapely.is_valid(blacks)
    blacks[crossed] = shapely.buffer(blacks[crossed], 0)
    return cast(NDArray[np.object_], blacks)


def _moved(shapes: NDArray[np.object_], steps: NDArray[np.float64]) -> NDArray[np.object_]:
    points, owners = shapely.get_coordinates(shapes, return_index=True)
    return shapely.set_coordinates(shapes.copy(), points + steps[owners])


def _shades(parts: Sequence[Part], fine: bool) -> Iterator[Geometry | None]:
    """Each part's own dark side, and the shadows that nearer parts cast on it."""
    shapes = np.fromiter((part.shape for part in parts), object)
    forms = np.fromiter(
        (part.shape if part.joined.is_empty else part.shape | part.joined for part in parts), object
    )
    lit_sides = _moved(forms, np.outer([part.shadow for part in parts], _TO_LIGHT))
    casters = np.flatnonzero([part.casts for part in parts])
    thrown = _moved(shapes[casters], np.outer([part.casts for part in parts if part.casts], _CAST))
    for index, (part, lit) in enumerate(zip(parts, lit_sides, strict=True)):
        if not part.shadow or not (fine or part.shape.area > _LEAST_SHADED_PART):
            yield None
            continue
        shapely.prepare(part.shape)
        shadows = [*thrown[casters > index], part.shade]
        for shadow, falls in zip(shadows, shapely.intersects(part.shape, shadows), strict=True):
            lit = lit.difference(shadow) if falls else lit
        shade = part.shape.difference(lit)
        shapely.prepare(shade)
        yield None if shade.is_empty else shade


def _painted(part: Part, shade: Geometry | None, *, fine: bool) -> Iterator[Shape]:
    yield Shape(part.shape, part.colour)
    dark = part.colour.darker(SHADE)
    if shade:
        yield Shape(shade, dark)
    marks = list(part.marks_shown(fine=fine))
    areas = shapely.area([mark.shape for mark in marks]).tolist()
    for mark, area in zip(marks, areas, strict=True):
        shape, colour, fill = mark.shape, mark.colour, mark.colour if area else None
        if not (fine or mark.line or area > _LEAST_MARK):
            continue
        # The shadow in a fold runs into the shade round it, and is not darkened twice.
        darkens = area > _LEAST_SHADED_MARK[fine] and not mark.glows and colour != dark
        if shade and darkens and isinstance(colour, Pigment) and shade.intersects(shape):
            yield Shape(shape, colour)
            yield Shape(shape & shade, colour.darker(SHADE))
            fill = None
        if mark.line and not shape.is_empty:
            yield Shape(shape, fill, Role.INK, mark.line)
        elif fill:
            yield Shape(shape, fill)
    if part.line:
        edge = shapely.line_merge(part.shape.boundary - part.joined) if part.joined else part.shape
        if not edge.is_empty:
            yield Shape(edge, stroke=Role.INK, width=part.line)

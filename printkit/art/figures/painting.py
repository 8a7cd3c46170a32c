"""Lights and inks a stack of parts. People, monsters and gear are all painted here.

The light is at the upper right, where figures look. Each part lies on a black copy of itself that
bulges away from the light, so its line swells on the dark side and tapers off at corners. Shade
and seams are stencils, so no shape is cut out of another.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Item, Shape, Shifted, Stencil
from printkit.art.figures.parts import EYE_HEIGHT, NOTHING, Figure, Part
from printkit.art.geometry import IDENTITY, Box, Point

SHADE = 0.34  # how much darker a colour is in shadow
_FINE_MARKS_FROM = 0.6  # mm to the figure unit
_TO_LIGHT, _CAST = (0.8, -0.6), (-0.96, 1.2)  # for each unit of depth
_LINE, _LINE_GROWTH = 0.27, 0.45  # mm at a millimetre to the unit, and the power that it grows by
_PRESSURE_STEP, _PRESSURE_WAVE = 2.5, (0.31, 0.43)  # the swell rises and falls along a long edge
_LEAST_SWELL, _SWELL = 0.34, 0.24  # on the dark side: always, and for each unit of depth
_MOST_SWELL = 1.1  # so that it stays within a miniature's border
_ROOM_FOR_INK = 3  # units round a part
# In square units, the least that a small picture shows: of a mark, and of a part's shade.
_LEAST_MARK, _LEAST_SHADED_PART = 0.16, 24
_LEAST_SHADED_MARK = {False: 9, True: 1.5}  # in a small picture, and in a fine one
_PALE = 0.15  # in luma, above what lies beneath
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
    shown = tuple(part for part in parts if part.shape)
    layers = _layers(shown, fine=mm_per_unit >= _FINE_MARKS_FROM)
    return Group(_weighted(layers, usual), IDENTITY.scaled(mm_per_unit))


def _weighted(layers: Sequence[Item], usual: float) -> tuple[Item, ...]:
    """With each line's weight made into a width."""
    items = list(layers)
    for index, item in enumerate(items):
        if isinstance(item, Shape) and item.stroke:
            items[index] = Shape(*item[:3], item.width * usual)
        elif isinstance(item, Group) and item.stencil:
            items[index] = Group(_weighted(item.items, usual), item.transform, stencil=item.stencil)
    return tuple(items)


@lru_cache(maxsize=_FIGURES_KEPT)
def _layers(parts: tuple[Part, ...], *, fine: bool) -> tuple[Item, ...]:
    """The parts as painted at any size: widths are weights against the usual line."""
    shapes = np.fromiter((part.shape for part in parts), object)
    boxes = [Box(*edges).grown(_ROOM_FOR_INK) for edges in shapely.bounds(shapes).tolist()]
    swells = list(map(_swell, parts))
    blacks = _bulging(parts, np.array(swells)) if fine else shapes
    layers: list[Item] = []
    for part, box, black, swell, shadows in zip(
        parts, boxes, blacks, swells, _shadows(parts, shapes), strict=True
    ):
        is_shaded = part.shadow and (fine or part.shape.area > _LEAST_SHADED_PART)
        fills = _filled(part, _shade(part, box, shadows) if is_shaded else None, fine=fine)
        if part.line:
            seam = Stencil(box, (Shifted(part.joined),)) if part.joined else None
            # In a small picture the part's own outline, moved, looks the same and costs no bytes.
            away = IDENTITY if fine else IDENTITY.moved(*_times(_TO_LIGHT, swell * -0.85))
            edge = Shape(part.shape, None, Role.INK, part.line)
            layers += Group((Shape(black, Role.INK),), away, stencil=seam), *fills
            layers.append(Group((edge,), stencil=seam) if seam else edge)
        else:
            layers += fills
        if part.picture:
            layers.append(part.picture.clipped(part.shape))
    return tuple(layers)


def _swell(part: Part) -> float:
    return min((_LEAST_SWELL + _SWELL * part.shadow) * min(part.line, 1), _MOST_SWELL)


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
    rings = np.asarray(shapely.linearrings(points - np.outer(push, _TO_LIGHT), indices=ring_of))
    polygons = np.asarray(shapely.polygons(rings, indices=polygon_of))
    blacks = np.full(len(parts), NOTHING)
    shapely.multipolygons(polygons, indices=part_of, out=blacks)
    crossed = ~shapely.is_valid(blacks)
    blacks[crossed] = shapely.buffer(blacks[crossed], 0)
    return blacks


def _times(step: Point, depth: float) -> Point:
    return step[0] * depth, step[1] * depth


def _shadows(parts: Sequence[Part], shapes: NDArray[np.object_]) -> list[list[Shifted]]:
    """For each part, those that nearer parts cast on it."""
    falling: list[list[Shifted]] = [[] for _ in parts]
    for index, part in enumerate(parts):
        if part.casts:
            step = _times(_CAST, part.casts)
            thrown = IDENTITY.moved(*step).apply(part.shape)
            shapely.prepare(thrown)
            for behind in shapely.intersects(thrown, shapes[:index]).nonzero()[0]:
                falling[behind].append(Shifted(part.shape, step))
    return falling


def _shade(part: Part, box: Box, shadows: list[Shifted]) -> Stencil:
    """What the part, moved towards the light, leaves uncovered, and the shadows on it."""
    step = _times(_TO_LIGHT, part.shadow)
    lit = [Shifted(each, step) for each in (part.shape, part.joined) if each]
    return Stencil(
        box, tuple(lit), (*shadows, Shifted(part.shade)) if part.shade else tuple(shadows)
    )


def _filled(part: Part, shade: Stencil | None, *, fine: bool) -> list[Item]:
    """Its colour and its marks. Those that darken are painted again in the shade, many at once."""
    items: list[Item] = [Shape(part.shape, part.colour)]
    darker = [Shape(part.shape, part.colour.darker(SHADE))] if shade else []
    darkest = part.colour.luma  # of the colours that those are darker than
    later: list[Shape] = []  # what does not darken, and so waits until the shade is on
    for mark in part.marks_shown(fine=fine):
        shape, colour, area = mark.shape, mark.colour, mark.shape.area
        if not (area > (0 if fine else _LEAST_MARK) or (mark.line and shape)):
            continue
        line = (Role.INK, mark.line) if mark.line else (None, 0)
        darkens = area > _LEAST_SHADED_MARK[fine] and not mark.glows
        if not (shade and darkens and isinstance(colour, Pigment)):
            later.append(Shape(shape, colour if area else None, *line))
            continue
        # Shade that is painted under a pale mark shows as a fine line along the stencil's edge.
        is_pale = fine and colour.luma > darkest + _PALE
        if is_pale or any(shape.intersects(each.geometry) for each in later):
            items += Group(tuple(darker), stencil=shade), *later
            darker, later, darkest = [], [], 1
        darkest = min(darkest, colour.luma)
        items.append(Shape(shape, colour, *line))
        darker.append(Shape(shape, colour.darker(SHADE), *line))
    return [*items, Group(tuple(darker), stencil=shade), *later] if shade else [*items, *later]

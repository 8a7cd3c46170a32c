"""The dirt and damage on one view of a prop, in centimetres with y down."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

import shapely

from printkit.art.buildings import pen
from printkit.art.buildings.facades import marks
from printkit.art.chance import dice
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape
from printkit.art.geometry import IDENTITY, Box, Geometry, Point, brush, polygon, towards, union

_MUD, _SOOT = Pigment.of("#6f5b3e"), Pigment.of("#27232a")
_MARGIN = 9.0  # that damage keeps from the folds and the glass
_ROOM_FOR_A_MARK = 16_000  # square centimetres
_UNDERSIDE = 42.0
_SMALLEST_PANE = 1500


class Wash(NamedTuple):
    """A see-through colour over everything in a region."""

    region: Geometry
    colour: Pigment
    share: float


class Ground(NamedTuple):
    """What there is to weather."""

    view: str
    outline: Geometry
    bare: Geometry  # the paint that has no fitting on it
    panes: Sequence[Geometry]
    metal: Pigment | None  # its paint, if it can rust


def weathered(
    ground: Ground, wear: int, seed: str, *, neutral: bool
) -> tuple[list[Shape], list[Wash]]:
    """Dirt from `wear` 1; rust, cracks and blood from 2; and at 3, fire."""
    if not wear:
        return [], []
    view, outline, bare, panes, metal = ground
    level = view == "top"
    chance, box = dice(seed, "wear"), Box(*outline.bounds)
    count = round(outline.area / _ROOM_FOR_A_MARK * wear + 0.3)
    inside = outline.buffer(-_MARGIN)
    bare = bare.buffer(-_MARGIN, quad_segs=2)
    if not level:
        bare &= box._replace(bottom=-_UNDERSIDE).polygon
    if level:
        dirt = union(
            _blot(at, chance.uniform(14, 30), chance).buffer(5, quad_segs=2)
            for at in _spots(inside, count, chance)
        )
    else:
        dirt = _splashed(box, wear, chance) | _streaks(bare, count * 2, chance)
    washes = [Wash(dirt, _MUD, (0.08 if level else 0.14) + 0.06 * wear)]
    shapes = [
        Shape(union(_scratch(at, chance) for at in _spots(bare, count * 2 // 3, chance)), Role.INK)
    ]
    if wear >= 2:
        rim = bare - bare.buffer(-_MARGIN)
        if metal:
            shapes += _rust(_spots(rim, count // 2 + 1, chance), metal, wear, chance)
        large = [pane for pane in panes if pane.area > _SMALLEST_PANE]
        chance.shuffle(large)
        for pane in large[:: 3 if wear == 2 else 1]:
            shapes += _broken(pane, chance, holed=wear == 3)
        has_handprints = bool(panes) and view == "side" and count > 2 and not neutral
        for x, y in _spots(bare.buffer(-_MARGIN), has_handprints, chance):
            shapes += _placed(marks.handprints().moved(x, y))
    if wear == 3:
        for x, y in _spots(bare.buffer(-_MARGIN), not neutral, chance):
            shapes += _placed(marks.bullet_holes().moved(x, y))
        burnt = [_blot(at, 55, chance) for at in _spots(inside, count // 4 + 1, chance)]
        burnt += (_flames(Box(*pane.bounds), chance) for pane in panes)
        washes.append(Wash(union(burnt), _SOOT, 0.45))
    return [it for it in shapes if not it.geometry.is_empty], [it for it in washes if it.region]


def _spots(region: Geometry, count: int, chance: Random) -> list[Point]:
    if region.is_empty:
        return []
    left, top, right, bottom = region.bounds
    tried = [(chance.uniform(left, right), chance.uniform(top, bottom)) for _ in range(12 * count)]
    return list(islice((at for at in tried if shapely.contains_xy(region, *at)), count))


def _placed(drawing: Group) -> Iterator[Shape]:
    for leaf, place in drawing.leaves():
        if isinstance(leaf, Shape):
            yield Shape(place.apply(leaf.geometry), leaf.fill, leaf.stroke, leaf.width)


def _blot(centre: Point, radius: float, chance: Random, corners: int = 16) -> Geometry:
    reaches = (radius * chance.uniform(0.5, 1.1) for _ in range(corners))
    ring = [towards((0, 0), n * 360 / corners, reach) for n, reach in enumerate(reaches)]
    return polygon([(centre[0] + 1.4 * x, centre[1] + 0.8 * y) for x, y in ring])


def _splashed(box: Box, wear: int, chance: Random) -> Geometry:
    """Thrown up from the road, and back."""
    depth = min(box.height * (0.17 + 0.05 * wear), 30 + 16 * wear)
    edge = [
        (x + chance.uniform(-3, 3), box.bottom - depth * (swell + chance.uniform(0, 0.16)))
        for x in pen.steps(box.left - 10, box.right + 30, 7)
        for swell in [1 + 0.12 * math.sin(x / 23) + 0.16 * math.sin(x / 61)]
    ]
    band = polygon([(box.left - 10, box.bottom + 10), *edge, (box.right + 30, box.bottom + 10)])
    drops = (_blot((x, y - chance.uniform(4, 18)), 2.6, chance, 5) for x, y in edge[::2])
    return union([band, *drops])


def _streaks(region: Geometry, count: int, chance: Random) -> Geometry:
    """Where rain has run down."""
    runs = [
        polygon([(x + at - wide, y - 8), (x + at + wide, y - 8), (x + at, y + wide * 16)])
        for x, y in _spots(region, count, chance)
        for at, wide in ((0, chance.uniform(2, 3.4)), (6, chance.uniform(1, 2)))
    ]
    return union(runs)


def _scratch(at: Point, chance: Random) -> Geometry:
    lines = chance.choice(("M-14 2 L12 -3 M-7 7 L15 3", "M-9 -6 Q-3 6 10 5 M-12 2 Q-8 9 0 10"))
    return IDENTITY.turned(chance.uniform(-30, 30)).moved(*at).apply(brush(pen.trace(lines), 1.5))


def _rust(spots: Sequence[Point], paint: Pigment, wear: int, chance: Random) -> Iterator[Shape]:
    blots = [_blot(at, chance.uniform(2, 4) * (wear + 1), chance, 11) for at in spots]
    yield Shape(union(pen.shifted(blot, 1, -1.6) for blot in blots), paint.lighter(0.5))
    yield Shape(union(blots), pen.RUST.darker(0.1))
    yield Shape(union(blot - pen.shifted(blot, 1.2, -2) for blot in blots), pen.RUST.darker(0.6))


def _broken(pane: Geometry, chance: Random, *, holed: bool) -> Iterator[Shape]:
    box = Box(*pane.bounds)
    centre = box.centre[0] + box.width * chance.uniform(-0.2, 0.2), box.centre[1]
    angles = [n * 40 + chance.uniform(-14, 14) for n in range(9)]
    rays = [[centre, towards(centre, angle, chance.uniform(22, 52))] for angle in angles]
    web = [towards(centre, angle, chance.uniform(7, 15)) for angle in angles]
    yield Shape(polygon(web) & pane, _MUD.lighter(0.85), Role.INK, pen.FINE)
    yield Shape(shapely.MultiLineString(rays) & pane, stroke=Role.INK, width=pen.FINE)
    if holed:
        yield Shape(_blot(centre, min(box.width, box.height) * 0.62, chance) & pane, _SOOT)


def _flames(pane: Box, chance: Random) -> Geometry:
    """The soot over a window that fire came out of."""
    tips = [
        (x, pane.top - chance.uniform(*(26, 60) if n % 2 else (6, 20)))
        for n, x in enumerate(pen.steps(pane.left - 8, pane.right + 14, 9))
    ]
    return polygon([(pane.left - 3, pane.centre[1]), *tips, (pane.right + 3, pane.centre[1])])

"""The buildings and gardens beside a street."""

from functools import cache
from random import Random

import shapely

from printkit.art.colour import Pigment
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, union
from printkit.art.overhead import litter, pen
from printkit.art.overhead.edges import longest_edge
from printkit.art.overhead.pen import flat, hatching, lines, rect
from printkit.games.infestation.terrain.ground import Placer, anywhere_in, inset, parts, shaded

_PARAPET = 1.8
_COPING, _GRASS = Pigment.of("#e6dfcd"), Pigment.of("#b3c58a")
_FELTS = tuple(map(Pigment.of, ("#b7ada0", "#a5adb0", "#c7b79a")))
_SLATES = tuple(map(Pigment.of, ("#c9785a", "#8494a6", "#b5654f", "#7fa79a")))
_EAVES = Pigment.of("#7a6f60")  # not black, as a row of lots would then look like a cut
_COURSE = 2.8


def flat_roof(lot: shapely.Polygon, rng: Random) -> Group:
    deck, felt = inset(lot, _PARAPET), rng.choice(_FELTS)
    angle = longest_edge(lot).angle
    placer = Placer(rng)
    plant = [*rng.sample((litter.fan, litter.skylight, litter.tank), 2), litter.vent, litter.vent]
    for region in parts(inset(deck, 1.6)):
        placer.against_walls(plant, region)
    shade = union([pen.shadow(lot.difference(deck), 1.8), placer.shadows])
    return group(
        Shape(lot, _COPING, _EAVES, 0.45, sharp=True),
        shaded(deck, felt, shade),
        lines(hatching(deck, 9, angle + 90), felt.darker(0.25)),
        lines(deck.boundary, _EAVES),
        placer.drawing,
    )


def pitched_roof(lot: shapely.Polygon, rng: Random) -> Group:
    """Its ridge runs with its longest side."""
    slate, angle = rng.choice(_SLATES), longest_edge(lot).angle % 180
    middle = lot.centroid
    to_ridge = IDENTITY.turned(angle if angle < 135 else angle - 180).moved(middle.x, middle.y)
    lee = Box(-99, -99, 99, 0) if 45 < angle < 135 else Box(-99, 0, 99, 99)
    tiling = to_ridge.apply(_tiling()).intersection(lot)
    stack = to_ridge.apply(rect(rng.choice((-7, 7)), 0, 4.4, 8))
    return group(
        shaded(lot, slate, to_ridge.apply(lee.polygon)),
        lines(tiling, slate.darker(0.38)),
        pen.part(to_ridge.apply(rect(0, 0, 200, 1.6)).intersection(lot), slate.lighter()),
        _chimney(stack, slate) if lot.contains(stack.buffer(2)) else (),
        Shape(lot, stroke=_EAVES, width=0.45, sharp=True),
    )


@cache
def _tiling() -> Geometry:
    rows = range(-14, 14)
    courses = [((-70, row * _COURSE), (70, row * _COURSE)) for row in rows]
    joints = [
        ((x + row % 2 * 2, row * _COURSE), (x + row % 2 * 2, (row + 1) * _COURSE))
        for row in rows
        for x in range(-60, 60, 4)
    ]
    return shapely.MultiLineString([*courses, *joints])


def _chimney(stack: Geometry, slate: Pigment) -> Group:
    return group(
        flat(pen.shadow(stack, 2.4), slate.darker(0.45)),
        pen.outlined(stack, _COPING),
        flat(stack.buffer(-1.2), pen.IRON),
    )


def garden(lot: shapely.Polygon, rng: Random) -> Group:
    lawn = inset(lot, 1.2)
    placer = Placer(rng)
    placer.scatter((litter.tree, litter.tree, litter.seat), lawn, (longest_edge(lot).angle,))
    spots = (anywhere_in(Box(*lot.bounds), rng) for _ in range(40))
    tufts = [((x - 0.7, y - 1), (x, y), (x + 0.6, y - 1.2)) for x, y in spots]
    return group(
        Shape(lot, _COPING, _EAVES, 0.3, sharp=True),
        shaded(lawn, _GRASS, placer.shadows),
        lines(shapely.MultiLineString(tufts).intersection(lawn), _GRASS.darker(0.4)),
        lines(lawn.boundary, _EAVES),
        placer.drawing,
    )

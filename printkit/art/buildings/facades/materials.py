"""What walls are built of. Courses count from the ground, so they line up round corners."""

from collections.abc import Callable
from itertools import cycle
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from printkit.art.buildings import pen
from printkit.art.buildings.pen import FINE, flat, inked, rect, stroke
from printkit.art.colour import Pigment
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import Box, Geometry, union

_BRICK = (30.0, 11.0)
_BLOCK = (62.0, 28.0)
_BOARD = 20.0
_PLANK = 24.0
_WALL_PER_CLUSTER, _WALL_PER_BARE_PATCH = 16_000, 90_000  # square centimetres


class Material(NamedTuple):
    """`pattern` covers a width and a height, from the left end of a wall at ground level."""

    paint: str
    pattern: Callable[[float, float, Pigment, Random], Group]
    masonry: bool = False  # it can crack
    corners: Callable[[float, float], Group] | None = None


def bond(width: float, height: float, unit: tuple[float, float], joint: Pigment) -> Group:
    """The joints of a running bond."""
    length, course = unit
    return group(
        stroke(pen.levels(pen.steps(course, height, course), 0, width), joint),
        (
            pen.dashed(
                pen.uprights(pen.steps(x, width, length), low, height), joint, FINE, course, course
            )
            for x, low in ((length, 0), (length / 2, course))
        ),
    )


def odd_units(
    width: float, height: float, unit: tuple[float, float], share: float, dice: Random
) -> Geometry:
    """A share of a running bond's bricks or slates."""
    length, course = unit
    columns, rows = int(width / length) + 1, int(height / course) + 1
    cells = dice.sample(range(columns * rows), round(columns * rows * share))
    return _gathered([_unit(cell % columns, cell // columns, unit) for cell in cells])


def _unit(column: int, row: int, unit: tuple[float, float]) -> Box:
    length, course = unit
    left = (column - row % 2 / 2) * length
    return pen.box(left, row * course, left + length, (row + 1) * course)


def _gathered(boxes: list[Box]) -> Geometry:
    """As one shape to paint. They may touch, but must not overlap."""
    return shapely.MultiPolygon(shapely.box(*np.reshape(boxes, (-1, 4)).T))


def _patches(width: float, height: float, dice: Random) -> Geometry:
    """Inked clusters, which stand for all the bricks."""
    clusters = [((0, 0), (1, 0), (1, 1)), ((0, 0), (0, 1), (1, 1), (0, 2)), ((0, 0), (1, 1))]
    bricks = {}
    for _ in range(round(width * height / _WALL_PER_CLUSTER)):
        column = dice.randrange(int(width / _BRICK[0]) + 1)
        row = 2 * dice.randrange(int(height / _BRICK[1] / 2) + 1)
        for across, up in dice.choice(clusters):
            bricks[column + across, row + up] = _unit(column + across, row + up, _BRICK)
    return _gathered(list(bricks.values()))


def _brick(width: float, height: float, colour: Pigment, dice: Random) -> Group:
    return group(
        flat(odd_units(width, height, _BRICK, 0.07, dice), colour.mixed(pen.RUST, 0.4)),
        flat(odd_units(width, height, _BRICK, 0.05, dice), colour.lighter(0.35)),
        bond(width, height, _BRICK, colour.lighter(0.5)),
        stroke(_patches(width, height, dice), colour.darker(0.5)),
    )


def _stone(width: float, height: float, colour: Pigment, dice: Random) -> Group:
    return group(
        flat(odd_units(width, height, _BLOCK, 0.14, dice), colour.darker(0.08)),
        flat(odd_units(width, height, _BLOCK, 0.14, dice), colour.lighter(0.4)),
        bond(width, height, _BLOCK, colour.darker(0.34)),
    )


def _streaks(width: float, heights: list[float], dice: Random) -> Geometry:
    """Stains that run down from each height."""
    run = "M0 0 L{0} 0 L{0} -{1} L{2} -{3} L{4} -{5} L{6} -{3} L3 -{7} Z"
    return union(
        pen.shifted(
            pen.shape(run.format(w, d // 3, w * 0.7, d // 5, w * 0.5, d, w * 0.3, d // 2)),
            dice.uniform(0, width),
            height,
        )
        for height in heights
        for w, d in dice.choices([(24, 50), (36, 70), (18, 36)], k=round(width / 260))
    )


def _concrete(width: float, height: float, colour: Pigment, dice: Random) -> Group:
    joints, lifts = pen.between(0, width, 190), pen.steps(140, height, 140)
    ties = pen.uprights((x + side for x in joints for side in (-16, 16)), 33, height)
    return group(
        flat(_streaks(width, lifts, dice), colour.darker(0.08)),
        stroke(pen.uprights(joints, 0, height), colour.darker(0.3)),
        stroke(pen.levels(lifts, 0, width), colour.darker(0.3)),
        pen.dashed(ties, colour.darker(0.34), 3, 3, 67),
    )


def _siding(width: float, height: float, colour: Pigment, dice: Random) -> Group:
    laps = pen.steps(_BOARD, height, _BOARD)
    weathered = odd_units(width, height, (170, _BOARD), 0.1, dice)
    return group(
        Shape(weathered, colour.lighter(0.35), colour.darker(0.3), FINE),
        stroke(pen.levels((lap - 2 for lap in laps), 0, width), colour.darker(0.12), 4),
        stroke(pen.levels(laps, 0, width), colour.darker(0.45)),
    )


def _planks(width: float, height: float, colour: Pigment, dice: Random) -> Group:
    gaps = pen.steps(0, width, _PLANK)
    grain = pen.trace("M8 0 C5 16 12 24 8 44 M16 14 C19 24 14 34 16 56")

    def some_planks() -> Geometry:
        lefts = dice.sample(gaps, len(gaps) // 5)
        return _gathered([pen.box(left, 0, left + _PLANK, height) for left in lefts])

    knots = (pen.shifted(grain, x, dice.uniform(0, height)) for x in gaps[::2])
    return group(
        flat(some_planks(), colour.darker(0.08)),
        flat(some_planks(), colour.lighter(0.2)),
        stroke(union(knots), colour.darker(0.28)),
        stroke(pen.uprights(gaps, 0, height), colour.darker(0.5)),
    )


def corrugated(width: float, height: float, colour: Pigment, dice: Random) -> Group:
    sheet = (96.0, 190.0)
    ribs, laps = pen.steps(8, width, 16), pen.steps(sheet[1], height, sheet[1])
    return group(
        flat(odd_units(width, height, sheet, 0.15, dice), colour.lighter(0.35)),
        flat(odd_units(width, height, sheet, 0.06, dice), colour.mixed(pen.RUST, 0.22)),
        flat(_streaks(width, laps, dice), colour.mixed(pen.RUST, 0.55)),
        stroke(pen.uprights(ribs, 0, height), colour.darker(0.2), 2),
        stroke(pen.levels(laps, 0, width), colour.darker(0.55)),
        pen.dashed(
            pen.levels((lap + 7 for lap in laps), 15, width), colour.darker(0.55), 2.4, 2.4, 29.6
        ),
    )


def _render(width: float, height: float, colour: Pigment, dice: Random) -> Group:
    fallen = pen.shape("M4 22 L16 8 L40 10 L52 2 L78 12 L84 30 L66 36 L58 50 L30 46 L22 34 Z")
    bare = group(
        flat(fallen, pen.RUST.lighter(0.4)),
        bond(90, 55, _BRICK, pen.WHITE).clipped(fallen),
        stroke(fallen, colour.darker(0.55)),
    )
    return group(
        flat(_streaks(width, pen.steps(280, height + 1, 280), dice), colour.darker(0.07)),
        (
            pen.at(bare, dice.uniform(0, width), dice.choice(pen.steps(0, height, 2 * _BRICK[1])))
            for _ in range(round(width * height / _WALL_PER_BARE_PATCH))
        ),
    )


def _corner_boards(width: float, height: float) -> Group:
    return group(inked(rect(x - 13, -5, x + 13, height + 5), pen.WHITE, FINE) for x in (0, width))


def _quoins(width: float, height: float) -> Group:
    """Corner stones, each three bricks high."""
    course = 3 * _BRICK[1]
    stones = list(zip(pen.steps(0, height, course), cycle((30, 19))))
    return group(
        inked(rect(x - reach, low, x + reach, low + course), pen.STONE, FINE)
        for x in (0, width)
        for low, reach in stones
    )


MATERIALS = {
    "brick": Material("terracotta", _brick, masonry=True, corners=_quoins),
    "stone": Material("sandstone", _stone, masonry=True, corners=_quoins),
    "concrete": Material("ash", _concrete, masonry=True),
    "render": Material("cream", _render, masonry=True, corners=_quoins),
    "siding": Material("cream", _siding, corners=_corner_boards),
    "planks": Material("timber", _planks, corners=_corner_boards),
    "metal": Material("zinc", corrugated),
}

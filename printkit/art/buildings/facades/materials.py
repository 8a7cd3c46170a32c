"""What walls are built of. Courses count from the ground, so they line up round corners."""

import math
from collections.abc import Callable, Sequence
from itertools import chain, cycle, pairwise
from random import Random
from typing import NamedTuple

import numpy as np

from printkit.art.buildings import pen
from printkit.art.buildings.facades import stains
from printkit.art.buildings.facades.scheme import OAK
from printkit.art.buildings.facades.stains import Array, flicks, gathered, randoms
from printkit.art.buildings.pen import FINE, flat, inked, rect, stroke
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Geometry, Point, polygon, union

TIMBER_FRAME = "timber-frame"
_BRICK = (30.0, 11.0)
_BLOCK = (62.0, 28.0)
_BOARD = 20.0
_PLANK = 24.0
_CORNERS = np.array([(0, 0), (1, 0), (1, -1), (0, -1)])
_WALL_PER_CLUSTER, _WALL_PER_BARE_PATCH = 12_000, 110_000  # square centimetres


class Texture(NamedTuple):
    """Dirt goes between the two, so that neither has to be painted twice."""

    tones: Group
    lines: Group


class Material(NamedTuple):
    """`pattern` covers a width and a height, from the left end of a wall at ground level."""

    paint: str
    pattern: Callable[[float, float, Pigment, Random], Texture]
    masonry: bool = False  # it can crack
    corners: Callable[[float, float], Group] | None = None
    rusts: bool = False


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


def some_units(width: float, height: float, unit: Point, share: float, dice: Random) -> Array:
    """The lower left corners of a share of a running bond's bricks or slates."""
    length, course = unit
    rows, columns = np.nonzero(
        randoms(dice, int(height / course) + 1, int(width / length) + 2) < share
    )
    return np.column_stack([(columns - rows % 2 / 2) * length, -rows * course])


def units(corners: Array, unit: Point) -> Geometry:
    return gathered(corners[:, None] + _CORNERS * unit)


def mottled(
    width: float, height: float, unit: Point, dice: Random, *tones: Pigment, share: float = 0.1
) -> Group:
    """A `share` of the units in each tone."""
    corners = some_units(width, height, unit, len(tones) * share, dice)
    picks = (randoms(dice, len(corners)) * len(tones)).astype(int)
    # A thick stroke has half the corners of a rectangle.
    middles = corners[:, None] + np.array([(0, -0.5), (1, -0.5)]) * unit
    lines = (pen.segments(middles[picks == n]) for n in range(len(tones)))
    return group(pen.dashed(each, tone, unit[1]) for each, tone in zip(lines, tones, strict=True))


def _proud(corners: Array, unit: Point, weight: float, dice: Random) -> Group:
    """Ink under some units and up their right ends, so that they stand out from the rest."""
    ends, lengths = np.add(corners, (unit[0], 0)), 0.7 + 0.7 * randoms(dice, len(corners), 1)
    return group(
        flat(flicks(np.add(ends, (1, 1)), lengths * (-unit[0], 0), weight), Role.INK),
        flat(flicks(np.add(ends, (-1, 1)), (0, -unit[1] * 1.1), weight * 0.8), Role.INK),
    )


def _brick(width: float, height: float, colour: Pigment, dice: Random) -> Texture:
    seeds = some_units(width, height, _BRICK, math.prod(_BRICK) / _WALL_PER_CLUSTER, dice)
    near = (seeds[:, None] + np.array([(0, 0), (0.5, -1), (1, 0), (0, -2)]) * _BRICK).reshape(-1, 2)
    tones = colour.mixed(pen.RUST, 0.4).darker(0.12), colour.lighter(0.24), colour.darker(0.2)
    chosen = sorted(set(map(tuple, near[randoms(dice, len(near)) < 0.7].tolist())))
    proud = _proud(np.reshape(chosen, (-1, 2)), _BRICK, 2.6, dice)
    joints = bond(width, height, _BRICK, colour.darker(0.44))
    return Texture(mottled(width, height, _BRICK, dice, *tones, share=0.07), group(joints, proud))


def stonework(width: float, height: float, colour: Pigment, dice: Random) -> Texture:
    """Level courses of blocks, no two of one length, with chipped corners."""
    length, course = _BLOCK
    rows, columns = int(height / course) + 1, int(width / length) + 3
    joints = (np.arange(columns) - np.arange(rows)[:, None] % 2 / 2 - 0.7) * length
    joints += randoms(dice, rows, columns) * length * 0.45
    lows = np.arange(rows).repeat(columns - 1) * -course
    corners = np.column_stack([joints[:, :-1].ravel(), lows])
    sizes = np.column_stack([np.diff(joints).ravel(), np.full(len(lows), course)])
    blocks = corners[:, None] + _CORNERS * sizes[:, None]
    picks, inks = randoms(dice, 2, len(blocks))
    tones = colour.darker(0.16), colour.lighter(0.3), colour.mixed(pen.OLIVE, 0.25)
    joint, proud = colour.darker(0.5), inks < 0.3
    odd = (gathered(blocks[(picks * 7).astype(int) == n]) for n in range(len(tones)))
    lines = group(
        stroke(pen.levels(pen.steps(course, height, course), 0, width), joint),
        flat(flicks(blocks[:, 0] + (-1, 2), (0, -course - 4), 3), joint),
        flat(flicks(blocks[proud, 1] + (0, 1), sizes[proud] * (-1.1, 0), 3.4), Role.INK),
        flat(flicks(blocks[proud, 1] + (-8, 1), (9, -12), 5), Role.INK),
        flat(stains.hatching(blocks[inks > 0.9, 3] + (22, 7), (-7, 10), dice, 1.5), joint),
    )
    return Texture(group(map(flat, odd, tones)), lines)


def _concrete(width: float, height: float, colour: Pigment, dice: Random) -> Texture:
    joints, lifts = pen.between(0, width, 190), pen.steps(140, height, 140)
    chips = np.array([(x, -y) for x in (-99, *joints) for y in (-99, *lifts)])
    gaps = chips + randoms(dice, len(chips), 1) * (110, 0)
    ties = pen.uprights((x + side for x in joints for side in (-16, 16)), 33, height)
    lines = group(
        stroke(pen.uprights(joints, 0, height), colour.darker(0.3)),
        stroke(pen.levels(lifts, 0, width), colour.darker(0.3)),
        pen.dashed(ties, colour.darker(0.34), 3, 3, 67),
        flat(flicks(gaps, (0.4 + randoms(dice, len(gaps), 1)) * (60, 0), 2.4), Role.INK),
    )
    return Texture(group(), lines)


def _siding(width: float, height: float, colour: Pigment, dice: Random) -> Texture:
    laps = pen.steps(_BOARD, height, _BOARD)
    board = (170, _BOARD)
    sprung, gone = (some_units(width, height, board, share, dice) for share in (0.3, 0.25))
    lines = group(
        stroke(pen.levels(laps, 0, width), colour.darker(0.5), 1.6),
        flat(flicks(sprung, (0.3 + 0.5 * randoms(dice, len(sprung), 1)) * (170, 2), 3.2), Role.INK),
        flat(flicks(gone, (0, -_BOARD), 2.2), Role.INK),
    )
    tones = mottled(width, height, board, dice, colour.darker(0.16), colour.darker(0.08))
    return Texture(tones, lines)


def _planks(width: float, height: float, colour: Pigment, dice: Random) -> Texture:
    gaps = pen.steps(0, width, _PLANK)
    grain = pen.trace("M8 0 C5 16 12 24 8 44 M16 14 C19 24 14 34 16 56")

    def some_planks() -> Geometry:
        lefts = dice.sample(gaps, len(gaps) // 5)
        return units(np.reshape([(left, 0) for left in lefts], (-1, 2)), (_PLANK, height))

    splits = some_units(width, height, (2 * _PLANK, 110), 0.55, dice)
    knots = (pen.shifted(grain, x, dice.uniform(0, height)) for x in gaps[::2])
    tones = group(flat(some_planks(), colour.darker(shade)) for shade in (0.08, 0.18))
    lines = group(
        stroke(union(knots), colour.darker(0.28)),
        stroke(pen.uprights(gaps, 0, height), colour.darker(0.5)),
        flat(
            flicks(splits, (0.4 + 0.6 * randoms(dice, len(splits), 1)) * (0, -100), 3.6), Role.INK
        ),
    )
    return Texture(tones, lines)


def corrugated(width: float, height: float, colour: Pigment, dice: Random) -> Texture:
    sheet = (96.0, 190.0)
    ribs, laps = pen.steps(8, width, 16), pen.steps(sheet[1], height, sheet[1])
    tones = colour.lighter(0.3), colour.darker(0.12), colour.mixed(pen.RUST, 0.25)
    lifted = some_units(width, height, sheet, 0.5, dice)
    lines = group(
        stroke(pen.uprights(ribs, 0, height), colour.darker(0.4), 2),
        flat(flicks(lifted, (80, 2), 3.6), Role.INK),
        flat(flicks(lifted, (0, -90), 2.8), Role.INK),
        stroke(pen.levels(laps, 0, width), colour.darker(0.55)),
        pen.dashed(
            pen.levels((lap + 7 for lap in laps), 15, width), colour.darker(0.55), 2.4, 2.4, 29.6
        ),
    )
    return Texture(mottled(width, height, sheet, dice, *tones), lines)


def _plaster(width: float, height: float, colour: Pigment, dice: Random) -> Texture:
    size = pen.box(0, 0, width, height)
    scratches = stains.hatching(stains.spread(size, 20_000, dice), (-8, 12), dice, 1.5)
    return Texture(group(), group(flat(scratches, colour.darker(0.5))))


def _render(width: float, height: float, colour: Pigment, dice: Random) -> Texture:
    spots = stains.spread(pen.box(0, 0, width, height), _WALL_PER_BARE_PATCH, dice)
    fallen = union(map(polygon, stains.blots(spots, 70, 46, dice, 17)))
    brick = pen.RUST.lighter(0.3)
    bricks = group(flat(fallen, brick), bond(width, height, _BRICK, brick.darker(0.45)))
    lines = group(
        _plaster(width, height, colour, dice).lines,
        [] if fallen.is_empty else [bricks.clipped(fallen)],
        flat(fallen - pen.shifted(fallen, 2, -3.4), Role.INK),
    )
    return Texture(group(), lines)


def framing(width: float, top: float, storey: float, openings: Sequence[Sequence[Point]]) -> Group:
    """Oak posts beside the ends of each storey's openings, with braces in the panels between."""
    lines = []
    for number, low in enumerate(pen.steps(0, top, storey)):
        high, own = low + storey, openings[number] if number < len(openings) else ()
        lines += [f"M-15 {low + (28 if number == 0 else 0)} H{width + 15}"]
        ends = [6, *chain.from_iterable(own), width - 6]
        lines += [f"M{x} {low} V{high}" for x in ends]
        lines += [f"M{a} {low + 76} H{b} M{a} {low + 222} H{b}" for a, b in own]
        for start, stop in zip(ends[::2], ends[1::2], strict=True):
            for a, b in pairwise([start, *pen.between(start, stop, 85), stop]):
                foot, head = (a, b) if a + b < width else (b, a)
                lines += [f"M{a} {low} V{high} M{a} {low + storey * 0.45} H{b}"]
                if b - a > 40 and (a == start or b == stop):
                    lines += [f"M{foot} {low + storey * 0.45} L{head} {high}"]
    beams = pen.trace(" ".join(lines))
    frame = beams.buffer(5.8, cap_style="flat")
    return group(
        flat(pen.shifted(frame, 1.6, -2.6), OAK.darker(0.7)),
        Shape(frame, OAK.lighter(0.1), OAK.darker(0.7), FINE),
        pen.dashed(beams, OAK.darker(0.35), 1.2, 31, 17, 12, 26),
    )


def _corner_boards(width: float, height: float) -> Group:
    return group(inked(rect(x - 13, -5, x + 13, height + 5), pen.WHITE, FINE) for x in (0, width))


def _quoins(width: float, height: float) -> Group:
    """Corner stones, each three bricks high."""
    course = 3 * _BRICK[1]
    lows = pen.steps(0, height, course)
    edge = [(x, -y) for low, x in zip(lows, cycle((30, 19))) for y in (low, low + course)]
    column = polygon([(-15, 0), *edge, (-15, edge[-1][1])])
    quoins = column | IDENTITY.scaled(-1, 1).moved(width, 0).apply(column)
    joints = pen.uprights((0, width), -0.5, height)
    joint = pen.STONE.darker(0.62)
    return group(
        Shape(quoins, pen.STONE.darker(0.06), joint, 1.6),
        pen.dashed(joints, joint, 58, 1.4, course - 1.4),
    )


MATERIALS = {
    "brick": Material("terracotta", _brick, masonry=True, corners=_quoins),
    "stone": Material("sandstone", stonework, masonry=True),
    "concrete": Material("ash", _concrete, masonry=True),
    "render": Material("cream", _render, masonry=True, corners=_quoins),
    "siding": Material("cream", _siding, corners=_corner_boards),
    "planks": Material("timber", _planks, corners=_corner_boards),
    "metal": Material("zinc", corrugated, rusts=True),
    TIMBER_FRAME: Material("cream", _plaster),
}

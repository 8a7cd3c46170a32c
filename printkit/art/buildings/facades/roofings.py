"""What roofs are covered with. Each pattern starts at the left end of the eaves."""

from functools import partial
from random import Random

import numpy as np

from printkit.art.buildings import pen
from printkit.art.buildings.facades import stains
from printkit.art.buildings.facades.materials import (
    Material,
    Texture,
    corrugated,
    mottled,
    stonework,
)
from printkit.art.buildings.facades.stains import Array, flicks, gathered, randoms
from printkit.art.buildings.pen import flat, stroke
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, group
from printkit.art.geometry import Point

THATCH = "thatch"
HELIPAD = "helipad"
_TILE = (28.0, 26.0)
_SLATE = (34.0, 24.0)
_ROLL = 95.0
_LAYER = 52.0  # of thatch
_KINDS_OF_COURSE = 3
_SLACK = 6  # units by which a course may be moved along
# The shadow that one unit throws, in shares of its size: under its lower edge, and up one side.
_UNDER_TILE = np.array(
    [(0, -0.95), (0.06, -0.3), (0.22, -0.08), (0.5, 0), (0.8, -0.08), (0.97, -0.3), (0.85, 0.04),
     (0.52, 0.17), (0.16, 0.04), (-0.02, -0.25)]
)  # fmt: skip
_UNDER_SLATE = np.array([(0, -0.95), (0.05, -0.04), (0.96, -0.03), (0.94, 0.08), (-0.02, 0.12)])
#: The size of one, for the roofings that can lose them.
UNITS = {"tiles": _TILE, "slates": _SLATE}


def _lapped(
    unit: Point, shadow: Array, width: float, height: float, colour: Pigment, dice: Random
) -> Texture:
    """A few uneven courses, used over and over, cost little more than one."""
    wide, tall = unit
    count = int(width / wide) + 2 + _SLACK

    def course() -> Group:
        sag, lean = randoms(dice, 2, count, 1)
        xs = (np.arange(count)[:, None] + shadow[:, 0]) * wide
        slip = sag**3 * 0.24 + (lean - 0.5) * (shadow[:, 0] - 0.5) * 0.16
        ys = (shadow[:, 1] * (1 + (shadow[:, 1] > 0) * lean) + slip) * tall
        return group(flat(gathered(np.stack([xs, ys], axis=2)), colour.darker(0.72)))

    courses = [course() for _ in range(_KINDS_OF_COURSE)]
    tones = colour.darker(0.16), colour.lighter(0.22), colour.mixed(pen.OLIVE, 0.25).darker(0.06)
    return Texture(
        mottled(width, height, unit, dice, *tones),
        group(
            pen.at(dice.choice(courses), -(n % 2 / 2 + dice.randrange(_SLACK)) * wide, y)
            for n, y in enumerate(pen.steps(0, height + tall, tall))
        ),
    )


def _thatch(width: float, height: float, colour: Pigment, dice: Random) -> Texture:
    root, band = [(-130, 0), (width + 10, 0)], pen.box(-130, 12, width + 10, _LAYER)

    def straws(per: float, length: float, weight: float, tone: Pigment) -> Group:
        starts = stains.spread(band, per, dice)
        steps = (randoms(dice, len(starts), 2) - (0.5, -0.8)) * (6, length)
        return group(flat(flicks(starts, steps, weight), tone))

    def layer() -> Group:
        ends = stains.fringe(root, 6 + 16 * randoms(dice, 14), dice, 9, 0.7)
        above = ends | pen.rect(-140, -2, width + 20, 2)
        return group(
            flat(pen.shifted(ends, 3, -15) - above, colour.darker(0.26)),
            flat(pen.shifted(ends, 1, -5) - above, colour.darker(0.66)),
            straws(520, 20, 3.6, colour.lighter(0.35)),
            straws(380, 17, 1.8, colour.darker(0.42)),
        )

    layers = [layer() for _ in range(_KINDS_OF_COURSE)]
    heights = pen.steps(0, height + _LAYER, _LAYER)
    placed = (
        pen.at(layers[n % len(layers)], dice.uniform(0, 120), y) for n, y in enumerate(heights)
    )
    return Texture(group(), group(placed))


def _felt(width: float, height: float, colour: Pigment, dice: Random) -> Texture:
    seams = pen.steps(_ROLL, height, _ROLL)
    lifted = stains.spread(pen.box(0, 0, width, height), 22_000, dice)
    lifted[:, 1] = np.round(lifted[:, 1] / _ROLL) * _ROLL
    lines = group(
        flat(flicks(lifted, (70, 0), 3), Role.INK),
        stroke(pen.levels(seams, 0, width), colour.darker(0.32)),
        pen.dashed(
            pen.levels((seam + 6 for seam in seams), 0, width), colour.darker(0.32), 1.8, 1.8, 18
        ),
    )
    return Texture(mottled(width, height, (310, _ROLL), dice, colour.darker(0.12)), lines)


def _helipad(width: float, height: float, colour: Pigment, _: Random) -> Texture:
    slabs = pen.uprights(pen.between(0, width, 140), 0, height)
    joints = slabs | pen.levels(pen.between(0, height, 140), 0, width)
    return Texture(group(), group(stroke(joints, colour.darker(0.4))))


ROOFINGS = {
    "tiles": Material("clay", partial(_lapped, _TILE, _UNDER_TILE)),
    "slates": Material("slate", partial(_lapped, _SLATE, _UNDER_SLATE)),
    "sheet": Material("zinc", corrugated, rusts=True),
    THATCH: Material("straw", _thatch),
    "flagstones": Material("ash", stonework),
    "felt": Material("tar", _felt),
    HELIPAD: Material("ash", _helipad),
}

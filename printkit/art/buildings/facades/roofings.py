"""What roofs are covered with. Each pattern starts at the left end of the eaves."""

from random import Random

from printkit.art.buildings import pen
from printkit.art.buildings.facades.materials import Material, bond, corrugated, odd_units
from printkit.art.buildings.pen import flat, stroke
from printkit.art.colour import Pigment
from printkit.art.drawing import Group, Shape, group

HELIPAD = "helipad"
_TILE = (28.0, 26.0)
_SLATE = (34.0, 24.0)
_ROLL = 95.0


def _tiles(width: float, height: float, colour: Pigment, dice: Random) -> Group:
    wide, course = _TILE
    scallops = " ".join(f"l4 -5 l10 -3 l10 3 l4 5 v{course - 8} v{8 - course}" for _ in range(8))
    edge = pen.trace(f"M0 8 {scallops}")
    run = group(
        stroke(pen.shifted(edge, 0, -2.4), colour.darker(0.14), 3.4),
        stroke(edge, colour.darker(0.5)),
        shared=True,
    )
    row = group((run.moved(x, 0) for x in pen.steps(0, width + wide, 8 * wide)), shared=True)
    return group(
        flat(odd_units(width, height, _TILE, 0.09, dice), colour.darker(0.1)),
        flat(odd_units(width, height, _TILE, 0.1, dice), colour.lighter(0.28)),
        (pen.at(row, -(n % 2) * wide / 2, y) for n, y in enumerate(pen.steps(0, height, course))),
    )


def _slates(width: float, height: float, colour: Pigment, dice: Random) -> Group:
    laps = pen.steps(_SLATE[1] - 2.4, height, _SLATE[1])
    return group(
        flat(odd_units(width, height, _SLATE, 0.12, dice), colour.darker(0.1)),
        flat(odd_units(width, height, _SLATE, 0.14, dice), colour.lighter(0.3)),
        stroke(pen.levels(laps, 0, width), colour.darker(0.16), 4),
        bond(width, height, _SLATE, colour.darker(0.5)),
    )


def _felt(width: float, height: float, colour: Pigment, dice: Random) -> Group:
    seams = pen.steps(_ROLL, height, _ROLL)
    strips = odd_units(width, height, (310, _ROLL), 0.3, dice)
    return group(
        Shape(strips, colour.lighter(0.25), colour.darker(0.2), pen.FINE),
        stroke(pen.levels(seams, 0, width), colour.darker(0.32)),
        pen.dashed(
            pen.levels((seam + 6 for seam in seams), 0, width), colour.darker(0.32), 1.8, 1.8, 18
        ),
    )


def _helipad(width: float, height: float, colour: Pigment, _: Random) -> Group:
    slabs = pen.uprights(pen.between(0, width, 140), 0, height)
    return group(
        stroke(slabs | pen.levels(pen.between(0, height, 140), 0, width), colour.darker(0.2))
    )


ROOFINGS = {
    "tiles": Material("clay", _tiles),
    "slates": Material("slate", _slates),
    "sheet": Material("zinc", corrugated),
    "felt": Material("tar", _felt),
    HELIPAD: Material("ash", _helipad),
}

"""The helipad from above. It is scenery, and shows nothing that a real one would not."""

from itertools import product

import shapely

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import HAIRLINE, Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, ellipse, union
from printkit.art.overhead import things
from printkit.art.signs import hazard_stripe
from printkit.art.text.lettering import lettered
from printkit.i18n import gettext

_SIDE = 200  # mm, as drawn
_SLABS = 5
_KERB = 5
_CONCRETE = tuple(map(Pigment.of, ("#efede7", "#e9e7e0", "#f3f1ec")))
_PAINT = Pigment.of("#b9d0c0")


def pad_from_above(side: float) -> Group:
    """From (0, 0), with only its main markings, for a map."""
    whole = Box(0, 0, side, side)
    return group(
        Shape(whole.polygon, _CONCRETE[0], Role.INK, 0.3, sharp=True),
        _markings(HAIRLINE * _SIDE / side).scaled(side / _SIDE),
    )


def weathered_pad(side: float) -> Group:
    """From (0, 0), after eight weeks without a caretaker."""
    whole, step = Box(0, 0, _SIDE, _SIDE), _SIDE / _SLABS
    slabs = {
        (x, y): Box.sized(x * step, y * step, step, step).polygon
        for x, y in product(range(_SLABS), repeat=2)
    }
    kerb = hazard_stripe(_SIDE, _KERB)
    return (
        group(
            (Shape(slab, _CONCRETE[(x * x + 2 * y) % 3]) for (x, y), slab in slabs.items()),
            _markings(0.35),
            Shape(union(slab.boundary for slab in slabs.values()), stroke=Role.RULE, width=0.3),
            _litter(),
            (
                group(kerb, _lamp().moved(14, 14)).turned(turn, whole.centre)
                for turn in range(0, 360, 90)
            ),
        )
        .clipped(whole)
        .scaled(side / _SIDE)
    )


def _markings(edge: float) -> Group:
    centre = _SIDE / 2, _SIDE / 2
    letter = union(
        Box.around((centre[0] + x, centre[1]), width, height).polygon
        for x, width, height in ((-22, 14, 78), (22, 14, 78), (0, 44, 13))
    )
    return group(
        Shape(_circle(80), Role.SIGNAL, Role.MUTED, edge),
        Shape(_circle(72), _PAINT, Role.MUTED, edge),
        Shape(letter, Role.PAPER, Role.INK, edge * 1.4, sharp=True),
    )


def _circle(radius: float) -> Geometry:
    """Smoother than most, since it is printed so large."""
    return shapely.Point(_SIDE / 2, _SIDE / 2).buffer(radius, quad_segs=64)


def _lamp() -> Group:
    return group(
        things.outlined(ellipse((0, 0), 3.6), Role.PAPER, 0.4),
        things.outlined(ellipse((0, 0), 2.2), Role.SIGNAL),
    )


def _litter() -> Group:
    warning = lettered(gettext("NO PARKING"), Box.around((0, 0), 60, 6))
    return group(
        (
            Shape(IDENTITY.moved(0, 87.5).turned(turn).moved(100, 100).apply(warning), Role.RULE)
            for turn in (0, 180)
        ),
        things.stain().turned(140).moved(22, 52),
        things.stain().scaled(1.3).moved(152, 128),
        things.footprints(9, things.BLOOD).turned(-24).moved(156, 138),
        things.crack().scaled(1.5).turned(20).moved(52, 132),
        things.crack().scaled(1.3).turned(-70).moved(160, 44),
        things.crack().turned(130).moved(74, 42),
        things.manhole().moved(30, 172),
        things.suitcase().turned(28).moved(172, 26),
    )

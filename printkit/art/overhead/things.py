"""Pale sketches of what lies in a street, for maps that are written or played on.

Each is centred on the origin, in millimetres. `litter` has the boldly coloured kind, for tiles.
"""

from functools import cache

import shapely

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import HAIRLINE, Group, Shape, group
from printkit.art.geometry import (
    IDENTITY,
    Box,
    Geometry,
    area,
    curve,
    ellipse,
    line,
    rounded,
    towards,
    union,
)

BLOOD = Pigment.of("#dd8c80")

_LEAVES = Pigment.of("#cfdcb0")
_METAL = Pigment.of("#dddcd6")
_PALLOR = Pigment.of("#c9d4b8")
_SHADOW = Pigment.of("#cfcdc5")


def outlined(shape: Geometry, fill: Colour | None = Role.PAPER, width: float = 0.25) -> Shape:
    return Shape(shape, fill, Role.MUTED, width)


def _solid(shape: Geometry, fill: Colour) -> Group:
    """With the shadow that lifts it off the ground."""
    return group(Shape(IDENTITY.moved(-0.9, 0.9).apply(shape), _SHADOW), outlined(shape, fill, 0.3))


def shambler(coat: Pigment) -> Group:
    """One of the dead, reaching down the page."""
    body, hands = _shambling()
    return group(
        outlined(ellipse((1.5, -2.8), 0.9, 1.7), Role.RULE),
        outlined(hands, _PALLOR),
        _solid(body, coat),
        outlined(ellipse((0.2, 1.2), 1.8, 2.1), _PALLOR),
        outlined(ellipse((0.2, 0.6), 1.9), Role.MUTED),
    )


@cache
def _shambling() -> tuple[Geometry, Geometry]:
    """The shoulders with their arms, and the hands."""
    arms = curve("M-3.4 0L-4.1 3L-3.2 5.4M3.4 0L3.9 2.4L2.6 4.2").buffer(0.85)
    fingers = curve(
        "M-3 6L-4 7.8M-3 6L-2.9 8.1M-3 6L-1.8 7.6M2.2 4.8L2.5 6.9M2.2 4.8L1.3 6.7M2.2 4.8L.4 5.8"
    )
    hands = union([fingers.buffer(0.3), ellipse((-3, 6), 0.85), ellipse((2.2, 4.8), 0.85)])
    return union([ellipse((0, -0.3), 4.3, 2), arms]), hands


def tree() -> Group:
    lobes = union(ellipse(towards((0, 0), 40 * n, 3.9 + n % 2 * 0.7), 2.3) for n in range(9))
    sprigs = curve(
        "M-3.4-1.4Q-2.8-3.6-.6-3.2M1.4-2.6Q3.6-2.2 3.2 0M-2 1.6Q-1 3.8 1.4 2.6M-.8-.4Q.2-1.2 1 0"
    )
    return group(
        _solid(union([lobes, ellipse((0, 0), 4)]), _LEAVES), outlined(sprigs, None, HAIRLINE)
    )


def manhole() -> Group:
    """With its cover pushed aside."""
    ribs = union(line((-3, y), (3, y)) for y in (-1.4, 0, 1.4)).intersection(ellipse((0, 0), 2.4))
    cover = group(outlined(ellipse((0, 0), 3.2), _METAL), outlined(ribs, None, HAIRLINE))
    return group(outlined(ellipse((0, 0), 3.2), Role.MUTED), cover.turned(25).moved(1.7, 1))


def suitcase() -> Group:
    """Burst open, with its papers blown about."""
    halves = (rounded(Box.sized(x, -3, 4.2, 6).polygon, 0.6) for x in (-4.3, 0.1))
    sheet = group(outlined(Box.around((0, 0), 2.2, 3).polygon, width=HAIRLINE))
    blown = ((20, 2.4, 0.2), (-35, 7, 2.6), (50, 9.6, -2), (10, 13.4, 3.4))
    return group(
        (_solid(half, Pigment.of("#dcc39c")) for half in halves),
        (sheet.turned(degrees).moved(x, y) for degrees, x, y in blown),
    )


def stain() -> Group:
    pool = area("M-4-1C-5-4-1-4 0-3C2-5 5-3 4-1C7 0 5 3 3 2.4C2 5-1 4-1.4 2.6C-4 4-6 1-4-1Z")
    drops = (
        ellipse(at, size) for at, size in (((6.6, -3), 0.7), ((-6, 3.4), 0.5), ((7.6, 3), 0.4))
    )
    return group(Shape(union([pool, *drops]), BLOOD))


def footprints(count: int, colour: Colour) -> Group:
    """Running down the page from the origin."""
    sole = union([ellipse((0, 0.8), 0.7, 1.2), ellipse((0, -1.1), 0.52, 0.6)])
    steps = (IDENTITY.turned(-8 * (-1) ** n).moved(1.2 * (-1) ** n, 4.6 * n) for n in range(count))
    return group(Shape(union(step.apply(sole) for step in steps), colour))


def crack() -> Group:
    path = curve("M-8 1L-4.6-.6L-2 1L1.4-1.2L4 0L8-2M-2 1L-1 3.6L1 4.4M1.4-1.2L1.8-3.6")
    return group(Shape(path, stroke=Role.RULE))


def hatched(region: Geometry, step: float) -> Shape:
    """Red lines across a dangerous area."""
    box = Box(*region.bounds)
    starts = (box.left + n * step for n in range(int((box.width + box.height) / step) + 1))
    slants = shapely.MultiLineString([[(x, box.top), (x - box.height, box.bottom)] for x in starts])
    return Shape(slants.intersection(region), stroke=BLOOD, width=0.3)

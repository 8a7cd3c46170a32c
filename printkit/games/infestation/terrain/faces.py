"""Pictures for the faces of the Corridor and Door dice, each in a square 24 across."""

from collections.abc import Callable
from functools import partial

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Point, area, curve, ellipse, line, union
from printkit.art.signs import pictogram

_SQUARE = Box(-12, -12, 12, 12)
_HEAD = area("M-2.6 1.4L0-2.6L2.6 1.4Z")


def _passage(route: str, *heads: tuple[Point, float]) -> Group:
    """From the bottom, seen from above."""
    middle = curve(route)
    way = middle.buffer(5, cap_style="square", join_style="mitre").intersection(_SQUARE.polygon)
    walls = way.boundary.intersection(_SQUARE.grown(-0.01).polygon)
    arrows = [IDENTITY.turned(angle).moved(*at).apply(_HEAD) for at, angle in heads]
    shaft = middle.intersection(_SQUARE.grown(-3.4).polygon).buffer(0.7, cap_style="flat")
    return group(
        Shape(way, Role.SIGNAL),
        Shape(walls, stroke=Role.INK, width=1.3, sharp=True),
        Shape(union([shaft, *arrows]), Role.ON_SIGNAL),
    ).clipped(_SQUARE)


def _stairs() -> Group:
    flight = area("M-11 11V6H-5.5V1H0V-4H5.5V-9H11V11Z")
    climb = union(
        [line((-9, 0), (-3, -6)).buffer(0.7), IDENTITY.turned(45).moved(-2.4, -6.6).apply(_HEAD)]
    )
    return group(
        Shape(flight, Role.SIGNAL, Role.INK, 1.1, sharp=True), Shape(climb, Role.INK)
    ).clipped(_SQUARE)


def _door(badge: str = "", colour: Role = Role.SIGNAL) -> Group:
    panels = area("M-4.4-8H4.4V-2H-4.4ZM-4.4 3H4.4V8.4H-4.4Z")
    shut = group(
        Shape(Box(-7, -11, 7, 11).polygon, colour, Role.INK, 1.1, sharp=True),
        Shape(panels, stroke=Role.INK, width=0.5),
        Shape(ellipse((-4.4, 0.5), 1), Role.INK),
    )
    if not badge:
        return shut.clipped(_SQUARE)
    disc = Shape(ellipse((0, 0), 6.4), Role.PAPER, Role.INK, 0.8)
    return group(shut.moved(-3, 0), group(disc, pictogram(badge, 8.4)).moved(5, 3)).clipped(_SQUARE)


def _open() -> Group:
    return group(
        Shape(Box(-7, -10.6, 7, 9).polygon, Role.PAPER, Role.INK, 1.1, sharp=True),
        Shape(area("M7-10.6L1-7V11.4L7 9Z"), Role.SIGNAL, Role.INK, 0.9),
        Shape(
            union(
                [
                    line((-11, 0), (-4, 0)).buffer(0.8),
                    IDENTITY.turned(90).moved(-3.4, 0).apply(_HEAD),
                ]
            ),
            Role.SAFE,
        ),
        Shape(ellipse((2.6, 2), 0.7), Role.INK),
    ).clipped(_SQUARE)


def _sealed() -> Group:
    plank = group(
        Shape(Box.around((0, 0), 22, 3.8).polygon, Role.PAPER, Role.INK, 0.8),
        (Shape(ellipse((x, 0), 0.6), Role.INK) for x in (-9, 9)),
    )
    boards = (plank.turned(angle).moved(0, y) for angle, y in ((10, -6), (-14, 0), (8, 6.4)))
    return group(_door(colour=Role.DANGER), boards).clipped(_SQUARE)


FACES: dict[str, Callable[[], Group]] = {
    "straight-on": partial(_passage, "M0 12V-12", ((0, -8), 0)),
    "left-turn": partial(_passage, "M3 12V-3H-12", ((-8, -3), -90)),
    "right-turn": partial(_passage, "M-3 12V-3H12", ((8, -3), 90)),
    "t-junction": partial(_passage, "M0 12V-4M-12-4H12", ((-8, -4), -90), ((8, -4), 90)),
    "left-branch": partial(_passage, "M4 12V-12M4 1H-12", ((4, -8), 0), ((-8, 1), -90)),
    "right-branch": partial(_passage, "M-4 12V-12M-4 1H12", ((-4, -8), 0), ((8, 1), 90)),
    "stairway": _stairs,
    "shut-door": _door,
    "open-door": _open,
    "locked-door": partial(_door, "lock"),
    "stuck-door": partial(_door, "wrench"),
    "trapped-door": partial(_door, "exclamation", Role.DANGER),
    "sealed-door": _sealed,
}


def face(name: str, size: float) -> Group:
    """One of these or any pictogram, about the origin."""
    return FACES[name]().scaled(size / _SQUARE.width) if name in FACES else pictogram(name, size)

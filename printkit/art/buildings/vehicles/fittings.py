"""Parts that several vehicles have."""

from functools import cache

from printkit.art.buildings import pen
from printkit.art.buildings.pen import FINE, disc, flat, inked, raised, shape, stroke
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import Geometry

TYRE = Pigment.of("#4a4a52")
LAMP = Pigment.of("#fbe9a6")
FAIR, TAN = Pigment.of("#e2b08a"), Pigment.of("#a9744e")  # skins


@cache
def wheel(radius: float, hub: Pigment = pen.STEEL, *, knobbly: bool = False) -> Group:
    """It stands on the ground at x = 0."""

    def ring(share: float) -> Geometry:
        return disc(0, radius, radius * share)

    lug = radius * 0.157
    tread = pen.dashed(ring(0.92).boundary, Role.INK, radius * 0.15, lug * 0.6, lug * 1.4)
    return group(
        raised(ring(1), TYRE, radius / 6, pen.BOLD),
        [tread] if knobbly else [],
        stroke(ring(0.74).boundary, TYRE.lighter(0.25)),
        pen.recess(ring(0.56), hub, radius / 9),
        pen.dashed(ring(0.36).boundary, Role.INK, lug * 0.6, lug * 0.6, lug * 1.8),
        inked(ring(0.17), hub.lighter(), FINE),
        shared=True,
    )


def wells(xs: tuple[float, ...], height: float, radius: float, body: Geometry) -> Shape:
    return inked(pen.repeated(disc(0, height, radius), xs) & body, pen.DARK)


def rivets(lines: Geometry, on: Pigment) -> Shape:
    return pen.dashed(lines, on.darker(0.55), 2.2, 2.2, 13)


def jerrycan(colour: Pigment) -> Group:
    return group(
        raised(shape("M-17 0 H17 V38 L9 48 H-17 Z M-11 38 H5 V43 H-11 Z"), colour, 4),
        stroke(pen.trace("M-10 7 L10 31 M10 7 L-10 31")),
    )


def crew(suit: Pigment, helmet: Pigment, skin: Pigment, *, waving: bool = True) -> Group:
    """Someone from the knees up, facing right."""
    arm = shape("M-8 52 L-34 62 L-36 92 L-50 92 L-49 52 L-20 32 Z")
    hand = shape("M-50 92 L-55 108 L-50 112 L-40 112 L-38 103 L-31 105 L-36 92 Z")
    face = shape("M-11 78 C-12 62 -4 55 4 55 C12 56 15 66 14 80 Z")
    return group(
        [raised(arm, suit, 4), inked(hand, skin)] if waving else [],
        raised(shape("M-18 0 L-22 -34 H-2 L2 -14 L6 -34 H24 L19 0 Z"), suit.darker(0.15)),
        raised(shape("M-17 0 L-22 38 C-22 50 -12 56 0 56 C12 56 21 52 22 40 L18 0 Z"), suit, 7),
        stroke(pen.trace("M-8 54 L3 42 L11 54 M3 42 V0 M-15 32 h11")),
        inked(pen.rect(-19, -4, 20, 3), pen.DARK, FINE),
        inked(disc(22, 4, 6.5), skin),
        raised(shape("M14 51 C24 54 30 42 36 24 L28 5 L18 11 L23 25 L14 38 Z"), suit, 4),
        inked(face, skin),
        flat(disc(1, 72, 1.6) | disc(10, 72, 1.6) | disc(5, 63, 3.2, 2.2), Role.INK),
        raised(shape("M-16 66 C-22 98 18 102 19 77 L-6 77 L-9 66 Z"), helmet, 3),
    )

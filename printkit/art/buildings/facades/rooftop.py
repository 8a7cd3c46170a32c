"""Things seen from above, on roofs and floors. Each is centred on the origin."""

from functools import cache

from printkit.art.buildings import pen
from printkit.art.buildings.facades.scheme import OAK, glass
from printkit.art.buildings.pen import FINE, disc, flat, inked, raised, rect, shape, span, stroke
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, group
from printkit.art.geometry import Box


def landing_circle(diameter: float) -> Group:
    lights = group(inked(disc(0, 108, 3.6), pen.YELLOW.lighter(), 0.6))
    pad = group(
        inked(disc(0, 0, 100), pen.GREEN.mixed(pen.STEEL, 0.55), 0.8),
        inked(disc(0, 0, 92) - disc(0, 0, 80), Role.SIGNAL, 0.5),
        pen.dashed(disc(0, 0, 72).boundary, pen.WHITE, 2, 12, 6.85),
        inked(pen.paired(rect(19, -46, 37, 46)) | span(40, -9, 9), pen.WHITE, 0.7),
        (lights.turned(angle) for angle in range(15, 360, 30)),
    )
    return pad.fitted(Box.around((0, 0), diameter, diameter))


def trapdoor(roof: Pigment, *, is_old: bool) -> Group:
    return group(
        pen.shadow(span(104, -52, 52), roof, 9),
        inked(span(104, -52, 52), OAK) if is_old else pen.hazard(span(104, -52, 52), 22),
        raised(span(82, -41, 41), pen.WOOD if is_old else pen.STEEL),
        stroke(span(62, -31, 31).boundary, pen.IRON),
        inked(pen.paired(rect(14, 33, 26, 47)), pen.IRON, FINE),
        pen.rod(pen.trace("M-12 -14 V-22 H12 V-14"), pen.WHITE, 2.6),
    )


def fan(roof: Pigment) -> Group:
    case = span(140, -42, 42, 4)
    blade = group(flat(shape("M0 0 C-16 10 -12 26 2 28 C12 22 4 10 0 0 Z"), pen.STEEL))
    return group(
        pen.shadow(case, roof, 16),
        raised(case, pen.WHITE.darker(0.06), 6),
        inked(disc(-28, 0, 33), pen.IRON),
        (blade.turned(angle).moved(-28, 0) for angle in range(0, 360, 72)),
        inked(disc(-28, 0, 6), pen.WHITE, FINE),
        stroke(pen.levels(pen.steps(-26, 30, 9), 18, 58), pen.IRON, 3),
    )


def cowl(roof: Pigment) -> Group:
    return group(
        inked(span(52, -26, 26), roof.darker(0.1), FINE),
        pen.shadow(disc(0, 0, 18), roof.darker(0.1), 12),
        raised(disc(0, 0, 18), pen.STEEL.lighter()),
        stroke(disc(0, 0, 8).boundary),
    )


def skylight(roof: Pigment, wear: int) -> Group:
    frame = span(84, -50, 50)
    return group(
        pen.shadow(frame, roof),
        raised(frame, pen.STEEL.lighter(), 3),
        pen.glazed(pen.paired(rect(3, -41, 34, 41)), glass(wear)),
    )


def puddle(roof: Pigment) -> Group:
    water = shape(
        "M-56 0 C-60 22 -24 18 -10 26 C20 36 58 22 54 4 C50 -10 26 -8 18 -20 C0 -34 -52 -22 -56 0"
    )
    return group(
        flat(water.buffer(6), roof.darker(0.3)),
        flat(water, pen.GLASS.darker(0.5)),
        flat(water & pen.shifted(water, 3, -5), pen.GLASS.darker(0.22)),
        stroke(pen.trace("M-30 6 h30 M-8 -6 h18 M14 14 h18"), pen.WHITE, 2),
    )


def hole(roof: Pigment, *, is_tiled: bool = False) -> Group:
    """Burst open, with its rafters and broken battens showing."""
    gap = shape(
        "M-54 -6 L-40 -14 L-44 -30 L-18 -26 L-6 -40 L10 -28 L34 -34 L36 -12 L56 0 L42 12 L46 30 "
        "L20 28 L8 44 L-8 30 L-34 36 L-34 16 Z"
    )
    rafters = rect(-24, -50, -16, 50) | shape("M17 -50 H25 V-6 L21 2 L17 -10 Z")
    battens = pen.trace("M-60 12 H-4 M24 15 L60 12 M-60 -14 L-30 -16 M6 -18 L60 -14")
    slid = ((24, 36, -52), (-32, -30, -46)) if is_tiled else ()
    slate = group(raised(span(26, -10, 10), roof.lighter(0.2), 3, FINE))
    return group(
        flat(gap.buffer(7, join_style="bevel"), roof.darker(0.25)),
        flat(gap, pen.DARK),
        flat(rafters & gap, pen.RUST.darker(0.3)),
        stroke(battens & gap, pen.WOOD, 3.4),
        stroke(gap, Role.INK, pen.LINE),
        (pen.at(slate.turned(turn), x, y) for turn, x, y in slid),
    )


def tarpaulin(roof: Pigment) -> Group:
    sheet = shape("M-66 44 Q0 36 62 50 Q56 0 68 -42 Q0 -34 -60 -50 Q-56 0 -66 44 Z")
    colour = pen.BLUE.mixed(pen.STEEL, 0.45)
    return group(
        pen.shadow(sheet, roof, 4),
        raised(sheet, colour, 7),
        stroke(
            pen.trace("M-56 36 L-22 12 M54 40 L26 20 M58 -34 L14 -12 M-50 -40 L-30 -20"), pen.BLUE
        ),
        raised(pen.repeated(span(22, -6, 6), (-52, 52), (-36, 36)), pen.RUST, 2, FINE),
    )


@cache
def bedroll() -> Group:
    return group(
        raised(span(66, -88, 88, 12), pen.OLIVE, 7),
        stroke(pen.levels(pen.steps(-62, 30, 24), -26, 26), pen.OLIVE.darker(0.4)),
        raised(span(48, 50, 80, 9), pen.WHITE),
        raised(shape("M-33 44 L33 36 V14 L-33 30 Z"), pen.SAND, 3),
        shared=True,
    )


@cache
def supplies() -> Group:
    tins = pen.repeated(disc(0, 0, 7), (22, 39), (-26, -9)) | disc(58, -20, 7)
    return group(
        raised(rect(-62, -34, 6, 34), pen.WOOD),
        stroke(pen.levels((-17, 0, 17), -62, 6), pen.RUST),
        raised(rect(16, 6, 62, 38, 4), pen.GREEN, 3),
        flat(rect(35, 11, 43, 33) | rect(28, 18, 50, 26), pen.WHITE),
        inked(tins, pen.STEEL.lighter(), FINE),
        shared=True,
    )


@cache
def trail() -> Group:
    """Footprints that lead away from a pool of blood."""
    pool = "M-24 0 C-30 16 -10 14 -6 22 C4 30 8 14 18 12 C32 8 22 -6 16 -10 C10 -26 -18 -20 -24 0 Z"
    sole = disc(6, 0, 8, 4.6) | disc(-8, 0, 4, 3.6)
    prints = ((42, 12, 0.15), (70, -6, 0.35), (98, 14, 0.55))
    return group(
        flat(shape(pool) | disc(-30, 22, 3) | disc(22, -22, 2.6), pen.BLOOD),
        (flat(pen.shifted(sole, x, y), pen.BLOOD.lighter(fade)) for x, y, fade in prints),
        shared=True,
    )


@cache
def map_table() -> Group:
    streets = pen.trace("M-38 -8 H22 M-38 10 H22 M-20 -24 V24 M4 -24 V24")
    return group(
        raised(pen.repeated(disc(0, 0, 17), (-30, 26), (-52, 52)), pen.RUST),
        raised(span(140, -40, 40, 5), pen.WOOD),
        group(
            inked(rect(-38, -24, 22, 24), pen.WHITE, FINE),
            stroke(streets, pen.STEEL, 2),
            stroke(pen.trace("M-30 -8 H4 V10 H14 M10 5 l8 10 m0 -10 l-8 10"), pen.RED, 2),
        ).turned(-8),
        raised(rect(36, 2, 62, 30, 3), pen.IRON, 3),
        inked(disc(46, -20, 7), pen.WHITE, FINE),
        shared=True,
    )

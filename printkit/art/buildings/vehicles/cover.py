"""The faces of things to hide behind. Flanks start at x = 0; panels are centred on it."""

from dataclasses import replace

from printkit.art.buildings import pen
from printkit.art.buildings.facades.clutter import sandbag_wall
from printkit.art.buildings.facades.windows import boards
from printkit.art.buildings.pen import FINE, disc, flat, inked, raised, rect, shape, span, stroke
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, group, restyled


def skip_flank(colour: Pigment) -> Group:
    ribs = shape("M52 0 H66 L58 108 H44 Z M234 0 H248 L256 108 H242 Z")
    rust = shape("M40 0 V22 L62 30 L80 16 L104 24 L122 10 L170 14 L196 28 L222 14 L260 26 V0 Z")
    return group(
        flat(rust, colour.mixed(pen.RUST, 0.7).darker(0.1)),
        pen.shadow(ribs | rect(0, 104, 300, 120), colour),
        raised(ribs, colour.lighter(0.15), 3),
        raised(rect(-10, 104, 310, 130), colour.lighter(0.15), 3),
        inked(pen.repeated(disc(0, 88, 7), (28, 272)), pen.IRON),
        raised(rect(30, -10, 270, 8), pen.IRON),
    )


def skip_end(colour: Pigment) -> Group:
    return group(
        pen.shadow(span(180, 113, 140), colour),
        pen.hazard(span(128, 66, 98), 32),
        raised(span(180, 113, 140), colour.lighter(0.15), 3),
        raised(span(180, -10, 9), pen.IRON),
    )


def skip_top(colour: Pigment) -> Group:
    sack = shape("M-30 0 C-34 24 -6 30 14 18 L30 24 L26 8 L34 -4 L20 -4 C10 -30 -26 -26 -30 0 Z")
    creases = stroke(pen.trace("M16 8 L-8 14 M14 2 L-14 -6"), pen.STEEL)
    bag = group(raised(sack, pen.IRON.lighter(0.2), 6), creases)
    bags = ((-108, 116, 20), (-104, 44, 160), (-52, 120, 250), (106, 44, 80), (48, 40, 300))
    brick = group(raised(span(26, -6, 6), pen.RUST.lighter(0.2), 2, FINE))
    arm = "M60 74 L104 80 L116 72 L119 76 L112 82 L128 84 L127 88 L114 88 L126 95 L102 91 L58 90 Z"
    inside = span(276, 12, 148)
    return group(
        pen.recess(inside, pen.STONE.darker(0.1), 12),
        (pen.at(brick.turned(x * 7), x, 30 + x * 37 % 100) for x in pen.steps(-120, 130, 17)),
        (pen.at(bag.turned(turn), x, height) for x, height, turn in bags),
        inked(disc(100, 116, 28) - disc(100, 116, 13), pen.DARK.lighter(0.15)),
        boards(pen.box(-76, 40, 40, 126)),
        inked(shape(arm), pen.LEAF.lighter(0.35)),
        stroke(inside, Role.INK, pen.LINE),
        stroke(inside.buffer(6).boundary, colour.lighter(0.5), 2),
    )


def _crate_side(colour: Pigment) -> Group:
    frame = span(130, -10, 120) - span(82, 14, 96)
    return group(
        stroke(pen.levels((34, 55, 76), -50, 50), colour.darker(0.5)),
        pen.shadow(frame, colour, 5),
        inked(frame, colour.lighter(0.25)),
        stroke(pen.levels((14, 96), -60, 60)),
        flat(pen.repeated(pen.paired(disc(48, 0, 1.6)), [0], (7, 24, 86, 103)), Role.INK),
    )


def crate_flank(colour: Pigment) -> Group:
    return _crate_side(colour).moved(55, 0)


def braced_crate_side(colour: Pigment) -> Group:
    brace = pen.trace("M-41 14 L41 96").buffer(7) & span(82, 14, 96)
    return group(_crate_side(colour), raised(brace, colour.lighter(0.25), 3))


def _sandbags(across: int, courses: int) -> Group:
    return _seamed(sandbag_wall([across + course % 2 for course in range(courses)]))


def _seamed(bags: Group) -> Group:
    """Outlined in brown, so that the black folds of the net stand out among them."""
    seam = pen.SAND.darker(0.38)
    return restyled(bags, lambda part, _: replace(part, stroke=seam) if part.stroke else part)


def barricade_flank(colour: Pigment) -> Group:
    legs = pen.repeated(pen.paired(shape("M2 104 H10 L30 0 H20 Z")), (50, 250))
    return group(
        flat(rect(0, 0, 300, 110), colour.darker(0.5)),
        _sandbags(6, 7).moved(150, 0),
        raised(legs, pen.WHITE, 3),
        pen.hazard(rect(22, 62, 278, 90), 36),
        inked(rect(90, 44, 210, 100, 4), pen.WHITE),
        stroke(rect(95, 49, 205, 95, 2).boundary, pen.RED, 3.4),
    )


def barricade_end(colour: Pigment) -> Group:
    return group(flat(span(80, 0, 115), colour.darker(0.5)), _sandbags(2, 7))


def barricade_top(colour: Pigment) -> Group:
    sack = _seamed(group(raised(span(50, 0, 35, 11), pen.SAND), shared=True))
    coils = pen.repeated(disc(0, 35, 15, 24).boundary, pen.steps(-108, 112, 18))
    return group(
        flat(span(260, 0, 70), colour.darker(0.5)),
        (pen.at(sack, x + row * 25, row * 35) for row in (0, 1) for x in pen.steps(-150, 130, 50)),
        stroke(coils, pen.DARK, 1.4),
    )

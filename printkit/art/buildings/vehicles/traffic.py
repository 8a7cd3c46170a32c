"""The faces of the car and the bus. Flanks point right; panels are centred on x = 0."""

from printkit.art.buildings import pen
from printkit.art.buildings.facades import marks
from printkit.art.buildings.pen import FINE, disc, flat, inked, raised, rect, shape, span, stroke
from printkit.art.buildings.vehicles.fittings import LAMP, rivets, wells, wheel
from printkit.art.buildings.words import written
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, group
from printkit.i18n import gettext

_UNDERNEATH = pen.IRON.darker(0.2)


def _shattered(x: float, height: float) -> Group:
    rays = "M0 0 L-34 14 M0 0 L-12 26 M0 0 L22 22 M0 0 L38 -2 M0 0 L16 -22 M0 0 L-22 -18"
    web = "M-15 6 L-6 13 L10 10 L16 -1 L8 -10 L-10 -8 Z"
    return pen.at(group(flat(shape(web), pen.WHITE), stroke(pen.trace(f"{rays} {web}"))), x, height)


def car_flank(colour: Pigment) -> Group:
    body, axles = rect(-10, 20, 430, 160), (88, 336)
    doors = "M112 94 Q112 70 134 50 V28 H290 V94 M196 28 V138"
    return group(
        flat(rect(-10, -10, 430, 20), _UNDERNEATH),
        flat(rect(-10, 20, 430, 42), colour.darker(0.2)),
        flat(shape("M0 78 L63 83 H307 L420 71 V66 L307 76 H63 L0 73 Z"), colour.lighter(0.45)),
        stroke(pen.levels([20], -10, 430) | pen.trace(doors), Role.INK, 1.4),
        pen.glazed(shape("M86 94 L124 135 H190 V94 Z M202 94 V135 H239 L288 94 Z")),
        stroke(pen.trace("M126 94 V135"), Role.INK, 2.6),
        inked(pen.repeated(rect(0, 78, 18, 84, 2), (124, 206)), pen.STEEL.lighter(), FINE),
        raised(rect(268, 92, 286, 105, 4), colour),
        inked(pen.repeated(disc(0, 31, 44), axles) & body, colour.lighter(0.25), FINE),
        wells(axles, 31, 38, body),
        (wheel(31).moved(x, 0) for x in axles),
        raised(rect(-10, 28, 36, 44, 4) | rect(386, 28, 430, 44, 4), pen.STEEL.lighter(), 3),
        inked(rect(-10, 56, 16, 72, 3), pen.RED, FINE),
        inked(rect(402, 52, 430, 68, 3), LAMP, FINE),
        inked(disc(42, 68, 6), colour, FINE),
    )


def _end(width: float, bumper: float, tyre: float) -> Group:
    """The underside, tyres, bumper and number plate."""
    half = width / 2
    return group(
        flat(span(width + 20, -10, bumper - 8), _UNDERNEATH),
        inked(pen.paired(rect(half - 6 - tyre, 0, half - 6, bumper - 8)), pen.DARK),
        raised(span(width + 20, bumper - 8, bumper + 16), pen.STEEL.lighter(), 8),
        inked(span(50, bumper - 2, bumper + 13), pen.WHITE, FINE),
        pen.dashed(pen.levels([bumper + 5.5], -20, 20), Role.INK, 8, 3.6, 2.4),
    )


def car_nose(_: Pigment) -> Group:
    return group(
        _end(170, 28, 22),
        inked(span(84, 50, 72, 4), pen.DARK),
        stroke(pen.levels((56, 61, 66), -39, 39), pen.STEEL),
        raised(pen.paired(rect(48, 51, 80, 70, 5)), LAMP, 3),
    )


def car_tail(_: Pigment) -> Group:
    return group(
        _end(170, 28, 22),
        raised(pen.paired(rect(46, 56, 90, 72, 3)), pen.RED, 3),
        inked(pen.paired(rect(46, 56, 58, 72)), LAMP, FINE),
        stroke(pen.trace("M-70 90 V78 H-40 V52 H40 V78 H70 V90")),
    )


def car_bonnet(colour: Pigment) -> Group:
    return group(
        flat(pen.paired(shape("M24 12 L40 104 H46 L27 12 Z")), colour.lighter(0.45)),
        stroke(shape("M-64 6 H64 L72 106 H-72 Z").boundary),
        inked(disc(0, 14, 4), pen.STEEL, FINE),
        pen.at(marks.handprints(), -6, 58),
    )


def car_boot(colour: Pigment) -> Group:
    return group(
        flat(span(120, 42, 47), colour.lighter(0.45)), stroke(span(140, -10, 56, 6).boundary)
    )


def car_rear_window(_: Pigment) -> Group:
    return group(pen.glazed(shape("M-74 8 H74 L66 63 H-66 Z")))


def car_windscreen(_: Pigment) -> Group:
    return group(
        pen.glazed(shape("M-76 7 H76 L68 73 H-68 Z")),
        _shattered(26, 44),
        stroke(pen.trace("M-50 6 L-12 18 M6 6 L44 16"), Role.INK, 2.4),
    )


def car_top(colour: Pigment) -> Group:
    """Someone had packed to leave."""
    case = rect(-44, 44, 14, 126, 7)
    return group(
        pen.rod(pen.uprights((-36, 38), 12, 158) | pen.levels((20, 150), -52, 52), pen.STEEL, 3),
        pen.shadow(case, colour),
        raised(case, pen.RUST.lighter(0.2), 6),
        raised(rect(20, 36, 50, 134, 13), pen.SAND, 6),
        stroke(pen.levels((64, 106), -52, 54), pen.DARK, 3.4),
    )


def bus_flank(colour: Pigment) -> Group:
    body, axles = rect(-10, 38, 810, 290), (170, 590)
    panes = pen.steps(26, 640, 90)
    door = rect(672, 44, 756, 244, 4)
    return group(
        flat(rect(-10, -10, 810, 38), _UNDERNEATH),
        flat(rect(-10, 38, 810, 62), colour.darker(0.18)),
        inked(rect(-10, 254, 810, 290), pen.WHITE),
        stroke(pen.levels((38, 78, 146), -10, 810), Role.INK, 4.4),
        rivets(pen.levels([246], 0, 770) | pen.uprights((110, 290, 470, 656), 46, 140), colour),
        pen.glazed(pen.repeated(rect(0, 160, 78, 236, 7), panes)),
        stroke(pen.repeated(pen.levels([210], 0, 78), panes), pen.IRON, 2.6),
        _shattered(panes[4] + 38, 188),
        pen.at(marks.handprints().scaled(0.8), panes[1] + 40, 188),
        pen.recess(door, colour.darker(0.1), 4),
        pen.glazed(pen.repeated(rect(0, 0, 28, 84, 5), (680, 720), (54, 150))),
        stroke(pen.uprights([714], 44, 244), Role.INK, 3),
        pen.glazed(shape("M764 152 V236 H770 L788 152 Z")),
        wells(axles, 46, 58, body),
        (wheel(48, colour).moved(x, 0) for x in axles),
        raised(rect(-10, 32, 50, 60, 4) | rect(764, 32, 810, 60, 4), pen.STEEL.lighter(), 8),
    )


def bus_nose(_: Pigment) -> Group:
    return group(
        _end(230, 44, 34),
        inked(span(110, 72, 120, 6), pen.DARK),
        stroke(pen.levels(pen.steps(80, 118, 8), -50, 50), pen.STEEL, 2.4),
        raised(pen.paired(disc(84, 92, 16)), LAMP, 3),
        inked(pen.paired(rect(74, 114, 96, 123, 2)), pen.RUST, FINE),
    )


def bus_windscreen(_: Pigment) -> Group:
    return group(
        inked(span(250, 122, 160), pen.WHITE),
        pen.glazed(pen.paired(rect(4, 12, 104, 104, 7))),
        _shattered(-52, 60),
        stroke(pen.trace("M-70 10 L-30 36 M30 10 L70 36"), Role.INK, 2.6),
        inked(span(140, 112, 142, 4), pen.DARK),
        flat(written(gettext("NOT IN SERVICE"), pen.box(-62, 118, 62, 136)), LAMP),
        inked(pen.paired(disc(92, 134, 8)), pen.RED, FINE),
    )


def bus_tail(colour: Pigment) -> Group:
    return group(
        inked(span(250, 254, 290), pen.WHITE),
        stroke(pen.levels((78, 146), -125, 125), Role.INK, 4.4),
        _end(230, 44, 34),
        raised(span(92, 66, 246, 6), colour, 3),
        pen.glazed(span(72, 160, 234, 6) | pen.paired(rect(56, 160, 104, 234, 6))),
        inked(pen.paired(disc(86, 100, 11) | disc(86, 266, 8)), pen.RED),
        inked(pen.paired(disc(86, 127, 9)), LAMP),
        inked(rect(14, 130, 38, 137), pen.IRON, FINE),
    )


def bus_top(_: Pigment) -> Group:
    ribs = pen.uprights(pen.steps(-288, 300, 96), 0, 230)
    return group(
        flat(span(790, -10, 240), pen.WHITE),
        flat(span(790, -10, 20) | span(790, 210, 240), pen.STONE),
        stroke(ribs, pen.STEEL, 2),
        rivets(pen.shifted(ribs, 7), pen.WHITE),
        raised(rect(-274, 80, -206, 150, 6), pen.STEEL.lighter()),
        inked(rect(206, 80, 274, 150, 6), pen.DARK),
        raised(rect(274, 80, 300, 150, 6), pen.STEEL.lighter()),
        pen.at(marks.handprints().turned(90), 150, 112),
    )

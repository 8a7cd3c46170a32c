"""Things that hang on a wall or stand against it, centred on x = 0."""

from printkit.art.buildings import pen
from printkit.art.buildings.facades.scheme import Slot
from printkit.art.buildings.pen import FINE, disc, flat, inked, raised, rect, shape, span, stroke
from printkit.art.colour import Role
from printkit.art.drawing import Group, group
from printkit.art.text.lettering import lettered
from printkit.i18n import gettext


def blank(_: Slot) -> Group:
    return group()


def first_aid(slot: Slot) -> Group:
    plate = span(120, 90, 210, 10)
    return group(
        pen.shadow(plate, slot.wall),
        inked(plate, pen.WHITE),
        flat(plate.buffer(-5), pen.GREEN),
        flat(span(28, 108, 192) | span(84, 136, 164), pen.WHITE),
    )


def clock(slot: Slot) -> Group:
    case = disc(0, 160, 50)
    return group(
        pen.shadow(case, slot.wall),
        raised(case, slot.trim, 4),
        pen.recess(disc(0, 160, 41), pen.WHITE, 4),
        pen.dashed(disc(0, 160, 33).boundary, Role.INK, 7, 2.6, 14.67),
        stroke(pen.trace("M17 147 L0 160 L29 157"), Role.INK, 3.4),
    )


def vent(slot: Slot) -> Group:
    frame = pen.arch(70, 120, 210)
    inside = frame.buffer(-8)
    return group(
        pen.shadow(frame, slot.wall, 5),
        inked(frame, slot.joinery),
        pen.recess(inside, slot.trim.lighter(0.4), 4),
        stroke(
            pen.levels(pen.steps(137, 200, 11), -40, 40) & inside, slot.trim.darker(0.6), pen.BOLD
        ),
    )


def hayloft(slot: Slot) -> Group:
    frame = span(116, 70, 190)
    straw = "M-46 80 L-48 104 L-36 98 L-30 120 L-20 106 L-6 128 L0 110 L16 118 L18 102 L40 108 "
    return group(
        pen.shadow(frame, slot.wall),
        inked(frame, slot.joinery),
        inked(frame.buffer(-11), pen.DARK),
        raised(shape(straw + "L46 80 L30 62 L20 74 L6 54 L-6 72 L-24 60 L-28 76 Z"), pen.YELLOW),
        raised(span(20, 190, 212), pen.WOOD),
        stroke(pen.trace("M-7 186 V156 c-12 -4 -6 -20 4 -14 M7 186 V130"), pen.SAND, 2.4),
        inked(disc(0, 188, 9), pen.STEEL),
    )


def lifebuoy(slot: Slot) -> Group:
    ring = disc(0, 150, 36) - disc(0, 150, 19)
    oar = span(5, 10, 150) | shape("M-3 140 C-12 160 -11 200 -9 216 H9 C11 200 12 160 3 140 Z")
    return group(
        (group(raised(oar, pen.WOOD, 3)).turned(lean, (0, -130)) for lean in (-15, 15)),
        pen.shadow(ring, slot.wall, 4),
        raised(ring, pen.WHITE),
        inked(ring & (span(20, 100, 200) | span(90, 140, 160)), pen.RED, FINE),
    )


def ladder(slot: Slot) -> Group:
    rails, rungs = (
        pen.uprights((-21, 21), 0, slot.height),
        pen.levels(pen.steps(14, slot.height, 28), -21, 21),
    )
    return group(
        stroke(pen.shifted(rails | rungs, 6, -7), slot.wall.darker(0.2), 4),
        pen.rod(rungs, pen.STEEL, 2.4),
        pen.rod(rails, pen.YELLOW, 4),
    )


def timetable(slot: Slot) -> Group:
    case = span(96, 88, 200)
    return group(
        pen.shadow(case, slot.wall, 5),
        inked(case, slot.trim),
        inked(span(82, 95, 180), pen.WHITE, FINE),
        flat(lettered(gettext("DEPARTURES"), pen.box(-38, 184, 38, 196)), pen.WHITE),
        pen.dashed(pen.levels(pen.steps(104, 176, 9), -35, 35), pen.IRON, 2.6, 11, 5, 34, 6, 14, 9),
        group(
            inked(span(92, 127, 149), pen.RED, FINE),
            flat(lettered(gettext("CANCELLED"), pen.box(-41, 130, 41, 146)), pen.WHITE),
        ).turned(-16, (0, -138)),
    )


def hoop(slot: Slot) -> Group:
    board = span(116, 166, 244, 8)
    net = "M-21 178 L-12 138 L10 178 L12 138 L21 178 L0 138 L-21 178 M-10 178 L12 138 M-10 178 "
    return group(
        stroke(pen.trace("M-56 0 V96 H56 V0"), pen.WHITE, 5),
        pen.shadow(board, slot.wall, 10),
        inked(board, pen.WHITE),
        stroke(span(46, 180, 214).boundary, slot.trim, 4),
        stroke(pen.trace(net + "L-12 138")),
        pen.rod(pen.levels([179], -23, 23), pen.RED, 3),
        raised(disc(30, 14, 14), pen.RUST),
        stroke(pen.trace("M17 18 Q30 10 43 18 M28 28 Q22 14 30 0")),
    )


def pump(slot: Slot) -> Group:
    body = span(72, 12, 176, 8)
    return group(
        pen.shadow(body | disc(0, 196, 21), slot.wall, 14),
        pen.rod(pen.trace("M36 146 C66 140 66 30 52 30 C42 30 46 80 44 104"), pen.DARK, 3),
        raised(body, pen.WHITE, 8),
        raised(span(72, 12, 96), slot.trim, 8),
        pen.recess(span(52, 112, 162, 3), pen.DARK.lighter(0.1), 2),
        flat(lettered("0.00", pen.box(-21, 140, 21, 157)), pen.YELLOW),
        pen.dashed(pen.levels([126], -19, 19), pen.WHITE, 11, 7, 3.4),
        inked(shape("M36 98 H50 V122 L38 134 L34 130 L41 120 H36 Z"), pen.STEEL, FINE),
        group(
            inked(span(54, 46, 76), pen.SAND.lighter(), FINE),
            flat(lettered(gettext("DRY"), pen.box(-22, 51, 22, 71)), Role.INK),
        ).turned(7, (0, -60)),
        raised(disc(0, 194, 20), pen.WHITE),
        flat(shape("M0 208 C-14 190 -9 182 0 182 C9 182 14 190 0 208 Z"), slot.trim),
        pen.hazard(span(104, 0, 14), 22),
    )


def price_board(slot: Slot) -> Group:
    board = span(92, 76, 236, 10)
    return group(
        pen.shadow(board | span(12, 0, 80), slot.wall, 10),
        raised(span(12, 0, 80), pen.STEEL),
        raised(board, slot.trim),
        inked(disc(0, 198, 28), pen.YELLOW),
        flat(shape("M0 219 C-22 192 -13 179 0 179 C13 179 22 192 0 219 Z"), pen.DARK),
        inked(span(74, 128, 160) | span(74, 88, 120), pen.WHITE, FINE),
        flat(lettered("9.99", pen.box(-32, 133, 32, 155)), Role.INK),
        flat(lettered(gettext("NONE"), pen.box(-32, 93, 32, 115)), Role.INK),
    )


def vending_machine(slot: Slot) -> Group:
    body = span(88, 0, 184, 4)
    shelves = (76, 104, 132)
    return group(
        pen.shadow(body, slot.wall, 12),
        raised(body, pen.RED.lighter(0.15), 7),
        pen.glazed(rect(-35, 56, 16, 150)),
        pen.dashed(pen.levels(shelves[::2], -29, 12), pen.YELLOW, 14, 8, 4),
        pen.dashed(pen.levels(shelves[1:2], -29, -6), pen.GREEN, 14, 8, 4),
        stroke(pen.levels((shelf - 8 for shelf in shelves), -35, 16)),
        flat(lettered(gettext("FIZZ"), pen.box(-34, 156, 34, 178)), pen.WHITE),
        pen.dashed(pen.uprights([28], 92, 146), pen.WHITE, 10, 6, 5),
        inked(rect(-31, 20, 12, 38), pen.DARK),
    )


def barrier(slot: Slot) -> Group:
    arm = span(14, 70, slot.height - 6, 5)
    return group(
        pen.shadow(arm, slot.wall, 9),
        flat(arm, pen.WHITE),
        pen.dashed(pen.uprights([0], 100, slot.height - 12), pen.RED, 14, 24, 24),
        stroke(arm, Role.INK, pen.LINE),
        raised(span(44, 0, 96, 4), pen.YELLOW),
        inked(disc(0, 76, 8), pen.IRON),
        pen.hazard(span(44, 0, 40), 20),
    )

"""Ways in. Each stands on the floor, centred on x = 0."""

from printkit.art.buildings import pen
from printkit.art.buildings.facades.scheme import Slot
from printkit.art.buildings.facades.windows import glazed
from printkit.art.buildings.pen import FINE, disc, flat, inked, raised, rect, shape, span, stroke
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, group
from printkit.art.geometry import Box, Geometry
from printkit.art.text.lettering import lettered


def _step(width: float) -> Group:
    return raised(span(width, 0, 11), pen.STONE, 3)


def _planked(opening: Geometry, colour: Pigment) -> Group:
    """With strap hinges and a ring."""
    half = Box(*opening.bounds).right
    strap = shape(f"M{-half} -5 H{half * 0.4} l6 -4 l12 9 l-12 9 l-6 -4 H{-half} Z")
    return group(
        pen.recess(opening, colour, 12),
        stroke(pen.uprights(pen.between(-half, half, 19), 0, 260) & opening, colour.darker(0.6), 2),
        flat(pen.repeated(strap, [0], (46, 152)), pen.DARK),
        pen.dashed(pen.levels((46, 152), 6 - half, half * 0.5), pen.STEEL, 3, 3, 13),
        stroke(disc(half - 20, 96, 8).boundary, pen.DARK, 3.4),
    )


def _leaf(slot: Slot) -> Group:
    colour = slot.trim
    if slot.is_old:
        return _planked(span(94, 10, 198), colour)
    panels = pen.repeated(pen.paired(rect(7, 0, 35, 42)), [0], [26, 82])
    return group(
        pen.recess(span(94, 10, 198), colour),
        pen.recess(panels, colour.lighter(0.14), 3, FINE),
        glazed(pen.paired(rect(7, 138, 35, 180)), slot),
        inked(disc(40, 100, 4), pen.YELLOW, FINE),
        inked(span(24, 72, 78), pen.YELLOW, FINE),
    )


def door(slot: Slot) -> Group:
    frame = span(112, 0, 207)
    return group(
        pen.shadow(frame, slot.wall, 5),
        inked(frame, slot.joinery),
        _leaf(slot),
        _step(124),
    )


def porch(slot: Slot) -> Group:
    posts = pen.paired(rect(66, 10, 82, 208) | rect(62, 10, 86, 26) | rect(62, 196, 86, 208))
    hood = shape("M-96 208 H96 V220 L0 262 L-96 220 Z")
    return group(
        pen.shadow(hood | posts, slot.wall, 10),
        pen.recess(span(132, 10, 208), pen.WHITE, 14),
        _leaf(slot),
        raised(posts, slot.joinery),
        raised(hood, slot.joinery),
        pen.recess(shape("M-62 221 H62 L0 249 Z"), slot.trim.lighter(0.45), 3, FINE),
        _step(184),
    )


def steel_door(slot: Slot) -> Group:
    leaf = span(104, 10, 192, 9)
    wheel = disc(0, 92, 19)
    return group(
        pen.shadow(span(144, 0, 210), slot.wall),
        pen.hazard(span(144, 0, 210)),
        inked(span(116, 0, 198), pen.IRON),
        raised(leaf, slot.trim, 5, pen.BOLD),
        pen.dashed(leaf.buffer(-7).boundary, slot.trim.lighter(0.6), 2.6, 2.6, 11),
        pen.recess(span(56, 146, 174, 4), pen.YELLOW.lighter(0.5), 4),
        stroke(pen.uprights((-14, 0, 14), 146, 174), Role.INK, 3.2),
        raised(pen.repeated(span(122, 0, 10), [0], [44, 124]), pen.STEEL, 3),
        pen.rod(wheel.boundary | pen.trace("M-13 79 L13 105 M-13 105 L13 79"), pen.WHITE, 3.4),
        inked(disc(0, 92, 5), pen.STEEL, FINE),
        _step(150),
    )


def double_doors(slot: Slot) -> Group:
    frame = span(196, 0, 210)
    if slot.is_old:
        leaf = _planked(span(90, 8, 202), slot.trim).moved(-45, 0)
        return group(inked(frame, slot.joinery), leaf, leaf.mirrored(), _step(212))
    return group(
        pen.shadow(frame, slot.wall, 5),
        inked(frame, pen.WHITE),
        pen.recess(span(180, 8, 202), slot.trim),
        glazed(pen.paired(rect(11, 104, 78, 188)), slot),
        glazed(pen.paired(rect(11, 42, 78, 88)), slot),
        stroke(pen.uprights([0], 8, 202), Role.INK, pen.LINE),
        inked(pen.paired(rect(8, 14, 82, 32)), pen.STEEL, FINE),
        pen.rod(pen.uprights((-14, 14), 80, 122), pen.WHITE, 3),
        stroke(pen.trace("M-16 104 C-12 76 12 76 16 104 M0 82 V68"), Role.INK, 3),
        inked(span(13, 58, 71, 2), pen.YELLOW, FINE),
        _step(212),
    )


def arched_door(slot: Slot) -> Group:
    surround, opening = pen.arch(176, 0, 258), pen.arch(136, 10, 238)
    joints = pen.trace("M0 170 L90 200 M0 170 L62 244 M0 170 L-62 244 M0 170 L-90 200")
    leaves = group(
        pen.recess(opening, slot.trim, 9),
        glazed(opening.buffer(-9) & span(200, 184, 260), slot),
        stroke(pen.trace("M0 184 V229 M0 184 L36 217 M0 184 L-36 217"), Role.INK, pen.LINE),
        stroke(pen.trace("M0 10 V176 M-68 176 H68"), Role.INK, pen.LINE),
        pen.recess(
            pen.paired(rect(13, 28, 54, 80) | rect(13, 98, 54, 160)),
            slot.trim.lighter(0.14),
            3,
            FINE,
        ),
        inked(pen.paired(disc(8, 89, 3.6)), pen.YELLOW, FINE),
    )
    return group(
        pen.shadow(surround, slot.wall, 5),
        inked(surround, pen.STONE),
        stroke((joints | pen.levels(pen.steps(34, 171, 34), -88, 88)) & surround),
        _planked(opening, slot.trim) if slot.is_old else leaves,
        raised(shape("M-10 234 H10 L15 264 H-15 Z"), pen.WHITE, 3),
        _step(192),
    )


def barn_door(slot: Slot) -> Group:
    half, top = slot.width / 2 - 16, slot.height - 18
    leaf = rect(0, 6, half - 16, top)
    inner = half - 30
    brace = pen.trace(f"M14 20 L{inner} {top - 14} M14 {top - 14} L{inner} 20").buffer(6)
    eyes = pen.paired(shape("M0 118 L4 124 L12 121 L9 116 Z"))
    one = group(
        pen.shadow(leaf, slot.wall),
        inked(leaf, slot.wall.lighter(0.1)),
        stroke(pen.uprights(pen.steps(18, half - 16, 18), 6, top), slot.wall.darker(0.55)),
        raised((leaf - leaf.buffer(-14)) | (brace & leaf), pen.WHITE, 3, FINE),
        stroke(leaf, Role.INK, pen.LINE),
        inked(pen.repeated(span(7, -22, 6) | disc(0, 8, 8), (26, half - 42), [top]), pen.IRON),
    )
    return group(
        inked(span(2 * half - 40, 0, top), pen.DARK),
        [] if slot.is_neutral else [inked(eyes, pen.YELLOW, FINE)],
        inked(shape("M-30 0 L-20 22 L-12 12 L-4 28 L4 14 L14 24 L30 0 Z"), pen.YELLOW, FINE),
        inked(span(slot.width, top + 2, top + 10), pen.IRON),
        one.moved(16, 0),
        one.moved(-half, 0),
    )


def hangar_door(slot: Slot) -> Group:
    half, top = slot.width / 2 - 18, slot.height - 24
    leaves = pen.between(-half, half, 120)
    panes = pen.repeated(span(76, top - 78, top - 34), _middles(-half, leaves, half))
    colour = slot.trim.lighter(0.55)
    return group(
        pen.hazard(span(slot.width, 0, top)),
        pen.recess(span(2 * half, 0, top), colour, 14),
        stroke(pen.levels(pen.steps(56, top - 90, 28), -half, half), colour.darker(0.25)),
        flat(span(2 * half, 0, 36), slot.trim),
        glazed(panes, slot),
        inked(lettered("04", pen.box(-half, 64, -half / 4, top - 110)), pen.WHITE),
        stroke(pen.uprights(leaves, 0, top) | span(2 * half, 0, top).boundary, Role.INK, pen.LINE),
        pen.recess(rect(half - 98, 8, half - 22, min(176, top - 90), 5), colour.lighter(0.4), 3),
        inked(rect(half - 44, 86, half - 30, 92), pen.IRON, FINE),
        raised(span(slot.width, top, top + 24), pen.STEEL),
        pen.dashed(pen.levels([top + 12], 12 - half, half), Role.INK, 3, 3, 27),
    )


def _middles(start: float, joints: list[float], stop: float) -> list[float]:
    return [(a + b) / 2 for a, b in zip([start, *joints], [*joints, stop], strict=True)]


def shutter(slot: Slot) -> Group:
    half = slot.width / 2 - 12
    colour = pen.STEEL.lighter(0.45)
    fingers = pen.repeated(span(5, 17, 38, 2.4), (-56, -50, -44, -38, 40, 46, 52, 58))
    return group(
        pen.shadow(span(slot.width, 0, 212), slot.wall),
        pen.hazard(span(slot.width, 0, 190)),
        inked(span(2 * half, 0, 30), pen.DARK),
        pen.recess(span(2 * half, 24, 190), colour, 10),
        flat(span(2 * half - 2, 96, 120), slot.trim.lighter(0.2)),
        stroke(pen.levels(pen.steps(36, 190, 12), -half, half), colour.darker(0.42)),
        inked(span(2 * half, 22, 31) | span(28, 40, 46), pen.STEEL, FINE),
        [] if slot.is_neutral else [inked(fingers, pen.LEAF.lighter(0.3), FINE)],
        raised(span(slot.width, 188, 212), pen.STEEL),
    )


def boat_door(slot: Slot) -> Group:
    half, top = slot.width / 2 - 18, slot.height - 18
    opening = shape(f"M{-half} 0 V{top - 50} L{50 - half} {top} H{half - 50} L{half} {top - 50} V0")
    hull = shape("M0 14 C40 16 74 46 80 104 L0 128 L-80 104 C-74 46 -40 16 0 14 Z")
    strakes = pen.trace("M0 100 L76 82 M0 72 L66 58 M0 44 L48 35")
    swell = " ".join("q12 9 24 0" for _ in pen.steps(-half, half, 24))
    return group(
        raised(
            opening.buffer(18, join_style="mitre") & span(slot.width, 0, slot.height), pen.WHITE
        ),
        pen.recess(opening, pen.IRON.lighter(0.2), 22),
        stroke(pen.trace(f"M-70 104 L-40 {top} M70 104 L40 {top}"), pen.SAND, 2),
        raised(hull, pen.WHITE, 10),
        inked(hull - pen.shifted(hull, 0, -17) & span(170, 84, 130), slot.trim, FINE),
        stroke(pen.paired(strakes)),
        inked(span(8, 14, 136), pen.WOOD, FINE),
        inked(shape(f"M{-half} 0 V26 {swell} V0 Z") & opening, pen.GLASS.mixed(pen.BLUE, 0.4)),
        stroke(pen.trace("M-90 12 h40 M-20 16 h30 M40 9 h44"), pen.WHITE, 2),
    )

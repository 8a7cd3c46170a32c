"""What stands in a room. A metre is about 17 mm, and each thing has its back towards -y."""

from printkit.art.colour import Pigment
from printkit.art.drawing import Group, group
from printkit.art.geometry import IDENTITY, area, curve, ellipse, towards, union
from printkit.art.overhead import pen
from printkit.art.overhead.pen import dot, flat, lines, outlined, part, rect
from printkit.art.overhead.stock import thing
from printkit.art.signs import pictogram

_GOODS = (pen.RED, pen.CARD, pen.BLUE, pen.WHITE, pen.YELLOW, pen.TEAL, pen.CARD)


def _chair(colour: Pigment) -> Group:
    return group(
        outlined(rect(0, 0, 7, 7, 1.6), colour),
        outlined(area("M-4 2.4Q0 4.2 4 2.4V4Q0 5.8-4 4Z"), colour.darker()),
    )


def _paper() -> Group:
    return group(
        part(rect(0, 0, 3.6, 4.8), pen.WHITE), lines("M-1-1.2H1M-1 0H1M-1 1.2H.3", pen.IRON)
    )


def _bed(frame: Pigment, cover: Pigment) -> Group:
    return group(
        outlined(rect(0, 0, 16, 31, 1), frame),
        part(rect(0, 0, 14, 28, 1.4), pen.WHITE),
        part(area("M-5-12.6Q0-11.8 5-12.8Q4.4-10 5.2-7.6Q0-8.4-5-7.4Q-4.4-10-5-12.6Z"), pen.WHITE),
        outlined(area("M-7.4-5Q0-4 2-1L7.6 4Q8.6 9 7.4 13.4H-7.4Q-8 4-7.4-5Z"), cover),
        part(area("M-7.4-5Q0-4 2-1L7.6 4Q2 5-1 1Q-3-2-7.5-2.4Z"), cover.lighter(0.5)),
        lines("M-5 4Q-3 7-4 11M0 6Q3 8 3 12", cover.darker(0.4)),
    )


@thing()
def cot() -> Group:
    stain = area("M1-6C2-9 6-7 5-4.6C7-3 5 0 3.4-1.6C1-1 0-4 1-6Z")
    drip = group(lines("M8-12H13M10.6-14.4V-9.6", width=0.4), dot(10.6, -12, 1.3, pen.GLASS))
    return group(_bed(pen.STEEL, pen.TEAL), flat(stain, pen.BLOOD), drip)


@thing()
def bed() -> Group:
    return _bed(pen.OAK, pen.RED)


@thing()
def desk() -> Group:
    return group(
        _chair(pen.BLUE).turned(24).moved(1, 8.5),
        outlined(rect(0, 0, 26, 12, 0.6), pen.WOOD),
        part(rect(0, -3, 9, 3, 0.5), pen.IRON),
        flat(rect(0, -1.9, 7.6, 0.7), pen.SLIME),
        part(rect(0, 2, 8.6, 3, 0.4), pen.WHITE),
        lines("M-3.2 1.5H3.2M-3.2 2.5H3.2", pen.IRON),
        _paper().turned(-14).moved(-9, 0),
        _paper().turned(12).moved(-8, 1),
        dot(9, 1, 1.4, pen.WHITE),
        dot(9, 1, 0.8, pen.OAK),
    )


@thing(2.2)
def cabinet() -> Group:
    return group(
        part(rect(0, 6, 6.6, 6), pen.STEEL),
        part(rect(0, 6, 5.2, 4.6), pen.CARD),
        lines("M-2.6 5H2.6M-2.6 6.1H2.6M-2.6 7.2H2.6"),
        outlined(rect(0, 0, 8.4, 8), pen.OLIVE.lighter()),
        lines("M-4.2 3H4.2"),
    )


@thing(2.4)
def lockers() -> Group:
    return group(
        part(area("M3.5 3.6L6.4 9.6L7.2 9.2L4.4 3.4Z"), pen.BLUE.lighter()),
        (outlined(rect(x, 0, 7, 7.4), pen.BLUE) for x in (-7, 0, 7)),
        (lines(f"M{x - 2} -1.4h4M{x - 2} 0h4M{x - 2} 1.4h4") for x in (-7, 0, 7)),
    )


@thing(2.2)
def shelves() -> Group:
    goods = enumerate(zip((-11, -7, -3.2, 3.4, 7.2, 11), _GOODS, strict=False))
    return group(
        outlined(rect(0, 0, 28, 8), pen.STEEL),
        part(rect(0, 0, 26.4, 6.4), pen.IRON.lighter()),
        (
            dot(x, 0.3, 1.7, colour) if n % 3 == 1 else part(rect(x, 0, 3.2, 4 + n % 2), colour)
            for n, (x, colour) in goods
        ),
    )


@thing(1.8)
def crate() -> Group:
    inside = rect(0, 0, 9.4, 9.4)
    return group(
        outlined(rect(0, 0, 12.4, 12.4), pen.WOOD),
        part(inside, pen.WOOD.darker(0.16)),
        lines(pen.hatching(inside, 2.35)),
        part(curve("M-5-5L5 5").buffer(1).intersection(inside), pen.WOOD),
    )


@thing()
def cartons() -> Group:
    carton = group(outlined(rect(0, 0, 8, 7), pen.CARD), flat(rect(0, 0, 7.7, 1.3), pen.WOOD))
    return group(
        carton.moved(-4, 0), carton.turned(84).moved(4.4, 0.6), carton.turned(20).moved(0, 3)
    )


@thing(1.8)
def drums() -> Group:
    def drum(colour: Pigment) -> Group:
        rim = outlined(ellipse((0, 0), 4.6), colour)
        return group(rim, dot(0, 0, 3.7, colour.darker(0.14)), dot(1.8, -1, 0.7, pen.STEEL))

    return group(drum(pen.YELLOW).moved(-4.8, 0), drum(pen.RED).turned(130).moved(4.8, 0))


@thing()
def table() -> Group:
    seats = ((0, -6.5, 7.5), (-20, 7, 9.5), (180, -6, -7.5), (188, 6.5, -8))
    return group(
        (_chair(pen.RED).turned(angle).moved(x, y) for angle, x, y in seats),
        outlined(rect(0, 0, 27, 14, 1.2), pen.WOOD),
        lines("M-13.5-2.3H13.5M-13.5 2.3H13.5", pen.OAK),
        (dot(x, y, r, pen.WHITE) for x, y in ((-6.5, 3), (6, -3)) for r in (2.6, 1.6)),
        dot(-1, -2, 1.1, pen.GLASS),
        dot(8, 3.4, 1.1, pen.GREEN),
    )


@thing()
def sofa() -> Group:
    return group(
        outlined(rect(0, 0, 28, 13, 2), pen.TEAL.darker(0.2)),
        (part(rect(x, 1.7, 11, 9.4, 1.2), pen.TEAL) for x in (-5.5, 5.5)),
        part(IDENTITY.turned(24).moved(-7, 0).apply(rect(0, 0, 5.4, 5.4, 1.2)), pen.YELLOW),
    )


@thing()
def seats() -> Group:
    return group(_chair(pen.YELLOW).turned(180).moved(x, 0) for x in (-8.2, 0, 8.2))


@thing(1.6)
def plant() -> Group:
    leaf = area("M0 0Q-2.2-3 0-5.8Q2.2-3 0 0Z")
    return group(
        outlined(ellipse((0, 0), 3.2), pen.OAK),
        (part(IDENTITY.turned(51 * n).apply(leaf), pen.GREEN.lighter(n % 2 / 4)) for n in range(7)),
    )


@thing()
def toilet() -> Group:
    return group(
        outlined(ellipse((0, 2), 3.4, 4.6), pen.WHITE),
        part(ellipse((0, 2.4), 2, 3), pen.GLASS),
        outlined(rect(0, -3, 8.4, 3.4, 0.8), pen.WHITE),
    )


@thing()
def basin() -> Group:
    return group(
        outlined(area("M-5-3.4H5V1Q5 4.4 0 4.4T-5 1Z"), pen.WHITE),
        part(ellipse((0, 0.8), 3.5, 2.4), pen.GLASS),
        part(rect(0, -2, 1, 2.6, 0.4), pen.STEEL),
    )


@thing()
def galley() -> Group:
    return group(
        outlined(rect(0, 0, 32, 10), pen.WHITE),
        part(rect(-10, 0, 10, 8.4, 0.6), pen.STEEL),
        (dot(x, y, 1.6, pen.IRON) for x in (-12.3, -7.7) for y in (-2, 2)),
        part(rect(9.5, 0.4, 9, 6.4, 1.2), pen.GLASS),
        part(rect(9.5, -3, 1, 3, 0.4), pen.STEEL),
        part(rect(0, 0.6, 5.4, 6.4, 0.6), pen.WOOD),
        dot(0, 0, 1.3, pen.RED),
    )


@thing()
def bench() -> Group:
    flasks = ((-11, -1, 2, pen.SLIME), (-6.6, 1.6, 1.4, pen.GLASS), (11.4, 1, 1.7, pen.RED))
    return group(
        outlined(ellipse((3, 8), 3), pen.IRON),
        outlined(rect(0, 0, 30, 10.4, 0.5), pen.WHITE),
        flat(area("M-10 0C-6-1-9 3-6 5H-12C-14 3-12 2-10 0Z"), pen.SLIME),
        (dot(x, y, r * share, colour) for x, y, r, colour in flasks for share in (1, 0.45)),
        part(rect(0, -2.4, 9, 2.6), pen.STEEL),
        (dot(x, -2.4, 0.7, pen.RED) for x in (-3, -1, 1, 3)),
        _paper().turned(76).moved(4.4, 2),
    )


@thing(2.6)
def vat() -> Group:
    return group(
        part(rect(0, -7, 3, 4), pen.IRON),
        outlined(ellipse((0, 0), 7.4), pen.STEEL),
        dot(0, 0, 5.6, pen.SLIME),
        flat(area("M-3.6 0Q-3-2 0-1.6Q3-2 3.6 .4Q2 2 0 1.6Q-2 2-3.6 0Z"), pen.GREEN),
        dot(0.2, 0.4, 1.5, pen.OLIVE),
        lines("M-4-2.4Q-2.6-4.4 0-4.6", pen.WHITE, 0.5),
        (dot(*towards((0, 0), 45 * n, 6.5), 0.35, pen.IRON) for n in range(8)),
    )


@thing(2)
def generator() -> Group:
    grille = rect(-5, 0, 10, 9)
    return group(
        (part(rect(x, -7.4, 2.2, 3), pen.RED) for x in (3, 8)),
        outlined(rect(0, 0, 24, 13, 1), pen.YELLOW),
        part(grille, pen.IRON),
        lines(pen.hatching(grille, 1.3, 90), pen.STEEL),
        dot(6, -1, 3.4, pen.STEEL),
        dot(6, -1, 1.4, pen.IRON),
        (
            dot(x, 4.4, 0.7, colour)
            for x, colour in ((3.6, pen.RED), (6, pen.WHITE), (8.4, pen.GREEN))
        ),
    )


@thing()
def slab() -> Group:
    """A body under a sheet."""
    sheet = area(
        "M0-14C4-14 3.4-10 3-9C7-8 6 0 5 4L4 13Q0 14.6-4 13L-5 4C-6 0-7-8-3-9C-3.4-10-4-14 0-14Z"
    )
    return group(
        outlined(rect(0, 0, 14.6, 31, 1.6), pen.STEEL),
        outlined(curve("M5-4L8.6 0L8.8 3").buffer(1.1), pen.SLIME.mixed(pen.STEEL, 0.6)),
        outlined(sheet, pen.WHITE),
        lines("M-2.6-8.6Q0-7.4 2.6-8.6M0 3V12M-3.6-3Q-2.6 1-3.4 4", pen.IRON),
        flat(union([ellipse((0.8, -4), 2, 2.6), ellipse((2, -0.6), 0.8)]), pen.BLOOD),
    )


@thing(0)
def papers() -> Group:
    blown = ((20, 0, 0), (-35, 4.4, 3), (60, -3, 6), (8, 8, -2.6))
    return group(_paper().turned(angle).moved(x, y) for angle, x, y in blown)


@thing(0.8)
def stool() -> Group:
    return _chair(pen.BLUE)


@thing(0.6)
def stairs() -> Group:
    return group(
        outlined(rect(0, 0, 27, 34), pen.IRON),
        (part(rect(0, 14 - 4 * n, 24, 4), pen.IRON.lighter(0.25 + 0.09 * n)) for n in range(8)),
        outlined(area("M-1.2 11V-4H-4L0-11L4-4H1.2V11Z"), pen.YELLOW),
    )


@thing(1)
def door() -> Group:
    """Shut, and as wide as an exit."""
    frame = rect(0, 0, 48, 13)
    stripes = pen.hatching(frame.buffer(2), 3.6, 50).buffer(0.9).intersection(frame)
    return group(
        outlined(frame, pen.YELLOW),
        flat(stripes, pen.IRON),
        (outlined(rect(x, 0, 21, 8), pen.WOOD) for x in (-10.5, 10.5)),
        (dot(x, 0, 1, pen.STEEL) for x in (-2.2, 2.2)),
        (pictogram(sign, 6).moved(x, 0) for sign, x in (("door", -12), ("lock", 12))),
    )

"""Low things left at the foot of a wall. Each stands on the ground, centred on x = 0."""

from collections.abc import Callable
from functools import cache

from printkit.art.buildings import pen
from printkit.art.buildings.pen import FINE, inked, raised, rect, shape, span, stroke
from printkit.art.colour import Pigment
from printkit.art.drawing import Group, group


def sandbag_wall(courses: list[int]) -> Group:
    """Courses from the ground up, each of so many bags."""
    sack = shape("M-26 4 C-16 -2 16 -2 25 3 L29 11 L25 18 C14 24 -16 24 -25 18 C-28 14 -28 8 -26 4")
    crease = stroke(pen.trace("M22 6 L15 9 M22 15 L13 14 M-20 8 q8 -3 16 -2"), pen.SAND.darker(0.5))
    bag = group(raised(sack, pen.SAND), crease, shared=True)
    return group(
        pen.at(bag, (place - (bags - 1) / 2) * 50, course * 17)
        for course, bags in enumerate(courses)
        for place in range(bags)
    )


def _bins() -> Group:
    bag = shape("M6 2 C-4 24 14 40 26 42 L20 54 L30 49 L38 55 L34 42 C56 34 60 12 52 2 Z")
    return group(
        raised(shape("M-46 0 H-6 L-2 58 H-50 Z"), pen.STEEL, 8),
        stroke(pen.uprights((-38, -26, -14), 8, 48), pen.IRON),
        raised(shape("M-54 57 H2 V62 Q-26 72 -54 62 Z"), pen.STEEL, 3),
        raised(bag, pen.IRON.lighter(0.1), 7),
        stroke(pen.trace("M24 36 Q14 28 13 16 M33 36 Q40 30 42 22"), pen.STEEL),
    )


def _drum(colour: Pigment) -> Group:
    return group(
        raised(span(48, 0, 70, 2), colour, 12),
        inked(pen.repeated(span(52, 0, 4), [0], (0, 22, 45, 67)), colour.lighter(), FINE),
        inked(shape("M0 27 L8 35 L0 43 L-8 35 Z"), pen.YELLOW, FINE),
    )


def _drums() -> Group:
    return group(_drum(pen.BLUE.lighter(0.2)).moved(-27, 0), _drum(pen.RUST).moved(27, 0))


def _tyres() -> Group:
    stack = ((0, 0), (5, 21), (-4, 42))
    tread = pen.dashed(pen.levels([10.5], -27, 28), pen.DARK, 11, 2.4, 6)
    tyre = group(raised(span(68, 0, 21, 7), pen.IRON.lighter(0.15)), tread)
    return group(pen.at(tyre, x, height) for x, height in stack)


def _hay() -> Group:
    straw = pen.trace("M-32 26 h14 M-8 28 h18 M-30 12 h10 M-12 17 h14 M22 22 h12 M0 8 h14")
    bale = group(
        raised(span(78, 0, 35, 6), pen.YELLOW.lighter(0.35), 7),
        stroke(straw, pen.RUST),
        stroke(pen.uprights((-18, 18), 0, 35)),
    )
    return group(bale.moved(-40, 0), bale.moved(40, 0), pen.at(bale, -8, 35))


def _bench() -> Group:
    return group(
        inked(pen.paired(rect(48, 0, 56, 70)), pen.IRON, FINE),
        raised(span(132, 30, 39) | span(126, 46, 56) | span(126, 61, 71), pen.WOOD, 3),
    )


def _flowers() -> Group:
    bush = "M-52 20 C-64 40 -44 56 -32 48 C-28 68 -2 70 4 54 C18 68 40 60 38 46 C56 50 62 30 50 20"
    blooms = pen.repeated(pen.disc(0, 38, 4) | pen.disc(15, 50, 4), (-38, -10, 16))
    return group(
        raised(shape(bush), pen.LEAF, 8),
        inked(blooms, pen.WHITE, FINE),
        raised(shape("M-52 0 H52 L57 25 H-57 Z"), pen.WOOD),
        stroke(pen.levels([13], -54, 54)),
    )


CLUTTER: dict[str, Callable[[], Group]] = {
    "bench": _bench,
    "bins": _bins,
    "drums": _drums,
    "flowers": _flowers,
    "hay": _hay,
    "sandbags": lambda: sandbag_wall([3, 2, 3, 2]),
    "tyres": _tyres,
}


@cache
def heap(name: str) -> Group:
    return group(CLUTTER[name](), shared=True)

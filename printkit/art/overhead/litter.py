"""What stands in a street or on a roof. Vehicles point towards -y."""

from printkit.art.colour import Pigment
from printkit.art.drawing import Group, group
from printkit.art.geometry import IDENTITY, area, brush, curve, ellipse, towards, union
from printkit.art.overhead import pen
from printkit.art.overhead.pen import dot, flat, lines, outlined, part, rect
from printkit.art.overhead.stock import thing

_PALLOR, _CANVAS = Pigment.of("#b7c4a0"), Pigment.of("#cdbb8f")


def _car(paint: Pigment) -> Group:
    body = area("M-11-20Q-11-27 0-27T11-20L11.6 0L11 22Q11 26 0 26T-11 22L-11.6 0Z")
    screens = area("M-9.6-10Q0-14 9.6-10L7.8-3Q0-4.6-7.8-3ZM-7.8 12Q0 13 7.8 12L9 18Q0 20.4-9 18Z")
    sides = area("M-10.4-7L-8.8-2V11L-10.4 15ZM10.4-7L8.8-2V11L10.4 15Z")
    return group(
        (part(rect(x, y, 3, 8, 1), pen.IRON.darker()) for x in (-10.8, 10.8) for y in (-16, 16)),
        outlined(area("M-11.4-9L-17.4-.6L-16 .4L-11.4-5.4Z"), paint),
        outlined(body, paint),
        flat(body.difference(IDENTITY.moved(-1.8, -1).apply(body)).buffer(-0.16), paint.darker()),
        part(area("M-7.8-3Q0-4.6 7.8-3V12Q0 13-7.8 12Z"), paint.lighter(0.2)),
        part(union([screens, sides]), pen.GLASS),
        part(area("M-10-23Q-8-25.8-5-26.2V-24ZM10-23Q8-25.8 5-26.2V-24Z"), pen.WHITE),
        (part(rect(x, 24, 4, 1.3, 0.4), pen.RED) for x in (-7, 7)),
        lines("M-7-12.6L-5-22.6Q0-24 5-22.6L7-12.6M-7.6 20.4V22.4H7.6V20.4"),
        lines("M3-8L0-11M3-8L6-10.6M3-8L7-5M3-8L2-4.2M3-8L-2-7M1.6-9.4L4.4-9.2L4.6-6.8L2.4-6.2Z"),
    )


@thing(2.4)
def saloon() -> Group:
    return _car(pen.RED)


@thing(2.4)
def cab() -> Group:
    checks = (flat(rect(2 * n, 8 + n % 2 * 2, 2, 2), pen.IRON) for n in range(-3, 4))
    return group(_car(pen.YELLOW), checks, part(rect(0, 2, 8, 2.8, 0.6), pen.WHITE))


@thing(2.4)
def patrol_car() -> Group:
    lamps = (part(rect(x, 1, 6.4, 2.8, 0.6), c) for x, c in ((-3.2, pen.BLUE), (3.2, pen.RED)))
    return group(_car(pen.WHITE), flat(rect(0, -18, 5, 10), pen.BLUE), lamps)


@thing(2)
def skip() -> Group:
    return group(
        outlined(rect(0, 0, 27, 15, 0.8), pen.GREEN.darker(0.15)),
        part(rect(0, 0, 24.4, 12.4), pen.IRON.darker()),
        _bags().moved(-6, -1.5),
        part(IDENTITY.turned(-32).apply(rect(0, -1, 15, 2)), pen.WOOD),
        outlined(rect(6.6, 0, 13, 14.6, 0.8), pen.GREEN),
        lines("M3.4-5V5M6.6-5V5M9.8-5V5", pen.GREEN.darker(0.5)),
    )


def _bags() -> Group:
    bag = group(
        outlined(area("M-3-2Q-1-4.4 2-3Q4.4-1 3 2Q1 4.2-2 3Q-4.2 1-3-2Z"), pen.IRON),
        lines("M0 0L-1.6-1.8M0 0L2-1M0 0L.4 2.2M0 0L-2 1", pen.STEEL),
    )
    return group(bag.moved(-2.6, 0), bag.turned(70).moved(2.8, 0.4), bag.turned(140).moved(0, 3.6))


@thing(1)
def bags() -> Group:
    return _bags()


@thing()
def barrier() -> Group:
    plank = rect(0, 0, 28, 3.6)
    stripes = pen.hatching(plank.buffer(2), 4.2, 55).buffer(1.05).intersection(plank)
    feet = (part(rect(x, 0, 2, 9), pen.STEEL) for x in (-10.5, 10.5))
    return group(feet, outlined(plank, pen.YELLOW), flat(stripes, pen.IRON.darker(0.6)))


@thing(1)
def cone() -> Group:
    orange = pen.RED.mixed(pen.YELLOW, 0.4)
    return group(
        outlined(rect(0, 0, 5.6, 5.6, 0.9), orange), dot(0, 0, 2, pen.WHITE), dot(0, 0, 1, orange)
    )


@thing()
def sandbags() -> Group:
    bag = group(outlined(rect(0, 0, 8.6, 5.4, 2), _CANVAS), lines("M-2.6-1Q0 .2 2.6-.8", pen.OAK))
    courses = ((40, (-24, -12, 0, 12, 24)), (38.4, (-18, -6, 6, 18)))
    return group(
        bag.moved(0, -radius).turned(angle).moved(0, 38)
        for radius, angles in courses
        for angle in angles
    )


@thing(1.8)
def barricade() -> Group:
    """As wide as an exit."""
    plank = group(outlined(rect(0, 0, 30, 3.4), pen.WOOD), lines("M-12 .4H-2M3-.5H12", pen.OAK))
    heap = ((8, -9, -3), (-12, 9, -2), (-6, -8, 4), (16, 8, 3), (-28, 0, 0))
    return group(
        (outlined(ellipse((x, 0), 6), pen.IRON) for x in (-17, 17)),
        (dot(x, 0, 3, pen.IRON.darker(0.6)) for x in (-17, 17)),
        outlined(rect(0, 0, 20, 14, 1), pen.TEAL),
        (plank.turned(angle).moved(x, y) for angle, x, y in heap),
    )


@thing(2.6)
def stall() -> Group:
    scallops = (union([rect(x, 0, 4, 15), ellipse((x, 7.5), 2)]) for x in range(-10, 11, 4))
    return group(
        (part(rect(x, 10.6, 7, 6), pen.WOOD) for x in (-7.4, 0, 7.4)),
        (
            dot(x + aside, 11.6, 1, colour)
            for x, colour in ((-7.4, pen.RED), (0, pen.GREEN), (7.4, pen.YELLOW))
            for aside in (-2, 0, 2)
        ),
        (part(stripe, (pen.RED, pen.WHITE)[n % 2]) for n, stripe in enumerate(scallops)),
        lines("M-12-1H12"),
    )


@thing(3.4)
def tree() -> Group:
    def crown(radius: float) -> Group:
        lobes = (towards((0, 0), 40 * n, radius + n % 2 * 0.8) for n in range(9))
        leaves = union([ellipse((0, 0), radius), *(ellipse(at, radius * 0.46) for at in lobes)])
        colour = pen.GREEN.darker(0.15).lighter((7.4 - radius) / 11)
        return group(outlined(leaves, colour) if radius > 7 else flat(leaves, colour))

    sprigs = lines("M3 5Q6 5 6 2M-5 4Q-3 7 0 6M3-3Q5-2 4 0M-3 1Q-1 2.6 1 1", pen.GREEN.darker(0.55))
    return group(crown(7.4), crown(5.4).moved(-1, -1.2), crown(2.6).moved(-2, -2.6), sprigs)


@thing(1)
def seat() -> Group:
    return group(
        (part(rect(x, 0, 1.4, 7), pen.IRON) for x in (-8, 8)),
        (part(rect(0, y, 20, 1.8, 0.3), pen.WOOD) for y in (-2.2, 0, 2.2)),
    )


@thing(1.6)
def fountain() -> Group:
    joints = (IDENTITY.turned(30 * n).apply(curve("M12.4 0H15.4")) for n in range(12))
    return group(
        outlined(ellipse((0, 0), 15.4), pen.WHITE.darker(0.1)),
        dot(0, 0, 12.4, pen.GLASS.darker(0.14)),
        flat(area("M2 4C6 2 11 3 10.6 6A12.2 12.2 0 0 1 0 12.2C-3 9 2 8 2 4Z"), pen.BLOOD),
        lines(union(joints)),
        lines("M-9-3Q-7-8-2-9.4M-7 3Q-8 0-6.6-3M4-8Q8-6 9-2", pen.WHITE, 0.35),
        outlined(ellipse((0, 0), 4.4), pen.WHITE),
        dot(0, 0, 2.8, pen.GLASS),
        dot(0, 0, 1, pen.WHITE),
    )


def _corpse(coat: Pigment, trousers: Pigment, hair: Pigment) -> Group:
    pool = area("M-7-9C-8-15-1-17 3-14C8-15 10-9 7-6C9-2 4 1 0-1C-6 1-10-4-7-9Z")
    legs = curve("M-1.8 2L-3 8L-2.4 13M1.8 2L5 6.6L3.6 11.6").buffer(1.7)
    arms = curve("M-3-6L-7.4-7.6L-8.4-11.6M3-6L6.6-2.6L7.6 .6").buffer(1.25)
    return group(
        flat(pool, pen.BLOOD),
        (outlined(ellipse(at, 1.5, 2), pen.IRON.darker()) for at in ((-2.8, 14.4), (3.4, 13.2))),
        outlined(legs, trousers),
        (dot(x, y, 1.25, _PALLOR) for x, y in ((-8.6, -13.2), (8, 2.2))),
        outlined(union([arms, rect(0, -2.4, 7.8, 10.4, 2)]), coat),
        lines("M-1.6-5Q-.6-2-1.8 1M2-3V1", coat.darker(0.4)),
        outlined(ellipse((0.6, -9.6), 2.4, 2.7), _PALLOR),
        part(ellipse((0, -10), 2.2, 2.5), hair),
    )


@thing(0.6)
def corpse() -> Group:
    return _corpse(_CANVAS, pen.BLUE.darker(), pen.OAK)


@thing(0.6)
def dead_medic() -> Group:
    return _corpse(pen.WHITE, pen.TEAL, pen.IRON).mirrored()


@thing(0.6)
def dead_soldier() -> Group:
    return _corpse(pen.OLIVE.lighter(0.2), pen.OLIVE, pen.OLIVE.darker())


def _crawler(shirt: Pigment, trousers: Pigment, hair: Pigment) -> Group:
    """One of the dead, dragging itself along."""
    trail = brush(curve("M2 5Q4 14 1.6 22M4 8Q5.6 13 4.6 18M-1.6 14Q-1 18-2 21"), 1.5)
    legs = curve("M-1.8 2L-5.4 6.6L-3.6 11.4M1.8 2L2.6 6.4").buffer(1.65)
    arms = curve("M-3-3L-6.4-6.6L-5.6-11M3-3L7.4-2L9-5.6").buffer(1.1)
    fingers = curve("M-5.6-12L-7-14M-5.6-12V-14.6M-5.6-12L-4-13.6M9.3-6.6L8.4-8.8M9.3-6.6L10.3-9")
    return group(
        flat(union([trail, ellipse((2.8, 8), 2.4)]), pen.BLOOD),
        outlined(ellipse((-3.2, 13), 1.3, 1.9), _PALLOR),
        outlined(legs, trousers),
        outlined(union([arms, fingers.buffer(0.55)]), _PALLOR),
        outlined(area("M-4.8-4.4Q0-6 4.8-4L3.6 0L3.8 3L2 2L.6 3.6L-1 2L-3.6 3.2L-3.6 0Z"), shirt),
        flat(area("M0-2C2-3.6 3.4-1 2.4 1C1 2-.4 1 0-2Z"), pen.BLOOD),
        outlined(ellipse((0, -6.6), 2.4, 2.7), _PALLOR),
        part(ellipse((0, -6), 2.3, 2.2), hair),
    )


@thing(0.6)
def crawler() -> Group:
    return _crawler(pen.WHITE, pen.OAK, pen.IRON)


@thing(0.6)
def crawling_workman() -> Group:
    return _crawler(pen.YELLOW, pen.BLUE, pen.OAK).mirrored()


@thing(0)
def manhole() -> Group:
    ribs = union(pen.hatching(ellipse((0, 0), 3.9), 1.3, angle) for angle in (0, 90))
    cover = group(outlined(ellipse((0, 0), 5), pen.STEEL.darker(0.15)), lines(ribs))
    return group(
        outlined(ellipse((0, 0), 5), pen.IRON.darker(0.7)), cover.turned(25).moved(2.6, 1.4)
    )


@thing(0)
def drain() -> Group:
    return group(
        part(rect(0, 0, 6.4, 3.4), pen.IRON),
        lines(pen.hatching(rect(0, 0, 5.4, 2), 1, 90), pen.STEEL),
    )


@thing(1.6)
def fan() -> Group:
    blade = area("M0 0Q-2-1.6-1-3.2Q1.6-3.4 0 0Z")
    return group(
        outlined(rect(0, 0, 14, 9, 0.5), pen.STEEL),
        dot(-2.4, 0, 3.6, pen.IRON),
        (flat(IDENTITY.turned(72 * n).moved(-2.4, 0).apply(blade), pen.STEEL) for n in range(5)),
        lines("M2.8-3V3M4.1-3V3M5.4-3V3"),
    )


@thing(0.9)
def skylight() -> Group:
    return group(
        outlined(rect(0, 0, 17, 10), pen.WHITE),
        (part(rect(x, 0, 4.6, 8), pen.GLASS) for x in (-5.2, 0, 5.2)),
        flat(area("M4-2L5.4-.8L7-2.6L6.4 0L7.2 2L5.2 1L3.6 2.6L4.2 .2Z"), pen.IRON),
        lines("M-6.6 1L-4-2.4M-1.4 1L1.2-2.4", pen.WHITE, 0.4),
    )


@thing(3)
def tank() -> Group:
    staves = union(IDENTITY.turned(30 * n).apply(curve("M0 0H6.4")) for n in range(12))
    body = outlined(ellipse((0, 0), 6.4), pen.WOOD)
    return group(body, lines(staves, pen.OAK), dot(0, 0, 1.4, pen.STEEL))


@thing(1.2)
def vent() -> Group:
    return group(outlined(rect(0, 0, 5, 5), pen.STEEL), dot(0, 0, 1.6, pen.IRON))

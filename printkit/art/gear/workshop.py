"""The materials, strokes and stock components that gear is drawn with."""

from collections.abc import Iterator

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.figures.parts import Mark, Part, inked
from printkit.art.geometry import IDENTITY, Geometry, Point, area, curve, ellipse, union

BLACK = Pigment.of("#4b5059")
GUNMETAL = Pigment.of("#79838f")
STEEL = Pigment.of("#b3bcc4")
CHROME = Pigment.of("#dfe5e8")
WALNUT = Pigment.of("#9e5f33")
ASH = Pigment.of("#d5a869")
OLIVE = Pigment.of("#7b884b")
SAND = Pigment.of("#bda67a")
BRASS = Pigment.of("#d9ab3f")
RED = Pigment.of("#c23a2a")
ORANGE = Pigment.of("#e8812a")
YELLOW = Pigment.of("#f4c230")
GREEN = Pigment.of("#1f8a52")
GLASS = Pigment.of("#9ad9e3")
WHITE = Pigment.of("#f8f5ec")

_SHADOW = 1.0
_FLAME = (
    "M0 0C-4 -.5-4.5 -4-2.8 -6.5L-1.8 -4.8C-2 -8 1 -8.5 .4 -12C4 -9 2.4 -7 3 -5.5L4 -7"
    "C5.5 -3 3.5 -.3 0 0Z"
)
_FLAME_HEART = "M0 -.5C-2.5 -1-2 -3-1.2 -3.5C0 -4 .6 -5 .8 -6.5C1.5 -4 4 -1.5 0 -.5Z"


def plate(path: str, colour: Pigment, *marks: Mark) -> Part:
    """The part inside a path."""
    return Part(area(path), colour, marks, _SHADOW)


def rod(path: str, width: float, colour: Pigment, *marks: Mark) -> Part:
    """A round-ended bar, wire or hose along a path."""
    return Part(_along(path, width), colour, marks, min(_SHADOW, width / 2) if width > 1 else 0)


def disc(centre: Point, radius: float, colour: Pigment, *marks: Mark) -> Part:
    return Part(ellipse(centre, radius), colour, marks, radius / 5)


def patch(path: str, colour: Colour = Role.INK, *, fine: bool = False) -> Mark:
    return Mark(area(path), colour, fine)


def stripe(path: str, width: float, colour: Colour = Role.INK) -> Mark:
    """An even line that shows at any size."""
    return Mark(_along(path, width), colour)


def seam(path: str, width: float = 0.22) -> Mark:
    """An even line of machining, too fine for a miniature."""
    return Mark(_along(path, width), fine=True)


def ribs(path: str, count: int, step: Point, width: float = 0.3) -> Mark:
    """A line repeated: serrations, vents or wrapping."""
    return Mark(repeated(_along(path, width), count, step), fine=width < 0.5)


def rivets(*centres: Point, colour: Colour = Role.INK, radius: float = 0.32) -> Mark:
    return Mark(union(ellipse(centre, radius) for centre in centres), colour, fine=True)


def gleam(path: str, on: Pigment, width: float = 0.6) -> Mark:
    """The highlight along something of this colour."""
    return inked(path, width, on.lighter(0.5))


def grain(path: str, on: Pigment) -> Mark:
    return inked(path, 0.28, on.darker(0.45), fine=True)


def repeated(shape: Geometry, count: int, step: Point) -> Geometry:
    return union(IDENTITY.moved(n * step[0], n * step[1]).apply(shape) for n in range(count))


def trigger() -> Iterator[Part]:
    """A trigger in its guard, under a receiver whose floor is at y = -3.5."""
    yield rod("M3.9 -3.6Q3.6 -2 4.9 -1.2", 0.7, STEEL)
    yield rod("M7.4 -3.6V-1.5Q7.4 .2 5.6 .2H1.5", 0.75, GUNMETAL)


def pistol_grip(colour: Pigment) -> Iterator[Part]:
    yield from trigger()
    yield plate(
        "M-2.2 -4H3L2.3 0Q1.5 1 1.7 2L.9 5.4Q-2 5.8-4 4.6L-1.9 -1Q-1.5 -2.5-2.2 -4Z",
        colour,
        ribs("M-1 -.4L1.1 .1", 5, (-0.3, 1), 0.22),
    )


def sporting_stock(colour: Pigment, reach: float) -> Iterator[Part]:
    """A stock in one piece, gripped at its wrist, that runs forward as far as `reach`."""
    yield from trigger()
    yield plate(
        f"M{reach} -5.6H2Q-1 -5.4-3.5 -3Q-5 -2.4-6.5 -3.6L-17 -3V5.4L-5 1.4"
        f"Q-3.5 1.4-2 3L.8 2.4Q1 -2 4.5 -2.4L{reach - 1} -3.2Q{reach} -3.6 {reach} -5.6Z",
        colour,
        gleam("M-16 -2L-7 -2.6", colour),
        grain("M-16 0Q-10 -1-5 -.8M-16 3Q-12 1.2-8 1M-14 1.3L-9 .1", colour),
        ribs("M-2.2 -1.2L.2 .4", 3, (0.5, -0.8), 0.16),
    )
    yield plate("M-16.6 -3.2H-18.2Q-17.6 1-18.2 5.8L-16.6 5.5Z", BLACK)


def scope(x: float, y: float) -> Iterator[Part]:
    """A telescopic sight, whose mounts stand either side of this point."""
    tube = "M-9 -4.6H-6L-4.5 -4H4.5L7.5 -5.2H11V-.8H7.5L4.5 -2H-4.5L-6 -1.4H-9Z"
    lens = patch("M10 -6H12V0H10Z", GLASS)
    for part in (
        plate("M-1.1 -5.6H1.1V-3H-1.1Z", GUNMETAL, ribs("M-.5 -5.6v.8", 3, (0.5, 0), 0.15)),
        plate(tube, BLACK, gleam("M-8 -3.6H4L9.5 -4.3", BLACK), lens, seam("M10 -6V0M-6 -5V0")),
        plate("M-3.8 -4.4H-2.4V.3H-3.8ZM2.4 -4.4H3.8V.3H2.4Z", GUNMETAL),
    ):
        yield part.placed(IDENTITY.moved(x, y))


def flame(base: Point, height: float, lean: float = 0) -> Part:
    fire = Part(area(_FLAME), ORANGE, (patch(_FLAME_HEART, YELLOW.lighter()),), shadow=0, line=0.7)
    return fire.placed(IDENTITY.scaled(height / 12).turned(lean).moved(*base))


def _along(path: str, width: float) -> Geometry:
    return curve(path).buffer(width / 2, quad_segs=4)

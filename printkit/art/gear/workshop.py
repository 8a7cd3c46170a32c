"""The shapes and stock components that gear is built from."""

from collections.abc import Iterator

from printkit.art.colour import Pigment
from printkit.art.figures.parts import Mark, Part
from printkit.art.gear import paints
from printkit.art.gear.marks import along, gleam, grain, patch, ribs, seam
from printkit.art.geometry import IDENTITY, Point, area, ellipse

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
    return Part(along(path, width), colour, marks, min(_SHADOW, width / 2) if width > 1 else 0)


def disc(centre: Point, radius: float, colour: Pigment, *marks: Mark) -> Part:
    return Part(ellipse(centre, radius), colour, marks, radius / 5)


def trigger() -> Iterator[Part]:
    """A trigger in its guard, under a receiver whose floor is at y = -3.5."""
    yield rod("M3.9 -3.6Q3.6 -2 4.9 -1.2", 0.7, paints.STEEL)
    yield rod("M7.4 -3.6V-1.5Q7.4 .2 5.6 .2H1.5", 0.75, paints.GUNMETAL)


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
    yield plate("M-16.6 -3.2H-18.2Q-17.6 1-18.2 5.8L-16.6 5.5Z", paints.BLACK)


def scope(x: float, y: float) -> Iterator[Part]:
    """A telescopic sight, whose mounts stand either side of this point."""
    tube = "M-9 -4.6H-6L-4.5 -4H4.5L7.5 -5.2H11V-.8H7.5L4.5 -2H-4.5L-6 -1.4H-9Z"
    lens = patch("M10 -6H12V0H10Z", paints.GLASS)
    for part in (
        plate("M-1.1 -5.6H1.1V-3H-1.1Z", paints.GUNMETAL, ribs("M-.5 -5.6v.8", 3, (0.5, 0), 0.15)),
        plate(
            tube,
            paints.BLACK,
            gleam("M-8 -3.6H4L9.5 -4.3", paints.BLACK),
            lens,
            seam("M10 -6V0M-6 -5V0"),
        ),
        plate("M-3.8 -4.4H-2.4V.3H-3.8ZM2.4 -4.4H3.8V.3H2.4Z", paints.GUNMETAL),
    ):
        yield part.placed(IDENTITY.moved(x, y))


def flame(base: Point, height: float, lean: float = 0) -> Part:
    fire = Part(
        area(_FLAME),
        paints.ORANGE,
        (patch(_FLAME_HEART, paints.YELLOW.lighter()),),
        shadow=0,
        line=0.7,
    )
    return fire.placed(IDENTITY.scaled(height / 12).turned(lean).moved(*base))

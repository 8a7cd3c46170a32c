"""Glasses. A lens is drawn about the eye's centre, with the nose on its left."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.art.colour import Pigment
from printkit.art.figures.head.eyes import FAR_EYE, NEAR_EYE
from printkit.art.figures.head.strokes import drawn, toned
from printkit.art.figures.parts import Mark, Part
from printkit.art.geometry import curve, union


@dataclass(frozen=True, slots=True)
class Glasses:
    lens: str
    frame: Pigment
    rim: float  # the frame's thickness
    tint: Pigment | None = None  # left out, the eyes show through
    arms: str = "M-1.7 -.5L-4.4 -1.1M2.2 -.4Q2.8 -.9 3.3 -.4"
    arm: float = 0.3
    pair: bool = True


_BLACK = Pigment.of("#1f1d20")
GLASSES = {
    "none": None,
    "round": Glasses(
        "M-1.9 .1A1.9 1.8 0 1 1 1.9 .1A1.9 1.8 0 1 1 -1.9 .1Z", Pigment.of("#a9812f"), 0.26
    ),
    "square": Glasses(
        "M-1.9 -1.1Q0 -1.4 2.1 -1.15Q2.2 1.5 1.2 1.5H-1Q-1.9 1.4 -1.9 -1.1Z", _BLACK, 0.42, arm=0.45
    ),
    "cat-eye": Glasses(
        "M-1.85 -.5Q-.4 -1.5 2.5 -1.5C2.2 1 1 1.5 0 1.5Q-1.8 1.4 -1.85 -.5Z",
        Pigment.of("#8c2434"),
        0.38,
    ),
    "sunglasses": Glasses(
        "M-1.9 -.9Q0 -1.4 2 -1C2.5 .8 1.6 2 .4 1.9Q-1.6 1.4 -1.9 -.9Z",
        _BLACK,
        0.3,
        tint=Pigment.of("#2c3340"),
    ),
    "goggles": Glasses(
        "M-2.3 -1.3H1.6Q2.4 -1.2 2.4 0Q2.4 1.8 1.2 1.8H-.6Q-1.6 1.6 -2.3 .4Z",
        Pigment.of("#d9822b"),
        0.55,
        arms="M-2.4 0L-4.2 -.5",
        arm=1.2,
    ),
    "eyepatch": Glasses(
        "M-1.6 -1Q0 -1.4 1.7 -.7Q1.6 1.6 0 1.6Q-1.6 1.4 -1.6 -1Z",
        _BLACK,
        0.2,
        tint=_BLACK,
        arms="M-1.2 -.4L-4 .2M1.4 -.9L5.6 -4.2",
        arm=0.4,
        pair=False,
    ),
}


def spectacles(name: str) -> Iterator[Part]:
    if (style := GLASSES[name]) is None:
        return
    sides = (NEAR_EYE, FAR_EYE) if style.pair else (NEAR_EYE,)
    lenses = union(side.apply(drawn(style.lens)) for side in sides)
    arms = curve(style.arms).buffer(style.arm / 2, quad_segs=2)
    frame = lenses.boundary.buffer(style.rim / 2, quad_segs=2) | arms
    if style.tint is None:
        edge = Mark(frame.difference(frame.buffer(-0.07, quad_segs=1)), fine=True)
        yield Part(frame, style.frame, (edge,), shadow=0, line=0)
        return
    glints = union(side.apply(drawn("M-.9 -.8L.1 1.1M-.1 -.8L.5 .3", 0.34)) for side in sides)
    marks = (
        Mark(lenses - frame, style.tint),
        Mark(glints, toned(style.tint, 0.6 if style.pair else 0.1)),
    )
    yield Part(frame | lenses, style.frame, marks, shadow=0, line=0)

"""Glasses. A lens is drawn about the eye's centre, with the nose on its left."""

from functools import cache
from typing import NamedTuple

from printkit.art.colour import Pigment
from printkit.art.figures.head.eyes import FAR_EYE, NEAR_EYE
from printkit.art.figures.parts import Mark, Part, drawn
from printkit.art.geometry import curve, union


class Glasses(NamedTuple):
    lens: str
    rim: float  # the frame's thickness
    frame: Pigment | None = None  # left out, it is inked
    glint: Pigment | None = None  # of light on a dark lens; left out, the eyes show through
    arms: str = "M-1.7 -.5L-4.4 -1.1M2.2 -.4Q2.8 -.9 3.3 -.4"
    arm: float = 0.3
    pair: bool = True


_BLACK = Pigment.of("#1f1d20")
GLASSES = {
    "none": None,
    "round": Glasses("M-1.9 .1A1.9 1.8 0 1 1 1.9 .1A1.9 1.8 0 1 1 -1.9 .1Z", 0.24),
    "square": Glasses(
        "M-1.9 -1.1Q0 -1.4 2.1 -1.15Q2.2 1.5 1.2 1.5H-1Q-1.9 1.4 -1.9 -1.1Z", 0.4, arm=0.45
    ),
    "cat-eye": Glasses(
        "M-1.85 -.5Q-.4 -1.5 2.5 -1.5C2.2 1 1 1.5 0 1.5Q-1.8 1.4 -1.85 -.5Z",
        0.42,
        frame=Pigment.of("#a8243a"),
    ),
    "sunglasses": Glasses(
        "M-1.9 -.9Q0 -1.4 2 -1C2.5 .8 1.6 2 .4 1.9Q-1.6 1.4 -1.9 -.9Z",
        0.3,
        glint=Pigment.of("#8d9cb3"),
    ),
    "goggles": Glasses(
        "M-2.3 -1.3H1.6Q2.4 -1.2 2.4 0Q2.4 1.8 1.2 1.8H-.6Q-1.6 1.6 -2.3 .4Z",
        0.55,
        frame=Pigment.of("#d9822b"),
        arms="M-2.4 0L-4.2 -.5",
        arm=1.2,
    ),
    "eyepatch": Glasses(
        "M-1.6 -1Q0 -1.4 1.7 -.7Q1.6 1.6 0 1.6Q-1.6 1.4 -1.6 -1Z",
        0.2,
        glint=_BLACK,
        arms="M-1.2 -.4L-4 .2M1.4 -.9L5.6 -4.2",
        arm=0.4,
        pair=False,
    ),
}


@cache
def spectacles(name: str) -> tuple[Part, ...]:
    if (style := GLASSES[name]) is None:
        return ()
    sides = (NEAR_EYE, FAR_EYE) if style.pair else (NEAR_EYE,)
    lenses = union(side.apply(drawn(style.lens)) for side in sides)
    arms = curve(style.arms).buffer(style.arm / 2, quad_segs=2)
    frame = lenses.boundary.buffer(style.rim / 2, quad_segs=2) | arms
    marks = [] if style.frame else [Mark(frame)]
    if style.glint:
        glints = union(side.apply(drawn("M-.9 -.8L.1 1.1M-.1 -.8L.5 .3", 0.34)) for side in sides)
        marks += Mark(lenses), Mark(glints, style.glint)
        frame |= lenses
    line = 0.4 if style.frame else 0
    return (Part(frame, style.frame or _BLACK, tuple(marks), shadow=0, line=line),)

"""Hands, drawn from the wrist along the x axis with the thumb uppermost."""

from functools import cache, partial
from typing import NamedTuple

from printkit.art.figures.parts import Part
from printkit.art.figures.wardrobe.patterns import Detail, Details, Dyes, panel, sweep
from printkit.art.geometry import Transform, curve

GRIP_CENTRE = 3.9  # from the wrist to the middle of whatever a fist holds
_WRIST = "L0 1.8 C-1.9 1.7 -1.9 -1.7 0 -1.8Z"
_TENDON = sweep("M1.2 -.4 C1.8 -.5 2.2 -.7 2.7 -1", 0.25, "hands", 0.4, fine=True)


class Hand(NamedTuple):
    outline: str
    knuckle_side: str
    palm_side: str

    def part(self, place: Transform, dyes: Dyes, stains: Details, *, palm: bool) -> Part:
        fingers = _fingers(self.palm_side if palm else self.knuckle_side)
        shape, marks = panel(self.outline + _WRIST, (*stains, fingers, _TENDON)).worn(place, dyes)
        return Part(shape, dyes["hands"], marks, shadow=0.8)


@cache
def _fingers(path: str) -> Detail:
    return Detail(partial(curve, path), line=0.7)


HANDS = {
    "fist": Hand(
        "M0 -1.8 C.8 -2 1.3 -2.9 2.2 -3.4 C3.2 -3.9 4.8 -3.9 5.8 -3.5 C6.4 -3.2 6.4 -2.7 6.1 -2.4 "
        "C7.2 -2.3 7.5 -1.3 6.9 -.9 C7.6 -.5 7.5 .5 6.8 .7 C7.3 1.2 7 2 6.3 2.1 "
        "C6.5 2.9 6 3.4 5.1 3.4 C3.4 3.5 2 3.1 1 2.2",
        "M2.8 -1.9 C3.8 -2.4 5 -2.4 6.1 -2.4 M4.4 -.9 L6.9 -.9 M4.3 .6 L6.8 .7 M4.1 2 L6.3 2.1",
        "M6.1 -2.4 L4 -2.3 C2.9 -2.2 2.9 -1 3.8 -.9 L6.9 -.9 M3.8 -.9 C2.6 -.8 2.6 .5 3.6 .6 "
        "L6.8 .7 M3.6 .6 C2.8 .9 2.9 1.9 3.8 2 L6.3 2.1 M3.8 2 C3.2 2.4 3.4 3.1 4.1 3.4",
    ),
    "open": Hand(
        "M0 -1.8 C.6 -2 1 -2.6 1.6 -3.4 C2.2 -4.3 3 -5.3 4 -5.7 C5 -5.9 5.4 -5.1 4.9 -4.5 "
        "C4.3 -3.9 4 -3.2 4.2 -2.6 L8.4 -3.6 C9.6 -3.7 9.8 -2.4 8.8 -2 L7.4 -1.5 L9.7 -1.4 "
        "C10.9 -1.2 10.8 .2 9.7 .3 L7.6 .5 L9.2 1.1 C10.2 1.6 9.9 2.8 8.8 2.7 L6.6 2.3 L7.7 3.3 "
        "C8.4 4.1 7.6 5.1 6.7 4.6 L3.6 2.9 C2.2 2.8 1.2 2.2 .6 1.9",
        "M7.4 -1.5 L5.6 -1.1 M7.6 .5 L5.7 .4 M6.6 2.3 L5.2 1.7",
        "M7.4 -1.5 L5.6 -1.1 M7.6 .5 L5.7 .4 M6.6 2.3 L5.2 1.7 M3.6 -1.8 C3.4 -.6 2.6 .1 1.6 .2",
    ),
    "relaxed": Hand(
        "M0 -1.8 C1.4 -2.2 2.6 -3.3 4 -3.5 L6.2 -3.6 C7.1 -3.4 7 -2.4 6.2 -2.2 L4.9 -1.7 "
        "C5.8 -1.1 7 -1.3 8 -1.7 C9 -1.8 9.3 -.9 8.7 -.4 C9.3 0 9.1 .8 8.4 1.1 "
        "C8.6 1.7 8 2.2 7.3 2.3 C6.4 2.9 5.2 3 4.2 2.8 C2.8 2.6 1.4 2.1 .6 1.9",
        "M8.7 -.4 C7.6 .2 6.6 .3 5.6 .1 M8.4 1.1 C7.4 1.6 6.4 1.6 5.4 1.4",
        "M8.7 -.4 C7.6 .2 6.6 .3 5.6 .1 M8.4 1.1 C7.4 1.6 6.4 1.6 5.4 1.4 M4.9 -1.7 L3 -.6",
    ),
    "pointing": Hand(
        "M0 -1.8 C.9 -2.1 1.6 -2.9 2.8 -3.1 L10.2 -3.1 C11.3 -2.9 11.3 -1.6 10.2 -1.4 L6.8 -1.1 "
        "C7.5 -.6 7.4 .3 6.8 .5 C7.2 1 7 1.8 6.3 1.9 C6.4 2.7 5.9 3.2 5 3.2 C3.4 3.3 2 3 1 2.2",
        "M6.8 -1.1 L4.6 -1.1 M6.8 .5 L4.4 .4 M6.3 1.9 L4.2 1.8",
        "M2.6 -1.7 L5.2 -1.4 C6.2 -1 6 .2 5 .2 L2.6 .1 M6.8 .5 L4.4 .6 M6.3 1.9 L4 1.8",
    ),
    "clawing": Hand(
        "M0 -1.8 C1.2 -2.2 2 -3.4 3.2 -4.2 L5.6 -6.3 L8.2 -6.4 "
        "L10 -4.9 L7.7 -5 L6.4 -4.8 L5.3 -3.5 "
        "L8.4 -4 L10.8 -2.7 L11.8 -.5 L9.9 -1.7 L8.2 -2.4 L6 -1.7 L8.8 -1 L10.4 1 L10.5 3.2 "
        "L9.2 1.5 L7.9 .4 L5.6 .1 L7.2 1.8 L7.6 4.2 L6 2.5 L4.4 1.6 L3.9 2.6 L4.3 4.4 L5.9 6.1 "
        "L3.3 5.3 L2 3.4 L.8 2.1",
        "M5.3 -3.5 L3.6 -2 M6 -1.7 L4 -.9",
        "M4.4 1.6 C3.6 .6 2.6 .4 1.8 .6 M4.6 -2.6 L4.6 -.2",
    ),
}

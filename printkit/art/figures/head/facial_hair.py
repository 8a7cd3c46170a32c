"""Beards, which are cut from each face's own jaw, and moustaches, which ride on its lip."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from printkit.art.figures.head.mouth import edges, mouth
from printkit.art.figures.head.sitter import Sitter
from printkit.art.figures.head.strokes import drawn, hem, solid, toned
from printkit.art.figures.parts import Mark, Part
from printkit.art.geometry import IDENTITY, polygon, rounded


@dataclass(frozen=True, slots=True)
class FacialHair:
    growth: str = ""  # where on the face the beard grows
    bulk: float = 0  # how far it stands off the jaw; 0 for stubble
    hang: str = ""  # what hangs below the chin
    moustache: float = 0  # its depth
    droop: float = 0.3  # of the moustache's ends


_JAW = (
    "M-3.5 .4L-2.6 .4C-2.4 2.6 -1.4 3.9 .2 4.3Q1.6 3.7 3.2 3.95Q4.6 3.8 5.4 4.3L6.4 3.3L9 4V14H-4"
    "L-4.2 4.6Z"
)
_COMBING = (
    "M-2.8 3Q-2.6 5 -1.6 6.4M-1.4 5Q-1 7 0 8.2M.6 7.6Q.8 9 1.6 10M2.6 8.2L2.8 10.2"
    "M4.6 7.4Q4.7 8.6 4.1 9.8M5.7 5Q5.8 6.2 5.3 7.4M0 10Q.6 12 1.8 13.4M3.6 10.6L3.2 14"
)
FACIAL_HAIR = {
    "none": None,
    "stubble": FacialHair(_JAW),
    "moustache": FacialHair(moustache=1.15),
    "horseshoe": FacialHair(moustache=1.05, droop=2.9),
    "goatee": FacialHair(
        "M.3 5Q2.8 3.6 5.2 5Q5.6 8 4.8 12H1.2Q-.2 8 .3 5Z", bulk=0.55, moustache=0.8, droop=0.8
    ),
    "mutton-chops": FacialHair(
        "M-3.5 .2L-2.6 .2Q-2.2 3 0 3.9Q-.6 5.6 -.4 9L-4.2 6.4ZM6.3 3Q5.4 4 5.3 5.4L5.4 7H9V3Z", 0.45
    ),
    "beard": FacialHair(_JAW, bulk=0.6, moustache=0.95, droop=0.6),
    "long-beard": FacialHair(
        _JAW,
        bulk=0.7,
        hang="M-3.4 6Q-3 9.6 -1.4 11.8L-.9 11Q0 13.6 1.6 14.6L1.9 13.6L3.2 15.4Q4.4 14 4.7 12.4"
        "L5.3 12.9Q6.8 9.6 6 6Z",
        moustache=1.2,
        droop=1,
    ),
}


def stubble(sitter: Sitter) -> Iterator[Mark]:
    style = FACIAL_HAIR[sitter.look.facial_hair]
    if style and style.growth and not style.bulk:
        colour = sitter.shade.mixed(sitter.look.hair_colour, 0.3).mixed(sitter.look.skin, 0.15)
        yield Mark(sitter.fitted(drawn(style.growth)), colour)


def whiskers(sitter: Sitter) -> Iterator[Part]:
    style = FACIAL_HAIR[sitter.look.facial_hair]
    if style and style.bulk:
        yield _beard(sitter, style)
    if style and style.moustache:
        yield _moustache(sitter, style)


def _beard(sitter: Sitter, style: FacialHair) -> Part:
    jaw = sitter.outline.union(IDENTITY.moved(0, style.bulk).apply(sitter.outline))
    shape = jaw.buffer(style.bulk * 0.7, quad_segs=3) & sitter.fitted(drawn(style.growth))
    if style.hang:
        shape |= sitter.fitted(drawn(style.hang))
    colour = sitter.look.hair_colour
    upper, lower = edges(sitter)
    bare = polygon([*upper, *(lower + (0, 0.75))[::-1]]).buffer(0.3, quad_segs=3)
    combing = sitter.fitted(drawn(_COMBING, 0.24))
    marks = (
        Mark(combing, toned(colour, -0.45), fine=True),
        Mark(IDENTITY.moved(0.5, -0.2).apply(combing), toned(colour, 0.18), fine=True),
        Mark(bare, sitter.look.skin),
        *mouth(sitter),
    )
    return Part(solid(shape), colour, marks, shadow=0.7, line=0.6)


def _moustache(sitter: Sitter, style: FacialHair) -> Part:
    upper, _ = edges(sitter)
    lip = upper - (0, 0.12)
    depths = (0.35, 0.8, 1, 1.1, 0.9, 1.1, 0.9, 0.4)
    ends = (
        polygon(
            [
                (x - way * 0.2, y - 0.7),
                (x + way * 0.6, y - 0.3),
                (x + way * 0.85, y + style.droop),
                (x + way * 0.1, y + style.droop * 0.9),
            ]
        )
        for (x, y), way in ((lip[0], -1), (lip[-1], 0.7))
    )
    shape = hem(lip, [-depth * style.moustache for depth in depths])
    for end in ends:
        shape |= end
    shape = rounded(shape.buffer(0.3, quad_segs=3).buffer(-0.26, quad_segs=3), 0.1)
    colour = sitter.look.hair_colour
    x, y = np.mean(lip[11:16], axis=0)
    hairs = drawn("M-.5 -.9L-1 -.1M-1.3 -.7L-1.9 .1M.4 -.9L.7 -.2M1 -.7L1.3 0", 0.16)
    marks = (Mark(IDENTITY.moved(x, y).apply(hairs), toned(colour, 0.2), fine=True),)
    return Part(solid(shape), colour, marks, shadow=0, line=0.5)

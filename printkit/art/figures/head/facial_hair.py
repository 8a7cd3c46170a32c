"""Beards, which are cut from each face's own jaw, and moustaches, which ride on its lip."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely

from printkit.art.figures.head.mouth import mouth
from printkit.art.figures.head.sitter import Sitter
from printkit.art.figures.head.skin import gore
from printkit.art.figures.head.strokes import Points, hem, solid, toned
from printkit.art.figures.parts import Mark, Part, drawn
from printkit.art.geometry import IDENTITY, Geometry


class FacialHair(NamedTuple):
    growth: str = ""  # where on the face the beard grows
    bulk: float = 0  # how far it stands off the jaw; 0 for stubble
    hang: str = ""  # what hangs below the chin
    moustache: str = ""  # on a straight lip that runs from x = -2 to 1.6


_JAW = (
    "M-3.6 .2L-2.6 .2Q-2.5 2 -1.7 2.9L-1.9 3.3L-.9 3.7L-1 4.1"
    "L.2 4.5Q1.6 3.8 3.2 4.05Q4.6 3.9 5.3 4.5"
    "L6.4 3L9 3V16H-6V5L-3.7 3.4Z"
)
_TRIM = (
    "M.25 -1.05C-.8 -1.5 -2.1 -1 -2.7 .45Q-1.7 -.2 -.6 -.15L.25 -.35L.8 -.15Q1.5 -.15 2.1 .4"
    "C1.9 -.9 1 -1.35 .25 -1.05Z"
)
_BUSHY = (
    "M.25 -1.2C-1 -1.75 -2.3 -1 -3.1 .55Q-2.4 .55 -1.8 .1L-1.7 .3L-1 -.05L-.8 .15L.25 -.25L.9 .1"
    "L1.1 -.05Q1.8 .5 2.45 .45C2.1 -.9 1.2 -1.6 .25 -1.2Z"
)
_HORSESHOE = (
    "M.25 -1.15C-1.2 -1.6 -2.8 -1.1 -3.1 .4Q-3.3 1.6 -2.8 2.9L-2.4 2.4L-1.9 2.9Q-2.3 1 -1.9 -.05"
    "Q-.8 -.1 .25 -.3Q1 -.1 1.55 -.05Q1.8 1.2 1.3 2.8L2 2.4"
    "Q2.6 1.2 2.35 0C2 -1.1 1.1 -1.5 .25 -1.15Z"
)
_MOUSTACHE_HAIRS = "M-.3 -1L-.9 -.3M-1.2 -.9L-1.9 -.1M.7 -1L1 -.3M1.3 -.7L1.7 0"
_COMBING = (
    "M-2.8 3Q-2.6 5 -1.6 6.4M-1.4 5Q-1 7 0 8.2M.6 7.6Q.8 9 1.6 10M2.6 8.2L2.8 10.2"
    "M4.6 7.4Q4.7 8.6 4.1 9.8M5.7 5Q5.8 6.2 5.3 7.4M0 10Q.6 12 1.8 13.4M3.6 10.6L3.2 14"
)
FACIAL_HAIR = {
    "none": None,
    "stubble": FacialHair(_JAW),
    "moustache": FacialHair(moustache=_BUSHY),
    "horseshoe": FacialHair(moustache=_HORSESHOE),
    "goatee": FacialHair(
        "M.3 5.2Q2.8 4 5.1 5.2Q5.5 7.6 4.7 9.6L3.2 11L1.2 9.8Q-.1 7.6 .3 5.2Z", 0.7, moustache=_TRIM
    ),
    "mutton-chops": FacialHair(
        "M-3.6 .2L-2.6 .2Q-2.2 2.8 0 3.9L-.6 4.2L-.1 5L-.8 5.2Q-.4 6.6 -1.2 9L-6 6L-3.7 3.4Z",
        0.55,
    ),
    "beard": FacialHair(
        _JAW,
        0.7,
        hang="M-2.4 6L-2.2 8L-1.4 7.6L-.6 9.4L.1 9L1.4 10.5L1.9 10L3.1 10.7L3.6 10L4.6 10.1L5 6Z",
        moustache=_TRIM,
    ),
    "long-beard": FacialHair(
        _JAW,
        0.8,
        hang="M-3.4 6Q-3 9.6 -1.4 11.8L-.9 11Q0 13.6 1.6 14.6L1.9 13.6L3.2 15.4Q4.4 14 4.7 12.4"
        "L5.3 12.9Q6.8 9.6 6 6Z",
        moustache=_BUSHY,
    ),
}


def stubble(sitter: Sitter) -> Iterator[Mark]:
    style = FACIAL_HAIR[sitter.look.facial_hair]
    if style and style.growth and not style.bulk:
        colour = sitter.shade.mixed(sitter.lit, 0.3).mixed(sitter.hair_colour.darker(), 0.3)
        yield Mark(sitter.fitted(drawn(style.growth)), colour)


def whiskers(sitter: Sitter) -> Iterator[Part]:
    style = FACIAL_HAIR[sitter.look.facial_hair]
    if style and style.bulk:
        yield _beard(sitter, style)
    elif style and style.moustache:
        shape = _on_lip(sitter, drawn(style.moustache))
        yield Part(shape, sitter.hair_colour, (_moustache_hairs(sitter),), shadow=0, line=0.5)


def _beard(sitter: Sitter, style: FacialHair) -> Part:
    def fill_out(points: Points) -> Points:
        fullness = np.interp(points[:, 1], (2.5, 6), (0, style.bulk))[:, None]
        return np.asarray(points + fullness * (points - (1, 0)) * 0.16)

    shape = solid(shapely.transform(sitter.outline, fill_out)) & sitter.fitted(drawn(style.growth))
    if style.hang:
        shape |= sitter.fitted(drawn(style.hang))
    colour = sitter.hair_colour
    combing = sitter.fitted(drawn(_COMBING, 0.24))
    marks = [
        Mark(combing, toned(colour, -0.45), fine=True),
        Mark(IDENTITY.moved(0.5, -0.2).apply(combing), toned(colour, 0.16), fine=True),
    ]
    if style.moustache:
        moustache = _on_lip(sitter, drawn(style.moustache))
        shape |= moustache
        marks += _mouth_in_beard(sitter, moustache)
    return Part(solid(shape), colour, tuple(marks), shadow=0.7, line=0.6)


def _mouth_in_beard(sitter: Sitter, moustache: Geometry) -> Iterator[Mark]:
    _, lower = sitter.lips
    bare = hem(lower, (0.1, 0.85, 1.05, 0.85, 1.05, 0.1))
    yield gore(sitter) if sitter.look.infection else Mark(bare, sitter.lit)
    yield from mouth(sitter)
    yield Mark(IDENTITY.moved(0, 0.14).apply(moustache), toned(sitter.hair_colour, -0.6))
    yield Mark(moustache, sitter.hair_colour)
    yield _moustache_hairs(sitter)


def _moustache_hairs(sitter: Sitter) -> Mark:
    hairs = _on_lip(sitter, drawn(_MOUSTACHE_HAIRS, 0.18))
    return Mark(hairs, toned(sitter.hair_colour, 0.18), fine=True)


def _on_lip(sitter: Sitter, shape: Geometry) -> Geometry:
    """Stretched to the mouth's width and bent along its upper lip."""
    upper, _ = sitter.lips
    left, right = upper[:, 0].min(), upper[:, 0].max()
    arch = np.poly1d(np.polyfit(upper[3:-3, 0], upper[3:-3, 1], deg=2))

    def bend(points: Points) -> Points:
        x = left + (points[:, 0] + 2) / 3.6 * (right - left)
        return np.column_stack([x, points[:, 1] * sitter.length + arch(x.clip(left, right))])

    return solid(shapely.transform(shape.segmentize(0.5), bend))

"""A dead dog, in figure units."""

from functools import cache

from printkit.art.colour import Pigment
from printkit.art.figures.parts import Figure, Mark, Part, inked
from printkit.art.geometry import IDENTITY, Box, area, ellipse

_COAT = Pigment.of("#8d7a68")
_FAR = _COAT.darker(0.3)
_DARK = Pigment.of("#3d3236")
_FLESH = Pigment.of("#a8363c")
_GULLET = Pigment.of("#59161c")
_BONE = Pigment.of("#ece2bd")
_EYE = Pigment.of("#fff3a0")
_COLLAR = Pigment.of("#d9a21b")

_HIND_LEG = (
    "M-38-41C-30-47-20-42-20-34C-20-28-24-23-29-19L-35-13L-34-4C-30-4.5-26-3-26 0"
    "L-39 0L-42-14C-41-18-38-21-38-26C-41-31-42-37-38-41Z"
)
_HIND_TOES = "M-30-2.4L-29.4 0M-33-2.2L-32.6 0"


@cache
def hound() -> Figure:
    """Seen from the side, so its back is its other flank."""
    parts = (*_far_legs(), *_trunk(), *_near_legs(), *_head())
    return Figure(parts, lambda: parts, Box(25, -62, 60, -27))


def _far_legs() -> tuple[Part, ...]:
    fore = area("M16-36L26-36L29-26L39-20L43-11C47-10 48-6 45-5L39-6L35-15L22-20Z")
    return Part(IDENTITY.moved(14, 0).apply(area(_HIND_LEG)), _FAR), Part(fore, _FAR)


def _trunk() -> tuple[Part, ...]:
    tail = area("M-38-42C-46-42-51-47-52-57C-57-48-50-36-38-35Z")
    hackles = area(
        "M-22-42L-21-48L-16-45L-15-52L-9-48L-8-56L-2-52L0-60L5-54L9-61L12-54L18-58L20-48Z"
    )
    body = area(
        "M-40-36C-40-45-30-46-20-44C-10-43-2-53 10-53C18-53 24-51 32-51L34-36C28-32 24-23 14-21"
        "C4-19-6-25-14-31C-20-33-24-29-30-28C-37-28-40-31-40-36Z"
    )
    wound = area("M-14-38L-9-43L-4-42L1-47L6-42L7-30L2-25L-3-28L-8-29Z")
    ribs = "M-8-42Q-11-36-7-30M-3-43Q-7-35-2-27M2-45Q-2-35 3-26"
    marks = (
        Mark(area("M-42-50L-42-41Q-30-43-20-41Q-10-41-3-47Q12-50 30-46L30-56Z"), _DARK),
        Mark(wound, _GULLET, line=0.8),
        inked(ribs, 2.2, _BONE),
        Mark(area("M22-53L27-53Q26-42 32-33L27-29Q20-41 22-53Z"), _COLLAR, line=0.8),
    )
    return Part(tail, _DARK), Part(hackles, _DARK, shadow=0), Part(body, _COAT, marks, shadow=2.6)


def _near_legs() -> tuple[Part, ...]:
    fore = area(
        "M8-44C13-49 21-45 21-37C21-31 19-27 19-22L24-5C28-5 32-4 32 0L20 0L18-7L11-20"
        "C9-28 4-38 8-44Z"
    )
    hind_marks = (
        inked(f"{_HIND_TOES}M-25-38Q-24-29-33-21", 0.7),
        inked("M-36-37L-30-32M-37-33L-32-29", 1.3, _FLESH),
    )
    fore_marks = (inked("M28-2.4L28.6 0M25-2.4L25.4 0M11-39Q12-30 16-24", 0.7),)
    return (
        Part(area(_HIND_LEG), _COAT, hind_marks, 2, joined=ellipse((-32, -44), 10, 5)),
        Part(fore, _COAT, fore_marks, 2, joined=ellipse((14, -46), 9, 4)),
    )


def _head() -> tuple[Part, ...]:
    skull = area(
        "M28-52C31-58 40-59 44-54L47-51L58-48C60-47 60-43 58-42L44-41L39-39C34-35 27-38 26-44Z"
    )
    jaw = area("M35-42L43-36L54-31C55-29 53-27 51-27.5L39-30C34-32 31-37 32-41Z")
    upper = "M43-42L45-38.5L46.5-41L48-38.5L50-41L51.5-38.5L53-41L55.5-35.5L57-43Z"
    lower = "M44-35L46.5-37L47-34L49.5-35.5L50-33L53.5-35.5L53.5-30Z"
    face = (
        Mark(area("M48-52L61-49L61-41L47-41Q50-46 48-52Z"), _FAR),
        Mark(area("M35-53L45-51L43-46.5L37-47Z"), _DARK),
        Mark(area("M37.5-51.4L43.4-49.8Q41-46.6 38.4-48.4Z"), _EYE),
        Mark(ellipse((58.4, -46.4), 2.4, 2)),
        inked("M47-50L46-46M50-49.5L49-46M53-48.6L52.4-46M30-46Q33-41 39-42", 0.6),
    )
    return (
        Part(area("M35-56L36-66L42-55Z"), _DARK, shadow=0),
        Part(area("M36-44L54-43Q48-37 51-31L37-33Z"), _GULLET, shadow=0),
        Part(area(lower), _BONE, shadow=0, line=0.5),
        Part(jaw, _COAT, (inked("M41-33L52-29", 2, _FLESH),)),
        Part(area(upper), _BONE, shadow=0, line=0.5),
        Part(skull, _COAT, face, 1.6),
        Part(area("M29-51L23-65L30-62L30-59.5L32-60.5L36-54Z"), _DARK, shadow=0),
    )

"""Tent cards: two to a landscape page, each folded across its middle to stand on the table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from printkit.art.drawing import Group
from printkit.art.geometry import MM_PER_POINT
from printkit.plan.measuring import Face
from printkit.plan.sheets import Page, Press

_SIDE_MARGIN = 12.7  # mm: either side of a card may be the paper's short edge
_LEAST_NAME, _LARGEST_NAME = 36, 80  # points
_PORTRAIT_SHARE, _GUTTER = 0.47, 4
_NAME_HEIGHT, _LONGEST_NAME_HEIGHT = 26, 39  # mm: two lines of the least type, and three
_MARGINS_DOWN = 18


@dataclass(frozen=True)
class Tent:
    """One card. `details` is whatever the game's template prints on it."""

    id: str
    details: object


@dataclass(frozen=True)
class Nameplate:
    """How a name is set so that it can be read across the table."""

    size: float  # points
    height: float  # mm
    across: bool  # over the whole card, as it is too long to stand beside the portrait
    portrait: tuple[float, float]  # the room that this leaves


@dataclass(frozen=True)
class Sitter:
    """What the face turned to the other players shows."""

    name: str
    role: str
    quote: str
    about: str
    emblem: str
    portrait: Group
    plate: Nameplate


def nameplate(name: str, press: Press) -> Nameplate:
    face, (breadth, length) = Face.display(press.theme), press.options.paper.size
    width, height = length / 2 - 2 * _SIDE_MARGIN, breadth / 2 - _MARGINS_DOWN
    portrait = width * _PORTRAIT_SHARE
    if fit := _largest(name.upper(), face, width - portrait - _GUTTER):
        return Nameplate(*fit, across=False, portrait=(portrait, height))
    size, taken = _largest(name, face, width) or (_LEAST_NAME, _LONGEST_NAME_HEIGHT)
    left = height - taken - 3
    return Nameplate(size, taken, across=True, portrait=(left * 0.72, left))


def tent_pages(
    template: str, tents: Sequence[Tent], spare: Tent, context: Mapping[str, object]
) -> Iterator[Page]:
    """`template` extends `tents.html`. `spare` fills the half page that an odd card leaves."""
    for pair in zip(tents[::2], [*tents[1::2], spare], strict=False):
        ids = tuple(dict.fromkeys(tent.id for tent in pair))
        yield Page(template, {**context, "tents": pair}, ids, landscape=True)


def _largest(name: str, face: Face, width: float) -> tuple[float, float] | None:
    """The largest type that fits with no word broken, and the height that it takes."""
    for size in range(_LARGEST_NAME, _LEAST_NAME - 1, -2):
        taken = face.lines(name, size, width) * size * MM_PER_POINT
        widest = max(face.width(word, size) for word in name.split())
        if taken <= _NAME_HEIGHT and widest <= width:
            return size, taken
    return None

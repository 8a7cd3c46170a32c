"""Tent cards: two to a landscape page, each folded across its middle to stand on the table."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printkit.art.drawing import Group
from printkit.art.geometry import MM_PER_POINT
from printkit.options import Paper
from printkit.plan.layout.measuring import Face
from printkit.plan.sheets import Page, PageSettings, Panel

BATCH_SIZE = 12  # even, so that only the last page can have a spare card

_LEAST_NAME, _LARGEST_NAME, _LARGEST_ACROSS = 36, 80, 52  # points
# Millimetres, as in tents.css. Either side of a card may be the paper's short edge.
_MARGINS_ACROSS, _MARGINS_DOWN, _GUTTER = 2 * 12.7, 18.5, 4
_NAME_HEIGHT, _LONGEST_NAME_HEIGHT = 28.5, 38.5  # two lines of the least type, and three
_TRIMMINGS, _WRITING_LINE = 21, 7  # the stripe, the register and the gaps between paragraphs
_PORTRAIT_SHARE, _PORTRAIT_SHAPE = 0.47, 0.72
_FACES = tuple(
    Panel(title, left, top, 0.5, 0.5, turned=not top)
    for left in (0, 0.5)
    for title, top in (("Facing the table", 0), ("Facing its player", 0.5))
)


@dataclass(frozen=True)
class Tent:
    """One card. `details` is whatever the game's template prints on it."""

    id: str
    details: object


class Particulars(NamedTuple):
    name: str
    role: str
    quote: str
    about: str
    emblem: str


class Nameplate(NamedTuple):
    """How a name is set so that it can be read across the table."""

    size: float  # points
    height: float
    across: bool  # over the whole card, as it is too long to stand beside the portrait


@dataclass(frozen=True)
class Sitter:
    """The face of a card that is turned to the other players."""

    words: Particulars
    plate: Nameplate
    portrait: Group
    crowded: bool  # so it does without trimmings, and in narrow type
    writing_lines: int  # in place of an `about` that was left out


def sitter(
    words: Particulars, paint: Callable[[float, float], Group], settings: PageSettings
) -> Sitter:
    """`paint` makes the portrait, at the width and height that the name leaves for it."""
    width, height = _face_size(settings.options.paper)
    beside = width * (1 - _PORTRAIT_SHARE) - _GUTTER
    plate = _nameplate(words.name, Face.display(settings.theme), beside, width)
    if plate.across:
        height -= plate.height + _GUTTER / 2
        portrait = paint(height * _PORTRAIT_SHAPE, height)
        spare = height - _depth(words, width - portrait.bounds.width - _GUTTER, settings)
    else:
        portrait = paint(*largest_portrait(settings.options.paper))
        spare = height - plate.height - _depth(words, beside, settings)
    spare -= _TRIMMINGS / 2 if plate.across else _TRIMMINGS
    lines = 0 if words.about else max(0, int(spare // _WRITING_LINE))
    return Sitter(words, plate, portrait, spare < 0, lines)


def largest_portrait(paper: Paper) -> tuple[float, float]:
    width, height = _face_size(paper)
    return width * _PORTRAIT_SHARE, height


def tent_pages(
    template: str, tents: Sequence[Tent], spare: Tent, context: Mapping[str, object]
) -> Iterator[Page]:
    """`template` extends `tents.html`. `spare` fills the half page that an odd card leaves."""
    for pair in zip(tents[::2], [*tents[1::2], spare], strict=False):
        ids = tuple(dict.fromkeys(tent.id for tent in pair))
        yield Page(template, {**context, "tents": pair}, ids, landscape=True, faces=_FACES)


def _face_size(paper: Paper) -> tuple[float, float]:
    breadth, length = paper.size
    return length / 2 - _MARGINS_ACROSS, breadth / 2 - _MARGINS_DOWN


def _nameplate(name: str, face: Face, beside: float, across: float) -> Nameplate:
    """The largest type that fits with no word broken. Only a name that is short has capitals."""
    places = (name.upper(), beside, _LARGEST_NAME), (name, across, _LARGEST_ACROSS)
    for text, width, largest in places:
        for size in range(largest, _LEAST_NAME - 1, -2):
            height = face.lines(text, size, width) * size * MM_PER_POINT
            if height <= _NAME_HEIGHT and face.widest_word(text, size) <= width:
                return Nameplate(size, height, across=width == across)
    return Nameplate(_LEAST_NAME, _LONGEST_NAME_HEIGHT, across=True)


def _depth(words: Particulars, width: float, settings: PageSettings) -> float:
    """Of all that follows the name, at its usual size."""
    body, display = Face.body(settings.theme), Face.display(settings.theme)
    paragraphs = (
        (words.role.upper(), display, 15, 1),
        (words.quote, body, 11, 1.2),
        (words.about, body, 9, 1.2),
    )
    return MM_PER_POINT * sum(
        face.lines(text, size, width) * size * leading
        for text, face, size, leading in paragraphs
        if text
    )

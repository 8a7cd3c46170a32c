"""What a poster's template lays itself out with: areas to divide, and a measure of its text.

Pictures are painted for the room that they get, so that room is settled before typesetting.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from printkit.art.gear import gear_picture
from printkit.art.geometry import MM_PER_POINT, Box
from printkit.art.props import any_die, plaque, skyline
from printkit.art.signs import arrow, balloon
from printkit.plan.measuring import Face
from printkit.plan.sheets import Page, Press
from printkit.problems import Text

GUTTER = 4

# These follow base.css and poster.css.
_MARGINS_ACROSS, _MARGINS_DOWN = 22, 37
_BODY_SIZE, _BODY_LEADING = 9, 1.2
_TITLE_SIZE, _TITLE_GAP = 12, 0.7
_PARAGRAPH_GAP = 1.5
_HEADLINE_LEADING = 0.92
_SLIGHT_WORD = 4  # letters; a last word so short is stressed along with the one before it
_ROUNDING = 0.99  # of a line's width, since a measure is only a close guess


class Captioned(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def text(self) -> str: ...


@dataclass(frozen=True)
class Area:
    """A part of the page, in millimetres from the top left of `<main>`."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def style(self) -> str:
        sides = ("left", "top", "width", "height")
        return ";".join(f"{side}:{getattr(self, side):.2f}mm" for side in sides)

    def rows(self, *sizes: float | str, gap: float = GUTTER) -> list["Area"]:
        """Each size is millimetres or, like "2fr", a share of what those leave."""
        spans = _spans(self.top, self.height, sizes, gap)
        return [replace(self, top=top, height=height) for top, height in spans]

    def columns(self, *sizes: float | str, gap: float = GUTTER) -> list["Area"]:
        spans = _spans(self.left, self.width, sizes, gap)
        return [replace(self, left=left, width=width) for left, width in spans]

    def grid(self, columns: int, rows: int = 1, gap: float = GUTTER) -> list["Area"]:
        """Equal cells, in reading order."""
        strips = self.rows(*["1fr"] * rows, gap=gap)
        return [cell for strip in strips for cell in strip.columns(*["1fr"] * columns, gap=gap)]

    def inset(self, by: float) -> "Area":
        return Area(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)

    def to(self, other: "Area") -> "Area":
        """From this one's top left to the other's bottom right."""
        return Area(self.left, self.top, other.right - self.left, other.bottom - self.top)

    def seen_from(self, outer: "Area") -> Box:
        return Box.sized(self.left - outer.left, self.top - outer.top, self.width, self.height)


class Headline(NamedTuple):
    lead: str
    last: str  # stressed
    size: float  # points
    area: Area


@dataclass(frozen=True)
class Ruler:
    """Measures text in a pack's own fonts."""

    body: Face
    display: Face

    def text(self, text: str, width: float, size: float = _BODY_SIZE) -> float:
        """The depth of a paragraph, in millimetres."""
        return self.body.lines(text, size, width * _ROUNDING) * size * _BODY_LEADING * MM_PER_POINT

    def depth(self, passages: Iterable[Captioned], width: float) -> float:
        """The depth of the deepest of these, each with its title."""
        return max((self.entry(each.title, each.text, width) for each in passages), default=0)

    def entry(self, title: str, text: str, width: float) -> float:
        """The depth of a title over its text."""
        lines = self.display.lines(title.upper(), _TITLE_SIZE, width * _ROUNDING)
        return lines * _TITLE_SIZE * MM_PER_POINT + _TITLE_GAP + self.text(text, width)

    def run_in(self, columns: Iterable[Iterable[Captioned]], width: float) -> float:
        """The depth of the deepest column, whose passages have titles on their first lines."""
        return max(
            sum(self.text(f"{each.title} {each.text}", width) + _PARAGRAPH_GAP for each in column)
            for column in columns
        )

    def headline(self, text: str, area: Area) -> Headline:
        """As large as the area allows, and half way down it."""
        size = math.floor(area.height / _HEADLINE_LEADING / MM_PER_POINT)
        while size > _TITLE_SIZE and self._headline_depth(text, size, area.width) > area.height:
            size -= 1
        words = text.split()
        stressed = 2 if len(words) > 2 and len(words[-1]) <= _SLIGHT_WORD else 1
        lead, last = " ".join(words[:-stressed]), " ".join(words[-stressed:])
        if isinstance(text, Text):
            lead, last = Text(lead, text.where), Text(last, text.where)
        spare = max(0, area.height - self._headline_depth(text, size, area.width))
        return Headline(lead, last, size, area.rows(spare / 2, "1fr", gap=0)[1])

    def _headline_depth(self, text: str, size: float, width: float) -> float:
        capitals = text.upper()
        if any(self.display.width(word, size) > width for word in capitals.split()):
            return math.inf
        return self.display.lines(capitals, size, width) * size * MM_PER_POINT * _HEADLINE_LEADING


def poster_page(press: Press, template: str, poster_id: str, context: Mapping[str, object]) -> Page:
    """A page whose template extends poster.html."""
    width, height = press.page_size
    tools = {
        "whole": Area(0, 0, width - _MARGINS_ACROSS, height - _MARGINS_DOWN),
        "ruler": Ruler(Face.body(press.theme), Face.display(press.theme)),
        **{
            draw.__name__: draw for draw in (any_die, arrow, balloon, gear_picture, plaque, skyline)
        },
    }
    return Page(template, {**tools, **context}, (poster_id,))


def _spans(
    start: float, length: float, sizes: Sequence[float | str], gap: float
) -> list[tuple[float, float]]:
    shares = {size: float(size.removesuffix("fr")) for size in sizes if isinstance(size, str)}
    spare = length - gap * (len(sizes) - 1) - sum(s for s in sizes if not isinstance(s, str))
    total = sum(shares[size] for size in sizes if isinstance(size, str))
    spans = []
    for size in sizes:
        extent = spare * shares[size] / total if isinstance(size, str) else size
        spans.append((start, extent))
        start += extent + gap
    return spans

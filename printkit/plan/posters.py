"""What a poster's template lays itself out with: areas to divide, and a measure of its text.

Pictures are painted for the room that they get, so that room is settled before typesetting.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Protocol

import uharfbuzz as hb

from printkit.art.geometry import MM_PER_POINT, Box
from printkit.art.lettering import DISPLAY, font_at
from printkit.art.props import any_die, plaque, skyline
from printkit.art.signs import arrow
from printkit.plan.sheets import Page, Press
from printkit.problems import Text
from printkit.resources import FONTS

GUTTER = 4

# These follow base.css and poster.css.
_MARGINS_ACROSS, _MARGINS_DOWN = 22, 37
_BODY_SIZE, _BODY_LEADING = 9, 1.2
_TITLE_SIZE, _TITLE_GAP = 12, 0.7
_HEADLINE_LEADING = 0.92
_BODY = FONTS / "FiraSans_400Regular.ttf"
_ROUNDING = 1.015  # the typesetter's widths differ a little from the font's own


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
    last: str  # the word that is stressed
    size: float  # points


@dataclass(frozen=True)
class Ruler:
    """Measures text in a pack's own fonts."""

    body: Path
    display: Path

    def text(self, text: str, width: float, size: float = _BODY_SIZE) -> float:
        """The depth of a paragraph, in millimetres."""
        return _lines(text, self.body, size, width) * size * _BODY_LEADING * MM_PER_POINT

    def depth(self, passages: Iterable[Captioned], width: float) -> float:
        """The depth of the deepest of these, each with its title."""
        return max((self._captioned(passage, width) for passage in passages), default=0)

    def headline(self, text: str, area: Area) -> Headline:
        """As large as the area allows."""
        size = math.floor(area.height / _HEADLINE_LEADING / MM_PER_POINT)
        while size > _TITLE_SIZE and not self._holds(area, text.upper(), size):
            size -= 1
        lead, _, last = text.rpartition(" ")
        if isinstance(text, Text):
            lead, last = Text(lead, text.where), Text(last, text.where)
        return Headline(lead, last, size)

    def _captioned(self, passage: Captioned, width: float) -> float:
        lines = _lines(passage.title.upper(), self.display, _TITLE_SIZE, width)
        return lines * _TITLE_SIZE * MM_PER_POINT + _TITLE_GAP + self.text(passage.text, width)

    def _holds(self, area: Area, text: str, size: float) -> bool:
        em = size * MM_PER_POINT
        widest = max((_ems(word, self.display) for word in text.split()), default=0) * em
        depth = _lines(text, self.display, size, area.width) * em * _HEADLINE_LEADING
        return widest <= area.width and depth <= area.height


def poster_page(
    press: Press, template: str, poster_id: str, context: Mapping[str, object]
) -> Page:
    """A page whose template extends poster.html."""
    width, height = press.options.paper.size
    theme = press.theme
    tools = {
        "whole": Area(0, 0, width - _MARGINS_ACROSS, height - _MARGINS_DOWN),
        "ruler": Ruler((*theme.body_fonts, _BODY)[0], (*theme.display_fonts, DISPLAY)[0]),
        **{draw.__name__: draw for draw in (any_die, arrow, plaque, skyline)},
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


def _lines(text: str, font: Path, size: float, width: float) -> int:
    room, space = width / (size * MM_PER_POINT), _ems(" ", font)
    lines, used = 0, math.inf
    for word in text.split():
        used += space + _ems(word, font)
        if used > room:
            lines, used = lines + 1, _ems(word, font)
    return lines


@lru_cache(maxsize=4096)
def _ems(word: str, font: Path) -> float:
    buffer = hb.Buffer()
    buffer.add_str(word)
    buffer.guess_segment_properties()
    hb.shape(font_at(font), buffer)
    advance = sum(position.x_advance for position in buffer.glyph_positions)
    return float(advance / font_at(font).face.upem * _ROUNDING)

"""Measures a poster's passages and headlines, at the sizes that its styles give them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol, Self

from printkit.art.geometry import MM_PER_POINT
from printkit.plan.layout.areas import Area
from printkit.plan.layout.measuring import Face
from printkit.problems import in_place_of
from printkit.theme import Theme

# These follow poster.css.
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

    @classmethod
    def of(cls, theme: Theme) -> Self:
        return cls(Face.body(theme), Face.display(theme))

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
        lead = in_place_of(text, " ".join(words[:-stressed]))
        last = in_place_of(text, " ".join(words[-stressed:]))
        spare = max(0, area.height - self._headline_depth(text, size, area.width))
        return Headline(lead, last, size, area.rows(spare / 2, "1fr", gap=0)[1])

    def _headline_depth(self, text: str, size: float, width: float) -> float:
        capitals = text.upper()
        if self.display.widest_word(capitals, size) > width:
            return math.inf
        return self.display.lines(capitals, size, width) * size * MM_PER_POINT * _HEADLINE_LEADING

"""How much room text will take, for choosing a layout before the page is set.

These are close guesses, without kerning. Setting the page does the exact fitting.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

from printkit.art.geometry import MM_PER_POINT
from printkit.art.text.typefaces import font_at, font_stack
from printkit.theme import Theme

BOLDNESS = 1.06  # how much wider bold type runs than the body face

# Chinese and Japanese have no spaces, and may break after any character.
_UNBREAKABLE = re.compile(r"[\u3000-\u9fff\uff00-\uffef]|[^\s\u3000-\u9fff\uff00-\uffef]+\s*")


@dataclass(frozen=True)
class Face:
    """One of a pack's typefaces."""

    files: tuple[Path, ...]

    @classmethod
    def body(cls, theme: Theme) -> Self:
        return cls(font_stack(theme, "body"))

    @classmethod
    def narrow(cls, theme: Theme) -> Self:
        return cls(font_stack(theme, "narrow"))

    @classmethod
    def display(cls, theme: Theme) -> Self:
        return cls(font_stack(theme, "display"))

    def width(self, text: str, size: float) -> float:
        """In millimetres, on one line of `size` points. A letter it lacks counts as one em."""
        return sum(map(_advances(self.files), text)) * size * MM_PER_POINT

    def widest_word(self, text: str, size: float) -> float:
        """The least width that it wraps to with no word broken."""
        return max((self.width(word, size) for word in text.split()), default=0)

    def lines(self, text: str, size: float, width: float, indent: float = 0) -> int:
        """How many lines it wraps to."""
        advance, em = _advances(self.files), size * MM_PER_POINT
        count, used = 1, indent
        for word in _UNBREAKABLE.findall(" ".join(text.split())):
            if used and used + sum(map(advance, word.rstrip())) * em > width:
                count, used = count + 1, 0
            used += sum(map(advance, word)) * em
        return count

    def run_in_lines(self, title: str, text: str, size: float, width: float) -> int:
        """The same, for a paragraph that starts with its title in bold."""
        first, *rest = f"{title}. {text}".splitlines()
        bolder = self.width(title, size) * (BOLDNESS - 1)
        return self.lines(first, size, width, bolder) + sum(
            self.lines(line, size, width) for line in rest
        )


@cache
def _advances(files: tuple[Path, ...]) -> Callable[[str], float]:
    """Gives a letter's width in ems, from the first of these fonts that has it."""

    @cache
    def advance(letter: str) -> float:
        for font in map(font_at, files):
            if glyph := font.get_nominal_glyph(ord(letter)):
                return float(font.get_glyph_h_advance(glyph) / font.face.upem)
        return 1

    return advance

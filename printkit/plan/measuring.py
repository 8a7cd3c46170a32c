"""How much room text will take, for choosing a layout before the page is set.

These are close guesses, without kerning. Setting the page does the exact fitting.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from printkit.art.geometry import MM_PER_POINT
from printkit.art.lettering import DISPLAY, font_at
from printkit.resources import FONTS
from printkit.theme import Theme


@dataclass(frozen=True)
class Face:
    """One of a pack's typefaces."""

    file: Path

    @classmethod
    def body(cls, theme: Theme) -> Self:
        return cls((*theme.body_fonts, FONTS / "FiraSans_400Regular.ttf")[0])

    @classmethod
    def narrow(cls, theme: Theme) -> Self:
        return cls((*theme.display_fonts, FONTS / "FiraSansExtraCondensed_600SemiBold.ttf")[0])

    @classmethod
    def display(cls, theme: Theme) -> Self:
        return cls((*theme.display_fonts, DISPLAY)[0])

    def width(self, text: str, size: float) -> float:
        """In millimetres, on one line of `size` points. A letter it lacks counts as one em."""
        font = font_at(self.file)
        glyphs = (font.get_nominal_glyph(ord(letter)) for letter in text)
        ems = sum(font.get_glyph_h_advance(each) / font.face.upem if each else 1 for each in glyphs)
        return float(ems * size * MM_PER_POINT)

    def lines(self, text: str, size: float, width: float, indent: float = 0) -> int:
        """How many lines it wraps to."""
        count, used = 1, indent
        for word in text.split():
            if used and used + self.width(word, size) > width:
                count, used = count + 1, 0
            used += self.width(f"{word} ", size)
        return count

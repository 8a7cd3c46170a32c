"""The fonts of a theme: their files, their family names and the letters that they have."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from printkit.art.typefaces import FACES, family_of, font_at, font_stack
from printkit.theme import Theme


@dataclass(frozen=True)
class Fonts:
    theme: Theme

    @property
    def files(self) -> tuple[Path, ...]:
        theme = self.theme
        return (*theme.body_fonts, *theme.display_fonts, *FACES.values(), *theme.fallback_fonts)

    def families(self, face: str) -> list[str]:
        return list(dict.fromkeys(map(family_of, font_stack(self.theme, face))))

    @property
    def own_families(self) -> set[str]:
        """Those that the theme puts before the bundled ones."""
        return set(map(family_of, (*self.theme.body_fonts, *self.theme.display_fonts)))

    def lacking(self, text: str) -> list[str]:
        """The characters that would print as empty boxes."""
        absent = sorted(set(text) - self._letters)
        return [char for char in absent if not char.isspace() and not _invisible(char)]

    @cached_property
    def _letters(self) -> frozenset[str]:
        return frozenset(chr(code) for file in self.files for code in font_at(file).face.unicodes)


def _invisible(char: str) -> bool:
    return unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f"

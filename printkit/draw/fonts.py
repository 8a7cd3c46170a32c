"""The fonts of a theme: their files, their family names and the letters that they have."""

from dataclasses import dataclass
from pathlib import Path

from printkit.art.text.typefaces import family_of, font_files, font_stack, lacking
from printkit.theme import Theme


@dataclass(frozen=True)
class Fonts:
    theme: Theme

    @property
    def files(self) -> tuple[Path, ...]:
        return font_files(self.theme)

    def families(self, face: str) -> list[str]:
        return list(dict.fromkeys(map(family_of, font_stack(self.theme, face))))

    @property
    def own_families(self) -> set[str]:
        """Those that the theme puts before the bundled ones."""
        return set(map(family_of, (*self.theme.body_fonts, *self.theme.display_fonts)))

    def lacking(self, text: str) -> list[str]:
        return lacking(text, self.theme)

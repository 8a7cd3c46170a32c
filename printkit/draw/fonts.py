"""The fonts of a theme: their files, their family names and the letters that they have."""

import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from fontTools.ttLib import TTFont

from printkit.art.lettering import font_at
from printkit.resources import FONTS
from printkit.theme import Theme

FACES = {
    "body": FONTS / "FiraSans_400Regular.ttf",
    "bold": FONTS / "FiraSans_700Bold.ttf",
    "italic": FONTS / "FiraSans_400Regular_Italic.ttf",
    "narrow": FONTS / "FiraSansExtraCondensed_600SemiBold.ttf",
    "display": FONTS / "FiraSansExtraCondensed_800ExtraBold.ttf",
    "mono": FONTS / "Cousine_400Regular.ttf",
}


@dataclass(frozen=True)
class Fonts:
    theme: Theme

    @property
    def files(self) -> tuple[Path, ...]:
        theme = self.theme
        return (*theme.body_fonts, *theme.display_fonts, *FACES.values(), *theme.fallback_fonts)

    def for_face(self, face: str) -> tuple[Path, ...]:
        """The files to try, in order, for one of `FACES`."""
        display = face in ("display", "narrow")
        own = self.theme.display_fonts if display else self.theme.body_fonts
        return (*(() if face == "mono" else own), FACES[face], *self.theme.fallback_fonts)

    def families(self, face: str) -> list[str]:
        return list(dict.fromkeys(map(_family, self.for_face(face))))

    def lacking(self, text: str) -> list[str]:
        """The characters that would print as empty boxes."""
        absent = sorted(set(text) - self._letters)
        return [char for char in absent if not char.isspace() and not _invisible(char)]

    @cached_property
    def _letters(self) -> frozenset[str]:
        return frozenset(chr(code) for file in self.files for code in font_at(file).face.unicodes)


@cache
def _family(file: Path) -> str:
    with TTFont(file, lazy=True, fontNumber=0) as font:
        return str(font["name"].getBestFamilyName())


def _invisible(char: str) -> bool:
    return unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f"

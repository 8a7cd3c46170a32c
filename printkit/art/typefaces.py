"""The bundled typefaces, and the files that a theme puts before and after them."""

from functools import cache
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from printkit.resources import FONTS
from printkit.theme import Theme

CAP_HEIGHT = 0.69  # of an em, in the bundled faces
FACES = {
    "body": FONTS / "FiraSans_400Regular.ttf",
    "bold": FONTS / "FiraSans_700Bold.ttf",
    "italic": FONTS / "FiraSans_400Regular_Italic.ttf",
    "narrow": FONTS / "FiraSansExtraCondensed_600SemiBold.ttf",
    "display": FONTS / "FiraSansExtraCondensed_800ExtraBold.ttf",
    "mono": FONTS / "Cousine_400Regular.ttf",
}


@cache
def font_at(path: Path) -> Any:
    return hb.Font(hb.Face(path.read_bytes()))


def family_of(path: Path) -> str:
    names = (hb.OTNameIdPredefined.TYPOGRAPHIC_FAMILY, hb.OTNameIdPredefined.FONT_FAMILY)
    return next(filter(None, map(font_at(path).face.get_name, names)), path.stem)


@cache
def font_stack(theme: Theme, face: str) -> tuple[Path, ...]:
    """The files to try, in order, for one of `FACES`."""
    own = theme.display_fonts if face in ("display", "narrow") else theme.body_fonts
    before = () if face == "mono" else _most_alike(own, FACES[face])
    return *before, FACES[face], *_most_alike(theme.fallback_fonts, FACES[face])


def _most_alike(files: tuple[Path, ...], model: Path) -> list[Path]:
    """Families keep their order. In each, the slant and weight nearest the model's come first."""
    families = [family_of(file) for file in files]

    def unlikeness(file: Path) -> list[float]:
        styles = (hb.StyleTag.ITALIC, hb.StyleTag.WEIGHT)
        ours, theirs = font_at(file).get_style_value, font_at(model).get_style_value
        return [families.index(family_of(file)), *(abs(ours(s) - theirs(s)) for s in styles)]

    return sorted(files, key=unlikeness)

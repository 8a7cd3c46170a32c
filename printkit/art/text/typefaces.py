"""The bundled typefaces, and the files that a theme puts before and after them."""

import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import uharfbuzz as hb
from fontTools.pens.recordingPen import RecordingPen

from printkit.problems import Location, Problem, where_of
from printkit.resources import FONTS
from printkit.theme import Theme
from printkit.wording import quoted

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


def font_files(theme: Theme) -> tuple[Path, ...]:
    return (*theme.body_fonts, *theme.display_fonts, *FACES.values(), *theme.fallback_fonts)


def lacking(text: str, theme: Theme) -> list[str]:
    """The characters that would print as empty boxes."""
    absent = sorted(set(text) - _letters(theme))
    return [char for char in absent if not char.isspace() and not _invisible(char)]


def no_font_has(char: str, text: str) -> Problem:
    return cannot_print(
        text,
        f"{char} (U+{ord(char):04X}), which no font of this pack can print. "
        "Reword it, or name a font that has it under `theme: fonts: fallback` in pack.yaml.",
    )


def cannot_print(text: str, what: str) -> Problem:
    message = f"{quoted(text)} has {what}"
    return Problem(where_of(text) or Location("pack.yaml"), "missing-glyph", message)


@cache
def _letters(theme: Theme) -> frozenset[str]:
    return frozenset(chr(code) for file in font_files(theme) for code in _printable(font_at(file)))


def _printable(font: Any) -> Iterable[int]:
    """Layers of colour are not printed, so such a glyph needs a plain outline as well."""
    codes: Iterable[int] = font.face.unicodes
    if not (font.face.has_color_layers or font.face.has_color_paint):
        return codes
    return (code for code in codes if _has_outline(font, code))


def _has_outline(font: Any, code: int) -> bool:
    pen = RecordingPen()
    font.draw_glyph_with_pen(font.get_nominal_glyph(code), pen)
    return bool(pen.value)


def _invisible(char: str) -> bool:
    return unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f"


def _most_alike(files: tuple[Path, ...], model: Path) -> list[Path]:
    """Families keep their order. In each, the slant and weight nearest the model's come first."""
    families = [family_of(file) for file in files]

    def unlikeness(file: Path) -> list[float]:
        styles = (hb.StyleTag.ITALIC, hb.StyleTag.WEIGHT)
        ours, theirs = font_at(file).get_style_value, font_at(model).get_style_value
        return [families.index(family_of(file)), *(abs(ours(s) - theirs(s)) for s in styles)]

    return sorted(files, key=unlikeness)

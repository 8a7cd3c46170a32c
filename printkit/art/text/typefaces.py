"""The bundled typefaces, and the files that a theme puts before and after them."""

import re
from collections.abc import Sequence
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
#: Tried last, for symbols and emoji.
SYMBOL_FONTS = (
    FONTS / "NotoSansSymbols2_400Regular.ttf",
    FONTS / "NotoEmoji_600SemiBold.ttf",
    FONTS / "NotoSansSymbols_400Regular.ttf",
)
#: Between them these have every letter that is bundled.
BUNDLED_FALLBACKS = (FACES["body"], FACES["mono"], *SYMBOL_FONTS)
MISSING_GLYPH_REMEDY = "Reword it, or name a font under `theme: fonts: fallback` in pack.yaml."
_MOST_NAMED = 40  # missing letters in one message
# Unicode's default ignorable code points that shaping hides whether or not a font has them.
_IGNORABLE = re.compile(
    "[\xad\u034f\u061c\u17b4\u17b5\u180b-\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\ufe00-\ufe0f\ufeff\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)


@cache
def font_at(path: Path) -> Any:
    """The HarfBuzz font in a file. Of a collection, it is the first."""
    return hb.Font(hb.Face(path.read_bytes()))


def family_of(path: Path) -> str:
    names = (hb.OTNameIdPredefined.TYPOGRAPHIC_FAMILY, hb.OTNameIdPredefined.FONT_FAMILY)
    return next(filter(None, map(font_at(path).face.get_name, names)), path.stem)


@cache
def font_stack(theme: Theme, face: str) -> tuple[Path, ...]:
    """The files to try, in order, for one of `FACES`. Every stack can print the same letters."""
    own = theme.display_fonts if face in ("display", "narrow") else theme.body_fonts
    before = () if face == "mono" else _most_alike(own, FACES[face])
    after = _most_alike(own_fonts(theme), FACES[face])
    return tuple(dict.fromkeys((*before, FACES[face], *after, *BUNDLED_FALLBACKS)))


def own_fonts(theme: Theme) -> tuple[Path, ...]:
    """A pack's font files, in the order that they are tried for a letter that others lack."""
    return (*theme.fallback_fonts, *theme.display_fonts, *theme.body_fonts)


def font_files(theme: Theme) -> tuple[Path, ...]:
    own = (*theme.body_fonts, *theme.display_fonts)
    return (*own, *FACES.values(), *theme.fallback_fonts, *SYMBOL_FONTS)


def missing_letters(text: str, theme: Theme) -> list[str]:
    """The characters that would print as empty boxes, in the order that they first appear."""
    known = _letters(theme)
    return [char for char in dict.fromkeys(text) if char not in known and not is_invisible(char)]


def describe_missing(letters: Sequence[str]) -> str:
    """The end of a sentence about a text: "has 山 (U+5C71), which no font ... can print"."""
    named = ", ".join(f"{char} (U+{ord(char):04X})" for char in letters[:_MOST_NAMED])
    more = f" and {len(letters) - _MOST_NAMED} more" if len(letters) > _MOST_NAMED else ""
    return f"has {named}{more}, which no font of this pack can print"


def missing_glyph_problem(text: str, letters: Sequence[str]) -> Problem:
    message = f"{quoted(text)} {describe_missing(letters)}. {MISSING_GLYPH_REMEDY}"
    return Problem(where_of(text) or Location("pack.yaml"), "missing-glyph", message)


def is_invisible(char: str) -> bool:
    """Whether it needs no glyph, as a space, a joiner or a variation selector does not."""
    return char.isspace() or bool(_IGNORABLE.match(char))


@cache
def has_outline(path: Path, char: str) -> bool:
    """Whether the font draws it in plain lines. A colour font may have only pictures or layers."""
    font, pen = font_at(path), RecordingPen()
    if glyph := font.get_nominal_glyph(ord(char)):
        font.draw_glyph_with_pen(glyph, pen)
    return bool(pen.value)


@cache
def _letters(theme: Theme) -> frozenset[str]:
    """A font of colour layers is chosen for all its letters, but prints only its plain outlines."""
    faces = {file: font_at(file).face for file in font_files(theme)}
    layered = (
        file for file, face in faces.items() if face.has_color_layers or face.has_color_paint
    )
    blank = {
        char
        for file in layered
        for char in map(chr, faces[file].unicodes)
        if not has_outline(file, char)
    }
    return frozenset(chr(code) for face in faces.values() for code in face.unicodes) - blank


def _most_alike(files: tuple[Path, ...], model: Path) -> list[Path]:
    """Families keep their order. In each, the slant and weight nearest the model's come first."""
    families = [family_of(file) for file in files]

    def unlikeness(file: Path) -> list[float]:
        styles = (hb.StyleTag.ITALIC, hb.StyleTag.WEIGHT)
        ours, theirs = font_at(file).get_style_value, font_at(model).get_style_value
        return [families.index(family_of(file)), *(abs(ours(s) - theirs(s)) for s in styles)]

    return sorted(files, key=unlikeness)

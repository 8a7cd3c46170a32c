"""Lettering that is part of a picture, such as a shop sign, as outlines."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, groupby, pairwise
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import bidirectional, category

import numpy as np
import shapely
import uharfbuzz as hb
from fontTools.unicodedata import script as script_of

from printkit.art.geometry import IDENTITY, Box, Geometry, fitted, polygon, union
from printkit.art.path_data import ChordPen, as_array
from printkit.art.text.scripts import is_right_to_left, visual_order
from printkit.art.text.typefaces import (
    BUNDLED_FALLBACKS,
    FACES,
    font_at,
    font_stack,
    has_outline,
    is_invisible,
    missing_glyph_problem,
    own_fonts,
)
from printkit.i18n import active_theme, cache_by_theme, capitals
from printkit.problems import ContentError

DISPLAY, BOLD = FACES["display"], FACES["bold"]

_SHARED_SCRIPTS = ("Zyyy", "Zinh")  # spaces, digits, punctuation and accents


class _Run(NamedTuple):
    """What the characters that are shaped together have in common."""

    font: Path
    script: str
    right_to_left: bool


@lru_cache(maxsize=512)  # Dice, tags and signs say the same things on many pages.
def lettering(
    text: str, fonts: tuple[Path, ...] = (DISPLAY,), *, right_to_left: bool | None = None
) -> Geometry:
    """The outline of one line, in ems from the origin. A letter is in the first font that has it.

    `right_to_left` is the direction of its paragraph, where that may differ from its own.
    """
    fonts = (*fonts, *BUNDLED_FALLBACKS)
    if not _is_plain(text, fonts[0]) and (
        missing := [char for char in dict.fromkeys(text) if not _font_for(char, fonts)]
    ):
        raise ContentError(missing_glyph_problem(text, missing))
    glyphs, places, x = [], [], 0.0
    direction = is_right_to_left(text) if right_to_left is None else right_to_left
    for font, buffer in _shaped(text, fonts, direction):
        em = font_at(font).face.upem
        for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append(_glyph(font, glyph.codepoint))
            places.append((1 / em, -1 / em, x + at.x_offset / em, -at.y_offset / em))
            x += at.x_advance / em
    moves = np.reshape(places, (-1, 4)).repeat(shapely.get_num_coordinates(glyphs), axis=0)
    placed = shapely.transform(glyphs, lambda points: points * moves[:, :2] + moves[:, 2:])
    # Few letters touch, and to find that out is far quicker than to unite them.
    apart = shapely.MultiPolygon(shapely.get_parts(placed).tolist())
    return apart if apart.is_valid else union(placed)


def lettered(text: str, into: Box, fonts: tuple[Path, ...] = (DISPLAY,)) -> Geometry:
    """The outline of one line, as large as fits `into`, and centred."""
    return fitted(lettering(text, (*fonts, *own_fonts(active_theme()))), into)


@cache_by_theme
def line_width(text: str, face: str) -> float:
    """In ems, as a label sets it on one line. The display face is set in capitals."""
    shown = capitals(text) if face == "display" else text
    return width_in(shown, font_stack(active_theme(), face))


@lru_cache(maxsize=4096)  # A page is laid out several times.
def width_in(text: str, fonts: tuple[Path, ...]) -> float:
    """The width of one line in these fonts, in ems."""
    runs = _shaped(text, fonts, is_right_to_left(text))
    ems = (
        at.x_advance / font_at(font).face.upem for font, run in runs for at in run.glyph_positions
    )
    return float(sum(ems))


def _shaped(text: str, fonts: tuple[Path, ...], right_to_left: bool) -> Iterator[tuple[Path, Any]]:
    """Each run's font and glyphs, from left to right."""
    for run, letters in _runs(text.replace("\n", " "), fonts, right_to_left):
        buffer = hb.Buffer()
        buffer.add_str(letters)
        buffer.direction = "rtl" if run.right_to_left else "ltr"
        buffer.guess_segment_properties()
        hb.shape(font_at(run.font), buffer)
        yield run.font, buffer


def _runs(text: str, fonts: tuple[Path, ...], right_to_left: bool) -> Iterator[tuple[_Run, str]]:
    """Each run and its text, from left to right."""
    if not right_to_left and _is_plain(text, fonts[0]):
        yield _Run(fonts[0], "Latn", False), text
        return
    shown = visual_order(text, right_to_left=right_to_left)
    for run, pairs in groupby(_letters(shown, fonts), itemgetter(0)):
        letters = [letter for _, letter in pairs]
        yield run, "".join(reversed(letters) if run.right_to_left else letters)


def _is_plain(text: str, font: Path) -> bool:
    """Whether it is all ASCII that the font has, and so need not be read letter by letter."""
    return bool(text) and _ascii_in(font).issuperset(text)


@cache
def _ascii_in(font: Path) -> frozenset[str]:
    return frozenset(char for char in map(chr, range(32, 127)) if _can_draw(font, char))


def _letters(text: str, fonts: tuple[Path, ...]) -> Iterator[tuple[_Run, str]]:
    """Each letter with its accents, after the run that it is in."""
    run = _Run(fonts[0], "", False)
    starts = [index for index, char in enumerate(text) if not index or category(char)[0] != "M"]
    for letter in (text[start:end] for start, end in pairwise([*starts, len(text)])):
        char = letter[0]
        if category(char) != "Cf":  # A joiner stays in the run before it, and a space in its font.
            font = _font_for(letter, (run.font, *fonts) if char.isspace() else fonts)
            script = run.script if script_of(char) in _SHARED_SCRIPTS else script_of(char)
            run = _Run(font or run.font, script, bidirectional(char) in ("R", "AL"))
        yield run, letter


def _font_for(letter: str, fonts: tuple[Path, ...]) -> Path | None:
    """The first with an outline for a letter and its accents, or for the letter, or a picture."""
    whole = (font for font in fonts if all(_can_draw(font, char) for char in letter))
    base = (font for font in fonts if _can_draw(font, letter[0]))
    pictured = (font for font in fonts if _picture(font, letter[0]))
    return next(chain(whole, base, pictured), None)


def _picture(path: Path, char: str) -> bytes:
    """Its PNG in a bitmap font, if it has one."""
    font = font_at(path)
    glyph = font.get_nominal_glyph(ord(char))
    return bytes(font.get_glyph_color_png(glyph).data) if glyph else b""


def _can_draw(path: Path, char: str) -> bool:
    font = font_at(path)
    has_glyph = bool(font.get_nominal_glyph(ord(char)))
    if char == " ":  # In a font of emoji it is as wide as they are.
        return has_glyph and not font.get_nominal_glyph(ord("\N{GRINNING FACE}"))
    is_colour = font.face.has_color_png or font.face.has_color_layers or font.face.has_color_paint
    return is_invisible(char) or (has_outline(path, char) if is_colour else has_glyph)


@cache
def _glyph(path: Path, glyph: int) -> Geometry:
    font, pen = font_at(path), ChordPen()
    font.draw_glyph_with_pen(glyph, pen)
    if not pen.contours and (png := font.get_glyph_color_png(glyph).data):
        from printkit.art.pictures.photos import line_drawing  # Few packs have a bitmap font.

        left, top, width, height = font.get_glyph_extents(glyph)
        return IDENTITY.scaled(width, height).moved(left, top).apply(line_drawing(png))
    contours = [as_array(contour) for contour in pen.contours if len(contour) > 2]
    rings = [(polygon(each), shapely.is_ccw(shapely.linearrings(each))) for each in contours]
    rings.sort(key=lambda ring: -ring[0].area)
    # Contours may overlap, so a counter is known by winding against the largest one.
    outline: Geometry = shapely.Polygon()
    for region, winding in rings:
        outline = outline.union(region) if winding == rings[0][1] else outline.difference(region)
    return outline

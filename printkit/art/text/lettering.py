"""Lettering that is part of a picture, such as a shop sign, as outlines."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import category

import numpy as np
import shapely
import uharfbuzz as hb
from fontTools.unicodedata import script as script_of

from printkit.art.geometry import IDENTITY, Box, FlatteningPen, Geometry, fitted, polygon, union
from printkit.art.text.scripts import embedding_levels, reads_leftwards, visual_order
from printkit.art.text.typefaces import FACES, cannot_print, font_at, no_font_has
from printkit.problems import ContentError

DISPLAY, BOLD = FACES["display"], FACES["bold"]

_SHARED_SCRIPTS = ("Zyyy", "Zinh")  # spaces, digits, punctuation and accents


class _Run(NamedTuple):
    """Characters that are shaped together."""

    level: int
    script: str
    font: Path


@lru_cache(maxsize=512)  # Dice, tags and signs say the same things on many pages.
def lettering(
    text: str, fonts: tuple[Path, ...] = (DISPLAY,), *, leftwards: bool | None = None
) -> Geometry:
    """One line, 1 high to the em, from the origin. Each letter is in the first font that has it.

    `leftwards` is the direction of its paragraph, where that may differ from its own.
    """
    glyphs, x = [], 0.0
    for font, buffer in _shaped(text, fonts, leftwards):
        em = font_at(font).face.upem
        for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            place = IDENTITY.moved(at.x_offset, at.y_offset).scaled(1 / em, -1 / em).moved(x, 0)
            glyphs.append(place.apply(_glyph(font, glyph.codepoint)))
            x += at.x_advance / em
    # Few letters touch, and to find that out is far quicker than to unite them.
    apart = shapely.MultiPolygon(shapely.get_parts(glyphs).tolist())
    return apart if apart.is_valid else union(glyphs)


def lettered(text: str, into: Box, fonts: tuple[Path, ...] = (DISPLAY,)) -> Geometry:
    """One line, as large as fits `into`, and centred."""
    return fitted(lettering(text, fonts), into)


def _shaped(
    text: str, fonts: tuple[Path, ...], leftwards: bool | None
) -> Iterator[tuple[Path, Any]]:
    """Each run's font and glyphs, from left to right."""
    runs = list(_runs(text, fonts, reads_leftwards(text) if leftwards is None else leftwards))
    spans = [list(span) for _, span in groupby(range(len(text)), runs.__getitem__)]
    for span in (spans[n] for n in visual_order([runs[span[0]].level for span in spans])):
        level, _, font = runs[span[0]]
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)), span[0], len(span))
        buffer.direction = "rtl" if level % 2 else "ltr"
        buffer.guess_segment_properties()
        hb.shape(font_at(font), buffer)
        if missing := [glyph.cluster for glyph in buffer.glyph_infos if not glyph.codepoint]:
            raise ContentError(no_font_has(text[missing[0]], text))
        _check_outlines(text, font, buffer)
        yield font, buffer


def _check_outlines(text: str, font: Path, buffer: Any) -> None:
    if not font_at(font).face.has_color_png:
        return
    for glyph in buffer.glyph_infos:
        if category(char := text[glyph.cluster]) == "So" and _glyph(font, glyph.codepoint).is_empty:
            what = (
                f"{char}, which {font.name} holds only as a picture. Signs and SVG for cutting "
                "machines need outlines. Reword it, or name a plain font first."
            )
            raise ContentError(cannot_print(text, what))


def _runs(text: str, fonts: tuple[Path, ...], leftwards: bool) -> Iterator[_Run]:
    """The run that each character is in."""
    script, font = "", fonts[0]
    for char, level in zip(text, embedding_levels(text, leftwards=leftwards), strict=True):
        script = script if script_of(char) in _SHARED_SCRIPTS else script_of(char)
        # An accent, a joiner or a space stays with the letter before it, if it can.
        choices = (font, *fonts) if category(char) in ("Mn", "Cf", "Zs") else fonts
        font = next((each for each in choices if font_at(each).get_nominal_glyph(ord(char))), font)
        yield _Run(level, script, font)


@cache
def _glyph(path: Path, glyph: int) -> Geometry:
    pen = FlatteningPen()
    font_at(path).draw_glyph_with_pen(glyph, pen)
    contours = [np.array(contour, float) for contour in pen.contours if len(contour) > 2]
    rings = [(polygon(each), shapely.is_ccw(shapely.linearrings(each))) for each in contours]
    rings.sort(key=lambda ring: -ring[0].area)
    # Contours may overlap, so a counter is known by winding against the largest one.
    outline: Geometry = shapely.Polygon()
    for region, winding in rings:
        outline = outline.union(region) if winding == rings[0][1] else outline.difference(region)
    return outline

"""Lettering that is part of a picture, such as a shop sign, as outlines."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import shapely
import uharfbuzz as hb

from printkit.art.geometry import (
    IDENTITY,
    Box,
    FlatteningPen,
    Geometry,
    polygon,
    union,
)
from printkit.problems import ContentError, Location, Problem, where_of
from printkit.resources import FONTS

DISPLAY = FONTS / "FiraSansExtraCondensed_800ExtraBold.ttf"
BOLD = FONTS / "FiraSans_700Bold.ttf"


@cache
def font_at(path: Path) -> Any:
    return hb.Font(hb.Face(path.read_bytes()))


def lettering(text: str, fonts: tuple[Path, ...] = (DISPLAY,)) -> Geometry:
    """One line, 1 high to the em, from the origin, in the first font that has all its letters."""
    for path in fonts:
        buffer = hb.Buffer()
        buffer.add_str(str(text))  # which takes no subclass
        buffer.guess_segment_properties()
        hb.shape(font_at(path), buffer)
        if all(glyph.codepoint for glyph in buffer.glyph_infos):
            return union(_placed_glyphs(path, buffer))
    message = (
        f"No one font has all the letters of “{text}”. "
        "Reword it, or name a font that has them under `theme: fallback_fonts` in pack.yaml."
    )
    raise ContentError(Problem(where_of(text) or Location("pack.yaml"), "missing-glyph", message))


def lettered(text: str, into: Box, fonts: tuple[Path, ...] = (DISPLAY,)) -> Geometry:
    """One line, as large as fits `into`, and centred."""
    outline = lettering(text, fonts)
    if outline.is_empty:
        return outline
    own = Box(*outline.bounds)
    factor = min(into.width / own.width, into.height / own.height)
    centred = IDENTITY.moved(-own.centre[0], -own.centre[1])
    return centred.scaled(factor).moved(*into.centre).apply(outline)


def _placed_glyphs(path: Path, buffer: Any) -> Iterator[Geometry]:
    em = font_at(path).face.upem
    x = 0
    for glyph, position in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        place = IDENTITY.moved(x + position.x_offset, position.y_offset).scaled(1 / em, -1 / em)
        yield place.apply(_glyph(path, glyph.codepoint))
        x += position.x_advance


@cache
def _glyph(path: Path, glyph: int) -> Geometry:
    pen = FlatteningPen()
    font_at(path).draw_glyph_with_pen(glyph, pen)
    contours = [contour for contour in pen.contours if len(contour) > 2]
    rings = [(polygon(contour), shapely.LinearRing(contour).is_ccw) for contour in contours]
    rings.sort(key=lambda ring: -ring[0].area)
    # Contours may overlap, so a counter is known by winding against the largest one.
    outline: Geometry = shapely.Polygon()
    for region, winding in rings:
        outline = outline.union(region) if winding == rings[0][1] else outline.difference(region)
    return outline

"""A pack's fonts may be wider than the bundled ones, or of other kinds."""

from io import BytesIO
from struct import pack

import numpy as np
import pypdfium2.raw as raw
import pytest
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from PIL import Image

from printkit.art.text.lettering import lettering
from printkit.art.text.typefaces import FACES
from printkit.problems import ContentError
from printkit.resources import CONTENT
from tests.packs import write_pack
from tests.pages import problems

ZOMBIE = "\N{ZOMBIE}"
EM = 100  # units, and the pixels of a bitmap
WIDE = (FACES["mono"],)  # beside the bundled display face


def font_with(file, outline=None, letter=ZOMBIE, **tables):
    builder = FontBuilder(EM)
    builder.setupGlyphOrder([".notdef", "zombie"])
    builder.setupCharacterMap({ord(letter): "zombie"})
    if outline:
        builder.setupGlyf({".notdef": outline, "zombie": outline})
    builder.setupHorizontalMetrics({".notdef": (EM, 0), "zombie": (EM, 0)})
    builder.setupHorizontalHeader(ascent=EM, descent=0)
    builder.setupNameTable({"familyName": file.stem, "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    for tag, data in tables.items():
        builder.font[tag] = DefaultTable(tag)
        builder.font[tag].data = data
    builder.save(file)
    return file


def square():
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, EM), (EM, EM), (EM, 0)):
        pen.lineTo(corner)
    pen.closePath()
    return pen.glyph()


def bitmap_tables(colour):
    """One square of one size, as the OpenType tables CBDT and CBLC hold it."""
    png = BytesIO()
    Image.new("RGBA", (EM, EM), colour).save(png, "PNG")
    glyph = pack(">5BI", EM, EM, 0, EM, EM, png.tell()) + png.getvalue()
    index = pack(">2HI2H3I", 1, 1, 8, 1, 17, 4, 0, len(glyph))
    line = pack(">bbB9x", EM, 0, EM)
    size = pack(">4I", 56, len(index), 1, 0) + 2 * line + pack(">2H4B", 1, 1, EM, EM, 32, 1)
    return {"CBDT": pack(">2H", 3, 0) + glyph, "CBLC": pack(">2HI", 3, 0, 1) + size + index}


def blue_width(page):
    """In points."""
    blue = (np.asarray(page.render(scale=1).to_pil().convert("RGB")) == (0, 0, 255)).all(axis=2)
    return blue.any(axis=0).sum()


def test_a_colour_emoji_is_the_size_of_its_text(draw, tmp_path):
    font = font_with(tmp_path / "Emoji.ttf", **bitmap_tables("blue"))
    assert 18 <= blue_width(draw(f'<p style="font-size:20pt">{ZOMBIE}</p>', fallback=(font,))) <= 22


def test_a_font_with_a_damaged_table_that_no_page_needs_is_printed(draw, tmp_path):
    font = font_with(tmp_path / "Worn.ttf", square(), MATH=b"\0\1\0")
    page = draw(f'<p style="font-size:20pt;color:blue">{ZOMBIE}</p>', fallback=(font,))
    assert 18 <= blue_width(page) <= 22


def test_an_emoji_made_only_of_layers_is_refused_not_left_blank(draw, tmp_path):
    font = TTFont(font_with(tmp_path / "Plain.ttf", square()))
    name = font.getBestCmap()[ord(ZOMBIE)]
    font["glyf"][name] = TTGlyphPen(None).glyph()
    font["COLR"], font["CPAL"] = buildCOLR({name: [(".notdef", 0)]}), buildCPAL([[(0, 0, 1, 1)]])
    font.save(tmp_path / "Layers.ttf")
    with pytest.raises(ContentError, match="no font of this pack can print"):
        draw(f"<p>{ZOMBIE}</p>", fallback=(tmp_path / "Layers.ttf",))


def test_a_bitmap_emoji_gives_way_to_the_bundled_one_where_outlines_are_needed(tmp_path):
    font = font_with(tmp_path / "Emoji.ttf", **bitmap_tables("blue"))
    assert lettering(ZOMBIE, (font,)).equals(lettering(ZOMBIE))
    assert lettering(ZOMBIE).area > 0.1


@pytest.mark.parametrize(("colour", "area"), [("navy", 1), ("yellow", 0.19)])
def test_an_emoji_that_only_a_bitmap_font_has_is_traced(tmp_path, colour, area):
    font = font_with(tmp_path / "Emoji.ttf", letter="\U000f1234", **bitmap_tables(colour))
    traced = lettering("\U000f1234", (font,))
    assert traced.bounds == pytest.approx((0, -1, 1, 0), abs=0.01)
    assert traced.area == pytest.approx(area, abs=0.02)


def test_a_web_font_is_refused(tmp_path):
    font = TTFont(font_with(tmp_path / "Plain.ttf", square()))
    font.flavor = "woff"
    font.save(tmp_path / "Web.ttf")
    theme = "extends: left-416-dead\ntheme: {fonts: {fallback: [Web.ttf]}}"
    [problem] = problems(write_pack(tmp_path, {"pack.yaml": theme}))
    assert "not a TrueType or OpenType font" in problem["message"]


def type_size(page, word):
    text = page.get_textpage()
    index, _ = text.search(word).get_next()
    return raw.FPDFText_GetFontSize(text, index) * 0.75


def test_a_heading_shrinks_whole_when_its_last_word_is_in_the_way(draw):
    html = (
        '<h1 style="width:70mm">Test your <span>printer</span></h1>'
        f'<p style="position:absolute;top:13mm">{"Underneath " * 4}</p>'
    )
    page = draw(html, display=WIDE)
    assert type_size(page, "TEST") == type_size(page, "PRINTER") < 30


def test_a_place_that_gives_up_a_wide_font_gets_its_size_back(draw):
    page = draw('<h2 style="width:11mm;font-size:8pt">Illicitly</h2>', display=WIDE)
    assert type_size(page, "ILLICITLY") == pytest.approx(8, abs=0.01)


def test_a_place_that_gave_up_a_wide_font_can_shrink_again(draw):
    page = draw('<h2 style="width:11mm;font-size:14pt">Illicitly</h2>', display=WIDE)
    assert 7 < type_size(page, "ILLICITLY") < 14


def test_a_large_heading_may_take_many_steps_to_fit(draw):
    page = draw('<h1 style="width:20mm;font-size:60pt">Evacuate</h1>', display=WIDE)
    assert 9 < type_size(page, "EVACUATE") < 12


def test_text_in_a_font_with_ligatures_is_copied_as_typed(draw):
    words = "The first fifty officers flee, baffled, after it is lit"
    grenze = CONTENT / "infestation/fonts/Grenze_700Bold.ttf"
    page = draw(f'<p class="narrow">{words}</p>', display=(grenze,))
    assert words in page.get_textpage().get_text_range()

"""A numeral is drawn with the art, and looks as the same label would."""

from dataclasses import replace

import numpy as np
import pypdfium2 as pdfium
import pytest

from printkit.art.drawing import Label, group
from printkit.art.geometry import Box
from printkit.art.papercraft import cut
from printkit.art.text.numerals import Numeral
from printkit.draw.draw_sheet import draw_sheet
from printkit.options import Options
from printkit.plan.pieces.cutting import cutting_page
from printkit.plan.sheets import PageSettings, Sheet
from printkit.theme import Theme
from tests.art.pictures.samples import write_font
from tests.pages import page_text

BOX = Box(20, 20, 30, 26)


def drawn(label, **theme):
    piece = group(cut(BOX.grown(5).polygon), group(label).turned(30, BOX.centre) if label else ())
    sheet = Sheet("trial", "Trial", "T-1", lambda settings: [cutting_page(piece, "Trial")])
    return draw_sheet(sheet, PageSettings(Options(svg=True), Theme(**theme), "Trial"))


def ink(label, **theme):
    [page] = pdfium.PdfDocument(drawn(label, **theme).pdf)
    return np.asarray(page.render(scale=3, grayscale=True).to_pil()) < 128


@pytest.mark.parametrize("own_font", [False, True])
def test_a_numeral_prints_where_its_label_would(tmp_path, own_font):
    write_font(font := tmp_path / "bars.ttf", {"4": 700, "7": 400})
    theme = {"display_fonts": (font,) * own_font}
    blank, text, outline = (
        ink(label, **theme)
        for label in ((), Label("47", BOX, 14, "narrow"), Numeral("47", BOX, 14, "narrow"))
    )
    assert (text != outline).sum() < (text != blank).sum() / 4


def test_a_numeral_is_not_text_but_is_in_the_file_for_a_machine():
    blank, numbered = drawn(()), drawn(Numeral("47", BOX))
    assert "47" not in page_text(pdfium.PdfDocument(numbered.pdf)[0])
    assert len(numbered.pages[0].svgs[0]) > len(blank.pages[0].svgs[0])


def test_an_underline_is_beneath_the_figures():
    plain = Numeral("6", BOX)
    lined = replace(plain, underline=True).drawn.bounds
    assert lined.top == pytest.approx(plain.drawn.bounds.top)
    assert plain.drawn.bounds.bottom + 0.2 < lined.bottom < BOX.bottom

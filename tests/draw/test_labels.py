"""A label's paragraphs are set and shrunk as one, and its picture takes the room that is left."""

import pypdfium2 as pdfium
import pytest

from printkit.art.colour import Role
from printkit.art.drawing import Label, Paragraph, Shape, group
from printkit.art.geometry import Box
from printkit.art.papercraft import cut
from printkit.draw.draw_sheet import draw_sheet, laid_out
from printkit.options import Options
from printkit.plan.pieces.cutting import cutting_page
from printkit.plan.sheets import PageSettings, Sheet
from printkit.problems import ContentError, Location, Text
from printkit.theme import Theme
from tests.pages import page_text

CARD = Box(10, 10, 50, 40)
HERE = Location("gear.yaml", 4)
SETTINGS = PageSettings(Options(svg=True), Theme(), "Trial pack")


def card(words, **options):
    rules = Paragraph(Text("rule " * words, HERE))
    text = Paragraph("Torch", 1.5, "display"), rules, Paragraph("Dim", 0.8, "italic", Role.MUTED)
    pieces = group(cut(CARD.grown(1).polygon), Label(text, CARD, 10, "body", **options))
    return Sheet("trial", "Trial", "T-1", lambda settings: [cutting_page(pieces, "Trial")])


def sizes(sheet):
    with laid_out(sheet, SETTINGS) as [page]:
        found = {run.text.split()[0]: run.size for run in page.layouts[0].runs}
    return [found[word] for word in ("TORCH", "rule", "Dim")]


def test_paragraphs_shrink_together_but_none_below_the_least_size():
    assert sizes(card(3)) == pytest.approx([15, 10, 8])
    heading, rules, flavour = sizes(card(72))
    assert rules < 7.5
    assert (heading, flavour) == pytest.approx((1.5 * rules, 6))


def test_the_paragraph_that_is_too_long_is_blamed():
    with pytest.raises(ContentError) as caught:
        draw_sheet(card(200), SETTINGS)
    assert {(each.code, each.where) for each in caught.value.problems} == {("overflow", HERE)}


def test_a_picture_gives_way_to_text_and_is_in_the_cutting_file():
    heights = []

    def picture(box):
        heights.append(box.height)
        return group(Shape(box.polygon, Role.SAFE))

    plain = draw_sheet(card(3), SETTINGS).pages[0].svgs[0]
    short = draw_sheet(card(3, anchor="bottom", picture=picture), SETTINGS)
    assert short.pages[0].svgs[0].count("<path") == plain.count("<path") + 1
    long = draw_sheet(card(50, anchor="bottom", picture=picture), SETTINGS)
    assert page_text(pdfium.PdfDocument(long.pdf)[0]).count("rule") == 50
    assert heights[0] == pytest.approx(17, abs=1)
    assert 1 < heights[-1] < 9


def test_each_bullet_hangs_beside_the_first_line_of_its_paragraph():
    bullet = group(Shape(Box(0, 0, 4, 4).polygon, Role.SAFE))
    steps = tuple(Paragraph(words, bullet=bullet) for words in ("Fold " * 12, "Glue"))
    page = cutting_page(group(Label(steps, CARD, 9, align="left", anchor="top")), "Trial")
    with laid_out(Sheet("trial", "Trial", "T-1", lambda settings: [page]), SETTINGS) as [done]:
        [layout] = done.layouts
    bullets = [each.box for each in layout.pictures if "data-art" in each.element.attrib]
    for box, word in zip(bullets, ("Fold", "Glue"), strict=True):
        line = next(run.box for run in layout.runs if run.text.startswith(word))
        assert box.centre[1] == pytest.approx(line.centre[1], abs=0.5)
        assert box.width == pytest.approx(4, abs=0.01)
        assert box.right < line.left

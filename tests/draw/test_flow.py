"""CSS sizes every box: art is drawn to it, and what a page cannot hold flows on."""

import pypdfium2 as pdfium
import pytest

from printkit.art.colour import Role
from printkit.art.drawing import Label, Shape, group
from printkit.draw.draw_sheet import count_pages, draw_sheet
from printkit.options import Options
from printkit.plan.sheets import Page, PageSettings, Sheet
from printkit.problems import ContentError
from printkit.theme import Theme
from tests.pages import MM, page_text

LIST = """{% extends "base.html" %}
{% block content %}
<div style="height:100mm" data-overflow-to="rows">
{% for n in range(count) %}<p style="height:10mm" data-id="r{{ n }}">Row{{ n }}.</p>{% endfor %}
</div>
{% endblock %}
{% block flow %}<h1 data-page-furniture>Continued</h1><div data-overflow-from="rows"></div>
{% endblock %}"""


@pytest.fixture
def planned(tmp_path):
    def planned(source, **context):
        (tmp_path / "trial.html").write_text(source)
        sheet = Sheet("trial", "Trial", "T-1", lambda settings: [Page("trial.html", context)])
        return sheet, PageSettings(Options(), Theme(template_folders=(tmp_path,)), "Trial pack")

    return planned


# The fixed page holds 10 rows, the next 24 under its heading, and each further one 26.
@pytest.mark.parametrize(
    ("count", "rows"), [(10, [10]), (11, [9, 2]), (13, [10, 3]), (35, [10, 23, 2])]
)
def test_a_list_flows_on_and_never_leaves_one_row_alone(planned, count, rows):
    drawn = draw_sheet(*planned(LIST, count=count))
    texts = [page_text(page) for page in pdfium.PdfDocument(drawn.pdf)]
    assert [text.count("Row") for text in texts] == rows
    assert all("Trial pack" in text and "FORM T-1" in text for text in texts)
    assert [id_ for page in drawn.pages for id_ in page.ids] == [f"r{n}" for n in range(count)]
    assert count_pages(*planned(LIST, count=count)) == len(rows)


STACKED = """{% extends "base.html" %}
{% block content %}
<div style="height:100mm" data-overflow-to="rows" data-rows="{{ 'auto 5mm+1 ' * 3 }}">
{% for n in range(3) %}<header style="height:35mm"></header><div {{ painted(paint, n) }}></div>
{% endfor %}
</div>
{% endblock %}
{% block flow %}<style>[data-art] { height: 30mm }</style><div data-overflow-from="rows"></div>
{% endblock %}"""


def test_stacked_rows_flow_on_and_those_that_stay_share_the_room(planned):
    heights = {}

    @painter
    def note(number, box):
        heights[number] = box.height
        return group()

    assert len(draw_sheet(*planned(STACKED, paint=note)).pages) == 2
    assert heights == pytest.approx({0: 15, 1: 15, 2: 30}, abs=0.01)


def test_a_list_with_nowhere_to_go_is_an_overflow(planned):
    with pytest.raises(ContentError, match="does not fit"):
        draw_sheet(*planned(LIST.partition("{% block flow %}")[0], count=11))


def painter(paint):
    paint.__module__ = "printkit.trial"
    return paint


def test_art_is_drawn_to_the_box_that_css_gives_it(draw):
    @painter
    def right_of(box, gap):
        return group(Shape(box._replace(left=gap.right).polygon, Role.INK), Label("Tag", gap))

    page = draw(
        '<div style="width:50%;height:20mm" {{ painted(paint) }}>'
        '<div style="width:25%;height:100%" data-area="gap"></div></div>',
        paint=right_of,
    )
    strip = page.render(scale=4 / MM).to_pil().convert("L").crop((0, 4 * 25, 4 * 210, 4 * 26))
    left, _, right, _ = strip.point(lambda grey: 255 * (grey < 99)).getbbox()
    assert (left / 4, right / 4) == pytest.approx((11 + 23.5, 11 + 94), abs=0.4)
    assert "Tag" in page_text(page)


def test_a_template_can_paint_with_nothing_but_a_painter(refused):
    [problem] = refused("<div {{ painted(range) }}></div>")
    assert "one of the page's painters" in problem.message


TIGHT = """{% extends "base.html" %}{% block content %}
<style>div.box { width: 40mm; height: 6mm; font-size: 12pt } div.wide { width: 180mm }</style>
<div class="box" data-fit="9" data-tight="unhelpful wide">{{ "word " * count }}</div>
{% endblock %}"""


def test_a_box_that_cannot_shrink_enough_gains_its_tight_classes_and_starts_afresh(planned):
    text = pdfium.PdfDocument(draw_sheet(*planned(TIGHT, count=14)).pdf)[0].get_textpage()
    first, _ = text.search("word").get_next()
    left, _, right, _ = text.get_charbox(first)
    assert right - left > 8  # a "w" of 12 pt, not of 9
    with pytest.raises(ContentError, match="does not fit"):
        draw_sheet(*planned(TIGHT, count=90))


def test_lines_to_the_foot_allow_for_the_margin_above_them(planned):
    source = """{% extends "base.html" %}{% block page %}{% endblock %}
    {% block flow %}
    <p style="margin-bottom:9mm">Notes</p>{{ parts.ruled_to_foot() }}{% endblock %}"""
    assert count_pages(*planned(source)) == 1


@pytest.mark.parametrize("pages", [1, 2])
def test_a_filler_before_the_text_takes_what_the_first_page_leaves(planned, pages):
    source = """{% extends "flowing.html" %}{% block flow %}<div data-fill-page></div>
    {% for n in range(pages) %}<p style="height:160mm;break-inside:avoid">Block</p>{% endfor %}
    {% endblock %}"""
    pdf = pdfium.PdfDocument(draw_sheet(*planned(source, pages=pages)).pdf)
    text = pdf[0].get_textpage()
    top = text.get_charbox(text.search("Block").get_next()[0])[3]
    assert len(pdf) == pages
    assert top / MM == pytest.approx(14 + 160, abs=2)


def test_a_word_that_fits_the_next_line_is_not_split(draw):
    page = draw('<p style="width:30mm;overflow-wrap:anywhere">Carries a big <b>Photovisor</b></p>')
    assert "Photovisor" in page_text(page)


def test_a_headline_stresses_its_end(draw):
    page = draw('<style>.stress{display:block}</style><p>{{ "Walk it off"|stressed }}</p>')
    assert "Walk\r\nit off" in page.get_textpage().get_text_range().replace(" \r", "\r")

"""A part that recurs on a sheet is laid out once, and prints as if it were laid out each time."""

import pypdfium2 as pdfium
import pytest
from PIL import ImageChops

from printkit.draw.draw_sheet import laid_out, written
from printkit.options import Options
from printkit.plan.sheets import Page, PageSettings, Sheet
from printkit.theme import Theme
from tests.pages import page_text

TEMPLATE = """{% extends "base.html" %}{% block content %}
{% for turn in turns %}
<div style="position: relative; margin: 9mm; width: 60mm; height: 20mm; {{ turn }}">
  {% call repeated(key) %}
  <p class="banner">{{ "†Reload"|inline }}</p>{{ parts.icon("skull", 9) }}
  {% endcall %}
</div>
{% endfor %}{% endblock %}"""
TURNS = ("transform: rotate(180deg); opacity: 0.5", "", "transform: rotate(20deg)")


@pytest.fixture
def printed(tmp_path, as_bundled):
    """How often the part was laid out, and two pages that each have it three times."""
    (tmp_path / "trial.html").write_text(TEMPLATE, encoding="utf-8")
    settings = PageSettings(Options(), Theme(template_folders=(tmp_path,)), "Trial pack")

    def printed(key):
        page = Page("trial.html", {"key": key, "turns": TURNS})
        with laid_out(Sheet("trial", "Trial", "T-1", lambda _: [page, page]), settings) as pages:
            count = sum("Reload" in run.text for each in pages for run in each.layouts[0].runs)
            return count, pdfium.PdfDocument(written(pages, settings).pdf)

    return printed


def test_copies_have_the_words_the_art_and_the_footnote_of_the_first(printed):
    (once, copied), (each_time, plain) = printed("part"), printed(None)
    assert (once, each_time) == (1, 6)
    for pair in zip(copied, plain, strict=True):
        assert page_text(pair[0]) == page_text(pair[1])
        greys = (page.render(scale=3).to_pil().convert("L").reduce(6) for page in pair)
        assert ImageChops.difference(*greys).getextrema()[1] < 64


SHARING = """{% extends "base.html" %}{% set shares_furniture = true %}
{% block desk %}{{ counter }}{% endblock %}"""


def test_pages_share_their_furniture_as_far_as_it_is_the_same(tmp_path, as_bundled):
    (tmp_path / "trial.html").write_text(SHARING, encoding="utf-8")
    settings = PageSettings(Options(), Theme(template_folders=(tmp_path,)), "Trial pack")
    desks = ["NORTH", "NORTH", "SOUTH"]
    planned = [Page("trial.html", {"counter": desk}) for desk in desks]
    with laid_out(Sheet("trial", "Trial", "T-1", lambda _: planned), settings) as pages:
        assert [bool(each.layouts[0].runs) for each in pages] == [True, False, True]
        drawn = written(pages, settings)
    for desk, page in zip(desks, pdfium.PdfDocument(drawn.pdf), strict=True):
        assert desk in page_text(page)
        assert "Trial pack" in page_text(page)
    assert all(page.number_slots for page in drawn.pages)

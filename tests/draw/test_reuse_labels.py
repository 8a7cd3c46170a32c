"""Labels that are alike are set once, and are printed and checked as if each were set."""

import pypdfium2 as pdfium
import pytest
from PIL import ImageChops

from printkit.art.drawing import Label, Paragraph, group
from printkit.art.geometry import Box
from printkit.art.signs import pictogram
from printkit.draw.draw_sheet import laid_out, written
from printkit.draw.reuse_labels import alike
from printkit.options import Options
from printkit.plan.sheets import Page, PageSettings, Sheet
from printkit.problems import ContentError, Location, Text
from printkit.theme import Theme
from tests.pages import page_text

TEMPLATE = """{% extends "base.html" %}{% block content %}
<div style="margin: 40mm; transform: rotate(15deg)">{{ plate(pieces) }}</div>{% endblock %}"""
BOX = Box(0, 0, 30, 10)
LABEL = Label((Paragraph("Reload", bullet=pictogram("skull", 3)),), BOX, 12, anchor="top")
THREE = group(
    group(LABEL).turned(turn).moved(x, x / 2) for x, turn in ((0, 90), (30, 0), (80, 160))
)


@pytest.fixture
def printed(tmp_path, as_bundled):
    """How often the label was set, and the page."""
    (tmp_path / "trial.html").write_text(TEMPLATE, encoding="utf-8")
    settings = PageSettings(Options(), Theme(template_folders=(tmp_path,)), "Trial pack")

    def printed(pieces):
        sheet = Sheet("trial", "Trial", "T-1", lambda _: [Page("trial.html", {"pieces": pieces})])
        with laid_out(sheet, settings) as pages:
            count = sum("Reload" in run.text for run in pages[0].layouts[0].runs)
            return count, pdfium.PdfDocument(written(pages, settings).pdf)[0]

    return printed


def test_copies_print_as_labels_of_their_own_would(printed, monkeypatch):
    once, copied = printed(THREE)
    monkeypatch.setattr("printkit.draw.page_assets.alike", zip)
    each_time, plain = printed(THREE)
    assert (once, each_time, page_text(copied).count("Reload")) == (1, 3, 3)
    greys = (page.render(scale=3).to_pil().convert("L").reduce(3) for page in (copied, plain))
    assert ImageChops.difference(*greys).getextrema()[1] < 64


def test_a_copy_that_runs_into_other_text_is_a_fault(printed):
    other = group(Label("Run for it, now", BOX, 12, anchor="top")).turned(160).moved(80, 40)
    with pytest.raises(ContentError, match="is printed over"):
        printed(group(THREE, other))


def test_the_same_words_from_two_files_are_each_set():
    labels = group(Label(Text("Jo", Location(file)), BOX) for file in ("a.csv", "b.csv", "a.csv"))
    assert list(map(len, alike(labels.labels()))) == [2, 1]

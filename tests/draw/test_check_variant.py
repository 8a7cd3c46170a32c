from itertools import product

import pytest

from printkit.art.colour import Role
from printkit.art.drawing import Label, Shape, group
from printkit.art.geometry import Box
from printkit.draw.check_variant import check_variant
from printkit.draw.engine.document import Document
from printkit.options import Ink, Options, Paper
from printkit.plan.sheets import Page, PageSettings, Sheet
from printkit.problems import ContentError
from printkit.theme import Theme
from tests.packs import write_pack

PAGE = """{% extends "base.html" %}{% block content %}
<div {{ painted(art.fitted) }} style="height: 40mm; width: 40mm"></div>
<p style="position: absolute; top: 18mm; left: 10mm">Words</p>
{% endblock %}"""
SQUARE = Box(0, 0, 40, 40)
FRAME = group(Shape(SQUARE.polygon, stroke=Role.INK))


def failures(folder, style="", mono_art=FRAME):
    """The codes of the faults in each variant that has any."""
    write_pack(folder, {"templates/trial.html": PAGE, "templates/trial.css": style})
    theme, found = Theme(template_folders=(folder / "templates",)), {}
    for paper, ink in product(Paper, Ink):
        page = Page("trial.html", {"art": mono_art if ink is Ink.MONO else FRAME})
        sheet = Sheet("trial", "Trial", "T-1", lambda _, page=page: [page])
        try:
            check_variant(sheet, PageSettings(Options(paper=paper, ink=ink), theme, "Trial"))
        except ContentError as error:
            found[f"{paper} {ink}"] = {problem.code for problem in error.problems}
    return found


@pytest.mark.parametrize(
    ("selector", "failing"),
    [
        (".letter", ["letter colour", "letter low", "letter mono"]),
        (".ink-low", ["a4 low", "letter low"]),
        (".a4.ink-mono", ["a4 mono"]),
        ("[class*=mono]", ["a4 mono", "letter mono"]),
        (".a4:not(.ink-colour)", ["a4 low", "a4 mono"]),
    ],
)
def test_a_style_that_fails_on_one_paper_or_in_one_ink_is_found(tmp_path, selector, failing):
    found = failures(tmp_path, selector + " p { font-size: 5pt }")
    assert found == {variant: {"small-type"} for variant in failing}


@pytest.mark.parametrize(
    ("mark", "code"),
    [
        (Shape(SQUARE.polygon, Role.INK), "text-over-picture"),
        (Label("Far too many words", Box(0, 0, 3, 3)), "overflow"),
    ],
)
def test_art_that_fails_in_one_ink_is_found(tmp_path, mark, code):
    found = failures(tmp_path, mono_art=group(FRAME, mark))
    assert found == {"a4 mono": {code}, "letter mono": {code}}


def test_a_page_that_no_ink_changes_is_laid_out_once_for_each_paper(tmp_path, monkeypatch):
    sizes, lay_out = [], Document.lay_out_page
    monkeypatch.setattr(
        Document, "lay_out_page", lambda self, size: sizes.append(size) or lay_out(self, size)
    )
    assert not failures(tmp_path)
    assert sizes == [paper.size for paper in Paper]

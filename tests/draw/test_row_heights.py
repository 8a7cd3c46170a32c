"""A `data-rows` box places its rows as a grid would, and lays them out once."""

import pytest

from printkit.draw import lay_out_page
from printkit.draw.draw_sheet import lay_out_sheet
from printkit.draw.engine.document import Document
from printkit.draw.page_assets import PageAssets
from printkit.draw.row_heights import correct_heights
from printkit.options import Paper
from printkit.pipeline.job import prepare
from printkit.problems import Problems

ROWS = "".join(
    f'<div style="background:{colour}">{text}</div>'
    for colour, text in [
        ("#fcc", "A heading"),
        ("#cfc", ""),
        ("#ccf", "A caption<br>of two lines"),
        ("#ffc", "Words on a picture"),
        ("#cff", "The end"),
    ]
)


@pytest.fixture
def layouts(monkeypatch):
    """The size of each page that has been laid out."""
    sizes, lay_out = [], Document.lay_out_page

    def counted(document, size):
        sizes.append(size)
        return lay_out(document, size)

    monkeypatch.setattr(Document, "lay_out_page", counted)
    return sizes


@pytest.mark.parametrize(("likely", "passes"), [("200", 1), ("170", 2), ("tall", 2)])
def test_rows_lie_where_a_grid_puts_them_whatever_height_was_likely(draw, layouts, likely, passes):
    stacked = draw(
        f'<div style="height:200mm" data-rows="20mm 40 auto 80" data-likely-height="{likely}">'
        f"{ROWS}</div>"
    )
    assert len(layouts) == passes
    grid = draw(
        '<div style="height:200mm;display:grid;grid-template-rows:20mm 1fr auto 2fr auto">'
        f"{ROWS}</div>"
    )
    ours, theirs = (page.render().to_numpy().astype(int) for page in (stacked, grid))
    assert (abs(ours - theirs) > 20).mean() < 0.001


def test_text_may_have_a_share_of_the_room_after_it(draw):
    rows = "<p>First</p><p>Second</p><p>Third</p>"
    stacked = draw(f'<div style="height:200mm" data-rows="auto+1 auto+1">{rows}</div>')
    grid = draw(f'<div style="height:200mm;display:grid;align-content:space-between">{rows}</div>')
    ours, theirs = (page.render().to_numpy().astype(int) for page in (stacked, grid))
    assert (abs(ours - theirs) > 20).mean() < 0.0001


def test_pictures_keep_their_least_height(refused):
    [problem] = refused(f'<div style="height:100mm" data-rows="auto 95mm+1">{ROWS}</div>')
    assert problem.code == "overflow"


@pytest.mark.parametrize("paper", Paper)
def test_bundled_pages_know_their_likely_heights(monkeypatch, paper):
    corrected = []
    monkeypatch.setattr(PageAssets, "paint", lambda *_: None)
    monkeypatch.setattr(
        lay_out_page, "correct_heights", lambda layout: corrected.append(correct_heights(layout))
    )
    only = ["cover", "player-sheet", "poster:horde", "leaflet", "mission", "test-page"]
    job = prepare("left-416-dead", {"only": only, "paper": paper}, Problems())
    for sheet in job.sheets:
        lay_out_sheet(sheet, job.settings)
    assert corrected
    assert not any(corrected)

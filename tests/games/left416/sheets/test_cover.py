from dataclasses import replace

import pypdfium2 as pdfium
import pytest

from printkit.draw.draw_sheet import draw_sheet
from printkit.games.left416.sheets.cover import COVER
from printkit.options import Ink, Options, Paper
from printkit.plan.sheets import Entry, PageSettings, Stock
from printkit.theme import Theme
from tests.games.left416.packs import bundled
from tests.games.left416.sheets.handouts import extreme_pack, filler
from tests.packs import content_of
from tests.pages import ink_cover, page_text

CONTENTS = (
    Entry("cover", "Cover", Stock.PAPER, 1, False, range(1, 2)),
    Entry("player-sheet", "Player sheet", Stock.PAPER, 1, False, range(2, 7)),
    Entry("leaflet", "Leaflet", Stock.PAPER, 2, False, range(7, 9)),
    Entry("gm-guide", "Guide", Stock.PAPER, 1, True, range(9, 11)),
    Entry("card", "Survivor cards", Stock.CARD, 1, False, range(11, 14)),
)


def cover(content, contents=CONTENTS, **options):
    """Drawn alone, as a build would have to count every other sheet first."""
    options = replace(Options(), **options)
    [sheet] = COVER.plan(content, options, ())
    settings = PageSettings(
        options, Theme(), content.title, content.credits, content.needs, contents
    )
    [page] = pdfium.PdfDocument(draw_sheet(sheet, settings).pdf)
    return page


@pytest.fixture(scope="module")
def page():
    return cover(bundled(players=5, scenario="farm"))


def test_it_names_the_game_tonights_scenario_and_the_table(page):
    scenario = bundled().scenarios["farm"]
    for words in ("LEFT 4:16 DEAD", scenario.name.upper(), scenario.rescue, "5 PLAYERS"):
        assert words in page_text(page)


def test_it_says_what_to_print_on_which_stock(page):
    wanted = ["6 SHEETS OF PAPER paper.pdf", "3 SHEETS OF CARD card.pdf"]
    wanted += ["1 SHEET OF PAPER two-sided.pdf", "2 SHEETS OF PAPER gm-only.pdf"]
    wanted += ["Player sheet 2\N{EN DASH}6", "Survivor cards 11\N{EN DASH}13"]
    assert [words for words in wanted if words not in page_text(page)] == []


def test_it_estimates_the_work_from_the_pages_and_says_what_to_skip(page):
    assert "Our estimate: 5 minutes" in page_text(page)
    assert "if you skip" not in page_text(page)
    models = Entry("building", "Models", Stock.CARD, 1, False, range(14, 19), minutes=60)
    text = page_text(cover(bundled(), (*CONTENTS, models)))
    assert "65 minutes for one person. It is 5 if you skip these: Leaflet and Models." in text


def test_it_credits_both_games(page):
    for words in ("unofficial", "Gregor Hutton", "Valve", "we recommend it", "No rulebook"):
        assert words in page_text(page)


def test_it_keeps_to_its_ink(page):
    assert ink_cover(page) <= 0.20
    assert ink_cover(cover(bundled(), ink=Ink.LOW)) <= 0.10


def test_the_longest_title_and_long_credits_fit(tmp_path):
    text = page_text(cover(content_of(extreme_pack(tmp_path)), paper=Paper.LETTER))
    assert filler(80).upper() in text
    assert filler(900) in text


def test_its_picture_shows_the_chosen_survivors(page):
    other = cover(bundled(players=5, scenario="farm", survivors=("hana",)))
    assert page_text(other) == page_text(page)
    assert other.render(scale=0.5).to_pil() != page.render(scale=0.5).to_pil()

"""Every Mission shows how to lay its table, however little room its words leave."""

import re
from ctypes import c_uint

import pytest
from pypdfium2 import raw

from tests.games.left416.packs import scenario, write_pack
from tests.pages import MM, build, ink_cover

TABLE, PAPER = (250, 245, 234), (255, 255, 255)
LEAST_HEIGHT = 24  # mm, of the table's top
LEAST_DISC = 3.4  # mm across its outline, which holds a Fight's number at 7 pt
SCENE = "Green umbrellas stand along the bank, and under each sits somebody very still. " * 3
WINCH = {"name": "Wind the paddles", "range": "close", "object": "winch"}


def filled(page, colour):
    """The left, bottom, right and top of each path of this colour, in mm."""
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        fill = [c_uint() for _ in "rgba"]
        raw.FPDFPageObj_GetFillColor(path, *fill)
        if tuple(each.value for each in fill[:3]) == colour:
            box, form = path.get_bounds(), path.container
            while form:
                box, form = form.get_matrix().on_rect(*box), form.container
            yield [side / MM for side in box]


def tables(printed):
    """For each picture of a table: its Mission, its height, and the widest disc on it."""
    for page, text in zip(printed.pdf, printed.texts, strict=True):
        for left, bottom, right, top in filled(page, TABLE):
            discs = [
                x1 - x0
                for x0, y0, x1, y1 in filled(page, PAPER)
                if left < x0 < right and bottom < y0 < top and abs(x1 - x0 - y1 + y0) < 0.1
            ]
            yield int(re.search(r"MISSION (\d)", text)[1]), top - bottom, max(discs, default=0)


def assert_each_is_legible(printed):
    missions, heights, discs = zip(*tables(printed), strict=True)
    assert missions == (1, 2, 3)
    assert min(heights) >= LEAST_HEIGHT
    assert min(discs) >= LEAST_DISC


@pytest.mark.parametrize(("name", "language"), [("hospital", "en"), ("trawler", "fr")])
def test_six_players_on_letter_see_each_table_with_no_more_pages(tmp_path, name, language):
    options = "--players", 6, "--paper", "letter", "--language", language
    printed = build(tmp_path, "left-416-dead", "--only", f"mission:{name}", *options)
    assert_each_is_legible(printed)
    assert len(printed.texts) == 7


def test_long_words_beside_a_full_ledger_leave_room_for_the_table(tmp_path):
    story = scenario()
    for mission, count in zip(story["missions"], (3, 4, 5), strict=True):
        fights = [{"name": f"Lock {number}", "scene": SCENE} for number in range(count)]
        fights[0]["task"] = WINCH
        mission |= {"fights": fights, "route": SCENE}
    write_pack(tmp_path, scenarios=story)
    options = "--players", 8, "--hard-mode", "--paper", "letter"
    printed = build(tmp_path / "output", tmp_path, "--only", "mission", *options)
    assert_each_is_legible(printed)
    assert any("CONTINUED" in text for text in printed.texts)
    assert max(map(ink_cover, printed.pdf)) <= 0.12

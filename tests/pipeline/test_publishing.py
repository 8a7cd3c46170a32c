"""`--own` and `--publish`."""

import re

import pikepdf
import pytest
from PIL import Image

import printkit
from printkit.pipeline.job import prepare
from printkit.problems import Problems
from tests.packs import ROOT, extending, write_pack
from tests.pages import MM, build, build_uncounted, only

L4D = "left-416-dead"
MEG = "{name: Meg, concept: Weary Postman, goal: Get home, fa: 6, nfa: 5, main_weapon: Uzi}"
SETTINGS = """
    title: Night Shift
    author: Salt Marsh Games
    tagline: Nobody clocks off.
    credits: Drawn by Ada.
    theme: {emblem: logo.png}
"""
YONKERS_CREDIT = "An unofficial, unendorsed pack for Yonkers"


def planned(pack, *kinds, **options):
    return [
        sheet.name for sheet in prepare(str(pack), {"only": kinds, **options}, Problems()).sheets
    ]


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    pack = extending("yonkers", tmp_path_factory.mktemp("pack"), SETTINGS)
    Image.new("RGB", (1200, 300), "navy").save(pack / "logo.png")
    sheets = only("cover", "contents", "roster", "ruler")
    return build_uncounted(pack / "output", pack, "--publish", "--players", 3, *sheets)


def test_a_published_pack_has_a_cover_contents_credits_and_one_copy_of_each_sheet(published):
    cover, contents, *_ = published.texts
    assert all(words in cover for words in ("NIGHT SHIFT", "Nobody clocks", "By Salt Marsh Games"))
    assert re.search(r"\d Roster ONE FOR EACH PLAYER", contents)
    assert contents.index(YONKERS_CREDIT) < contents.index("Drawn by Ada.")
    assert len(set(published.part("roster").texts)) == len(published.part("roster").texts) < 3
    with pikepdf.open(published.path) as pdf:
        assert (pdf.docinfo.Title, pdf.docinfo.Author) == ("Night Shift", "Salt Marsh Games")


def test_no_published_page_has_a_command_line(published):
    assert not re.search(r"--\w|printkit|\.pdf", published.text)
    assert "Night Shift · Rulers" in published.text_of("ruler")


def is_navy(pixel):
    return pixel == pytest.approx((0, 0, 128), abs=8)


def test_a_wide_logo_is_as_high_as_the_masthead(published):
    page = published.part("ruler").pdf[0].render(scale=1 / MM).to_pil().convert("RGB")
    navy = [(x, y) for x in range(80) for y in range(30) if is_navy(page.getpixel((x, y)))]
    (left, top), (right, bottom) = min(navy), max(navy)
    assert (right - left, bottom - top) == pytest.approx((39, 9), abs=2)


def test_an_add_on_has_its_own_pieces_and_says_what_it_needs(tmp_path):
    extending("blank", tmp_path / "game", "title: Delve\ncredits: By Ada.", characters="name: Meg")
    pack = extending("../game", tmp_path / "more", "credits: By Bo.", characters="name: Walt")
    printed = build(tmp_path / "output", pack, "--own")
    assert [page["kind"] for page in printed.manifest] == ["cover", "contents", "card", "minis"]
    assert "You need Delve to play." in printed.texts[0]
    assert "By Ada. By Bo." in printed.texts[1]
    assert "WALT" in printed.text.upper() and "MEG" not in printed.text.upper()


def test_own_is_what_is_added_or_replaced(tmp_path):
    survivors = f"- {MEG}\n- {MEG.replace('Meg', 'Bill')}"
    pack = extending(L4D, tmp_path, survivors=survivors)
    assert planned(pack, "card", "crib", own=True) == ["card:bill,meg"]


def test_a_changed_number_brings_the_sheets_that_print_it(tmp_path):
    pack = extending("yonkers", tmp_path, "house_rules: {zombies: {fall_damage: d12}}")
    assert planned(pack, "reference", "ruler", own=True) == ["reference:movement"]


def test_every_own_scenario_is_printed_and_no_building_of_the_same_id(tmp_path):
    farm = (ROOT / f"content/{L4D}/scenarios/3-farm.yaml").read_text("utf-8")
    files = {
        f"scenarios/{id_}.yaml": farm.replace("id: farm", f"id: {id_}") for id_ in ("barn", "x")
    }
    pack, both = write_pack(tmp_path, files), ["mission:barn", "mission:x"]
    assert planned(pack, "mission", "building", own=True) == both
    assert planned(pack, "mission", publish=True) == both
    assert planned(pack, "mission", publish=True, scenario="x") == ["mission:x"]


def test_own_is_refused_if_there_is_nothing_to_add_to():
    with pytest.raises(printkit.UsageError, match="extends no pack"):
        printkit.build("yonkers", own=True)


def test_own_is_refused_if_nothing_is_added(tmp_path):
    extending("blank", tmp_path / "game", characters="name: Meg")
    with pytest.raises(printkit.UsageError, match="adds or changes no sheet"):
        printkit.build(extending("../game", tmp_path / "empty"), own=True, out=tmp_path / "out")


def test_inherited_credits_print_although_a_template_drops_them(tmp_path):
    bare = '{% extends "base.html" %}{% block content %}{{ press.title }}{% endblock %}'
    pack = write_pack(tmp_path, {"templates/cover.html": bare}, "extends: yonkers\ncredits: Mine.")
    assert "credits" in planned(pack)
    assert YONKERS_CREDIT in build(tmp_path / "output", pack, *only("credits")).text
    (pack / "templates/cover.html").write_text(bare.replace("title", "credits"))
    assert "credits" not in planned(pack)


def test_long_credits_get_a_page_of_their_own(tmp_path):
    pack = extending("yonkers", tmp_path, "credits: " + "Thanks to Ada. " * 200)
    assert planned(pack, publish=True)[:3] == ["cover", "contents", "credits"]

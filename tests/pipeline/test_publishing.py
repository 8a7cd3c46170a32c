"""`--own` and `--publish`."""

import re

import pikepdf
import pytest

import printkit
from printkit.pipeline.job import prepare
from printkit.problems import Problems
from tests.packs import ROOT, extending, write_pack
from tests.pages import MM, build, build_uncounted, only, run

L4D = "left-416-dead"
MEG = "{name: Meg, concept: Weary Postman, goal: Get home, fa: 6, nfa: 5, main_weapon: Uzi}"
YONKERS_CREDIT = "An unofficial, unendorsed pack for Yonkers"


def planned(pack, *kinds, **options):
    return [
        sheet.name for sheet in prepare(str(pack), {"only": kinds, **options}, Problems()).sheets
    ]


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    example = ROOT / "examples/out-of-season"
    return build_uncounted(tmp_path_factory.mktemp("out"), example, "--own", "--publish")


def test_a_published_add_on_has_a_cover_contents_and_credits(published):
    cover, contents, *_ = published.texts
    for words in ("The resort is closed", "By Shingle Press", "You need Left 4:16 Dead to play."):
        assert words in cover
    assert contents.index("Gregor Hutton") < contents.index("Out of Season is an example")
    with pikepdf.open(published.path) as pdf:
        assert (pdf.docinfo.Title, pdf.docinfo.Author) == ("Out of Season", "Shingle Press")


def test_an_add_on_has_its_own_pieces_and_no_others(published):
    kinds = {page["kind"] for page in published.manifest}
    assert {"deck", "mission", "handout", "people"} <= kinds and not {"card", "gear"} & kinds
    figures = published.text_of("minis")
    assert "BARKER" in figures and "TANK" not in figures


def test_a_sixth_special_adds_no_page_to_the_guide_or_the_screen(published):
    for kind in ("gm-guide", "gm-screen"):
        assert len(published.part(kind).pdf) == 2
        assert "BARKER" in published.text_of(kind)


def test_no_published_page_has_a_command_line(published):
    assert not re.search(r"--\w|printkit [a-z]|\.pdf", published.text)
    assert "Out of Season · Decks" in published.text_of("deck")


def test_a_published_pack_has_one_copy_of_each_sheet():
    job = prepare("yonkers", {"only": ["roster"], "publish": True, "players": 3}, Problems())
    assert {(sheet.copies, sheet.one_each) for sheet in job.sheets} == {(1, True)}


def is_navy(pixel):
    return pixel == pytest.approx((0x12, 0x32, 0x3D), abs=8)


def test_a_wide_logo_is_as_high_as_the_masthead(published):
    page = published.part("minis").pdf[0].render(scale=1 / MM).to_pil().convert("RGB")
    navy = [(x, y) for x in range(80) for y in range(20) if is_navy(page.getpixel((x, y)))]
    assert [max(along) - min(along) for along in zip(*navy, strict=True)] == pytest.approx(
        (39, 9), abs=2
    )


def test_own_is_what_is_added_or_replaced(tmp_path):
    survivors = f"- {MEG}\n- {MEG.replace('Meg', 'Bill')}"
    pack = extending(L4D, tmp_path, survivors=survivors)
    assert planned(pack, "card", "crib", own=True) == ["card:bill,meg"]


def test_a_changed_number_brings_the_sheets_that_print_it(tmp_path):
    pack = extending("yonkers", tmp_path, "house_rules: {zombies: {fall_damage: d12}}")
    assert planned(pack, "reference", "ruler", own=True) == ["reference:movement"]


@pytest.mark.parametrize(
    ("flags", "sheets"), [([], []), (["--drawing=lute"], ["poster:weapons", "poster:improvements"])]
)
def test_a_changed_drawing_brings_the_sheets_that_show_it(tmp_path, flags, sheets):
    pack = extending(L4D, tmp_path)
    assert run("new", "weapon", "Uzi", *flags, "--pack", pack).exit_code == 0
    assert planned(pack, "poster", own=True) == sheets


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

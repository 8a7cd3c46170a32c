import pikepdf
import pytest

from tests.games.left416.packs import bundled, write_pack
from tests.games.left416.sheets.handouts import ACHIEVEMENTS, extreme_pack, places
from tests.pages import build, ink_cover


@pytest.fixture(scope="module", params=["a4", "letter"])
def sheets(tmp_path_factory, request):
    out = tmp_path_factory.mktemp("sheets")
    return build(out, "--only", "player-sheet", "--players", 3, "--paper", request.param)


def test_each_player_gets_one_quiet_side(sheets):
    assert len(sheets.pdf) == 3
    assert ink_cover(sheets.pdf[0]) <= 0.12


def test_it_has_every_achievement_and_the_play_guide(sheets):
    content = bundled()
    wanted = [f"{each.name} {each.text}" for each in content.achievements]
    wanted += [each.text for each in content.passages.under("play")]
    assert [words for words in wanted if words not in sheets.texts[0]] == []


def test_only_the_long_count_has_a_running_total(sheets):
    [total], [kills] = (places(sheets.pdf[0], words) for words in ("Running total", "Kill 416"))
    assert total.y == pytest.approx(kills.y, abs=1)


def test_the_round_reads_left_to_right_and_then_down(sheets):
    titles = ("MAKE CONTACT", "START THE ROUND", "DECLARE", "ROLL TOGETHER", "SHOOT")
    *steps, outcome = (places(sheets.pdf[0], title)[0] for title in titles)
    assert steps == sorted(steps)
    assert outcome.y > max(step.y for step in steps)


def test_32_achievements_fit_one_side_if_they_are_brief(tmp_path):
    more = [{"name": f"Feat {number}", "text": "Do it."} for number in range(7)]
    pack = write_pack(tmp_path, achievements=more)
    printed = build(tmp_path / "out", pack, "--only", "player-sheet", "--players", 1)
    assert [len(page["ids"]) for page in printed.manifest] == [32]


def test_long_achievements_flow_on_to_another_page(tmp_path):
    options = "--only", "player-sheet", "--players", 1, "--paper", "letter"
    printed = build(tmp_path / "out", extreme_pack(tmp_path), *options)
    assert len(printed.pdf) == 2
    assert printed.text.count(ACHIEVEMENTS[0]["text"].split()[-1]) == len(ACHIEVEMENTS)


def test_many_achievements_run_on_in_order_and_keep_their_form_fields(tmp_path):
    more = [{"name": f"Feat {number}", "text": "Do it."} for number in range(70)]
    pack = write_pack(tmp_path, achievements=more)
    printed = build(tmp_path / "out", pack, "--only", "player-sheet", "--players", 1, "--extras")
    ids = [page["ids"] for page in printed.manifest]
    assert len(ids) == 3
    assert min(map(len, ids)) > 1
    assert [id_ for page in ids for id_ in page][-70:] == [f"feat-{number}" for number in range(70)]
    assert "ACHIEVEMENTS, CONTINUED" in printed.texts[1]
    with pikepdf.open(tmp_path / "out/selection-fillable-player-sheet.pdf") as form:
        assert {"Name", "Feat 0", "Feat 69"} <= {str(each.T) for each in form.Root.AcroForm.Fields}


def test_larger_type_makes_the_sheet_flow_on(tmp_path):
    pack = write_pack(tmp_path)
    (pack / "templates").mkdir()
    (pack / "templates/theme.css").write_text("body { font-size: 10pt }")
    options = "--only", "player-sheet", "--players", 1, "--paper", "letter"
    printed = build(tmp_path / "out", pack, *options)
    assert places(printed.pdf[0], "Roll low")[0].size == pytest.approx(10, abs=0.01)
    assert all(each.name in printed.text for each in bundled().achievements)


def test_with_no_achievements_their_room_is_for_writing(tmp_path):
    pack = write_pack(tmp_path, "omit: {achievements: all}")
    printed = build(tmp_path / "out", pack, "--only", "player-sheet", "--players", 1)
    assert "ACHIEVEMENTS" not in printed.text
    assert "THE STORY SO FAR" in printed.text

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


def test_the_most_achievements_fit_one_side_if_they_are_brief(tmp_path):
    more = [{"name": f"Feat {number}", "text": "Do it."} for number in range(7)]
    pack = write_pack(tmp_path, achievements=more)
    printed = build(tmp_path / "out", pack, "--only", "player-sheet", "--players", 1)
    assert [len(page["ids"]) for page in printed.manifest] == [32]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_long_achievements_flow_on_to_another_page(tmp_path, paper):
    options = "--only", "player-sheet", "--players", 1, "--paper", paper
    printed = build(tmp_path / "out", extreme_pack(tmp_path), *options)
    assert len(printed.pdf) == 2
    assert printed.text.count(ACHIEVEMENTS[0]["text"]) == len(ACHIEVEMENTS)


def test_with_no_achievements_their_room_is_for_writing(tmp_path):
    pack = write_pack(tmp_path, "omit: {achievements: all}")
    printed = build(tmp_path / "out", pack, "--only", "player-sheet", "--players", 1)
    assert "ACHIEVEMENTS" not in printed.text
    assert "THE STORY SO FAR" in printed.text

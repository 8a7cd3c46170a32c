from collections import Counter

import pytest

from printkit.pipeline.job import prepare
from printkit.problems import Problems
from tests.games.left416.sheets.handouts import extreme_pack
from tests.packs import extending, write_pack
from tests.pages import build, run


def ids_on(printed, kind):
    return [id_ for page in printed.manifest if page["kind"] == kind for id_ in page["ids"]]


def test_it_has_only_what_a_table_needs(quick):
    kinds = Counter(page["kind"] for page in quick.manifest)
    assert set(kinds) == {
        *("cover", "player-sheet", "player-spider", "crib", "gm-screen", "gm-guide", "mission"),
        *("house-rules", "card", "range-map", "tokens", "minis"),
    }
    assert (kinds["player-sheet"], kinds["card"], kinds["minis"]) == (3, 2, 1)


def test_each_player_has_one_survivor_and_the_packs_own_come_first(quick):
    cast = [id_ for id_ in ids_on(quick, "card") if id_ != "blank"]
    assert len(cast) == 3
    assert "МЭГ" in quick.text
    assert set(ids_on(quick, "minis")) == {*cast, "boomer", "smoker", "hunter", "witch", "tank"}


def test_nothing_asks_for_glue(quick):
    assert "Scissors, and no glue" in quick.texts[0]
    assert "glue" not in quick.text.lower().replace("no glue", "")


def test_the_cover_lists_only_files_that_were_written(quick):
    for tray in ("paper", "card", "two-sided", "gm-only"):
        assert (f"{tray}.pdf" in quick.texts[0]) == quick.path.with_name(f"{tray}.pdf").exists()
    assert "Leaflet." not in quick.texts[0]


def test_the_rules_of_the_posters_are_printed_in_brief(quick):
    pages = zip(quick.manifest, quick.texts, strict=True)
    crib = " ".join(text for page, text in pages if page["kind"] in ("crib", "gm-screen"))
    for words in ("It spews", "Pain Pills", "Pipe Bomb", "Isolated", "Sniper Rifle"):
        assert words in crib


@pytest.mark.parametrize(("players", "expected"), [(1, 3), (6, 6)])
def test_named_survivors_are_kept_and_blanks_make_up_the_number(tmp_path, players, expected):
    named = ("--survivors", "bill,zoey,louis", "--players", players)
    cards = build(tmp_path, "--quick", "--only", "card", *named)
    assert {"bill", "zoey", "louis"} <= set(ids_on(cards, "card"))
    assert len(cards.pdf) == (expected + 1) // 2


@pytest.mark.parametrize(
    ("settings", "call", "quick", "minis"),
    [
        ("quick: true", {}, True, "tent"),
        ("quick: true\nminis: flat", {}, True, "flat"),
        ("quick: true", {"quick": False}, False, "a-frame"),
        ("minis: flat", {"quick": True}, True, "tent"),
    ],
)
def test_a_pack_can_make_it_the_default(tmp_path, settings, call, quick, minis):
    options = prepare(str(extending("left-416-dead", tmp_path, settings)), call, Problems()).options
    assert (options.quick, options.minis) == (quick, minis)


def test_it_leaves_the_full_packs_folder_alone(tmp_path, monkeypatch):
    monkeypatch.chdir(write_pack(tmp_path / "friday"))
    assert run("build", "--quick", "--only", "range-map").exit_code == 0
    assert [folder.name for folder in (tmp_path / "friday/output").iterdir()] == ["friday-quick"]


def test_a_chosen_format_of_miniature_is_kept(tmp_path):
    assert (
        "A-frames" in build(tmp_path, "--quick", "--minis", "a-frame", "--only", "minis:bill").text
    )


def test_the_longest_rules_flow_on_to_further_pages(tmp_path):
    ids = ("hits", "first-aid", "death", "wipe")
    rules = "".join(f"## Wound {{#health-{id_}}}\n{'It hurts. ' * 30}\n\n" for id_ in ids)
    pack = extreme_pack(tmp_path / "pack")
    (pack / "rules").mkdir(exist_ok=True)
    (pack / "rules/wounds.md").write_text(rules)
    crib = build(tmp_path / "out", pack, "--only", "crib", "--paper", "letter")
    assert len(crib.pdf) > 1
    assert crib.text.count("It hurts.") == 120

import pytest

from printkit.pipeline.job import prepare
from printkit.problems import Problems
from tests.packs import extending

SURVIVOR = "concept: Old Cook, fa: 4, nfa: 7, main_weapon: Uzi, goal: Live."
CLASHES = [
    ("left-416-dead", "survivors", SURVIVOR, "hunter", "survivor", "special"),
    ("left-416-dead", "survivors", SURVIVOR, "horde", "survivor", "crowd"),
    ("infestation", "characters", "role: Arbites", "super-undead", "character", "crowd"),
    (
        "the-fight",
        "threats",
        "kind: Shambler, rating: 3, toughness: 3, tell: Moans.",
        "odile",
        "threat",
        "character",
    ),
    (
        "yonkers",
        "humans",
        "role: Cook, counts_as: civilian, quality: Average",
        "zombies",
        "human",
        "crowd",
    ),
]


def planned(pack, *only):
    return prepare(str(pack), {"only": only}, Problems())


@pytest.mark.parametrize(("base", "kind", "keys", "name", "own", "other"), CLASHES)
def test_namesakes_can_be_printed_apart_or_together(tmp_path, base, kind, keys, name, own, other):
    pack = extending(base, tmp_path, **{kind: f"{{name: {name}, {keys}}}"})
    job = planned(pack, f"minis:{own}.{name}")
    [page] = job.sheets[0].compose(job.settings)
    assert set(page.ids) == {f"{own}.{name}"}
    [both] = planned(pack, f"minis:{name}").sheets
    assert set(both.ids) == {f"{own}.{name}", f"{other}.{name}"}


def test_a_special_may_be_named_like_a_poster(tmp_path):
    special = "{name: Health, cost: 1, effects: [{effect: spew, tokens: 1, penalty: 1}]}"
    pack = extending("left-416-dead", tmp_path, infected=special)
    assert [sheet.title for sheet in planned(pack, "poster:special.health").sheets] == ["Health"]
    assert len(planned(pack, "poster:health").sheets) == 2

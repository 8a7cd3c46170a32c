import pickle
import re

import pytest

from printkit.games.left416.models.terms import Slot
from printkit.problems import ContentError, UsageError, where_of
from printkit.resources import CONTENT
from tests.games.left416.packs import MEG, bundled, scenario, write_pack
from tests.packs import content_of, problems_of


def test_the_bundled_pack_has_no_problem_or_warning():
    assert problems_of("left-416-dead") == []


def test_content_reaches_a_worker_with_its_places():
    content = pickle.loads(pickle.dumps(bundled()))
    assert content.missions() == bundled().missions()
    assert where_of(content.passages["create-scores"].text).file.endswith("01-basics.md")
    assert where_of(content.cast[0].goal).file.endswith("survivors.yaml")


def test_the_first_scenario_is_the_default():
    assert bundled().scenario.id == "hospital"


def test_choosing_a_scenario_and_survivors():
    content = bundled(scenario="Harvest Home", survivors=("ZOEY", "bill", "zoey"))
    assert content.scenario.id == "farm"
    assert [survivor.name for survivor in content.cast] == ["Zoey", "Bill"]


@pytest.mark.parametrize(
    ("options", "choice"), [({"scenario": "moon"}, "trawler"), ({"survivors": ("xx",)}, "odette")]
)
def test_a_wrong_choice_on_the_command_line_lists_the_right_ones(options, choice):
    with pytest.raises(UsageError, match=choice):
        bundled(**options)


def test_a_packs_own_scenario_is_its_default(tmp_path):
    assert content_of(write_pack(tmp_path, scenarios=scenario())).scenario.id == "outing"


def test_starting_kit_and_extras(tmp_path):
    rules = "house_rules: {extras: [Crowbar, Molotov, Pain Pills]}"
    meg = {**MEG, "gear": ["molotov", "crowbar", "pain pills"]}
    content = content_of(write_pack(tmp_path, rules, survivors=meg))
    kit = content.kit(content.survivors["meg"])
    assert [weapon.id for weapon in kit.weapons.values()] == ["crowbar", "pistol", "uzi", "molotov"]
    assert [aid.id for aid in kit.first_aid] == ["first-aid-kit", "pain-pills"]
    assert list(content.kit().weapons) == [Slot.HAND, Slot.PISTOL]


def test_a_weapon_is_drawn_by_its_name_parent_or_slot(tmp_path):
    weapons = [
        {"name": "Fire Axe", "slot": "hand", "close": "d6", "improves": "Whatever"},
        {"name": "Doris", "slot": "main", "close": "d10", "near": "d10", "improves": "Shotgun"},
        {"name": "Edna", "slot": "pistol", "close": 1},
    ]
    found = content_of(write_pack(tmp_path, weapons=weapons)).weapons
    assert [found[each["name"]].drawing for each in weapons] == ["axe", "shotgun", "pistol"]


def test_passages_type_no_number_of_the_game():
    files = sorted((CONTENT / "left-416-dead" / "rules").glob("*.md"))
    prose = re.sub(
        r"{{.*?}}|{%.*?%}|3:16|A 0 can", "", "".join(f.read_text("utf-8") for f in files)
    )
    assert len(prose) > 10_000
    assert re.findall(r".*\d.*", prose) == []


def test_house_rules_reach_the_words_and_the_plans(tmp_path):
    rules = "house_rules: {tokens_per_survivor: 4, revelations: 1, horde: {ability: 6}}"
    content = content_of(write_pack(tmp_path, rules), players=5)
    assert "4 tokens for each Survivor" in content.passages["gm-tokens"].text
    assert "have 1 Revelation." in content.passages["revelation-use"].text
    assert content.passages["horde-ability"].text.endswith("starts at 6.")
    assert {plan.tokens for plan in content.missions()} == {20}


def test_hard_mode_reaches_the_words():
    normal, hard = bundled(), bundled(hard_mode=True)
    assert "It falls at 30." in normal.briefings["tank"].toughness.text
    assert "It falls at 40." in hard.briefings["tank"].toughness.text
    assert "back to Battered" in hard.instructions["first-aid-kit"][0].text
    assert "Bruised" not in hard.passages["health-hits"].text
    assert "for each Horde token" in hard.passages["horde-ability"].text
    assert normal.passages.under("hard") == hard.passages.under("hard")


def test_a_packs_own_special_is_put_into_words(tmp_path):
    effects = [
        {"effect": "strike", "hits": 2},
        {"effect": "pin", "needs": "matching die"},
        {"effect": "smoke", "range": "Near", "penalty": 3},
    ]
    charger = {"name": "Charger", "cost": 2, "one_per": 4, "kills": 12, "effects": effects}
    briefing = content_of(write_pack(tmp_path, infected=charger)).briefings["charger"]
    assert briefing.cost.text == "Each costs 2 tokens. A Mission allows one per 4 Survivors."
    assert [step.text for step in briefing.steps[1:]] == [
        "If it passes, its Target takes 2 hits.",
        "If it passes, and equals or beats its Target’s die, the Target is Incapacitated until it "
        "is killed.",
        "When it dies, everyone at Near has −3 to FA and NFA for their next go, †meaning their "
        "next roll.",
    ]


def test_a_pack_rewrites_one_passage_in_place(tmp_path):
    rules = "## Dice {#test-roll}\nThrow a d{{ rules.die }}, gently.\n"
    first, *_ = content_of(write_pack(tmp_path, rules=rules)).passages.under("test")
    assert (first.title, first.text) == ("Dice", "Throw a d10, gently.")


def test_a_page_that_needs_an_omitted_passage_blames_pack_yaml(tmp_path):
    content = content_of(write_pack(tmp_path, "omit: {rules: [fight-roll]}"))
    with pytest.raises(ContentError, match=r"pack\.yaml:2: .*`fight-roll`"):
        content.passages["fight-roll"]


def test_shipped_webs_hang_together():
    for each in bundled().scenarios:
        reached = {0}
        for _ in each.web:
            reached |= {end for link in each.links if reached & set(link) for end in link}
        assert len(reached) == len(each.web) >= 12

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.games.left416.missions import plan_mission
from printkit.games.left416.models.scenarios import MAX_FIGHT_SPECIALS, MAX_FIGHTS, Fight, Mission
from tests.games.left416.packs import bundled

SPECIALS = ["Boomer", "Smoker", "Hunter", "Witch", "Tank"]


def planned(players, *fights):
    fights = tuple(Fight(name="Fight", **fight) for fight in fights)
    mission = Mission(name="Walk", goal="Get there.", safe_house="A shed.", fights=fights)
    return plan_mission(1, mission, players, bundled().rules, bundled().specials)


def casts(plan):
    return [[special.name for special in fight.specials] for fight in plan.fights]


def assert_legal(plan, players):
    assert sum(fight.tokens for fight in plan.fights) == plan.tokens == 3 * players
    assert all(fight.horde >= 1 for fight in plan.fights)
    used = Counter(special.id for fight in plan.fights for special in fight.specials)
    assert all(used[special.id] <= allowed for special, allowed in plan.allotments)
    assert all(cast.count("Witch") <= 1 for cast in casts(plan))


@pytest.mark.parametrize("players", range(1, 9))
def test_every_shipped_mission_is_legal_and_whole(players):
    content = replace(bundled(), players=players)
    for scenario in content.scenarios:
        for plan in content.missions(scenario):
            assert_legal(plan, players)
            assert plan.skipped == ()


fights = st.fixed_dictionaries(
    {
        "share": st.integers(1, 20),
        "specials": st.lists(st.sampled_from(SPECIALS), max_size=MAX_FIGHT_SPECIALS),
    }
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.integers(1, 8), st.lists(fights, min_size=1, max_size=MAX_FIGHTS))
def test_any_mission_is_planned_legally(players, fights):
    plan = planned(players, *fights)
    assert_legal(plan, players)
    for each in plan.fights:
        assert len(each.specials) + len(each.dropped) == len(each.fight.specials)


@pytest.mark.parametrize(
    ("players", "shares", "tokens"),
    [
        (4, [1, 1, 2], [3, 3, 6]),
        (3, [1, 1], [4, 5]),
        (2, [1, 1, 20], [1, 1, 4]),
        (1, [2, 1, 2, 2], [1, 1, 1]),
    ],
)
def test_shares_become_tokens(players, shares, tokens):
    plan = planned(players, *({"share": share} for share in shares))
    assert [fight.tokens for fight in plan.fights] == tokens
    assert [fight.share for fight in plan.skipped] == [1] * (len(shares) - len(tokens))


def test_exact_tokens_and_required_specials_come_first():
    plan = planned(3, {"tokens": 2}, {"requires": ["Tank"]}, {"share": 9})
    assert [fight.tokens for fight in plan.fights] == [2, 4, 3]
    assert casts(plan) == [[], ["Tank"], []]
    assert planned(4, {"tokens": 5}).spare == 7


def test_a_small_table_gets_the_next_choice():
    plan = planned(2, {"specials": ["Tank", "Hunter"]})
    assert casts(plan) == [["Hunter"]]
    assert [special.name for special in plan.fights[0].dropped] == ["Tank"]


def test_a_second_of_a_kind_comes_later_and_none_present_is_only_heard():
    (fight,) = planned(2, {"specials": ["Boomer", "Boomer", "Boomer", "Tank"]}).fights
    groups = fight.together, fight.later, fight.only_heard
    assert [[each.id for each in group] for group in groups] == [["boomer"], ["boomer"], ["tank"]]


def test_a_scarce_special_goes_to_the_fight_that_wants_it_most():
    assert casts(planned(5, {"specials": ["Tank"]}, {"specials": ["Boomer", "Tank"]})) == [
        ["Tank"],
        ["Boomer"],
    ]
    assert casts(planned(5, {"specials": ["Tank"]}, {"specials": ["Tank"]})) == [[], ["Tank"]]


def test_further_specials_leave_half_to_the_horde():
    assert casts(planned(2, {"specials": ["Witch", "Boomer", "Hunter"]})) == [["Witch", "Boomer"]]

"""Dice are listed as thrown: each Survivor's, the Horde's, each Special's, and then kills."""

from typing import get_args

import pytest

from printkit.games.left416.fight import events, specials
from printkit.games.left416.fight.choices import AWAY, Approach, Free, Manoeuvre, Rampage, Shoot
from printkit.games.left416.fight.events import Ending
from printkit.games.left416.fight.fights import end_fight, ending_of
from printkit.games.left416.models import effects
from tests.games.left416.fight.scripted import CLOSE, FAR, NEAR, Game, survivor
from tests.games.left416.packs import bundled, write_pack
from tests.packs import content_of

WAIT = Manoeuvre()


def facing(*kinds, horde=0, first=NEAR, second=NEAR, **simulation):
    """Specials pick on Bill."""
    party = survivor("bill", at=first), survivor("zoey", at=second)
    return Game(*party, **simulation).against(horde, *kinds)


def test_every_effect_has_a_handler_or_changes_what_survivors_can_do():
    every = set(get_args(get_args(effects.SpecialEffect)[0]))
    assert every - set(specials._HANDLERS) == {effects.Dodge, effects.Release, effects.Dormant}


def test_one_of_a_kind_at_a_time_and_its_tokens_never_return():
    game = facing("boomer", "boomer", horde=2)
    game.round([6, 9, 10, 10], "boomer")
    assert (len(game.saw(events.Arrived)), game.fight.monsters) == (1, [])
    game.round([9, 9, 10, 10])
    assert len(game.fight.monsters) == 1
    end_fight(game.fight, Ending.FLED)
    assert game.pool.tokens == 10


def test_five_survivors_are_allotted_two_witches():
    game, witch = facing(), bundled().specials["witch"]
    game.pool.survivors = 5
    game.pool.pay_for(witch)
    assert game.pool.allows(witch)
    game.pool.pay_for(witch)
    assert not game.pool.allows(witch)


def test_a_special_that_the_gm_cannot_pay_for_stays_away():
    game = facing("tank", horde=1, tokens=3)
    game.round([9, 9, 10])
    assert game.fight.monsters == []


def test_the_boomer_spews_on_one_range_and_its_tokens_are_extra():
    game = facing("boomer", horde=1, second=FAR)
    game.round([9, 9, 10, 5])
    assert (game.fight.horde, game.pool.tokens) == (2, 10)
    game.round([6, 6, 10, 10])
    assert [test.roll.passed for test in game.saw(events.Rolled)] == [False, True]
    end_fight(game.fight, Ending.FLED)
    assert game.saw(events.FightEnded) == [events.FightEnded(Ending.FLED, 1, 1)]


def test_a_special_that_fails_against_ha_does_nothing():
    game = facing("boomer", horde=1)
    game.round([9, 9, 10, 6])
    assert game.saw(events.Spewed) == []


def test_the_boomer_dies_with_no_roll_for_kills_and_bursts_over_close():
    game = facing("boomer", second=CLOSE)
    game.round([6, 9, 1], "boomer")
    assert game.saw(events.Spewed) == [events.Spewed(game.party[1], 1)]
    assert ending_of(game.fight) is None


def test_a_zero_does_not_kill_even_a_boomer():
    game = facing("boomer", first=FAR)
    game.round([6, 9, 10], "boomer")
    assert game.saw(events.Slain) == []


def test_the_smoker_pins_then_drags_then_hits():
    game = facing("smoker", horde=1)
    bill = game.party[0]
    game.round([2, 9, 10, 3])
    assert (bill.held_by.special.id, game.fight.horde) == ("smoker", 1)
    game.round([9, 9, 10, 10])
    assert (bill.range, bill.hits) == (CLOSE, 0)
    game.round([9, 9, 10, 10])
    assert bill.hits == 1


@pytest.mark.parametrize(("start", "hits"), [(FAR, 0), (NEAR, 1)])
def test_a_failed_shot_at_the_smoker_hits_its_victim_only_at_close(start, hits):
    game = facing("smoker", first=start)
    game.round([9, 9, 3], WAIT, WAIT)
    game.round([9, 9, 10], WAIT, "smoker")
    assert game.hits == [hits, 0]


def test_a_dead_smoker_lets_go_and_chokes_those_at_close():
    game = facing("smoker", first=CLOSE)
    game.round([9, 2, 3], WAIT, "smoker")
    assert [(each.held_by, each.modifier) for each in game.party] == [(None, -1), (None, 0)]


@pytest.mark.parametrize(("die", "acts"), [(1, True), (4, True), (5, False), (9, False)])
def test_somebody_freed_on_a_four_acts_on_a_four_or_less(die, acts):
    game = facing("hunter", horde=3)
    game.round([9, 9, 10, 10])
    game.round([die, 4, 10, 1, *[1] * acts], Shoot(), Manoeuvre(deed=Free(game.party[0])))
    assert (len(game.saw(events.Freed)), game.fight.horde) == (1, 3 - acts)


def test_freeing_needs_the_victims_range():
    game = facing("hunter", second=FAR)
    game.round([9, 1, 10], WAIT, Manoeuvre(deed=Free(game.party[0])))
    assert game.party[0].held_by


@pytest.mark.parametrize(("hunter", "pinned"), [(8, False), (9, True), (10, True)])
def test_the_hunter_always_passes_and_pounces_on_an_equal_or_higher_die(hunter, pinned):
    game = facing("hunter")
    game.round([9, 9, hunter], WAIT, WAIT)
    assert (bool(game.party[0].held_by), game.hits) == (pinned, [0, 0])


def test_the_hunter_mauls_from_its_next_go_and_failed_shots_hit_its_victim():
    game = facing("hunter")
    game.round([9, 9, 10], WAIT, WAIT)
    game.round([9, 9, 1], WAIT, "hunter")
    assert [hit.cause for hit in game.saw(events.Hit)] == ["hunter", "friendly-fire"]


@pytest.mark.parametrize(("bill", "shot", "dies"), [(9, 4, False), (9, 5, True), (1, 2, True)])
def test_the_hunter_dodges_lower_dice_unless_it_holds_somebody(bill, shot, dies):
    game = facing("hunter")
    game.round([bill, shot, 5], WAIT, "hunter")
    assert bool(game.saw(events.Slain)) == dies


def test_a_round_that_ends_with_everybody_held_ends_the_campaign():
    game = Game(survivor("bill")).against(0, "hunter")
    game.round([9, 10], WAIT)
    assert end_fight(game.fight, ending_of(game.fight)) is Ending.WIPED
    assert game.party[0].dead


def test_a_witch_who_is_crept_past_still_costs_her_tokens_and_a_use():
    game = facing("witch", horde=1)
    game.open(5, 1, 9, 9, 9)
    assert (game.fight.monsters, game.pool.tokens, game.pool.used["witch"]) == ([], 9, 1)


def test_the_highest_failure_wakes_the_witch():
    game = facing("witch", horde=1)
    game.open(7, 8, 9, 9, 9)
    assert game.fight.monsters[0].target is game.party[1]


def test_one_may_wake_the_witch_on_purpose_or_sit_the_fight_out():
    game = facing("witch", horde=1)
    bill, zoey = game.party
    game.players.approaches = {bill: Approach.SIT_OUT, zoey: Approach.WAKE}
    game.open(9, 9)
    assert (game.fight.fighters, game.fight.monsters[0].target) == ([zoey], zoey)


def woken_by_bill(**simulation):
    game = facing("witch", **simulation)
    game.open(9, 1, 9, 9, 9)
    return game


@pytest.mark.parametrize(
    ("where", "hits"), [(CLOSE, [2, 4, 5]), (NEAR, [0, 2, 4]), (FAR, [0, 0, 2])]
)
def test_the_witch_never_rolls_and_reaches_further_each_round(where, hits):
    game = woken_by_bill()
    game.party[0].range = where
    for expected in hits:
        game.round([9, 9], WAIT, WAIT)
        assert game.hits == [expected, 0]


def test_the_witch_leaves_at_the_end_of_the_round_after_her_target_dies():
    game = woken_by_bill()
    game.party[0].range, game.party[0].hits = CLOSE, 3
    game.round([9, 9], WAIT, WAIT)
    assert (game.party[0].dead, ending_of(game.fight)) == (True, None)
    game.round([9], WAIT)
    assert (game.party[1].hits, ending_of(game.fight)) == (0, Ending.WON)


@pytest.mark.parametrize(("hard_mode", "dies"), [(False, True), (True, False)])
def test_eight_kills_fell_the_witch_but_not_in_hard_mode(hard_mode, dies):
    game = woken_by_bill(content=bundled(hard_mode=hard_mode))
    for fighter in game.party:
        fighter.range = NEAR
    game.round([2, 1, 5, 3], "witch", "witch")
    assert bool(game.saw(events.Slain)) == dies


@pytest.mark.parametrize(("bill", "hits"), [(2, 1), (3, 1), (4, 0), (9, 0)])
def test_the_tank_also_hits_if_it_equals_or_beats_its_targets_die(bill, hits):
    game = facing("tank")
    game.round([bill, 9, 3], WAIT, WAIT)
    assert (len(game.saw(events.Stunned)), game.hits) == (1, [hits, 0])


def test_the_tank_takes_this_rounds_go_if_it_is_still_to_come():
    game = facing("tank")
    game.round([2, 9, 3], "tank", WAIT)
    game.round([2, 9, 10, 7], "tank", WAIT)
    assert game.fight.monsters[0].kills == 7


def test_otherwise_the_tank_takes_the_next_rounds_go():
    game = facing("tank")
    game.round([4, 9, 3, 7], "tank", WAIT)
    game.round([4, 9, 10], "tank", WAIT)
    game.round([4, 9, 10, 2], "tank", WAIT)
    assert game.fight.monsters[0].kills == 9


def test_the_tank_falls_at_thirty_kills_and_no_token_goes_with_it():
    game = facing("tank", horde=2)
    game.round([2, 1, 10, 10, 10, 10], "tank", "tank")
    game.round([2, 9, 10, 10, 9], "tank", WAIT)
    assert game.fight.monsters
    game.round([2, 9, 10, 10, 1], "tank", WAIT)
    assert (game.fight.monsters, game.fight.horde) == ([], 2)


def test_a_packs_own_special_fights_by_its_effects(tmp_path):
    spitter = {
        "name": "Spitter",
        "cost": 2,
        "targets": "range",
        "effects": [
            {"effect": "strike", "hits": 2},
            {"effect": "smoke", "range": "near", "penalty": 3},
        ],
    }
    game = facing("spitter", content=content_of(write_pack(tmp_path, infected=[spitter])))
    game.round([1, 9, 2], "spitter", WAIT)
    assert [(each.hits, each.modifier) for each in game.party] == [(2, -3), (2, -3)]


@pytest.fixture(scope="module")
def newcomers(tmp_path_factory):
    infected = [
        {"name": "Charger", "cost": 1, "effects": [{"effect": "charge"}]},
        {"name": "Spitter", "cost": 1, "targets": "range", "effects": [{"effect": "acid"}]},
        {"name": "Rider", "cost": 1, "effects": [{"effect": "pin"}, {"effect": "ride"}]},
    ]
    return content_of(write_pack(tmp_path_factory.mktemp("pack"), infected=infected))


@pytest.mark.parametrize(("bystander", "stunned"), [(CLOSE, 1), (NEAR, 1), (FAR, 0)])
def test_a_charge_carries_its_target_through_those_in_the_way(newcomers, bystander, stunned):
    game = facing("charger", second=bystander, content=newcomers)
    game.round([10, 10, 1], WAIT, WAIT)
    bill, zoey = game.party
    assert (bill.range, bill.stunned, zoey.range, zoey.stunned) == (CLOSE, 0, bystander, stunned)


def test_acid_burns_those_who_stay_for_one_more_round_even_once_the_spitter_is_gone(newcomers):
    game = facing("spitter", content=newcomers)
    game.round([10, 10, 1], WAIT, WAIT)
    assert game.hits == [0, 0]
    game.fight.monsters.clear()
    game.round([10, 1], WAIT, Manoeuvre(1))
    assert game.hits == [1, 0]
    game.round([10, 10], WAIT, WAIT)
    assert game.hits == [1, 0]


def test_a_rider_steers_its_victim_to_far_and_no_further(newcomers):
    game = facing("rider", content=newcomers)
    game.round([10, 10, 1], WAIT, WAIT)
    game.round([10, 10, 10], WAIT, WAIT)
    assert (game.party[0].range, game.hits) == (FAR, [0, 0])
    game.round([10, 10, 10], WAIT, WAIT)
    assert (game.party[0].range, game.hits) == (FAR, [1, 0])


def test_the_witch_stays_when_her_target_escapes_and_turns_on_another():
    game = woken_by_bill()
    game.round([1, 9], Manoeuvre(AWAY), WAIT)
    game.round([9], WAIT)
    game.round([9], WAIT)
    assert (game.hits, ending_of(game.fight)) == ([0, 2], None)


def test_a_rampage_shifts_a_specials_die():
    game = facing("hunter")
    game.gm.rampaging = Rampage(shift=1)
    game.round([9, 9, 8], WAIT, WAIT)
    assert game.party[0].held_by

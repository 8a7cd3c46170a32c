"""Dice are listed as thrown: each Survivor's, the Horde's, each Special's, and then kills."""

import pytest

from printkit.games.left416.fight import events
from printkit.games.left416.fight.choices import (
    AWAY,
    CLOSER,
    Escape,
    Help,
    Manoeuvre,
    Rampage,
    Shoot,
    Throw,
    Treat,
    WarmUp,
)
from printkit.games.left416.fight.dice import ScriptedDice
from printkit.games.left416.fight.events import Ending
from printkit.games.left416.fight.fights import end_fight, ending_of
from printkit.games.left416.models.terms import Slot
from tests.games.left416.fight.scripted import CLOSE, FAR, NEAR, Game, gear, survivor
from tests.games.left416.packs import bundled


def pair(**state):
    return Game(survivor("bill", **state), survivor("zoey"))


def ability(game):
    return game.saw(events.InfectedWent)[0].ability


def test_a_script_refuses_a_face_that_the_die_lacks():
    with pytest.raises(ValueError, match="d6 cannot show 7"):
        ScriptedDice([7])(6)


@pytest.mark.parametrize(
    ("dice", "where", "hits", "horde"),
    [
        pytest.param((6, 9, 5), CLOSE, [1, 1], 3, id="they ambush"),
        pytest.param((5, 1, 6), NEAR, [0, 0], 2, id="we ambush"),
        pytest.param((4, 9, 3), NEAR, [0, 0], 3, id="our pass is best"),
        pytest.param((2, 9, 3), CLOSE, [0, 0], 3, id="their pass is best"),
        pytest.param((3, 9, 3), FAR, [0, 0], 3, id="a tie"),
        pytest.param((6, 9, 6), FAR, [0, 0], 3, id="all fail"),
    ],
)
def test_the_opening_roll(dice, where, hits, horde):
    game = pair().against(3)
    game.open(*dice)
    assert (game.fight.at(where), game.hits, game.fight.horde) == (game.party, hits, horde)


def test_passes_act_from_the_highest_die_down():
    game = pair().against(3)
    game.round([2, 6, 9, 7, 3])
    shots = [(shot.who.id, shot.weapon.name, shot.kills) for shot in game.saw(events.Attacked)]
    assert shots == [("zoey", "Uzi", 7), ("bill", "Uzi", 3)]
    assert game.fight.horde == 1


def test_the_horde_hits_failures_and_lower_passes_at_any_range_and_a_tie_escapes():
    party = [survivor(name, at=FAR) for name in ("fails", "lower", "ties", "higher")]
    game = Game(*party).against(3)
    game.round([7, 3, 4, 5, 4])
    assert game.hits == [1, 1, 0, 0]


def test_a_horde_that_is_beaten_first_has_no_go():
    game = pair().against(1)
    game.round([6, 9, 5, 1])
    assert (game.hits, ending_of(game.fight)) == ([0, 0], Ending.WON)


def test_a_zero_attacks_but_removes_no_token_and_a_dash_cannot_attack():
    game = Game(survivor("uzi", at=FAR), survivor("shotgun", "Shotgun", at=FAR)).against(2)
    game.round([1, 2, 10])
    assert [(shot.who.id, shot.kills) for shot in game.saw(events.Attacked)] == [("uzi", 0)]
    assert game.fight.horde == 2


def test_switching_weapons_is_free():
    game = Game(survivor("francis", "Crowbar", "Sniper Rifle", at=CLOSE)).against(2)
    game.round([1, 10, 4])
    assert game.saw(events.Attacked)[0].weapon.name == "Crowbar"


def test_the_dead_lose_their_go():
    game = pair(hits=4).against(3)
    game.round([1, 9, 5])
    assert game.saw(events.Died) == [events.Died(game.party[0])]
    assert game.fight.horde == 3


@pytest.mark.parametrize(
    ("action", "dice", "where"),
    [
        (Manoeuvre(CLOSER), [1, 10], CLOSE),
        (Manoeuvre(CLOSER), [6, 10], NEAR),
        (Shoot(step=AWAY), [4, 3, 1], FAR),
        (Shoot(step=AWAY), [4, 9, 1], FAR),
        (Shoot(step=AWAY), [4, 4, 1], NEAR),
    ],
)
def test_moving_needs_an_nfa_pass_or_an_fa_pass_that_beats_the_horde(action, dice, where):
    game = Game(survivor("bill")).against(3)
    game.round(dice, action)
    assert game.party[0].range is where


def test_the_horde_moves_those_it_beats():
    game = pair().against(3)
    game.gm.shoving = CLOSER
    game.round([9, 5, 4, 1])
    assert [fighter.range for fighter in game.party] == [CLOSE, NEAR]


def test_going_beyond_far_leaves_and_the_horde_is_recycled():
    game = Game(survivor("bill", at=FAR)).against(3)
    game.round([1, 10], Manoeuvre(AWAY))
    assert end_fight(game.fight, ending_of(game.fight)) is Ending.FLED
    assert game.pool.tokens == 12


@pytest.mark.parametrize(
    ("attackers", "tokens", "hard_mode", "expected"),
    [
        (2, 4, False, 5),
        (1, 4, False, 6),
        (0, 4, False, 7),
        (2, 1, True, 5),
        (2, 4, True, 8),
        (1, 4, True, 9),
        (0, 9, True, 10),
    ],
)
def test_horde_ability(attackers, tokens, hard_mode, expected):
    game = Game(survivor("a"), survivor("b"), content=bundled(hard_mode=hard_mode)).against(tokens)
    game.round([10, 10, 10], *[Manoeuvre()] * (2 - attackers))
    assert ability(game) == expected


def test_horde_ability_is_worked_out_at_its_go():
    game = Game(survivor("a"), survivor("b"), content=bundled(hard_mode=True)).against(2)
    game.party[0].fa = 8
    game.round([8, 10, 6, 1])
    assert (ability(game), game.hits) == (5, [0, 0])


@pytest.mark.parametrize(
    ("rampage", "die", "went"),
    [
        (Rampage(), 6, (6, 6)),
        (Rampage(raises_ability=False, shift=-1), 6, (5, 5)),
        (Rampage(shift=-1), 7, (6, 6)),
        (Rampage(shift=1), 5, (6, 6)),
    ],
)
def test_a_rampage_costs_a_token_and_lasts_a_round(rampage, die, went):
    game = pair().against(3)
    game.gm.rampaging = rampage
    game.round([9, 9, die])
    assert game.saw(events.InfectedWent) == [events.InfectedWent(None, *went, True)]
    assert game.pool.tokens == 8
    game.gm.rampaging = None
    game.round([9, 9, 6])
    assert game.hits == [1, 1]


def test_there_is_no_rampage_without_a_token():
    game = Game(survivor("a"), survivor("b"), tokens=3).against(3)
    game.gm.rampaging = Rampage()
    game.round([9, 9, 6])
    assert (game.hits, game.pool.tokens) == ([0, 0], 0)


def test_hard_mode_kills_with_the_fourth_hit():
    game = Game(survivor("bill", hits=3), content=bundled(hard_mode=True)).against(1)
    game.round([9, 1])
    assert ending_of(game.fight) is Ending.WIPED


@pytest.mark.parametrize(("face", "die", "passed"), [(7, 7, True), (6, 7, True), (8, 8, False)])
def test_help_lifts_the_score_and_the_die_of_this_roll(face, die, passed):
    game = pair().against(3)
    bill = game.party[0]
    game.round([face, 1, 10, *[1] * passed], Shoot(), Manoeuvre(deed=Help(bill)))
    roll = game.fight.round.rolls[bill]
    assert (roll.die, game.fight.horde, bill.modifier) == (die, 3 - passed, 0)


@pytest.mark.parametrize(("helper", "stunned"), [(6, 0), (1, 1)])
def test_a_helper_who_fails_or_is_stunned_is_no_help(helper, stunned):
    game = pair().against(3)
    game.party[1].stunned = stunned
    game.round([7, helper, 10], Shoot(), Manoeuvre(deed=Help(game.party[0])))
    assert game.fight.horde == 3


@pytest.mark.parametrize(("face", "passed"), [(5, True), (6, False)])
def test_a_penalty_lowers_the_score_and_never_the_die(face, passed):
    game = pair(modifier=-1)
    roll = game.rolling([face], game.simulation.test, game.party[0], "FA")
    assert (roll.die, roll.passed) == (face, passed)


def test_giving_up_a_pass_cancels_only_lower_dice():
    game = Game(*map(survivor, ("gives up", "ties", "lower", "fails"))).against(3)
    game.players.giving_up = game.party[:1]
    game.round([5, 5, 2, 9, 4, 1])
    assert ([shot.who.id for shot in game.saw(events.Attacked)], game.hits) == (["ties"], [0] * 4)


def test_the_horde_cannot_push_anybody_out_of_the_fight():
    game = pair(at=FAR).against(3)
    game.gm.shoving = AWAY
    game.round([9, 9, 4])
    assert game.fight.at(FAR) == game.party


@pytest.mark.parametrize(("again", "hits"), [(9, [0, 0]), (1, [1, 1])])
def test_a_reroll_keeps_the_kinder_die(again, hits):
    game = pair(rerolls=1).against(3)
    game.round([9, 9, 4, again])
    assert (game.hits, game.party[0].rerolls) == (hits, 0)


def thrower(grenade):
    return Game(survivor("francis", grenade), survivor("zoey", at=CLOSE)).against(4)


def test_a_molotov_holds_ha_at_three_and_burns_close():
    game = thrower("Molotov")
    game.round([5, 9, 4], Throw())
    assert (ability(game), game.hits, game.party[0].weapons) == (3, [0, 0], {})
    game.round([9, 9, 4], Manoeuvre(), Manoeuvre())
    assert (ability(game), game.hits) == (3, [0, 1])


def test_a_failed_throw_keeps_the_grenade():
    game = thrower("Molotov")
    game.round([9, 9, 10], Throw())
    assert Slot.GRENADE in game.party[0].weapons


def test_a_pipe_bomb_holds_ha_at_nothing_and_goes_off_after_the_next_round():
    game = thrower("Pipe Bomb")
    game.round([5, 9, 1], Throw())
    assert (ability(game), game.fight.horde) == (0, 4)
    game.round([9, 9, 1, 10, 10, 10])
    assert game.saw(events.Exploded) == [events.Exploded(gear("Pipe Bomb"), 30)]
    assert (ability(game), game.fight.horde, game.hits) == (0, 3, [0, 1])
    game.round([9, 9, 10])
    assert ability(game) == 5


def test_the_lower_distraction_holds():
    game = Game(survivor("a", "Pipe Bomb"), survivor("b", "Molotov")).against(4)
    game.round([5, 4, 1], Throw(), Throw())
    assert ability(game) == 0


def test_a_fragmentation_grenade_goes_off_at_once():
    game = thrower("Fragmentation Grenades")
    game.round([5, 9, 10, 3, 4], Throw())
    assert (game.saw(events.Exploded)[0].kills, game.fight.horde, game.hits) == (7, 3, [0, 1])


def test_a_fixed_weapon_warmed_up_before_the_fight_is_lost_by_moving():
    game = Game(survivor("francis")).against(5, fixed_weapon="Fixed Weapon")
    game.open(4, 3, 5)
    game.round([5, 10, 9, 8], Shoot(step=CLOSER))
    assert game.saw(events.Attacked)[0].kills == 17
    game.round([5, 10, 1], Shoot())
    assert game.saw(events.Attacked)[0].weapon.name == "Uzi"


def test_a_fixed_weapon_can_be_warmed_up_with_a_go_at_its_range():
    game = Game(survivor("francis")).against(5, fixed_weapon="Fixed Weapon")
    game.open(4, 3, 6)
    assert (game.fight.fixed_weapon.gunner, game.pool.tokens) == (None, 7)
    game.round([1, 10], Manoeuvre(CLOSER, WarmUp()))
    assert game.fight.fixed_weapon.gunner is None
    game.round([1, 10], Manoeuvre(AWAY, WarmUp()))
    assert game.fight.fixed_weapon.gunner is game.party[0]


def test_pills_take_the_go_and_no_roll():
    game = Game(survivor("francis", "Pain Pills", hits=3)).against(1)
    francis = game.party[0]
    game.round([10], Treat(gear("Pain Pills"), francis))
    assert (game.content.rules.health_at(francis.hits), francis.first_aid) == ("Battered", [])


@pytest.mark.parametrize(
    ("die", "patient", "where", "hits"),
    [(5, 1, NEAR, [2, 1]), (6, 1, NEAR, [2, 4]), (5, 1, FAR, [2, 4]), (5, 0, NEAR, [2, 4])],
)
def test_a_kit_needs_a_pass_and_another_survivor_at_the_same_range(die, patient, where, hits):
    zoey = survivor("zoey", "First Aid Kit", hits=2)
    game = Game(zoey, survivor("francis", hits=4, at=where)).against(1)
    game.round([die, 9, 10], Manoeuvre(deed=Treat(gear("First Aid Kit"), game.party[patient])))
    assert (game.hits, bool(zoey.first_aid)) == (hits, hits == [2, 4])


@pytest.mark.parametrize("disarmed", [True, False])
def test_a_revelation_leaves_the_fight_isolated_or_disarmed(disarmed):
    game = pair(revelations=2).against(3)
    bill = game.party[0]
    game.players.escapes = {bill: Escape(bill, disarmed)}
    game.round([9, 9, 1])
    assert (game.hits, bill.revelations, game.fight.horde) == ([0, 1], 1, 2)
    assert (bill.isolated, Slot.MAIN in bill.weapons) == (not disarmed, not disarmed)
    assert bill not in game.fight.fighters


@pytest.mark.parametrize(("has_goal", "hits"), [(True, 0), (False, 1)])
def test_abandoning_a_goal_gains_a_revelation(has_goal, hits):
    game = pair(has_goal=has_goal).against(3)
    louis = game.party[0]
    game.players.escapes = {louis: Escape(louis)}
    game.round([9, 9, 1])
    assert (louis.hits, louis.has_goal, louis.revelations) == (hits, False, 0)


@pytest.mark.parametrize(
    ("test", "hits", "kept"), [([], [1, 0], 0), ([5], [0, 0], 0), ([6], [0, 1], 1)]
)
def test_a_revelation_is_given_by_taking_the_hit_or_by_a_test(test, hits, kept):
    game = pair(revelations=1).against(5)
    bill, zoey = game.party
    game.players.escapes = {zoey: Escape(bill, by_test=bool(test))}
    game.round([6, 9, 1, 1, *test])
    assert (game.hits, bill.revelations, zoey.isolated) == (hits, kept, not kept)

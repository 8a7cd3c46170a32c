"""Seeded play must agree with the odds that the posters print."""

from statistics import fmean, stdev

import pytest

from printkit.dice import Dice
from printkit.games.left416.fight import events
from printkit.games.left416.fight.choices import Throw
from printkit.games.left416.fight.dice import seeded
from printkit.games.left416.fight.example import worked_round
from printkit.games.left416.fight.fights import open_fight
from printkit.games.left416.fight.rounds import play_round
from printkit.games.left416.fight.state import Simulation
from tests.games.left416.fight.scripted import CLOSE, NEAR, Game, gear, survivor
from tests.games.left416.packs import bundled, chance_of_at_least

WALL = {"hits": -1000}  # so that nobody dies before the count is done


def games(count, party, horde, *specials, actions=(), hard_mode=False):
    die = seeded("reference")
    for _ in range(count):
        game = Game(*party(), tokens=1000, content=bundled(hard_mode=hard_mode))
        game.simulation = Simulation(game.simulation.rules, die, game.players, game.gm)
        game.players.actions = actions
        yield game.against(horde, *specials)


def assert_agrees(samples, exact):
    assert abs(fmean(samples) - exact) < 3.5 * stdev(samples) / len(samples) ** 0.5


@pytest.mark.parametrize(
    ("weapon", "where", "hard_mode", "exact"),
    [
        ("Shotgun", NEAR, False, 9.0476),
        ("Shotgun", CLOSE, False, 6.0008),
        ("Auto-Shotgun", CLOSE, True, 6.2024),
        ("Flamethrower", CLOSE, True, 4.1581),
    ],
)
def test_attacks_to_kill_a_tank(weapon, where, hard_mode, exact):
    def party():
        return survivor("decoy", **WALL), survivor("gunner", weapon, at=where, fa=10)

    attacks = []
    for game in games(200, party, 0, "tank", actions=[Throw(), "tank"], hard_mode=hard_mode):
        while not game.saw(events.Slain):
            play_round(game.fight)
        attacks.append(len(game.saw(events.Attacked)))
    assert_agrees(attacks, exact)


@pytest.mark.parametrize(("weapon", "exact"), [("Crowbar", 2.7752), ("Flamethrower", 1.2135)])
def test_attacks_to_kill_a_witch(weapon, exact):
    def party():
        return [survivor("gunner", weapon, at=CLOSE, fa=10, nfa=0, **WALL)]

    attacks = []
    for game in games(300, party, 0, "witch", actions=["witch"]):
        open_fight(game.fight)
        game.party[0].range = CLOSE
        while game.fight.monsters:
            play_round(game.fight)
        attacks.append(len(game.saw(events.Attacked)))
    assert_agrees(attacks, exact)


def first_rounds(special):
    def party():
        return [survivor(name, "Whatever") for name in ("target", "second", "third")]

    for game in games(1500, party, 1, special):
        play_round(game.fight)
        yield game


def test_a_hunter_pounces_eleven_times_in_twenty():
    assert_agrees([len(game.saw(events.Pinned)) for game in first_rounds("hunter")], 0.55)


def test_a_tank_hits_three_times_in_twenty_at_ha_five():
    causes = ([hit.cause for hit in game.saw(events.Hit)] for game in first_rounds("tank"))
    assert_agrees([each.count("tank") for each in causes], 0.15)


def test_a_pipe_bomb_kills_twenty_five_as_often_as_it_should():
    big = []
    for game in games(1500, lambda: [survivor("a", "Pipe Bomb", fa=10)], 2, actions=[Throw()]):
        play_round(game.fight)
        game.players.actions = ()
        play_round(game.fight)
        big.append(game.saw(events.Exploded)[0].kills >= 25)
    assert_agrees(big, chance_of_at_least(Dice(3, 10), 25))


def example(**changes):
    return worked_round(bundled().rules.model_copy(update=changes), [gear("Uzi"), gear("Shotgun")])


def test_the_worked_example():
    goes = [
        (go.role, go.die, go.passed, go.hit, go.shot and go.shot.kills) for go in example().goes
    ]
    assert goes == [
        ("first", 6, True, False, 7),
        ("horde", 4, True, False, None),
        ("second", 2, True, True, 7),
        ("runner", 9, False, True, None),
    ]
    assert (example().tokens_before, example().tokens_after) == (3, 1)


def test_the_worked_example_follows_house_rules():
    feeble = bundled().rules.horde.model_copy(update={"ability": 3, "rampage_cost": 0})
    assert not any(go.hit for go in example(horde=feeble).goes)


@pytest.mark.parametrize("sides", range(4, 21))
def test_the_worked_example_never_needs_the_rule_for_equal_dice(sides):
    assert len({go.die for go in example(die=sides).goes}) == 4

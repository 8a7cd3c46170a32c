from fractions import Fraction

import pytest

from printkit.dice import Dice
from printkit.games.left416 import odds
from printkit.games.left416.models.effects import Blast, Frenzy, Pin, Strike, Stun
from printkit.games.left416.models.terms import Range, Slot
from tests.games.left416.packs import bundled, chance_of_at_least

TABLES = range(1, 9)


def test_tokens_a_mission():
    assert [bundled().rules.tokens(n) for n in TABLES] == [3, 6, 9, 12, 15, 18, 21, 24]


@pytest.mark.parametrize(
    ("name", "cost", "allotments"),
    [
        ("Boomer", 1, [1, 2, 3, 4, 5, 6, 7, 8]),
        ("Smoker", 1, [1, 2, 3, 4, 5, 6, 7, 8]),
        ("Hunter", 1, [1, 2, 3, 4, 5, 6, 7, 8]),
        ("Witch", 2, [0, 1, 1, 2, 2, 3, 3, 4]),
        ("Tank", 3, [0, 0, 1, 1, 1, 2, 2, 2]),
    ],
)
def test_costs_and_allotments(name, cost, allotments):
    special = bundled().specials[name]
    assert special.cost == cost
    assert [special.allotment(n) for n in TABLES] == allotments


@pytest.mark.parametrize(
    ("dice", "means"),
    [
        ("d6", [9.0476, 11.9048, 2.7752, 3.3237]),
        ("d10", [6.0008, 7.8182, 1.9487, 2.3579]),
        ("2d6", [4.7741, 6.2024, 1.6105, 1.9324]),
        ("2d10", [3.2526, 4.1581, 1.2135, 1.3727]),
    ],
)
def test_mean_attacks_to_kill(dice, means):
    modes = (bundled().normal, bundled().hard)
    kills = [mode.specials[name].kills for name in ("Tank", "Witch") for mode in modes]
    assert kills == [30, 40, 8, 10]
    found = [float(odds.attacks_to_kill(Dice.parse(dice), needed)) for needed in kills]
    assert found == pytest.approx(means, abs=5e-5)


@pytest.mark.parametrize(("dice", "mean"), [("0", None), ("1", 8), ("d2-1", 16)])
def test_attacks_that_can_score_nothing(dice, mean):
    assert odds.attacks_to_kill(Dice.parse(dice), 8) == mean


def test_a_pipe_bomb_earns_its_achievement():
    blast = bundled().weapons["Pipe Bomb"].effect(Blast)
    needed = bundled().achievements["Pyrotechnician"].count
    assert chance_of_at_least(blast.kills, needed) == Fraction(7, 125)


@pytest.mark.parametrize(
    ("name", "attack", "percent"), [("Hunter", Pin, 55), ("Tank", Strike, 15), ("Tank", Stun, 50)]
)
def test_chance_of_an_attack(name, attack, percent):
    rules, special = bundled().rules, bundled().specials[name]
    chance = odds.attack_chance(special, special.effect(attack), rules.horde.ability, rules)
    assert chance == Fraction(percent, 100)


def test_weapon_profiles():
    profiles = {
        weapon.name: " ".join(str(kills or "-") for kills in weapon.ranges.values())
        for weapon in bundled().weapons
        if weapon.slot is not Slot.GRENADE
    }
    assert profiles == {
        "Whatever": "1 - -",
        "Crowbar": "d6 - -",
        "Chainsaw": "d10 - -",
        "Pistol": "1 1 -",
        "Dual Pistols": "d6 1 -",
        "Big Pistol": "1 d6 -",
        "Shotgun": "d10 d6 -",
        "Auto-Shotgun": "2d6 d6 -",
        "Uzi": "d6 d10 0",
        "Assault Rifle": "d6 2d6 0",
        "Sniper Rifle": "- 1 d6",
        "Flamethrower": "2d10 1 -",
        "Fixed Weapon": "2d10 2d10 2d10",
    }
    assert len(bundled().weapons) == 13 + 3


def test_horde_ability():
    normal, hard = bundled().normal.rules.horde, bundled().hard.rules.horde
    assert [normal.current(attackers, tokens=4) for attackers in (3, 2, 1, 0)] == [5, 5, 6, 7]
    assert normal.current(0, rampage=True) == 8
    assert [hard.current(2, tokens) for tokens in (0, 1, 2, 6, 7)] == [5, 5, 6, 10, 10]
    assert hard.current(1, tokens=2, rampage=True) == 8


def test_first_aid_never_makes_anyone_worse():
    kit, pills = bundled().first_aid
    assert [kit.hits_after(hits) for hits in range(5)] == [0, 1, 1, 1, 1]
    assert [pills.hits_after(hits) for hits in range(5)] == [0, 0, 1, 2, 3]


@pytest.mark.parametrize(("hard", "boxes", "level"), [(False, 5, "Bruised"), (True, 4, "Battered")])
def test_health(hard, boxes, level):
    content = bundled(hard_mode=hard)
    assert len(content.rules.health) == boxes
    assert content.rules.health_at(content.first_aid["First Aid Kit"].hits_after(3)) == level
    assert content.rules.health_at(boxes + 1) == "Dead"


def test_the_witch_reaches_further_each_round():
    frenzy = bundled().specials["Witch"].effect(Frenzy)
    assert [frenzy.reaches(n)[-1] for n in (1, 2, 3, 9)] == [*Range, Range.FAR]


def test_achievements_and_their_tallies():
    achievements = bundled().achievements
    assert len(achievements) == 25
    assert sum(each.hard_mode for each in achievements) == 3
    assert sorted(each.boxes for each in achievements if each.boxes) == [4, 4, 4, 4, 5, 7, 7]
    assert [each.count for each in achievements if each.running_total] == [416]

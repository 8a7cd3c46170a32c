"""The arithmetic that posters do for their readers. All of it is exact until it is printed."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from printkit.dice import Dice
from printkit.games.left416 import odds
from printkit.games.left416.models.effects import Attack
from printkit.games.left416.models.gear import Weapon
from printkit.games.left416.models.infected import Rolls, Special
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.models.terms import Range, Slot
from printkit.i18n import figures
from printkit.wording import percent

_MOST_ABILITIES, _MOST_EFFORTS = 6, 5


class Chance(NamedTuple):
    given: int  # a score, an HA or the face of a die
    chance: Fraction

    @property
    def percent(self) -> str:
        return str(figures(percent(self.chance)))


class Effort(NamedTuple):
    """What it takes to bring a Special down with one weapon, at its best range."""

    weapon: Weapon
    range: Range
    dice: Dice
    attacks: float


def by_ability(special: Special, attack: Attack, rules: Rules) -> list[Chance]:
    """An attack's chance at HAs from the usual one to that of a large, ignored, rampaging Horde."""
    horde = rules.horde
    rise = horde.current(0, horde.ceiling, rampage=True) - horde.ability
    steps = (round(rise * row / (_MOST_ABILITIES - 1)) for row in range(_MOST_ABILITIES))
    return [
        Chance(ability, odds.attack_chance(special, attack, ability, rules))
        for ability in dict.fromkeys(horde.ability + step for step in steps)
    ]


def by_victims_die(special: Special, rules: Rules) -> list[Chance]:
    """The chance that it passes with a die that equals or beats each face, at the usual HA."""
    always = special.rolls is Rolls.ALWAYS_PASSES
    score = rules.die if always else min(rules.horde.ability, rules.die)
    return [Chance(face, odds.pass_chance(score - face + 1, rules)) for face in _faces(rules)]


def by_shooters_die(rules: Rules) -> list[Chance]:
    """The chance that each face equals or beats another die."""
    return [Chance(face, odds.pass_chance(face, rules)) for face in _faces(rules)]


def efforts(weapons: Iterable[Weapon], kills: int) -> list[Effort]:
    """One weapon for each roll, a main one if it can be, from the slowest to the quickest."""
    found: dict[Dice, Effort] = {}
    for weapon in sorted(weapons, key=lambda weapon: weapon.slot not in (Slot.MAIN, Slot.PISTOL)):
        rolls = [(dice, where) for where, dice in weapon.ranges.items() if dice]
        if rolls:
            dice, where = max(rolls, key=lambda roll: roll[0].mean)
            if dice not in found and (attacks := odds.attacks_to_kill(dice, kills)):
                found[dice] = Effort(weapon, where, dice, float(attacks))
    return sorted(found.values(), key=lambda effort: -effort.attacks)[-_MOST_EFFORTS:]


def _faces(rules: Rules) -> range:
    return range(1, rules.die + 1)

"""Exact odds, as fractions."""

from fractions import Fraction

from printkit.dice import Dice
from printkit.games.left416.models.effects import Attack, Needs
from printkit.games.left416.models.infected import Rolls, Special
from printkit.games.left416.models.rules import Rules


def pass_chance(score: int, rules: Rules) -> Fraction:
    return Fraction(min(max(score, 0), rules.die), rules.die)


def attacks_to_kill(dice: Dice, kills: int) -> Fraction | None:
    """The mean number of successful attacks to score `kills`, or None if they never will."""
    if dice.lowest >= kills:
        return Fraction(1)
    scoring = {rolled: p for rolled, p in dice.distribution().items() if rolled > 0}
    if not scoring:
        return None
    chance = sum(scoring.values(), Fraction())
    means = [Fraction()]  # by the kills still needed
    for needed in range(1, kills + 1):
        later = sum(p * means[needed - rolled] for rolled, p in scoring.items() if rolled < needed)
        means.append((1 + later) / chance)
    return means[kills]


def attack_chance(special: Special, attack: Attack, ability: int, rules: Rules) -> Fraction:
    """The chance that one of a Special's attacks lands on a victim, at HA `ability`."""
    score = rules.die if special.rolls is Rolls.ALWAYS_PASSES else min(ability, rules.die)
    if attack.needs is Needs.SUCCESS:
        return pass_chance(score, rules)
    # A passing die of n equals or beats n of the victim's faces.
    return Fraction(sum(range(1, score + 1)), rules.die**2)

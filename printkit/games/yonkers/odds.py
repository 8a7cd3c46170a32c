"""The chances of the scenario's own rolls."""

from fractions import Fraction

from printkit.dice import Dice
from printkit.games.yonkers.models.rules import Rules


def at_least(roll: int, rules: Rules) -> Fraction:
    return Fraction(sum(face >= roll for face in range(1, rules.die + 1)), rules.die)


def grabbed(zombies: int, rules: Rules) -> Fraction:
    """Their dice together must beat the human's. A tie leaves things as they are."""
    return _beats(Dice(zombies, rules.die, 0), Dice(1, rules.die, 0))


def breaks_free(zombies: int, rules: Rules) -> Fraction:
    return _beats(Dice(1, rules.die, 0), Dice(zombies, rules.die, 0))


def _beats(winner: Dice, loser: Dice) -> Fraction:
    chances = (
        chance * other
        for total, chance in winner.distribution().items()
        for lower, other in loser.distribution().items()
        if total > lower
    )
    return sum(chances, Fraction())

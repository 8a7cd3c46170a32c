"""The sums of a fight."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from printkit import wording
from printkit.dice import Dice
from printkit.games.the_fight.models.items import Perk
from printkit.games.the_fight.models.rules import Band, Rules
from printkit.i18n import gettext

DICE = Dice(2, 6)


class Carry(NamedTuple):
    """What one hit does to a line."""

    down: int
    on_next: int

    @property
    def told(self) -> str:
        if not self.down:
            return gettext("{damage} off the first", damage=self.on_next)
        if not self.on_next:
            return gettext("{bodies} down", bodies=self.down)
        return gettext(
            "{bodies} down, {damage} off the next", bodies=self.down, damage=self.on_next
        )


def succeeds(natural: int, skill: int, band: Band) -> bool:
    """The lowest roll always misses, but the highest does not always hit."""
    return natural != DICE.lowest and natural + skill >= band.target


def least_roll(skill: int, band: Band) -> int | None:
    """What the dice must show, or None if nothing will do."""
    return next((roll for roll in DICE.distribution() if succeeds(roll, skill, band)), None)


def chance(skill: int, band: Band) -> Fraction:
    rolls = DICE.distribution().items()
    return sum((odds for natural, odds in rolls if succeeds(natural, skill, band)), Fraction())


def percent(skill: int, band: Band) -> str:
    return wording.percent(chance(skill, band))


def carry(damage: int, toughness: int, *, doubled: bool = False) -> Carry:
    return Carry(*divmod(damage * 2 if doubled else damage, toughness))


def threshold(brawn: int, perks: Iterable[Perk], rules: Rules) -> int:
    return rules.threshold + brawn + sum(perk.threshold for perk in perks)


def clock_length(perks: Iterable[Perk], rules: Rules) -> int:
    return rules.bleed_out + sum(perk.bleed_out for perk in perks)


def clock_lengths(perks: Iterable[Perk], rules: Rules) -> list[int]:
    """Every length that some choice among these perks gives."""
    lengths = {rules.bleed_out}
    for perk in perks:
        lengths |= {length + perk.bleed_out for length in lengths}
    return sorted(lengths)


def contact_wounds(kind: str, bodies: int, rules: Rules, *, doorway: bool) -> int:
    return rules.wounds_from(kind) * (min(bodies, rules.doorway) if doorway else bodies)

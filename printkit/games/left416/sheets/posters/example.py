"""A worked round against the Horde. Only the dice are scripted: the rules do the rest.

No two dice are equal and nobody gives up a pass, so it needs no rule that is left to 3:16.
"""

import math
from dataclasses import dataclass, replace

from printkit.games.left416.models.gear import Weapon
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.models.terms import Range

# Each die as tenths of its sides, which keeps them apart on a d4 as on a d20.
_FIRST_SHOT, _HORDE, _SECOND_SHOT, _RUNNER, _KILLS = 6, 4, 2, 9, 7
_GOOD = 7  # a good shot's FA, likewise
_TOKENS = 3


@dataclass(frozen=True)
class Shot:
    weapon: Weapon
    range: Range
    kills: int


@dataclass(frozen=True)
class Go:
    """One die of the round, and what came of it."""

    role: str  # first, horde, second or runner
    ability: str
    score: int
    die: int
    hit: bool = False  # by the Horde
    shot: Shot | None = None

    @property
    def passed(self) -> bool:
        return self.die <= self.score

    @property
    def scored(self) -> bool:
        """Whether it removed a token."""
        return self.shot is not None and self.shot.kills > 0


@dataclass(frozen=True)
class Example:
    goes: tuple[Go, ...]  # passes from the highest die down, then failures
    tokens_before: int

    @property
    def tokens_after(self) -> int:
        return self.tokens_before - sum(go.scored for go in self.goes)

    @property
    def hits(self) -> int:
        return sum(go.hit for go in self.goes)


def worked_round(rules: Rules, weapons: tuple[Weapon, ...]) -> Example:
    """Two good shots fire the first and last of `weapons`, and a third Survivor tries to move."""
    average = math.ceil(rules.points / 2)
    good = min(max(_face(_GOOD, rules.die), average), rules.highest_score)
    good = min(good, rules.points - rules.lowest_score)

    def go(role: str, ability: str, score: int, tenths: int, weapon: Weapon | None = None) -> Go:
        rolled = Go(role, ability, score, _face(tenths, rules.die))
        return replace(rolled, shot=_shot(weapon)) if weapon and rolled.passed else rolled

    survivors = (
        go("first", "FA", good, _FIRST_SHOT, weapons[0]),
        go("second", "FA", average, _SECOND_SHOT, weapons[-1]),
        go("runner", "NFA", rules.points - average, _RUNNER),
    )
    # HA is worked out on the Horde's own go, after the shots that beat its die.
    die = _face(_HORDE, rules.die)
    left = _TOKENS - sum(each.scored for each in survivors if each.die > die)
    horde = Go("horde", "HA", rules.horde.current(2, left), die)
    goes = [
        replace(each, hit=horde.passed and (not each.passed or each.die < die))
        for each in survivors
    ]
    in_order = sorted([*goes, horde], key=lambda each: (not each.passed, -each.die))
    return Example(tuple(in_order), _TOKENS)


def _shot(weapon: Weapon) -> Shot | None:
    """From the range that suits the weapon best."""
    rolls = {where: dice for where, dice in weapon.ranges.items() if dice}
    if not rolls:
        return None
    where = max(rolls, key=lambda where: rolls[where].mean)
    return Shot(weapon, where, max(0, rolls[where].roll(lambda sides: _face(_KILLS, sides))))


def _face(tenths: int, sides: int) -> int:
    return math.ceil(sides * tenths / 10)

"""The fight poster's worked round. Only the dice and the declarations are scripted."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from printkit.games.left416.fight.choices import CLOSER, STAY, Action, Manoeuvre, Shoot
from printkit.games.left416.fight.dice import ScriptedDice
from printkit.games.left416.fight.events import Attacked, Hit, InfectedWent, Rolled, events_of
from printkit.games.left416.fight.fights import set_up
from printkit.games.left416.fight.participants import Encounter, Fighter, Pool
from printkit.games.left416.fight.policies.gm import SensibleGm
from printkit.games.left416.fight.policies.survivors import SensibleSurvivors
from printkit.games.left416.fight.rounds import play_round
from printkit.games.left416.fight.state import Fight, Simulation
from printkit.games.left416.models.gear import Weapon
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.models.terms import Range

# Each die as tenths of its sides, which keeps them apart on a d4 as on a d20.
_FIRST_SHOT, _SECOND_SHOT, _RUNNER, _HORDE, _KILLS = 6, 2, 9, 4, 7
_GOOD = 7  # a good shot's FA, likewise
_TOKENS = 3


@dataclass(frozen=True)
class Go:
    """One die of the round, and what came of it."""

    role: str  # first, horde, second or runner
    ability: str
    score: int
    die: int
    passed: bool
    hit: bool = False  # by the Horde
    shot: Attacked | None = None


@dataclass(frozen=True)
class Example:
    goes: tuple[Go, ...]  # passes from the highest die down, then failures
    tokens_before: int
    tokens_after: int


class _Declared(SensibleSurvivors):
    def declare(self, fight: Fight) -> Mapping[Fighter, Action]:
        return {each: Shoot() if each.weapons else Manoeuvre(CLOSER) for each in fight.fighters}

    def gives_up(self, fight: Fight, fighter: Fighter) -> bool:
        return False


class _Passive(SensibleGm):
    def rampage(self, fight: Fight) -> None:
        return None

    def shove(self, fight: Fight, fighter: Fighter) -> int:
        return STAY


def worked_round(rules: Rules, weapons: Sequence[Weapon]) -> Example:
    """Two Survivors fire the first and last of `weapons`, and a third tries to move."""
    middling = math.ceil(rules.points / 2)
    good = max(_face(_GOOD, rules.die), middling)
    best = min(good, rules.highest_score, rules.points - rules.lowest_score)
    party = [
        _fighter("first", best, rules, weapons[0]),
        _fighter("second", middling, rules, weapons[-1]),
        _fighter("runner", middling, rules, None),
    ]
    tests = ScriptedDice(_face(n, rules.die) for n in (_FIRST_SHOT, _SECOND_SHOT, _RUNNER, _HORDE))

    def die(sides: int) -> int:
        return tests(sides) if tests.faces else _face(_KILLS, sides)

    simulation = Simulation(rules, die, _Declared(), _Passive())
    fight = set_up(simulation, party, Pool(_TOKENS, len(party)), Encounter(_TOKENS))
    play_round(fight)
    goes = sorted(_goes(simulation), key=lambda go: (not go.passed, -go.die))
    return Example(tuple(goes), _TOKENS, fight.horde)


def _goes(simulation: Simulation) -> list[Go]:
    hit = [event.who for event in events_of(Hit, simulation.log)]
    shots = {event.who: event for event in events_of(Attacked, simulation.log)}
    (horde,) = events_of(InfectedWent, simulation.log)
    goes = [Go("horde", "HA", horde.ability, horde.die, horde.passed)]
    for test in events_of(Rolled, simulation.log):
        who, roll = test.who, test.roll
        goes.append(
            Go(who.id, test.ability, roll.score, roll.die, roll.passed, who in hit, shots.get(who))
        )
    return goes


def _fighter(role: str, fa: int, rules: Rules, weapon: Weapon | None) -> Fighter:
    """At the range that suits their weapon best."""
    fighter = Fighter(role, fa, rules.points - fa, {weapon.slot: weapon} if weapon else {})
    shots = fighter.shots
    fighter.range = max(shots, key=lambda where: shots[where].power, default=Range.FAR)
    return fighter


def _face(tenths: int, sides: int) -> int:
    return math.ceil(sides * tenths / 10)

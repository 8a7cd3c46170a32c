"""Every decision that the rules leave to a player, and the answers that can be given."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Protocol

from printkit.games.left416.fight.pieces import Encounter, Fighter, Monster, Pool
from printkit.games.left416.missions import FightPlan
from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.models.terms import Range, Slot

if TYPE_CHECKING:
    from printkit.games.left416.fight.arena import Fight

CLOSER, STAY, AWAY = -1, 0, 1


@dataclass(frozen=True, slots=True)
class Shoot:
    """An FA test, with the best weapon to hand. A pass that beats the Horde may also move."""

    target: Monster | None = None  # None is the Horde
    step: int = STAY


@dataclass(frozen=True, slots=True)
class Throw:
    """An FA test, to throw one's grenade at the Horde."""


@dataclass(frozen=True, slots=True)
class Treat:
    """Declared by itself, this is first aid that needs no roll."""

    item: FirstAid
    patient: Fighter


@dataclass(frozen=True, slots=True)
class Free:
    friend: Fighter


@dataclass(frozen=True, slots=True)
class Help:
    friend: Fighter


@dataclass(frozen=True, slots=True)
class WarmUp:
    """Takes over the fixed weapon."""


Task = Treat | Free | Help | WarmUp


@dataclass(frozen=True, slots=True)
class Manoeuvre:
    """An NFA test, to move one range and then do one thing more."""

    step: int = STAY
    task: Task | None = None


Action = Shoot | Throw | Treat | Manoeuvre
Improvement = tuple[Slot, Range]


class Approach(Enum):
    """What to do about a dormant Special."""

    CREEP = auto()
    SIT_OUT = auto()
    WAKE = auto()


@dataclass(frozen=True, slots=True)
class Escape:
    """A Revelation, used as a hit is about to land. A giver with none left abandons their Goal."""

    giver: Fighter
    disarmed: bool = False  # or else isolated
    by_test: bool = False  # another's is given by an NFA test, or else by taking the hit


@dataclass(frozen=True, slots=True)
class Rampage:
    raises_ability: bool = True
    shift: int = 0  # 1 moves every Infected die up, and -1 down


class SurvivorPolicy(Protocol):
    def opening_range(self, fight: Fight) -> Range: ...

    def approach(self, fight: Fight, fighter: Fighter) -> Approach: ...

    def declare(self, fight: Fight) -> Mapping[Fighter, Action]:
        """An action for everybody in the Fight."""

    def escape(self, fight: Fight, fighter: Fighter, hits: int) -> Escape | None: ...

    def volunteer(self, party: Sequence[Fighter]) -> Fighter:
        """Who takes an NFA test for the party."""

    def helper(self, others: Sequence[Fighter], rules: Rules) -> Fighter | None:
        """Who, if anybody, tries to save a failed test."""

    def tempted(
        self, party: Sequence[Fighter], finds: Sequence[Weapon | FirstAid], rules: Rules
    ) -> bool: ...

    def taker(self, party: Sequence[Fighter], find: Weapon | FirstAid) -> Fighter | None: ...

    def patient(self, party: Sequence[Fighter], item: FirstAid, rules: Rules) -> Fighter | None:
        """Which of `party` to use `item` on between Fights."""

    def improvement(self, fighter: Fighter, open_to: Sequence[Improvement]) -> Improvement: ...


class GmPolicy(Protocol):
    def stage(
        self, plan: FightPlan | None, pool: Pool, reserved: int, specials: Sequence[Special]
    ) -> Encounter:
        """The next Fight. There is no `plan` if tokens have outlasted the planned ones."""

    def opening_range(self, fight: Fight) -> Range: ...

    def target(self, fight: Fight, monster: Monster) -> Fighter:
        """For a Special that picks a range, anybody at that range."""

    def rampage(self, fight: Fight) -> Rampage | None:
        """Asked once the dice are on the table."""

    def shove(self, fight: Fight, fighter: Fighter) -> int:
        """Where the Horde moves somebody whom it has beaten."""

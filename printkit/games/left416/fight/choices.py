"""The choices that Survivors and the GM can make in a Fight."""

from dataclasses import dataclass
from enum import Enum, auto

from printkit.games.left416.fight.participants import Fighter, Monster
from printkit.games.left416.models.gear import FirstAid
from printkit.games.left416.models.terms import Range, Slot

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


@dataclass(frozen=True, slots=True)
class Work:
    """Works on the Fight's task."""


@dataclass(frozen=True, slots=True)
class Operate:
    """Turns the Fight's machine on the Horde, and on a Special if it scores kills."""

    target: Monster | None = None


Deed = Treat | Free | Help | WarmUp | Work | Operate


@dataclass(frozen=True, slots=True)
class Manoeuvre:
    """An NFA test, to move one range and then do one thing more."""

    step: int = STAY
    deed: Deed | None = None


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

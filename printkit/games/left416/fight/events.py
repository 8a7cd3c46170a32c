"""The events that a simulation logs."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, TypeVar, dataclass_transform

from printkit.games.left416.fight.participants import Fighter, Monster, Roll
from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.models.terms import Range

Kind = TypeVar("Kind")


@dataclass_transform()
class Event:
    """Each subclass is a dataclass. Frozen ones would take twice as long to define and to log."""

    def __init_subclass__(cls) -> None:
        dataclass(cls)


def events_of(kind: type[Kind], log: list[Event]) -> list[Kind]:
    return [event for event in log if isinstance(event, kind)]


class Ending(StrEnum):
    WON = "won"
    FLED = "fled"  # Infected remain, and so does a Survivor, somewhere
    WIPED = "wiped"
    MISSED = "missed"  # a set piece has lost the rescue


class Fate(StrEnum):
    RESCUED = "rescued"
    WIPED = "wiped"
    MISSED = "missed"
    STRANDED = "stranded"  # alive, and unable to finish a Mission


class MissionBegan(Event):
    number: int
    tokens: int


class FightBegan(Event):
    fighters: tuple[Fighter, ...]
    horde: int


class Opened(Event):
    range: Range
    ambushed: Literal["survivors", "infected"] | None


class RoundBegan(Event):
    number: int


class FightEnded(Event):
    ending: Ending
    returned: int  # Horde tokens that go back to the GM
    discarded: int  # free tokens, and any that the Survivors got away from


class Rolled(Event):
    who: Fighter
    ability: Literal["FA", "NFA"]
    roll: Roll


class InfectedWent(Event):
    monster: Monster | None  # None is the Horde
    die: int
    ability: int
    passed: bool


class Rampaged(Event):
    cost: int


class Reinforced(Event):
    """A set piece adds free Horde tokens."""

    tokens: int


class Arrived(Event):
    monster: Monster


class Woken(Event):
    monster: Monster
    by: Fighter


class Departed(Event):
    """A Special leaves alive, or was never woken."""

    monster: Monster


class Attacked(Event):
    who: Fighter
    target: Monster | None  # None is the Horde
    weapon: Weapon
    range: Range
    kills: int


class Dodged(Event):
    monster: Monster
    shooter: Fighter


class Slain(Event):
    monster: Monster
    by: Fighter


class TokensRemoved(Event):
    count: int


class Threw(Event):
    who: Fighter
    grenade: Weapon


class Exploded(Event):
    grenade: Weapon
    kills: int


class Hit(Event):
    who: Fighter
    cause: str  # such as `horde`, `ambush` or `hazard`, or the id of a Special or grenade


class Died(Event):
    who: Fighter


class Moved(Event):
    who: Fighter
    to: Range


class Left(Event):
    """Goes beyond Far, or sits the Fight out."""

    who: Fighter


class Spewed(Event):
    who: Fighter
    tokens: int


class Choked(Event):
    who: Fighter


class Stunned(Event):
    who: Fighter


class Pinned(Event):
    who: Fighter
    by: Monster


class Freed(Event):
    who: Fighter


class Helped(Event):
    who: Fighter
    friend: Fighter


class WarmedUp(Event):
    who: Fighter


class Worked(Event):
    """One pass towards a task."""

    who: Fighter


class Operated(Event):
    """A machine is turned on the Infected."""

    who: Fighter


class GaveUp(Event):
    """A pass is given up, to cancel all lower ones."""

    who: Fighter


class Rerolled(Event):
    who: Fighter


class Joined(Event):
    """A friend reaches an isolated Survivor's Fight."""

    who: Fighter


class CompletedGoal(Event):
    who: Fighter


class Treated(Event):
    who: Fighter
    patient: Fighter
    item: FirstAid


class AbandonedGoal(Event):
    who: Fighter


class Revealed(Event):
    who: Fighter
    giver: Fighter  # whose Revelation it was
    disarmed: bool  # or else isolated


class Endangered(Event):
    """A Dangerous Action gives the GM tokens."""

    tokens: int


class Found(Event):
    who: Fighter
    item: Weapon | FirstAid


class Improved(Event):
    who: Fighter
    weapon: Weapon


class Replaced(Event):
    dead: Fighter
    by: Fighter

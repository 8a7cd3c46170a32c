"""Named effects, from which Specials and grenades are composed.

Each has a passage called `caption-<effect>`, which puts its parameters into words.
"""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from printkit.dice import Dice
from printkit.games.left416.models.terms import Amount, Positive, Range
from printkit.validate.models import Model


class Needs(StrEnum):
    """What a Special's die must do for an attack to land."""

    SUCCESS = "success"
    MATCHING_DIE = "matching-die"  # pass, and equal or beat the victim's bare die


class Attack(Model):
    """Something that a Special does on its go, to its Target or to all at its chosen range."""

    needs: Needs = Needs.SUCCESS


class Spew(Attack):
    """Each victim adds free tokens to the Fight and has a penalty on their next roll."""

    effect: Literal["spew"]
    tokens: Amount = 1
    penalty: Amount = 1


class Pin(Attack):
    """The Target is Incapacitated until the Special dies or they are released."""

    effect: Literal["pin"]


class Stun(Attack):
    """Each victim misses their next goes."""

    effect: Literal["stun"]
    goes: Positive = 1


class Strike(Attack):
    """Each victim takes hits."""

    effect: Literal["strike"]
    hits: Positive = 1


class Drag(Model):
    """As each round starts, the pinned victim moves towards Close, or is hit if already there."""

    effect: Literal["drag"]
    steps: int = Field(1, ge=1, le=len(Range) - 1)
    hits: Amount = 1


class Maul(Model):
    """The pinned victim is hit on each of the Special's later goes."""

    effect: Literal["maul"]
    hits: Positive = 1


class Release(Model):
    """An NFA pass at the pinned victim's range frees them."""

    effect: Literal["release"]


class Shield(Model):
    """A failed shot at the Special hits its pinned victim: at `range` only, if that is given."""

    effect: Literal["shield"]
    range: Range | None = None
    hits: Positive = 1


class Dodge(Model):
    """While it pins nobody, only a pass that equals or beats its die hits it."""

    effect: Literal["dodge"]


class Burst(Model):
    """When it dies, everyone at `range` is spewed on."""

    effect: Literal["burst"]
    range: Range = Range.CLOSE
    tokens: Amount = 1
    penalty: Amount = 1


class Smoke(Model):
    """When it dies, everyone at `range` has a penalty on their next go."""

    effect: Literal["smoke"]
    range: Range = Range.CLOSE
    penalty: Positive = 1


class Dormant(Model):
    """It enters only as a Fight starts, and fights only if woken. The waker is its Target."""

    effect: Literal["dormant"]


class Frenzy(Model):
    """As each round ends it hits its Target, if they are no further off than that round's reach."""

    effect: Literal["frenzy"]
    hits: Positive = 1
    reach: tuple[Range, ...] = Field((Range.FAR,), min_length=1, max_length=4)

    def reaches(self, round_number: int) -> tuple[Range, ...]:
        """The ranges in danger in its first round, its second and so on. The last one holds."""
        furthest = self.reach[min(round_number, len(self.reach)) - 1]
        ranges = tuple(Range)
        return ranges[: ranges.index(furthest) + 1]

    @property
    def timetable(self) -> str:
        """Such as "Close in round 1, any range from round 2"."""
        entries = []
        for number in range(1, len(self.reach) + 1):
            ranges = self.reaches(number)
            where = "any range" if Range.FAR in ranges else " or ".join(r.label for r in ranges)
            entries.append(
                f"{where} {'from' if number == len(self.reach) else 'in'} round {number}"
            )
        return ", ".join(entries)


class Delayed(Model):
    """Something that happens as a round ends, `delay` rounds after this one."""

    delay: Amount = 0

    @property
    def when(self) -> str:
        named = {0: "this round", 1: "the next round"}
        return named.get(self.delay, f"the round {self.delay} rounds later")


class Depart(Delayed):
    """It leaves the Fight once its Target is dead."""

    effect: Literal["depart"]


class Distract(Model):
    """HA is `ability`, whatever else applies. Of two distractions, the lower holds."""

    effect: Literal["distract"]
    ability: Amount
    until: Literal["fight-ends", "blast"] = "fight-ends"


class Burn(Model):
    """As each round starts, everyone at `range` is hit."""

    effect: Literal["burn"]
    range: Range = Range.CLOSE
    hits: Positive = 1


class Blast(Delayed):
    """Removes tokens, scores kills and hits everyone at `range`. With no delay, at once."""

    effect: Literal["blast"]
    kills: Dice
    tokens: Amount = 1
    range: Range = Range.CLOSE
    hits: Amount = 1


_OnItsGo = Spew | Pin | Stun | Strike
_WhilePinning = Drag | Maul | Release | Shield
SpecialEffect = Annotated[
    _OnItsGo | _WhilePinning | Dodge | Burst | Smoke | Dormant | Frenzy | Depart,
    Field(discriminator="effect"),
]
GrenadeEffect = Annotated[Distract | Burn | Blast, Field(discriminator="effect")]

"""Named effects, from which Specials and grenades are composed.

Each has a passage called `caption-<effect>`, which puts its parameters into words.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from printkit.dice import Dice
from printkit.games.left416.models.terms import Amount, Positive, Range
from printkit.i18n import N_, alternatives, gettext
from printkit.validate.models import Model

Effect = TypeVar("Effect")


class Needs(StrEnum):
    """What a Special's die must do for an attack to land."""

    SUCCESS = "success"
    MATCHING_DIE = "matching-die"  # pass, and equal or beat the victim's bare die


class Attack(Model):
    """Something that a Special does on its go, to its Target or to all at its chosen range."""

    needs: Needs = Field(
        Needs.SUCCESS, description="What its die must do: pass, or also match the victim's."
    )


class Spew(Attack):
    """Each victim adds free tokens to the Fight and has a penalty on their next roll."""

    effect: Literal["spew"]
    tokens: Amount = Field(1, description="Tokens that each victim adds.")
    penalty: Amount = Field(1, description="Taken from their next roll.")


class Pin(Attack):
    """The Target is Incapacitated until the Special dies or they are released."""

    effect: Literal["pin"]


class Stun(Attack):
    """Each victim misses their next goes."""

    effect: Literal["stun"]
    goes: Positive = Field(1, description="Goes that each victim misses.")


class Strike(Attack):
    """Each victim takes hits."""

    effect: Literal["strike"]
    hits: Positive = Field(1, description="Hits on each victim.")


class Charge(Attack):
    """The Target is carried to Close. Everyone else from their range to Close misses goes."""

    effect: Literal["charge"]
    goes: Positive = Field(1, description="Goes that each of those in the way misses.")


class Acid(Attack):
    """A pool covers the range that it aims at. As later rounds end, everyone there is hit."""

    effect: Literal["acid"]
    hits: Positive = Field(1, description="Hits on everyone in the pool.")
    rounds: Positive = Field(1, description="Rounds that it burns for, after this one.")


class Haul(Model):
    """Something that moves a pinned victim as each round starts, or hits one who has arrived."""

    steps: int = Field(1, ge=1, le=len(Range) - 1, description="Ranges that the victim moves.")
    hits: Amount = Field(1, description="Hits on a victim who is already there.")
    towards: Range = Field(Range.CLOSE, description="The range that they are taken to.")


class Drag(Haul):
    """As each round starts, the pinned victim is pulled towards a range, or is hit if there."""

    effect: Literal["drag"]


class Ride(Haul):
    """As `drag`, but from the victim's shoulders, and away from the Fight."""

    effect: Literal["ride"]
    towards: Range = Field(Range.FAR, description="The range that they are steered to.")


class Maul(Model):
    """The pinned victim is hit on each of the Special's later goes."""

    effect: Literal["maul"]
    hits: Positive = Field(1, description="Hits on each go.")


class Release(Model):
    """An NFA pass at the pinned victim's range frees them."""

    effect: Literal["release"]


class Shield(Model):
    """A failed shot at the Special hits its pinned victim: at `range` only, if that is given."""

    effect: Literal["shield"]
    range: Range | None = Field(None, description="The only range at which this applies.")
    hits: Positive = Field(1, description="Hits on the victim.")

    def applies_at(self, where: Range) -> bool:
        return self.range in (None, where)


class Dodge(Model):
    """While it pins nobody, only a pass that equals or beats its die hits it."""

    effect: Literal["dodge"]


class Burst(Model):
    """When it dies, everyone at `range` is spewed on."""

    effect: Literal["burst"]
    range: Range = Field(Range.CLOSE, description="The range that is spewed on.")
    tokens: Amount = Field(1, description="Tokens that each victim adds.")
    penalty: Amount = Field(1, description="Taken from their next roll.")


class Smoke(Model):
    """When it dies, everyone at `range` has a penalty on their next go."""

    effect: Literal["smoke"]
    range: Range = Field(Range.CLOSE, description="The range that fills with smoke.")
    penalty: Positive = Field(1, description="Taken from their next go.")


class Dormant(Model):
    """It enters only as a Fight starts, and fights only if woken. The waker is its Target."""

    effect: Literal["dormant"]


class Frenzy(Model):
    """As each round ends it hits its Target, if they are no further off than that round's reach."""

    effect: Literal["frenzy"]
    hits: Positive = Field(1, description="Hits in each round.")
    reach: tuple[Range, ...] = Field(
        (Range.FAR,),
        min_length=1,
        max_length=4,
        description="The furthest range in each round. The last one holds.",
    )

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
            named = alternatives(each.label for each in ranges)
            where = gettext("any range") if Range.FAR in ranges else named
            entries.append(
                gettext("{ranges} from round {number}", ranges=where, number=number)
                if number == len(self.reach)
                else gettext("{ranges} in round {number}", ranges=where, number=number)
            )
        return ", ".join(entries)


class Delayed(Model):
    """Something that happens as a round ends, `delay` rounds after this one."""

    delay: Amount = Field(0, description="Rounds to wait after this one.")

    @property
    def when(self) -> str:
        """For a pack's own captions. The standard ones word `delay` themselves."""
        named = {0: N_("this round"), 1: N_("the next round")}
        return gettext(
            named.get(self.delay, N_("the round {count} rounds later")), count=self.delay
        )


class Depart(Delayed):
    """It leaves the Fight once its Target is dead."""

    effect: Literal["depart"]


class Distract(Model):
    """HA is `ability`, whatever else applies. Of two distractions, the lower holds."""

    effect: Literal["distract"]
    ability: Amount = Field(description="HA while it lasts.")
    until: Literal["fight-ends", "blast"] = Field("fight-ends", description="When it stops.")


class Burn(Model):
    """As each round starts, everyone at `range` is hit."""

    effect: Literal["burn"]
    range: Range = Field(Range.CLOSE, description="The range that burns.")
    hits: Positive = Field(1, description="Hits in each round.")


class Blast(Delayed):
    """Removes tokens, scores kills and hits everyone at `range`. With no delay, at once."""

    effect: Literal["blast"]
    kills: Dice = Field(description="Kills for the thrower.")
    tokens: Amount = Field(1, description="Horde tokens that it removes.")
    range: Range = Field(Range.CLOSE, description="The range that it hits.")
    hits: Amount = Field(1, description="Hits on everyone there.")


OnItsGo = Spew | Pin | Stun | Strike | Charge | Acid
_WhilePinning = Drag | Ride | Maul | Release | Shield
SpecialEffect = Annotated[
    OnItsGo | _WhilePinning | Dodge | Burst | Smoke | Dormant | Frenzy | Depart,
    Field(discriminator="effect"),
]
GrenadeEffect = Annotated[Distract | Burn | Blast, Field(discriminator="effect")]


def effect_among(effects: Iterable[object], kind: type[Effect]) -> Effect | None:
    return next((effect for effect in effects if isinstance(effect, kind)), None)

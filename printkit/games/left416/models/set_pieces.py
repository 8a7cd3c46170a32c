"""Set pieces: rules that belong to one Fight. The Mission page and the engine both read them."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from printkit.dice import Dice
from printkit.fields import Typed
from printkit.games.left416.models.terms import Range, Title
from printkit.validate.deck_settings import PictureOrName
from printkit.validate.models import Model

MAX_ROUND = 12

RoundNumber = Annotated[int, Field(ge=1, le=MAX_ROUND)]
Count = Annotated[int, Field(ge=1, le=12)]
Few = Annotated[int, Field(ge=0, le=4)]
PerSurvivor = Annotated[float, Field(ge=0, le=3)]


class SetPiece(Model):
    name: Title = Field(description="The name, printed as typed.")
    about: Annotated[str, Typed(300)] = Field("", description="What the Survivors see and hear.")
    object: PictureOrName | None = Field(
        None,
        description="What stands on the table for it: a drawn object, a building, gear, one of "
        "`people`, or a picture file.",
    )
    object_name: Title = Field(
        "", description="What the rule calls the object. The players see it on the stand-up."
    )


class TimeUp(StrEnum):
    WAY_OPENS = "way-opens"
    ALL_ARE_HIT = "all-are-hit"
    RESCUE_LEAVES = "rescue-leaves"


class Clock(SetPiece):
    """Something that happens as a given round ends."""

    rounds: RoundNumber = Field(description="The rounds that it runs for.")
    then: TimeUp = Field(description="What happens when it runs out.")


class Hazard(SetPiece):
    """One range is dangerous to stand at."""

    range: Range = Field(description="Where it is.")
    hits: Few = Field(1, description="Hits on everyone there, as each round ends.")
    penalty: Few = Field(0, description="Taken from FA and NFA there.")
    from_round: RoundNumber = Field(1, description="The first round in which it applies.")


class Task(SetPiece):
    """A job that takes NFA passes. The Fight goes on until it is done."""

    passes: int = Field(0, ge=0, le=12, description="NFA passes that it needs at any table.")
    per_survivor: PerSurvivor = Field(
        0, description="More for each Survivor. The total is rounded down, to at least 1."
    )
    range: Range | None = Field(None, description="The only range at which it can be done.")
    ends_fight: bool = Field(False, description="Whether doing it wins the Fight by itself.")
    hold_until: RoundNumber = Field(1, description="The first round at whose end it can win.")

    def needed(self, survivors: int) -> int:
        return max(self.passes + int(self.per_survivor * survivors), 1)


class Waves(SetPiece):
    """Free Horde tokens that join as rounds start."""

    rounds: tuple[RoundNumber, ...] = Field(
        min_length=1, max_length=6, description="The rounds in which a wave arrives."
    )
    tokens: Few = Field(0, description="Tokens in each wave at any table.")
    per_survivor: PerSurvivor = Field(
        0, description="More for each Survivor. The total is rounded down, to at least 1."
    )

    def size(self, survivors: int) -> int:
        return max(self.tokens + int(self.per_survivor * survivors), 1)


class Ward(SetPiece):
    """Somebody or something to protect, whom the Horde hits whenever it passes."""

    health: Count = Field(3, description="The hits that are the end of them.")
    vital: bool = Field(False, description="Whether the rescue is lost with them.")


class Machine(SetPiece):
    """Something that an NFA pass turns on the Infected."""

    range: Range | None = Field(None, description="The only range at which it can be worked.")
    uses: Count = Field(1, description="How often it works.")
    tokens: Few = Field(1, description="Horde tokens that each use removes.")
    kills: Dice | None = Field(None, description="Kills that each use scores on one Special.")
    penalty: Few = Field(0, description="What each use takes from HA, for the rest of the Fight.")

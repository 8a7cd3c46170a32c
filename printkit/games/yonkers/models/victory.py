"""Victory bands: the result for each number of soldiers and civilians who escape."""

from enum import StrEnum
from typing import NamedTuple

from pydantic import Field

from printkit.spans import TypedSpan
from printkit.validate.models import Model
from printkit.wording import counted


class Result(StrEnum):
    """From the humans' worst to their best."""

    COMPLETE_ZOMBIE = "complete-zombie"
    PARTIAL_ZOMBIE = "partial-zombie"
    DRAW = "draw"
    PARTIAL_HUMAN = "partial-human"
    COMPLETE_HUMAN = "complete-human"

    @property
    def rank(self) -> int:
        return list(Result).index(self)


class Outcome(NamedTuple):
    """How many escaped."""

    soldiers: int
    civilians: int

    def __str__(self) -> str:
        return " and ".join(
            counted(count, noun) for count, noun in zip(self, ("soldier", "civilian"), strict=True)
        )


class Band(Model):
    """A block of the victory grid."""

    soldiers: TypedSpan = Field(description="How many soldiers escape: `5`, `0-4` or `7+`.")
    civilians: TypedSpan = Field(description="How many civilians escape: `5`, `0-4` or `7+`.")
    result: Result = Field(description="Who wins, and how well.")

    def covers(self, outcome: Outcome) -> bool:
        return outcome.soldiers in self.soldiers and outcome.civilians in self.civilians

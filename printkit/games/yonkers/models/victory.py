"""Victory bands: the result for each number of soldiers and civilians who escape."""

import re
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

from printkit.fields import Typed
from printkit.validate.models import Model
from printkit.wording import counted

_SPAN = re.compile(r"(\d+) ?(?:(\+)|[-\N{EN DASH}] ?(\d+))?")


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


def _ends(span: str) -> tuple[float, float]:
    match = _SPAN.fullmatch(span)
    if not match:
        raise ValueError("Give a number of escapees, as in `5`, `0-4` or `7+`.")
    low, and_up, high = match.groups()
    return int(low), float("inf") if and_up else int(high or low)


def _rising(span: str) -> str:
    low, high = _ends(span)
    if low > high:
        raise ValueError(f"The smaller number comes first. Try `{high}-{low}`.")
    return span


Span = Annotated[str, Typed(9), AfterValidator(_rising)]


class Band(Model):
    """A block of the victory grid."""

    soldiers: Span = Field(description="How many soldiers escape: `5`, `0-4` or `7+`.")
    civilians: Span = Field(description="How many civilians escape: `5`, `0-4` or `7+`.")
    result: Result = Field(description="Who wins, and how well.")

    def covers(self, outcome: Outcome) -> bool:
        spans = map(_ends, (self.soldiers, self.civilians))
        return all(low <= count <= high for (low, high), count in zip(spans, outcome, strict=True))

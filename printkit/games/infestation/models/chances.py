"""Runs of scores and chances, as people write them."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from printkit.dice import Dice
from printkit.wording import quoted

_SPAN = re.compile(r"([0-9]{1,4})(?: *(?:-|–|—|to) *([0-9]{1,4}))?")
_CHANCE = re.compile(r"([0-9]{1,3}) *(?:%|(?:in|/) *([1-9][0-9]{0,2}))")


@dataclass(frozen=True)
class Span:
    """The scores from `low` to `high`."""

    low: int
    high: int

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"

    def __contains__(self, score: int) -> bool:
        return self.low <= score <= self.high

    def chance_on(self, dice: Dice) -> Fraction:
        odds = dice.distribution()
        return sum((odds[score] for score in odds if score in self), Fraction())


def _span(typed: object) -> Span:
    found = _SPAN.fullmatch(str(typed).strip())
    if not found:
        raise ValueError(f"{quoted(str(typed))} is not a score. Write it like 4, or 2-6.")
    low, high = int(found[1]), int(found[2] or found[1])
    if low > high:
        raise ValueError(f"A run of scores starts with its lowest. Write {high}-{low}.")
    return Span(low, high)


def _chance(typed: object) -> Fraction:
    found = _CHANCE.fullmatch(str(typed).strip())
    if found and 0 < (chance := Fraction(int(found[1]), int(found[2] or 100))) <= 1:
        return chance
    raise ValueError(
        f"{quoted(str(typed))} is not a chance above 0% and up to 100%. "
        "Write it like 10%, or 1 in 3."
    )


def spoken(chance: Fraction) -> str:
    """As a percentage, where one is exact."""
    percent = chance * 100
    if (percent * 10).denominator == 1:
        return f"{float(percent):g}%"
    return f"{chance.numerator} in {chance.denominator}"


Scores = Annotated[
    Span, PlainValidator(_span, json_schema_input_type=int | str), PlainSerializer(str)
]
Chance = Annotated[
    Fraction, PlainValidator(_chance, json_schema_input_type=str), PlainSerializer(spoken)
]

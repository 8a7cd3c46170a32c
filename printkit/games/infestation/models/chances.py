"""Chances, as people write them and as dice give them."""

import re
from fractions import Fraction
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from printkit.dice import Dice
from printkit.i18n import gettext
from printkit.spans import Span
from printkit.wording import quoted

_CHANCE = re.compile(r"([0-9]{1,3}) *(?:%|(?:in|/) *([1-9][0-9]{0,2}))")


def chance_of(scores: Span, dice: Dice) -> Fraction:
    odds = dice.distribution()
    return sum((odds[score] for score in odds if score in scores), Fraction())


def _chance(typed: object) -> Fraction:
    found = _CHANCE.fullmatch(str(typed).strip())
    if found and 0 < (chance := Fraction(int(found[1]), int(found[2] or 100))) <= 1:
        return chance
    raise ValueError(
        f"{quoted(typed)} is not a chance above 0% and up to 100%. Write it like 10%, or 1 in 3."
    )


def spoken(chance: Fraction) -> str:
    """As a percentage, where one is exact."""
    percent = chance * 100
    if (percent * 10).denominator == 1:
        return f"{float(percent):g}%"
    return gettext("{times} in {tries}", times=chance.numerator, tries=chance.denominator)


Chance = Annotated[
    Fraction, PlainValidator(_chance, json_schema_input_type=str), PlainSerializer(spoken)
]

"""Dice expressions such as `1`, `d6`, `2d10` and `d6+1`."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Self

from pydantic import BeforeValidator, GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from printkit.i18n import pgettext
from printkit.wording import quoted

MAX_COUNT = 20
MAX_SIDES = 100
MAX_BONUS = 1000

_FLAT = re.compile(r"([0-9]{1,9})(?:\.0+)?")
_ROLL = re.compile(r"([0-9]{0,9}) *[dD] *([0-9]{1,9})(?: *([-+−–]) *([0-9]{1,9}))?")
_DASHES = ("", "-", "–", "—", "−")


@dataclass(frozen=True, slots=True)
class Dice:
    """The sum of `count` dice and `bonus`. A flat number has no dice and no sides."""

    count: int
    sides: int
    bonus: int = 0

    def __post_init__(self) -> None:
        if (self.count, self.sides) != (0, 0):
            if not 1 <= self.count <= MAX_COUNT:
                raise ValueError(f"A roll has 1 to {MAX_COUNT} dice, not {self.count}.")
            if not 2 <= self.sides <= MAX_SIDES:
                raise ValueError(f"A die has 2 to {MAX_SIDES} sides, not {self.sides}.")
        if abs(self.bonus) > MAX_BONUS:
            raise ValueError(f"A roll's number is at most {MAX_BONUS}, not {abs(self.bonus)}.")

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises ValueError with a message for the user."""
        if flat := _FLAT.fullmatch(text.strip()):
            return cls(0, 0, int(flat[1]))
        roll = _ROLL.fullmatch(text.strip())
        if roll is None or int(roll[2]) == 0:
            raise ValueError(
                f"{quoted(text)} is not a number or a roll. Write it like 1, d6, 2d10 or d6+1."
            )
        count, sides, sign, bonus = roll.groups(default="0")
        return cls(int(count or 1), int(sides), int(bonus) if sign == "+" else -int(bonus))

    def __str__(self) -> str:
        """As the pages write it, which in German is `2W6`."""
        if self.count == 1:
            return self._with_bonus(pgettext("a roll of dice", "d{sides}", sides=self.sides))
        roll = pgettext("a roll of dice", "{count}d{sides}", count=self.count, sides=self.sides)
        return self._with_bonus(roll)

    def _with_bonus(self, roll: str) -> str:
        return roll + f"{self.bonus:+}" * bool(self.bonus) if self.count else str(self.bonus)

    @property
    def written(self) -> int | str:
        """As a YAML file has it, where a flat number needs no quotes."""
        count = self.count if self.count > 1 else ""
        return self._with_bonus(f"{count}d{self.sides}") if self.count else self.bonus

    @property
    def lowest(self) -> int:
        return self.count + self.bonus

    @property
    def highest(self) -> int:
        return self.count * self.sides + self.bonus

    @property
    def mean(self) -> Fraction:
        return Fraction(self.lowest + self.highest, 2)

    def distribution(self) -> dict[int, Fraction]:
        """The exact chance of each total, lowest first."""
        ways = Counter({self.bonus: 1})
        for _ in range(self.count):
            before, ways = ways, Counter()
            for total, number in before.items():
                for face in range(1, self.sides + 1):
                    ways[total + face] += number
        outcomes = ways.total()
        return {total: Fraction(ways[total], outcomes) for total in sorted(ways)}

    def roll(self, die: Callable[[int], int]) -> int:
        """The total, where `die(sides)` throws one die."""
        return sum(die(self.sides) for _ in range(self.count)) + self.bonus

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, _: GetCoreSchemaHandler) -> CoreSchema:
        roll = core_schema.str_schema(
            pattern=f"^ *({_FLAT.pattern}|{_ROLL.pattern}|[{''.join(_DASHES)}])? *$",
            metadata={"pydantic_js_updates": {"title": "a roll such as `2d6`"}},
        )
        typed = [core_schema.int_schema(ge=0, le=MAX_BONUS), roll]
        return core_schema.no_info_plain_validator_function(
            cls._from_field,
            json_schema_input_schema=core_schema.union_schema([*typed]),
            serialization=core_schema.plain_serializer_function_ser_schema(
                lambda dice: str(dice.written), when_used="unless-none"
            ),
        )

    @classmethod
    def _from_field(cls, value: object) -> Self:
        if isinstance(value, dict | list):
            raise ValueError("This takes one number or roll, such as 1, d6 or 2d10.")
        return cls.parse(str(value))


def _dash_is_none(value: object) -> object:
    return None if isinstance(value, str) and value.strip() in _DASHES else value


DiceOrDash = Annotated[Dice | None, BeforeValidator(_dash_is_none)]

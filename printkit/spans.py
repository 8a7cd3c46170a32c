"""A run of whole numbers, as people write one: `5`, `2-6`, `2 to 6` or `7+`."""

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from printkit.wording import quoted

_TYPED = re.compile(r"([0-9]{1,4}) *(?:(\+)|(?:[-–—]|to) *([0-9]{1,4}))?")


@dataclass(frozen=True)
class Span:
    low: int
    high: int | None  # None if it has no end

    def __str__(self) -> str:
        return self.written("\N{EN DASH}")

    def __contains__(self, number: int) -> bool:
        return self.low <= number and (self.high is None or number <= self.high)

    def written(self, between: str) -> str:
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}{between}{self.high}"

    def numbers(self, highest: int) -> range:
        """All of it. One that has no end stops at `highest`, or where it starts."""
        return range(self.low, (max(self.low, highest) if self.high is None else self.high) + 1)


def _parsed(typed: object) -> Span:
    found = _TYPED.fullmatch(str(typed).strip())
    if not found:
        raise ValueError(
            f"{quoted(typed)} is not a number or a run of them. Write it like 4, 2-6 or 5+."
        )
    start, and_up, end = found.groups()
    low, high = int(start), int(end or start)
    if low > high:
        raise ValueError(f"The smaller number comes first. Try `{high}-{low}`.")
    return Span(low, None if and_up else high)


#: Annotates a field of a model.
TypedSpan = Annotated[
    Span,
    PlainValidator(_parsed, json_schema_input_type=int | str),
    PlainSerializer(lambda span: span.written("-")),
]

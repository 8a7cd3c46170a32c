"""Divides lists among rows, columns and pages."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

_Item = TypeVar("_Item")


def even_parts(
    items: Sequence[_Item], most: int, *, longest_first: bool = False
) -> list[Sequence[_Item]]:
    """The fewest parts of up to `most` items, as near in length as they can be."""
    parts, rounded = math.ceil(len(items) / most), math.ceil if longest_first else math.floor
    ends = (rounded(len(items) * n / parts) for n in range(1, parts + 1))
    return [items[start:end] for start, end in pairwise([0, *ends])]

"""Divides lists among columns and pages."""

import math
from collections.abc import Sequence
from typing import TypeVar

_Item = TypeVar("_Item")


def even_parts(items: Sequence[_Item], most: int) -> list[Sequence[_Item]]:
    """The fewest parts of up to `most` items, as near in length as they can be."""
    parts = math.ceil(len(items) / most)
    return [items[len(items) * n // parts : len(items) * (n + 1) // parts] for n in range(parts)]

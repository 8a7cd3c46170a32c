"""What several sheets pick out of a pack, and in what order."""

import math
from collections.abc import Iterable, Sequence
from typing import TypeVar

from printkit.games.left416.models.effects import Burst, Spew
from printkit.games.left416.models.gear import Weapon
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.terms import Slot

T = TypeVar("T")


def by_slot(weapons: Iterable[Weapon]) -> list[Weapon]:
    return sorted(weapons, key=lambda weapon: list(Slot).index(weapon.slot))


def bile_effects(specials: Iterable[Special]) -> list[Spew | Burst]:
    return [each for one in specials for each in one.effects if isinstance(each, Spew | Burst)]


def thinned(values: Sequence[T], most: int) -> Sequence[T]:
    """All of them or, if that is too many, every second or third."""
    return values[:: math.ceil(len(values) / most) or 1]

"""Weighs all that a description says, where its words overlap or disagree."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from printkit.art.descriptions.vocabulary import Trait

#: The keys of a look that hold several things at once.
LISTS = ("accessories", "body_marks", "face_marks")
_NARROWED_BY_ROLE = ("top", "headwear")  # A doctor's coat is a lab coat.
_MAY_BE_NONE = ("headwear", "glasses", "facial_hair", "mask")


class Rank(IntEnum):
    """How good the evidence is. What is only suggested ranks one lower than its source."""

    NAME = 0
    ROLE = 2
    SUGGESTED = 4
    STATED = 5
    CERTAIN = 7


class Said(NamedTuple):
    key: str
    values: tuple[str, ...]  # any of which will do, the best first; in a list, all of them
    words: tuple[str, ...]
    rank: int

    @property
    def direct(self) -> bool:
        """Whether it is more than follows from a name or an occupation."""
        return self.rank > Rank.ROLE


@dataclass(frozen=True)
class Description:
    said: tuple[Said, ...] = ()  # at most one for each key
    denied: frozenset[tuple[str, str]] = frozenset()  # keys and values that chance must avoid


NOTHING_SAID = Description()


class Claims:
    def __init__(self) -> None:
        self._claims: dict[str, list[Said]] = defaultdict(list)
        self._denied: set[tuple[str, str]] = set()
        self._top_colours: list[tuple[Trait, tuple[str, ...], str]] = []

    def add(self, traits: Iterable[Trait], rank: int, words: str) -> None:
        for key, values, stated in traits:
            self._claims[key].append(Said(key, values, (words,), rank - (not stated)))

    def deny(self, traits: Iterable[Trait], words: str = "") -> None:
        """With `words`, to have no hat is also to be bareheaded."""
        for key, values, stated in traits:
            self._denied.update((key, value) for value in (values if stated else values[:1]))
            if stated and words and key in _MAY_BE_NONE and values != ("none",):
                self.add([Trait(key, ("none",), stated=False)], Rank.SUGGESTED, f"no {words}")

    def dye_top(self, colour: Trait, garment: tuple[str, ...], words: str) -> None:
        """Only at the end is it known which garment is outermost."""
        self._top_colours.append((colour, garment, words))

    def best(self, key: str) -> str | None:
        said = self._weighed(key)
        return said.values[0] if said else None

    def settled(self) -> Description:
        top, dyed = self.best("top"), False
        for colour, garment, words in sorted(self._top_colours, key=lambda one: not one[0].stated):
            outermost = not garment or top in garment
            if outermost and not dyed:
                self.add([colour], Rank.STATED, words)
            elif colour.stated:
                self.add([colour._replace(key="trim_colour")], Rank.SUGGESTED, words)
            dyed |= outermost
        said = filter(None, map(self._weighed, self._claims))
        return Description(tuple(said), frozenset(self._denied))

    def _weighed(self, key: str) -> Said | None:
        """The best claim, or the earliest of equals, narrowed by others that agree with it."""
        best = None
        for claim in sorted(self._claims.get(key, ()), key=lambda claim: -claim.rank):
            firm = claim.rank >= Rank.STATED
            values = tuple(one for one in claim.values if firm or (key, one) not in self._denied)
            if best is None:
                best = claim._replace(values=values) if values else None
                continue
            if key in LISTS:
                values = tuple(dict.fromkeys(best.values + values))
            elif claim.direct or not best.direct or key in _NARROWED_BY_ROLE:
                values = tuple(value for value in best.values if value in values)
            else:
                continue
            if values and values != best.values:
                (more,) = claim.words
                words = (*(one for one in best.words if one not in more), more)  # "hat", "red hat"
                best = best._replace(values=values, words=words)
        return best

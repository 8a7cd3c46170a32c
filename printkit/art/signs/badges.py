"""Deals out the emblems, so that no two people of a pack are marked alike."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from printkit.art.chance import lot
from printkit.art.signs.pictograms import EMBLEMS


class _Look(Protocol):
    @property
    def emblem(self) -> str | Path | None: ...


class Bearer(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def look(self) -> _Look: ...

    @property
    def is_row(self) -> bool: ...


@lru_cache(maxsize=4)  # Each card and miniature asks about the whole cast.
def badges(cast: Iterable[Bearer]) -> Mapping[str, str | Path]:
    """Each one's emblem, by id. Pass all of a pack's people, so that every build agrees.

    An emblem that a look names is kept. The rest draw in turn from those still free, and the rows
    of tables draw last, so that a new last row changes nobody else's. When none is left, all are
    free again.
    """
    dealt = {who.id: who.look.emblem for who in cast if who.look.emblem}
    free = EMBLEMS.keys() - dealt.values()
    for who in sorted(cast, key=lambda who: who.is_row):
        if who.id not in dealt:
            free = free or set(EMBLEMS)
            dealt[who.id] = drawn = lot(who.id, "emblem", free)
            free.remove(drawn)
    return dealt


def spare_emblem(cast: Iterable[Bearer], newcomer: str) -> str | None:
    """An emblem that `newcomer` can name without changing anybody's, if there is one."""
    named = {who.look.emblem for who in cast if isinstance(who.look.emblem, str)}
    spare = EMBLEMS.keys() - badges.__wrapped__(cast).values() or named
    return lot(newcomer, "emblem", spare) if spare else None

"""Choices that look random, but follow from an item's id.

Each purpose has a chance of its own, so that one edit to a file does not reshuffle the rest.
"""

from collections.abc import Iterable
from hashlib import sha256
from random import Random

Options = str | Iterable[str]  # a string holds names with spaces between


def dice(seed: str, purpose: str) -> Random:
    """For numbers, and for choices among options that are not going to change."""
    return Random(f"{seed}/{purpose}")


def lot(seed: str, purpose: str, options: Options) -> str:
    """One of the options, by rendezvous hashing: a new option changes only those who draw it.

    An option given twice is twice as likely.
    """
    names = options.split() if isinstance(options, str) else list(options)

    def ticket(place: int) -> bytes:
        copy = names[:place].count(names[place])
        return sha256(f"{seed}/{purpose}/{names[place]}/{copy}".encode()).digest()

    return names[max(range(len(names)), key=ticket)]

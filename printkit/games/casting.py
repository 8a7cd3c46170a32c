"""Whose cards a pack prints when the call names nobody."""

from collections.abc import Iterable
from typing import TypeVar

from printkit.options import Options
from printkit.validate.models import Item

Person = TypeVar("Person", bound=Item)


def usual_cast(people: Iterable[Person], options: Options) -> tuple[Person, ...]:
    """Everyone or, in a quick pack, one for each player, with the pack's own people first."""
    if not options.quick:
        return tuple(people)
    return tuple(sorted(people, key=lambda person: person.where.bundled)[: options.players])

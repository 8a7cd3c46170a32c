"""Rolls a role's kit, and works out the exact odds of each piece."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random
from typing import NamedTuple

from printkit.games.infestation.models.chances import spoken
from printkit.games.infestation.models.people import Draw, Role
from printkit.games.infestation.models.tables import Table
from printkit.i18n import gettext, listed
from printkit.validate.catalogue import Catalogue


def chains(role: Role) -> list[list[Draw]]:
    """Its steps, each with those that follow it as `otherwise`. One of a chain at most succeeds."""
    found: list[list[Draw]] = []
    for draw in role.kit:
        if not (draw.otherwise and found):
            found.append([])
        found[-1].append(draw)
    return found


def roll_kit(role: Role, tables: Catalogue[Table], seed: str) -> Iterator[str]:
    """The names of the gear. One seed always gives one kit."""
    rng = Random(seed)
    for chain in chains(role):
        if draw := next((draw for draw in chain if rng.random() < draw.chance), None):
            yield from draw.gear
            if draw.table:
                table = tables[draw.table]
                yield table.row_for(table.roll.roll(lambda sides: rng.randint(1, sides))).result


class Step(NamedTuple):
    """A step of a kit list, in words."""

    lead: str  # what to roll
    gives: str
    odds: Fraction  # overall, once the steps that it waits on are allowed for
    waits: bool


def describe_steps(role: Role, tables: Catalogue[Table]) -> Iterator[Step]:
    for chain in chains(role):
        unspent = Fraction(1)
        for draw in chain:
            lead = gettext("Always") if draw.chance == 1 else spoken(draw.chance)
            if draw.otherwise and draw.chance == 1:
                lead = gettext("or else")
            elif draw.otherwise:
                lead = gettext("or {chance}", chance=spoken(draw.chance))
            rolled = (
                [gettext("Roll on {table}", table=tables[draw.table].name)] if draw.table else []
            )
            yield Step(lead, listed([*draw.gear, *rolled]), unspent * draw.chance, draw.otherwise)
            unspent *= 1 - draw.chance

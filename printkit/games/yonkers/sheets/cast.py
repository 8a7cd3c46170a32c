"""The figures that act in this game's pictures."""

from itertools import cycle, islice

from printkit.art.figures.parts import Figure
from printkit.art.signs.badges import badges
from printkit.games.figures import Likeness, slow_zombie
from printkit.games.yonkers.content import Table
from printkit.games.yonkers.models.items import Human, Side, Use

_ARMY_DEAD = 15  # the townsperson who wears a uniform


def dead_soldier(pose: str) -> Figure:
    return slow_zombie(_ARMY_DEAD, pose)


def likeness(table: Table, human: Human) -> Likeness:
    """Holding the first weapon in their kit."""
    weapons = (kit.picture for kit in table.carried(human) if kit.use in (Use.GUN, Use.MELEE))
    emblem = badges(table.humans)[human.id]
    return Likeness(human.id, human.name, human.role, human.look, emblem, next(weapons, None))


def empty_handed(who: Likeness, pose: str, expression: str | None = None) -> Figure:
    return who.holding(None).figure(pose, expression)


def some(table: Table, side: Side, count: int) -> list[Likeness]:
    """Those of one side who start, over again if need be, or anybody if there are none."""
    wanted = [human for human in table.starting if human.counts_as is side]
    return [likeness(table, human) for human in islice(cycle(wanted or table.starting), count)]

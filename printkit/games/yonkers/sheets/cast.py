"""The figures that act in this game's pictures."""

from collections.abc import Iterator
from itertools import cycle, islice

from printkit.art.figures.horde import number_wearing
from printkit.art.figures.parts import Figure
from printkit.games.figures import Likeness, slow_zombie
from printkit.games.yonkers.content import Table
from printkit.games.yonkers.models.items import Human, Side, Use

_LENT_GUN = "assault-rifle"


def dead_soldier(pose: str) -> Figure:
    return slow_zombie(number_wearing("soldier"), pose)


def likeness(table: Table, human: Human) -> Likeness:
    """Holding the first weapon in their kit."""
    weapons = (kit.picture for kit in table.carried(human) if kit.use in (Use.GUN, Use.MELEE))
    return Likeness.of(human, table.humans, next(weapons, None))


def empty_handed(who: Likeness, pose: str, expression: str | None = None) -> Figure:
    return who.holding(None).figure(pose, expression)


def civilians(table: Table, count: int) -> list[Likeness]:
    return [likeness(table, human) for human in _some(table, Side.CIVILIAN, count)]


def soldiers(table: Table, count: int) -> list[Likeness]:
    """The scenes have them shoot, so any who has no gun is lent one."""

    def armed(human: Human) -> Likeness:
        guns = (kit.picture for kit in table.carried(human) if kit.use is Use.GUN)
        return likeness(table, human).holding(next(guns, _LENT_GUN))

    return [armed(human) for human in _some(table, Side.SOLDIER, count)]


def _some(table: Table, side: Side, count: int) -> Iterator[Human]:
    """Those of one side who start, over again if need be, or anybody if there are none."""
    wanted = [human for human in table.starting if human.counts_as is side]
    return islice(cycle(wanted or table.starting), count)

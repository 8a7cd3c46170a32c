"""The figures that act in this game's pictures."""

from itertools import cycle, islice

from printkit.art.figures.casting import emblem_for
from printkit.art.figures.horde import townsperson
from printkit.art.figures.parts import Figure
from printkit.art.figures.survivors import survivor
from printkit.games.yonkers.content import Table
from printkit.games.yonkers.models.items import Human, Kit, Side, Use

_SLOW_POSES = ("reach", "shamble", "lurch", "howl", "stagger", "reach", "swipe")
_ARMY_DEAD = 15  # the townsperson who wears a uniform


def zombie(number: int, pose: str | None = None) -> Figure:
    """These zombies never run."""
    return townsperson(number, pose or _SLOW_POSES[number % len(_SLOW_POSES)])


def dead_soldier(pose: str) -> Figure:
    return zombie(_ARMY_DEAD, pose)


def weapon_of(table: Table, human: Human) -> Kit | None:
    return next((kit for kit in table.carried(human) if kit.use in (Use.GUN, Use.MELEE)), None)


def figure(
    table: Table, human: Human, pose: str | None = None, expression: str | None = None
) -> Figure:
    weapon = weapon_of(table, human)
    return survivor(human.look, human.id, human.role, weapon and weapon.picture, pose, expression)


def empty_handed(human: Human, pose: str, expression: str | None = None) -> Figure:
    return survivor(human.look, human.id, human.role, None, pose, expression)


def emblem_of(human: Human) -> str:
    return emblem_for(human.look, human.id, human.role)


def some(table: Table, side: Side, count: int) -> list[Human]:
    """Those of one side who start, over again if need be, or anybody if there are none."""
    wanted = [human for human in table.starting if human.counts_as is side]
    return list(islice(cycle(wanted or table.starting), count))

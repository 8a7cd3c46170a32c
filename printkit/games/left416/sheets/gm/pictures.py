"""The Infected, as the GM's sheets show them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group, restyled
from printkit.art.figures import infected
from printkit.art.figures.horde import townsperson
from printkit.art.figures.parts import Figure
from printkit.art.figures.portraits import portrait
from printkit.art.geometry import Box
from printkit.art.scenes import props
from printkit.art.scenes.staging import Actor, Element, scene
from printkit.games.left416.missions import FightPlan
from printkit.games.left416.models.effects import Dormant
from printkit.games.left416.models.gear import Weapon
from printkit.games.left416.models.infected import Special

_MUGSHOT = Box(0, 0, 14, 14)
_TOWNSPEOPLE = 4  # different ones, which a larger crowd repeats
_LARGEST_CROWD = 12


def mugshot(special: Special | None) -> Group:
    """A framed head and shoulders. With no Special, it is one of the Horde."""
    return _mugshot(infected.special(special.look, special.id) if special else townsperson(1))


@lru_cache(maxsize=32)
def _mugshot(figure: Figure) -> Group:
    return group(
        Shape(_MUGSHOT.polygon, Role.WASH),
        portrait(figure, _MUGSHOT.width, _MUGSHOT.height),
        Shape(_MUGSHOT.polygon, stroke=Role.INK, width=0.3, sharp=True),
        shared=True,
    )


def line_up(plan: FightPlan, fixed: Weapon | None, number: int, size: Box) -> Group:
    """What a Fight's tokens buy: a figure for each Horde token, and its Specials."""
    cast: list[Element] = []
    for actor, gap in _actors(plan, number):
        cast.append(actor.after(cast[-1], gap) if cast else actor)
    if fixed:
        gun = props.gear(fixed.drawing, (cast[-1].bounds.right + 55, -32), 70)
        cast.append(replace(gun, draw=lambda size: gun.draw(size).mirrored()))
    town = props.skyline(size.width * 2, size.height * 0.7)
    town = restyled(town, lambda shape, _: replace(shape, fill=Role.PANEL, stroke=Role.RULE))
    backdrop = town.moved(-(number * 23 % size.width), size.height * 0.3 - 2.4).clipped(size)
    return group(backdrop, scene(*cast).fitted(size.width, size.height))


def _actors(plan: FightPlan, number: int) -> Iterator[tuple[Actor, float]]:
    """Each with the gap before it. The larger the crowd, the tighter it presses."""
    crowd = min(plan.horde, _LARGEST_CROWD)
    for place in range(crowd):
        yield Actor(townsperson(1 + (number + place) % _TOWNSPEOPLE)), 12 - 4 * crowd
    for special in plan.together:
        pose = "crouch" if special.effect(Dormant) else "attack"
        yield Actor(infected.special(special.look, special.id, pose)), 12

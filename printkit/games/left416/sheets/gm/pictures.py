"""The Infected, as the GM's sheets show them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.figures.horde import townsperson
from printkit.art.figures.parts import Figure
from printkit.art.geometry import Box
from printkit.art.miniatures.standees import OwnPictures
from printkit.art.scenes import props
from printkit.art.scenes.staging import Actor, Element, scene
from printkit.art.settings import view
from printkit.games.left416.content import Content
from printkit.games.left416.missions import FightPlan
from printkit.games.left416.models.effects import Dormant
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.scenarios import Setting
from printkit.games.left416.sheets.figures import figure_of
from printkit.games.left416.sheets.gm.table_plan import TablePlan
from printkit.plan.own_pictures import portrait_of

_MUGSHOT = Box(0, 0, 14, 14)
_TOWNSPEOPLE, _STRIDE = 9, 4  # With no common factor, nine Fights in a row have nine leaders.
_LEAST_HEIGHT, _USUAL_HEIGHT, _TALL, _MOST_HEIGHT = 12, 38, 56, 68  # mm, of a Fight's picture
_HUDDLE = 14  # figure units by which a tall picture's cast closes up, and so grows
_LEAST_TABLE = 36  # mm, of the picture of the table
_LARGEST_CROWD = 12
_FLOOR = 2.4  # mm below the ground
_PANS = (0.5, 0.42, 0.58)  # so that Fights in one setting differ


def mugshot(special: Special | None) -> Group:
    """A framed head and shoulders. With no Special, it is one of the Horde."""
    return _mugshot(figure_of(special), special.pictures) if special else _mugshot(townsperson(1))


@lru_cache(maxsize=32)
def _mugshot(figure: Figure, own: OwnPictures | None = None) -> Group:
    return group(
        Shape(_MUGSHOT.polygon, Role.WASH),
        portrait_of(own, figure, _MUGSHOT.width, _MUGSHOT.height),
        Shape(_MUGSHOT.polygon, stroke=Role.INK, width=0.3, sharp=True),
        shared=True,
    )


def fight_picture(
    content: Content,
    plan: FightPlan,
    setting: Setting,
    number: int,
    table: TablePlan,
    rule: Callable[[Box], Group],
    box: Box,
    words: Box,
) -> Group:
    """A Fight's Horde and Specials, in the room under its `words`.

    What a usual picture leaves is offered to the `table`.
    Otherwise the picture may grow, and `rule` fills the rest.
    """
    room = words._replace(top=words.bottom, bottom=box.bottom - _FLOOR)
    if room.height < _LEAST_HEIGHT:
        return group()
    under = f"under fight {number}", _LEAST_TABLE
    has_table = table.takes(*under, room._replace(top=room.top + _USUAL_HEIGHT))
    is_tall = room.height >= _TALL and not has_table
    size = Box(0, 0, room.width, min(room.height, _MOST_HEIGHT if is_tall else _USUAL_HEIGHT))
    cast: list[Element] = []
    for actor, gap in _actors(plan, number):
        closer = min(gap, max(gap - _HUDDLE, -2 * _HUDDLE)) if is_tall else gap
        cast.append(actor.after(cast[-1], closer) if cast else actor)
    if plan.fight.fixed_weapon:
        fixed = content.weapons[plan.fight.fixed_weapon]
        gun = props.gear(fixed.drawing, (cast[-1].bounds.right + 55, -32), 70)
        cast.append(replace(gun, draw=lambda size: gun.draw(size).mirrored()))
    wall = size._replace(top=1, bottom=size.height - _FLOOR)
    behind = view(plan.fight.setting or setting, wall, _PANS[number % len(_PANS)], hazy=True)
    figures = scene(*cast).fitted(size.width, size.height)
    spare = room._replace(top=room.top + size.height)
    notes = table.drawn(rule, spare) if has_table else rule(spare)
    return group(group(behind, figures).moved(room.left, room.top), notes)


def horde_figure(fight_number: int, place: int, outfits: Sequence[str] = ()) -> Figure:
    top = outfits[place % len(outfits)] if outfits else None
    return townsperson(1 + (fight_number * _STRIDE + place) % _TOWNSPEOPLE, top=top)


def _actors(plan: FightPlan, number: int) -> Iterator[tuple[Actor, float]]:
    """Each with the gap before it. The larger the crowd, the tighter it presses."""
    crowd = min(plan.horde, _LARGEST_CROWD)
    for place in range(crowd):
        yield Actor(horde_figure(number, place, plan.fight.dressed_as)), 12 - 4 * crowd
    for special in plan.together:
        yield Actor(figure_of(special, _pose(special))), 12


def _pose(special: Special) -> str:
    """One with a tongue must stand: an attacker has a tongue only where a picture aims it."""
    if special.effect(Dormant):
        return "crouch"
    return "stand" if special.has_tongue else "attack"

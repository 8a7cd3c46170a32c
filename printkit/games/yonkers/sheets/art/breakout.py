"""The cover's picture: the column meets the town."""

from collections.abc import Iterator

from printkit.art.buildings.frontage import frontage
from printkit.art.buildings.spec import Kind
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, ellipse, polygon, union
from printkit.art.scenes import props
from printkit.art.scenes.staging import Actor, Element
from printkit.games.figures import slow_zombie
from printkit.games.yonkers.content import Table
from printkit.games.yonkers.sheets import cast
from printkit.games.yonkers.sheets.art.models import crate_picture, standing
from printkit.plan.sheets import PageSettings
from printkit.theme import Theme

_STAGE = (400, 190)  # figure units that are always in view, across and down
_FLOOR, _HORIZON = 8, -52
_SUN, _SUN_RADIUS, _RAYS = (4, -128), 84, 12
_SQUARE, _METRE = 98, 19.5  # from the middle to each building, and their scale
_STREET, _DISTANT = Pigment.of("#ebe6da"), Pigment.of("#b8452f")
# Where each stands, their size, and their pose.
_SOLDIERS = ((-38, 3, 1.16, "point"), (22, 0, 1.14, "brace"), (-6, -22, 0.94, "aim"))
_CIVILIANS = ((-172, 2, 1.08, None), (-92, 0, 1.04, "run"), (-128, -14, 0.94, "flee"))
_ZOMBIES = ((178, 5, 1.16, 14), (128, 0, 1.1, 19), (152, -20, 0.92, 4), (96, -25, 0.88, 24))


def breakout(table: Table, settings: PageSettings, width: float, height: float) -> Group:
    """From (0, 0) to (width, height). Low ink leaves out the town."""
    sparing = settings.options.low_ink
    scale = min(width / _STAGE[0], height / _STAGE[1])
    frame = Box.sized(-width / 2, _FLOOR * scale - height, width, height)
    gunners = [
        Actor(human.figure(pose, "shouting"), x, y, size=size)
        for human, (x, y, size, pose) in zip(cast.soldiers(table, 3), _SOLDIERS, strict=True)
    ]
    actors = sorted([*gunners, *_others(table)], key=lambda actor: actor.y)
    shadows = (Shape(ellipse((a.x, a.y), 28 * a.size, 3.2), _STREET.darker()) for a in actors)
    flashes = [props.gunfire(actor) for actor in gunners[1:]]
    crate = [] if sparing else [standing(crate_picture(settings.theme), (74, 6), 34)]
    town = () if sparing else _town(table, settings.theme, width / scale)
    players: list[Element] = [*actors, *crate, *flashes]
    picture = group(
        group(_sky(), town, _horde(sparing=sparing), shadows).scaled(scale),
        (element.drawn(scale) for element in players),
    )
    return picture.clipped(frame).moved(-frame.left, -frame.top)


def _others(table: Table) -> Iterator[Actor]:
    civilians = zip(cast.civilians(table, 3), _CIVILIANS, strict=True)
    for human, (x, y, size, pose) in civilians:
        yield Actor(human.figure(pose), x, y, size=size)
    for x, y, size, number in _ZOMBIES:
        yield Actor(slow_zombie(number), x, y, flipped=True, size=size)


def _sky() -> Group:
    ray = polygon([(0, 0), (-800, -52), (-800, 52)])
    turns = (IDENTITY.turned(180 * n / (_RAYS - 1)).moved(*_SUN) for n in range(_RAYS))
    rays = union(turn.apply(ray) for turn in turns)
    return group(Shape(rays, Role.PANEL), Shape(ellipse(_SUN, _SUN_RADIUS), Role.WASH))


def _town(table: Table, theme: Theme, width: float) -> Iterator[Group | Shape]:
    """The two tallest buildings frame the picture."""
    road = Box(-width / 2, _HORIZON, width / 2, _FLOOR)
    skyline = props.skyline(width / 2, 46).scaled(2)
    yield skyline.moved(road.left, _HORIZON - skyline.bounds.height)
    yield Shape(road.polygon, _STREET)
    houses = [each for each in table.buildings if each.shape is Kind.BUILDING]
    houses.sort(key=lambda house: -house.storeys * house.storey_height)
    for house, side in zip(houses, (-1, 1), strict=False):
        wall = frontage(house, house.facade, house.id, theme, _METRE)
        left = side * _SQUARE - wall.bounds.width * (side < 0)
        yield wall.moved(left, _HORIZON)


def _horde(*, sparing: bool) -> Iterator[Group]:
    """Far off, and larger the nearer to the edge."""
    colour = Role.SIGNAL if sparing else _DISTANT
    outlines = [
        group(Shape(slow_zombie(number).silhouette.simplify(0.6), colour), shared=True).mirrored()
        for *_, number in _ZOMBIES
    ]
    for n in range(18):
        size = 0.36 + 0.022 * n + 0.04 * (n % 3)
        yield outlines[n % len(outlines)].scaled(size).moved(-8 + n * 15, _HORIZON + 2)

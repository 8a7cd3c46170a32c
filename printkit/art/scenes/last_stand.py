"""A picture for a cover: a few people back to back in the street, and all that is closing in."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.figures.parts import Figure
from printkit.art.geometry import IDENTITY, Box, ellipse, polygon, union
from printkit.art.miniatures.standees import OwnPictures
from printkit.art.scenes import props
from printkit.art.scenes.staging import Actor, Spot
from printkit.art.scenes.stand_ins import drawn_or_pictured

_STAGE = Box(0, 0, 400, 232)  # how many figure units are always in view
_SPARING_SIZE = 0.8
_LEFT = True
_FLOOR, _HORIZON = 9, -34
_SUN, _SUN_RADIUS, _RAYS = (0, -118), 112, 11
_STREET, _DISTANT = Pigment.of("#e4ded0"), Pigment.of("#dd7a2c")

_DEFENDERS = (
    Spot(17, 2, 1.14),
    Spot(-19, 1, 1.14, _LEFT),
    Spot(62, -5, 1.06),
    Spot(-54, -6, 1.06, _LEFT),
)
_GIANT, _LEAPER = Spot(12, -33, 1.45), Spot(-152, -112, 0.84, tallest=90)
_FLANKS = (
    Spot(168, -100, 0.95, _LEFT, 118),
    Spot(-150, -20, 0.92, tallest=100),
    Spot(164, 3, 1.0, _LEFT, 104),
)
_MOB = (Spot(132, -24, 0.8, _LEFT), Spot(188, -22, 0.82, _LEFT), Spot(-190, 7, 0.98))
_TERRACE = Box(128, -100, 800, _HORIZON)  # for the first flank to stand on


def last_stand(
    defenders: Sequence[Figure],
    monsters: Sequence[Figure],
    leaper: Figure | None,
    crowd: Sequence[Figure],
    width: float,
    height: float,
    *,
    sparing: bool,
    pictures: Sequence[OwnPictures | None] = (),
) -> Group:
    """From (0, 0) to (width, height) in millimetres. Those who find no room are left out.

    To be `sparing` with ink is to draw everyone smaller, and to leave out the town and the mob.
    `pictures` are the defenders' own, in the same order.
    """
    scale = _STAGE.scale_to_fit(Box(0, 0, width, height)) * (_SPARING_SIZE if sparing else 1)
    frame = Box.sized(-width / 2, _FLOOR * scale - height, width, height)
    people = [spot.taken_by(one) for spot, one in zip(_DEFENDERS, defenders, strict=False)]
    mob = [spot.taken_by(one) for spot, one in zip(_MOB, crowd, strict=False)]
    actors = sorted(
        [*_monsters(monsters, leaper, -frame.top / scale), *([] if sparing else mob), *people],
        key=lambda actor: actor.y,
    )
    own = {person: theirs for person, theirs in zip(people, pictures, strict=False) if theirs}
    # Those at the ends fire, since the two in the middle would hit them.
    armed = [person for person in people[2:] or people if person not in own]
    town = () if sparing else _street(frame.width / scale)
    horde = _distant_crowd(crowd, Role.SIGNAL if sparing else _DISTANT)
    backdrop = group(_sky(), town, _terrace(), horde, _shadows(actors))
    picture = group(
        backdrop.scaled(scale),
        (drawn_or_pictured(actor, own.get(actor), scale) for actor in actors),
        (props.gunfire(person).drawn(scale) for person in armed),
    )
    return picture.clipped(frame).moved(-frame.left, -frame.top)


def _monsters(figures: Sequence[Figure], leaper: Figure | None, headroom: float) -> Iterator[Actor]:
    """The tallest looms behind, and the rest come from the sides."""
    rest = sorted(figures, key=lambda figure: -figure.bounds.height)
    if rest:
        yield _GIANT._replace(tallest=headroom + _GIANT.y - 2).taken_by(rest.pop(0))
    if leaper:
        yield _LEAPER.taken_by(leaper)
    for spot, figure in zip(_FLANKS, rest, strict=False):
        yield spot.taken_by(figure)


def _sky() -> Group:
    ray = polygon([(0, 0), (-800, -48), (-800, 48)])
    angles = (-14 + 208 * index / (_RAYS - 1) for index in range(_RAYS))
    rays = union(IDENTITY.turned(angle).moved(*_SUN).apply(ray) for angle in angles)
    return group(Shape(rays, Role.PANEL), Shape(ellipse(_SUN, _SUN_RADIUS), Role.WASH))


def _street(width: float) -> Group:
    town = props.skyline(width / 2.4, 44).scaled(2.4)
    road = Box(-width / 2, _HORIZON, width / 2, _FLOOR)
    return group(town.moved(road.left, _HORIZON - town.bounds.height), Shape(road.polygon, _STREET))


def _terrace() -> Group:
    left, top, right, _ = _TERRACE
    panes = (Box.sized(x, top + 13, 11, 17).polygon for x in range(int(left) + 9, int(right), 21))
    return group(
        Shape(_TERRACE.polygon, Role.PANEL, Role.INK, 0.7),
        Shape(Box(left - 3, top, right, top + 5).polygon, _STREET.darker(), Role.INK, 0.7),
        Shape(union(panes), Role.WASH, Role.INK, 0.7),
    )


def _distant_crowd(crowd: Sequence[Figure], colour: Colour) -> Iterator[Group]:
    outlines = [group(Shape(one.silhouette.simplify(0.6), colour), shared=True) for one in crowd]
    for index, outline in zip(range(-16, 17), cycle(outlines)):
        facing = outline.mirrored() if index > 0 else outline
        yield facing.scaled(0.44 + 0.04 * (index % 3)).moved(index * 17, _HORIZON + 1)


def _shadows(actors: Sequence[Actor]) -> Iterator[Shape]:
    for actor in actors:
        if actor.y > _HORIZON:
            yield Shape(ellipse((actor.x, actor.y), 30 * actor.size, 3.4), _STREET.darker())

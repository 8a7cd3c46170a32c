"""A picture for a cover: a few people back to back, all that is closing in, and the rescue."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from printkit.art.buildings.vehicles.scenes import Rescue
from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.figures.parts import Figure
from printkit.art.geometry import IDENTITY, Box, ellipse, line, polygon, union
from printkit.art.miniatures.standees import OwnPictures
from printkit.art.scenes import props
from printkit.art.scenes.staging import Actor, Spot
from printkit.art.scenes.stand_ins import drawn_or_pictured
from printkit.art.settings import tint, view

_STAGE = Box(0, 0, 400, 232)  # how many figure units are always in view
_SPARING_SIZE = 0.8
_LEFT = True
_FLOOR, _HORIZON = 9, -98
_SUN, _SUN_RADIUS, _RAYS = (0, -142), 76, 13

_DEFENDERS = (
    Spot(17, 2, 1.14),
    Spot(-19, 1, 1.14, _LEFT),
    Spot(62, -5, 1.06),
    Spot(-54, -6, 1.06, _LEFT),
)
_GIANT, _LEAPER = Spot(-26, -52, 0.96), Spot(-166, -150, 0.58, tallest=54)
_FLANKS = (
    Spot(160, -24, 0.76, _LEFT, 78),
    Spot(-156, 2, 0.88, tallest=90),
    Spot(172, 7, 0.84, _LEFT, 76),
)
_MOB = (Spot(-190, -34, 0.66), Spot(192, -36, 0.64, _LEFT))
_VIEW_HEIGHT = 104
_RESCUE = Box(48, -180, 198, -92)  # it stands on the foot of this


def last_stand(
    defenders: Sequence[Figure],
    monsters: Sequence[Figure],
    leaper: Figure | None,
    crowd: Sequence[Figure],
    width: float,
    height: float,
    *,
    setting: str,
    rescue: Rescue | None,
    sparing: bool,
    pictures: Sequence[OwnPictures | None] = (),
) -> Group:
    """From (0, 0) to (width, height) in millimetres. Those who find no room are left out.

    To be `sparing` with ink is to draw everyone smaller, with no sky, floor or mob.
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
    stage, floor = IDENTITY.scaled(1 / scale).box(frame), tint(setting, "floor").lighter(0.35)
    backdrop = group(
        () if sparing else _sky(stage, tint(setting, "sky").lighter(0.25)),
        Shape(ellipse(_SUN, _SUN_RADIUS * (1.6 if sparing else 1)), Role.WASH),
        () if sparing else Shape(stage._replace(top=_HORIZON).polygon, floor),
        view(setting, stage._replace(top=_HORIZON - _VIEW_HEIGHT, bottom=_HORIZON)),
        Shape(line((stage.left, _HORIZON), (stage.right, _HORIZON)), stroke=Role.INK, width=0.6),
        _arriving(rescue, stage.top) if rescue else (),
        _distant_crowd(crowd, floor.darker(0.3)),
        _shadows(actors, floor.darker()),
    )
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


def _sky(stage: Box, colour: Pigment) -> Group:
    ray = polygon([(0, 0), (-800, -48), (-800, 48)])
    angles = (-14 + 208 * index / (_RAYS - 1) for index in range(_RAYS))
    rays = union(IDENTITY.turned(angle).moved(*_SUN).apply(ray) for angle in angles)
    return group(Shape(stage.polygon, colour), Shape(rays, colour.lighter(0.7)))


def _arriving(rescue: Rescue, sky: float) -> Group:
    placed = rescue.picture.fitted(_RESCUE)
    if not rescue.flies:
        return placed.moved(0, _RESCUE.bottom - placed.bounds.bottom)
    banked = placed.turned(-7, _RESCUE.centre)
    return banked.moved(-4, sky + 6 - banked.bounds.top)


def _distant_crowd(crowd: Sequence[Figure], colour: Colour) -> Iterator[Group]:
    outlines = [group(Shape(one.silhouette.simplify(0.6), colour), shared=True) for one in crowd]
    for index, outline in zip(range(-16, 17), cycle(outlines)):
        facing = outline.mirrored() if index > 0 else outline
        yield facing.scaled(0.44 + 0.04 * (index % 3)).moved(
            index * 17, _HORIZON + 40 + 5 * (index % 2)
        )


def _shadows(actors: Sequence[Actor], colour: Colour) -> Iterator[Shape]:
    for actor in actors:
        if actor.y > _HORIZON:
            yield Shape(ellipse((actor.x, actor.y), 30 * actor.size, 3.4), colour)

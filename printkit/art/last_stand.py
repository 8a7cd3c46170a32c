"""A picture for a cover: a few people back to back in the street, and all that is closing in."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple

from printkit.art import props
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.figures.parts import Figure
from printkit.art.geometry import IDENTITY, Box, ellipse, polygon, union
from printkit.art.staging import Actor

_STAGE = (400, 232)  # figure units that are always in view, across and down
_FLOOR, _HORIZON = 9, -34
_SUN, _SUN_RADIUS, _RAYS = (0, -112), 108, 11
_STREET, _DISTANT = Pigment.of("#e4ded0"), Pigment.of("#b8452f")


class Mark(NamedTuple):
    """Where an actor stands, and how tall the picture can bear them to be."""

    x: float
    y: float
    size: float
    tallest: float = math.inf

    def facing(self, figure: Figure, *, inwards: bool) -> Actor:
        actor = Actor(figure, self.x, self.y, (self.x > 0) == inwards, self.size)
        return replace(actor, size=self.size * min(1, self.tallest / actor.bounds.height))


_DEFENDERS = (Mark(17, 2, 1.14), Mark(-19, 1, 1.14), Mark(52, -5, 1.06), Mark(-54, -6, 1.06))
_GIANT, _LEAPER = Mark(-4, -38, 1.2, 183), Mark(-142, -128, 1.05, 90)
_FLANKS = (Mark(150, -62, 1.1, 140), Mark(-150, -24, 1.0, 110), Mark(156, 2, 1.08, 110))
_MOB = (Mark(108, -24, 0.86), Mark(190, -20, 0.9), Mark(-104, -26, 0.84), Mark(-188, 6, 1.1))
_ROOF = Box(116, -62, 230, _HORIZON)


def last_stand(
    defenders: Sequence[Figure],
    monsters: Sequence[Figure],
    crowd: Sequence[Figure],
    width: float,
    height: float,
) -> Group:
    """From (0, 0) to (width, height) in millimetres. Those who find no room are left out."""
    scale = min(width / _STAGE[0], height / _STAGE[1])
    frame = Box.sized(-width / 2, _FLOOR * scale - height, width, height)
    people = [
        mark.facing(one, inwards=False) for mark, one in zip(_DEFENDERS, defenders, strict=False)
    ]
    mob = [mark.facing(one, inwards=True) for mark, one in zip(_MOB, crowd, strict=False)]
    actors = sorted([*_monsters(monsters), *mob, *people], key=lambda actor: actor.y)
    backdrop = group(_sky(), _street(frame.width / scale), _distant_crowd(crowd), _shadows(actors))
    picture = group(
        backdrop.scaled(scale),
        (actor.drawn(scale) for actor in actors),
        (props.gunfire(person).drawn(scale) for person in people[2:] or people),
    )
    return picture.clipped(frame).moved(-frame.left, -frame.top)


def _monsters(figures: Sequence[Figure]) -> Iterator[Actor]:
    """The tallest looms behind, the lowest leaps, and the rest come from the sides."""
    rest = sorted(figures, key=lambda figure: -Actor(figure).bounds.height)
    if rest:
        yield _GIANT.facing(rest.pop(0), inwards=True)
    if len(rest) > len(_FLANKS):
        yield _LEAPER.facing(rest.pop(), inwards=True)
    for mark, figure in zip(_FLANKS, rest, strict=False):
        yield mark.facing(figure, inwards=True)


def _sky() -> Group:
    ray = polygon([(0, 0), (-400, -24), (-400, 24)])
    angles = (-14 + 208 * index / (_RAYS - 1) for index in range(_RAYS))
    rays = union(IDENTITY.turned(angle).moved(*_SUN).apply(ray) for angle in angles)
    return group(Shape(rays, Role.PANEL), Shape(ellipse(_SUN, _SUN_RADIUS), Role.WASH))


def _street(width: float) -> Group:
    town = props.skyline(width / 2.4, 44).scaled(2.4)
    road = Box(-width / 2, _HORIZON, width / 2, _FLOOR)
    return group(town.moved(road.left, _HORIZON - town.bounds.height), Shape(road.polygon, _STREET))


def _distant_crowd(crowd: Sequence[Figure]) -> Iterator[Group]:
    outlines = [group(Shape(one.silhouette.simplify(0.6), _DISTANT), shared=True) for one in crowd]
    for index, outline in zip(range(-13, 14), cycle(outlines)):
        facing = outline.mirrored() if index > 0 else outline
        yield facing.scaled(0.44 + 0.04 * (index % 3)).moved(index * 17, _HORIZON + 1)


def _shadows(actors: Sequence[Actor]) -> Iterator[Shape]:
    for actor in actors:
        if actor.y > _HORIZON:
            under = actor.x, actor.y
            yield Shape(ellipse(under, actor.bounds.width * 0.42, 3.4), _STREET.darker())

"""What the Infected throw about, for a picture to aim. All take and give figure units."""

import math
from collections.abc import Iterator
from dataclasses import replace

from printkit.art.colour import Pigment
from printkit.art.figures.parts import Mark, Part
from printkit.art.figures.posable import Sketchbook
from printkit.art.geometry import IDENTITY, Geometry, Point, Transform, bearing, brush, curve, taper
from printkit.art.svg import Folder

_EFFECTS = Folder("effects", Sketchbook)
_FLESH, _BLOOD = Pigment.of("#b4525a"), Pigment.of("#751a1e")
_STREAM_LENGTH = 100  # as drawn, from the origin to the right
_CLOUD_RADIUS, _CLOUD_DEPTH = 20, 1.25  # as drawn
_TURN_HALF_WIDTH = 10  # as drawn
_TONGUE = "M0 0Q16 -6 30 -1.6T56 5T100 0"
_TURN = "M-10 .6Q0 4 10 -2"  # of a coil, about its centre
_CHUNKS = (  # x, y, size and turn
    (3, 0, 1, 15),
    (-15, -11, 0.42, 100),
    (-14, 9, 0.34, 220),
    (16, -14, 0.26, 300),
    (10, 14, 0.3, 160),
    (-3, -16, 0.16, 40),
)


def bile(start: Point, end: Point) -> tuple[Part, ...]:
    """A gush that widens from `start` and breaks over `end`."""
    return (_EFFECTS["bile"].sketch("effect").part(_spanning(start, end), {}, 1.6),)


def tongue(start: Point, end: Point, coil: float = 0) -> tuple[Part, ...]:
    """With `coil`, it winds round something of that half-width whose centre is at `end`."""
    side = math.copysign(coil, end[0] - start[0])
    course = _spanning(start, (end[0] - side, end[1])).apply(curve(_TONGUE))
    lash = _flesh(course, 3.8, 2.6 if coil else 0.6)
    return (lash, *_turns(end, side)) if coil else (lash,)


def splash(centre: Point, radius: float) -> tuple[Part, ...]:
    return (_sized("splash", centre, radius),)


def smoke(centre: Point, radius: float) -> tuple[Part, ...]:
    return (_sized("smoke", centre, radius),)


def puddle(centre: Point, radius: float) -> tuple[Part, ...]:
    return (_sized("puddle", centre, radius),)


def gob(centre: Point, radius: float, heading: float) -> tuple[Part, ...]:
    """Acid in flight."""
    return (_sized("gob", centre, radius, heading),)


def dust(foot: Point, radius: float) -> tuple[Part, ...]:
    return (_sized("dust", foot, radius),)


def burst(centre: Point, radius: float) -> tuple[Part, ...]:
    """What is left of a Boomer."""
    return _sized("blast", centre, radius), _sized("splash", centre, radius * 0.72, 25)


def debris(centre: Point, radius: float) -> tuple[Part, ...]:
    """A lump of concrete among its fragments."""
    scatter = IDENTITY.scaled(radius / _CLOUD_RADIUS).moved(*centre)
    return tuple(
        _sized("chunk", scatter.point((x, y)), radius * share, turn)
        for x, y, share, turn in _CHUNKS
    )


def _sized(name: str, centre: Point, radius: float, turn: float = 0) -> Part:
    size = radius / _CLOUD_RADIUS
    place = IDENTITY.scaled(size).turned(turn).moved(*centre)
    part = _EFFECTS[name].sketch("effect").part(place, {}, _CLOUD_DEPTH * size)
    return replace(part, casts=part.shadow)


def _spanning(start: Point, end: Point) -> Transform:
    """Lays a stream between two points, the right way up. A long one is not as much thicker."""
    run, rise = end[0] - start[0], end[1] - start[1]
    length = max(math.hypot(run, rise), 1) / _STREAM_LENGTH
    stretched = IDENTITY.scaled(length, math.copysign(math.sqrt(length), run))
    return stretched.turned(bearing(start, end)).moved(*start)


def _turns(centre: Point, half_width: float) -> Iterator[Part]:
    for drop in (-2.6, 5.2, 2.6, 0):
        around = IDENTITY.scaled(half_width / _TURN_HALF_WIDTH, 1).moved(*centre).moved(0, drop)
        yield _flesh(around.apply(curve(_TURN)), 3, 3)


def _flesh(course: Geometry, root: float, tip: float) -> Part:
    groove = Mark(brush(course, 0.55), _BLOOD, glows=True)
    return Part(taper(course, root, tip), _FLESH, (groove,), shadow=0.9, casts=0.9)

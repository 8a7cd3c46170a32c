"""Props are side profiles drawn out to their depth; a stand-up is an A-frame."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from printkit.art.buildings.model import Part
from printkit.art.buildings.spec import Kind
from printkit.art.geometry import Point
from printkit.art.solids.solid import Face, Solid

_STAND_UP_LEAN = math.radians(12)


class Profile(NamedTuple):
    """An outline from tail to nose, as shares of width and height, with a name for each stretch."""

    points: tuple[Point, ...]
    panels: tuple[str, ...] = ("tail", "top", "nose")


#: Width, depth and height in metres, for a prop that does not give its own.
USUAL_SIZES = {
    Kind.CAR: (4.2, 1.7, 1.45),
    Kind.BUS: (8.0, 2.3, 2.8),
    Kind.SKIP: (3.0, 1.6, 1.2),
    Kind.CRATE: (1.1, 1.1, 1.1),
    Kind.BARRICADE: (3.0, 0.7, 1.1),
    Kind.STAND_UP: (6.0, 0.0, 3.0),
}
_PROFILES = {
    Kind.CAR: Profile(
        ((0, 0), (0, 0.6), (0.165, 0.64), (0.28, 1), (0.58, 1), (0.73, 0.64), (1, 0.55), (1, 0)),
        ("tail", "boot", "rear-window", "top", "windscreen", "bonnet", "nose"),
    ),
    Kind.BUS: Profile(
        ((0, 0), (0, 1), (0.96, 1), (1, 0.48), (1, 0)), ("tail", "top", "windscreen", "nose")
    ),
    Kind.SKIP: Profile(((0.17, 0), (0, 1), (1, 1), (0.83, 0))),
    Kind.CRATE: Profile(((0, 0), (0, 1), (1, 1), (1, 0))),
    Kind.BARRICADE: Profile(((0, 0), (0.08, 1), (0.92, 1), (1, 0))),
}


def prop(kind: Kind, width: float, depth: float, height: float) -> Solid:
    profile = _PROFILES[kind]
    points = [(x * width, z * height) for x, z in profile.points]
    flanks = (
        Face.through([(x, 0, z) for x, z in reversed(points)], Part.FLANK, "front"),
        Face.through([(x, depth, z) for x, z in points], Part.FLANK, "back"),
    )
    return Solid.of(flanks, _panels(points, profile.panels, depth))


def _panels(points: list[Point], names: tuple[str, ...], depth: float) -> Iterator[Face]:
    for name, ((x0, z0), (x1, z1)) in zip(names, pairwise(points), strict=True):
        corners = [(x0, 0, z0), (x1, 0, z1), (x1, depth, z1), (x0, depth, z0)]
        yield Face.through(corners, Part.PANEL, name)


def stand_up_depth(height: float) -> float:
    return 2 * height * math.sin(_STAND_UP_LEAN)


def stand_up(width: float, height: float) -> Solid:
    """Two pictures, each `width` by `height`, that lean together over a base."""
    depth, top = stand_up_depth(height), height * math.cos(_STAND_UP_LEAN)
    left, right = (0, depth / 2, top), (width, depth / 2, top)
    front, back = [(0.0, 0.0, 0.0), (width, 0, 0)], [(width, depth, 0.0), (0, depth, 0)]
    return Solid(
        (
            Face.through([*front, right, left], Part.PICTURE, "front"),
            Face.through([*back, left, right], Part.PICTURE, "back"),
            Face.through([*front, *back][::-1], Part.HIDDEN, "base"),
        )
    )

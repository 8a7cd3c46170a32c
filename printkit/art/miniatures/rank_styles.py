"""The colours and backdrop of each rank of miniature, which also differ without colour."""

from collections.abc import Callable
from typing import NamedTuple

import shapely

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import Box, Geometry, ellipse, polygon, towards
from printkit.art.miniatures.model import Rank

_SKYLINE = (0.5, 0.72, 0.42, 0.6, 0.8, 0.48, 0.66)
_RAYS = 14


class RankStyle(NamedTuple):
    plate: Role  # behind the name
    lettering: Role
    ground: Colour  # behind the figure
    pattern: Callable[[Box], Geometry]  # within the box
    pattern_colour: Colour
    floor: Colour

    def backdrop(self, room: Box, stance: float) -> Group:
        """The scene behind a figure `stance` wide, which stands at the bottom of `room`."""
        floor = room._replace(top=room.bottom - min(3, room.height / 9))
        shadow = ellipse((room.centre[0], room.bottom - 0.5), stance * 0.42, floor.height * 0.45)
        return group(
            Shape(room.polygon, self.ground),
            Shape(self.pattern(room), self.pattern_colour),
            Shape(floor.polygon, self.floor),
            Shape(shadow.intersection(room.polygon), Role.RULE),
        )


def _halo(room: Box) -> Geometry:
    radius = min(room.width * 0.42, room.height * 0.32)
    return ellipse((room.centre[0], room.top + room.height * 0.36), radius)


def _town(room: Box) -> Geometry:
    step = room.width / len(_SKYLINE)
    roofs = [
        (room.left + edge * step, room.bottom - share * room.height)
        for n, share in enumerate(_SKYLINE)
        for edge in (n, n + 1)
    ]
    return polygon([*roofs, *room.corners[2:]])


def _rays(room: Box) -> Geometry:
    reach, pitch = room.width + room.height, 360 / _RAYS
    tips = (
        [towards(room.centre, (n + side) * pitch, reach) for side in (-0.25, 0.25)]
        for n in range(_RAYS)
    )
    rays = shapely.MultiPolygon([shapely.Polygon([room.centre, *pair]) for pair in tips])
    return room.polygon.intersection(rays)


RANK_STYLES = {
    Rank.HERO: RankStyle(Role.BANNER, Role.ON_BANNER, Role.WASH, _halo, Role.PAPER, Role.PAPER),
    Rank.CROWD: RankStyle(
        Role.PAPER,
        Role.INK,
        Role.PAPER,
        _town,
        Pigment.of("#e0e4de"),
        Pigment.of("#c8cdc5"),
    ),
    Rank.MONSTER: RankStyle(
        Role.DANGER, Role.PAPER, Role.PAPER, _rays, Pigment.of("#f5bfb4"), Role.PAPER
    ),
}

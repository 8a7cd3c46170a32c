"""The shape of a glue tab, and how neighbouring tabs share the room that both want."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import shapely

from printkit.art.geometry import Box, Geometry, Point, Transform, pieces, solid
from printkit.art.packing import overlap
from printkit.art.solids.solid import half_plane

DEPTH = 6.0
GRID = 1e-6  # overlays snap to this, since they can fail on edges that all but coincide
_SHOULDER = math.tan(math.radians(60))
_MOST_SLANT = 0.4  # of an edge, that each shoulder may take
_TOUCHING = 0.005  # rooms that overlap by less only touch
_GAP = 0.2  # that each of two rivals yields, so that a blade can pass between them
_SLIT = 1.5


def quadrilateral(corners: Iterable[Point]) -> Geometry:
    polygon: Geometry = shapely.polygons(list(corners))
    return polygon


@dataclass(frozen=True, eq=False)
class Border:
    """An edge in the plane, with the room beyond it that a tab would take."""

    length: float
    frame: Transform

    @cached_property
    def corners(self) -> list[Point]:
        depth = min(DEPTH, _MOST_SLANT * self.length * _SHOULDER)
        slant = depth / _SHOULDER
        corners = [(0, 0), (self.length, 0), (self.length - slant, depth), (slant, depth)]
        return [self.frame.point(corner) for corner in corners]

    @cached_property
    def room(self) -> Geometry:
        return quadrilateral(self.corners)

    @cached_property
    def _reach(self) -> Box:
        xs, ys = zip(*self.corners, strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys)).grown(_GAP)

    def share(self, tab: Geometry, rivals: Sequence["Border"]) -> Geometry:
        """The part of `tab` that is nearer to this edge than to any rival that wants its room."""
        others = [each for each in rivals if each is not self and overlap(self._reach, each._reach)]
        core = self.room.buffer(-_TOUCHING, join_style="mitre")
        rooms = [each.room for each in others]
        from_tip = shapely.distance(shapely.linestrings(self.corners[2:]), rooms)
        crowding = shapely.intersects(core, rooms) | (from_tip <= 2 * _GAP)
        # Two shoulders that part too slowly from one corner leave no room for a blade either.
        crowding |= shapely.dwithin(self.room, rooms, _TOUCHING) & (from_tip <= _SLIT)
        for rival in compress(others, crowding):
            tab = solid(tab).intersection(self._nearer_than(rival), grid_size=GRID)
        return max(pieces(tab), key=lambda part: part.area, default=tab)

    def _nearer_than(self, rival: "Border") -> Geometry:
        """The half plane on this side of the line that bisects the two edges."""
        ours, theirs = self.frame, rival.frame
        # A point's distance beyond an edge is linear, and so is the difference of two of them.
        x, y = theirs.c - ours.c, theirs.d - ours.d
        level = theirs.c * (theirs.e - ours.e) + theirs.d * (theirs.f - ours.f)
        steepness = math.hypot(x, y)
        if steepness < 1e-9:
            return self.room
        return half_plane(x, y, -level - _GAP * steepness - x * ours.e - y * ours.f)

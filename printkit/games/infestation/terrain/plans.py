"""The ground plan of a tile, in millimetres about its centre.

Every exit is the same width, so any two tiles can meet. All are in the middle of their sides but
the far one of an offset square.
"""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from math import cos, radians

from printkit.art.geometry import (
    IDENTITY,
    MM_PER_INCH,
    Box,
    Geometry,
    Point,
    Transform,
    line,
    polygon,
    union,
)

ACROSS = 5 * MM_PER_INCH  # from one side to the side opposite
EXIT = 1.75 * MM_PER_INCH  # between kerbs, or between walls
OPEN_MOUTH = 24  # how far inside an exit an open space is kept clear

_REACH = ACROSS / 2
_BEYOND = _REACH + 20  # where a route ends, so that its end never shows
_CRACK = 0.01
_OFFSET = ACROSS / 4
_SWERVE = 13  # how far a route runs straight before it may bend


class Setting(StrEnum):
    STREET = "street"
    ROOMS = "rooms"
    SEWER = "sewer"


class Layout(StrEnum):
    STRAIGHT = "straight"
    CORNER = "corner"
    T = "t"
    CROSS = "cross"
    OFFSET = "offset"
    ROOM = "room"
    DEAD_END = "dead-end"


class Form(StrEnum):
    SQUARE = "square"
    HEX = "hex"

    @property
    def sides(self) -> int:
        return 4 if self is Form.SQUARE else 6


#: Degrees clockwise from the bottom side: for a square, and for a hexagon.
_BEARINGS = {
    Layout.STRAIGHT: ((0, 180), (0, 180)),
    Layout.CORNER: ((0, 270), (0, 240)),
    Layout.T: ((0, 90, 270), (0, 120, 240)),
    Layout.CROSS: ((0, 90, 180, 270), (0, 120, 180, 300)),
    Layout.OFFSET: ((0, 180), (0, 180)),
    Layout.ROOM: ((0, 180, 270), (0, 120, 240)),
    Layout.DEAD_END: ((0,), (0,)),
}


def outwards(bearing: float, distance: float) -> Point:
    """From the centre, at so many degrees clockwise from the bottom."""
    return IDENTITY.turned(bearing).point((0, distance))


@dataclass(frozen=True)
class Plan:
    form: Form
    layout: Layout

    @property
    def bearings(self) -> tuple[int, ...]:
        """Of its exits."""
        return _BEARINGS[self.layout][self.form is Form.HEX]

    @property
    def exits(self) -> list[Transform]:
        """What takes the middle of the bottom side to each exit."""
        aside = _OFFSET if (self.form, self.layout) == (Form.SQUARE, Layout.OFFSET) else 0
        return [IDENTITY.turned(turn).moved(aside if turn else 0, 0) for turn in self.bearings]

    @property
    def is_open(self) -> bool:
        """Whether it is one space to cross at will, and not a route between blocks."""
        return self.layout in (Layout.ROOM, Layout.DEAD_END)

    @cached_property
    def outline(self) -> Geometry:
        step = 360 / self.form.sides
        radius = _REACH / cos(radians(step / 2))
        return polygon([outwards((n + 0.5) * step, radius) for n in range(self.form.sides)])

    @cached_property
    def routes(self) -> tuple[Geometry, ...]:
        """The middle lines of its roads or corridors, each starting beyond an exit."""
        ends = [outwards(bearing, _BEYOND) for bearing in self.bearings]
        if self.layout is Layout.OFFSET and self.form is Form.SQUARE:
            return (line(ends[0], (0, 20), (_OFFSET, -20), (_OFFSET, -_BEYOND)),)
        if self.layout is Layout.OFFSET:  # A hexagon's side is too short to move an exit along.
            aside, bend = 25, _REACH - _SWERVE
            return (line(ends[0], (0, bend), (aside, 14), (aside, -14), (0, -bend), ends[1]),)
        if self.layout in (Layout.STRAIGHT, Layout.CORNER):
            return (line(ends[0], (0, 0), ends[1]),)
        return tuple(line(end, (0, 0)) for end in ends)

    def way(self, width: float) -> Geometry:
        """The ground within a width of its routes. It runs on past the tile's edge."""
        legs = (
            each.buffer(width / 2, cap_style="flat", join_style="mitre") for each in self.routes
        )
        # Grown and shrunk again, to close any crack where two legs meet end to end.
        return union(legs).buffer(_CRACK, join_style="mitre").buffer(-_CRACK, join_style="mitre")

    def mouths(self, depth: float, width: float = EXIT) -> Geometry:
        """The ground just inside each exit."""
        mouth = Box(-width / 2, _REACH - depth, width / 2, _BEYOND).polygon
        return union(to_exit.apply(mouth) for to_exit in self.exits)

"""Stages figures and props as a scene, which is then painted to fit any frame.

A scene is laid out in figure units: an adult is 100 tall, the ground is y = 0, and up is negative.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple, Protocol, Self

import shapely

from printkit.art.colour import Role
from printkit.art.drawing import HAIRLINE, Group, Shape, group
from printkit.art.figures.painting import paint
from printkit.art.figures.parts import Figure, Part, extent
from printkit.art.geometry import IDENTITY, Box, Point, Transform, ellipse, line
from printkit.art.text.lettering import lettered
from printkit.i18n import capitals

_MARGIN = 1.6  # mm between a scene and its frame
_FLOOR, _NAMED_FLOOR = 2.4, 5.2  # mm below the ground line, without and with bands
_LEAST_SCALE = 0.05  # mm to the unit, for a frame that overlong text has squeezed shut
_PAINTING_STEP = 2  # a figure is painted once for all sizes within this ratio
_KNEE_HEIGHT = 30  # figure units
_GROUND_LINE, _BAND_NAME = 0.25, 2.4  # mm thick, and mm high
_SHADOW_REACH = 0.46  # of an actor's width, to each side


class Element(Protocol):
    @property
    def bounds(self) -> Box: ...

    def drawn(self, scale: float) -> Group:
        """In millimetres, at `scale` of them to the figure unit."""


@dataclass(frozen=True)
class Actor:
    """A figure on the stage. It faces right unless it is `flipped`."""

    figure: Figure
    x: float = 0
    y: float = 0
    flipped: bool = False
    size: float = 1

    @property
    def _placing(self) -> Transform:
        across = -self.size if self.flipped else self.size
        return IDENTITY.scaled(across, self.size).moved(self.x, self.y)

    @cached_property
    def bounds(self) -> Box:
        return self._placing.box(self.figure.bounds)

    @property
    def head(self) -> Point:
        return self.at(self.figure.head.centre)

    @property
    def tip(self) -> Point:
        """Its foremost point above the knee: a muzzle, or a pointing finger."""
        points = shapely.get_coordinates([part.shape for part in self.figure.front])
        x, y = max(points[points[:, 1] < -_KNEE_HEIGHT].tolist())
        return self.at((x, y))

    def at(self, point: Point) -> Point:
        """Where a point of the figure is on the stage."""
        return self._placing.point(point)

    def above(self, by: float = 18) -> Point:
        return self.head[0], self.bounds.top - by

    def after(self, other: Element, gap: float = 10) -> Self:
        """Moved to stand on the right of `other`."""
        return replace(self, x=self.x + other.bounds.right + gap - self.bounds.left)

    def drawn(self, scale: float) -> Group:
        painted_at = _PAINTING_STEP ** round(math.log(scale * self.size, _PAINTING_STEP))
        placing = IDENTITY.scaled(1 / painted_at).then(self._placing).scaled(scale)
        return _painted(self.figure, painted_at).transformed(placing)


class Spot(NamedTuple):
    """Where an actor stands, and how tall the picture can bear them to be."""

    x: float
    y: float
    size: float
    facing_left: bool = False
    tallest: float = math.inf

    def taken_by(self, figure: Figure) -> Actor:
        actor = Actor(figure, self.x, self.y, self.facing_left, self.size)
        return replace(actor, size=self.size * min(1, self.tallest / actor.bounds.height))


class Painted(NamedTuple):
    """Parts that are already in place, such as a spray of bile."""

    parts: tuple[Part, ...]

    @property
    def bounds(self) -> Box:
        return extent(self.parts)

    def drawn(self, scale: float) -> Group:
        return paint(self.parts, scale)


@dataclass(frozen=True)
class Prop:
    """A sign or a mark. `draw` makes it about the origin, at a size in millimetres."""

    draw: Callable[[float], Group]
    centre: Point
    size: float

    @cached_property
    def bounds(self) -> Box:
        return self.drawn(1).bounds

    def drawn(self, scale: float) -> Group:
        return self.draw(self.size * scale).moved(self.centre[0] * scale, self.centre[1] * scale)


class Band(NamedTuple):
    """A named stretch of ground, such as a range. The last one runs to the frame's edge."""

    name: str
    left: float
    right: float
    marked: bool = False

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2


@dataclass(frozen=True)
class Scene:
    """Elements from the farthest to the nearest."""

    elements: tuple[Element, ...]
    bands: tuple[Band, ...] = ()
    least_height: float = 118  # so that a crouching figure is not drawn larger than a standing one
    least_width: float = 0

    @cached_property
    def bounds(self) -> Box:
        boxes = [element.bounds for element in self.elements]
        boxes += [Box(band.left, 0, band.right, 0) for band in self.bands]
        left, top, right, _ = Box.enclosing(boxes)
        spare = max(0, self.least_width - (right - left)) / 2
        return Box(left - spare, min(top, -self.least_height), right + spare, 0)

    def fitted(
        self, width: float, height: float, within: Box | None = None, shade: Role = Role.RULE
    ) -> Group:
        """From (0, 0) to (width, height). `within` keeps the action to a part of that."""
        scale, (origin, ground) = self._fit(within or Box(0, 0, width, height))
        frame = Box.sized(-origin, -ground, width, height)
        picture = group(
            self._bands(frame, scale),
            self._shadows(scale, shade),
            Shape(line((frame.left, 0), (frame.right, 0)), stroke=Role.INK, width=_GROUND_LINE),
            (element.drawn(scale) for element in self.elements),
        )
        return picture.clipped(frame).moved(origin, ground)

    def _fit(self, within: Box) -> tuple[float, Point]:
        """The scale, and where the origin falls."""
        room = within.grown(-_MARGIN)
        ground = within.bottom - (_NAMED_FLOOR if self.bands else _FLOOR)
        scale = min(room.width / self.bounds.width, (ground - room.top) / self.bounds.height)
        scale = max(scale, _LEAST_SCALE)
        return scale, (room.centre[0] - self.bounds.centre[0] * scale, ground)

    def _shadows(self, scale: float, shade: Role) -> Iterator[Shape]:
        for actor in self.elements:
            if isinstance(actor, Actor) and not self.bands:
                centre = actor.bounds.centre[0] * scale, 0
                yield Shape(ellipse(centre, actor.bounds.width * scale * _SHADOW_REACH, 1), shade)

    def _bands(self, frame: Box, scale: float) -> Iterator[Shape]:
        for band in self.bands:
            left = band.left * scale
            right = frame.right if band is self.bands[-1] else band.right * scale
            plate = Box(left, 0, right, _NAMED_FLOOR)
            if band.marked:
                yield Shape(Box(left, frame.top, right, 0).polygon, Role.WASH)
            yield Shape(plate.polygon, Role.DANGER if band.marked else Role.PAPER)
            name = lettered(
                capitals(band.name), Box.around(plate.centre, plate.width - 2, _BAND_NAME)
            )
            yield Shape(name, Role.PAPER if band.marked else Role.INK)
            edge = line((left, frame.top), (left, frame.bottom))
            yield Shape(edge, stroke=Role.INK, width=HAIRLINE, dash=(1, 1))


def scene(*elements: Element, bands: tuple[Band, ...] = ()) -> Scene:
    return Scene(elements, bands)


def close_up(*elements: Element) -> Scene:
    """A scene with no headroom, so that it fills its frame."""
    return Scene(elements, least_height=0)


@lru_cache(maxsize=128)
def _painted(figure: Figure, mm_per_unit: float) -> Group:
    return group(paint(figure.front, mm_per_unit), shared=True)

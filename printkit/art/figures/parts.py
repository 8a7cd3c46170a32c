"""What every figure is made of.

Figure units: an average standing adult has eyes at 93 and is about 100 tall. The origin is on the
ground between the feet, y runs down (so the body is at negative y), and figures face right.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial, reduce
from typing import NamedTuple

import shapely

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import Group
from printkit.art.geometry import Box, Geometry, Transform, area, brush, curve, union

EYE_HEIGHT = 93.0
NOTHING: Geometry = shapely.Polygon()


class Mark(NamedTuple):
    """A region painted on a part and clipped to it: a lapel, an eye, a fold, a stain."""

    shape: Geometry
    colour: Colour = Role.INK
    fine: bool = False  # left out where the figure is too small to show it
    line: float = 0  # the weight of an ink line round it, or along it if it is a line itself
    trimmed: bool = False  # it is known to lie within its part, so needs no clipping
    glows: bool = False  # no shadow darkens it

    def over(self, shape: Geometry) -> "Mark":
        return Mark(shape, *self[1:])

    def trimmed_to(self, outline: Geometry) -> Iterator["Mark"]:
        """What lies within `outline`. A cut edge has no line, so a region's line may come apart."""
        if self.trimmed:
            yield self
            return
        shapely.prepare(outline)
        if outline.contains(self.shape):
            yield Mark(*self[:4], trimmed=True, glows=self.glows)
            return
        if self.is_region:
            yield Mark(self.shape & outline, self.colour, self.fine, 0, True, self.glows)
        if self.line:
            edge = self.shape.boundary if self.is_region else self.shape
            yield Mark(edge & outline, Role.INK, self.fine, self.line, trimmed=True)

    @property
    def is_region(self) -> bool:
        return self.shape.area > 0


Move = Callable[[Geometry], Geometry]
Grain = Callable[[], Iterable[Mark]]  # fine marks, not drawn until a picture shows them


@lru_cache(maxsize=2048)
def drawn(path: str, width: float = 0) -> Geometry:
    """Brush strokes along SVG path data, or with no width the region inside it."""
    return brush(curve(path), width) if width else area(path)


@dataclass(frozen=True, slots=True, eq=False)
class Part:
    """An outlined area of one colour."""

    shape: Geometry
    colour: Pigment
    marks: tuple[Mark | Grain, ...] = ()
    shadow: float = 1.2  # how deep the shaded edge is; 0 for no shade at all
    line: float = 1  # the outline's weight against the usual one; 0 for none
    shade: Geometry = NOTHING  # more shadow, such as what another part casts
    joined: Geometry = NOTHING  # where it flows into the part beneath, with no line between
    casts: float = 0  # how deep a shadow it throws on the parts behind it
    picture: Group | None = None  # a pack's own, shown in place of its colour and marks

    def marks_shown(self, *, fine: bool) -> Iterator[Mark]:
        """In order, and trimmed to its outline."""
        marks: list[Mark] = []
        for each in self.marks:
            if not isinstance(each, Mark):
                marks += each() if fine else ()
            elif fine or not each.fine:
                marks.append(each)
        return (piece for mark in marks for piece in mark.trimmed_to(self.shape))

    def placed(self, transform: Transform) -> "Part":
        return placed([self], transform)[0]

    def without(self, region: Geometry) -> "Part":
        if not region.intersects(self.shape):
            return self
        marks = (
            mark._replace(trimmed=False)
            if isinstance(mark, Mark) and region.intersects(mark.shape)
            else mark
            for mark in self.marks
        )
        return replace(self, shape=self.shape - region, marks=tuple(marks))


def placed(parts: Iterable[Part], transform: Transform) -> tuple[Part, ...]:
    """All in one call to shapely."""
    parts = tuple(parts)
    shapes: list[Geometry] = []
    for part in parts:
        marks = (mark.shape for mark in part.marks if isinstance(mark, Mark))
        shapes += part.shape, *marks, part.shade, part.joined
    results = iter(transform.apply_to_all(shapes))

    def place(mark: Mark | Grain) -> Mark | Grain:
        if isinstance(mark, Mark):
            return mark.over(next(results))
        return partial(_moved_grain, mark, transform.apply)

    return tuple(
        replace(
            part,
            shape=next(results),
            marks=tuple(map(place, part.marks)),
            shade=next(results),
            joined=next(results),
            picture=part.picture and part.picture.transformed(transform),
        )
        for part in parts
    )


def pictured(picture: Group, outline: Geometry, line: float = 0) -> Part:
    return Part(outline, Pigment(1, 1, 1), shadow=0, line=line, picture=picture)


def moved(marks: Iterable[Mark | Grain], move: Move) -> Iterator[Mark | Grain]:
    for mark in marks:
        if isinstance(mark, Mark):
            yield mark.over(move(mark.shape))
        else:
            yield partial(_moved_grain, mark, move)


def _moved_grain(grain: Grain, move: Move) -> list[Mark]:
    return [mark.over(move(mark.shape)) for mark in grain()]


def merged(shapes: Iterable[Geometry]) -> Geometry:
    """As `union`, but quicker for the two or three shapes, some empty, that a part has."""
    return reduce(Geometry.union, list(filter(None, shapes)) or [NOTHING])


def extent(parts: Iterable[Part]) -> Box:
    return Box(*shapely.GeometryCollection([part.shape for part in parts]).bounds)


class Framing(NamedTuple):
    """How a portrait shows a figure."""

    depth: float = 0  # how far down from the top of the head a large one must reach
    backdrop: str | None = None
    mirrored: bool = False


@dataclass(frozen=True, eq=False)
class Figure:
    """Parts from the farthest to the nearest.

    Both sides are given in the front's coordinates and cover the same silhouette; painting
    mirrors the back. `head` is what a portrait centres on, and `close_up` poses the same person
    for one.
    """

    make_front: Callable[[], tuple[Part, ...]]  # put off, as a portrait shows the close-up
    make_back: Callable[[], tuple[Part, ...]]  # and only a miniature shows this
    head: Box
    close_up: Callable[[], "Figure"] | None = field(default=None, kw_only=True)
    hands: tuple[Box, ...] = field(default=(), kw_only=True)  # which a portrait must not cut
    framing: Framing = field(default=Framing(), kw_only=True)

    @cached_property
    def front(self) -> tuple[Part, ...]:
        return self.make_front()

    @cached_property
    def back(self) -> tuple[Part, ...]:
        return self.make_back()

    @cached_property
    def bounds(self) -> Box:
        return extent(self.front)

    @cached_property
    def silhouette(self) -> Geometry:
        return union(part.shape for part in self.front)

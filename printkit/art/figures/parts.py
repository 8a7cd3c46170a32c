"""What every figure is made of.

Figure units: an average standing adult has eyes at 93 and is about 100 tall. The origin is on the
ground between the feet, y runs down (so the body is at negative y), and figures face right.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

import shapely

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.geometry import Box, Geometry, Transform, brush, curve, union

EYE_HEIGHT = 93.0
NOTHING: Geometry = shapely.Polygon()


@dataclass(frozen=True, slots=True)
class Mark:
    """A region painted on a part and clipped to it: a lapel, an eye, a fold, a stain."""

    shape: Geometry
    colour: Colour = Role.INK
    fine: bool = False  # left out where the figure is too small to show it
    line: float = 0  # the weight of an ink line round it, or along it if it is a line itself

    def over(self, shape: Geometry) -> "Mark":
        return Mark(shape, self.colour, self.fine, self.line)


def inked(path: str, width: float = 0.5, colour: Colour = Role.INK, *, fine: bool = False) -> Mark:
    """Brush strokes along SVG path data."""
    return Mark(brush(curve(path), width), colour, fine)


@dataclass(frozen=True, slots=True)
class Part:
    """An outlined area of one colour."""

    shape: Geometry
    colour: Pigment
    marks: tuple[Mark, ...] = ()
    shadow: float = 1.2  # how deep the shaded edge is; 0 for none
    line: float = 1  # the outline's weight against the usual one; 0 for none
    shade: Geometry = NOTHING  # more shadow, such as what another part casts
    joined: Geometry = NOTHING  # where it flows into the part beneath, with no line between

    def placed(self, transform: Transform) -> "Part":
        shape, shade, joined, *regions = transform.apply_to_all(
            [self.shape, self.shade, self.joined, *(mark.shape for mark in self.marks)]
        )
        marks = tuple(map(Mark.over, self.marks, regions))
        return replace(self, shape=shape, marks=marks, shade=shade, joined=joined)


def placed(parts: Iterable[Part], transform: Transform) -> tuple[Part, ...]:
    return tuple(part.placed(transform) for part in parts)


@dataclass(frozen=True, eq=False)
class Figure:
    """Parts from the farthest to the nearest.

    Both sides are given in the front's coordinates and cover the same silhouette; painting
    mirrors the back. `head` is what a portrait centres on, and `close_up` poses the same person
    for one.
    """

    front: tuple[Part, ...]
    make_back: Callable[[], tuple[Part, ...]]  # put off, as only a miniature shows it
    head: Box
    close_up: Callable[[], "Figure"] | None = field(default=None, kw_only=True)

    @cached_property
    def back(self) -> tuple[Part, ...]:
        return self.make_back()

    @cached_property
    def silhouette(self) -> Geometry:
        return union(part.shape for part in self.front)

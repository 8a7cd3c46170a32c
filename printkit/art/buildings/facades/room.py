"""Keeps things on a face from landing on one another."""

import math
from collections.abc import Iterable, Iterator
from random import Random

import shapely

from printkit.art.drawing import Group
from printkit.art.geometry import Box, Geometry, Point, solid
from printkit.art.packing import overlap

_TRIES = 40


class Room:
    """The part of a face that is still bare."""

    def __init__(self, outline: Geometry, shown: Geometry | None = None) -> None:
        """`shown` is all that can be seen of the face, if that is more than may be drawn on."""
        self._outline, self._shown = outline, shown
        self._taken: list[Box] = []
        shapely.prepare(outline)

    def take(self, drawing: Group) -> Group:
        if drawing.items:
            self._taken.append(drawing.bounds)
        return drawing

    def is_free(self, box: Box, gap: float = 0) -> bool:
        padded = box.grown(gap)
        crowded = any(overlap(padded, other) for other in self._taken)
        return not crowded and self._outline.covers(box.polygon)

    def first_free(self, boxes: Iterable[Box]) -> Box | None:
        return next(filter(self.is_free, boxes), None)

    def showing(self, box: Box) -> Box:
        """For words that must print though no place is bare: moved and shrunk until they show."""
        shown = self._shown or self._outline
        if shown.is_empty or shown.covers(box.polygon):
            return box
        centre, edge = shapely.get_coordinates(
            shapely.maximum_inscribed_circle([solid(shown)])
        ).tolist()
        share = min(1, 2 * math.dist(centre, edge) / math.hypot(box.width, box.height))
        return Box.around((centre[0], centre[1]), box.width * share, box.height * share)

    def place(self, drawing: Group, spots: Iterable[Point], gap: float = 0) -> list[Group]:
        """`drawing` at the first spot with room for it, or nothing."""
        left, top, right, bottom = drawing.bounds
        for x, y in spots:
            box = Box(left + x, top + y, right + x, bottom + y)
            if self.is_free(box, gap):
                self._taken.append(box)
                return [drawing.moved(x, y)]
        return []


def scattered(within: Box, dice: Random) -> Iterator[Point]:
    for _ in range(_TRIES):
        yield dice.uniform(within.left, within.right), dice.uniform(within.top, within.bottom)

"""Keeps things on a face from landing on one another."""

from collections.abc import Iterable, Iterator
from random import Random

import shapely

from printkit.art.drawing import Group
from printkit.art.geometry import Box, Geometry, Point
from printkit.art.packing import overlap

_TRIES = 40


class Room:
    """The part of a face that is still bare."""

    def __init__(self, outline: Geometry) -> None:
        self._outline = outline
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

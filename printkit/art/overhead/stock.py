"""Turns a function that draws into a thing to put on a tile."""

from collections.abc import Callable
from functools import cache

from printkit.art.drawing import Group, group
from printkit.art.outlining import filled_area
from printkit.art.overhead.pen import Thing

Maker = Callable[[], Thing]


def thing(height: float = 1.4) -> Callable[[Callable[[], Group]], Maker]:
    """It is drawn once, when it is first wanted, and embedded once."""

    def stocked(draw: Callable[[], Group]) -> Maker:
        @cache
        def make() -> Thing:
            drawing = draw()
            return Thing(group(drawing, shared=True), filled_area(drawing).simplify(0.15), height)

        return make

    return stocked

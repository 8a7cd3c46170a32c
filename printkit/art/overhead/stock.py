"""Things to put on a tile, each made from a function that draws it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from printkit.art.drawing import Group, filled_area, group
from printkit.art.geometry import Geometry, Transform


@dataclass(frozen=True, eq=False)
class Thing:
    """Something on the ground, with its back towards -y."""

    drawing: Group
    footprint: Geometry
    height: float  # how far its shadow falls

    def placed(self, where: Transform) -> "Thing":
        return Thing(self.drawing.transformed(where), where.apply(self.footprint), self.height)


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

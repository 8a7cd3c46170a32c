"""A poster's framed scenes and charts. One picture is far quicker to set than its many parts."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import SupportsFloat

from printkit.art.colour import Role
from printkit.art.drawing import HAIRLINE, Group, Shape, group
from printkit.art.geometry import MM_PER_POINT, Box
from printkit.art.scenes.props import skyline
from printkit.art.scenes.staging import Scene
from printkit.plan.layout.areas import Area
from printkit.plan.layout.numerals import numeral

# As `.boxed` and `.number` in poster.css.
_BORDER, _NUMBER_SIZE = 0.9 * MM_PER_POINT, 12
_BADGE = Box(0, 0, 5.6, 5.6)
_TOWN = 0.85  # of a view's height


@dataclass(frozen=True)
class Framer:
    sparing: bool  # of ink: thinner lines, lighter numbers and no backdrops

    def hero(self, scene: Scene, area: Area, action: Area, town: float) -> Group:
        """The scene keeps to `action`. `town` is the share of the height that roofs reach."""
        staged = scene.fitted(area.width, area.height, action.seen_from(area), Role.SCENERY)
        return group(self._town(area, town, Role.SCENERY), staged)

    def view(self, scene: Scene, area: Area, number: int | None) -> Group:
        edge, width = (Role.MUTED, HAIRLINE) if self.sparing else (Role.INK, _BORDER)
        return group(
            self._town(area, 0 if scene.bands else _TOWN, Role.PANEL),
            scene.fitted(area.width, area.height),
            _border(area.seen_from(area), edge, width),
            _badge(number, "narrow" if self.sparing else "display") if number else (),
        )

    def bars(self, shares: Iterable[SupportsFloat], areas: Iterable[Area], good: bool) -> Group:
        """In the page's own coordinates. Each fills its share of its area, from the left."""
        fill = Role.SIGNAL if good or self.sparing else Role.DANGER
        return group(
            _bar(float(share), area.box, fill) for share, area in zip(shares, areas, strict=True)
        )

    def gallery(self, drawings: Iterable[Group], areas: Iterable[Area]) -> Group:
        """In the page's own coordinates. Each is as large as fits its area."""
        return group(each.fitted(area.box) for each, area in zip(drawings, areas, strict=True))

    def _town(self, area: Area, share: float, colour: Role) -> Group:
        if self.sparing or not share:
            return group()
        height = area.height * share
        return skyline(area.width, height, colour).moved(0, area.height - height)


def _bar(share: float, box: Box, fill: Role) -> Group:
    filled = box._replace(right=box.left + share * box.width)
    return group(Shape(filled.polygon, fill) if share else (), _border(box, Role.INK, HAIRLINE))


def _border(box: Box, colour: Role, width: float) -> Shape:
    """Filled, as CSS borders are. Viewers thicken a thin stroke."""
    return Shape(box.polygon.difference(box.grown(-width).polygon), colour)


@cache
def _badge(number: int, face: str) -> Group:
    return group(
        Shape(_BADGE.polygon, Role.BANNER),
        _border(_BADGE, Role.INK, _BORDER),
        Shape(numeral(number, _BADGE.centre, _NUMBER_SIZE, face), Role.ON_BANNER),
    )

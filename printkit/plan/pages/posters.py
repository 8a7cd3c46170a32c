"""The page of a poster, and the painters of its scenes, bars and arrows."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import SupportsFloat

from printkit.art.colour import Role
from printkit.art.drawing import HAIRLINE, Group, Shape, group
from printkit.art.gear import GearDrawing, gear_picture
from printkit.art.geometry import MM_PER_POINT, Box, Point
from printkit.art.scenes.props import any_die, plaque, skyline
from printkit.art.scenes.staging import Scene
from printkit.art.signs import arrow, balloon, hazard_stripe
from printkit.art.text.numerals import numeral
from printkit.plan.sheets import Page, PageSettings

_BORDER = 0.9 * MM_PER_POINT
_BADGE, _BADGE_TYPE = Box(0, 0, 5.6, 5.6), 12
_TOWN = 0.85  # of a view's height
_CLEARANCE, _LARGEST_GEAR = 0.6, 68  # mm
_BAR = 0.8  # of the height of its row


def poster_page(
    settings: PageSettings, template: str, poster_id: str, context: Mapping[str, object]
) -> Page:
    """A page whose template extends poster.html."""
    tools = {
        "paint": Painters(low_ink=settings.options.low_ink),
        **{
            draw.__name__: draw for draw in (any_die, arrow, balloon, gear_picture, plaque, skyline)
        },
    }
    return Page(template, {**tools, **context}, (poster_id,))


@dataclass(frozen=True)
class Painters:
    """For `painted()`, which gives each method its `box`."""

    low_ink: bool  # thinner lines, lighter numbers and no backdrops

    def hero(self, scene: Scene, town: float, box: Box, action: Box | None = None) -> Group:
        """The scene keeps to `action`. `town` is the share of the height that roofs reach."""
        staged = scene.fitted(box.width, box.height, action, Role.SCENERY)
        return group(self._town(box, town, Role.SCENERY), staged)

    def view(self, scene: Scene, number: int | None, box: Box) -> Group:
        edge, width = (Role.MUTED, HAIRLINE) if self.low_ink else (Role.INK, _BORDER)
        return group(
            self._town(box, 0 if scene.bands else _TOWN, Role.PANEL),
            scene.fitted(box.width, box.height),
            _border(box, edge, width),
            self.number(number) if number else (),
        )

    def number(self, number: int) -> Group:
        """A step's number on its badge, at true size."""
        return _badge(number, "narrow" if self.low_ink else "display")

    def scene(self, scene: Scene, box: Box) -> Group:
        return scene.fitted(box.width, box.height)

    def row(self, drawings: Sequence[Group], box: Box) -> Group:
        """Each as large as fits an equal share of the width."""
        cells = zip(drawings, box.cells(len(drawings)), strict=True)
        return group(drawing.fitted(cell) for drawing, cell in cells)

    def gear(
        self,
        drawing: GearDrawing,
        box: Box,
        above: Box | None = None,
        below: Box | None = None,
        share: float = 1,
    ) -> Group:
        """Between the `data-area`s above and below it, in this share of the width."""
        top = above.bottom + _CLEARANCE if above else box.top
        bottom = below.top - _CLEARANCE if below else box.bottom
        width, height = min(box.width * share, _LARGEST_GEAR), min(bottom - top, _LARGEST_GEAR)
        place = Box.around((box.centre[0], (top + bottom) / 2), width, height)
        return gear_picture(drawing, place) if height > _CLEARANCE else group()

    def bars(
        self,
        shares: Sequence[SupportsFloat],
        good: bool,
        box: Box,
        left: Box | None = None,
        right: Box | None = None,
    ) -> Group:
        """One under another, each filled from the left, between the `data-area`s on each side."""
        start, end = left.right if left else box.left, right.left if right else box.right
        rows = box._replace(left=start, right=end).cells(1, len(shares))
        places = (Box.around(row.centre, row.width, row.height * _BAR) for row in rows)
        return self._bars(shares, places, good)

    def bars_across(self, shares: Sequence[SupportsFloat], good: bool, box: Box) -> Group:
        cells = box.cells(len(shares))
        places = (Box.around(cell.centre, cell.width * 0.94, cell.height) for cell in cells)
        return self._bars(shares, places, good)

    def pointer(self, way: str, colour: Role, width: float, box: Box) -> Group:
        """An arrow through the middle of the box: "right", "left", "down" or "up"."""
        x, y = box.centre
        across, down = ((box.left, y), (box.right, y)), ((x, box.top), (x, box.bottom))
        start, end = {"right": across, "left": across[::-1], "down": down, "up": down[::-1]}[way]
        return arrow(start, end, width, colour=colour)

    def arrows(
        self, links: Iterable[tuple[str, str]], colour: Role, width: float, box: Box, **areas: Box
    ) -> Group:
        """Between the facing edges of each pair of `data-area`s."""
        ends = (_facing_points(areas[start], areas[end]) for start, end in links)
        return group(arrow(start, end, width, colour=colour) for start, end in ends)

    def tape(self, box: Box) -> Group:
        return hazard_stripe(box.width, box.height)

    def _bars(self, shares: Iterable[SupportsFloat], places: Iterable[Box], good: bool) -> Group:
        fill = Role.SIGNAL if good or self.low_ink else Role.DANGER
        return group(
            _bar(float(share), place, fill) for share, place in zip(shares, places, strict=True)
        )

    def _town(self, box: Box, share: float, colour: Role) -> Group:
        if self.low_ink or not share:
            return group()
        height = box.height * share
        return skyline(box.width, height, colour).moved(0, box.height - height)


def _facing_points(start: Box, end: Box) -> tuple[Point, Point]:
    """The arrow is square to both boxes, in the middle of the stretch where they face."""
    x = (max(start.left, end.left) + min(start.right, end.right)) / 2
    y = (max(start.top, end.top) + min(start.bottom, end.bottom)) / 2
    first, second = (
        (min(max(x, box.left), box.right), min(max(y, box.top), box.bottom)) for box in (start, end)
    )
    return first, second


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
        Shape(numeral(number, _BADGE.centre, _BADGE_TYPE, face), Role.ON_BANNER),
    )

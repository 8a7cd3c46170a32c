"""A small picture of the table as it is laid for a Mission, seen from the players' side."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from printkit.art.buildings.pen import printable
from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import Group, Item, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, Point, Transform, ellipse, line, polygon
from printkit.art.pictures.photos import Photo
from printkit.art.scenes.backdrops import SIZE
from printkit.art.settings import tint, view
from printkit.art.text.lettering import lettered, lettering
from printkit.art.text.numerals import numeral
from printkit.games.left416.content import Content
from printkit.games.left416.missions import MissionPlan
from printkit.games.left416.models.scenarios import Scenario
from printkit.games.left416.models.terms import Range
from printkit.games.left416.set_pieces import Spot, spot_of
from printkit.games.left416.sheets.table.backdrops import backdrop_of, framed, scene_of
from printkit.games.left416.sheets.table.objects import TableObject
from printkit.i18n import capitals, gettext
from printkit.plan.pieces.buildings import building_front
from printkit.plan.sheets import PageSettings

_HEADING, _TALLEST = 8, 62  # mm on the page
_LEAST_SCENE, _WIDE, _GAP = 36, 90, 2
_MOST_SCENE_AREA = 11_800  # mm², as its page is written on
# The picture is drawn this high, about x = 0, and then scaled.
_HEIGHT, _WIDEST = 58, 125
_LEAST_SCALE = 0.78  # at which its numbers are 7 pt. A lower picture is foreshortened instead.
_TABLE_TOP, _SCENE_HEIGHT, _MAP_TOP, _MAP_FOOT = 10, 16, 17.5, 56.5
_LEAN = 0.45  # of the backdrop's wings
#: How far down the map each place begins and ends, as a share.
_ROWS: dict[Range | Spot, tuple[float, float]] = {
    Spot.INFECTED: (0, 0.22),
    Range.CLOSE: (0.22, 0.42),
    Range.NEAR: (0.42, 0.62),
    Range.FAR: (0.62, 0.82),
    Spot.WAY_OUT: (0.82, 1),
}
_ACROSS: dict[Range | Spot, tuple[float, float]] = {
    Spot.INFECTED: (0.3, 0.7),
    Spot.WAY_OUT: (0, 1),
}
_TABS = {Range.CLOSE: Role.DANGER, Range.NEAR: Role.SIGNAL, Range.FAR: Role.PAPER}
_OBJECT = Box(-5.5, -8, 5.5, 0)
_MOST_TOKENS = 12  # that a bay has room for
_TABLE = Pigment.of("#faf5ea")

Painter = Callable[[Box], Group]


@dataclass
class TablePlan:
    """Draws the table in the first space on a Mission's pages that is large enough for it.

    The page of Fights comes last, and keeps such a space if the story had none.
    """

    content: Content
    scenario: Scenario
    plan: MissionPlan
    objects: Sequence[TableObject]
    settings: PageSettings
    place: str | None = field(default=None, init=False)  # the name of the space that has it

    def takes(self, name: str, least: float, room: Box) -> bool:
        """Whether this is the first room with `least` mm for its picture."""
        if self.place in (None, name):  # A page may be laid out more than once.
            self.place = name if room.height - _HEADING >= least else None
        return self.place == name

    def offered(self, name: str, least: float, rule: Painter, room: Box) -> Group:
        return self.drawn(rule, room) if self.takes(name, least, room) else rule(room)

    def drawn(self, rule: Painter, room: Box) -> Group:
        """Under the Mission's scene, if there is room for both. `rule` fills what they leave."""
        height = min(room.height - _HEADING, _TALLEST, room.width)
        scene, room = self._scene(room, _HEADING + height)
        foot, widest, for_words = room.top + _HEADING + height, float(_WIDEST), room.width
        if room.width >= _WIDE and height < _LEAST_SCALE * _HEIGHT:
            # The backdrop rises beside the heading, and the table is as wide as its rule.
            height, widest, for_words = height + _HEADING - 1, math.inf, room.width / 4
        scale = max(height / _HEIGHT, _LEAST_SCALE)
        table = self._table(min(room.width / scale, widest), height / scale / _HEIGHT)
        return group(
            scene,
            _heading(room, for_words),
            printable(table.scaled(scale)).moved(room.centre[0], foot - height),
            rule(room._replace(top=foot)),
        )

    def scene_over(self, rule: Painter, room: Box) -> Group:
        scene, rest = self._scene(room, 0)
        return group(scene, rule(rest))

    def _scene(self, room: Box, kept: float) -> tuple[Group, Box]:
        """The Mission's scene, if it can leave `kept` mm, and the room under it."""
        spare = room.height - kept - 2 * _GAP
        if spare < _LEAST_SCENE or room.width < _WIDE:
            return group(), room
        height = min(spare, SIZE.height, _MOST_SCENE_AREA / room.width)
        frame = Box.sized(room.left, room.top + _GAP, room.width, height)
        whole = scene_of(self.content, self.scenario, self.plan.number, self.settings)
        return framed(whole, frame), room._replace(top=frame.bottom + _GAP)

    def offered_after(
        self, name: str, least: float, rule: Painter, box: Box, last: Box | None = None
    ) -> Group:
        """The room under the `data-area` called `last`, if that is still on this page."""
        return self.offered(name, least, rule, box._replace(top=(last or box).bottom))

    def offered_last(
        self, rule: Painter, box: Box, last: Box | None = None, kept: Box | None = None
    ) -> Group:
        """The foot of the ledger, which has the picture only if space was `kept` for it."""
        if kept:
            return self.offered("ledger", 0, rule, box._replace(top=kept.top))
        return rule(box._replace(top=last.bottom)) if last else group()

    def _table(self, width: float, depth: float) -> Group:
        """`depth` is the share of its full height that it has."""
        board, is_quick = _Map(min(width * 0.58, 56), depth), self.settings.options.quick
        side = (width - board.width) / 2
        at = self._objects(depth)
        beside = (board.width + side) / 2
        return group(
            Shape(Box(-width / 2, _TABLE_TOP * depth, width / 2, _HEIGHT * depth).polygon, _TABLE),
            board.drawn(self.scenario.setting_of(self.plan.mission)),
            board.tokens(self.plan),
            () if is_quick else self._backdrop(board.width * 1.1, depth),
            () if is_quick else _stacked(self._buildings(min(side - 1, 24)), -beside, depth),
            _stacked(at.pop(Spot.BESIDE), beside - 0.6, depth),
            (thing for spot, things in at.items() for thing in board.standing(things, spot)),
        )

    def _backdrop(self, width: float, depth: float) -> Iterator[Item]:
        mission, whole = self.plan.mission, Box(-width / 2, 0, width / 2, _SCENE_HEIGHT * depth)
        if mission.backdrop:
            scene = group(Photo(mission.backdrop).filling(whole))
        else:
            backdrop, bands = backdrop_of(self.scenario, self.plan.number), whole.cells(1, 4)
            sky = (Shape(band.polygon, backdrop.sky(1 - n / 3)) for n, band in enumerate(bands))
            below = whole._replace(top=0 if backdrop.is_indoors else 3.5 * depth)
            scene = group(sky, view(backdrop.setting, below), shared=True)
        hinge = width * 0.37
        for left, right, lean in (
            (-hinge, hinge, 0),
            (whole.left, -hinge, -_LEAN * depth),
            (hinge, whole.right, _LEAN * depth),
        ):
            part = whole._replace(left=left, right=right)
            folded = Transform(b=lean, f=0.6 - abs(lean) * hinge)
            yield scene.clipped(part).transformed(folded)
            yield Shape(folded.apply(part.polygon), stroke=Role.INK, width=0.3)

    def _buildings(self, width: float) -> list[Group]:
        """The Mission's buildings that have models, but for those that a set piece places."""
        known, room = self.content.buildings, Box(-width / 2, -width * 0.7, width / 2, 0)
        models = [known[name] for name in self.scenario.buildings]
        placed = [each.subject for each in self.objects]
        return [
            building_front(each, self.settings.theme, _OBJECT.width).fitted(room)
            for each in [known[name] for name in self.plan.mission.buildings] or models
            if each in models and each not in placed
        ]

    def _objects(self, depth: float) -> dict[Range | Spot, list[Group]]:
        """The pictures of the objects at each place, each with its Fight's number."""
        at: dict[Range | Spot, list[Group]] = {spot: [] for spot in (*_ROWS, Spot.BESIDE)}
        for each in self.objects:
            if each.fight:
                picture = each.drawn(_OBJECT._replace(top=_OBJECT.top * depth), self.settings.theme)
                centre = min(picture.bounds.right + 0.6, _OBJECT.right - 1), -1.7
                disc = Shape(ellipse(centre, 1.9), Role.PAPER, Role.INK, 0.3)
                number = Shape(numeral(each.fight, centre, 9, "display"), Role.INK)
                at[spot_of(each.piece)].append(group(picture, disc, number))
        return at


@dataclass(frozen=True)
class _Map:
    width: float  # at its foot
    depth: float

    def point(self, across: float, down: float) -> Point:
        """From shares of its sides. It widens towards the players."""
        x = (across - 0.5) * self.width * (0.78 + 0.22 * down)
        return x, (_MAP_TOP + down * (_MAP_FOOT - _MAP_TOP)) * self.depth

    def patch(self, left: float, top: float, right: float, bottom: float) -> Geometry:
        return polygon([self.point(*corner) for corner in Box(left, top, right, bottom).corners])

    def drawn(self, setting: str) -> Iterator[Shape]:
        yield Shape(self.patch(0, 0, 1, 1), Role.PAPER, Role.INK, 0.3)
        for range_, colour in _TABS.items():
            top, bottom = _ROWS[range_]
            yield Shape(self.patch(0, top, 1, bottom), tint(setting, "floor").lighter(), Role.INK)
            yield Shape(self.patch(0, top, 0.06, bottom), colour, Role.INK)
            x, y = self.point(0.09, (top + bottom) / 2)
            name = lettered(capitals(range_.label), Box(x, y - 1.4, x + 13, y + 1.4))
            yield Shape(IDENTITY.moved(x - name.bounds[0], 0).apply(name), Role.INK)
        yield Shape(self.patch(0.3, 0.9, 0.7, 0.97), Role.SAFE)

    def tokens(self, plan: MissionPlan) -> Iterator[Shape]:
        """The first Fight's in the left bay, and those still to come in the right one."""
        first = plan.fights[0].tokens if plan.fights else 0
        bays: tuple[tuple[float, int, Colour], ...] = (
            (0.03, first, Role.DANGER),
            (0.67, plan.tokens - first, Role.MUTED),
        )
        for left, count, colour in bays:
            yield Shape(self.patch(left, 0.03, left + 0.3, 0.19), stroke=colour, dash=(0.6, 0.5))
            for token in range(min(count, _MOST_TOKENS)):
                row, column = divmod(token, 4)
                centre = self.point(left + 0.048 + column * 0.068, 0.065 + row * 0.045)
                yield Shape(ellipse(centre, self.width / 42, 0.7 * self.depth), colour)

    def standing(self, things: Sequence[Group], spot: Range | Spot) -> Iterator[Group]:
        left, right = _ACROSS.get(spot, (0.35, 1))
        for number, thing in enumerate(things):
            across = left + (right - left) * (number + 0.5) / len(things)
            yield thing.moved(*self.point(across, _ROWS[spot][1] - 0.015))


def _heading(room: Box, width: float) -> Group:
    words = lettering(capitals(gettext("Lay the table")))
    size = min(4.06, width / Box(*words.bounds).width)
    foot = room.top + _HEADING - 1
    return group(
        Shape(IDENTITY.scaled(size).moved(room.left, foot - 1.4).apply(words), Role.INK),
        Shape(line((room.left, foot), (room.right, foot)), stroke=Role.INK, width=0.32, sharp=True),
    )


def _stacked(things: Sequence[Group], x: float, depth: float = 1) -> Iterator[Group]:
    """Down one side of the map, evenly spaced. They shrink if they would touch."""
    tall, gaps = sum(thing.bounds.height for thing in things), len(things) + 1
    room = (_HEIGHT - _MAP_TOP) * depth
    scale = min(1, room / (tall + gaps * _GAP))
    gap, foot = (room - tall * scale) / gaps, _MAP_TOP * depth
    for thing in things:
        foot += gap + thing.bounds.height * scale
        yield thing.moved(0, -thing.bounds.bottom).scaled(scale).moved(x, foot)

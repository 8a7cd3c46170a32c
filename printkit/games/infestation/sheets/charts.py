"""Building section charts: a building cut open, with a box to keep count in for each section."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.geometry import Box, area, curve, ellipse, line, union
from printkit.art.scenes import props
from printkit.art.signs import pictogram
from printkit.games.infestation.content import Content
from printkit.games.infestation.models.places import Chart, Climb, Section
from printkit.games.infestation.models.rules import Rules
from printkit.games.infestation.sheets.art.scenery import ladder
from printkit.games.infestation.terrain.faces import face
from printkit.options import Options
from printkit.plan.layout.areas import main_area
from printkit.plan.naming import blank_id
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind

_HEAD_AND_FOOT = 51  # mm, as in chart.css
_MARGIN, _ROOF, _SLAB, _DEEPEST = 12.0, 9.0, 1.8, 66.0
_RULING = 7
_PITCH = 4.9  # of things to tick
_BLANK_FLOORS = [[None] * 2] * 4


def _choices(content: Content, options: Options) -> Sequence[str]:
    return [*content.charts.ids, blank_id(content.charts.ids)]


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    for id_ in ids:
        chart = content.charts.get(id_)
        title, compose = chart.name if chart else "Blank chart", partial(_compose, content, chart)
        yield Sheet("chart", title, "N-3", compose, (id_,), gm_only=True)


def _compose(content: Content, chart: Chart | None, settings: PageSettings) -> list[Page]:
    main = main_area(settings.options.paper)
    floors: Sequence[Sequence[Section | None]] = (
        [floor.sections for floor in chart.floors] if chart else _BLANK_FLOORS
    )
    room = main._replace(bottom=main.bottom - _HEAD_AND_FOOT)
    context = {
        "chart": chart,
        "saves": content.rules.buildings.saves,
        "building": _Elevation(
            content.rules, floors, chart.basements if chart else 0, room
        ).drawn(),
        "passages": content.passages,
    }
    id_ = chart.id if chart else blank_id(content.charts.ids)
    return [Page("infestation/chart.html", context, (id_,))]


@dataclass(frozen=True)
class _Elevation:
    rules: Rules
    floors: Sequence[Sequence[Section | None]]  # from the lowest; None is a blank
    basements: int
    room: Box

    @property
    def _depth(self) -> float:
        return min(_DEEPEST, (self.room.height - _ROOF - _SLAB) / len(self.floors))

    def _level(self, floor: int) -> float:
        """Where its floor is."""
        return self.room.bottom - _SLAB - floor * self._depth

    def drawn(self) -> Group:
        room, ground = self.room, self._level(self.basements)
        shell = Box(
            _MARGIN, self._level(len(self.floors)), room.right - _MARGIN / 2, self._level(0)
        )
        earth = room._replace(top=ground)
        town = (
            props.skyline(room.width, ground * 0.9, Role.PANEL).moved(0, ground * 0.1)
            if ground > 20
            else group()
        )
        return group(
            town,
            Shape(earth.polygon, Role.WASH),
            Shape(line(*earth.corners[:2]), stroke=Role.INK, width=0.6, sharp=True),
            _rooftop(shell),
            Shape(shell.grown(_SLAB / 2).polygon, Role.RULE, Role.INK, 0.4, sharp=True),
            (self._floor(n, shell) for n in range(len(self.floors))),
        ).clipped(room)

    def _floor(self, n: int, shell: Box) -> Group:
        sections, storey = self.floors[n], n - self.basements
        name = "G" if not storey else f"B{-storey}" if storey < 0 else str(storey)
        top, width = self._level(n + 1), shell.width / len(sections)
        boxes = (
            Box.sized(shell.left + k * width, top, width, self._depth) for k in range(len(sections))
        )
        return group(
            Label(name, Box.sized(0, top + 2, _MARGIN - 2, 8), 18, "display", Role.DANGER),
            (
                self._section(each, box.grown(-_SLAB / 2))
                for each, box in zip(sections, boxes, strict=True)
            ),
        )

    def _section(self, section: Section | None, box: Box) -> Group:
        inside = box.grown(-1.6)
        title = Box(inside.left, inside.top, inside.right - 17, inside.top + 5)
        size = f'{section.width:g}" × {section.length:g}"' if section else '___" × ___"'
        door = Box(inside.left, title.bottom + 0.6, inside.right, title.bottom + 9)
        climb = section.up if section else None
        tally = inside._replace(top=inside.bottom - 13, right=inside.right - 11)
        ruled = int((tally.top - door.bottom) / _RULING)
        return group(
            Shape(box.polygon, Role.PAPER, Role.INK, 0.3, sharp=True),
            Label(section.name if section else "", title, 13, "display", align="left"),
            Label(
                size,
                title._replace(left=title.right, right=inside.right),
                9,
                "narrow",
                Role.MUTED,
                "right",
            ),
            Shape(line((inside.left, door.top), (inside.right, door.top)), stroke=Role.RULE),
            self._door(section, door),
            (
                Shape(line((inside.left, y), (inside.right, y)), stroke=Role.RULE)
                for y in (door.bottom + _RULING * (n + 1) for n in range(ruled))
            ),
            self._tally(tally),
            _way_up(climb).moved(inside.right - 4.6, inside.bottom - 6.6) if climb else (),
        )

    def _door(self, section: Section | None, room: Box) -> Group:
        """A box to tick for each hit that it will take."""
        if section and not section.door:
            return group(_caption("No door", room.left, room.top + 0.6))
        sort = section.door if section else None
        hits = self.rules.doors.hits[sort] if sort else max(self.rules.doors.hits.values())
        pitch = min(_PITCH, room.width / hits)
        boxes = (Box.sized(room.left + n * pitch, room.top + 4, 4, 4).polygon for n in range(hits))
        return group(
            _caption(f"{sort or ''} door: hits".strip(), room.left, room.top + 0.6),
            (Shape(each, Role.PAPER, Role.INK, 0.25, sharp=True) for each in boxes),
        )

    def _tally(self, room: Box) -> Group:
        """A ring for each model that it can hold."""
        places = self.rules.sections.models
        across = places if places * _PITCH <= room.width else math.ceil(places / 2)
        top = room.bottom - _PITCH * math.ceil(places / across) + 0.6
        rings = (
            ellipse((room.left + 2 + n % across * _PITCH, top + 2 + n // across * _PITCH), 2)
            for n in range(places)
        )
        return group(
            _caption("Models", room.left, top - 3.4),
            Shape(union(rings), Role.PAPER, Role.INK, 0.25),
        )


def _caption(text: str, left: float, top: float) -> Label:
    return Label(text.capitalize(), Box.sized(left, top, 34, 3.2), 7.5, "bold", Role.MUTED, "left")


def _way_up(climb: Climb) -> Group:
    mark = (
        face("stairway", 9)
        if climb is Climb.STAIRS
        else ladder(48).fitted(Box.around((0, 0), 9, 9))
    )
    return group(mark, Label("Up", Box.around((0, 6), 9, 2.8), 7.5, "bold", Role.MUTED))


def _rooftop(shell: Box) -> Group:
    """A stair head, a water tank and an aerial, and hands that reach over the far edge."""
    stair_head = group(
        Shape(area("M0 0V-6H16L24 0Z"), Role.SIGNAL, Role.INK, 0.35, sharp=True),
        Shape(Box(3, -4.6, 6, 0).polygon, Role.PAPER, Role.INK, 0.25, sharp=True),
    )
    tank = group(
        Shape(area("M0-2V-6L5-7.6L10-6V-2Z"), Role.SIGNAL, Role.INK, 0.35, sharp=True),
        Shape(curve("M0-6H10M0-4H10M1-2V0L5-2L9 0V-2"), stroke=Role.INK, width=0.25),
    )
    aerial = Shape(
        curve("M0 0V-7.6M-3-6.6H3M-2.2-5.2H2.2M-1.4-3.8H1.4"), stroke=Role.INK, width=0.3
    )
    return group(
        stair_head.moved(shell.left + 14, 0),
        tank.moved(shell.right - 34, 0),
        group(aerial).moved(shell.right - 14, 0),
        (pictogram("infected", 6.5).moved(shell.left + x, -3.3) for x in (62, 72, 96)),
    ).moved(0, shell.top - _SLAB / 2)


CHARTS = SheetKind("chart", "Building charts", _plan, _choices, in_quick=False)

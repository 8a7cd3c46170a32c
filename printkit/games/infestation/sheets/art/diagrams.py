"""The diagrams of the references, and the marks on a building chart."""

import math
from collections.abc import Iterator

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import Box, area, curve, ellipse, line, union
from printkit.art.scenes.props import plaque
from printkit.art.signs import pictogram
from printkit.games.infestation.models.places import Climb, Section
from printkit.games.infestation.models.rules import Encounters, Rules, Sections
from printkit.games.infestation.sheets.art.scenery import ladder
from printkit.games.infestation.terrain.faces import face

_INCH = 10.0  # as drawn
_TICK, _PITCH, _RULING = 4, 4.9, 7  # mm: a box to tick, from one to the next, and writing lines


def section_examples(most: Sections) -> Group:
    """The largest square section, the longest square floor, and a long corridor."""
    side = most.largest_square
    narrow = min(2, side)
    plans, left = [], 0.0
    for width, length in ((side, side), (most.side, most.side), (2 * most.side, narrow)):
        plans.append(_floor(width, length, most.needed_for(width, length)).moved(left, 0))
        left += (width + 1.2) * _INCH
    return group(plans)


def _floor(width: int, length: int, parts: int) -> Group:
    """Standing on y = 0, over its size."""
    whole = Box(0, -length * _INCH, width * _INCH, 0)
    step = whole.width / parts
    rooms = [Box(n * step, whole.top, (n + 1) * step, 0) for n in range(parts)]
    grid = [
        *(line((x * _INCH, whole.top), (x * _INCH, 0)) for x in range(width)),
        *(line((0, -y * _INCH), (whole.right, -y * _INCH)) for y in range(length)),
    ]
    words = f'{width}" × {length}" = {parts}'
    return group(
        (Shape(room.polygon, (Role.WASH, Role.PANEL)[n % 2]) for n, room in enumerate(rooms)),
        Shape(union(grid), stroke=Role.RULE, width=0.5),
        (Shape(room.polygon, stroke=Role.INK, width=1.3, sharp=True) for room in rooms),
        plaque(words, 12).moved(whole.centre[0], 10),
    )


def odds_chart(encounters: Encounters, low_ink: bool, box: Box) -> Group:
    """A column for each score, as tall as it is likely, under a sign of what it brings."""
    odds, items = encounters.roll.distribution(), []
    for (score, chance), cell in zip(odds.items(), box.cells(len(odds)), strict=True):
        top = cell.bottom - 1 - (cell.height - 8) * float(chance / max(odds.values()))
        column, size = Box(cell.left + 0.6, top, cell.right - 0.6, cell.bottom - 0.2), cell.width
        if score in encounters.quiet:
            fill, sign = Role.PAPER, pictogram("tick", min(6, size), Role.SAFE)
        else:
            fill, sign = (
                Role.SIGNAL if low_ink else Role.DANGER,
                pictogram("infected", min(6, size)),
            )
        bar = Shape(column.polygon, fill, Role.INK, sharp=True)
        items.append(group(bar, sign.moved(cell.centre[0], top - 3.5)))
    return group(items)


def tallies(rules: Rules, section: Section | None, box: Box, door: Box, models: Box) -> Group:
    """A box for each hit on the door, lines for notes, a ring for each model, and the way up."""
    hits = rules.doors.hits
    count = max(hits.values()) if section is None else hits[section.door] if section.door else 0
    boxes = Box.sized(door.left, door.bottom, door.width, _PITCH)
    rings = (ellipse(each.centre, each.width / 2) for each in _ticks(rules.sections.models, models))
    marks = [*(each.polygon for each in _ticks(count, boxes)), *rings]
    lines = range(math.ceil(boxes.bottom) + _RULING, int(models.top) - _TICK, _RULING)
    way_up = group()
    if section and section.up:
        stairs = section.up is Climb.STAIRS
        way_up = face("stairway", 9) if stairs else ladder(48).fitted(Box.around((0, 0), 9, 9))
    return group(
        (Shape(mark, stroke=Role.INK, width=0.25, sharp=True) for mark in marks),
        (Shape(line((door.left, y), (door.right, y)), stroke=Role.RULE) for y in lines),
        way_up.moved(door.right - 4.5, models.bottom - 7.6),
    )


def _ticks(count: int, room: Box) -> Iterator[Box]:
    """In as many rows as the room has, and closer together if they must be."""
    across = math.ceil(count / round(room.height / _PITCH))
    for n in range(count):
        pitch, (row, column) = min(_PITCH, room.width / across), divmod(n, across)
        yield Box.sized(room.left + column * pitch, room.top + 0.4 + row * 4.6, _TICK, _TICK)


def roofline(box: Box) -> Group:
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
        stair_head.moved(box.left + 14, 0),
        tank.moved(box.right - 34, 0),
        group(aerial).moved(box.right - 14, 0),
        (pictogram("infected", 6.5).moved(box.left + x, -3.3) for x in (62, 72, 96)),
    ).moved(0, box.bottom)

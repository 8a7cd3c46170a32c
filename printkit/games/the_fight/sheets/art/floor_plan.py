"""A room map at true size. The top left corner of A1 is the origin."""

import math
from collections.abc import Container, Iterator
from itertools import product
from random import Random

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Item, Label, Shape, group
from printkit.art.geometry import (
    IDENTITY,
    MM_PER_INCH,
    Box,
    Geometry,
    curve,
    ellipse,
    line,
    rounded,
    union,
)
from printkit.art.overhead import furniture, things
from printkit.art.text.lettering import lettered
from printkit.games.the_fight.models.maps import COLUMNS, ROWS, Area, Cell, Map, Surface, cell_of
from printkit.games.the_fight.sheets.art import dressing
from printkit.games.the_fight.sheets.art.fixtures import FIXTURES

SQUARE = MM_PER_INCH
GROUND = Box(0, 0, COLUMNS * SQUARE, ROWS * SQUARE)

_WALL, _DOOR = 2.4, 19.0
_GRASS, _TUFT = Pigment.of("#eef0df"), Pigment.of("#b4c08f")
_CONCRETE, _TILE = Pigment.of("#f3f2ef"), Pigment.of("#edf2f3")
_BOARD = Pigment.of("#f8edda")
_CELLS = [(column, row) for row, column in product(range(ROWS), range(COLUMNS))]


def square(cell: Cell) -> Box:
    return Box.sized(cell[0] * SQUARE, cell[1] * SQUARE, SQUARE, SQUARE)


def grid() -> Shape:
    edges = union(square(cell).polygon.boundary for cell in _CELLS)
    return Shape(edges, stroke=Role.RULE, width=0.3)


def floor_plan(floor: Map, in_contact: int) -> Group:
    """Without its words, so that it can be clipped."""
    floors = union(_floor_of(area) for area in floor.areas)
    outdoors = GROUND.polygon.difference(floors)
    return group(
        Shape(outdoors, _GRASS),
        dressing.yard(floor, outdoors, _unnamed(floor, None), Random(floor.id)),
        (_surface(area) for area in floor.areas),
        _clutter(floor),
        dressing.bushes(floor, _unnamed(floor, None), Random(floor.id)),
        grid(),
        (group(dressing.furnishings(floor, area, _unnamed(floor, area))) for area in floor.areas),
        (_threshold(gap, in_contact) for gap in _gaps(floor)),
        Shape(IDENTITY.moved(0.9, 0.9).apply(walls(floor)), dressing.SHADOW),
        Shape(walls(floor), Role.MUTED, Role.INK, 0.3, sharp=True),
        dressing.windows(floor),
        (
            FIXTURES[pin.shows]().moved(*square(cell_of(pin.square)).centre).moved(0, -2.2)
            for pin in floor.pins
        ),
    ).clipped(GROUND)


def walls(floor: Map) -> Geometry:
    lines = union(_floor_of(area).boundary for area in floor.areas)
    return lines.buffer(_WALL / 2, join_style="mitre").difference(union(_gaps(floor)).buffer(0.01))


def captions(floor: Map) -> Iterator[Group]:
    """Each lies within one square, so none is parted by the join between the pages."""
    for pin in floor.pins:
        x, y = square(cell_of(pin.square)).centre
        yield _plate(pin.name, Box.around((x, y + 8.4), 20, 4.2), Role.PAPER, Role.INK)
    for name, place in area_names(floor):
        yield _plate(name, Box.around(place.centre, 21, 5.6), Role.BANNER, Role.ON_BANNER)


def area_names(floor: Map, taken: Container[Cell] = ()) -> Iterator[tuple[str, Box]]:
    """Each with the square that it is written on, which is not one of those `taken`."""
    for area in (*floor.areas, None):
        if cells := [cell for cell in _free(floor, area) if cell not in taken]:
            yield area.name if area else floor.outside, square(cells[0])


def _plate(words: str, box: Box, fill: Role, ink: Role) -> Group:
    plate = Shape(rounded(box.polygon, 0.8), fill, Role.INK)
    return group(plate, Label(words, box.grown(-0.3), box.height * 2, "display", ink))


def _floor_of(area: Area) -> Geometry:
    return Box.enclosing(map(square, area.cells)).polygon


def _gaps(floor: Map) -> Iterator[Geometry]:
    for doorway in floor.doorways:
        one, other = (square(cell_of(name)).centre for name in doorway)
        across = line(one, other)
        size = (_WALL, _DOOR) if one[1] == other[1] else (_DOOR, _WALL)
        yield Box.around((across.centroid.x, across.centroid.y), *size).polygon


def _threshold(gap: Geometry, in_contact: int) -> Group:
    centre = Box(*gap.bounds).centre
    return group(
        Shape(gap, Role.WASH, Role.MUTED, dash=(1, 0.8), sharp=True),
        Shape(ellipse(centre, 3.3), Role.SIGNAL, Role.INK, 0.3),
        Shape(lettered(str(in_contact), Box.around(centre, 3.6, 3.6)), Role.ON_SIGNAL),
    )


def _surface(area: Area) -> Group:
    def pattern(within: Box) -> Iterator[Shape]:
        left, top, right, bottom = within
        if area.surface is Surface.TILES:
            x, y = within.centre
            yield Shape(
                union([Box(left, top, x, y).polygon, Box(x, y, right, bottom).polygon]), _TILE
            )
        elif area.surface is Surface.BOARDS:
            yield Shape(within.polygon, _BOARD)
            levels = (top + SQUARE * n / 5 for n in range(1, 5))
            yield Shape(
                union(line((left, y), (right, y)) for y in levels), stroke=_BOARD.darker(0.12)
            )
        else:
            yield Shape(within.polygon, _CONCRETE)

    return group(shape for cell in area.cells for shape in pattern(square(cell)))


def _free(floor: Map, area: Area | None) -> list[Cell]:
    """The squares with nothing on them, from the middle of the area outwards."""
    taken = {cell_of(pin.square) for pin in floor.pins}
    cells = [cell for cell in _CELLS if cell not in taken and floor.area_at(cell) == area]

    def remoteness(cell: Cell) -> float:
        return round(sum(math.dist(cell, other) for other in cells), 6)

    def neighbours(cell: Cell) -> int:
        return sum(math.dist(cell, other) < 2 for other in cells)

    return sorted(cells, key=lambda cell: (-neighbours(cell), remoteness(cell)))


def _unnamed(floor: Map, area: Area | None) -> list[Cell]:
    """The free squares but for the first, which has the area's name."""
    return _free(floor, area)[1:]


def _clutter(floor: Map) -> Iterator[Item]:
    """Marks on the ground, none of which is in anybody's way."""
    chance = Random(floor.id)
    marks = (
        things.stain(),
        things.footprints(3, Role.RULE),
        furniture.papers().drawing,
        things.crack(),
    )
    for area in (*floor.areas, None):
        cells = _unnamed(floor, area)
        for n, cell in enumerate(chance.sample(cells, len(cells) // 6)):
            mark = marks[n % len(marks)].turned(chance.randrange(360))
            yield mark.fitted(square(cell).grown(-6))
    tuft = group(Shape(curve("M-1.6-1.8L-.5 0M0-2.6V0M1.7-1.9L.5 0"), stroke=_TUFT, width=0.3))
    for cell in _free(floor, None):
        left, top, right, bottom = square(cell).grown(-4)
        yield tuft.moved(chance.uniform(left, right), chance.uniform(top, bottom))

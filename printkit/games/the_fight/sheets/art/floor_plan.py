"""A room map at true size. The top left corner of A1 is the origin."""

from collections.abc import Iterator
from itertools import product
from random import Random

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Item, Label, Shape, group
from printkit.art.geometry import MM_PER_INCH, Box, Geometry, ellipse, line, rounded, union
from printkit.art.overhead import things
from printkit.games.the_fight.models.maps import COLUMNS, ROWS, Area, Cell, Map, cell_of
from printkit.games.the_fight.sheets.art.fixtures import FIXTURES

SQUARE = MM_PER_INCH
GROUND = Box(0, 0, COLUMNS * SQUARE, ROWS * SQUARE)

_WALL, _DOOR = 2.4, 19.0
_GRASS = Pigment.of("#eef0df")
_CELLS = [(column, row) for row, column in product(range(ROWS), range(COLUMNS))]


def square(cell: Cell) -> Box:
    return Box.sized(cell[0] * SQUARE, cell[1] * SQUARE, SQUARE, SQUARE)


def grid() -> Shape:
    edges = union(square(cell).polygon.boundary for cell in _CELLS)
    return Shape(edges, stroke=Role.RULE, width=0.25)


def floor_plan(floor: Map) -> Group:
    """Without its words, so that it can be clipped."""
    floors = union(_floor_of(area) for area in floor.areas)
    return group(
        Shape(GROUND.polygon.difference(floors), _GRASS),
        _clutter(floor),
        grid(),
        Shape(walls(floor), Role.MUTED, Role.INK, 0.3, sharp=True),
        (Shape(gap, Role.SIGNAL, Role.INK, 0.25, sharp=True) for gap in _gaps(floor)),
        (
            FIXTURES[pin.shows]().moved(*square(cell_of(pin.square)).centre).moved(0, -2.2)
            for pin in floor.pins
        ),
    )


def walls(floor: Map) -> Geometry:
    lines = union(_floor_of(area).boundary for area in floor.areas)
    return lines.buffer(_WALL / 2, join_style="mitre").difference(union(_gaps(floor)).buffer(0.01))


def captions(floor: Map, in_contact: int) -> Iterator[Group]:
    """Each lies within one square, so none is parted by the join between the pages."""
    for pin in floor.pins:
        x, y = square(cell_of(pin.square)).centre
        yield _plate(pin.name, Box.around((x, y + 8.4), 20, 4.2), Role.PAPER, Role.INK)
    for inner, outer in (map(cell_of, doorway) for doorway in floor.doorways):
        (x, y), (far_x, far_y) = square(inner).centre, square(outer).centre
        centre = x + (far_x - x) * 0.3, y + (far_y - y) * 0.3
        number = Label(str(in_contact), Box.around(centre, 4, 4.4), 11, "display")
        yield group(Shape(ellipse(centre, 2.9), Role.SIGNAL, Role.INK, 0.25), number)
    for area in (*floor.areas, None):
        if cells := _free(floor, area):
            middle = cells[len(cells) // 2] if area else cells[0]
            box = Box.around(square(middle).centre, 22, 5.6)
            yield _plate(area.name if area else floor.outside, box, Role.BANNER, Role.ON_BANNER)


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


def _free(floor: Map, area: Area | None) -> list[Cell]:
    named = [pin.square for pin in floor.pins] + [each for door in floor.doorways for each in door]
    taken = set(map(cell_of, named))
    return [cell for cell in _CELLS if cell not in taken and floor.area_at(cell) == area]


def _clutter(floor: Map) -> Iterator[Item]:
    """Marks on the ground, none of which is in anybody's way."""
    chance = Random(floor.id)
    marks = (things.crack(), things.stain(), things.footprints(3, Role.RULE), things.manhole())
    for area in (*floor.areas, None):
        cells = _free(floor, area)
        for n, cell in enumerate(chance.sample(cells, len(cells) // 5)):
            mark = marks[n % len(marks)].turned(chance.randrange(360))
            yield mark.fitted(square(cell).grown(-6))

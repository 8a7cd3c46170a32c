"""What makes a map look lived in. None of it is a pin, and none of it is in anybody's way."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random

from printkit.art.colour import Pigment
from printkit.art.drawing import Group, Item, Shape, group
from printkit.art.geometry import IDENTITY, MM_PER_INCH, Geometry, Transform, ellipse, line, union
from printkit.art.overhead import furniture, litter, pen, things
from printkit.art.overhead.stock import Maker
from printkit.games.the_fight.models.maps import COLUMNS, ROWS, Area, Cell, Map, Surface, cell_of

SHADOW = Pigment.of("#cfcdc5")

_SIZE = 0.72  # of furniture, so that a miniature can still stand on its square
_INSIDE_WALL = 1.4 - MM_PER_INCH / 2
_EARTH, _WEEDS = Pigment.of("#eadfc4"), Pigment.of("#dde5c0")
#: The step to each neighbour, and the turn that puts it at the top.
_SIDES = {(0, -1): 0, (1, 0): 90, (0, 1): 180, (-1, 0): 270}
_FURNITURE: dict[Surface, tuple[Maker, ...]] = {
    Surface.TILES: (furniture.lockers, litter.tank, furniture.shelves, furniture.cabinet),
    Surface.BOARDS: (furniture.sofa, furniture.plant, furniture.cabinet, furniture.shelves),
    Surface.CONCRETE: (furniture.shelves, furniture.cartons, furniture.drums),
}


def with_shadow(make: Maker) -> Group:
    thing = make()
    return group(Shape(pen.shadow(thing.footprint, thing.height), SHADOW), thing.drawing)


def _facing(cell: Cell, turn: float) -> Transform:
    return IDENTITY.turned(turn).moved((cell[0] + 0.5) * MM_PER_INCH, (cell[1] + 0.5) * MM_PER_INCH)


def _walled(floor: Map, area: Area) -> Iterator[tuple[Cell, Cell, Transform]]:
    """Each length of wall away from the doorways: inside, beyond, and with the wall at the top."""
    by_a_door = {cell_of(name) for doorway in floor.doorways for name in doorway}
    for cell in (cell for cell in area.cells if cell not in by_a_door):
        for (across, down), turn in _SIDES.items():
            if floor.area_at(beyond := (cell[0] + across, cell[1] + down)) != area:
                yield cell, beyond, _facing(cell, turn)


def windows(floor: Map) -> Iterator[Group]:
    pane = group(pen.part(pen.rect(0, 0, 13, 2.4), pen.GLASS), pen.lines("M-6.5 0H6.5M0-1.2V1.2"))
    for area in floor.areas:
        for cell, beyond, place in _walled(floor, area):
            if floor.area_at(beyond) is None and sum(cell) % 3 == 0:
                yield pane.moved(0, -MM_PER_INCH / 2).transformed(place)


def furnishings(floor: Map, area: Area, free: Sequence[Cell]) -> Iterator[Group]:
    """Backed against the walls, on two squares in three."""
    places = {cell: place for cell, _, place in _walled(floor, area) if cell in free}
    spaced = (place for cell, place in places.items() if sum(cell) % 3)
    for place, make in zip(spaced, cycle(_FURNITURE[area.surface])):
        piece = with_shadow(make).scaled(_SIZE)
        yield piece.moved(0, _INSIDE_WALL - piece.bounds.top).transformed(place)


def yard(floor: Map, ground: Geometry, free: Sequence[Cell], chance: Random) -> Iterator[Item]:
    """Weeds, and a track worn to each outer door."""
    patches = (
        ellipse(_facing(cell, chance.randrange(360)).point((7, 0)), chance.uniform(4, 9))
        for cell in chance.sample(free, len(free) // 2)
        for _ in range(3)
    )
    yield pen.flat(union(patches).buffer(2).buffer(-2) & ground, _WEEDS)
    yield pen.flat(union(_tracks(floor, chance)) & ground, _EARTH)


def bushes(floor: Map, free: Sequence[Cell], chance: Random) -> Iterator[Group]:
    """Round the edge of the map, and off the tracks."""
    tracks = union(_tracks(floor, chance))
    border = (cell for cell in free if cell[0] in (0, COLUMNS - 1) or cell[1] in (0, ROWS - 1))
    for cell in border:
        place = _facing(cell, chance.randrange(360))
        if chance.random() < 0.25 and not tracks.intersects(place.apply(ellipse((0, 0), 12))):
            bush = things.tree()
            yield group(bush.moved(3, 2), bush.scaled(0.7).moved(-5, -4)).transformed(place)


def _tracks(floor: Map, chance: Random) -> Iterator[Geometry]:
    for doorway in floor.doorways:
        inner, outer = sorted(map(cell_of, doorway), key=lambda cell: floor.area_at(cell) is None)
        if floor.area_at(outer) is None:
            place = _facing(inner, _SIDES[outer[0] - inner[0], outer[1] - inner[1]])
            steps = [(chance.uniform(-3, 3), -12 * n) for n in range(1, 2 * COLUMNS + 2)]
            yield place.apply(line(*steps).buffer(10))

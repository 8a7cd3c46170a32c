"""A tile indoors: a corridor between furnished rooms, or one large room."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random

import shapely

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Geometry, Transform, area, line, union
from printkit.art.overhead import furniture, litter, pen
from printkit.art.overhead.edges import edges, longest_edge
from printkit.art.overhead.pen import flat, lines, rect
from printkit.games.infestation.terrain.ground import (
    Placer,
    floor,
    inset,
    largest,
    lots,
    parts,
    wear,
)
from printkit.games.infestation.terrain.plans import ACROSS, EXIT, OPEN_MOUTH, Plan
from printkit.games.infestation.terrain.schemes import Finish, Scheme

_WALL, _WALL_SHADOW = 2.6, 2.6
_DOORWAY = 15.0
# Square millimetres. Several divisions are tried, since some leave a room out of reach.
_LARGEST_ROOMS, _SMALLEST_ROOM = (3400, 3400, 4400, 4400, 5400), 330
_ROOMY = 2600  # floor enough for a second set of furniture
_PARTITION = 150  # about the floor that one more wall takes
_MASONRY, _LINO = Pigment.of("#4b4a52"), Pigment.of("#ebe6d6")
_IN_CORRIDORS = (furniture.seats, furniture.plant, furniture.cartons, furniture.lockers)
_BODIES = (litter.corpse, litter.dead_medic, litter.dead_soldier)
_DROPPED = (
    litter.corpse,
    litter.crawler,
    litter.dead_medic,
    litter.crawling_workman,
    furniture.papers,
    furniture.stool,
    litter.bags,
    furniture.stool,
    furniture.papers,
)


def rooms(plan: Plan, schemes: Sequence[Scheme], rng: Random) -> Group:
    return (_hall if plan.is_open else _corridor)(plan, schemes, rng)


def _hall(plan: Plan, schemes: Sequence[Scheme], rng: Random) -> Group:
    (room,) = parts(inset(plan.outline, _WALL))
    ways = [room, plan.mouths(_WALL + 1)]
    ground, walls = union(ways).intersection(plan.outline), _masonry(plan, ways)
    placer = Placer(rng)
    placer.keep_clear(plan.mouths(OPEN_MOUTH))
    placer.against_walls([make for scheme in _in_turn(schemes, 4) for make in scheme.backed], room)
    free = [make for scheme in _in_turn(schemes, 3) for make in scheme.free]
    placer.scatter([*free, rng.choice(_BODIES)], inset(room, 16), angles=(0, 90))
    first = schemes[0]
    return group(
        floor(
            ground,
            first.finish,
            first.colour,
            union([pen.shadow(walls, _WALL_SHADOW), placer.shadows]),
        ),
        wear(room.difference(placer.covered), first.colour, rng),
        thresholds(plan),
        placer.drawing,
        _walls(walls),
    )


def _in_turn(schemes: Sequence[Scheme], count: int) -> list[Scheme]:
    return [schemes[n % len(schemes)] for n in range(count)]


def _corridor(plan: Plan, schemes: Sequence[Scheme], rng: Random) -> Group:
    way = plan.way(EXIT)
    corridor = way.intersection(plan.outline)
    blocks = inset(plan.outline.difference(corridor), _WALL / 2)
    divisions = (_side_rooms(blocks, corridor, most, rng) for most in _LARGEST_ROOMS)
    doors = max(divisions, key=lambda found: sum(room.area + _PARTITION for room in found))
    furnished = list(zip(sorted(doors, key=lambda room: -round(room.area)), cycle(schemes)))
    doorways = union(
        door.apply(rect(0, -_WALL / 2, _DOORWAY, _WALL + 0.2)) for door in doors.values()
    )
    swept = [door.apply(rect(0, 0, _DOORWAY, 20)) for door in doors.values()]
    placer = Placer(rng)
    placer.keep_clear(plan.mouths(9), *swept)
    for room, scheme in furnished:
        placer.against_walls(scheme.backed * (1 + int(room.area / _ROOMY)), room)
        placer.scatter(scheme.free, room)
    placer.against_walls(rng.sample(_IN_CORRIDORS, 2), largest(corridor))
    placer.scatter(rng.sample(_DROPPED, 2), corridor)
    walls = _masonry(plan, [way, doorways, *doors])
    shade = union([pen.shadow(walls, _WALL_SHADOW), placer.shadows])
    return group(
        floor(union([corridor, doorways]), Finish.SLABS, _LINO, shade),
        lines(plan.way(EXIT - 7).boundary.intersection(plan.outline), pen.TEAL.lighter(), 0.9),
        (
            floor(room, scheme.finish, scheme.colour, shade, longest_edge(room).angle)
            for room, scheme in furnished
        ),
        wear(corridor.difference(plan.mouths(6)), _LINO, rng),
        thresholds(plan),
        placer.drawing,
        _walls(walls),
        (_door(rng.choice((0, 28, 50))).transformed(door) for door in doors.values()),
    )


def _side_rooms(
    blocks: Geometry, corridor: Geometry, most: float, rng: Random
) -> dict[shapely.Polygon, Transform]:
    """One way to divide the blocks: each room that the corridor reaches, and its door."""
    spaces = (inset(lot, _WALL / 2) for lot in lots(blocks, most, rng))
    found = (room for space in spaces for room in parts(space))
    near = corridor.buffer(_WALL + 0.1, join_style="mitre")
    return {room: door for room in found if (door := _door_place(room, near))}


def _door_place(room: shapely.Polygon, near: Geometry) -> Transform | None:
    """At one end of its longest wall `near` the corridor. A room with none is walled up."""
    fronts = [edge for edge in edges(room) if near.contains(line(*edge))]
    front = max(fronts, key=lambda edge: round(edge.length, 2), default=None)
    if front is None or front.length < _DOORWAY + 1 or room.area < _SMALLEST_ROOM:
        return None
    return front.frame(min(front.length / 2, _DOORWAY / 2 + 3))


def _door(ajar: float) -> Group:
    """A door that opens into the room, by `ajar` degrees."""
    leaf = group(
        pen.dot(_DOORWAY - 2.2, 1.2, 0.6, pen.YELLOW),
        pen.outlined(rect(_DOORWAY / 2, 0, _DOORWAY, 1.5), pen.WOOD),
    )
    posts = (pen.part(rect(way * _DOORWAY / 2, 0, 1.2, _WALL + 0.8), pen.OAK) for way in (-1, 1))
    return group(leaf.turned(ajar).moved(-_DOORWAY / 2, 0), posts).moved(0, -_WALL / 2)


def _masonry(plan: Plan, spaces: Sequence[Geometry]) -> Geometry:
    """`spaces` must run on past the exits. Cut to the outline, they would leave hairs along it."""
    return plan.outline.difference(union(spaces))


def _walls(walls: Geometry) -> Group:
    return group(
        Shape(walls, _MASONRY, Role.INK, 0.35, sharp=True),
        flat(inset(walls, 0.95), _MASONRY.lighter(0.22)),
        lines(pen.hatching(inset(walls, _WALL), 1.6, 45), _MASONRY),
    )


def thresholds(plan: Plan) -> Iterator[Shape]:
    """Half a hazard strip, which the next tile completes."""
    tooth = area("M-2.2 0H0L2.2-2.2H0Z")
    teeth = union(IDENTITY.moved(4.4 * n, 0).apply(tooth) for n in range(-4, 5))
    for to_exit in plan.exits:
        yield flat(to_exit.apply(rect(0, ACROSS / 2 - 1.1, EXIT, 2.2)), pen.YELLOW)
        yield flat(to_exit.apply(IDENTITY.moved(0, ACROSS / 2).apply(teeth)), _MASONRY)

"""Divides ground into lots, finds room for things on it, and lays its floors."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from random import Random

import shapely

from printkit.art.colour import Pigment
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import (
    IDENTITY,
    Box,
    Geometry,
    Point,
    Transform,
    brush,
    curve,
    ellipse,
    union,
)
from printkit.art.overhead import pen
from printkit.art.overhead.edges import edges, longest_edge
from printkit.art.overhead.pen import flat, hatching, lines
from printkit.art.overhead.stock import Maker, Thing
from printkit.games.infestation.terrain.schemes import Finish

_GAP = 0.7  # round each thing
_TRIES = 60
_HAIR, _GRID = 0.02, 1 / 1024  # mm: the slivers that cutting leaves, and where corners may lie
_SHADE = 0.2
_CHECK, _BOARD, _TILE, _SLAB = 7.0, 3.4, 5.5, 11.1


def parts(ground: Geometry) -> list[shapely.Polygon]:
    """Its regions, in an order and from a corner that no rounding error can change.

    Random numbers go region by region and wall by wall, so another order makes another tile.
    """
    without_hairs = inset(inset(ground, _HAIR), -_HAIR)
    on_grid = shapely.set_precision(without_hairs, _GRID)
    return pen.regions(shapely.normalize(shapely.set_precision(on_grid, 0)))


def inset(shape: Geometry, by: float) -> Geometry:
    return shape.buffer(-by, join_style="mitre")


def largest(ground: Geometry) -> shapely.Polygon:
    return max(parts(ground), key=lambda region: round(region.area))


def _extent(regions: Sequence[shapely.Polygon]) -> Box:
    return Box(*shapely.total_bounds(regions).tolist())


def anywhere_in(box: Box, rng: Random) -> Point:
    return rng.uniform(box.left, box.right), rng.uniform(box.top, box.bottom)


def lots(ground: Geometry, most: float, rng: Random) -> Iterator[shapely.Polygon]:
    """Cut square to its longest edge, again and again, until no part has a larger area."""
    for region in parts(ground):
        if region.area <= most:
            yield region
            continue
        edge = longest_edge(region)
        half = edge.frame(edge.length * rng.uniform(0.43, 0.57)).apply(
            Box(0, -200, 200, 200).polygon
        )
        for side in (region.intersection(half), region.difference(half)):
            yield from lots(side, most, rng)


@dataclass
class Placer:
    """Puts things down so that none touches another, or any ground that is kept clear."""

    rng: Random
    _things: list[Thing] = field(default_factory=list)
    _taken: list[Geometry] = field(default_factory=list)
    _clear: list[Geometry] = field(default_factory=list)

    def keep_clear(self, *areas: Geometry) -> None:
        # A hair's grace, or a thing that just touches would fit or not by a rounding error.
        self._clear += (inset(each, _HAIR) for each in areas)

    def against_walls(self, makers: Iterable[Maker], room: shapely.Polygon) -> None:
        """For choice, in a corner or beside the last."""
        walls = list(edges(room))
        for make in makers:
            box = Box(*make().footprint.bounds)
            self.rng.shuffle(walls)
            places = (
                wall.frame(along - box.left, _GAP - box.top)
                for wall in walls
                for along in range(1, int(wall.length - box.width) + 1, 3)
            )
            self.put(make(), room, places)

    def scatter(
        self, makers: Iterable[Maker], room: Geometry, angles: Sequence[float] = ()
    ) -> None:
        """Anywhere. Each lies roughly at one of the `angles`, if there are any."""
        regions = parts(room)
        if not regions:
            return
        box = _extent(regions)
        for make in makers:
            self.put(make(), room, (self._anywhere(box, angles) for _ in range(_TRIES)))

    def put(self, thing: Thing, room: Geometry, places: Iterable[Transform]) -> None:
        """In the first place that is free, if any is."""
        shapely.prepare(room)
        obstacles = shapely.STRtree(self._clear)
        hull = thing.footprint.convex_hull
        for place in places:
            spot = place.apply(hull)
            if room.contains(spot) and not obstacles.query(spot, "intersects").size:
                self._things.append(thing.placed(place))
                self._taken.append(taken := spot.buffer(_GAP, quad_segs=2))
                self.keep_clear(taken)
                return

    def _anywhere(self, box: Box, angles: Sequence[float]) -> Transform:
        rng = self.rng
        angle = rng.choice(angles) + rng.uniform(-14, 14) if angles else rng.uniform(0, 360)
        return IDENTITY.turned(angle).moved(*anywhere_in(box, rng))

    @property
    def covered(self) -> Geometry:
        return union(self._taken)

    @property
    def shadows(self) -> Geometry:
        return union(
            pen.shadow(each.footprint, each.height) for each in self._things if each.height
        )

    @property
    def drawing(self) -> Group:
        return group(each.drawing for each in self._things)


def shaded(ground: Geometry, colour: Pigment, shade: Geometry) -> Group:
    return group(flat(ground, colour), flat(ground.intersection(shade), colour.darker(_SHADE)))


def floor(
    ground: Geometry, finish: Finish, colour: Pigment, shade: Geometry, angle: float = 0
) -> Group:
    joint = colour.darker(0.27)
    if finish is Finish.CHECKS:
        dark = IDENTITY.turned(angle).apply(_checks()).intersection(ground)
        return group(shaded(ground, colour, shade), shaded(dark, colour.darker(0.13), shade))
    if finish is Finish.BOARDS:
        ends = IDENTITY.turned(angle).apply(_board_ends()).intersection(ground)
        joints = [hatching(ground, _BOARD, angle), ends]
    else:
        step = _TILE if finish is Finish.TILES else _SLAB
        joints = [hatching(ground, step, angle + turn) for turn in (0, 90)]
    return group(shaded(ground, colour, shade), (lines(each, joint) for each in joints))


@cache
def _checks() -> Geometry:
    cells = product(range(-11, 11), repeat=2)
    squares = (Box.sized(x * _CHECK, y * _CHECK, _CHECK, _CHECK) for x, y in cells if (x + y) % 2)
    return shapely.MultiPolygon([square.grown(-0.01).polygon for square in squares])


@cache
def _board_ends() -> Geometry:
    starts = (
        (x + row * 11 % 27, row * _BOARD) for row in range(-26, 26) for x in range(-108, 99, 27)
    )
    return shapely.MultiLineString([((x, y), (x, y + _BOARD)) for x, y in starts])


def wear(ground: Geometry, colour: Pigment, rng: Random) -> Iterator[Shape]:
    """Cracks, and signs of what happened here. All lie wholly on `ground`."""
    crack = curve("M-10 1L-6-1L-2.6 1.4L2-1.6L5 0L10-2.6M-2.6 1.4L-1.4 4.6L1 5.6M2-1.6L2.4-4.6")
    marks = [
        flat(_splash(rng), pen.BLOOD),
        flat(rng.choice((_drag_marks, _footprints))(), pen.BLOOD.mixed(colour, 0.25)),
        *[lines(crack, colour.darker(0.45))] * 2,
    ]
    box = _extent(parts(ground))
    for mark in marks:
        for _ in range(_TRIES):
            at = anywhere_in(box, rng)
            placed = IDENTITY.turned(rng.uniform(0, 360)).moved(*at).apply(mark.geometry)
            if ground.contains(placed):
                ground = ground.difference(placed.convex_hull)
                yield mark._replace(geometry=placed)
                break


def _splash(rng: Random) -> Geometry:
    drops = (
        ellipse(IDENTITY.turned(rng.uniform(0, 360)).point((far, 0)), max(0.35, 3 - far * 0.4))
        for far in (0, 1.5, 2.5, 3, 4, 4.5, 5, 5.5, 6, 7, 7.5, 8.5)
    )
    return union(drops).buffer(0.5, quad_segs=3).buffer(-0.5, quad_segs=3).simplify(0.04)


@cache
def _drag_marks() -> Geometry:
    return brush(curve("M0 0Q12-3 28 0M3 1.5Q12-1 22 1M1-1.4Q8-4 15-3M17 2.6L25 2.4"), 1.3)


@cache
def _footprints() -> Geometry:
    sole = union([ellipse((1.2, 0), 1.6, 0.95), ellipse((-1.5, 0), 0.8, 0.7)]).simplify(0.04)
    return union(IDENTITY.moved(6.4 * n, 1.9 * (-1) ** n).apply(sole) for n in range(5))

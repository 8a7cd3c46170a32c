"""An invented map of the country, pale enough to write on."""

import math
import random
from collections.abc import Iterator

import shapely

from printkit.art.colour import Colour, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, ellipse, line, pieces, union

# Millimetres.
_FIELD, _HEDGE, _LANE, _FURROW, _TREE = 38, 0.8, 2.4, 2.8, 5.5
_LEAST_FIELD = 60  # square millimetres


def farmland(frame: Box, seed: str, colour: Colour = Role.PANEL) -> Group:
    """Pasture, ploughland and orchards, on either side of a winding lane."""
    chance = random.Random(seed)
    farms = shapely.MultiPoint(list(scattered(frame, _FIELD, 0.35, chance)))
    plots = shapely.voronoi_polygons(farms, extend_to=frame.polygon, ordered=True)
    land = frame.polygon.difference(_lane(frame).buffer(_LANE))
    fields = (
        field
        for plot in pieces(plots)
        for field in pieces(plot.buffer(-_HEDGE).intersection(land))
        if field.area > _LEAST_FIELD
    )
    return group(shape for field in fields for shape in _sown(field, colour, chance)).clipped(frame)


def _sown(field: Geometry, colour: Colour, chance: random.Random) -> Iterator[Shape]:
    crop = chance.choice(("pasture", "pasture", "plough", "plough", "orchard"))
    room = Box(*field.bounds)
    if crop == "orchard":
        inside = field.buffer(-_TREE / 2)
        trees = (
            at for at in scattered(room, _TREE, 0.1, chance) if inside.covers(shapely.Point(at))
        )
        yield Shape(union(ellipse(at, _TREE / 3) for at in trees), colour)
        yield Shape(field, stroke=colour, width=_HEDGE)
        return
    yield Shape(field, colour)
    if crop == "plough":
        reach = math.hypot(room.width, room.height) / 2
        rows = (n * _FURROW - reach for n in range(round(2 * reach / _FURROW)))
        furrows = shapely.MultiLineString([[(-reach, y), (reach, y)] for y in rows])
        turned = IDENTITY.turned(chance.uniform(0, 180)).moved(*room.centre).apply(furrows)
        yield Shape(turned.intersection(field), stroke=Role.PAPER, width=_HEDGE)


def scattered(
    room: Box, step: float, stray: float, chance: random.Random
) -> Iterator[tuple[float, float]]:
    """A grid of points, each of which strays by up to a share of the step."""
    for row in range(math.ceil(room.height / step)):
        for column in range(math.ceil(room.width / step)):
            across, down = (n + 0.5 + chance.uniform(-stray, stray) for n in (column, row))
            yield room.left + across * step, room.top + down * step


def _lane(frame: Box) -> Geometry:
    shares = (step / 40 for step in range(-1, 42))
    bends = ((t, 0.8 - 0.55 * t + 0.07 * math.sin(10 * t)) for t in shares)
    return line(*((frame.left + x * frame.width, frame.top + y * frame.height) for x, y in bends))

"""An invented street map, pale enough to write on."""

import math
import random
from collections.abc import Iterator

import numpy as np
import shapely

from printkit.art.colour import Colour, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, line, union
from printkit.art.packing import overlap

_SKEW = 17  # degrees between the streets and the page


def street_map(
    frame: Box,
    seed: str,
    block: float = 24,
    colour: Colour = Role.PANEL,
    water: Colour | None = None,
) -> Group:
    """Blocks up to `block` long, cut by an avenue and a river."""
    chance = random.Random(seed)
    reach = math.hypot(frame.width, frame.height)
    plots = _plots(Box.around((0, 0), reach, reach), block, chance)
    place = IDENTITY.turned(-_SKEW).moved(*frame.centre)
    blocks = [plot.grown(-block / 26) for plot in plots if overlap(place.box(plot), frame)]
    plan = shapely.MultiPolygon(shapely.box(*np.transpose(blocks)))
    along = (reach * (step / 40 - 0.5) for step in range(41))
    river = line(*((x, reach * (0.17 + 0.06 * math.sin(9 * x / reach))) for x in along))
    avenue = line((-reach / 2, -reach / 2), (reach / 5, reach / 2))
    town = plan.difference(union([river.buffer(block / 4), avenue.buffer(block / 11)]))
    banks = place.apply(river.buffer(block / 7))
    return group(
        Shape(place.apply(town), colour),
        Shape(banks, water, water or colour, block / 30),
    ).clipped(frame)


def _plots(land: Box, longest: float, chance: random.Random) -> Iterator[Box]:
    if max(land.width, land.height) <= longest:
        yield land
        return
    share = 0.35 + 0.3 * chance.random()
    if land.width > land.height:
        cut = land.left + land.width * share
        halves = land._replace(right=cut), land._replace(left=cut)
    else:
        cut = land.top + land.height * share
        halves = land._replace(bottom=cut), land._replace(top=cut)
    for half in halves:
        yield from _plots(half, longest, chance)

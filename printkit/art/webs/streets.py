"""An invented street map, pale enough to write on."""

import math
import random
from collections.abc import Iterator

import numpy as np
import shapely

from printkit.art.colour import Colour, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, line, union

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
    plots = np.array([*_plots(Box.around((0, 0), reach, reach), block, chance)])
    place = IDENTITY.turned(-_SKEW).moved(*frame.centre)
    blocks = shapely.box(*(plots + np.array([1, 1, -1, -1]) * block / 26).T)
    blocks = blocks[shapely.intersects(place.inverse.apply(frame.polygon), blocks)]
    along = (reach * (step / 40 - 0.5) for step in range(41))
    river = line(*((x, reach * (0.17 + 0.06 * math.sin(9 * x / reach))) for x in along))
    avenue = line((-reach / 2, -reach / 2), (reach / 5, reach / 2))
    cleared = union([river.buffer(block / 4), avenue.buffer(block / 11)])
    shapely.prepare(cleared)
    is_cut = shapely.intersects(cleared, blocks)
    remains = shapely.MultiPolygon(blocks[is_cut].tolist()).difference(cleared)
    town = shapely.MultiPolygon([*blocks[~is_cut], *shapely.get_parts(remains)])
    banks = place.apply(river.buffer(block / 7))
    return group(
        Shape(place.apply(town), colour),
        Shape(banks, water, water or colour, block / 30),
    ).clipped(frame)


def _plots(land: Box, longest: float, chance: random.Random) -> Iterator[Box]:
    left, top, right, bottom = land
    width, height = right - left, bottom - top
    if max(width, height) <= longest:
        yield land
        return
    share = 0.35 + 0.3 * chance.random()
    if width > height:
        cut = left + width * share
        halves = Box(left, top, cut, bottom), Box(cut, top, right, bottom)
    else:
        cut = top + height * share
        halves = Box(left, top, right, cut), Box(left, cut, right, bottom)
    for half in halves:
        yield from _plots(half, longest, chance)

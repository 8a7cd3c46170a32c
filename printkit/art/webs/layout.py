"""Places a web's bubbles. Each takes a cell of the board to itself, so no two can collide."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
import shapely
from numpy.typing import NDArray

from printkit.art.geometry import Box
from printkit.art.webs.routing import CLEARANCE, GAP, Link, obstacles, route

BUBBLE = (40.0, 24.0)
HUB = (66.0, 56.0)
LEAST_SPARE = 3

_COLUMNS, _ROWS = 4, 6
_INNER_ROWS = (0, 1, 4, 5)  # the hub has the two between them
_FEWEST_OUTER_ROWS = 4
_CROSSING, _DETOUR = 160, 220  # each is as bad as this many millimetres of string
_STARTS = 40

Indices = NDArray[np.int64]


@dataclass(frozen=True)
class Web:
    bubbles: tuple[Box, ...]  # the first is the hub
    spare: tuple[Box, ...]
    strings: tuple[shapely.LineString, ...]  # for each link, from centre to centre


def lay_out(count: int, links: Sequence[Link], board: Box) -> Web:
    """Up to 18 bubbles, the first in the middle, with short strings that seldom cross."""
    chance = random.Random(repr((count, list(links))))
    seats = [Box.around(board.centre, *HUB)]
    seats += [_somewhere_in(cell, chance) for cell in _cells(count - 1 + LEAST_SPARE, board)]
    boxes = [seats[seat] for seat in _Seating(seats, links).best(chance)]
    return Web(tuple(boxes[:count]), tuple(boxes[count:]), route(boxes, links, board))


def _cells(wanted: int, board: Box) -> Iterator[Box]:
    """Two columns above and below the hub, and one down each side that holds the rest."""
    outer_rows = max(_FEWEST_OUTER_ROWS, (wanted + 1) // 2 - len(_INNER_ROWS))
    if outer_rows > _ROWS:
        raise ValueError("The board has no room for so many bubbles.")
    width = board.width / _COLUMNS
    for column in range(_COLUMNS):
        is_outer = column in (0, _COLUMNS - 1)
        height = board.height / (outer_rows if is_outer else _ROWS)
        for row in range(outer_rows) if is_outer else _INNER_ROWS:
            yield Box.sized(board.left + column * width, board.top + row * height, width, height)


def _somewhere_in(cell: Box, chance: random.Random) -> Box:
    room = cell.grown(-GAP / 2)
    left = room.left + (room.width - BUBBLE[0]) * chance.random()
    top = room.top + (room.height - BUBBLE[1]) * chance.random()
    return Box.sized(left, top, *BUBBLE)


class _Seating:
    """Searches for the best order of seats. Costs are whole numbers, so that ties break alike."""

    def __init__(self, seats: Sequence[Box], links: Sequence[Link]) -> None:
        self._count = len(seats)
        self._ends = np.array(links, dtype=np.int64).reshape(-1, 2).T
        pairs = np.array(list(combinations(range(self._count), 2)))
        self._pair_of = np.zeros((self._count, self._count), dtype=np.int64)
        self._pair_of[*pairs.T] = self._pair_of[*pairs.T[::-1]] = np.arange(len(pairs))
        self._costs = _costs(seats, pairs)
        self._swaps = np.tile(np.arange(self._count), (len(pairs), 1))
        np.put_along_axis(self._swaps, pairs, pairs[:, ::-1], axis=1)
        self._swaps = self._swaps[pairs[:, 0] > 0]  # the hub stays where it is

    def best(self, chance: random.Random) -> list[int]:
        others = range(1, self._count)
        starts = ([0, *sorted(others, key=lambda _: chance.random())] for _ in range(_STARTS))
        return min(self._improved(np.array(start)) for start in starts)[1]

    def _improved(self, order: Indices) -> tuple[int, list[int]]:
        """Makes the best swap of two seats, until none helps."""
        cost = self._cost(order[None])[0]
        while (costs := self._cost(order[self._swaps])).min() < cost:
            order, cost = order[self._swaps[costs.argmin()]], costs.min()
        return int(cost), order.tolist()

    def _cost(self, orders: Indices) -> Indices:
        strings = self._pair_of[orders[:, self._ends[0]], orders[:, self._ends[1]]]
        return np.asarray(self._costs[strings[:, :, None], strings[:, None, :]].sum(axis=(1, 2)))


def _costs(seats: Sequence[Box], pairs: Indices) -> Indices:
    """For straight strings: each one's own cost on the diagonal, and their crossings off it."""
    strings = np.asarray(shapely.linestrings(np.array([seat.centre for seat in seats])[pairs]))
    # Every string meets the two seats at its ends.
    met = shapely.intersects(strings[:, None], obstacles(seats, CLEARANCE)).sum(axis=1)
    costs = np.diag(np.rint(shapely.length(strings)).astype(np.int64) + _DETOUR * (met > 2))
    costs[*shapely.STRtree(strings).query(strings, "crosses")] = _CROSSING // 2
    return costs

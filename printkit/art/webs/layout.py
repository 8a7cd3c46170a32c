"""Places a web's bubbles. Each takes a cell of the board to itself, so no two can collide."""

import random
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from printkit.art.geometry import Box
from printkit.art.webs.routing import CLEARANCE, GAP, Link, obstacles, route

_BUBBLE = (40.0, 24.0)
_HUB = (66.0, 56.0)
LEAST_SPARE = 3

_COLUMNS, _ROWS = 4, 6
LEAST_HEIGHT = _ROWS * (_BUBBLE[1] + GAP) + 1  # mm of board
_INNER_ROWS = (0, 1, 4, 5)  # the hub has the two between them
_FEWEST_OUTER_ROWS = 4
_CROSSING, _DETOUR = 160, 220  # each is as bad as this many millimetres of string
_FEWEST_STARTS, _MOST_STARTS = 10, 40
_ROUNDING = 1e-3

Indices = NDArray[np.int64]


class Web(NamedTuple):
    bubbles: tuple[Box, ...]  # the first is the hub
    spare: tuple[Box, ...]
    strings: tuple[shapely.LineString, ...]  # for each link, from centre to centre


def lay_out(count: int, links: Sequence[Link], board: Box) -> Web:
    """Up to 18 bubbles, the first in the middle, with short strings that seldom cross."""
    chance = random.Random(repr((count, list(links))))
    seats = [Box.around(board.centre, *_HUB)]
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
    left = room.left + (room.width - _BUBBLE[0]) * chance.random()
    top = room.top + (room.height - _BUBBLE[1]) * chance.random()
    return Box.sized(left, top, *_BUBBLE)


class _Seating:
    """Searches for the best order of seats. Costs are whole numbers, so that ties break alike."""

    def __init__(self, seats: Sequence[Box], links: Sequence[Link]) -> None:
        self._count = len(seats)
        self._ends = np.array(links, dtype=np.int64).reshape(-1, 2).T
        self._two_links = np.triu_indices(len(links), 1)
        pairs = np.array(list(combinations(range(self._count), 2)))
        self._pair_of = np.zeros((self._count, self._count), dtype=np.int64)
        self._pair_of[*pairs.T] = self._pair_of[*pairs.T[::-1]] = np.arange(len(pairs))
        ends = np.array([seat.centre for seat in seats])[pairs]
        strings = np.asarray(shapely.linestrings(ends))
        self._lengths = np.rint(shapely.length(strings)).astype(np.int64)
        self._blocked, self._crossed = _blocked(strings, seats), _crossed(ends)
        self._swaps = np.tile(np.arange(self._count), (len(pairs), 1))
        np.put_along_axis(self._swaps, pairs, pairs[:, ::-1], axis=1)
        self._swaps = self._swaps[pairs[:, 0] > 0]  # the hub stays where it is

    def best(self, chance: random.Random) -> list[int]:
        """From several random starts, and from more for as long as the best has a tangle."""
        tried = []
        for _ in range(_MOST_STARTS):
            start = [0, *sorted(range(1, self._count), key=lambda _: chance.random())]
            tried.append(self._improved(np.array(start)))
            _, order = min(tried)
            if len(tried) >= _FEWEST_STARTS and not self._tangles(self._strings(np.array([order]))):
                break
        return order

    def _improved(self, order: Indices) -> tuple[int, list[int]]:
        """Makes the best swap of two seats, until none helps."""
        cost = self._cost(order[None])[0]
        while (costs := self._cost(order[self._swaps])).min() < cost:
            order, cost = order[self._swaps[costs.argmin()]], costs.min()
        return int(cost), order.tolist()

    def _strings(self, orders: Indices) -> Indices:
        """In each order, the pair of seats that each link joins."""
        return self._pair_of[orders[:, self._ends[0]], orders[:, self._ends[1]]]

    def _cost(self, orders: Indices) -> Indices:
        strings = self._strings(orders)
        return np.asarray(self._lengths[strings].sum(axis=1) + self._tangles(strings))

    def _tangles(self, strings: Indices) -> Indices:
        ones, others = (strings[:, links] for links in self._two_links)
        crossings = self._crossed[ones, others].sum(axis=1)
        return np.asarray(_CROSSING * crossings + _DETOUR * self._blocked[strings].sum(axis=1))


def _blocked(strings: NDArray[np.object_], seats: Sequence[Box]) -> NDArray[np.bool_]:
    """Whether each straight string meets more seats than the two at its ends."""
    _, met = shapely.STRtree(strings).query(obstacles(seats, CLEARANCE), "intersects")
    return np.bincount(met) > 2


def _crossed(ends: NDArray[np.float64]) -> NDArray[np.bool_]:
    """For every two strings, whether each has the ends of the other on its two sides."""
    start, end = (ends[..., 0] + 1j * ends[..., 1]).T
    along = (end - start).conj()[:, None]
    to_start, to_end = ((along * (points - start[:, None])).imag for points in (start, end))
    straddles = to_start * to_end < -_ROUNDING
    return np.asarray(straddles & straddles.T)

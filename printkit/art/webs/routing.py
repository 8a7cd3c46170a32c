"""Runs each string of a web straight if it can, and otherwise round the bubbles in its way."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray

from printkit.art.geometry import Box, line

Link = tuple[int, int]

GAP = 5.5  # the least between two bubbles, in which all the lanes must fit
CLEARANCE = 0.9  # between a string and a bubble that it passes

_LANES = (1.2, 2.6)  # how far from a bubble's corner a string may turn
_TURN, _TOUCH = 6, 30  # each is as bad as this many millimetres of string
_APART = 0.6  # strings nearer than this touch


def obstacles(boxes: Sequence[Box], margin: float) -> NDArray[np.object_]:
    return np.array([box.grown(margin).polygon for box in boxes])


def route(
    boxes: Sequence[Box], links: Sequence[Link], board: Box
) -> tuple[shapely.LineString, ...]:
    """A string for each link, from the centre of one box to that of the other."""
    lanes = _Lanes(boxes, board)
    direct = {link: line(*(boxes[end].centre for end in link)) for link in links}
    strings = {link: string for link, string in direct.items() if lanes.is_clear(string)}
    for link in links:
        if link not in strings:
            strings[link] = lanes.detour(link, list(strings.values()))
    return tuple(strings[link] for link in links)


class _Lanes:
    """The boxes' centres, then points off their corners, and the legs that join those in sight."""

    def __init__(self, boxes: Sequence[Box], board: Box) -> None:
        self._count = len(boxes)
        self._obstacles = shapely.STRtree(obstacles(boxes, CLEARANCE))
        corners = np.concatenate([box.grown(lane).corners for box in boxes for lane in _LANES])
        turns = corners[shapely.intersects_xy(board.polygon, corners)]
        self._points = np.concatenate([[box.centre for box in boxes], turns])

    def is_clear(self, string: shapely.LineString) -> bool:
        """Whether it meets only the boxes at its two ends."""
        return len(self._obstacles.query(string, "intersects")) == 2

    def detour(self, link: Link, laid: Sequence[shapely.LineString]) -> shapely.LineString:
        """The cheapest way round, which keeps clear of the strings already laid where it can."""
        ends, legs = self._legs
        touching, _ = shapely.STRtree(laid).query(legs, "dwithin", _APART)
        touches = np.bincount(touching, minlength=len(legs))
        costs = np.full((len(self._points),) * 2, np.inf)
        costs[*ends] = costs[*ends[::-1]] = shapely.length(legs) + _TURN + _TOUCH * touches
        costs[[box for box in range(self._count) if box not in link]] = np.inf
        return shapely.LineString(self._points[_cheapest_path(costs, *link)])

    @cached_property
    def _legs(self) -> tuple[NDArray[np.int64], NDArray[np.object_]]:
        ends = np.array(np.triu_indices(len(self._points), 1))
        legs = np.asarray(shapely.linestrings(self._points[ends.T]))
        blocked, _ = self._obstacles.query(legs, "intersects")
        own_boxes = (ends < self._count).sum(axis=0)
        clear = np.bincount(blocked, minlength=len(legs)) == own_boxes
        return ends[:, clear], legs[clear]


def _cheapest_path(costs: NDArray[np.float64], start: int, end: int) -> list[int]:
    """Bellman and Ford's method, a whole row at a time."""
    best = np.where(np.arange(len(costs)) == start, 0, np.inf)
    while ((by_way_of := best[:, None] + costs).min(axis=0) < best).any():
        best = np.minimum(best, by_way_of.min(axis=0))
    path = [end]
    while path[-1] != start:
        path.append(int(by_way_of[:, path[-1]].argmin()))
    return path[::-1]

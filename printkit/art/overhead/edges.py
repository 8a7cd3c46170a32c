"""The edges of a region, to stand things along."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist
from typing import NamedTuple

import shapely

from printkit.art.geometry import IDENTITY, Point, Transform, bearing


class Edge(NamedTuple):
    """Of a region, which lies towards +y when the edge runs along +x."""

    start: Point
    end: Point

    @property
    def length(self) -> float:
        return dist(*self)

    @property
    def angle(self) -> float:
        return bearing(*self)

    def frame(self, along: float, inward: float = 0) -> Transform:
        return IDENTITY.moved(along, inward).turned(self.angle).moved(*self.start)


def edges(region: shapely.Polygon) -> Iterator[Edge]:
    ring = shapely.get_exterior_ring(shapely.orient_polygons(region.simplify(0.05)))
    corners = [(x, y) for x, y in shapely.get_coordinates(ring).tolist()]
    return (Edge(start, end) for start, end in pairwise(corners))


def longest_edge(region: shapely.Polygon) -> Edge:
    return max(edges(region), key=lambda edge: round(edge.length, 2))

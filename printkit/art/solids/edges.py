"""The edges of a solid, and which of them meet."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from printkit.art.geometry import IDENTITY, Point, Transform
from printkit.art.solids.solid import TOLERANCE, Face, Vector, cross


@dataclass(frozen=True, eq=False)
class Edge:
    """A stretch of one face's outline."""

    face: Face
    start: Point
    end: Point

    @cached_property
    def length(self) -> float:
        return math.dist(self.start, self.end)

    @cached_property
    def frame(self) -> Transform:
        """Into the face's frame from the edge's, where x runs along it and y out of the face."""
        cos, sin = ((b - a) / self.length for a, b in zip(self.start, self.end, strict=True))
        return Transform(cos, sin, -sin, cos, *self.start)

    @cached_property
    def facing(self) -> Transform:
        """From the face's frame into the frame of an edge laid against this one."""
        at_end = IDENTITY.moved(-self.end[0], -self.end[1])
        return at_end.turned(180 - self.frame.angle)


@dataclass(frozen=True, eq=False)
class Join:
    """Two edges that meet. Unless they are left as a fold, `tabbed` is glued behind `plain`."""

    tabbed: Edge
    plain: Edge

    @cached_property
    def bend(self) -> float:
        """In degrees: positive for a mountain, negative for a valley, 0 within one plane."""
        face, other = self.tabbed.face, self.plain.face
        along = (face.at(self.tabbed.end) - face.at(self.tabbed.start)) / self.tabbed.length
        sine = cross(face.normal, other.normal) @ along
        return round(math.degrees(math.atan2(sine, face.normal @ other.normal)), 4)


def edges_of(faces: Sequence[Face]) -> dict[Face, list[Edge]]:
    """Each face's outline, broken wherever a corner of another face lies on it."""
    corners = np.concatenate([face.corners for face in faces])
    return {face: list(_edges(face, corners)) for face in faces}


def _edges(face: Face, corners: Vector) -> Iterator[Edge]:
    offsets = corners - face.origin
    in_plane = offsets[np.abs(offsets @ face.normal) < TOLERANCE]
    points = [complex(x, y) for x, y in (in_plane @ face.axes.T).tolist()]
    for start, end in pairwise(complex(*point) for point in (*face.outline, face.outline[0])):
        length = abs(end - start)
        local = ((point - start) * length / (end - start) for point in points)
        on_edge = sorted(point.real for point in local if abs(point.imag) < TOLERANCE)
        distinct = (b for a, b in pairwise([-math.inf, *on_edge]) if b - a > TOLERANCE)
        inner = [stop for stop in distinct if TOLERANCE < stop < length - TOLERANCE]
        stops = [start, *(start + (end - start) * stop / length for stop in inner), end]
        yield from (Edge(face, (a.real, a.imag), (b.real, b.imag)) for a, b in pairwise(stops))


def joins_of(edges: Sequence[Edge]) -> list[Join]:
    """The pairs that run the same stretch in opposite directions. The earlier one is tabbed."""
    ends = np.array(
        [edge.face.origin + np.dot((edge.start, edge.end), edge.face.axes) for edge in edges]
    )
    apart = np.abs(ends[:, None] - ends[None, :, ::-1]).max(axis=(2, 3))
    return [Join(edges[a], edges[b]) for a, b in np.argwhere(apart < TOLERANCE) if a < b]

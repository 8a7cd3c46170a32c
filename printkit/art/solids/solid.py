"""A solid is a set of flat faces. Space is in millimetres: x right, y away, z up."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import shapely
from numpy.typing import NDArray

from printkit.art.geometry import Box, Geometry, Point, Transform, pieces, polygon

Vector = NDArray[np.float64]
Corner = tuple[float, float, float]

CARD = 0.25  # thickness
SHORTEST_EDGE = 6.5  # that has room for a tab 3 mm deep, and its number
TOLERANCE = 1e-4  # points nearer than this are one point
FAR = 10_000.0  # beyond any model


@dataclass(frozen=True, eq=False)
class Face:
    """A flat polygon with a frame of its own, in which its art is drawn.

    Seen from the printed side the frame is upright, with x running right and y down, and the
    outline runs anticlockwise.
    """

    role: str
    side: str
    section: str  # faces of different sections are never cut as one piece
    outline: tuple[Point, ...]
    origin: Vector
    right: Vector
    down: Vector

    @classmethod
    def through(
        cls,
        corners: Sequence[Corner],
        role: str,
        side: str,
        section: str = "",
        origin: Corner | None = None,
    ) -> Self:
        """From corners that run anticlockwise, seen from the printed side.

        The frame starts at the bottom left, or else opposite `origin`. A level face is upright
        seen from the front.
        """
        # In plain floats, as NumPy takes several times as long over so few corners.
        points = [(float(x), float(y), float(z)) for x, y, z in dict.fromkeys(corners)]
        turns = map(_cross, points, points[1:] + points[:1])
        normal = _unit([sum(parts) for parts in zip(*turns, strict=True)])
        fall = (0, -1, 0) if abs(normal[2]) > 1 - 1e-9 else (0, 0, -1)
        right = _unit(_cross(normal, fall))
        down = _cross(right, normal)
        xs, ys = ([_dot(point, axis) for point in points] for axis in (right, down))
        left, foot = (_dot(origin, right), _dot(origin, down)) if origin else (min(xs), max(ys))
        outline = tuple((x - left, y - foot) for x, y in zip(xs, ys, strict=True))
        across, along = outline[0]
        start = [p - across * r - along * d for p, r, d in zip(points[0], right, down, strict=True)]
        return cls(role, side, section, outline, *np.array([start, right, down]))

    @cached_property
    def normal(self) -> Vector:
        """Points out of the printed side."""
        return cross(self.down, self.right)

    @cached_property
    def axes(self) -> Vector:
        return np.array([self.right, self.down])

    @cached_property
    def polygon(self) -> shapely.Polygon:
        return shapely.Polygon(self.outline)

    @cached_property
    def box(self) -> Box:
        return Box(*self.polygon.bounds)

    @cached_property
    def corners(self) -> Vector:
        return np.asarray(self.origin + np.dot(self.outline, self.axes))

    def at(self, point: Point) -> Vector:
        """Where a point of the face's frame lies in space."""
        return np.asarray(self.origin + np.dot(point, self.axes))

    def seen(self, corners: Vector) -> Geometry:
        """The polygon that corners in space make in the face's frame, seen square on."""
        return polygon((corners - self.origin) @ self.axes.T)

    def onto(self, axes: Vector) -> Transform:
        """From the face's frame to a picture whose x and y lie along two axes in space."""
        return Transform(
            *(axes @ np.array([self.right, self.down, self.origin]).T).T.ravel().tolist()
        )

    def behind(self, other: "Face") -> Geometry:
        """The part of its own plane that is on the unprinted side of another's."""
        height = (self.origin - other.origin) @ other.normal
        across, down = (self.axes @ other.normal).tolist()
        return half_plane(-across, -down, -float(height))

    def cut_to(self, region: Geometry) -> Self:
        """In the same frame, with the outline of the largest polygon of `region`."""
        largest = max(pieces(region), key=lambda part: part.area).simplify(TOLERANCE)
        # With y running down, shapely's clockwise is the eye's anticlockwise.
        ring = shapely.get_exterior_ring(shapely.orient_polygons(largest, exterior_cw=True))
        points = shapely.get_coordinates(ring)[:-1].tolist()
        return replace(self, outline=tuple((x, y) for x, y in points))


@dataclass(frozen=True)
class Solid:
    """Faces join wherever they share an edge; an edge of one face alone is left open.

    Where a join is glued, the face listed first carries the tab.
    """

    faces: tuple[Face, ...]
    contacts: tuple[Face, ...] = ()  # not cut out: tabs fold on to them, to glue to another solid
    steps: tuple[str, ...] = ()  # how to make and fix each of its sections
    optional: bool = False

    @classmethod
    def of(cls, *runs: Iterable[Face]) -> Self:
        return cls(tuple(face for run in runs for face in run))

    @property
    def sections(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(face.section for face in self.faces))


def half_plane(x: float, y: float, constant: float) -> Geometry:
    """The points at which a linear function with these factors is positive."""
    steepness = float(np.hypot(x, y))
    if steepness * FAR < abs(constant) + TOLERANCE:
        return Box(0, 0, 0, 0).grown(FAR).polygon if constant > TOLERANCE else shapely.Polygon()
    cos, sin = x / steepness, y / steepness
    beyond = Box(-constant / steepness, -FAR, 2 * FAR, FAR)
    return Transform(cos, sin, -sin, cos).apply(beyond.polygon)


def cross(one: Vector, other: Vector) -> Vector:
    """As `np.cross`, which takes ten times as long over so few numbers."""
    return np.array(_cross(one.tolist(), other.tolist()))


def unit(vector: Vector) -> Vector:
    return vector / math.hypot(*vector.tolist())


def _cross(one: Sequence[float], other: Sequence[float]) -> Corner:
    (x, y, z), (u, v, w) = one, other
    return y * w - z * v, z * u - x * w, x * v - y * u


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return one[0] * other[0] + one[1] * other[1] + one[2] * other[2]


def _unit(vector: Sequence[float]) -> list[float]:
    length = math.hypot(*vector)
    return [part / length for part in vector]

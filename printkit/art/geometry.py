"""Shapes to draw with, as shapely geometry. x runs right, y runs down, angles turn clockwise."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import accumulate, pairwise
from typing import NamedTuple, Self, cast

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry, BaseMultipartGeometry

from printkit.art.path_data import as_array, contours

Geometry = BaseGeometry
Point = tuple[float, float]

MM_PER_INCH = 25.4
MM_PER_POINT = MM_PER_INCH / 72
_PATHS_KEPT = 4096  # some paths are worked out for one figure, so a crowd makes no end of them


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def sized(cls, left: float, top: float, width: float, height: float) -> Self:
        return cls(left, top, left + width, top + height)

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> Self:
        return cls.sized(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @classmethod
    def enclosing(cls, boxes: Iterable["Box"]) -> Self:
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        left, top, right, bottom = self
        return (left, top), (right, top), (right, bottom), (left, bottom)

    @property
    def polygon(self) -> shapely.Polygon:
        return shapely.box(*self)

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def cells(self, columns: int = 1, rows: int = 1) -> list["Box"]:
        """Equal parts, which touch, in reading order."""
        width, height = self.width / columns, self.height / rows
        return [
            Box.sized(self.left + column * width, self.top + row * height, width, height)
            for row in range(rows)
            for column in range(columns)
        ]

    def scale_to_fit(self, into: "Box") -> float:
        return min(into.width / self.width, into.height / self.height)

    def fitting(self, into: "Box") -> "Transform":
        """What makes it as large as fits, and centres it."""
        x, y = self.centre
        return IDENTITY.moved(-x, -y).scaled(self.scale_to_fit(into)).moved(*into.centre)


class Transform(NamedTuple):
    """An affine map, as in SVG's `matrix()`. Each method adds a step after the earlier ones."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def then(self, outer: "Transform") -> "Transform":
        if self is IDENTITY:
            return outer
        if outer is IDENTITY:
            return self
        (a, b, c, d, e, f), (p, q, r, s, x, y) = self, outer
        turn = a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s
        return Transform(*turn, p * e + r * f + x, q * e + s * f + y)

    def moved(self, x: float, y: float) -> "Transform":
        a, b, c, d, e, f = self
        return Transform(a, b, c, d, e + x, f + y)

    def scaled(self, x: float, y: float | None = None) -> "Transform":
        (a, b, c, d, e, f), y = self, x if y is None else y
        return Transform(a * x, b * y, c * x, d * y, e * x, f * y)

    def turned(self, degrees: float, about: Point = (0, 0)) -> "Transform":
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return self.moved(-about[0], -about[1]).then(Transform(cos, sin, -sin, cos, *about))

    @property
    def magnification(self) -> float:
        return math.sqrt(abs(self.a * self.d - self.b * self.c))

    @property
    def inverse(self) -> "Transform":
        a, b, c, d, e, f = self
        size = a * d - b * c
        return IDENTITY.moved(-e, -f).then(Transform(d / size, -b / size, -c / size, a / size))

    @property
    def angle(self) -> float:
        return math.degrees(math.atan2(self.b, self.a))

    def point(self, point: Point) -> Point:
        (a, b, c, d, e, f), (x, y) = self, point
        return a * x + c * y + e, b * x + d * y + f

    def points(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        matrix = np.fromiter(self, float, 6).reshape(3, 2)
        moved: NDArray[np.float64] = points.dot(matrix[:2])
        moved += matrix[2]
        return moved

    def box(self, box: Box) -> Box:
        a, b, c, d, e, f = self
        if a > 0 and d > 0 and b == c == 0:
            left, top, right, bottom = box
            return Box(a * left + e, d * top + f, a * right + e, d * bottom + f)
        xs, ys = zip(*map(self.point, box.corners), strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))

    def apply(self, geometry: Geometry) -> Geometry:
        return geometry if self is IDENTITY else shapely.transform(geometry, self.points)

    def apply_to_all(self, geometries: Sequence[Geometry]) -> list[Geometry]:
        """In one call to shapely, which costs hardly more for many than for one."""
        return list(shapely.transform(geometries, self.points))


IDENTITY = Transform()


@lru_cache(maxsize=_PATHS_KEPT)
def area(data: str) -> Geometry:
    """The region inside SVG path data. A contour inside another is a hole."""
    return even_odd(map(as_array, contours(data)))


@lru_cache(maxsize=_PATHS_KEPT)
def curve(data: str) -> Geometry:
    """The open line or lines of SVG path data."""
    lines = list(map(as_array, contours(data)))
    return shapely.LineString(lines[0]) if len(lines) == 1 else shapely.MultiLineString(lines)


def fitted(geometry: Geometry, into: Box) -> Geometry:
    """As large as fits, and centred."""
    return geometry if geometry.is_empty else Box(*geometry.bounds).fitting(into).apply(geometry)


def towards(start: Point, degrees: float, distance: float) -> Point:
    angle = math.radians(degrees)
    return start[0] + distance * math.cos(angle), start[1] + distance * math.sin(angle)


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def even_odd(rings: Iterable[Sequence[Point] | NDArray[np.float64]]) -> Geometry:
    return _combined([np.asarray(each, float) for each in rings], Geometry.symmetric_difference)


def _combined(
    rings: Sequence[NDArray[np.float64]], combine: Callable[[Geometry, Geometry], Geometry]
) -> Geometry:
    """Most rings lie apart, and to ask is far quicker than to combine them."""
    if len(rings) > 1:
        owners = np.arange(len(rings)).repeat([len(ring) for ring in rings])
        polygons = shapely.polygons(shapely.linearrings(np.concatenate(rings), indices=owners))
        apart = cast(Geometry, shapely.multipolygons(np.asarray(polygons)))
        if apart.is_valid:
            return apart
    return reduce(combine, map(polygon, rings)) if rings else shapely.Polygon()


def polygon(points: Sequence[Point] | NDArray[np.float64]) -> Geometry:
    """The region inside the points, even if their outline crosses itself."""
    outline = cast(Geometry, shapely.polygons(np.asarray(points, float)))
    if outline.is_valid:
        return outline
    return shapely.make_valid(outline, method="structure", keep_collapsed=False)


def line(*points: Point) -> shapely.LineString:
    return shapely.LineString(points)


def ellipse(centre: Point, radius: float, radius_y: float | None = None) -> Geometry:
    """A circle, unless `radius_y` differs."""
    return IDENTITY.scaled(radius, radius_y).moved(*centre).apply(_UNIT_CIRCLE)


_UNIT_CIRCLE = shapely.Point(0, 0).buffer(1, quad_segs=16)


def rounded(geometry: Geometry, radius: float) -> Geometry:
    """With its outer corners rounded off."""
    return geometry.buffer(-radius).buffer(radius, quad_segs=6)


def union(geometries: Iterable[Geometry]) -> Geometry:
    return shapely.disjoint_subset_union_all(list(geometries))


def brush(path: Geometry, width: float) -> Geometry:
    """An inked stroke along each line of `path`: pointed at both ends, `width` in the middle."""
    strokes = []
    for piece in pieces(path):
        points = shapely.get_coordinates(piece.segmentize(piece.length / 6))
        # As x + yi, so that times i is a quarter turn. They are too few for arrays to pay.
        spine: list[complex] = points.view(complex)[:, 0].tolist()
        *travelled, length = accumulate(abs(end - start) for start, end in pairwise(spine))
        left, right = spine[:1], []
        for far, before, at, after in zip(travelled, spine, spine[1:], spine[2:], strict=False):
            fullness = math.sin(math.pi * (far / length)) ** 0.6
            swell = 1j * (after - before) / (abs(after - before) or 1) * fullness * width / 2
            left.append(at + swell)
            right.append(at - swell)
        strokes.append(as_array([*left, spine[-1], *reversed(right)]))
    return _combined(strokes, Geometry.union)


def taper(path: Geometry, root: float, tip: float) -> Geometry:
    """A round-ended stroke along a line, which narrows from `root` wide to `tip`."""
    points = shapely.get_coordinates(path.segmentize(path.length / 8))
    radii = (root + (tip - root) * np.linspace(0, 1, len(points)) ** 1.5) / 2
    discs = shapely.buffer(shapely.points(points), radii, quad_segs=3)
    return shapely.union_all(shapely.convex_hull(shapely.union(discs[:-1], discs[1:])))


def solid(geometry: Geometry) -> Geometry:
    """Without the stray lines and points that are left where two edges touch."""
    if isinstance(geometry, shapely.Polygon | shapely.MultiPolygon):
        return geometry
    return shapely.MultiPolygon([p for p in pieces(geometry) if isinstance(p, shapely.Polygon)])


def pieces(geometry: Geometry) -> Iterator[Geometry]:
    """The single polygons, lines and points in any geometry."""
    if isinstance(geometry, BaseMultipartGeometry):
        for member in geometry.geoms:
            yield from pieces(member)
    elif not geometry.is_empty:
        yield geometry


def copies(shape: Geometry, steps: Sequence[Point]) -> list[Geometry]:
    """Moved by each of the steps, in one call to shapely."""
    moves = np.reshape(steps, (-1, 2)).repeat(shapely.get_num_coordinates(shape), axis=0)
    return list(shapely.transform([shape] * len(steps), lambda points: points + moves))

"""The convex shape of one block of a building, as the planes of its walls and roof."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np
import shapely

from printkit.art.buildings.model import Part
from printkit.art.buildings.spec import SIDES
from printkit.art.geometry import Box, Geometry, Point, solid
from printkit.art.solids.solid import FAR, TOLERANCE, Corner, Face, Vector
from printkit.art.solids.tabs import GRID

_PLAN_AXES = np.eye(3)[:2]
_PARALLEL = 1e-9
_SHORTEST_RIDGE = 8.0  # a hip roof with less comes to a point


@dataclass(frozen=True, eq=False)
class Body:
    """In `plan`, the front is the box's `top`, since y runs away from the viewer."""

    plan: Box
    eaves: float
    slopes: Sequence[str] = ()  # the sides to which its roof falls
    steepness: float = 0
    parapet: float = 0
    _made: dict[str, Face] = field(default_factory=dict, init=False)

    def grown(self, by: float) -> "Body":
        return replace(self, plan=self.plan.grown(by))

    def ring(self, z: float) -> list[Corner]:
        """Corners from the front left, anticlockwise. Side n runs from corner n to the next."""
        return [(x, y, z) for x, y in self.plan.corners]

    @cached_property
    def walls(self) -> dict[str, Face]:
        """A plane for each side, whose frame starts on the ground at its left end."""
        low, high = self.ring(0), self.ring(1)
        return {
            side: Face.through([*along(low, n), *along(high, n)[::-1]], Part.WALL, side)
            for n, side in enumerate(SIDES)
        }

    @cached_property
    def caps(self) -> dict[str, Face]:
        """The planes that close it above."""
        if not self.slopes:
            return {"top": Face.through(self.ring(self.top), Part.ROOF, "top")}
        caps = {}
        for side, run in self._runs.items():
            start, end = along(self.ring(self.eaves), SIDES.index(side))
            rise = self.top - self.eaves if self._is_pointed else run * self.steepness
            peak = start - run * self.walls[side].normal + (0, 0, rise)
            caps[side] = Face.through([start, end, tuple(peak)], Part.ROOF, side)
        return caps

    @cached_property
    def top(self) -> float:
        return self.eaves + self.parapet + min(self._runs.values(), default=0) * self.steepness

    @cached_property
    def faces(self) -> dict[Face, Face]:
        """The face that each of its planes has."""
        caps = {cap: self._face(cap) for cap in self.caps.values()}
        return {plane: self.wall(side) for side, plane in self.walls.items()} | caps

    def wall(self, side: str) -> Face:
        if side not in self._made:
            self._made[side] = self._face(self.walls[side])
        return self._made[side]

    def _face(self, plane: Face) -> Face:
        return plane.cut_to(inside(plane, [*self.walls.values(), *self.caps.values(), level(0)]))

    @cached_property
    def corners(self) -> Vector:
        return np.concatenate([face.corners for face in self.faces.values()])

    @cached_property
    def _runs(self) -> dict[str, float]:
        """How far each slope could reach, before the slope or wall that is opposite."""
        return {
            side: length(self.plan, turned(side, 1)) / (1 + (turned(side, 2) in self.slopes))
            for side in self.slopes
        }

    @cached_property
    def _is_pointed(self) -> bool:
        return max(self._runs.values()) - min(self._runs.values()) < _SHORTEST_RIDGE


@dataclass(frozen=True, eq=False)
class Roofed:
    """A body under a roof that reaches past its walls."""

    body: Body
    overhang: Mapping[str, float] = field(default_factory=dict)

    @cached_property
    def outer(self) -> Body:
        """The body whose walls would stand under the roof's edges."""
        front, right, back, left = (self.overhang.get(side, 0) for side in SIDES)
        plan = self.body.plan
        reach = Box(plan.left - left, plan.top - front, plan.right + right, plan.bottom + back)
        return replace(self.body, plan=reach)

    @cached_property
    def faces(self) -> list[Face]:
        """The faces of the roof, with its overhang."""
        caps = self.body.caps.values()
        return [cap.cut_to(inside(cap, [*caps, *self.outer.walls.values()])) for cap in caps]

    @property
    def drip(self) -> float:
        """The height of the roof's lowest edge."""
        return self.body.eaves - self.body.steepness * max(self.overhang.values(), default=0)


def turned(side: str, quarters: int) -> str:
    return SIDES[(SIDES.index(side) + quarters) % 4]


def length(plan: Box, side: str) -> float:
    return plan.width if side in ("front", "back") else plan.height


def along(ring: Sequence[Corner], side: int) -> list[Corner]:
    return [ring[side], ring[(side + 1) % 4]]


def beside(host: Body, side: str, start: float, width: float, depth: float) -> Box:
    """The plan of something that stands against a wall, `start` from its left end."""
    wall = host.walls[side]
    near, far = wall.at((start, 0)), wall.at((start + width, 0)) + depth * wall.normal
    return Box(*np.minimum(near, far)[:2].tolist(), *np.maximum(near, far)[:2].tolist())


@lru_cache(maxsize=16)
def level(z: float) -> Face:
    """The plane that has all that is higher than `z` behind it."""
    return Face.through([(0, 0, z), (0, 1, z), (1, 0, z)], Part.HIDDEN, "base")


def inside(face: Face, planes: Iterable[Face]) -> Geometry:
    """The part of a face's plane that is behind all the other planes."""
    # Clipped by hand, as shapely takes ten times as long over so few corners.
    points = list(Box(0, 0, 0, 0).grown(FAR).corners)
    for plane in (plane for plane in planes if plane is not face):
        across, down = (face.axes @ plane.normal).tolist()
        constant = float((face.origin - plane.origin) @ plane.normal)
        if abs(across) + abs(down) < _PARALLEL and constant > -TOLERANCE:
            return shapely.Polygon()
        heights = [(x, y, across * x + down * y + constant) for x, y in points]
        points = []
        for (x, y, here), (u, v, there) in pairwise(heights + heights[:1]):
            points += [(x, y)] * (here <= 0)
            if here * there < 0:
                share = here / (here - there)
                points.append((x + (u - x) * share, y + (v - y) * share))
    return hull(points) if points else shapely.Polygon()


def hull(points: Sequence[Point] | Vector) -> Geometry:
    return solid(shapely.linestrings([*points, points[0]]).convex_hull)


def both(one: Geometry, other: Geometry) -> Geometry:
    return solid(one.intersection(other, grid_size=GRID))


def without(one: Geometry, other: Geometry) -> Geometry:
    return solid(one.difference(other, grid_size=GRID))


def over(face: Face, plan: Geometry) -> Geometry:
    """The part of a face's plane that is above a region of the ground."""
    return face.onto(_PLAN_AXES).inverse.apply(plan)


def from_above(face: Face) -> Geometry:
    return face.onto(_PLAN_AXES).apply(face.polygon)


def parts_over(faces: Iterable[Face], plan: Geometry) -> Iterator[Face]:
    """The parts of the faces that are above a region of the ground."""
    for face in faces:
        region = both(face.polygon, over(face, plan))
        if region.area > 1:
            yield face.cut_to(region)


def reframed(face: Face, role: str, section: str, *, flipped: bool = False) -> Face:
    """With a frame that starts at its own bottom left. Flipped, it is printed on its other side."""
    corners = [(x, y, z) for x, y, z in face.corners.tolist()]
    return Face.through(corners[::-1] if flipped else corners, role, face.side, section)

"""Turns what is drawn for a three-quarter view to the other angles of the head."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
import shapely

from printkit.art.figures.head.strokes import Points, warped
from printkit.art.geometry import IDENTITY, Box, Geometry, Point, Transform

# Across the three-quarter view: hair, nape, ear, sideburn, near eye, middle, far eye, far cheek.
_LANDMARKS = (-20, -8.6, -7.2, -4.5, -2.7, -1.2, 0.25, 2.7, 4.62, 5.55, 6.1, 7, 20)
_MIDDLE = 2.7
_SKULL_CENTRE, _SKULL_RADII = (-0.4, -1), (7, 7.8)
_NARROWING = (-4, 0, 3, 6, 9, 13), (0, 0.05, 0.09, 0.14, 0.08, 0)  # of a face from the front
_NODDING = (-10.5, -5, 3, 9, 14), (0, 0.9, 1, 0.4, 0)  # the share of a nod at each height
_BESIDE_FACE = -4.3  # from the front
_NECK = (-1, 5)
_NEIGHBOURS = (-1, 0), (1, 0), (0, -1), (0, 1)
_MIRROR = IDENTITY.scaled(-1, 1)


class Front(StrEnum):
    """What a shape shows of the far side of the head, from the front."""

    PLAIN = "plain"  # only what is drawn
    SIDES = "sides"  # what is drawn, and a copy of whatever lies beside the face
    MIRRORED = "mirrored"  # a copy of its near half
    CENTRED = "centred"  # it moves to the middle whole, as a badge does
    STILL = "still"  # it looks the same from every side, as a crown does


@dataclass(frozen=True, eq=False)
class Turn:
    landmarks: Sequence[float]  # where each of `_LANDMARKS` goes
    depths: Sequence[float]  # how far forward each is, which a nod moves in proportion
    eyes: tuple[Point, Point]  # each one's x and width, the near one first
    mouth: Point
    nose: Point
    ear: Transform = IDENTITY


_FORWARD = (-1, -0.7, -0.6, 0, 0.35, 0.7, 0.9, 1, 0.9, 0.75, 0.6, 0.6, 1.6)
THREE_QUARTER = Turn(_LANDMARKS, _FORWARD, ((0.25, -1), (4.62, 0.68)), (2.9, 1), (3.15, 1))
FRONT = Turn(
    (-18, -8.6, -6.55, -6, -5.25, -4, -2.5, 0, 2.5, 4, 5.3, 6.6, 20),
    (-0.3, -0.25, -0.2, 0, 0.3, 0.7, 0.9, 1, 0.9, 0.7, 0.3, -0.2, -0.3),
    ((-2.45, -1), (2.45, 1)),
    (0.22, 1.1),
    (0, 1),
    IDENTITY.scaled(0.66, 1).moved(-3.35, 0),
)
PROFILE = Turn(
    (-20, -8.7, -7.5, -2.7, -0.8, 1.2, 2.6, 4.7, 5.6, 5.9, 6.05, 7, 21),
    _FORWARD,
    ((2.75, -0.9), (5.5, 0.34)),
    (4.95, 0.76),
    (5.5, 1.25),
    IDENTITY.scaled(1.08, 1).moved(2.1, 0),
)


@dataclass(frozen=True)
class View:
    turn: Turn
    nod: float = 0  # how far the middle of the face drops

    def turned(self, shape: Geometry, front: Front = Front.PLAIN) -> Geometry:
        """A shape from the three-quarter view, as this view shows it."""
        if shape.is_empty or self.turn is THREE_QUARTER or front is Front.STILL:
            return self.tilted(shape)
        if front is Front.CENTRED:
            x, y = Box(*shape.bounds).centre
            middle, _ = self._turn(np.array([(_MIDDLE, y)]))[0]
            step = -x if self.turn is FRONT else middle - _MIDDLE
            return self.tilted(IDENTITY.moved(step, 0).apply(shape))
        shape = warped(shape.segmentize(1), self._turn)
        if self.turn is FRONT and front is not Front.PLAIN:
            edge = 0.01 if front is Front.MIRRORED else _BESIDE_FACE
            near = warped(shape & shapely.box(-40, -40, edge, 40), np.asarray)
            shape = _MIRROR.apply(near) | (near if front is Front.MIRRORED else shape)
        return self.tilted(shape)

    def strands(self, line: Geometry, front: Front) -> list[Geometry]:
        """The line of a braid or loc, turned, and its twin if it hangs beside the face."""
        points = shapely.get_coordinates(line.segmentize(1))
        points = points if self.turn is THREE_QUARTER else self._turn(points)
        has_twin = self.turn is FRONT and front is not Front.PLAIN and points[-1, 0] < _BESIDE_FACE
        lines = [points, points * (-1, 1)] if has_twin else [points]
        return [shapely.LineString(self._tilt(each)) for each in lines]

    def tilted(self, shape: Geometry) -> Geometry:
        """A shape that is already turned, with this view's nod."""
        return warped(shape.segmentize(1), self._tilt) if self.nod else shape

    def at(self, x: float, y: float) -> Transform:
        """Moves the origin to a point of the turned face, and tilts what is near it."""
        if not self.nod:
            return IDENTITY.moved(x, y)
        left, right, above, below = self._tilt(np.add(_NEIGHBOURS, (x, y)))
        return Transform(*(right - left) / 2, *(below - above) / 2, *(above + below) / 2)

    def _turn(self, points: Points) -> Points:
        x, y = points.T
        turned = np.interp(x, _LANDMARKS, self.turn.landmarks)
        if self.turn is FRONT:
            on_face = np.interp(x, (-8, -6, 6.5, 8), (0, 1, 1, 0))
            turned *= 1 - on_face * np.interp(y, *_NARROWING)
            x = (x - _SKULL_CENTRE[0]) * 0.96
        # The top of the skull has the same outline from every side.
        reach = np.hypot(*((points - _SKULL_CENTRE) / _SKULL_RADII).T)
        still = np.interp(reach, (0.62, 1.02), (0, 1)) * np.interp(y, (-6, -1), (1, 0))
        return np.column_stack([turned + (x - turned) * still, y])

    def _tilt(self, points: Points) -> Points:
        x, y = points.T
        depth = np.interp(x, self.turn.landmarks, self.turn.depths)
        nodded = np.column_stack([x, y + self.nod * depth * np.interp(y, *_NODDING)])
        return IDENTITY.turned(0 if self.turn is FRONT else 4 * self.nod, _NECK).points(nodded)


VIEWS = {
    "three-quarter": View(THREE_QUARTER),
    "front": View(FRONT),
    "profile": View(PROFILE),
    "raised": View(THREE_QUARTER, -1.2),
    "lowered": View(THREE_QUARTER, 1.2),
    "front-raised": View(FRONT, -1.3),
    "front-lowered": View(FRONT, 1.3),
}

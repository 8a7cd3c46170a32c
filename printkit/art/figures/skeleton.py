"""Bends the drawings' own spaces into a pose.

Torso space has its origin between the hip joints, the waist at y = -9 and the collar at y = -33.
It is seen at three-quarters, so the breastbone is near x = 3 and the spine near x = -3.
"""

import math
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from printkit.art.figures.builds import Build, Profile
from printkit.art.figures.rig import Limb, turn_between
from printkit.art.geometry import IDENTITY, Geometry, Point, Transform, bearing, towards

ARM = (16.5, 13.5)
LEG = (22.8, 22.0)
_LEGS_TO_SCALE = 1.034  # lifts an upright average adult's eyes to EYE_HEIGHT
_SOLE = ((-3.6, 4.5), (10.5, 4.5))  # the heel and the toe, from the ankle
_LONGEST_STRAIGHT = 3  # a longer edge is divided, so that it bends with the spine
_MOST_FORESHORTENED = 0.86  # of a forearm's length
_TOP = -50
_LEVELS = np.arange(_TOP, 21.0)  # the y of each slice of the torso
_PROFILE_LEVELS = (-33, -27, -20, -10, 0)  # where a build's profile is measured
_UPPERNESS = np.interp(_LEVELS, (-28, -2), (1, 0))
_BUMP = np.clip(1 - ((_LEVELS + 8) / 10.5) ** 2, 0, 1) ** 0.7


class Foot(NamedTuple):
    x: float
    lift: float = 0  # off the ground
    tilt: float = 0  # degrees; more raises the heel
    knee: float = 1  # 1 bends it to the right, 0 at the viewer, -1 to the left
    splayed: bool = False  # turned out, towards the viewer


class Stance(NamedTuple):
    """Where an average adult's feet and hips are, and how the spine carries the rest."""

    near: Foot
    far: Foot
    hips: float = 49  # their height, or as near as the legs allow
    lean: float = 0  # degrees forward from the hips
    curl: float = 0  # and further, by the shoulders
    sway: float = 0  # degrees that the near hip rises and the near shoulder drops
    nod: float = 0  # the head, from upright
    breadth: float = 1  # less for a body seen more from the side
    looks_back: bool = False


class Skeleton:
    """A build in a stance: everything but the arms, which depend on what the hands hold."""

    def __init__(self, build: Build, stance: Stance) -> None:
        self.build, self.stance = build._replace(legs=build.legs * _LEGS_TO_SCALE), stance
        slope = np.radians(stance.lean + (stance.curl + build.stoop) * _UPPERNESS)
        across = np.exp(1j * (slope + np.radians(stance.sway) * (1 - 2 * _UPPERNESS)))
        spine = np.cumsum(1j * np.exp(1j * slope)) * build.trunk
        back, front = (_at_each_level(each, stance.breadth) for each in (build.back, build.front))
        # For each level, as x + yi: where the spine is, and where a step back or forward leads.
        self._spine = spine - spine[-_TOP]
        self._back, self._front = back * across, (front + build.bump * _BUMP) * across
        self._spine += 1j * self._hip_level()

    def warp(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        x, y = points.T
        steps = np.where(
            x < 0, np.interp(y, _LEVELS, self._back), np.interp(y, _LEVELS, self._front)
        )
        placed = np.interp(y, _LEVELS, self._spine) + x * steps
        return np.asarray(placed, complex).view(float).reshape(-1, 2)

    def apply(self, geometry: Geometry) -> Geometry:
        """From torso space."""
        return self.apply_to_all([geometry])[0]

    def apply_to_all(self, geometries: Sequence[Geometry]) -> list[Geometry]:
        bent = shapely.transform(list(map(_divided, geometries)), self.warp)
        return [shape if shape.is_valid else shape.buffer(0) for shape in bent]

    def point(self, point: Point) -> Point:
        """As `warp`, which is slow for one point."""
        x, down = point[0], min(max(point[1] - _TOP, 0), len(_LEVELS) - 1)
        level, steps = min(int(down), len(_LEVELS) - 2), self._back if x < 0 else self._front
        above, below = (self._spine.item(n) + x * steps.item(n) for n in (level, level + 1))
        placed = above + (below - above) * (down - level)
        return placed.real, placed.imag

    @cached_property
    def shoulders(self) -> tuple[Point, Point]:
        """Near and far, like every pair here."""
        drop = 3.9 * self.build.arm_girth / self.build.trunk - 29.9
        return self.point((-9.4, drop)), self.point((8.4, drop))

    @cached_property
    def head(self) -> Transform:
        size, (x, y) = self.build.head, self.point((-0.3, -33))
        facing = -1 if self.stance.looks_back else 1
        slope = self.stance.lean + self.stance.curl + self.build.stoop
        pivot = towards((x, y), slope - 90, 2.9 * size**4)
        upright = IDENTITY.moved(1.5, -6.4).scaled(facing * size, size)
        return upright.turned(self.stance.nod).moved(*pivot)

    @cached_property
    def legs(self) -> tuple[Limb, Limb]:
        near, far = (self._leg(hip, foot) for hip, foot in self._hips_and_feet())
        return near, far

    def arm(self, shoulder: Point, wrist: Point, elbow: float) -> Limb:
        """The upper arm keeps as near the bearing `elbow` as it can; the forearm foreshortens."""
        upper, fore = (length * self.build.trunk for length in ARM)
        span, direct = max(math.dist(shoulder, wrist), 1), bearing(shoulder, wrist)
        least, most = (_opening(upper, span, fore * share) for share in (_MOST_FORESHORTENED, 1))
        wanted = turn_between(direct, elbow)
        opening = math.copysign(min(max(abs(wanted), least), most), wanted)
        joint = towards(shoulder, direct + opening, upper * max(1, span / (upper + fore)))
        # The shoulder blade slides round when the arm is put forward.
        slide = 0.1 * max(joint[0] - shoulder[0], 0) * (shoulder == self.shoulders[0])
        root = (shoulder[0] + slide, shoulder[1])
        return Limb(root, joint, wrist, ARM, math.copysign(self.build.arm_girth, opening))

    def _hips_and_feet(self) -> tuple[tuple[Point, Foot], ...]:
        return (self.point((-4.5, 0)), self.stance.near), (self.point((4.1, 0)), self.stance.far)

    def _ankle(self, foot: Foot) -> Point:
        tilted = IDENTITY.scaled(self.build.extremities).turned(foot.tilt)
        height = max(tilted.point(point)[1] for point in _SOLE)
        return foot.x * self.build.legs, -height - foot.lift * self.build.legs

    def _hip_level(self) -> float:
        levels = [-self.stance.hips * self.build.legs]
        for hip, foot in self._hips_and_feet():
            x, y = self._ankle(foot)
            rise = math.sqrt(max((sum(LEG) * self.build.legs) ** 2 - (x - hip[0]) ** 2, 0))
            levels.append(y - rise - hip[1])
        return max(levels)

    def _leg(self, hip: Point, foot: Foot) -> Limb:
        thigh, shin = (length * self.build.legs for length in LEG)
        ankle = self._ankle(foot)
        direct = bearing(hip, ankle)
        opening = math.radians(_opening(thigh, math.dist(hip, ankle), shin))
        in_line = towards(hip, direct, thigh * math.cos(opening))
        knee = towards(in_line, direct - 90, thigh * math.sin(opening) * foot.knee)
        return Limb(
            hip, knee, ankle, LEG, 1.05 * self.build.leg_girth * (-1 if foot.splayed else 1)
        )


@lru_cache(maxsize=2048)  # Everybody who wears a garment bends the same shapes.
def _divided(geometry: Geometry) -> Geometry:
    return geometry.segmentize(_LONGEST_STRAIGHT)


def _opening(side: float, other: float, opposite: float) -> float:
    """A triangle's angle in degrees, or the nearest to it if the sides cannot meet."""
    cosine = (side**2 + other**2 - opposite**2) / (2 * side * other)
    return math.degrees(math.acos(min(max(cosine, -1), 1)))


@cache
def _at_each_level(profile: Profile, breadth: float) -> NDArray[np.float64]:
    """Smoothed, so that the body has no corner where it was measured."""
    values, window = np.interp(_LEVELS, _PROFILE_LEVELS, profile), np.hanning(9)
    smooth = np.convolve(np.pad(values, 4, mode="edge"), window / window.sum(), mode="valid")
    return np.asarray(smooth * np.interp(_LEVELS, (-33, -28), (1, breadth)))

"""How each kind of weapon is carried, and the arms that carry it.

Points are measured from midway between the shoulders of an average adult.
"""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from printkit.art.figures.hands import GRIP_CENTRE
from printkit.art.figures.skeleton import ARM, Limb, Skeleton, bearing, towards, turn_between
from printkit.art.gear import Gear, Hold
from printkit.art.geometry import IDENTITY, Point, Transform

_MOUNT_HEIGHT = 58
_CUPPED = (1.6, 2.4)  # where a second hand steadies a pistol
_GRIP_SLANT = 38  # degrees that a fist can sit askew on a handle
_HANDLE_ALONG = {Hold.ONE_HANDED, Hold.TWO_HANDED, Hold.CARRIED}
_KEPT_UPRIGHT = {Hold.ITEM, Hold.CARRIED, Hold.SHIELD}


@dataclass(frozen=True)
class Reach:
    """Where a hand goes. Bearings are in degrees: 0 is to the right and 90 is down."""

    to: Point
    elbow: float  # the upper arm's bearing
    hand: str = "fist"
    wrist: float = 0  # the hand's turn from the line of the forearm
    aim: float | None = None  # the bearing of a weapon, if this is the hand to hold it


class Carry(NamedTuple):
    """An arm that is left out does what the pose says, unless it supports the weapon."""

    near: Reach | None = None
    far: Reach | None = None
    support: float | None = None  # the far elbow's bearing, if that hand takes the fore grip
    behind: bool = False  # the weapon passes behind the head


def _grip(x: float, y: float, aim: float, elbow: float) -> Reach:
    return Reach((x, y), elbow, aim=aim)


_HEAVY = Carry(_grip(-8, 26, -8, 130), support=80)
# A style that is missing falls back on the first.
CARRIES = {
    Hold.PISTOL: {
        "ready": Carry(far=_grip(22, 3, -58, 72)),
        "aim": Carry(_grip(21, 2, -2, 30), support=70),
        "hip": Carry(far=_grip(26, 13, -4, 85)),
        "low": Carry(_grip(10, 22, 38, 80), support=80),
        "raised": Carry(_grip(-20, 0, -88, 110)),
        "shoulder": Carry(far=_grip(21, 1, -78, 68)),
    },
    Hold.PAIR: {
        "ready": Carry(_grip(-2, 20, 14, 115), _grip(22, 3, -58, 72)),
        "aim": Carry(_grip(13, 11, 2, 75), _grip(28, -1, -8, 60)),
        "hip": Carry(_grip(2, 21, 4, 110), _grip(26, 12, -8, 85)),
        "low": Carry(_grip(-15, 31, 72, 115), _grip(23, 25, 42, 80)),
        "raised": Carry(_grip(-20, 0, -88, 110), _grip(21, 28, 58, 80)),
        "shoulder": Carry(_grip(-15, 31, 78, 115), _grip(21, 1, -78, 68)),
    },
    Hold.LONG_GUN: {
        "ready": Carry(_grip(2, 20, -36, 118), support=85),
        "aim": Carry(_grip(4, 5, -2, 105), support=70),
        "hip": Carry(_grip(-1, 21, -7, 125), support=90),
        "low": Carry(_grip(-1, 16, 28, 125), support=85),
        "raised": Carry(_grip(-20, 9, -96, 105)),
        "shoulder": Carry(far=_grip(21, 8, -104, 85)),
    },
    Hold.ONE_HANDED: {
        "ready": Carry(far=_grip(22, 14, -72, 88)),
        "aim": Carry(_grip(-22, -14, -32, 165), behind=True),
        "hip": Carry(_grip(-6, 26, -22, 118)),
        "low": Carry(_grip(-15, 31, 38, 112)),
        "raised": Carry(_grip(-24, 12, -94, 100)),
        "shoulder": Carry(far=_grip(21, 6, -148, 80), behind=True),
    },
    Hold.TWO_HANDED: {
        "ready": Carry(_grip(6, 23, -50, 100), support=80),
        "aim": Carry(_grip(14, 17, -68, 75), support=70),
        "hip": Carry(_grip(-5, 26, -22, 118), support=80),
        "low": Carry(_grip(-3, 21, 26, 125), support=80),
        "raised": Carry(_grip(-23, 19, -95, 100)),
        "shoulder": Carry(far=_grip(22, 8, -146, 85), behind=True),
    },
    Hold.HEAVY: {
        "hip": _HEAVY,
        "ready": Carry(_grip(-2, 25, -32, 115), support=75),
        "low": Carry(_grip(-8, 22, 12, 135), support=80),
        "shoulder": Carry(_grip(2, 24, -44, 105), support=70),
    },
    Hold.ITEM: {
        "ready": Carry(far=_grip(23, 9, 6, 82)),
        "aim": Carry(_grip(-23, -10, -24, 160)),
        "raised": Carry(_grip(-23, 5, -10, 108)),
    },
    Hold.CARRIED: {"low": Carry(_grip(-17, 32, 0, 108))},
    Hold.SHIELD: {"ready": Carry(far=_grip(21, 17, 0, 88))},
    Hold.MOUNTED: {"hip": Carry(_grip(7, 0, 0, 105), support=90)},
}


@dataclass(frozen=True)
class Arm:
    limb: Limb
    hand: str
    hand_place: Transform
    grips: bool = False
    weapon_place: Transform | None = None


def carry_for(gear: Gear, style: str | None, near: Reach, far: Reach) -> Carry:
    """With no style, the weapon goes to whichever of the pose's own hands has an `aim`."""
    carries = CARRIES[gear.hold]
    if style or gear.hold is Hold.MOUNTED:
        return carries.get(style or "", next(iter(carries.values())))

    def taken(reach: Reach) -> Reach | None:
        if reach.aim is None:
            return None
        return replace(reach, aim=0) if gear.hold in _KEPT_UPRIGHT else reach

    return Carry(taken(near), taken(far))


def free_arm(skeleton: Skeleton, shoulder: Point, reach: Reach) -> Arm:
    wrist = _within(shoulder, _target(skeleton, reach), sum(ARM) * skeleton.build.trunk)
    limb = skeleton.arm(shoulder, wrist, reach.elbow)
    heading = bearing(limb.joint, limb.end) + reach.wrist
    turned_over = limb.girth < 0 and reach.hand != "clawing"
    return Arm(limb, reach.hand, _hand_place(skeleton, wrist, heading, turned_over))


def holding_arm(skeleton: Skeleton, shoulder: Point, reach: Reach, gear: Gear, carry: Carry) -> Arm:
    """The weapon is drawn in towards the body until every hand on it can reach."""
    x, y = _target(skeleton, reach)
    size = min(1, skeleton.build.trunk + 0.12)
    if gear.hold is Hold.MOUNTED:
        y, size = -_MOUNT_HEIGHT, 1
    place = IDENTITY.scaled(size).turned(reach.aim or 0).moved(x, y)
    holders: list[tuple[Point, Point]] = [(shoulder, (0, 0))]
    if carry.support is not None:
        holders.append((skeleton.shoulders[1], gear.fore_grip or _CUPPED))
    length = sum(ARM) * skeleton.build.trunk + 2
    for holder, grip in holders * 3 if gear.hold is not Hold.MOUNTED else ():
        wanted = place.point(grip)
        reached = _within(holder, wanted, length)
        place = place.moved(reached[0] - wanted[0], reached[1] - wanted[1])
    handle = place.angle - (0 if gear.hold in _HANDLE_ALONG else 90)
    arm = _gripping(skeleton, shoulder, place.point((0, 0)), handle, reach.elbow)
    return replace(arm, weapon_place=place)


def supporting_arm(skeleton: Skeleton, gear: Gear, place: Transform, elbow: float) -> Arm:
    handle = place.angle - (0 if gear.fore_grip else 90)
    grip = place.point(gear.fore_grip or _CUPPED)
    return _gripping(skeleton, skeleton.shoulders[1], grip, handle, elbow)


def _gripping(skeleton: Skeleton, shoulder: Point, grip: Point, handle: float, elbow: float) -> Arm:
    """A fist closed round a handle, with its thumb towards the bearing `handle`."""
    forearm = bearing(skeleton.arm(shoulder, grip, elbow).joint, grip)
    turned_over = turn_between(handle, forearm) < 0
    square = handle + (-90 if turned_over else 90)
    heading = square + min(max(turn_between(square, forearm), -_GRIP_SLANT), _GRIP_SLANT)
    wrist = towards(grip, heading, -GRIP_CENTRE * skeleton.build.extremities)
    place = _hand_place(skeleton, wrist, heading, turned_over)
    return Arm(skeleton.arm(shoulder, wrist, elbow), "fist", place, grips=True)


def _hand_place(skeleton: Skeleton, wrist: Point, heading: float, turned_over: bool) -> Transform:
    size = skeleton.build.extremities
    return IDENTITY.scaled(size, -size if turned_over else size).turned(heading).moved(*wrist)


def _target(skeleton: Skeleton, reach: Reach) -> Point:
    (near_x, near_y), (far_x, far_y) = skeleton.shoulders
    x, y = reach.to
    breadth = (skeleton.build.trunk + skeleton.build.front[1]) / 2
    return (near_x + far_x) / 2 + x * breadth, (near_y + far_y) / 2 + y * skeleton.build.trunk


def _within(origin: Point, point: Point, length: float) -> Point:
    return towards(origin, bearing(origin, point), min(math.dist(origin, point), length))

"""How each kind of weapon is carried, and the arms that carry it.

Points are measured from midway between the shoulders of an average adult.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printkit.art.figures.rig import Limb, turn_between
from printkit.art.figures.skeleton import ARM, Skeleton
from printkit.art.gear import Gear, Hold
from printkit.art.geometry import IDENTITY, Point, Transform, bearing, ellipse, towards

GRIP_CENTRE = 3.9  # from the wrist to the middle of whatever a fist holds
_MOUNT_HEIGHT = 58
_CUPPED = (1.6, 2.4)  # where a second hand steadies a pistol
_GRIP_SLANT, _TRIGGER_SLANT = 38, 16  # degrees that a fist can sit askew on a handle, and on a gun
_FACE_CENTRE = (1, 1.5)  # in the head's space
_FACE = ellipse(_FACE_CENTRE, 7.2, 8.2)
_BELLY, _BELLY_TURN = 6, 16  # how far a doubled waist pushes out a weapon, and the far elbow
_FLANK = (9, -13)  # in torso space: a far elbow behind this would be hidden
_SIDE, _HAND_ROOM = ((9.5, -7), (10.5, 0)), 3.5  # a hanging far hand keeps clear of these points
_HANGS_FROM = 45  # the forearm's bearing
_ABOVE_GROUND, _MOST_LIFT = 3, 6
_NUDGES, _NUDGE_TURN, _NUDGE_SHIFT = 10, 3, 1.2  # how many, in degrees, and in figure units
_HANDLE_ALONG = {Hold.ONE_HANDED, Hold.TWO_HANDED, Hold.CARRIED}
_GUNS = {Hold.PISTOL, Hold.PAIR, Hold.LONG_GUN}
_KEPT_UPRIGHT = {Hold.ITEM, Hold.CARRIED, Hold.SHIELD, Hold.UPRIGHT}


class Reach(NamedTuple):
    """Where a hand goes. Bearings are in degrees: 0 is to the right and 90 is down."""

    to: Point
    elbow: float  # the upper arm's bearing
    hand: str = "fist"
    wrist: float = 0  # the hand's turn from the line of the forearm
    aim: float | None = None  # the bearing of a weapon, if this is the hand to hold it
    forearm: float | None = None  # with this bearing, the arm's own length decides where it ends
    along: float = 0  # how far towards its fore grip a weapon is held
    on_body: bool = False  # `to` is in torso space, so the hand rests there on any build


def bent(
    upper: float, forearm: float, hand: str = "fist", wrist: float = 0, aim: float | None = None
) -> Reach:
    """A whole arm, given by the bearings of its two halves."""
    return Reach((0, 0), upper, hand, wrist, aim, forearm)


class Carry(NamedTuple):
    """An arm that is left out does what the pose says, unless it supports the weapon."""

    near: Reach | None = None
    far: Reach | None = None
    support: float | None = None  # the far elbow's bearing, if that hand takes the fore grip


def _grip(x: float, y: float, aim: float, elbow: float) -> Reach:
    return Reach((x, y), elbow, aim=aim)


def _held(upper: float, forearm: float, aim: float, along: float = 0) -> Reach:
    return bent(upper, forearm, aim=aim)._replace(along=along)


# The "close" styles are for portraits. A missing style falls back on its first word, then on
# the first that is listed.
CARRIES = {
    Hold.PISTOL: {
        "ready": Carry(far=_held(66, -10, -22)),
        "aim": Carry(far=_held(44, -16, -4)),
        "hip": Carry(far=_held(64, 14, 10)),
        "low": Carry(far=_held(68, 44, 40)),
        "raised": Carry(_held(120, 100, 86)),
        "shoulder": Carry(far=_held(58, -18, -30)),
        "close": Carry(_held(102, -22, -32)),
        "close-aim": Carry(_held(88, -22, -12)),
        "close-level": Carry(_held(106, 0, -9)),
        "close-low": Carry(_held(104, -8, 10)),
        "close-raised": Carry(_held(94, -30, -42)),
        "close-hanging": Carry(_held(104, 84, 70)),
        "close-far": Carry(_held(98, -4, -18)),
        "close-shoulder": Carry(_held(106, -14, -24)),
    },
    Hold.PAIR: {
        "ready": Carry(_held(108, 14, 14), _held(66, -10, -22)),
        "aim": Carry(_held(92, 10, 4), _held(44, -22, -10)),
        "hip": Carry(_held(108, 26, 20), _held(62, -4, -12)),
        "low": Carry(_held(120, 100, 88), _held(68, 44, 42)),
        "raised": Carry(_held(120, 100, 84), _held(72, 62, 58)),
        "shoulder": Carry(_held(120, 100, 86), _held(58, -18, -30)),
        "close": Carry(_held(108, 0, -10), _held(72, -66, -78)),
    },
    Hold.LONG_GUN: {
        "ready": Carry(_grip(7, 14, -24, 105), support=70),
        "aim": Carry(_grip(11, 6, -2, 70), support=60),
        "hip": Carry(_grip(5, 21, -10, 110), support=70),
        "low": Carry(_grip(4, 14, 22, 115), support=70),
        "raised": Carry(_held(106, 92, 14, along=0.6)),
        "shoulder": Carry(_grip(8, 13, -34, 100), support=70),
        "close": Carry(_grip(4, 13, -28, 108), support=72),
        "close-aim": Carry(_grip(2, 15, -16, 104), support=66),
        "close-level": Carry(_grip(3, 12, -20, 112), support=72),
        "close-low": Carry(_grip(-2, 12, 18, 116), support=80),
        "close-raised": Carry(_grip(6, 13, -38, 100), support=72),
        "close-hanging": Carry(_held(100, 80, 10, along=0.6)),
        "close-far": Carry(_grip(4, 11, -24, 106), support=72),
        "close-shoulder": Carry(_grip(5, 13, -33, 108), support=72),
    },
    Hold.ONE_HANDED: {
        "ready": Carry(far=_held(66, -20, -74)),
        "aim": Carry(_held(165, -95, -30)),
        "hip": Carry(far=_grip(26, 22, -58, 72)),
        "low": Carry(_grip(-19, 29, 100, 118)),
        "raised": Carry(_held(112, -160, -92)),
        "shoulder": Carry(_held(104, -30, -128)),
        "close": Carry(_grip(7, 18, -70, 95)),
        "close-raised": Carry(_held(104, -16, -122)),
        "close-shoulder": Carry(_held(100, -30, -132)),
        "close-level": Carry(_held(110, 14, -38)),
        "close-aim": Carry(_held(80, -14, -74)),
    },
    Hold.TWO_HANDED: {
        "ready": Carry(_grip(6, 23, -50, 100), support=80),
        "aim": Carry(_grip(14, 17, -68, 75), support=70),
        "hip": Carry(_grip(-5, 26, -22, 118), support=80),
        "low": Carry(_grip(-3, 21, 26, 125), support=80),
        "raised": Carry(_grip(-22, 24, -99, 105)),
        "shoulder": Carry(_grip(3, 17, -130, 108)),
        "close": Carry(_grip(7, 25, -62, 95), support=72),
        "close-level": Carry(_grip(-1, 25, -40, 110), support=72),
        "close-raised": Carry(_grip(3, 20, -122, 105)),
        "close-shoulder": Carry(_grip(3, 17, -130, 108)),
    },
    Hold.HEAVY: {
        "hip": Carry(_grip(-5, 29, -8, 125), support=70),
        "ready": Carry(_grip(-2, 25, -32, 115), support=75),
        "low": Carry(_grip(-6, 25, 14, 130), support=70),
        "shoulder": Carry(_grip(2, 24, -44, 105), support=70),
        "close": Carry(_grip(-3, 23, -46, 118), support=70),
        "close-level": Carry(_grip(-4, 24, -26, 118), support=70),
    },
    Hold.ITEM: {
        "ready": Carry(far=_held(64, -28, 6)),
        "aim": Carry(_held(165, -95, -24)),
        "raised": Carry(_held(122, -140, -10)),
        "close": Carry(_held(100, -12, 10)),
        "close-far": Carry(far=_held(80, -58, 6)),
    },
    Hold.CARRIED: {"low": Carry(_grip(-17, 32, 0, 108))},
    Hold.SHIELD: {"ready": Carry(far=_grip(21, 17, 0, 88)), "raised": Carry(_held(110, 30, 0))},
    Hold.UPRIGHT: {
        "ready": Carry(far=_held(66, -8, 4)),
        "raised": Carry(_grip(-25, 14, -4, 112)),
        "close": Carry(far=_grip(21, 21, 2, 86)),
    },
    Hold.MOUNTED: {"hip": Carry(_grip(7, 0, 0, 105), support=90)},
}

_MUZZLE_DOWN = _held(108, 96, 42, along=0.6)  # so that it stops short of a stick


class Arm(NamedTuple):
    limb: Limb
    hand: str
    hand_place: Transform
    grips: bool = False
    weapon_place: Transform | None = None


def carry_for(gear: Gear, style: str | None, near: Reach, far: Reach) -> Carry:
    """With no style, the weapon goes to whichever of the pose's own hands has an `aim`."""
    carries = CARRIES[gear.hold]
    if style or gear.hold is Hold.MOUNTED:
        choices = [style or "", (style or "").partition("-")[0], *carries]
        return next(carries[choice] for choice in choices if choice in carries)

    def taken(reach: Reach) -> Reach | None:
        if reach.aim is None:
            return None
        return reach._replace(aim=0) if gear.hold in _KEPT_UPRIGHT else reach

    return Carry(taken(near), taken(far))


def in_near_hand(gear: Gear, carry: Carry) -> Carry:
    """For somebody whose far hand is on a stick."""
    carries = CARRIES[gear.hold]
    own = _MUZZLE_DOWN if gear.hold is Hold.LONG_GUN else carry.near
    return Carry(own or carries.get("raised", next(iter(carries.values()))).near)


def free_arm(skeleton: Skeleton, shoulder: Point, reach: Reach) -> Arm:
    wrist = _within(shoulder, _target(skeleton, shoulder, reach), sum(ARM) * skeleton.build.trunk)
    if shoulder == skeleton.shoulders[1] and (reach.forearm or 0) > _HANGS_FROM:
        beside = max(skeleton.point(point)[0] for point in _SIDE) + _HAND_ROOM
        wrist = _within(shoulder, (max(wrist[0], beside), wrist[1]), math.dist(shoulder, wrist))
    limb = skeleton.arm(shoulder, wrist, reach.elbow)
    heading = bearing(limb.joint, limb.end) + reach.wrist
    turned_over = limb.girth < 0 and reach.hand != "clawing"
    return Arm(limb, reach.hand, _hand_place(skeleton, wrist, heading, turned_over))


def holding_arm(skeleton: Skeleton, shoulder: Point, reach: Reach, gear: Gear, carry: Carry) -> Arm:
    x, y = _target(skeleton, shoulder, reach)
    if reach.forearm is not None:
        x, y = towards((x, y), reach.forearm, GRIP_CENTRE * skeleton.build.extremities)
    size = max(min(1, skeleton.build.trunk + 0.08), skeleton.build.trunk - 0.06)
    if gear.hold is Hold.UPRIGHT:  # It nearly reaches the ground, however short the legs.
        size = min(size, (skeleton.build.trunk + skeleton.build.legs) / 2)
        if (foot := gear.silhouette.bounds[3] * size) > _MOST_LIFT - y:  # From low down, it slants.
            reach = reach._replace(aim=math.degrees(math.acos(max(-y - _MOST_LIFT, 0) / foot)))
    across, down = gear.fore_grip or (0, 0)
    grip = across * reach.along, down * bool(reach.along)
    if gear.hold is Hold.MOUNTED:
        place = IDENTITY.moved(0, -_MOUNT_HEIGHT).scaled(size**2).moved(x, 0)
    else:
        holders: list[tuple[Point, Point]] = [(shoulder, grip)]
        if carry.support is not None:
            holders.append((skeleton.shoulders[1], gear.fore_grip or _CUPPED))
        wanted = IDENTITY.moved(-grip[0], -grip[1]).scaled(size).turned(reach.aim or 0).moved(x, y)
        if carry.support is not None:
            wanted = _clear_of_flank(skeleton, gear, wanted, carry.support)
        place = _clear_of_face(skeleton, gear, wanted, holders)
        place = place.moved(0, -max(place.apply(gear.silhouette).bounds[3] + _ABOVE_GROUND, 0))
    handle = place.angle - (0 if gear.hold in _HANDLE_ALONG or reach.along else 90)
    hand = "trigger" if gear.hold in _GUNS and not reach.along else "fist"
    arm = gripping(skeleton, shoulder, place.point(grip), handle, reach.elbow, hand)
    return arm._replace(weapon_place=place)


def _clear_of_flank(skeleton: Skeleton, gear: Gear, place: Transform, elbow: float) -> Transform:
    """Ease the weapon forward until the arm that supports it comes out from behind the body."""
    flank = skeleton.point(_FLANK)[0]
    for _ in range(_NUDGES):
        if supporting_arm(skeleton, gear, place, elbow).limb.joint[0] > flank:
            break
        place = place.moved(_NUDGE_SHIFT, 0)
    return place


def _clear_of_face(
    skeleton: Skeleton, gear: Gear, place: Transform, holders: Sequence[tuple[Point, Point]]
) -> Transform:
    """Ease the weapon away from the face, while each shoulder can still reach its grip."""
    face = skeleton.head.apply(_FACE)
    middle = skeleton.head.point(_FACE_CENTRE)
    for _ in range(_NUDGES):
        place = _within_reach(skeleton, place, holders)
        covered = place.apply(gear.silhouette).intersection(face)
        if covered.is_empty:
            break
        grip = place.point((0, 0))
        cover = covered.centroid.x, covered.centroid.y
        away = math.copysign(_NUDGE_TURN, turn_between(bearing(grip, middle), bearing(grip, cover)))
        shift = towards((0, 0), bearing(middle, cover), _NUDGE_SHIFT)
        place = place.turned(away, grip).moved(*shift)
    return _within_reach(skeleton, place, holders)


def _within_reach(
    skeleton: Skeleton, place: Transform, holders: Sequence[tuple[Point, Point]]
) -> Transform:
    length = sum(ARM) * skeleton.build.trunk + 2
    for shoulder, grip in [*holders] * 3:  # drawing it to one hand can pull it from the other
        wanted = place.point(grip)
        reached = _within(shoulder, wanted, length)
        place = place.moved(reached[0] - wanted[0], reached[1] - wanted[1])
    return place


def supporting_arm(skeleton: Skeleton, gear: Gear, place: Transform, elbow: float) -> Arm:
    handle = place.angle - (0 if gear.fore_grip else 90)
    grip = place.point(gear.fore_grip or _CUPPED)
    return gripping(skeleton, skeleton.shoulders[1], grip, handle, elbow)


def gripping(
    skeleton: Skeleton,
    shoulder: Point,
    grip: Point,
    handle: float,
    elbow: float,
    hand: str = "fist",
) -> Arm:
    """A fist closed round a handle, with its thumb towards the bearing `handle`."""
    forearm = bearing(skeleton.arm(shoulder, grip, elbow).joint, grip)
    turned_over = hand == "fist" and turn_between(handle, forearm) < 0
    slant = _GRIP_SLANT if hand == "fist" else _TRIGGER_SLANT
    square = handle + (-90 if turned_over else 90)
    heading = square + min(max(turn_between(square, forearm), -slant), slant)
    wrist = towards(grip, heading, -GRIP_CENTRE * skeleton.build.extremities)
    place = _hand_place(skeleton, wrist, heading, turned_over)
    return Arm(skeleton.arm(shoulder, wrist, elbow), hand, place, grips=True)


def _hand_place(skeleton: Skeleton, wrist: Point, heading: float, turned_over: bool) -> Transform:
    size = skeleton.build.extremities
    return IDENTITY.scaled(size, -size if turned_over else size).turned(heading).moved(*wrist)


def _target(skeleton: Skeleton, shoulder: Point, reach: Reach) -> Point:
    if reach.on_body:
        return skeleton.point(reach.to)
    if reach.forearm is not None:
        out = _BELLY_TURN * skeleton.build.paunch * (shoulder == skeleton.shoulders[1])
        elbow = towards(shoulder, reach.elbow - out, ARM[0] * skeleton.build.trunk)
        return towards(elbow, reach.forearm, ARM[1] * skeleton.build.trunk)
    (near_x, near_y), (far_x, far_y) = skeleton.shoulders
    x, y = reach.to
    breadth = (skeleton.build.trunk + skeleton.build.front[1]) / 2
    x += _BELLY * skeleton.build.paunch * (x > (10 if reach.aim is None else -10))
    return (near_x + far_x) / 2 + x * breadth, (near_y + far_y) / 2 + y * skeleton.build.trunk


def _within(origin: Point, point: Point, length: float) -> Point:
    return towards(origin, bearing(origin, point), min(math.dist(origin, point), length))

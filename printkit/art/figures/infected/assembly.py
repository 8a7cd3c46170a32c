"""Poses a creature's parts and stacks them into a figure, front and back."""

import math
from dataclasses import dataclass
from functools import lru_cache

from printkit.art.figures.infected.anatomy import Hand, Limb, Reach, Site
from printkit.art.figures.infected.lighting import lit
from printkit.art.figures.infected.look import Design, InfectedLook, design
from printkit.art.figures.infected.pieces import Piece, grounded, place, weld
from printkit.art.figures.parts import Figure, Part, placed
from printkit.art.geometry import IDENTITY, Box, Point, Transform, bearing

POSES = ("stand", "attack", "crouch")

_NEAR, _FAR = 0, 1
_SKULL = Box(-18, -20, 20, 28)
_FAR_GIRTH = 0.9
_PROPORTION = 0.7  # the power by which hands and growths follow the size of what they are on
_LONGEST_HAND = 44
_DUG_IN = 2.5  # how far a hand may press into the ground
_LIFTS = range(0, 120, 10)  # the turns, in degrees, that are tried to keep it out

# How deep the shaded edges are. A torso's goes by its bulk, and a hand's by its arm's.
_HEAD_DEPTH, _TORSO_DEPTH, _HAND_DEPTH, _GROWTH_DEPTH, _HELD_DEPTH = 1.1, 2.2, 0.6, 0.9, 3
_THINNEST_LIMB_DEPTH, _DEPTH_PER_RADIUS = 0.9, 0.26
# How far round a weld no line is drawn: in radii of the limb, and in figure units at the nape.
_SEAMLESS_JOINT, _SEAMLESS_END, _NAPE = 1.35, 1.5, 5.5


@dataclass(frozen=True, eq=False)
class Special(Figure):
    """A figure that a picture can aim a tongue or a stream of bile from."""

    mouth: Point


def special(look: InfectedLook, seed: str, pose: str = "stand") -> Special:
    """The Infected whose id is `seed`, in one of `POSES`."""
    return _special(look, seed, pose)  # A cache tells a default from the same value given.


@lru_cache(maxsize=64)
def _special(look: InfectedLook, seed: str, pose: str) -> Special:
    chosen = design(look, seed)
    rig = _Rig(chosen, pose)
    sized = IDENTITY.scaled(chosen.size)
    return Special(rig.front(), rig.back, rig.skull.then(sized).box(_SKULL), sized.point(rig.mouth))


class _Rig:
    """A design in a pose. Its limbs look the same from both sides, so they are made once."""

    def __init__(self, chosen: Design, action: str) -> None:
        self._design, self._action, self._body = chosen, action, chosen.body
        self._pose = pose = chosen.body.poses[action]
        self._trunk = IDENTITY.turned(pose.lean).moved(*pose.pelvis)
        neck = self._trunk.point(chosen.body.torso.head)
        self.skull = IDENTITY.scaled(chosen.body.head_scale).turned(pose.nod).moved(*neck)
        self.mouth = self.skull.point(chosen.head.mouth)
        # Borrowed arms keep their character, but meet the body half way.
        self._arm_girth = math.sqrt(chosen.body.arm.radii.root / chosen.arm.radii.root)
        self._arms = self._arm(_NEAR), self._arm(_FAR)
        self._legs = self._leg(_NEAR), self._leg(_FAR)

    def front(self) -> tuple[Part, ...]:
        (near_arm, far_arm), (near_leg, far_leg) = self._arms, self._legs
        far = [*self._growths(Site.BACK), far_arm, far_leg]
        torso, chest = self._torso(behind=False), self._growths(Site.CHEST)
        face = [self._head(behind=False), *self._growths(Site.MOUTH)]
        if self._pose.clutching:
            return self._parts(*far, near_leg, torso, *chest, *face, near_arm)
        if self._pose.knee_raised:
            return self._parts(*far, self._with_haunch(torso), *chest, near_arm, *face)
        return self._parts(*far, near_leg, self._with_arm(torso, _NEAR), *chest, *face)

    def back(self) -> tuple[Part, ...]:
        far = [*self._growths(Site.MOUTH), *self._growths(Site.CHEST), self._arms[_NEAR]]
        body = self._with_arm(self._torso(behind=True), _FAR)
        head, hump = self._head(behind=True), self._growths(Site.BACK)
        if self._design.head.over_back:
            return self._parts(*far, *self._legs, body, *hump, head)
        necked = weld(head, body, self.skull.point((0, 0)), _NAPE)._replace(depth=body.depth)
        return self._parts(*far, *self._legs, necked, *hump)

    def _parts(self, *stack: Piece) -> tuple[Part, ...]:
        """From pieces given from the farthest to the nearest. What it holds is behind them all."""
        if self._pose.held:
            wrist = IDENTITY.moved(*self._pose.arms[_NEAR].end)
            stack = place(self._pose.held, wrist, _HELD_DEPTH), *stack
        parts = lit([grounded(piece) for piece in stack], self._design.colours)
        size = self._design.size
        return parts if size == 1 else placed(parts, IDENTITY.scaled(size))

    def _head(self, *, behind: bool) -> Piece:
        head = self._design.head
        sketch = head.in_pose.get(self._action, head.sketch)
        return place(sketch, self.skull, _HEAD_DEPTH, behind=behind)

    def _torso(self, *, behind: bool) -> Piece:
        torso = self._body.torso
        return place(torso.sketch, self._trunk, _TORSO_DEPTH * torso.bulk, behind=behind)

    def _with_arm(self, torso: Piece, side: int) -> Piece:
        """Joined at the top of the shoulder."""
        x, y = self._trunk.point(self._body.torso.shoulders[side])
        root = self._design.arm.radii.root * self._arm_girth
        return weld(torso, self._arms[side], (x, y - root), root * 0.9)

    def _with_haunch(self, torso: Piece) -> Piece:
        """Joined to the near leg at the back of the hip."""
        x, y = self._trunk.point(self._body.torso.hips[_NEAR])
        root = self._body.leg.radii.root
        return weld(torso, self._legs[_NEAR], (x - root / 2, y), root * 1.4)

    def _arm(self, side: int) -> Piece:
        arm, hand, reach = self._design.arm, self._design.hand, self._pose.arms[side]
        shoulder = self._trunk.point(self._body.torso.shoulders[side])
        girth = self._arm_girth * (_FAR_GIRTH if side == _FAR else 1)
        facing, wrist = -_bend(shoulder, reach), arm.radii.end * girth
        limb = _limb(arm, shoulder, reach, girth * facing)
        end = place(hand.sketch, _grip(hand, reach, wrist, facing), limb.depth * _HAND_DEPTH)
        return weld(limb, end, reach.end, wrist * _SEAMLESS_END)

    def _leg(self, side: int) -> Piece:
        body, reach = self._body, self._pose.legs[side]
        hip = self._trunk.point(body.torso.hips[side])
        limb = _limb(body.leg, hip, reach, _bend(hip, reach))
        foot = place(body.foot, IDENTITY.turned(reach.turn).moved(*reach.end), limb.depth)
        return weld(limb, foot, reach.end, body.leg.radii.end * _SEAMLESS_END)

    def _growths(self, site: Site) -> list[Piece]:
        if site is Site.MOUTH and self._action == "attack":
            return []  # the picture aims its own tongue or bile
        growths = (growth for growth in self._design.growths if growth.site is site)
        return [place(growth.sketch, self._rooted(site), _GROWTH_DEPTH) for growth in growths]

    def _rooted(self, site: Site) -> Transform:
        torso = self._body.torso
        sized = IDENTITY.scaled(torso.bulk**_PROPORTION)
        match site:
            case Site.BACK:
                return sized.turned(torso.hump_angle).moved(*torso.hump).then(self._trunk)
            case Site.CHEST:
                return sized.moved(*torso.chest).then(self._trunk)
            case Site.MOUTH:
                return IDENTITY.moved(*self.mouth)


def _limb(limb: Limb, root: Point, reach: Reach, girth: float) -> Piece:
    """A negative `girth` mirrors it."""
    radius = limb.radii.joint * abs(girth)
    depth = _THINNEST_LIMB_DEPTH + radius * _DEPTH_PER_RADIUS
    upper = place(limb.upper, _bone(root, reach.joint, limb.lengths[0], girth), depth)
    lower = place(limb.lower, _bone(reach.joint, reach.end, limb.lengths[1], girth), depth)
    return weld(upper, lower, reach.joint, radius * _SEAMLESS_JOINT)


def _grip(hand: Hand, reach: Reach, wrist: float, facing: float) -> Transform:
    """Fits a hand to a wrist, and lifts it if the ground would cut off its claws."""
    shape = hand.sketch.shape
    scale = min((wrist / hand.wrist) ** _PROPORTION, _LONGEST_HAND / Box(*shape.bounds).bottom)
    sized = IDENTITY.scaled(scale * facing, scale)
    angle = _heading(reach.joint, reach.end) + reach.turn
    for lift in _LIFTS:
        grip = sized.turned(angle + math.copysign(lift, angle)).moved(*reach.end)
        if Box(*grip.apply(shape).bounds).bottom < _DUG_IN:
            break
    return grip


def _heading(start: Point, end: Point) -> float:
    """The turn that takes something hanging straight down to point from `start` to `end`."""
    return math.remainder(bearing(start, end) - 90, 360)


def _bone(start: Point, end: Point, length: float, girth: float) -> Transform:
    stretched = IDENTITY.scaled(girth, math.dist(start, end) / length)
    return stretched.turned(_heading(start, end)).moved(*start)


def _bend(root: Point, reach: Reach) -> float:
    """1 if the limb folds clockwise, as a knee that faces right does, and otherwise -1."""
    fold = _heading(reach.joint, reach.end) - _heading(root, reach.joint)
    return math.copysign(1, math.sin(math.radians(fold)))

"""Poses a creature's parts and stacks them into a figure, front and back."""

import math
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from printkit.art.figures.infected.anatomy import Growth, Hand, Limb, Pose, Reach, Site
from printkit.art.figures.infected.inking import Piece, lit, place, weld
from printkit.art.figures.infected.look import Design, InfectedLook, design
from printkit.art.figures.parts import Figure, Part, placed
from printkit.art.geometry import IDENTITY, Box, Point, Transform

POSES = ("stand", "attack", "crouch")

_NEAR, _FAR = 0, 1
_ABOVE_GROUND = Box(-500, -500, 500, 0).polygon
_SKULL = Box(-18, -20, 20, 28)
_FAR_GIRTH = 0.9
_NAPE = 5.5
_LONGEST_HAND = 44
_DUG_IN = 2.5  # how far a hand may press into the ground


@dataclass(frozen=True, eq=False)
class Special(Figure):
    """A figure with the points that a picture can aim from and at, in figure units."""

    mouth: Point
    chest: Point
    hands: tuple[Point, Point]  # near, far


@lru_cache(maxsize=64)
def special(look: InfectedLook, seed: str, pose: str = "stand") -> Special:
    """The Infected whose id is `seed`, in one of `POSES`."""
    chosen = design(look, seed)
    rig = _Rig(chosen, pose)
    sized = IDENTITY.scaled(chosen.size)
    near, far = (sized.point(reach.end) for reach in rig.pose.arms)
    return Special(
        rig.parts(),
        replace(rig, behind=True).parts,
        head=rig.skull.then(sized).box(_SKULL),
        mouth=sized.point(rig.mouth),
        chest=rig.trunk.then(sized).point(chosen.body.torso.chest),
        hands=(near, far),
    )


@dataclass(frozen=True)
class _Rig:
    """A design in a pose, seen from one side."""

    design: Design
    action: str
    behind: bool = False

    @property
    def pose(self) -> Pose:
        return self.design.body.poses[self.action]

    @cached_property
    def trunk(self) -> Transform:
        return IDENTITY.turned(self.pose.lean).moved(*self.pose.pelvis)

    @cached_property
    def skull(self) -> Transform:
        body = self.design.body
        neck = self.trunk.point(body.torso.head)
        return IDENTITY.scaled(body.head_scale).turned(self.pose.nod).moved(*neck)

    @property
    def mouth(self) -> Point:
        return self.skull.point(self.design.head.mouth)

    def parts(self) -> tuple[Part, ...]:
        pieces = [_grounded(piece) for piece in self._stack()]
        return placed(lit(pieces, self.design.colours), IDENTITY.scaled(self.design.size))

    def _stack(self) -> list[Piece]:
        """Every piece, from the farthest to the nearest."""
        wrist = IDENTITY.moved(*self.pose.arms[_NEAR].end)
        held = [place(self.pose.held, wrist, 3)] if self.pose.held else []
        return [*held, *(self._from_behind() if self.behind else self._from_in_front())]

    def _from_in_front(self) -> list[Piece]:
        far = [*self._growths(Site.BACK), self._arm(_FAR), self._leg(_FAR)]
        chest, face = self._growths(Site.CHEST), [self._head(), *self._growths(Site.MOUTH)]
        if self.pose.clutching:
            return [*far, self._leg(_NEAR), self._torso(), *chest, *face, self._arm(_NEAR)]
        if not self.pose.knee_raised:
            return [*far, self._leg(_NEAR), self._body(_NEAR), *chest, *face]
        hip = self.trunk.point(self.design.body.torso.hips[_NEAR])
        girth = self.design.body.leg.radii[0]
        haunch = weld(self._torso(), self._leg(_NEAR), (hip[0] - girth / 2, hip[1]), girth * 1.4)
        return [*far, haunch, *chest, self._arm(_NEAR), *face]

    def _from_behind(self) -> list[Piece]:
        hidden = [*self._growths(Site.MOUTH), *self._growths(Site.CHEST)]
        limbs = [self._arm(_NEAR), self._leg(_NEAR), self._leg(_FAR)]
        head, body, hump = self._head(), self._body(_FAR), self._growths(Site.BACK)
        if self.design.head.over_back:
            return [*hidden, *limbs, body, *hump, head]
        necked = replace(weld(head, body, self.skull.point((0, 0)), _NAPE), depth=body.depth)
        return [*hidden, *limbs, necked, *hump]

    def _head(self) -> Piece:
        head = self.design.head
        sketch = head.in_pose.get(self.action, head.sketch)
        return place(sketch, self.skull, 1.1, behind=self.behind)

    def _torso(self) -> Piece:
        torso = self.design.body.torso
        return place(torso.sketch, self.trunk, 2.2 * torso.bulk, behind=self.behind)

    def _body(self, side: int) -> Piece:
        """The torso with the arm that is on the viewer's side of it."""
        shoulder = self.trunk.point(self.design.body.torso.shoulders[side])
        root = self.design.arm.radii[0] * self._arm_girth
        return weld(self._torso(), self._arm(side), (shoulder[0], shoulder[1] - root), root * 0.9)

    @property
    def _arm_girth(self) -> float:
        """Borrowed arms keep their character, but meet the body half way."""
        return math.sqrt(self.design.body.arm.radii[0] / self.design.arm.radii[0])

    def _arm(self, side: int) -> Piece:
        arm, hand, reach = self.design.arm, self.design.hand, self.pose.arms[side]
        shoulder = self.trunk.point(self.design.body.torso.shoulders[side])
        girth = self._arm_girth * (_FAR_GIRTH if side == _FAR else 1)
        facing, wrist = -_bend(shoulder, reach), arm.radii[2] * girth
        limb = self._limb(arm, shoulder, reach, girth * facing)
        grip = _grip(hand, reach, wrist, facing)
        end = place(hand.sketch, grip, limb.depth * 0.6, behind=self.behind)
        return weld(limb, end, reach.end, wrist * 1.5)

    def _leg(self, side: int) -> Piece:
        body, reach = self.design.body, self.pose.legs[side]
        hip = self.trunk.point(body.torso.hips[side])
        limb = self._limb(body.leg, hip, reach, _bend(hip, reach))
        foot = place(
            body.foot, IDENTITY.turned(reach.turn).moved(*reach.end), limb.depth, behind=self.behind
        )
        return weld(limb, foot, reach.end, body.leg.radii[2] * 1.5)

    def _limb(self, limb: Limb, root: Point, reach: Reach, girth: float) -> Piece:
        depth = limb.radii[1] * abs(girth) * 0.26 + 0.9
        bones = zip(
            (limb.upper, limb.lower),
            limb.lengths,
            (root, reach.joint),
            (reach.joint, reach.end),
            strict=True,
        )
        upper, lower = (
            place(sketch, _bone(start, end, length, girth), depth, behind=self.behind)
            for sketch, length, start, end in bones
        )
        return weld(upper, lower, reach.joint, limb.radii[1] * abs(girth) * 1.35)

    def _growths(self, site: Site) -> list[Piece]:
        if site is Site.MOUTH and self.action == "attack":
            return []  # the picture aims its own tongue or bile
        return [self._growth(growth) for growth in self.design.growths if growth.site is site]

    def _growth(self, growth: Growth) -> Piece:
        torso = self.design.body.torso
        sized = IDENTITY.scaled(torso.bulk**0.7)
        roots = {
            Site.BACK: sized.turned(torso.hump_angle).moved(*torso.hump).then(self.trunk),
            Site.CHEST: sized.moved(*torso.chest).then(self.trunk),
            Site.MOUTH: IDENTITY.moved(*self.mouth),
        }
        return place(growth.sketch, roots[growth.site], 0.9, behind=self.behind)


def _grip(hand: Hand, reach: Reach, wrist: float, facing: float) -> Transform:
    """Fits a hand to a wrist, and lifts it if the ground would cut off its claws."""
    shape = hand.sketch.shape
    scale = min((wrist / hand.wrist) ** 0.7, _LONGEST_HAND / shape.bounds[3])
    sized = IDENTITY.scaled(scale * facing, scale)
    angle = _heading(reach.joint, reach.end) + reach.turn
    grips = [
        sized.turned(angle + math.copysign(lift, angle)).moved(*reach.end)
        for lift in range(0, 120, 10)
    ]
    return next((grip for grip in grips if grip.apply(shape).bounds[3] < _DUG_IN), grips[-1])


def _heading(start: Point, end: Point) -> float:
    """The turn that takes something hanging straight down to point from `start` to `end`."""
    return math.degrees(math.atan2(start[0] - end[0], end[1] - start[1]))


def _bone(start: Point, end: Point, length: float, girth: float) -> Transform:
    stretched = IDENTITY.scaled(girth, math.dist(start, end) / length)
    return stretched.turned(_heading(start, end)).moved(*start)


def _bend(root: Point, reach: Reach) -> float:
    """1 if the limb folds clockwise, as a knee that faces right does, and otherwise -1."""
    fold = _heading(reach.joint, reach.end) - _heading(root, reach.joint)
    return math.copysign(1, math.sin(math.radians(fold)))


def _grounded(piece: Piece) -> Piece:
    return replace(piece, shape=piece.shape.intersection(_ABOVE_GROUND))

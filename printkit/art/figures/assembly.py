"""Poses a person and stacks their parts, front and back, into one figure."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from printkit.art.figures import holds
from printkit.art.figures.body import Body, Person, round_forearm
from printkit.art.figures.head import head
from printkit.art.figures.holds import Arm, Carry
from printkit.art.figures.parts import NOTHING, Figure, Part, extent, placed
from printkit.art.figures.poses import Pose
from printkit.art.figures.skeleton import Skeleton
from printkit.art.gear import Gear, Hold
from printkit.art.geometry import IDENTITY, Geometry, ellipse, union

NEAR, FAR = 0, 1
_CAST = IDENTITY.moved(-0.9, 1.7)  # from a thing to its shadow
_SHOULDER = ellipse((0, -1.6), 5.6, 4.8)  # in the upper arm's space


def assemble(person: Person, pose: Pose, gear: Gear | None = None) -> Figure:
    stack = _Stack(person, pose, gear)
    return Figure(_drawn(stack.front()), lambda: _drawn(stack.back()), extent(stack.head))


def arms(skeleton: Skeleton, pose: Pose, gear: Gear | None, carry: Carry) -> tuple[Arm, Arm]:
    near, far = (
        holds.holding_arm(skeleton, shoulder, grip, gear, carry)
        if gear and grip
        else holds.free_arm(skeleton, shoulder, free)
        for shoulder, free, grip in zip(
            skeleton.shoulders, (pose.near, pose.far), (carry.near, carry.far), strict=True
        )
    )
    if gear and near.weapon_place and carry.support is not None:
        far = holds.supporting_arm(skeleton, gear, near.weapon_place, carry.support)
    return near, far


class _Stack:
    """Whatever one side shows is somewhere in the other's stack too, so their outlines agree."""

    def __init__(self, person: Person, pose: Pose, gear: Gear | None) -> None:
        self.skeleton = Skeleton(person.build, pose.stance)
        self.body = Body(person, self.skeleton)
        self.face = head(person.head)
        self.head = self._on_neck((*self.face.behind, *self.face.front))
        carry = holds.carry_for(gear, pose.carry, pose.near, pose.far) if gear else Carry()
        self.shielded = gear is not None and gear.hold is Hold.SHIELD
        self.arms = arms(self.skeleton, pose, gear, carry)
        self.sleeves = [self.body.arm(side, arm) for side, arm in enumerate(self.arms)]
        self.weapons = [
            placed(gear.parts, arm.weapon_place) if gear and arm.weapon_place else ()
            for arm in self.arms
        ]
        self.weapon_outlines = [
            arm.weapon_place.apply(gear.silhouette) if gear and arm.weapon_place else NOTHING
            for arm in self.arms
        ]
        self.legs = [self.body.leg(side) for side in (NEAR, FAR)]
        self.skirt = self.body.skirt()
        trimmings = person.outfit.trimmings
        self.before, self.behind = (
            [self.body.piece(piece) for piece in pieces]
            for pieces in (trimmings.before, trimmings.behind)
        )

    def front(self) -> list[Part]:
        body, far = self.body, self.arms[FAR]
        weapons = [*self.weapons[FAR], *self.weapons[NEAR]]
        near_hand, far_hand = self._hand(NEAR, palm=False), self._hand(FAR, palm=True)
        crosses = self._reaches_across(far)
        over = [*_shapes([*self.sleeves[NEAR], *self.before]), *self.weapon_outlines]
        torso = self._torso(back=False, under=FAR, over=over)
        behind_neck = len(self.face.behind)
        return [
            *self.head[:behind_neck],
            *self.behind,
            *body.lining(),
            *([] if crosses else self.sleeves[FAR]),
            *([far_hand] if self.shielded or not far.grips else []),
            *self._lower_body(FAR, NEAR, torso, back=False),
            torso,
            body.neck(back=False),
            *self.before,
            *(self._over_torso(FAR) if crosses else []),
            *self.head[behind_neck:],
            *weapons,
            *([far_hand] if far.grips and not self.shielded else []),
            *self._under_weapon(self._over_torso(NEAR)),
            near_hand,
        ]

    def back(self) -> list[Part]:
        weapons = [*self.weapons[NEAR], *self.weapons[FAR]]
        torso = self._torso(back=True, under=NEAR, over=_shapes(self.behind))
        far_hand, crosses = self._hand(FAR, palm=False), self._reaches_across(self.arms[FAR])
        return [
            *weapons,
            *self._on_neck(self.face.back_behind),
            *self.sleeves[NEAR],
            self._hand(NEAR, palm=True),
            *([*self.sleeves[FAR], far_hand] if crosses else []),
            *self.before,
            *self._lower_body(NEAR, FAR, torso, back=True),
            self.body.neck(back=True),
            torso,
            *([] if crosses else [*self._over_torso(FAR), far_hand]),
            *self.behind,
            *self._on_neck(self.face.back_front),
        ]

    def _reaches_across(self, arm: Arm) -> bool:
        """Whether the far arm comes round in front of the body to hold something."""
        return arm.grips and self.body.chest.intersects(ellipse(arm.limb.end, 0.5))

    def _under_weapon(self, arm: list[Part]) -> list[Part]:
        """A stock or a handle passes under the near forearm, but over the upper arm."""
        weapon = self.weapon_outlines[NEAR]
        if not weapon.intersects(arm[-1].shape):
            return arm
        over = weapon - round_forearm(self.arms[NEAR].limb, margin=0.9)
        return [part.without(over) for part in arm] if over.intersects(arm[-1].shape) else arm

    def _on_neck(self, parts: Sequence[Part]) -> tuple[Part, ...]:
        return placed(parts, self.skeleton.head)

    def _hand(self, side: int, *, palm: bool) -> Part:
        return self.body.hand(side, self.arms[side], palm=palm)

    def _lower_body(self, first: int, second: int, torso: Part, *, back: bool) -> list[Part]:
        parts = [*self.legs[first], *self.legs[second], *self.body.seat(back=back)]
        hem = _CAST.apply(union(_shapes([torso, *self.skirt])))
        shaded = (replace(one, shade=hem) if hem.intersects(one.shape) else one for one in parts)
        return [*shaded, *self.skirt]

    def _torso(self, *, back: bool, under: int, over: Sequence[Geometry]) -> Part:
        """Its shoulder runs on into the arm that is `under` it; what is `over` it shades it."""
        limb = self.arms[under].limb
        top = ellipse((limb.root[0], limb.root[1] - 1.6), 3.6 * abs(limb.girth))
        joined = top & self.body.shoulder(under, limb)
        return replace(self.body.torso(back=back), joined=joined, shade=_CAST.apply(union(over)))

    def _over_torso(self, side: int) -> list[Part]:
        """An arm whose shoulder grows out of the torso beneath it."""
        limb = self.arms[side].limb
        *skin, outer = self.sleeves[side]
        joined = limb.upper.apply(_SHOULDER) & self.body.inside_chest
        return [*skin, replace(outer, joined=joined)]


def _shapes(parts: Iterable[Part]) -> list[Geometry]:
    return [part.shape for part in parts]


def _drawn(parts: Iterable[Part]) -> tuple[Part, ...]:
    return tuple(part for part in parts if not part.shape.is_empty)

"""Poses a person and stacks their parts, front and back, into one figure."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from printkit.art.figures import holds
from printkit.art.figures.body import FAR, NEAR, Body, Person
from printkit.art.figures.head import head
from printkit.art.figures.holds import Arm, Carry
from printkit.art.figures.parts import NOTHING, Figure, Part, extent, merged, placed
from printkit.art.figures.posable import Sketchbook
from printkit.art.figures.poses import Pose
from printkit.art.figures.rig import around, bone
from printkit.art.figures.skeleton import Skeleton
from printkit.art.gear import Gear, Hold
from printkit.art.geometry import IDENTITY, Geometry, Transform, bearing, ellipse, towards

_CAST = IDENTITY.moved(-1.3, 2.1)  # from a thing to its shadow
_SHOULDER = ellipse((0, -1.6), 5.6, 4.8).simplify(0.06)  # in the upper arm's space
_SHIELD_ALONG, _SHIELD_SIZE = 0.6, 0.95  # of the forearm, and of its drawing
_DOG_IN_PORTRAIT = (-8, 14)  # from the near shoulder to the top of its head


def assemble(person: Person, pose: Pose, gear: Gear | None = None) -> Figure:
    stack = _Stack(person, pose, gear)
    head, hands = extent(stack.head), tuple(extent([hand]) for hand in stack.hands)
    return Figure(lambda: _drawn(stack.front()), lambda: _drawn(stack.back()), head, hands=hands)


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
    """Orders a person's parts from each side. Both have every part, so their outlines agree."""

    def __init__(self, person: Person, pose: Pose, gear: Gear | None) -> None:
        aid = None if pose.is_down else person.aid
        stick = aid if aid and "stick" in aid else None
        self.chair = None if stick else aid
        self.person, self.gear = person, gear
        self.pose = pose.seated() if self.chair else pose
        self.skeleton = Skeleton(person.build, self.pose.stance)
        self.body = Body(person, self.skeleton)
        self.face = head(replace(person.head, view=pose.view))
        self.head = self._on_neck((*self.face.behind, *self.face.front))
        carry = holds.carry_for(gear, pose.carry, pose.near, pose.far) if gear else Carry()
        if gear and stick:
            carry = holds.in_near_hand(gear, carry)
        self.shielded = gear is not None and gear.hold is Hold.SHIELD
        self.arms = list(arms(self.skeleton, pose, gear, carry))
        self.stick = self._lean_on(stick) if stick else []
        self.second_stick = self._under_near_arm(stick) if stick and stick.setting("pair") else []
        self.hands = self._hand(NEAR, palm=False), self._hand(FAR, palm=True)
        self.shield = [] if stick else self._on_free_arm()
        self.skirt, self.belly = self.body.skirt(), self.body.belly()
        self.dog = self._at_heel(person.dog) if person.dog else []
        sized = IDENTITY.scaled(self.skeleton.build.legs)
        self.far_wheel, self.backrest, self.near_wheel = (
            self._props(self.chair, layer, sized) if self.chair else []
            for layer in ("far", "backrest", "near")
        )

    @cached_property
    def sleeves(self) -> list[list[Part]]:
        return [self.body.arm(side, arm.limb) for side, arm in enumerate(self.arms)]

    @cached_property
    def legs(self) -> list[list[Part]]:
        return [self.body.leg(side) for side in (NEAR, FAR)]

    @cached_property
    def before(self) -> list[Part]:
        return self.body.pieces("before")

    @cached_property
    def behind(self) -> list[Part]:
        return self.body.pieces("behind")

    @cached_property
    def weapons(self) -> list[tuple[Part, ...]]:
        places = (arm.weapon_place for arm in self.arms)
        return [placed(self.gear.parts, place) if self.gear and place else () for place in places]

    @cached_property
    def weapon_outlines(self) -> list[Geometry]:
        places = (arm.weapon_place for arm in self.arms)
        return [at.apply(self.gear.silhouette) if self.gear and at else NOTHING for at in places]

    def front(self) -> list[Part]:
        body, far = self.body, self.arms[FAR]
        near_hand, far_hand = self.hands
        over = [*_shapes([*self.sleeves[NEAR], *self.before]), *self.weapon_outlines]
        torso = self._torso(back=False, under=FAR, over=over)
        behind_neck = len(self.face.behind)
        near_weapon, far_weapon = self.weapons
        far_arm = self._round_chest() if self._comes_forward(far_hand) else []
        far_behind = [] if far_arm else self.sleeves[FAR]
        hand_on_top = far.grips and not self.shielded
        return [
            *self.far_wheel,
            *self.backrest,
            *self.head[:behind_neck],
            *self.behind,
            *body.lining(),
            *self.stick,
            *far_behind,
            *([] if far_arm or hand_on_top else [far_hand]),
            *self._lower_body(FAR, NEAR, torso, back=False),
            torso,
            *self.belly,
            body.neck(back=False),
            *self.before,
            *self.near_wheel,
            *self.second_stick,
            *far_arm,
            *([far_hand] if far_arm and not hand_on_top else []),
            *(self.shield if self.arms[NEAR].grips else []),
            *self.head[behind_neck:],
            *([] if self.shielded else near_weapon),
            *far_weapon,
            *([far_hand] if hand_on_top else []),
            *self._near_arm(),
            near_hand,
            *(near_weapon if self.shielded else []),
            *([] if self.arms[NEAR].grips else self.shield),
            *self.dog,
        ]

    def back(self) -> list[Part]:
        torso = self._torso(back=True, under=NEAR, over=_shapes(self.behind))
        far_hand, crosses = self._hand(FAR, palm=False), self._reaches_across(self.arms[FAR])
        return [
            *self.dog,
            *self.shield,
            *self.weapons[NEAR],
            *self.weapons[FAR],
            *self._on_neck(self.face.back_behind),
            *self.sleeves[NEAR],
            self._hand(NEAR, palm=True),
            *self.stick,
            *self.second_stick,
            *([*self.sleeves[FAR], far_hand] if crosses else []),
            *self.near_wheel,
            *self.belly,
            *self.before,
            *self._lower_body(NEAR, FAR, torso, back=True),
            self.body.neck(back=True),
            torso,
            *self.behind,
            *self.backrest,
            *self.far_wheel,
            *([] if crosses else [*self._over_torso(FAR), far_hand]),
            *self._on_neck(self.face.back_front),
        ]

    def _props(self, book: Sketchbook, layer: str, place: Transform) -> list[Part]:
        return [sketch.part(place, self.person.dyes) for sketch in book.sketches(layer)]

    def _on_free_arm(self) -> list[Part]:
        """Any shield that is worn, unless both hands are full."""
        limb = next((arm.limb for arm in self.arms if not arm.grips), None)
        if limb is None:
            return []
        along = _SHIELD_ALONG * math.dist(limb.joint, limb.end)
        x, y = towards(limb.joint, bearing(limb.joint, limb.end), along)
        place = IDENTITY.scaled(_SHIELD_SIZE * self.skeleton.build.trunk).moved(x, y)
        return [part for book in self.person.extras for part in self._props(book, "shield", place)]

    def _lean_on(self, stick: Sketchbook) -> list[Part]:
        """Puts the far hand on its `grip`. A crutch goes under the arm."""
        skeleton, points = self.skeleton, stick.points("stick")
        (x, y), size, out = skeleton.shoulders[FAR], skeleton.build.trunk, skeleton.build.paunch
        if stick.setting("under-arm"):
            top, spread = (x + 3.5 + 2 * out, y + 7), 15 + 14 * out
        else:
            top, spread = (x + 8 + 6 * out, y + 32.5 * size), 3
        place = bone(top, (top[0] + spread, 0), points["end"][1], size)
        grip = place.point(points["grip"])
        self.arms[FAR] = holds.gripping(skeleton, (x, y), grip, place.angle + 180, 40)
        return self._props(stick, "stick", place)

    def _under_near_arm(self, crutch: Sketchbook) -> list[Part]:
        """A second crutch, clamped under the near arm so that the hand is free."""
        (x, y), build = self.skeleton.shoulders[NEAR], self.skeleton.build
        foot = (x - 12 - 10 * build.paunch, 0)
        place = bone((x, y + 7), foot, crutch.points("stick")["end"][1], build.trunk)
        return self._props(crutch, "stick", place)

    def _at_heel(self, dog: Sketchbook) -> list[Part]:
        """The dog, against the near foot or, to be in a portrait, up at the near elbow."""
        if not self.pose.close or self.chair or self.pose.stance.near.lift:
            ankles = [leg.end for leg in self.skeleton.legs]
            x = -20 if self.chair else max(ankles, key=lambda at: at[1] - at[0] / 4)[0] - 8
            return self._props(dog, "dog", IDENTITY.moved(x, 0))
        top = min(sketch.shape.bounds[1] for sketch in dog.sketches("dog"))
        (x, y), (across, down) = self.skeleton.shoulders[NEAR], _DOG_IN_PORTRAIT
        down += 4 * bool(self.stick)  # whose portrait reaches lower
        size = max(1, math.sqrt(-42 / top))
        return self._props(
            dog, "dog", IDENTITY.moved(0, -top).scaled(size).moved(x + across, y + down)
        )

    def _reaches_across(self, arm: Arm) -> bool:
        """Whether the far arm comes round in front of the body."""
        in_front = arm.grips or arm.limb.end[0] < arm.limb.joint[0] - 9
        return in_front and any(
            shape.intersects(ellipse(arm.limb.end, 0.5))
            for shape in (self.body.chest, *_shapes(self.belly))
        )

    def _comes_forward(self, far_hand: Part) -> bool:
        """Whether the body would hide the far hand or wrist, were that arm behind it."""
        body = [
            self.body.chest,
            *_shapes([*self.belly, *self.skirt, *self.legs[FAR], *self.before]),
        ]
        if tails := self.body.tails:
            body.append(tails.shape)
        return any(far_hand.shape.intersects(shape) for shape in body)

    def _round_chest(self) -> list[Part]:
        """The far arm, with its upper half behind the chest and its forearm in front."""
        limb, chest = self.arms[FAR].limb, self.body.chest
        hidden = merged([chest, *_shapes(self.belly)]) - self.body.round_forearm(FAR, limb)
        joined = around((limb.root[0], limb.root[1] - 2.4), 3.2 * abs(limb.girth))
        joined &= self.body.shoulder(FAR, limb)
        return [replace(part.without(hidden), joined=joined) for part in self.sleeves[FAR]]

    def _near_arm(self) -> list[Part]:
        """A handle passes under the forearm that holds it, but over the upper arm."""
        arm, weapon = self._over_torso(NEAR), self.weapon_outlines[NEAR]
        if not any(weapon.intersects(part.shape) for part in arm):
            return arm
        over = weapon - self.body.round_forearm(NEAR, self.arms[NEAR].limb)
        return [part.without(over) for part in arm]

    def _on_neck(self, parts: Sequence[Part]) -> tuple[Part, ...]:
        return placed(parts, self.skeleton.head)

    def _hand(self, side: int, *, palm: bool) -> Part:
        return self.body.hand(side, self.arms[side], palm=palm)

    def _lower_body(self, first: int, second: int, torso: Part, *, back: bool) -> list[Part]:
        """The farther leg is in shadow, as is whatever lies under a hem."""
        hem = _shadow_of(_shapes([torso, *self.skirt]))
        nearer = [replace(part, casts=1.6) for part in self.legs[second]]
        parts = [*self.legs[first], *nearer, *self.body.seat(back=back)]
        shaded = (_shaded(one, hem) if hem.intersects(one.shape) else one for one in parts)
        return [*shaded, *self.skirt]

    def _torso(self, *, back: bool, under: int, over: Sequence[Geometry]) -> Part:
        """The torso, joined to the arm that is `under` it and shaded by what is `over` it."""
        limb = self.arms[under].limb
        top = around((limb.root[0], limb.root[1] - 1.6), 3.6 * abs(limb.girth))
        joined = top & self.body.shoulder(under, limb)
        return replace(_shaded(self.body.torso(back=back), _shadow_of(over)), joined=joined)

    def _over_torso(self, side: int) -> list[Part]:
        """An arm whose shoulder grows out of the torso beneath it."""
        limb = self.arms[side].limb
        *skin, outer = self.sleeves[side]
        joined = limb.upper.apply(_SHOULDER) & self.body.inside_chest
        return [*skin, replace(outer, joined=joined)]


def _shadow_of(shapes: Iterable[Geometry]) -> Geometry:
    return _CAST.apply(merged(shapes))


def _shaded(part: Part, shadow: Geometry) -> Part:
    return replace(part, shade=merged([part.shade, shadow]))


def _shapes(parts: Iterable[Part]) -> list[Geometry]:
    return [part.shape for part in parts]


def _drawn(parts: Iterable[Part]) -> tuple[Part, ...]:
    return tuple(part for part in parts if not part.shape.is_empty)

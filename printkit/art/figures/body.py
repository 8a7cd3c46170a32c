"""Dresses a skeleton: turns clothes and limbs into parts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from printkit.art.figures.builds import Build
from printkit.art.figures.hands import HANDS
from printkit.art.figures.head import HeadLook
from printkit.art.figures.holds import Arm
from printkit.art.figures.parts import Part
from printkit.art.figures.skeleton import ARM, LEG, Foot, Limb, Skeleton
from printkit.art.figures.wardrobe import fitting, tailoring
from printkit.art.figures.wardrobe.drapery import Drape
from printkit.art.figures.wardrobe.footwear import Footwear
from printkit.art.figures.wardrobe.limbs import BARE_ARM, BARE_LEG, Legwear
from printkit.art.figures.wardrobe.patterns import (
    PLAIN,
    Covering,
    Details,
    Dyes,
    Panel,
    Piece,
    Trimmings,
    fold,
    panel,
)
from printkit.art.figures.wardrobe.tailoring import Outfit
from printkit.art.geometry import IDENTITY, Geometry, Transform, area, ellipse, union

_THROAT = (fold("M-2.6 -34 C-1.8 -32 -.8 -30.6 .6 -29.8 M-2 -28.6 L.4 -28.2", 0.25, fine=True),)
_NECK_BASE = np.array([(-3.5, -32.6), (2.7, -32.4), (0, -30.4)])
_FOREARM = str(BARE_ARM.lower)
_OVER_SLEEVE_FROM = 60  # degrees of bend at which a bare forearm or a hand lies over the sleeve
_WRIST_FROM = 11.2  # how far down the forearm
_INTO_BOOT = 16.4  # how far down the shin trousers are tucked in
_OVERLAP = 0.2  # a join stops this far inside the part beneath, whose own outline must show


@dataclass(frozen=True)
class Person:
    """Everything about a figure but its pose. Pairs are near, then far."""

    build: Build
    head: HeadLook
    outfit: Outfit
    sleeves: tuple[Covering | None, Covering | None]
    legwear: tuple[Legwear, Legwear]
    footwear: tuple[Footwear, Footwear]
    dyes: Dyes
    on_skin: tuple[Trimmings, Trimmings] = (PLAIN, PLAIN)
    on_cloth: tuple[Trimmings, Trimmings] = (PLAIN, PLAIN)
    on_hands: Details = ()


class _Foreshortened(NamedTuple):
    """A foot's space when its toe is turned out towards the viewer."""

    place: Transform

    def apply_to_all(self, geometries: Sequence[Geometry]) -> list[Geometry]:
        return self.place.apply_to_all(list(shapely.transform(geometries, self._squeezed)))

    @staticmethod
    def _squeezed(points: NDArray[np.float64]) -> NDArray[np.float64]:
        """Mirrored, and shortened the more the nearer to the toe."""
        x, y = points.T
        return np.column_stack([-0.9 * x + 0.018 * x**2, y])


class Body:
    """A `side` is 0 for the near arm or leg, and 1 for the far one."""

    def __init__(self, person: Person, skeleton: Skeleton) -> None:
        self.person, self.skeleton = person, skeleton
        self.outfit, self.dyes = person.outfit, person.dyes

    def arm(self, side: int, arm: Arm) -> list[Part]:
        """The skin, and then the sleeve if there is one."""
        sleeve, limb = self.person.sleeves[side], arm.limb
        trimmings = self.outfit.trimmings + self.person.on_cloth[side]
        on_skin = self.person.on_skin[side]
        skin = BARE_ARM.with_details(on_skin.upper_arm, on_skin.forearm)
        if sleeve is None:
            return [fitting.whole(skin).part(limb, "skin", self.dyes)]
        bare = fitting.showing(skin, sleeve).part(limb, "skin", self.dyes)
        sleeve = sleeve.with_details(trimmings.upper_arm, trimmings.forearm)
        cloth = fitting.whole(sleeve).part(limb, "body", self.dyes)
        if limb.bend > _OVER_SLEEVE_FROM:
            cloth = cloth.without(limb.lower.apply(fitting.uncovered(_FOREARM, sleeve.lower)))
        return [bare, cloth]

    def shoulder(self, side: int, limb: Limb) -> Geometry:
        """Just inside the outline of the upper arm."""
        covering = self.person.sleeves[side] or BARE_ARM
        return limb.upper.apply(fitting.grown(covering.upper, -_OVERLAP))

    def hand(self, side: int, arm: Arm, *, palm: bool) -> Part:
        """Bare, it runs on into the wrist and under any cuff. A glove goes over both."""
        hand = HANDS[arm.hand].part(arm.hand_place, self.dyes, self.person.on_hands, palm=palm)
        if hand.colour != self.dyes["skin"]:
            return hand
        sleeve, place = self.person.sleeves[side], arm.limb.lower
        if not sleeve or fitting.reach(sleeve) < _WRIST_FROM or arm.wrist_bend > _OVER_SLEEVE_FROM:
            return replace(hand, joined=place.apply(_bare_wrist()))
        cuff, wrist = place.apply_to_all(_cuff_and_wrist(sleeve.lower))
        return replace(hand.without(cuff), joined=wrist)

    def leg(self, side: int) -> list[Part]:
        limb, stance = self.skeleton.legs[side], self.skeleton.stance
        trimmings = self.outfit.trimmings + self.person.on_cloth[side]
        covering, footwear = self.person.legwear[side].covering, self.person.footwear[side]
        on_skin = self.person.on_skin[side]
        skin = BARE_LEG.with_details(on_skin.thigh, on_skin.shin)
        foot = self._foot(limb, (stance.near, stance.far)[side], footwear)
        if covering is None:
            return [fitting.whole(skin).part(limb, "skin", self.dyes), foot]
        covered = fitting.reach(covering) >= (_INTO_BOOT if footwear.shaft else LEG[1])
        bare = [] if covered else [fitting.showing(skin, covering).part(limb, "skin", self.dyes)]
        covering = covering.with_details(trimmings.thigh, trimmings.shin)
        cut = fitting.cut_short(covering, _INTO_BOOT) if footwear.shaft else fitting.whole(covering)
        at_hip = ellipse(limb.root, 7.5 * abs(limb.girth)) & self._round_seat
        cloth = replace(cut.part(limb, "legs", self.dyes), joined=at_hip, shadow=2.3)
        return [*bare, cloth, foot] if footwear.shaft else [*bare, foot, cloth]

    def piece(self, piece: Piece) -> Part:
        if piece.hung_at is None:
            return piece.part(self.skeleton, self.dyes)
        x, y = piece.hung_at
        hanging = IDENTITY.moved(-x, -y).scaled(self.skeleton.build.extremities)
        hanging = hanging.turned(self.skeleton.stance.lean / 2)
        return piece.part(hanging.moved(*self.skeleton.point(piece.hung_at)), self.dyes)

    def seat(self, *, back: bool) -> list[Part]:
        """The trousers where the legs meet."""
        legwear = self.person.legwear[0]
        if legwear.covering is None:
            return []
        details: Details = tailoring.SEAT_BACK if back else tailoring.SEAT_FRONT
        if legwear.belted:
            details += (tailoring.BELT,) if back else (tailoring.BELT, tailoring.BUCKLE)
        shape, marks = panel(tailoring.SEAT, details).worn(self.skeleton, self.dyes)
        return [Part(shape, self.dyes["legs"], marks, shadow=2.3, joined=self._thighs)]

    def skirt(self) -> list[Part]:
        length = self.person.legwear[0].skirt
        if not length or (self.outfit.tails and not self.outfit.open_tails):
            return []
        drape, colour = Drape(self.skeleton, length), self.dyes["legs"]
        return [Part(drape.shape, colour, drape.pleats(colour), shadow=3, hatched=True)]

    def lining(self) -> list[Part]:
        """The inside of a long coat, seen between the legs."""
        if not self.outfit.open_tails:
            return []
        return [Part(self._tails.shape, self.dyes["body"].darker(0.42), shadow=0)]

    def torso(self, *, back: bool) -> Part:
        outfit, trimmings = self.outfit, self.outfit.trimmings
        details = (
            tailoring.BACK_FOLDS + trimmings.back
            if back
            else tailoring.FRONT_FOLDS + trimmings.front
        )
        hem, colour = tailoring.TORSOS[outfit.hem], self.dyes["body"]
        if not outfit.tails:
            shape, marks = panel(hem, details).worn(self.skeleton, self.dyes)
            return Part(shape, colour, marks, shadow=3, hatched=True)
        shape, marks = Panel.uncut(hem, details).worn(self.skeleton, self.dyes)
        shape |= self._tails.shape
        if outfit.open_tails and not back:
            shape -= self._tails.opening()
        return Part(shape, colour, self._tails.pleats(colour) + marks, shadow=3, hatched=True)

    def neck(self, *, back: bool) -> Part:
        skeleton, head = self.skeleton, self.skeleton.head
        thickness = 3 * min(skeleton.build.back[0], 1.15) / skeleton.build.head
        base = skeleton.warp(_NECK_BASE).tolist()
        top = [head.point((-1 + way * thickness, y)) for way in (-1, 1) for y in (3, 6)]
        shape = shapely.multipoints(base + top).convex_hull
        if back:
            return Part(shape, self.dyes["skin"])
        under_chin = head.apply(ellipse((-0.6, 5.4), 6.4, 5.6))
        throat = Panel.uncut(tailoring.NECKLINES[self.outfit.neckline], _THROAT)
        neckline, marks = throat.worn(skeleton, self.dyes)
        return Part(shape | (neckline & self.chest), self.dyes["skin"], marks, shade=under_chin)

    @cached_property
    def chest(self) -> Geometry:
        return self.skeleton.apply(area(tailoring.TORSOS[self.outfit.hem]))

    @cached_property
    def inside_chest(self) -> Geometry:
        return self.skeleton.apply(fitting.grown(tailoring.TORSOS[self.outfit.hem], -_OVERLAP))

    @cached_property
    def _tails(self) -> Drape:
        return Drape(self.skeleton, self.outfit.tails)

    @cached_property
    def _round_seat(self) -> Geometry:
        return self.skeleton.apply(fitting.grown(tailoring.SEAT, 0.05))

    @cached_property
    def _thighs(self) -> Geometry:
        return union(
            limb.upper.apply(fitting.grown(legwear.covering.upper, -_OVERLAP))
            for limb, legwear in zip(self.skeleton.legs, self.person.legwear, strict=True)
            if legwear.covering
        )

    def _foot(self, limb: Limb, foot: Foot, footwear: Footwear) -> Part:
        place = IDENTITY.scaled(self.skeleton.build.extremities).turned(foot.tilt).moved(*limb.end)
        part = footwear.foot.part(_Foreshortened(place) if foot.splayed else place, self.dyes)
        if footwear.shaft is None:
            return part
        shaft = footwear.shaft.part(limb.lower, self.dyes)
        return replace(part, shape=part.shape.union(shaft.shape), marks=part.marks + shaft.marks)


@cache
def _bare_wrist() -> Geometry:
    return area(_FOREARM) & ellipse((0, ARM[1]), ARM[1] - _WRIST_FROM)


@cache
def _cuff_and_wrist(sleeve: str) -> tuple[Geometry, Geometry]:
    cuff = area(sleeve) & shapely.box(-ARM[1], _WRIST_FROM, ARM[1], ARM[1])
    return cuff, _bare_wrist() - fitting.grown(sleeve, _OVERLAP)


def round_forearm(limb: Limb, margin: float) -> Geometry:
    return limb.lower.apply(fitting.grown(_FOREARM, margin))

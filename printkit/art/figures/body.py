"""Dresses a skeleton: turns clothes and limbs into parts, for one side of the figure."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray

from printkit.art.figures.builds import Build
from printkit.art.figures.hands import HANDS
from printkit.art.figures.head import HeadLook
from printkit.art.figures.holds import Arm
from printkit.art.figures.parts import NOTHING, Mark, Part
from printkit.art.figures.skeleton import Foot, Limb, Skeleton
from printkit.art.figures.wardrobe import tailoring
from printkit.art.figures.wardrobe.drapery import Drape
from printkit.art.figures.wardrobe.footwear import Footwear
from printkit.art.figures.wardrobe.limbs import BARE_ARM, BARE_LEG, Legwear
from printkit.art.figures.wardrobe.patterns import (
    PLAIN,
    Covering,
    Details,
    Dyes,
    Piece,
    Trimmings,
    dyed,
    fold,
    marks,
)
from printkit.art.figures.wardrobe.tailoring import Outfit
from printkit.art.geometry import IDENTITY, Geometry, Transform, area, ellipse

_THROAT = (fold("M-2.6 -34 C-1.8 -32 -.8 -30.6 .6 -29.8 M-2 -28.6 L.4 -28.2", 0.25, fine=True),)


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
    hand_tone: str = "skin"


@dataclass(frozen=True)
class _Foreshortened:
    """A foot's space when its toe is turned out towards the viewer."""

    place: Transform

    def apply(self, geometry: Geometry) -> Geometry:
        return self.place.apply(shapely.transform(geometry, self._squeezed))

    @staticmethod
    def _squeezed(points: NDArray[np.float64]) -> NDArray[np.float64]:
        """Mirrored, and shortened the more the nearer to the toe."""
        x, y = points.T
        return np.column_stack([-0.9 * x + 0.018 * x**2, y])


class Body:
    def __init__(self, person: Person, skeleton: Skeleton) -> None:
        self.person, self.skeleton = person, skeleton
        self.outfit, self.dyes = person.outfit, person.dyes

    def arm(self, side: int, arm: Arm) -> list[Part]:
        """The skin, and then the sleeve if there is one."""
        sleeve, limb = self.person.sleeves[side], arm.limb
        trimmings = self.outfit.trimmings + self.person.on_cloth[side]
        on_skin = self.person.on_skin[side]
        bare = self._limb(limb, _trimmed(BARE_ARM, on_skin.upper_arm, on_skin.forearm), "skin")
        if sleeve is None:
            return [bare]
        cloth = self._limb(limb, _trimmed(sleeve, trimmings.upper_arm, trimmings.forearm), "body")
        # A bare forearm that is folded up lies over the sleeve.
        cuff = limb.lower.apply(area(sleeve.lower)) if sleeve.lower else NOTHING
        cloth = replace(cloth, shape=cloth.shape.difference(forearm(limb).difference(cuff)))
        return [_beneath(bare, cloth, limb), cloth]

    def hand(self, arm: Arm, skin: Part, *, palm: bool) -> Part:
        colour = dyed(self.person.hand_tone, 0, self.dyes)
        hand = HANDS[arm.hand].part(colour, palm=palm)
        stains = marks(self.person.on_hands, IDENTITY, self.dyes)
        hand = replace(hand, marks=stains + hand.marks).placed(arm.hand_place)
        if self.person.hand_tone != "skin":
            return hand
        return replace(hand, joined=ellipse(arm.limb.end, 2.3).intersection(skin.shape))

    def leg(self, side: int) -> list[Part]:
        limb = self.skeleton.legs[side]
        trimmings = self.outfit.trimmings + self.person.on_cloth[side]
        covering, footwear = self.person.legwear[side].covering, self.person.footwear[side]
        on_skin = self.person.on_skin[side]
        bare = self._limb(limb, _trimmed(BARE_LEG, on_skin.thigh, on_skin.shin), "skin")
        foot = self._foot(
            limb, (self.skeleton.stance.near, self.skeleton.stance.far)[side], footwear
        )
        if covering is None:
            return [bare, foot]
        cloth = self._limb(limb, _trimmed(covering, trimmings.thigh, trimmings.shin), "legs")
        if footwear.shaft:
            below = limb.lower.apply(shapely.box(-6, 16.4, 6, 26))
            cloth = replace(cloth, shape=cloth.shape.difference(below))
        at_hip = ellipse(limb.root, 7.5 * abs(limb.girth)).intersection(self._seat.buffer(0.05))
        cloth = replace(cloth, joined=at_hip, shadow=1.9)
        bare = _beneath(bare, cloth, limb)
        return [bare, cloth, foot] if footwear.shaft else [bare, foot, cloth]

    def piece(self, piece: Piece) -> Part:
        if piece.hung_at is None:
            return piece.part(self.skeleton, self.dyes)
        x, y = piece.hung_at
        hanging = IDENTITY.moved(-x, -y).scaled(self.skeleton.build.extremities)
        hanging = hanging.turned(self.skeleton.stance.lean / 2)
        return piece.part(hanging.moved(*self.skeleton.point(piece.hung_at)), self.dyes)

    def seat(self, *, back: bool) -> list[Part]:
        """The trousers where the legs meet, as a part under them and a waistband over them."""
        legwear = self.person.legwear[0]
        if legwear.covering is None:
            return []
        details: Details = tailoring.SEAT_BACK if back else tailoring.SEAT_FRONT
        if legwear.belted:
            details += (tailoring.BELT,) if back else (tailoring.BELT, tailoring.BUCKLE)
        drawn = marks(details, self.skeleton, self.dyes)
        return [Part(self._seat, self.dyes["legs"], drawn, shadow=1.9)]

    def skirt(self) -> list[Part]:
        length = self.person.legwear[0].skirt
        if not length or (self.outfit.tails and not self.outfit.open_tails):
            return []
        drape, colour = Drape(self.skeleton, length), self.dyes["legs"]
        return [Part(drape.shape, colour, drape.pleats(colour), shadow=2.2)]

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
        drawn, shape = marks(details, self.skeleton, self.dyes), self.chest
        if outfit.tails:
            shape = shape.union(self._tails.shape)
            drawn = self._tails.pleats(self.dyes["body"]) + drawn
            if outfit.open_tails and not back:
                shape = shape.difference(self._tails.opening())
        return Part(shape, self.dyes["body"], drawn, shadow=2.4)

    def neck(self, *, back: bool) -> Part:
        skeleton, head = self.skeleton, self.skeleton.head
        thickness = 3 * min(skeleton.build.back[0], 1.15) / skeleton.build.head
        base = [skeleton.point(point) for point in ((-3.5, -32.6), (2.7, -32.4), (0, -30.4))]
        top = [head.point((-1 + way * thickness, y)) for way in (-1, 1) for y in (3, 6)]
        shape = shapely.MultiPoint(base + top).convex_hull
        under_chin = head.apply(ellipse((-0.6, 5.4), 6.4, 5.6))
        if back:
            return Part(shape, self.dyes["skin"])
        neckline = skeleton.apply(area(tailoring.NECKLINES[self.outfit.neckline]))
        shape = shape.union(neckline.intersection(self.chest))
        return Part(shape, self.dyes["skin"], marks(_THROAT, skeleton, self.dyes), shade=under_chin)

    @cached_property
    def chest(self) -> Geometry:
        return self.skeleton.apply(area(tailoring.TORSOS[self.outfit.hem]))

    @cached_property
    def _tails(self) -> Drape:
        return Drape(self.skeleton, self.outfit.tails)

    @cached_property
    def _seat(self) -> Geometry:
        return self.skeleton.apply(area(tailoring.SEAT))

    def _limb(self, limb: Limb, covering: Covering, tone: str) -> Part:
        shape = upper = limb.upper.apply(area(covering.upper))
        drawn = marks(covering.upper_details, limb.upper, self.dyes)
        if covering.lower:
            lower = limb.lower.apply(area(covering.lower))
            shape = upper.union(lower)
            folded = upper.difference(_round_joint(limb))
            on_lower = marks(covering.lower_details, limb.lower, self.dyes)
            drawn += (
                Mark(lower.intersection(folded), self.dyes[tone]),
                *(replace(mark, shape=mark.shape.intersection(lower)) for mark in on_lower),
                Mark(lower.boundary.intersection(folded), line=0.9),
            )
        return Part(shape, self.dyes[tone], drawn, shadow=1.4)

    def _foot(self, limb: Limb, foot: Foot, footwear: Footwear) -> Part:
        place = IDENTITY.scaled(self.skeleton.build.extremities).turned(foot.tilt).moved(*limb.end)
        part = footwear.foot.part(_Foreshortened(place) if foot.splayed else place, self.dyes)
        if footwear.shaft is None:
            return part
        shaft = footwear.shaft.part(limb.lower, self.dyes)
        return replace(part, shape=part.shape.union(shaft.shape), marks=part.marks + shaft.marks)


def _round_joint(limb: Limb) -> Geometry:
    return ellipse(limb.joint, 4.3 * max(abs(limb.girth), 0.9))


def forearm(limb: Limb) -> Geometry:
    return limb.lower.apply(area(str(BARE_ARM.lower)))


def _trimmed(covering: Covering, upper: Details, lower: Details) -> Covering:
    return replace(
        covering,
        upper_details=covering.upper_details + upper,
        lower_details=covering.lower_details + lower,
    )


def _beneath(bare: Part, cloth: Part, limb: Limb) -> Part:
    """Only as much of a bare limb as shows, so that none of it strays through the cloth."""
    shown = bare.shape.difference(cloth.shape.buffer(-0.7, quad_segs=2)).difference(
        ellipse(limb.root, 6)
    )
    wrist = shapely.Point(limb.end)
    kept = min(
        shapely.get_parts(shown.buffer(-0.5, quad_segs=2)), key=wrist.distance, default=NOTHING
    )
    return replace(bare, shape=shown.intersection(kept.buffer(1, quad_segs=2)))

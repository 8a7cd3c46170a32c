"""Dresses a skeleton: turns clothes and limbs into parts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from printkit.art.chance import dice
from printkit.art.figures.builds import Build
from printkit.art.figures.drapery import Drape
from printkit.art.figures.head import HeadLook
from printkit.art.figures.holds import Arm
from printkit.art.figures.parts import Mark, Part, merged
from printkit.art.figures.posable import Sketch, Sketchbook, Strokes
from printkit.art.figures.rig import Limb, around
from printkit.art.figures.skeleton import ARM, LEG, Skeleton
from printkit.art.figures.svg_parts import Dyes, Stroke
from printkit.art.figures.wardrobe import BODY, HANDS, Outfit
from printkit.art.geometry import IDENTITY, Geometry, Transform, ellipse

NEAR, FAR = 0, 1
_SIDES = ("near", "far")
_ARM, _LEG = ("arm", "forearm"), ("thigh", "shin")
_NECK_BASE = np.array([(-3.5, -32.6), (2.7, -32.4), (0, -30.4)])
_OVER_SLEEVE_FROM = 60  # degrees of bend at which a bare forearm or a hand lies over the sleeve
_WRIST_FROM = 11.2  # how far down the forearm
_INTO_BOOT = 16.4  # how far down the shin trousers are tucked in
_OVERLAP = 0.2  # a join stops this far inside the part beneath, whose own outline must show
_ARM_SHADOW, _LEG_SHADOW, _TORSO_SHADOW = 1.8, 2.3, 3
_APRON_LENGTH = "19"
_BEHIND = (Stroke(shapely.box(6.5, -6, 24, 50)),)  # of a skirt, what an apron leaves out
_JOINT_RADIUS = 4.1
_ABOVE_BELLY = ellipse((-1, -13), 9, 11.5)
_UNDER_CHIN = ellipse((-1.2, 5.6), 6, 5.6), ellipse((-1.6, 3.9), 3.2, 4.2)  # shade, and solid black


@dataclass(frozen=True)
class Person:
    """Everything about a figure but its pose. Pairs are near, then far."""

    seed: str
    build: Build
    head: HeadLook
    dyes: Dyes
    outfit: Outfit
    sleeves: tuple[Sketchbook | None, Sketchbook | None]
    legwear: tuple[Sketchbook, Sketchbook]
    footwear: tuple[Sketchbook, Sketchbook]
    extras: tuple[Sketchbook, ...] = ()  # over the outfit: accessories, tattoos, damage
    pattern: Sketchbook | None = None  # printed on the outfit
    bust: bool = False
    prosthesis: Sketchbook | None = None  # on the near side
    aid: Sketchbook | None = None
    dog: Sketchbook | None = None

    def strokes(self, layer: str, side: int = NEAR, folds: Strokes = ()) -> Strokes:
        """A layer's strokes in order: fold shadows, pattern, outfit, fold ink, extras."""

        def own(book: Sketchbook) -> Strokes:
            if layer in book and book.has(layer, "one-of"):
                purpose = f"{book.svg.file.stem} {side} {layer}"
                return book.one_of(layer, dice(self.seed, purpose))
            return book.strokes(layer) + book.strokes(f"{_SIDES[side]} {layer}")

        shadows = tuple(fold for fold in folds if fold.opacity < 1)
        ink = tuple(fold for fold in folds if fold.opacity == 1)
        printed = own(self.pattern) if self.pattern else ()
        return sum(map(own, self.extras), shadows + printed + own(self.outfit) + ink)


class _Foreshortened(NamedTuple):
    """A foot's space when its toe is turned out towards the viewer."""

    place: Transform

    def apply_to_all(self, geometries: Sequence[Geometry]) -> list[Geometry]:
        return list(shapely.transform(geometries, self._placed))

    def _placed(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        """Mirrored, and shortened the more the nearer to the toe."""
        x, y = points.T
        return self.place.points(np.column_stack([-0.9 * x + 0.018 * x**2, y]))


class Body:
    """A `side` is `NEAR` or `FAR`."""

    def __init__(self, person: Person, skeleton: Skeleton) -> None:
        self.person, self.skeleton = person, skeleton
        self.outfit, self.dyes = person.outfit, person.dyes
        hem = self.outfit.setting("hem", "loose")
        self._trunk = BODY.sketch("loose hem" if person.build.bump else f"{hem} hem")

    def arm(self, side: int, limb: Limb) -> list[Part]:
        """What shows of the skin, and then the sleeve if there is one."""
        sleeve = self.person.sleeves[side]
        skin = self._skin(side, limb, _ARM, sleeve, _ARM_SHADOW)
        if sleeve is None:
            return skin
        cloth = self._limb(limb, self._cloth(side, _ARM, sleeve), _ARM_SHADOW)
        if "forearm" not in sleeve and abs(limb.bend) > _OVER_SLEEVE_FROM:
            cloth = cloth.without(limb.lower.apply(self._bare(side, "forearm").shape))
        return [*skin, cloth]

    def shoulder(self, side: int, limb: Limb) -> Geometry:
        """Just inside the outline of the upper arm."""
        return limb.upper.apply(_grown((self.person.sleeves[side] or BODY).sketch("arm").outline))

    def round_forearm(self, side: int, limb: Limb) -> Geometry:
        sleeve = self.person.sleeves[side]
        book = sleeve if sleeve and not sleeve.setting("bare-from") else BODY
        return limb.lower.apply(_grown(book.sketch("forearm").outline, _OVERLAP))

    def hand(self, side: int, arm: Arm, *, palm: bool) -> Part:
        """A hand. A bare one joins the wrist or goes under the cuff, and a glove covers both."""
        sketch = HANDS.sketch(arm.hand, behind=palm)
        dyes, sleeve = self.dyes, self.person.sleeves[side]
        if side == NEAR and self.person.prosthesis and "forearm" in self.person.prosthesis:
            dyes = {"hands": self.person.prosthesis.sketch("forearm").outline.part_colour(dyes)}
        sketch = sketch._replace(strokes=self.person.strokes("hand", side) + sketch.strokes)
        hand = sketch.part(arm.hand_place, dyes, 1)
        if hand.colour != self.dyes["skin"]:
            return hand
        if not sleeve or sleeve.setting("bare-from"):
            return replace(hand, joined=arm.limb.lower.apply(_wrist(BODY)))
        return hand.without(arm.limb.lower.apply(_wrist(sleeve)))

    def leg(self, side: int) -> list[Part]:
        limb, legwear = self.skeleton.legs[side], self.person.legwear[side]
        foot, booted = self._foot(side), "shaft" in self.person.footwear[side]
        if "thigh" not in legwear:
            return [*self._skin(side, limb, _LEG, None, _ARM_SHADOW), foot]
        upper, *lower = self._cloth(side, _LEG, legwear)
        lower = [each.without(_beyond(_INTO_BOOT, 1)) if booted else each for each in lower]
        at_hip = around(limb.root, 7.5 * abs(limb.girth)) & self._round_seat
        cloth = replace(self._limb(limb, [upper, *lower], _LEG_SHADOW), joined=at_hip)
        skin = self._skin(side, limb, _LEG, legwear, _ARM_SHADOW)
        return [*skin, cloth, foot] if booted else [*skin, foot, cloth]

    def pieces(self, layer: str) -> list[Part]:
        """Collars, bags and the like. One that is `hung-at` a point keeps its shape."""
        worn = (self.outfit, *self.person.extras)
        pieces = [self._piece(sketch) for book in worn for sketch in book.sketches(layer)]
        if layer == "before" and (dye := self.outfit.setting("apron")):
            apron = self._drape(_APRON_LENGTH)
            pieces.insert(0, apron.part(self.dyes[dye], self.dyes, BODY.strokes("tails"), _BEHIND))
        return pieces

    def seat(self, *, back: bool) -> list[Part]:
        """The trousers where the legs meet."""
        legwear, seat = self.person.legwear[FAR], BODY.sketch("seat", behind=back)
        if "thigh" not in legwear:
            return []
        if legwear.setting("belted"):
            seat = seat.marked(BODY.strokes("belt") + (() if back else BODY.strokes("buckle")))
        return [replace(seat.part(self.skeleton, self.dyes, _LEG_SHADOW), joined=self._thighs)]

    def skirt(self) -> list[Part]:
        legwear = self.person.legwear[FAR]
        if "thigh" in legwear or (self.tails and not self.outfit.setting("open-tails")):
            return []
        drape = self._drape(legwear.setting("skirt"))
        worn = (legwear, *self.person.extras)
        strokes = sum((each.strokes("skirt") for each in worn), BODY.strokes("pleats"))
        return [drape.part(self.dyes["legs"], self.dyes, strokes, self.person.strokes("skirt cut"))]

    def lining(self) -> list[Part]:
        """The inside of a long coat, seen between the legs."""
        if not (self.tails and self.outfit.setting("open-tails")):
            return []
        return [Part(self.tails.shape, self.dyes["body"].darker(0.75), shadow=0)]

    def torso(self, *, back: bool) -> Part:
        layer, person = "back" if back else "front", self.person
        folds = BODY.strokes(layer)
        if person.bust and not back:
            folds += BODY.strokes("bust")
        trunk = self._trunk.marked(person.strokes(layer, folds=folds))
        if not self.tails:
            return trunk.without(person.strokes("cut")).part(
                self.skeleton, self.dyes, _TORSO_SHADOW
            )
        top, tails = trunk.part(self.skeleton, self.dyes, _TORSO_SHADOW), self.tails
        whole = replace(
            top,
            shape=top.shape | tails.shape,
            marks=tails.marks + top.marks,
            shade=merged([top.shade, tails.shade]),
        )
        is_open = self.outfit.setting("open-tails") and not back
        return whole.without(self._tails_drape.opening()) if is_open else whole

    def belly(self) -> list[Part]:
        """A pregnant belly, which keeps its round shape and stretches what is worn over it."""
        if not self.person.build.bump:
            return []
        sketch, build = BODY.sketch("belly"), self.person.build
        sketch = sketch._replace(strokes=self.person.strokes("front") + sketch.strokes)
        place = IDENTITY.moved(0, 9).scaled(1.05 + build.front[3] * 0.75, 1.1 * build.trunk)
        place = place.turned(self.skeleton.stance.lean).moved(*self.skeleton.point((0, -7.5)))
        joined = place.apply(_ABOVE_BELLY) & self.inside_chest
        return [replace(sketch.part(place, self.dyes, _TORSO_SHADOW), joined=joined)]

    def neck(self, *, back: bool) -> Part:
        skeleton, head = self.skeleton, self.skeleton.head
        thickness = 3 * min(skeleton.build.back[0], 1.15) / skeleton.build.head
        base = skeleton.warp(_NECK_BASE).tolist()
        top = [head.point((-1 + way * thickness, y)) for way in (-1, 1) for y in (3, 6)]
        shape = shapely.multipoints(base + top).convex_hull
        if back:
            return Part(shape, self.dyes["skin"])
        sketch = BODY.sketch(f"{self.outfit.setting('neckline', 'crew')} neck")
        sketch = sketch.marked(self.person.strokes("neck"))
        throat = sketch.part(skeleton, self.dyes, 1, trimmed=False)
        under_chin, under_jaw = head.apply_to_all(_UNDER_CHIN)
        return replace(
            throat,
            shape=shape | (throat.shape & self.chest),
            marks=(*throat.marks, Mark(under_jaw)),
            shade=under_chin,
            line=0.8,
        )

    @cached_property
    def chest(self) -> Geometry:
        return self.skeleton.apply(self._trunk.shape)

    @cached_property
    def inside_chest(self) -> Geometry:
        return self.skeleton.apply(_grown(self._trunk.outline))

    def _drape(self, length: str) -> Drape:
        """A skirt or tails of this length, or shorter if they would hide a false leg."""
        shown = self.person.prosthesis and "shin" in self.person.prosthesis
        flare = float(self.outfit.setting("flare", "1"))
        return Drape(self.skeleton, min(float(length), 16 if shown else sum(LEG)), flare)

    @cached_property
    def _tails_drape(self) -> Drape:
        return self._drape(self.outfit.setting("tails"))

    @cached_property
    def tails(self) -> Part | None:
        if not self.outfit.setting("tails"):
            return None
        folds = BODY.strokes("pleats" if self.outfit.setting("pleated") else "tails")
        strokes, cuts = (
            self.person.strokes("skirt", folds=folds),
            self.person.strokes("skirt cut"),
        )
        return self._tails_drape.part(self.dyes["body"], self.dyes, strokes, cuts)

    @cached_property
    def _round_seat(self) -> Geometry:
        return self.skeleton.apply(_grown(BODY.sketch("seat").outline, 0.05))

    @cached_property
    def _thighs(self) -> Geometry:
        return merged(
            limb.upper.apply(_grown(legwear.sketch("thigh").outline))
            for limb, legwear in zip(self.skeleton.legs, self.person.legwear, strict=True)
        )

    def _bare(self, side: int, half: str) -> Sketch:
        if side == NEAR and self.person.prosthesis and half in self.person.prosthesis:
            return self.person.prosthesis.sketch(half)
        return BODY.sketch(half).marked(self.person.strokes(f"bare {half}", side))

    def _cloth(self, side: int, halves: Sequence[str], book: Sketchbook) -> list[Sketch]:
        worn = (half for half in halves if half in book)
        return [book.sketch(half).marked(self.person.strokes(half, side)) for half in worn]

    def _skin(
        self, side: int, limb: Limb, halves: Sequence[str], under: Sketchbook | None, shadow: float
    ) -> list[Part]:
        """Only as much of a limb as shows, so that none of it strays through the cloth."""
        if under and not under.setting("bare-from"):
            return []
        upper, lower = (self._bare(side, half) for half in halves)
        if under:
            covered = _beyond(float(under.setting("bare-from")), -1)
            if halves[1] in under:
                return [lower.without(covered).part(limb.lower, self.dyes, shadow)]
            upper = upper.without(covered)
        return [self._limb(limb, [upper, lower], shadow)]

    def _limb(self, limb: Limb, halves: Sequence[Sketch], shadow: float) -> Part:
        upper, *lower = halves
        if lower:
            return limb.part(upper, lower[0], self.dyes, shadow, _JOINT_RADIUS)
        return upper.part(limb.upper, self.dyes, shadow)

    def _piece(self, sketch: Sketch) -> Part:
        if "hung-at" not in sketch.settings:
            return sketch.part(self.skeleton, self.dyes)
        x, y = map(float, sketch.settings["hung-at"].split())
        hanging = IDENTITY.moved(-x, -y).scaled(self.skeleton.build.extremities)
        hanging = hanging.turned(self.skeleton.stance.lean / 2)
        return sketch.part(hanging.moved(*self.skeleton.point((x, y))), self.dyes)

    def _foot(self, side: int) -> Part:
        limb, footwear = self.skeleton.legs[side], self.person.footwear[side]
        foot = (self.skeleton.stance.near, self.skeleton.stance.far)[side]
        place = IDENTITY.scaled(self.skeleton.build.extremities).turned(foot.tilt).moved(*limb.end)
        space = _Foreshortened(place) if foot.splayed else place
        part = footwear.sketch("foot").part(space, self.dyes, 1)
        if "shaft" not in footwear:
            return part
        shaft = footwear.sketch("shaft").part(limb.lower, self.dyes)
        return replace(part, shape=part.shape | shaft.shape, marks=part.marks + shaft.marks)


@cache
def _grown(outline: Stroke, by: float = -_OVERLAP) -> Geometry:
    return outline.shape.buffer(by, quad_segs=2)


@cache
def _beyond(y: float, way: int) -> Strokes:
    """A cut that takes all of a limb's half below a level or, with a `way` of -1, above it."""
    return (Stroke(shapely.box(-20, y, 20, y + 40 * way)),)


@cache
def _wrist(book: Sketchbook) -> Geometry:
    return book.sketch("forearm").shape & shapely.box(-ARM[1], _WRIST_FROM, ARM[1], ARM[1] + 2)

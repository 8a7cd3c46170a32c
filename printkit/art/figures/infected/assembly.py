"""Poses a creature's parts and stacks them into a figure, front and back."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

from printkit.art.figures.infected.creatures import Creature, Reach
from printkit.art.figures.infected.look import Design, InfectedLook, design
from printkit.art.figures.parts import EYE_HEIGHT, Figure, Part, pictured, placed
from printkit.art.figures.posable import Sketch
from printkit.art.figures.rig import Limb, weld
from printkit.art.geometry import IDENTITY, Box, Point, Transform, bearing, pieces, union
from printkit.art.miniatures.standees import OwnPictures

POSES = ("stand", "attack", "crouch")

_SIDES = ("near", "far")
_SKULL = Box(-18, -20, 20, 28)
_BELOW_GROUND = Box(-500, 0, 500, 500).polygon
_GIRTHS, _LOPSIDED_GIRTHS = {"near": 1, "far": 0.9}, {"near": 1.55, "far": 0.42}
_PROPORTION = 0.7  # the power by which hands and growths follow the size of what they are on
_LONGEST_HAND = 44
_OWN_EDGE = 0.7  # the line round a pack's own picture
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
    seat: Point  # what rests on the shoulders of somebody whom it rides
    throws: bool = False  # it attacks with a slab in its hand


def special(look: InfectedLook, seed: str, pose: str = "stand") -> Special:
    """The Infected whose id is `seed`, in one of `POSES`, or as near as it can get to `ride`."""
    return _special(look, seed, pose)  # A cache tells a default from the same value given.


@lru_cache(maxsize=16)
def from_pictures(own: OwnPictures) -> Special:
    """A pack's own picture, as its miniature shows it. It keeps the one pose that it has."""
    art = own.artwork(EYE_HEIGHT)
    outline = art.silhouette.buffer(_OWN_EDGE)
    body, parts = Box(*outline.bounds), (pictured(art.front, outline),)
    head = Box.around((body.centre[0], body.top + body.height / 8), *[body.height / 4] * 2)
    seat = body.centre[0], -body.height / 4
    return Special(lambda: parts, lambda: parts, head, head.centre, seat)


@lru_cache(maxsize=64)
def _special(look: InfectedLook, seed: str, pose: str) -> Special:
    chosen = design(look, seed)
    pose = pose if pose in chosen.body else "crouch"
    posed = _Posed(chosen, pose)
    sized = IDENTITY.scaled(chosen.size)
    skull = posed.skull.then(sized).box(_SKULL)
    return Special(
        posed.front,
        posed.back,
        skull,
        mouth=sized.point(posed.mouth),
        seat=sized.point(chosen.body.pelvis(pose)),
        throws=chosen.original and "attack held" in chosen.body,
    )


class _Posed:
    """A design in a pose. Its limbs look the same from both sides, so they are made once."""

    def __init__(self, chosen: Design, pose: str) -> None:
        self._design, self._pose, self._dyes = chosen, pose, chosen.dyes
        self._body = body = chosen.body
        self._bulk = body.number("torso", "bulk")
        self._trunk = IDENTITY.turned(body.number(pose, "lean")).moved(*body.pelvis(pose))
        head = IDENTITY.scaled(body.number("head", "size")).turned(body.number(pose, "nod"))
        self.skull = head.moved(*self._on_torso("head"))
        self.mouth = self.skull.point(chosen.head.points("head")["mouth"])
        # Borrowed arms keep their character, but meet the body half way.
        self._arm_girth = math.sqrt(body.radii("arm")[0] / chosen.arms.radii("arm")[0])
        self._arms = {side: self._arm(side) for side in _SIDES}
        self._legs = {side: self._leg(side) for side in _SIDES}

    def front(self) -> tuple[Part, ...]:
        arm, leg = self._arms["near"], self._legs["near"]
        far = [*self._growths("back"), self._arms["far"], self._legs["far"]]
        torso, chest = self._torso(behind=False), self._growths("chest")
        face = [self._head(behind=False), *self._growths("mouth")]
        if self._body.has(self._pose, "clutching"):  # the near hand holds the head
            return self._parts(*far, leg, torso, *chest, *face, arm)
        if self._body.has(self._pose, "knee-raised"):  # the near leg crosses the body
            (x, y), root = self._on_torso("near hip"), self._body.radii("thigh")[0]
            haunch = weld(torso, leg, (x - root / 2, y), root * 1.4)
            return self._parts(*far, haunch, *chest, arm, *face)
        return self._parts(*far, leg, self._with_arm(torso, "near"), *chest, *face)

    def back(self) -> tuple[Part, ...]:
        far = [*self._growths("mouth"), *self._growths("chest"), self._arms["near"]]
        body = self._with_arm(self._torso(behind=True), "far")
        head, hump = self._head(behind=True), self._growths("back")
        if self._design.head.has("head", "over-back"):  # its hair hangs over the shoulders
            return self._parts(*far, *self._legs.values(), body, *hump, head)
        necked = replace(weld(head, body, self.skull.point((0, 0)), _NAPE), shadow=body.shadow)
        return self._parts(*far, *self._legs.values(), necked, *hump)

    def _parts(self, *stack: Part) -> tuple[Part, ...]:
        """From the farthest to the nearest. What it holds is behind them all."""
        if (held := f"{self._pose} held") in self._body and self._design.original:
            wrist = IDENTITY.moved(*self._body.reach(self._pose, "near arm").end)
            stack = self._body.sketch(held).part(wrist, self._dyes, _HELD_DEPTH), *stack
        parts = tuple(replace(_above_ground(part), casts=part.shadow) for part in stack)
        size = self._design.size
        return parts if size == 1 else placed(parts, IDENTITY.scaled(size))

    def _on_torso(self, point: str) -> Point:
        return self._trunk.point(self._body.points("torso")[point])

    def _head(self, *, behind: bool) -> Part:
        head, own = self._design.head, f"{self._pose} head"
        sketch = head.sketch(own if own in head else "head", behind=behind)
        return sketch.part(self.skull, self._dyes, _HEAD_DEPTH)

    def _torso(self, *, behind: bool) -> Part:
        sketch = self._body.sketch("torso", behind=behind)
        return sketch.part(self._trunk, self._dyes, _TORSO_DEPTH * self._bulk)

    def _with_arm(self, torso: Part, side: str) -> Part:
        """The torso with an arm joined to it at the top of the shoulder."""
        x, y = self._on_torso(f"{side} shoulder")
        root = self._design.arms.radii("arm")[0] * self._arm_girth
        return weld(torso, self._arms[side], (x, y - root), root * 0.9)

    def _arm(self, side: str) -> Part:
        arms, hands = self._design.arms, self._design.hands
        reach, shoulder = self._body.reach(self._pose, f"{side} arm"), f"{side} shoulder"
        girth = self._arm_girth * (_LOPSIDED_GIRTHS if self._design.lopsided else _GIRTHS)[side]
        arm, facing = self._limb(arms, ("arm", "forearm"), shoulder, reach, -girth)
        hand, wrist = hands.sketch("hand"), arms.radii("arm")[2] * girth
        grip = _grip(hand, reach, wrist / hands.number("hand", "wrist"), facing)
        end = hand.part(grip, self._dyes, arm.shadow * _HAND_DEPTH)
        return weld(arm, end, reach.end, wrist * _SEAMLESS_END)

    def _leg(self, side: str) -> Part:
        body, reach = self._body, self._body.reach(self._pose, f"{side} leg")
        leg, _ = self._limb(body, ("thigh", "shin"), f"{side} hip", reach, 1)
        place = IDENTITY.turned(reach.turn).moved(*reach.end)
        foot = body.sketch("foot").part(place, self._dyes, leg.shadow)
        return weld(leg, foot, reach.end, body.radii("thigh")[2] * _SEAMLESS_END)

    def _limb(
        self, of: Creature, halves: tuple[str, str], root: str, reach: Reach, girth: float
    ) -> tuple[Part, float]:
        """The limb, and the way that it faces. It is mirrored if it folds anticlockwise."""
        limb = Limb(self._on_torso(root), reach.joint, reach.end, of.lengths(*halves), girth)
        limb = replace(limb, girth=girth * math.copysign(1, limb.bend))
        upper, lower = map(of.sketch, halves)
        radius = of.radii(halves[0])[1]
        depth = _THINNEST_LIMB_DEPTH + radius * abs(girth) * _DEPTH_PER_RADIUS
        part = limb.part(upper, lower, self._dyes, depth, radius * _SEAMLESS_JOINT)
        return part, math.copysign(1, limb.girth)

    def _growths(self, site: str) -> list[Part]:
        """The growths at the `mouth`, `chest` or `back`. Those on the back point outwards."""
        if site == "mouth" and self._pose == "attack":
            return []  # the picture aims its own tongue or bile
        sized, points = IDENTITY.scaled(self._bulk**_PROPORTION), self._body.points("torso")
        hump = sized.turned(self._body.number("torso", "hump-angle")).moved(*points["hump"])
        place = {
            "back": hump.then(self._trunk),
            "chest": sized.moved(*points["chest"]).then(self._trunk),
            "mouth": IDENTITY.moved(*self.mouth),
        }[site]
        growths = (each for each in self._design.growths if each.setting("site") == site)
        return [each.sketch("growth").part(place, self._dyes, _GROWTH_DEPTH) for each in growths]


def _above_ground(part: Part) -> Part:
    """Without what is under the ground, or the tip of a claw that curls back out of it."""
    cut = part.without(_BELOW_GROUND)
    if cut is part:
        return part
    scraps = sorted(pieces(cut.shape), key=lambda piece: piece.area)[:-1]
    return cut.without(union(scraps)) if scraps else cut


def _grip(hand: Sketch, reach: Reach, size: float, facing: float) -> Transform:
    """Fits a hand to a wrist, and lifts it if the ground would cut off its claws."""
    scale = min(size**_PROPORTION, _LONGEST_HAND / Box(*hand.shape.bounds).bottom)
    sized = IDENTITY.scaled(scale * facing, scale)
    angle = math.remainder(bearing(reach.joint, reach.end) - 90, 360) + reach.turn
    for lift in _LIFTS:
        grip = sized.turned(angle + math.copysign(lift, angle)).moved(*reach.end)
        if Box(*grip.apply(hand.shape).bounds).bottom < _DUG_IN:
            break
    return grip

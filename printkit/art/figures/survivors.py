"""From a look to a Survivor's figure."""

import zlib
from dataclasses import replace
from functools import cache, lru_cache, partial

from printkit.art.colour import Pigment
from printkit.art.figures import wardrobe
from printkit.art.figures.assembly import assemble
from printkit.art.figures.body import Person
from printkit.art.figures.builds import BUILDS
from printkit.art.figures.completion import complete
from printkit.art.figures.head import HeadLook
from printkit.art.figures.holds import Reach, bent
from printkit.art.figures.look import Look
from printkit.art.figures.parts import Figure, Framing, extent
from printkit.art.figures.pigments import EYE_COLOURS, HAIR_COLOURS, SKIN, faded, pigment
from printkit.art.figures.posable import Sketchbook
from printkit.art.figures.poses import CLOSE_UPS, POSES, STORY_POSES, Pose, acted
from printkit.art.figures.skeleton import Foot
from printkit.art.gear import GearDrawing, gear_of
from printkit.art.geometry import IDENTITY, Box

_BUMP = 0.35
_BROAD = 0.2  # of a paunch
_PALLOR = 0.16  # how much skin and hair fade
_OLD_STOOP = 9
_GRIME, _GRIMINESS = Pigment.of("#6e6656"), 0.13
# How far down from the top of the head a portrait must reach, in figure units, to show each.
_DEPTHS = {
    "wheelchair": 70, "cane": 70, "crutch": 68, "crutches": 68, "leg": 86, "blade": 92, "bump": 74,
}  # fmt: skip
_USUAL_DEPTH, _DOG_DEPTH = 50, 64
_PAUNCH_DEPTH = 21  # A broad body is seen from further off, to keep its hands in view.
_ON_BELLY = bent(98, 34, "open", -14)
_UNDER_BELLY = Reach((16, -4), 50, "relaxed", on_body=True)


@lru_cache(maxsize=24)
def survivor(
    look: Look,
    seed: str,
    weapon: GearDrawing | None = None,
    pose: str | None = None,
    expression: str | None = None,
) -> Figure:
    """`seed` is the Survivor's id and `weapon` names a drawing. The last two override the look."""
    look = complete(look, seed)
    posed = (POSES | STORY_POSES)[pose or str(look.pose)]
    if BUILDS[str(look.build)].paunch > _BROAD:
        posed = posed.off_hips()
    if look.pregnant and not pose:  # The weapon is kept off the belly.
        posed = posed._replace(carry="raised", near=_ON_BELLY, far=_UNDER_BELLY)
    person = person_with(look, seed)
    if mood := expression or posed.expression:
        person = replace(person, head=replace(person.head, expression=mood))
    gear = gear_of(weapon) if weapon and (pose or look.pose != "unarmed") else None
    if pose:
        return assemble(person, posed, gear)
    manner = person.head.expression, person.build.stoop
    figure = assemble(person, acted(posed, *manner), gear)
    shown = str(look.aid), str(look.prosthesis), "bump" if look.pregnant else ""
    depth: float = max(_DEPTHS.get(each, _DOG_DEPTH * (look.dog != "none")) for each in shown)
    depth = max(depth, _USUAL_DEPTH + _PAUNCH_DEPTH * BUILDS[str(look.build)].paunch)
    framing = Framing(depth * person.build.trunk, look.backdrop, look.facing == "left")
    close_up = cache(partial(assemble, person, acted(_close_up(look), *manner), gear))
    return replace(figure, close_up=close_up, framing=framing)


@lru_cache(maxsize=8)
def dog(look: Look) -> Figure:
    """A look's dog by itself. It is seen from the side, so its back is its other flank."""
    breed = wardrobe.DOGS.get(str(look.dog)) or wardrobe.DOGS["retriever"]
    dyes = {"dog": pigment(look.dog_colour or "tan")}
    parts = tuple(sketch.part(IDENTITY, dyes) for sketch in breed.sketches("dog"))
    whole = extent(parts)
    # With room before the muzzle, or a round frame would cut it off.
    head = Box(whole.left / 2, whole.top, whole.right + whole.height / 5, whole.centre[1])
    return Figure(lambda: parts, lambda: parts, head)


def _close_up(look: Look) -> Pose:
    """The pose's own, changed where it would hide what sets this person apart."""
    pose = CLOSE_UPS[str(look.pose)]
    if BUILDS[str(look.build)].paunch > _BROAD:
        pose = pose.off_hips()
    if pose.carry in ("close-far", "close-raised") and BUILDS[str(look.build)].front[1] > 1.1:
        pose = pose._replace(carry="close")  # Broad shoulders leave no room beside them.
    if look.aid != "none" or look.prosthesis != "none":
        pose = pose._replace(carry="close")
    elif look.pregnant:
        pose = pose._replace(carry="close-hanging", near=_ON_BELLY, far=_UNDER_BELLY)
    elif look.dog != "none":
        pose = pose._replace(carry="close-aim")  # It is held clear of the dog's head.
    if look.aid == "wheelchair":  # The far hand rests on the knee.
        pose = pose._replace(far=bent(74, 44, "relaxed"))
    if look.body_marks or look.prosthesis == "arm":
        pose = pose._replace(carry="close", near=bent(102, -20))
    if look.prosthesis in ("leg", "blade"):
        pose = pose._replace(
            stance=pose.stance._replace(near=Foot(-7, 6, 0, 0.2, splayed=True), far=Foot(7))
        )
    return pose


def person_with(look: Look, seed: str) -> Person:
    """Looks up each name in a complete look."""
    names: dict[str, str] = look.model_dump()
    outfit, child = wardrobe.OUTFITS[names["top"]], names["build"] == "child"
    damage = wardrobe.WEAR[look.wear or "clean"]
    extras = (
        *(wardrobe.BODY_MARKS[name] for name in look.body_marks or ()),
        *(wardrobe.DAMAGE[name] for name in damage),
        *(wardrobe.ACCESSORIES[name] for name in look.accessories or ()),
    )
    cloth = {
        "main": "top",
        "trim": "trim",
        "legs": "legwear",
        "feet": "footwear",
        "extra": "accessory",
    }
    dyes = {
        dye: faded(pigment(names[f"{key}_colour"])).mixed(_GRIME, _GRIMINESS * bool(damage))
        for dye, key in cloth.items()
    }
    head = _head_look(names, seed)
    dyes |= {"skin": head.skin, "body": dyes[outfit.setting("body", "main")]}
    gloves = [book.setting("gloves") for book in (*extras, outfit) if book.setting("gloves")]
    dyes["hands"] = pigment(gloves[0]) if gloves else dyes["skin"]
    if look.dog_colour:
        dyes["dog"] = pigment(look.dog_colour)
    prosthesis = wardrobe.PROSTHESES.get(names["prosthesis"])
    legwear, footwear = wardrobe.LEGWEAR[names["legwear"]], wardrobe.FOOTWEAR[names["footwear"]]
    near_leg = legwear
    near_foot: Sketchbook = footwear
    if look.leg_cast:
        near_foot = wardrobe.CAST
    if prosthesis and look.prosthesis != "arm":
        near_leg = legwear if legwear.setting("skirt") else wardrobe.LEGWEAR["shorts"]
        near_foot = prosthesis if look.prosthesis == "blade" else wardrobe.FOOTWEAR["trainers"]
    build = BUILDS[names["build"]].framed("masculine" if child else names["features"])
    if look.age == "old":
        build = build._replace(stoop=max(build.stoop, _OLD_STOOP))
    near_sleeve, far_sleeve = map(wardrobe.SLEEVES.get, _sleeves(look, outfit, "torn" in damage))
    return Person(
        seed,
        build._replace(bump=_BUMP * bool(look.pregnant)),
        head,
        dyes,
        outfit,
        (near_sleeve, far_sleeve),
        (near_leg, legwear),
        (near_foot, footwear),
        extras,
        pattern=wardrobe.PATTERNS.get(names["pattern"]),
        bust=names["features"] == "feminine" and not child,
        prosthesis=prosthesis,
        aid=wardrobe.AIDS.get(names["aid"]),
        dog=wardrobe.DOGS.get(names["dog"]),
    )


def _sleeves(look: Look, outfit: wardrobe.Outfit, torn: bool) -> tuple[str, str]:
    """Near and far, pushed up to show a tattoo, a scar or a false arm."""
    near = far = outfit.setting("sleeves", "long")
    if near in ("none", "puffed"):
        return near, far
    if look.body_marks and near != "short":
        near = far = "rolled"
    if look.prosthesis == "arm":
        return "short", far
    return "torn" if torn else near, far


def _head_look(names: dict[str, str], seed: str) -> HeadLook:
    beard, hat = names["beard_colour"], names["headwear_colour"]
    return HeadLook(
        skin=faded(pigment(names["skin"], SKIN), _PALLOR),
        age=names["age"],
        face=names["face"],
        features=names["features"],
        expression=names["expression"],
        eye_colour=pigment(names["eye_colour"], EYE_COLOURS),
        hair=names["hair"],
        hair_colour=faded(pigment(names["hair_colour"], HAIR_COLOURS), _PALLOR),
        beard_colour=faded(pigment(beard, HAIR_COLOURS), _PALLOR) if beard else None,
        facial_hair=names["facial_hair"],
        headwear=names["headwear"],
        headwear_colour=faded(pigment(hat)) if hat else None,
        glasses=names["glasses"],
        wear=names["wear"] or "clean",
        mask=names.get("mask") or "none",
        marks=tuple(names.get("face_marks") or ()),
        seed=zlib.crc32(seed.encode()),
    )

"""From a look to a Survivor's figure."""

import zlib
from dataclasses import replace
from functools import lru_cache, partial

from printkit.art.figures.assembly import assemble
from printkit.art.figures.body import Person
from printkit.art.figures.builds import BUILDS
from printkit.art.figures.completion import complete
from printkit.art.figures.head import HeadLook
from printkit.art.figures.look import Look
from printkit.art.figures.parts import Figure
from printkit.art.figures.pigments import EYE_COLOURS, HAIR_COLOURS, SKIN, pigment
from printkit.art.figures.poses import POSES, STORY_POSES
from printkit.art.figures.wardrobe.accessories import ACCESSORIES
from printkit.art.figures.wardrobe.footwear import FOOTWEAR
from printkit.art.figures.wardrobe.limbs import LEGWEAR, SLEEVES
from printkit.art.figures.wardrobe.outfits import OUTFITS
from printkit.art.figures.wardrobe.patterns import PLAIN, Trimmings
from printkit.art.figures.wardrobe.tailoring import BUST
from printkit.art.gear import GEAR


@lru_cache(maxsize=64)
def survivor(
    look: Look,
    seed: str,
    weapon: str | None = None,
    pose: str | None = None,
    expression: str | None = None,
) -> Figure:
    """`seed` is the Survivor's id and `weapon` names a drawing. The last two override the look."""
    look = complete(look, seed)
    posed = (POSES | STORY_POSES)[pose or str(look.pose)]
    person = person_with(look, seed)
    if mood := expression or posed.expression:
        person = replace(person, head=replace(person.head, expression=mood))
    gear = GEAR[weapon] if weapon else None
    figure = assemble(person, posed, gear)
    if pose:
        return figure
    return replace(figure, close_up=partial(assemble, person, posed.for_portrait(), gear))


def person_with(look: Look, seed: str) -> Person:
    """Look up each name in a complete look."""
    names: dict[str, str] = look.model_dump(exclude={"accessories"})
    outfit, child = OUTFITS[names["top"]], names["build"] == "child"
    accessories = [ACCESSORIES[accessory] for accessory in look.accessories or ()]
    frame = Trimmings(front=BUST if names["features"] == "feminine" and not child else ())
    trimmings = sum((one.trimmings for one in accessories), frame + outfit.trimmings)
    dyes = {
        "main": pigment(names["top_colour"]),
        "trim": pigment(names["trim_colour"]),
        "skin": pigment(names["skin"], SKIN),
        "legs": pigment(names["legwear_colour"]),
        "feet": pigment(names["footwear_colour"]),
        "extra": pigment(names["accessory_colour"]),
    }
    sleeve = SLEEVES[outfit.sleeves] if outfit.sleeves else None
    gloves = [tone for tone in (*(one.gloves for one in accessories), outfit.gloves) if tone]
    return Person(
        BUILDS[names["build"]].framed("masculine" if child else names["features"]),
        _head_look(names, seed),
        outfit._replace(trimmings=trimmings),
        (sleeve, sleeve),
        (LEGWEAR[names["legwear"]],) * 2,
        (FOOTWEAR[names["footwear"]],) * 2,
        dyes | {"body": dyes[outfit.body], "hands": pigment(gloves[0]) if gloves else dyes["skin"]},
        on_skin=(sum((one.wrist for one in accessories), PLAIN), PLAIN),
    )


def _head_look(names: dict[str, str], seed: str) -> HeadLook:
    return HeadLook(
        skin=pigment(names["skin"], SKIN),
        age=names["age"],
        face=names["face"],
        features=names["features"],
        expression=names["expression"],
        eye_colour=pigment(names["eye_colour"], EYE_COLOURS),
        hair=names["hair"],
        hair_colour=pigment(names["hair_colour"], HAIR_COLOURS),
        facial_hair=names["facial_hair"],
        headwear=names["headwear"],
        headwear_colour=pigment(names["headwear_colour"]) if names["headwear_colour"] else None,
        glasses=names["glasses"],
        mask=names.get("mask") or "none",
        marks=tuple(names.get("face_marks") or ()),
        seed=zlib.crc32(seed.encode()),
    )

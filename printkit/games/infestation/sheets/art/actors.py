"""The people who act in the pictures, living and dead."""

from functools import cache

from printkit.art.figures.horde import number_wearing, townsperson
from printkit.art.figures.look import Look
from printkit.art.figures.parts import Figure
from printkit.art.figures.survivors import survivor
from printkit.art.scenes.staging import Actor

_PLAIN = {
    "build": "average",
    "age": "adult",
    "headwear": "none",
    "glasses": "none",
    "facial_hair": "none",
    "accessories": (),
}
#: Features, skin, hair, top and its colour; then whatever else marks them out.
_PARTS: dict[str, tuple[str, dict[str, str]]] = {
    "officer": ("feminine brown bun police blue", {"headwear": "police-cap"}),
    "worker": ("masculine fair crop hi-vis orange", {"headwear": "hard-hat"}),
    "arbites": ("masculine dark crop armour charcoal", {"headwear": "riot-helmet"}),
    "trooper": ("feminine tan bun soldier olive", {"headwear": "army-helmet"}),
    "scientist": ("feminine golden bob lab-coat white", {"glasses": "round"}),
    "medic": ("masculine deep buzz scrubs teal", {}),
    "firefighter": ("feminine olive ponytail firefighter navy", {"headwear": "fire-helmet"}),
    "sister": ("feminine pale bob clergy charcoal", {"headwear": "hood", "age": "old"}),
    "girl": ("feminine dark pigtails jumper red", {"build": "child", "age": "child"}),
    "boy": ("masculine fair messy hoodie sky", {"build": "child", "age": "child"}),
    "clerk": ("masculine olive side-part suit grey", {"glasses": "square"}),
    "ganger": ("feminine pale mohawk biker maroon", {"glasses": "goggles"}),
    "robber": ("masculine tan crop jumper charcoal", {"headwear": "beanie"}),
    "cook": ("masculine golden buzz chef white", {"headwear": "chef-hat", "build": "heavy"}),
    "granny": ("feminine brown curly cardigan lilac", {"age": "old", "glasses": "cat-eye"}),
    "alien": ("neutral #8f86d8 bald armour teal", {"glasses": "goggles", "build": "tall"}),
}
_CHOSEN = ("features", "skin", "hair", "top", "top_colour")


def person(part: str, pose: str, x: float = 0, gear: str | None = None, y: float = 0) -> Actor:
    return Actor(_played(part, pose, gear), x, y)


@cache
def _played(part: str, pose: str, gear: str | None) -> Figure:
    usual, marks = _PARTS[part]
    look = Look.model_validate(
        {**_PLAIN, **dict(zip(_CHOSEN, usual.split(), strict=True)), **marks}
    )
    return survivor(look, part, gear, pose)


def dead(top: str, x: float, pose: str | None = None, *, left: bool = True) -> Actor:
    """A zombie, known by what it wears."""
    return Actor(townsperson(number_wearing(top), pose), x, flipped=left)

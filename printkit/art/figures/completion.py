"""Fills in what a look leaves out, by lots that depend only on the Survivor's own id."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from printkit.art.chance import Options, lot
from printkit.art.figures import head
from printkit.art.figures.hints import HINTS
from printkit.art.figures.look import Look
from printkit.art.figures.pigments import EYE_COLOURS, SKIN, pigment
from printkit.art.figures.poses import POSES
from printkit.art.figures.wardrobe.everyday import EVERYDAY
from printkit.art.figures.wardrobe.footwear import FOOTWEAR
from printkit.art.figures.wardrobe.outfits import OUTFITS

_HAIR = {
    "feminine": "bun ponytail pixie bob long curly braids",
    "masculine": "buzz crop side-part quiff messy",
    "neutral": "messy curly pixie crop ponytail bob side-part quiff",
}
_COILED_HAIR = {
    "feminine": "afro locs braids bun curly cornrows",
    "masculine": "buzz flat-top afro locs cornrows crop",
    "neutral": "afro locs cornrows curly buzz pixie",
}
_PLAIN_CLOTHES = "t-shirt shirt hoodie jumper cardigan jacket biker trench-coat vest office sports"
_CASUAL_SCHEMES = """cream/red/navy silver/orange/denim pink/white/charcoal navy/yellow/khaki
    maroon/cream/silver olive/cream/brown sky/white/charcoal yellow/charcoal/blue mint/navy/grey
    blue/cream/tan charcoal/red/sky white/green/olive"""
_EXPRESSIONS = "calm determined tired fierce smirking scowling worried smiling grinning"
_SPARE_ACCESSORIES = "backpack first-aid-kit scarf bandolier bandage satchel watch gloves"
_SOFT_HATS = ("cap", "beanie", "bandana")
_HAT_COLOURS = "red navy forest charcoal mustard maroon"
_ACCESSORY_COLOURS = "brown tan olive rust maroon"
_DARK_SKIN = 0.52  # luma
_TOP_HINTS = {name: outfit.worn_by for name, outfit in OUTFITS.items()}
_MEANINGS = {
    field: {word: value for value, words in values.items() for word in words.split()}
    for field, values in (HINTS | {"top": _TOP_HINTS}).items()
}


@lru_cache(maxsize=4096)
def complete(look: Look, seed: str, concept: str = "") -> Look:
    """The look, with all but its emblem filled in. `seed` is the Survivor's id."""
    casting = _Casting(seed, _hinted(seed, concept), look.model_dump(exclude_none=True))
    casting.choose_body()
    casting.choose_head()
    casting.choose_clothes()
    casting.choose("pose", POSES)
    return Look.model_construct(**casting.chosen)


def _hinted(seed: str, concept: str) -> dict[str, str]:
    """Later words win, as the noun comes last. An id hints only at features: Hunter is a name."""
    hinted = {}
    for field, meanings in _MEANINGS.items():
        words = _words(concept)
        if field == "features":
            words = [*reversed(_words(seed)), *words]
        if found := [meanings[word] for word in words if word in meanings]:
            hinted[field] = found[-1]
    return hinted


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _other_than(taken: str, options: str) -> list[str]:
    return [option for option in options.split() if option != taken]


class _Casting:
    def __init__(self, seed: str, hinted: Mapping[str, str], given: dict[str, Any]) -> None:
        self.seed, self.chosen = seed, {**hinted, **given}
        if given.get("build") == "child" and "age" not in given:
            self.chosen["age"] = "child"
        if hinted.get("features") == "feminine" or given.get("features") == "feminine":
            self.chosen |= {"facial_hair": "none", **given}
        if self.chosen.get("age") == "child":
            self.chosen |= {"build": "child", "facial_hair": "none", **given}

    def choose(self, field: str, options: Options) -> str:
        if field not in self.chosen:
            self.chosen[field] = lot(self.seed, field, options)
        return str(self.chosen[field])

    def choose_body(self) -> None:
        bearded = self.chosen.get("facial_hair", "none") != "none"
        in_dress = self.chosen.get("top") == "dress" or "skirt" in self.chosen.get("legwear", "")
        self.choose("features", "masculine" if bearded else "feminine" if in_dress else "neutral")
        age = self.choose("age", "young adult adult middle-aged")
        builds = "average average slight tall stocky heavy"
        self.choose(
            "build", "stooped stooped stocky slight" if age == "old" else builds + " athletic"
        )
        self.choose("skin", SKIN)

    def choose_head(self) -> None:
        age, features, build = (self.chosen[field] for field in ("age", "features", "build"))
        dark = pigment(self.chosen["skin"], SKIN).luma < _DARK_SKIN
        faces = {"heavy": "heavy round", "child": "round heart", "stocky": "square round heavy"}
        self.choose("face", faces.get(build) or [face for face in head.FACES if face != "heavy"])
        self.choose("expression", _EXPRESSIONS)
        self.choose("eye_colour", "brown" if dark else EYE_COLOURS)
        styles = (_COILED_HAIR if dark else _HAIR)[features]
        man = features == "masculine" and age != "child"
        if man and age in ("middle-aged", "old"):
            styles = "bald receding receding crop side-part buzz"
        self.choose("hair", styles)
        colours = "black dark-brown" if dark else "black dark-brown brown auburn ginger blonde"
        by_age = {"old": "grey white", "middle-aged": colours + " grey"}
        self.choose("hair_colour", by_age.get(age, colours))
        self.choose(
            "facial_hair", "none none none stubble moustache goatee beard" if man else "none"
        )
        self.choose("glasses", "none round square" + ("" if age == "old" else " none" * 6))

    def choose_clothes(self) -> None:
        child = self.chosen["age"] == "child"
        outfit = OUTFITS[self.choose("top", "t-shirt hoodie sports" if child else _PLAIN_CLOTHES)]
        schemes = outfit.schemes.split() + (_CASUAL_SCHEMES.split() if outfit.casual else [])
        matching = [one for one in schemes if one.split("/")[0] == self.chosen.get("top_colour")]
        main, trim, legs = lot(self.seed, "scheme", matching or schemes).split("/")
        top_colour = self.choose("top_colour", main)
        self.choose("trim_colour", main if trim == top_colour else trim)
        self.choose("legwear_colour", top_colour if legs == main else legs)
        self.choose("legwear", outfit.legwear)
        self.choose("footwear_colour", FOOTWEAR[self.choose("footwear", outfit.footwear)].colours)
        if self.choose("headwear", outfit.headwear) in _SOFT_HATS:
            self.choose("headwear_colour", _other_than(top_colour, _HAT_COLOURS))
        elif self.chosen["headwear"] == "scrub-cap":
            self.choose("headwear_colour", top_colour)
        self.choose("accessory_colour", _other_than(top_colour, _ACCESSORY_COLOURS))
        spare = "backpack scarf" if child else _SPARE_ACCESSORIES
        if self.chosen["top"] not in EVERYDAY:
            spare = "backpack first-aid-kit bandage watch"
        usual = outfit.accessories.split()[:1]
        accessories = dict.fromkeys([*usual, lot(self.seed, "accessories", spare)])
        self.chosen.setdefault("accessories", tuple(accessories))

"""Completes a look: from what its description says, then by lots that depend only on the id."""

from functools import lru_cache
from typing import Any

from printkit.art.chance import Options, lot
from printkit.art.descriptions.claims import LISTS, NOTHING_SAID, Description
from printkit.art.descriptions.reader import description_of
from printkit.art.figures import head
from printkit.art.figures.look import Look
from printkit.art.figures.pigments import EYE_COLOURS, HUMAN_SKIN, SKIN, pigment
from printkit.art.figures.portraits import BACKDROPS
from printkit.art.figures.poses import ARMED_POSES
from printkit.art.figures.wardrobe import FOOTWEAR, OUTFITS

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
_MISLEADING_FACES = {"feminine": ("square", "heavy"), "masculine": ("heart",), "neutral": ()}
_PLAIN_CLOTHES = "t-shirt shirt hoodie jumper cardigan jacket biker trench-coat vest office sports"
_CASUAL_SCHEMES = """cream/red/navy silver/orange/denim pink/white/charcoal navy/yellow/khaki
    maroon/cream/silver olive/cream/brown sky/white/charcoal yellow/charcoal/blue mint/navy/grey
    blue/cream/tan charcoal/red/sky white/green/olive"""
_EXPRESSIONS = "calm determined tired fierce smirking scowling worried smiling grinning"
_SPARE_ACCESSORIES = "backpack scarf bandolier satchel watch"
_SOFT_HATS = ("cap", "beanie", "bandana")
_HAT_COLOURS = "red navy forest charcoal mustard maroon"
_ACCESSORY_COLOURS = "brown tan olive rust maroon"
_DETAILED_FROM = 4  # stated traits
_DARK_SKIN, _FAIR_SKIN = 0.52, 0.7  # luma
_FEMININE = {"dress", "bride", "nun", "ball-gown", "sari", "skirt", "long-skirt", "heels", "hijab"}
_FAIR = {"ginger", "auburn", "blonde"}
_COILED = {"afro", "locs", "cornrows", "flat-top"}
_WORN_OVER_ANY_HAIR = ("wimple", "bridal-veil", "wizard-hat")
# Words such as "a hat" or "short hair" leave these open. Elsewhere the first value is the best.
_OPEN_TO_CHANCE = ("skin", "hair", "hair_colour", "headwear", "glasses", "legwear", "footwear")
_ONLY_IF_SAID = {
    "aid": "none", "prosthesis": "none", "dog": "none", "pregnant": False, "mask": "none",
    "pattern": "none", "leg_cast": False,
    "body_marks": (), "face_marks": (),
}  # fmt: skip


@lru_cache(maxsize=4096)
def complete(look: Look, seed: str, description: Description = NOTHING_SAID) -> Look:
    """The look, with all but its emblem filled in. `seed` is the character's id."""
    choices = _Choices(seed, look.model_dump(exclude_none=True), description)
    choices.choose_body()
    choices.choose_head()
    choices.choose_clothes()
    choices.choose_accessories()
    choices.choose("pose", ARMED_POSES)
    # Chance does not tear or stain a uniform, which is how its wearer is known.
    everyday = OUTFITS[choices.chosen["top"]].everyday and choices.chosen["age"] != "child"
    rough = everyday and not choices.in_detail
    choices.choose("wear", "dirty dirty dirty torn bloody" if rough else "dirty", "clean")
    choices.choose("facing", "right left")
    choices.choose("backdrop", BACKDROPS)
    said = {key: choices.best(key) for key in choices.said}
    chosen: dict[str, Any] = _ONLY_IF_SAID | said | choices.chosen
    return Look.model_construct(**chosen)


def inherited_look(old: Any, new: Any) -> Look:
    """What a character keeps of the look of one whom they replace, given their own words."""
    before = description_of(old).said + description_of(old.model_copy(update={"about": ""})).said
    unchanged = {(said.key, said.values) for said in before}
    changed = {
        key
        for key, values, *_ in description_of(new).said
        if (key, values) not in unchanged and getattr(old.look, key, None) not in values
    }
    look: Look = old.look
    if changed & {"features", "age", "top"}:  # It is somebody else.
        return type(look).model_construct(emblem=look.emblem)
    return type(look).model_construct(**look.model_dump(exclude=changed))


def _other_than(taken: str, options: str) -> list[str]:
    return [option for option in options.split() if option != taken]


class _Choices:
    def __init__(self, seed: str, given: dict[str, Any], description: Description) -> None:
        self.seed, self.chosen, self.denied = seed, given, description.denied
        self.said = {said.key: said for said in description.said if said.key not in given}
        # Chance adds nothing that would compete with a detailed description.
        self.in_detail = sum(said.direct for said in self.said.values()) >= _DETAILED_FROM

    def best(self, key: str) -> Any:
        """What is written or said so far, if anything."""
        if key in self.chosen or key not in self.said:
            return self.chosen.get(key)
        values = self.said[key].values
        return values if key in LISTS else True if values == ("true",) else values[0]

    def described(self, key: str) -> str | None:
        """The value, if the words are about this very thing, and do not merely suggest it."""
        return self.said[key].values[0] if key in self.said and self.said[key].direct else None

    def allowed(self, key: str, options: Options) -> list[str]:
        names = options.split() if isinstance(options, str) else options
        return [name for name in names if (key, name) not in self.denied]

    def choose(self, key: str, options: Options, otherwise: str | None = None) -> str:
        """`otherwise` has the options for when the words deny all the usual ones."""
        if key not in self.chosen:
            names = self.allowed(key, options)
            if said := self.said.get(key):
                usual = [name for name in names if name in said.values and key in _OPEN_TO_CHANCE]
                names = usual or [said.values[0]]
            self.chosen[key] = lot(self.seed, key, names or otherwise or options)
        return str(self.chosen[key])

    def choose_body(self) -> None:
        if self.chosen.get("build") == "child":
            self.chosen.setdefault("age", "child")
        age = self.choose("age", "young adult adult middle-aged")
        if age == "child":
            self.chosen.setdefault("build", "child")
        worn = {self.best(key) for key in ("top", "legwear", "footwear", "headwear")}
        bearded = self.best("facial_hair") not in (None, "none")
        feminine = self.best("pregnant") or (worn & _FEMININE and not bearded)
        self.choose("features", "feminine" if feminine else "masculine" if bearded else "neutral")
        builds = "average average slight tall stocky heavy athletic"
        self.choose("build", "stooped stooped stocky slight" if age == "old" else builds, "average")
        skins = list(HUMAN_SKIN)
        if self.described("hair") in _COILED:
            skins = skins[4:]
        elif self.described("hair_colour") in _FAIR:
            skins = skins[:3]
        self.choose("skin", skins)

    def choose_head(self) -> None:
        age, features, build = (self.chosen[key] for key in ("age", "features", "build"))
        luma = pigment(self.chosen["skin"], SKIN).luma
        dark = luma < _DARK_SKIN
        faces = {"heavy": "heavy round", "child": "round heart", "stocky": "square round heavy"}
        usual = faces.get(build, "").split() or [face for face in head.FACES if face != "heavy"]
        self.choose("face", [face for face in usual if face not in _MISLEADING_FACES[features]])
        self.choose("expression", _EXPRESSIONS)
        self.choose("eye_colour", "brown" if dark else EYE_COLOURS)
        styles = (_COILED_HAIR if dark else _HAIR)[features]
        man = features == "masculine" and age not in ("child", "young")
        if man and age in ("middle-aged", "old"):
            styles = "receding crop side-part buzz"
            styles += "" if self.described("hair_colour") else " bald"
        self.choose("hair", styles)
        colours = "black dark-brown" + " brown auburn ginger blonde" * (luma > _FAIR_SKIN)
        by_age = {"old": "grey white", "middle-aged": colours + " grey"}
        beard = self.best("beard_colour")
        self.choose("hair_colour", beard or by_age.get(age, colours))
        if (features == "feminine" or age == "child") and not self.described("facial_hair"):
            self.chosen.setdefault("facial_hair", "none")  # Not every lumberjack has a beard.
        beards = "none none none stubble moustache goatee beard"
        self.choose("facial_hair", beards if man else "none")
        glasses = "round square" + " none" * (5 if age == "old" else 16)
        top = OUTFITS.get(self.best("top") or "")
        self.choose("glasses", "none" if top and top.fantasy else glasses)

    def choose_clothes(self) -> None:
        child = self.chosen["age"] == "child"
        outfit = OUTFITS[self.choose("top", "t-shirt hoodie sports" if child else _PLAIN_CLOTHES)]
        schemes = outfit.schemes.split() + (_CASUAL_SCHEMES.split() if outfit.casual else [])
        schemes = [
            one for one in schemes if self.allowed("top_colour", one.split("/")[:1])
        ] or schemes
        matching = [one for one in schemes if one.split("/")[0] == self.best("top_colour")]
        main, trim, legs = lot(self.seed, "scheme", matching or schemes).split("/")
        top_colour = self.choose("top_colour", main, "grey")
        self.choose("trim_colour", main if trim == top_colour else trim)
        self.choose("legwear_colour", top_colour if legs == main else legs)
        self.choose("legwear", outfit.legwear, "trousers")
        footwear = self.choose("footwear", outfit.footwear, "trainers")
        self.choose("footwear_colour", FOOTWEAR[footwear].colours)
        hats = outfit.headwear.split()
        if self.in_detail and "none" in hats and "headwear" not in self.said:
            hats = ["none"]
        if (self.described("hair") or self.described("hair_colour")) and not self.described(
            "headwear"
        ):
            self.said.pop("headwear", None)  # Hair that was worth describing should be seen.
            hats = [hat for hat in hats if hat in _WORN_OVER_ANY_HAIR] or ["none"]
        if self.choose("headwear", hats, "none") in _SOFT_HATS:
            self.choose("headwear_colour", _other_than(top_colour, _HAT_COLOURS))
        elif self.chosen["headwear"] in ("scrub-cap", "hazmat-hood", "cowl") or (
            outfit.fantasy and self.chosen["headwear"] in ("wizard-hat", "feathered-cap")
        ):
            self.choose("headwear_colour", top_colour)

    def choose_accessories(self) -> None:
        top = self.chosen["top"]
        self.choose("accessory_colour", _other_than(self.chosen["top_colour"], _ACCESSORY_COLOURS))
        spare = "backpack scarf" if self.chosen["age"] == "child" else _SPARE_ACCESSORIES
        if self.in_detail or not OUTFITS[top].everyday:
            spare = "watch"
        by_chance = [] if OUTFITS[top].fantasy else [lot(self.seed, "accessories", spare)]
        extra = self.best("accessories") or by_chance
        plain = self.in_detail and OUTFITS[top].everyday
        usual = [] if plain else OUTFITS[top].accessories.split()[:1]
        accessories = self.allowed("accessories", dict.fromkeys([*usual, *extra]))
        self.chosen.setdefault("accessories", tuple(accessories))

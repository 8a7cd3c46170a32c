"""The Horde: townspeople in what they were wearing, torn and stained."""

from dataclasses import replace
from functools import cache, lru_cache

from printkit.art.chance import lot
from printkit.art.colour import Pigment
from printkit.art.figures.assembly import assemble
from printkit.art.figures.body import Person
from printkit.art.figures.completion import complete
from printkit.art.figures.head import INFECTIONS
from printkit.art.figures.look import Look
from printkit.art.figures.parts import Figure
from printkit.art.figures.poses import HORDE_POSES, STORY_POSES
from printkit.art.figures.survivors import person_with
from printkit.art.figures.wardrobe import FOOTWEAR, HORDE, HOUND, SLEEVES, TORN_TROUSERS
from printkit.art.geometry import IDENTITY, Box

_PALLORS = "#a9b89a #b4bcae #9fb0a6 #b9b995"
_DRESSES = ("dress", "ball-gown", "bride", "nun", "sari")
_GRIME = Pigment.of("#77705f")
# In an order that mixes uniforms with everyday clothes, even in a small Horde.
_TOPS = (
    "jumper", "apron", "trench-coat", "clergy", "firefighter", "mechanic", "vest", "sports",
    "t-shirt", "office", "biker", "shirt", "armour", "jacket", "prisoner", "soldier", "hi-vis",
    "cardigan", "police", "dress", "suit", "hoodie", "farmer", "scrubs", "chef", "lab-coat",
)  # fmt: skip


def townsperson(number: int, pose: str | None = None, top: str | None = None) -> Figure:
    """Neighbouring numbers differ in outfit and in pose, unless those are named."""
    poses = list(HORDE_POSES)
    pose = pose or poses[(number - 1) % len(poses)]
    return _townsperson(f"horde-{number}", pose, top or _TOPS[number % len(_TOPS)])


@lru_cache(maxsize=256)
def _townsperson(seed: str, pose: str, top: str) -> Figure:
    person = person_with(complete(_look(top, seed), seed), seed)
    return assemble(_ragged(_infected(person, seed), seed), (HORDE_POSES | STORY_POSES)[pose])


@lru_cache(maxsize=16)
def turned(look: Look, seed: str) -> Figure:
    """Somebody with a complete look, as one of the Infected."""
    return assemble(_infected(person_with(look, seed), seed), HORDE_POSES["shamble"])


@cache
def hound() -> Figure:
    """A dead dog. It is seen from the side, so its back is its other flank."""
    parts = tuple(sketch.part(IDENTITY, {}) for sketch in HOUND.sketches("hound"))
    return Figure(lambda: parts, lambda: parts, Box(25, -62, 60, -27))


def number_wearing(top: str) -> int:
    """The first townsperson who wears it."""
    return _TOPS.index(top) or len(_TOPS)


def _look(top: str, seed: str) -> Look:
    features = "feminine" if top in _DRESSES else lot(seed, "features", "feminine masculine")
    unkempt = (
        "lank lank lank messy long ponytail"
        if features == "feminine"
        else "messy receding bald lank crop"
    )
    return Look(
        top=top,
        features=features,
        build=lot(seed, "build", "average average slight slight tall stocky heavy"),
        face=lot(seed, "face", "gaunt gaunt long square"),
        hair=lot(seed, "hair", unkempt),
        facial_hair="none",
        glasses="none",
        accessories=(),
        wear="clean",
    )


def _infected(person: Person, seed: str) -> Person:
    dyes = {tone: colour.mixed(_GRIME, 0.26) for tone, colour in person.dyes.items()}
    skin = person.dyes["skin"].mixed(Pigment.of(lot(seed, "pallor", _PALLORS)), 0.74)
    hair = person.head.hair_colour.mixed(_GRIME, 0.35).darker(0.12)
    head = replace(
        person.head, skin=skin, hair_colour=hair, infection=lot(seed, "infection", INFECTIONS)
    )
    return replace(person, head=head, dyes=dyes | {"skin": skin, "hands": skin})


def _ragged(person: Person, seed: str) -> Person:
    def befell(what: str) -> bool:
        return lot(seed, what, "yes no") == "yes"

    near_sleeve, far_sleeve = (
        SLEEVES["torn"] if sleeve and befell(f"sleeve {side}") else sleeve
        for side, sleeve in enumerate(person.sleeves)
    )
    near_leg, far_leg = (
        TORN_TROUSERS if "shin" in leg and befell(f"leg {side}") else leg
        for side, leg in enumerate(person.legwear)
    )
    shoe = person.footwear[0]
    return replace(
        person,
        extras=(HORDE,),
        sleeves=(near_sleeve, far_sleeve),
        legwear=(near_leg, far_leg),
        footwear=(FOOTWEAR["barefoot"] if befell("shoe") and "shaft" not in shoe else shoe, shoe),
    )

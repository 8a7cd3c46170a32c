"""What a pack may say about an Infected's appearance, and how the rest is chosen."""

from collections.abc import Collection, Mapping
from typing import Annotated, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from printkit.art.chance import dice
from printkit.art.choices import ColourIn, OneOf, listed
from printkit.art.colour import Pigment
from printkit.art.figures.infected.creatures import (
    ARMS,
    BODIES,
    GROWTHS,
    HANDS,
    HEADS,
    Creature,
    dyes,
)
from printkit.art.figures.pigments import CLOTH, HUMAN_SKIN, Cloth, pigment
from printkit.art.figures.posable import Sketchbook
from printkit.art.figures.svg_parts import Dyes

SIZES = {"small": 0.8, "normal": 1.0, "large": 1.15}
DEAD_SKIN = {
    "ashen": Pigment.of("#c4c2bb"),
    "bruised": Pigment.of("#a895ad"),
    "charred": Pigment.of("#77696a"),
    "drowned": Pigment.of("#93b0b3"),
    "jaundiced": Pigment.of("#cdbd78"),
    "mouldy": Pigment.of("#94a878"),
    "raw": Pigment.of("#c98a7c"),
}
_SKINS = DEAD_SKIN | HUMAN_SKIN
_GRIME, _GRIMINESS = Pigment.of("#6e6656"), 0.35


_Growths = Annotated[tuple[Annotated[str, OneOf("growth", GROWTHS)], ...], BeforeValidator(listed)]


class InfectedLook(BaseModel):
    """How an Infected is drawn. Whatever is left out is chosen from its id."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    body: Annotated[str, OneOf("body", BODIES)] | None = Field(
        default=None,
        description="Whose trunk and legs it has. Other parts match unless you choose them.",
    )
    head: Annotated[str, OneOf("head", HEADS)] | None = Field(
        default=None, description="The head and its face."
    )
    arms: Annotated[str, OneOf("kind of arms", ARMS)] | None = Field(
        default=None, description="The arms, from shoulder to wrist."
    )
    hands: Annotated[str, OneOf("kind of hands", HANDS)] | None = Field(
        default=None, description="What the arms end in."
    )
    growths: _Growths | None = Field(
        default=None, description="A list of things that sprout from it; `[]` for none."
    )
    skin: Annotated[str, ColourIn("skin colour", _SKINS)] | None = Field(
        default=None, description="The colour of the skin."
    )
    top_colour: Cloth | None = Field(
        default=None, description="The colour of the rags above the waist."
    )
    legwear_colour: Cloth | None = Field(
        default=None, description="The colour of the rags below the waist."
    )
    size: Annotated[str, OneOf("size", SIZES)] | None = Field(
        default=None, description="Its size against the usual one for its body."
    )
    lopsided: bool | None = Field(
        default=None, description="Whether one arm is overgrown and the other withered."
    )


class Design(NamedTuple):
    """A look with nothing left to choose."""

    body: Creature
    head: Creature
    arms: Creature
    hands: Creature
    growths: tuple[Sketchbook, ...]
    dyes: Dyes
    size: float
    lopsided: bool
    original: bool  # it is the creature as drawn, and so has that creature's props


def design(look: InfectedLook, seed: str) -> Design:
    """An id that names its body gets that creature as drawn; any other gets a variation.

    Chance never picks a body or a growth that is the mark of one of the bundled Specials.
    """

    def drawn(field: str, names: Collection[str]) -> str:
        return dice(seed, field).choice(sorted(names))

    def rags(typed: str | None, field: str) -> Pigment:
        if typed or original:
            return pigment(typed or body.svg.colours[field].hex)
        return CLOTH[drawn(field, CLOTH)].mixed(_GRIME, _GRIMINESS)

    named = look.body or body_named(seed)
    body = BODIES[named or drawn("body", _by_chance(BODIES))]
    original = seed in body.names
    growths = growths_of(look, seed)
    skin = look.skin or (body.svg.colours["skin"].hex if original else drawn("skin", DEAD_SKIN))
    dyed = dyes(
        skin=pigment(skin, _SKINS),
        top=rags(look.top_colour, "top"),
        legwear=rags(look.legwear_colour, "legwear"),
    )
    return Design(
        body,
        head=body
        if named and not look.head
        else HEADS[look.head or drawn("head", _by_chance(HEADS))],
        arms=ARMS[look.arms] if look.arms else body,
        hands=body if named and not look.hands else HANDS[look.hands or drawn("hands", HANDS)],
        growths=tuple(GROWTHS[name] for name in GROWTHS if name in growths),
        dyes=dyed if named else {**dyed, "acid": dyed["sore"]},  # Chance gives it no weapon.
        size=SIZES[look.size or "normal"],
        lopsided=bool(look.lopsided),
        original=original,
    )


def growths_of(look: InfectedLook, seed: str) -> Collection[str]:
    if look.growths is not None:
        return look.growths
    if (named := body_named(seed)) and look.body in (None, named):
        return BODIES[named].setting("growths").split()
    return [dice(seed, "growths").choice(_by_chance(GROWTHS))]


def body_named(seed: str) -> str | None:
    return next((name for name, body in BODIES.items() if seed in body.names), None)


def _by_chance(parts: Mapping[str, Sketchbook]) -> list[str]:
    return [name for name, part in parts.items() if part.setting("by-chance")]

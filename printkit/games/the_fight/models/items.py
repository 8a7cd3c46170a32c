"""The crew, what they carry, and what comes through the door."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from printkit.art.choices import ColourIn
from printkit.art.figures.infected import InfectedLook
from printkit.art.figures.pigments import CLOTH
from printkit.art.gear import GearDrawing, gear_for
from printkit.fields import Reference, Spoken, Typed, slug
from printkit.games.the_fight.models.rules import MOST_RATING
from printkit.validate.files import (
    CharacterLook,
    Drawing,
    Emblem,
    Height,
    MiniBack,
    MiniFront,
    Pictured,
    Portrait,
    PortraitFocus,
)
from printkit.validate.models import Item

MOST_PERKS = 4  # that a tent card has room for

ShortName = Annotated[str, Typed(40)]
_NAME = "The name, printed as typed."
_OFFICIAL = "The keys whose values are the rulebook's. The others are marked as house values."


class Sourced(Item):
    """An item that says which of its values are the rulebook's."""

    official: tuple[str, ...] = ()

    def mark(self, key: str) -> str:
        """What follows a value on the page."""
        return "" if key in self.official else "*"


class Weapon(Sourced):
    """Something to fight with."""

    name: Annotated[str, Typed(24)] = Field(description=_NAME)
    damage: int = Field(ge=1, le=8, description="What a hit takes off toughness.")
    skill: Reference = Field(description="One of the rules' `skills`.")
    fires: bool = Field(True, description="Whether it draws on the crew's ammunition.")
    drawing: Drawing | None = Field(None, description="Left out, it is chosen from the name.")
    about: Annotated[str, Typed(60)] = Field("", description="A few words for its card.")
    official: tuple[Literal["damage"], ...] = Field((), description=_OFFICIAL)

    @property
    def picture(self) -> GearDrawing:
        return self.drawing or gear_for(self.name) or ("pistol" if self.fires else "crowbar")


class Perk(Sourced):
    """An advantage that is bought with points."""

    name: ShortName = Field(description=_NAME)
    cost: int = Field(ge=0, le=9999, description="Its price in points.")
    text: Annotated[str, Typed(240)] = Field(
        description="What it does. Placeholders may name `perk` and `rules`."
    )
    threshold: int = Field(0, ge=0, le=6, description="What it adds to the wound threshold.")
    bleed_out: int = Field(0, ge=0, le=3, description="Segments that it adds to the clock.")
    colour: Annotated[str, ColourIn("colour", CLOTH)] = Field(
        "purple", description="Of its bottle."
    )
    emblem: Emblem = Field("star", description="On its label.")
    official: tuple[Literal["cost", "text"], ...] = Field((), description=_OFFICIAL)


class Character(Pictured):
    """One of the crew."""

    name: ShortName = Field(description=_NAME)
    concept: Annotated[str, Typed(60)] = Field(description="Who they were, in a few words.")
    brawn: int = Field(ge=0, description="It adds to the wound threshold.")
    weapon: Reference = Field(description="Its name or id.")
    skills: dict[Reference, Annotated[int, Field(ge=0)]] = Field(
        {}, description="Ratings by skill, as in `{Shoot: 2}`. One that is left out is 0."
    )
    perks: tuple[Reference, ...] = Field(
        (), max_length=MOST_PERKS, description="Held at the start."
    )
    threshold: int | None = Field(
        None, description="It is worked out for you. Give it only to have your own sum checked."
    )
    quote: Annotated[str, Typed(140), Spoken] = Field(
        "", description="Something that they would say."
    )
    about: Annotated[str, Typed(320)] = Field("", description="A line or two on their past.")
    portrait: Portrait = None
    focus: PortraitFocus = None
    mini_front: MiniFront = None
    mini_back: MiniBack = None
    height: Height = None
    look: CharacterLook = Field(
        CharacterLook(),
        description="Anything left out is read from their words, or else left to chance.",
    )

    def rating(self, skill: str) -> int:
        return {slug(name): rating for name, rating in self.skills.items()}.get(slug(skill), 0)


class Drawn(StrEnum):
    WALKER = "walker"
    RUNNER = "runner"
    ARMOURED = "armoured"
    HOUND = "hound"
    MONSTER = "monster"


class Threat(Sourced):
    """Something that comes through the door."""

    name: ShortName = Field(description=_NAME)
    kind: Reference = Field(
        description="One of the kinds in the rules' `contact`: it sets the wounds."
    )
    rating: int = Field(ge=1, le=MOST_RATING, description="It sets the band.")
    toughness: int = Field(ge=1, le=30, description="The damage that drops one.")
    moves: int = Field(2, ge=0, le=14, description="The squares that it goes in an exchange.")
    tell: Annotated[str, Typed(200)] = Field(description="The sound that comes before it.")
    habit: Annotated[str, Typed(160)] = Field("", description="How it fights.")
    band: Reference | None = Field(
        None, description="It is worked out for you. Give it only to have the rating checked."
    )
    breaks_doorway: bool = Field(False, description="Whether a doorway fails to hold it.")
    figure: Drawn = Field(Drawn.MONSTER, description="How it is drawn.")
    look: InfectedLook = Field(InfectedLook(), description="The parts of a `monster` figure.")
    miniatures: int = Field(1, ge=0, le=30, description="How many to print.")
    official: tuple[Literal["kind", "rating", "toughness", "moves"], ...] = Field(
        (), description=_OFFICIAL
    )

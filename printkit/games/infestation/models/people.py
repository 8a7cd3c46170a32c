"""Characters, the roles that equip them, gear and zombies."""

from enum import StrEnum
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from printkit.art.choices import OneOf
from printkit.art.signs import PICTOGRAMS
from printkit.fields import Reference, Spoken, Typed
from printkit.games.infestation.models.chances import Chance
from printkit.games.infestation.models.tables import ShortName
from printkit.validate.files import (
    CharacterLook,
    Drawing,
    Height,
    MiniBack,
    MiniFront,
    Pictured,
    Portrait,
    PortraitFocus,
)
from printkit.validate.models import Item, Model

MOST_CARRIED = 10  # lines on a card

Score = Annotated[int, Field(ge=0, le=10)] | None


class Use(StrEnum):
    """From the most conspicuous: a figure is drawn holding the first sort that it has."""

    BASIC = "basic"
    PISTOL = "pistol"
    HAND = "hand"
    WORN = "worn"


class Gear(Item):
    name: ShortName = Field(description="The name, printed as typed.")
    use: Use = Field(description="A basic weapon, a pistol, a hand weapon or something worn.")
    drawing: Drawing | None = Field(
        None, description="How it is drawn. Left out, its name or its use decides."
    )
    mark: Annotated[str, OneOf("pictogram", PICTOGRAMS)] = Field(
        "cog", description="Its pictogram, if it is worn and has no drawing."
    )
    rule: Annotated[str, Typed(30)] = Field("", description="What it does, in a few words.")


class Profile(Model):
    """Any score that is left out prints as an empty box."""

    m: Score = Field(None, title="M", description="Movement.")
    ws: Score = Field(None, title="WS", description="Weapon Skill.")
    bs: Score = Field(None, title="BS", description="Ballistic Skill.")
    s: Score = Field(None, title="S", description="Strength.")
    t: Score = Field(None, title="T", description="Toughness.")
    w: Score = Field(None, title="W", description="Wounds.")
    i: Score = Field(None, title="I", description="Initiative.")
    a: Score = Field(None, title="A", description="Attacks.")
    ld: Score = Field(None, title="Ld", description="Leadership.")

    def over(self, usual: "Profile") -> dict[str, int | None]:
        """Each score by its heading, from `usual` where this has none."""
        scores = usual.model_dump() | self.model_dump(exclude_none=True)
        return {str(spec.title): scores[key] for key, spec in Profile.model_fields.items()}


class Draw(Model):
    """One step of rolling kit."""

    gear: tuple[Reference, ...] = Field((), max_length=5, description="The gear that it gives.")
    table: Reference | None = Field(None, description="A table to roll on for one piece of gear.")
    chance: Chance = Field(Fraction(1), description="How likely it is, as in 10% or 1 in 3.")
    otherwise: bool = Field(False, description="Whether it is only for those who missed the last.")

    @property
    def size(self) -> int:
        return len(self.gear) + bool(self.table)


class Role(Item):
    name: ShortName = Field(description="The name, printed as typed.")
    kit: tuple[Draw, ...] = Field((), max_length=8, description="The steps of rolling its kit.")
    save: int | None = Field(None, ge=2, le=6, description="Its armour save.")
    profile: Profile = Field(default_factory=Profile, description="The scores of everyone in it.")


class Zombie(Item):
    name: ShortName = Field(description="The name of this sort of zombie.")
    profile: Profile = Field(default_factory=Profile, description="Its scores.")
    save: int | None = Field(None, ge=2, le=6, description="Its armour save.")
    text: Annotated[str, Typed(300)] = Field("", description="How it moves, and its own rules.")


class Character(Pictured):
    name: Annotated[str, Typed(40)] = Field(description="The name, printed as typed.")
    role: Reference = Field(description="The role whose kit they roll.")
    concept: Annotated[str, Typed(48)] = Field("", description="Who they are, in a few words.")
    quote: Annotated[str, Typed(120), Spoken] = Field("", description="Something that they say.")
    about: Annotated[str, Typed(240)] = Field("", description="A line or two on their past.")
    kit: tuple[Reference, ...] = Field(
        (), max_length=MOST_CARRIED, description="Gear to carry instead of rolling."
    )
    profile: Profile = Field(default_factory=Profile, description="Scores of their own.")
    portrait: Portrait = None
    focus: PortraitFocus = None
    mini_front: MiniFront = None
    mini_back: MiniBack = None
    height: Height = None
    look: CharacterLook = Field(default_factory=CharacterLook, description="How they are drawn.")

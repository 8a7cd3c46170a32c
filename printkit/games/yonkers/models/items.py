"""The humans, what they carry, and what they may find."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from printkit.art.gear import GearDrawing, gear_for
from printkit.fields import Reference, Typed
from printkit.games.yonkers.models.rules import Word
from printkit.problems import untranslated
from printkit.validate.files import CharacterLook, Drawing
from printkit.validate.models import Item, Model

EVERY_GUN = "all"

ShortName = Annotated[str, Typed(48)]


class Use(StrEnum):
    GUN = "gun"
    MELEE = "melee"
    ONE_SHOT = "one-shot"
    ARMOUR = "armour"
    OTHER = "other"


_USUAL_DRAWINGS = {
    Use.GUN: "pistol",
    Use.MELEE: "axe",
    Use.ONE_SHOT: "frag-grenade",
    Use.ARMOUR: "body-armour",
    Use.OTHER: "ammo-box",
}


class Kit(Item):
    """Something to carry. Its profile is in the rulebook."""

    name: Annotated[str, Typed(32)] = Field(description="The name, printed as typed.")
    use: Use = Field(description="A gun can run dry, and a one-shot is used up.")
    ammunition: Reference | None = Field(
        None, description="What a gun fires, as loot `reloads` it."
    )
    counts_as: Word | None = Field(None, description="The rulebook's name for it, if another.")
    headshot: int = Field(0, ge=0, le=5, description="What it adds to a headshot roll.")
    drawing: Drawing | None = Field(None, description="Left out, it is chosen from the name.")

    @property
    def picture(self) -> GearDrawing:
        return self.drawing or gear_for(self.name) or _USUAL_DRAWINGS[self.use]


class Side(StrEnum):
    SOLDIER = "soldier"
    CIVILIAN = "civilian"


class Human(Item):
    """One of those who must break out."""

    name: ShortName = Field(description="The name, printed as typed.")
    role: Annotated[str, Typed(120)] = Field(description="A rank or a job.")
    counts_as: Side = Field(description="Which side of the victory grid they add to.")
    quality: Word = Field(description="One of the rules' `qualities`.")
    kit: tuple[Reference, ...] = Field(
        (),
        max_length=20,
        description="Name a thing twice for two. The figure holds the first weapon.",
    )
    look: CharacterLook = Field(
        CharacterLook(),
        description="Anything left out is read from the name and the role, or else left to chance.",
    )


class Supply(Model):
    """Some of one piece of kit."""

    kit: Reference = Field(description="Its name or id.")
    count: int = Field(1, ge=1, le=20, description="How many.")


class Loot(Item):
    """What a numbered crate holds."""

    name: ShortName = Field(description="The name on its card.")
    crate: int = Field(ge=1, le=40, description="The number under its crate.")
    text: Annotated[str, Typed(260)] = Field(description="What it does. It may use placeholders.")
    gives: tuple[Supply, ...] = Field((), max_length=12, description="The kit inside.")
    reloads: Reference | None = Field(None, description=f"An `ammunition`, or `{EVERY_GUN}`.")
    brings: Reference | None = Field(None, description="A human who is missing until it is opened.")
    drawing: Drawing | None = Field(None, description="Left out, it shows what it is for.")

    drawn_by_name = False

    def refills(self, gun: Kit) -> bool:
        fitting = {EVERY_GUN, untranslated(gun.ammunition or EVERY_GUN).casefold()}
        return gun.use is Use.GUN and untranslated(self.reloads or "").casefold() in fitting

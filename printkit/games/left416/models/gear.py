"""Weapons, grenades and first aid."""

from typing import Annotated, Literal

from pydantic import Field

from printkit.art.choices import OneOf
from printkit.art.gear import GEAR
from printkit.dice import Dice, DiceOrDash
from printkit.fields import Reference, Typed
from printkit.games.left416.models.effects import Effect, GrenadeEffect, effect_among
from printkit.games.left416.models.terms import (
    Amount,
    OwnRules,
    Positive,
    Range,
    Slot,
)
from printkit.validate.files import Drawing
from printkit.validate.models import Item

GearName = Annotated[str, Typed(60)]
Flavour = Annotated[str, Typed(300)]


class Weapon(Item):
    name: GearName = Field(description="The name, printed as typed.")
    slot: Slot = Field(description="What kind of weapon it is. A Survivor carries one of each.")
    close: DiceOrDash = Field(None, description="Kills at Close. Left out, it cannot attack there.")
    near: DiceOrDash = Field(None, description="Kills at Near.")
    far: DiceOrDash = Field(None, description="Kills at Far.")
    improves: Reference | None = Field(
        None, description="The weapon that this is one step better than."
    )
    effects: tuple[GrenadeEffect, ...] = Field((), description="What a grenade does.")
    rules: OwnRules = Field("", description="Rules in your own words, which `balance` leaves out.")
    drawing: Drawing = Field(
        "", description="A drawing or a picture file. Left out, one is chosen."
    )
    held_like: Annotated[str, OneOf("drawing", GEAR)] | None = Field(
        None, description="The drawing whose size and grip a picture file takes."
    )
    about: Flavour = Field("", description="A line for its card.")

    @property
    def ranges(self) -> dict[Range, Dice | None]:
        """Kills at each range, nearest first. None is a dash."""
        return {Range.CLOSE: self.close, Range.NEAR: self.near, Range.FAR: self.far}

    def effect(self, kind: type[Effect]) -> Effect | None:
        return effect_among(self.effects, kind)


class FirstAid(Item):
    name: GearName = Field(description="The name, printed as typed.")
    used_on: Literal["self", "another"] = Field("self", description="Whom it heals.")
    heals: Positive | None = Field(None, description="Boxes that it clears.")
    heals_to: Amount | None = Field(None, description="Or, boxes that it leaves ticked.")
    test_to_use: bool = Field(False, description="Whether using it needs an NFA pass.")
    test_to_pass: bool = Field(False, description="Whether handing it over in a Fight does.")
    drawing: Drawing = Field("first-aid-kit", description="A drawing or a picture file.")
    about: Flavour = Field("", description="A line for its card.")

    drawn_by_name = False

    def hits_after(self, hits: int) -> int:
        """Boxes still ticked once it has worked. It never makes anyone worse."""
        if self.heals_to is not None:
            return min(hits, self.heals_to)
        return max(hits - (self.heals or 0), 0)

    def helps(self, hits: int) -> bool:
        return self.hits_after(hits) < hits

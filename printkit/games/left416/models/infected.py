"""The Special Infected."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field

from printkit.art.choices import OneOf
from printkit.art.figures.infected import InfectedLook
from printkit.art.figures.infected.look import SIZES, body_named, growths_of
from printkit.art.signs.pictograms import PICTOGRAMS
from printkit.fields import Typed
from printkit.games.left416.models.effects import Effect, Release, SpecialEffect, effect_among
from printkit.games.left416.models.terms import OwnRules, Positive, Sentence
from printkit.validate.files import (
    Height,
    MiniBack,
    MiniFront,
    NameOrFile,
    Pictured,
    Portrait,
    PortraitFocus,
)

MAX_EFFECTS = 5
_BODIES = {"charge": "charger", "acid": "spitter", "ride": "rider"}  # by effect

Kills = Annotated[int, Field(ge=1, le=60)]


class Rolls(StrEnum):
    AGAINST_HA = "against-ha"
    ALWAYS_PASSES = "always-passes"
    NEVER = "never"


class Special(Pictured):
    name: Annotated[str, Typed(24)] = Field(description="The name, printed as typed.")
    cost: Positive = Field(description="Tokens to bring it into a Fight.")
    one_per: Positive = Field(1, description="Survivors needed for each use in a Mission.")
    kills: Kills = Field(1, description="Kills that bring it down.")
    hard_kills: Kills | None = Field(None, description="The same in Hard Mode, if it differs.")
    rolls: Rolls = Field(Rolls.AGAINST_HA, description="How its die works.")
    targets: Literal["survivor", "range"] = Field("survivor", description="What it picks.")
    effects: tuple[SpecialEffect, ...] = Field(
        (), max_length=MAX_EFFECTS, description="What it does, in its poster's order."
    )
    rules: OwnRules = Field("", description="Rules in your own words, which `balance` leaves out.")
    headline: Annotated[str, Typed(40)] = Field(
        "Keep your distance", description="The order at the top of its poster."
    )
    sign_off: Sentence = Field("", description="The last line of its poster.")
    recognise: Sentence = Field("", description="How to know it.")
    voice: Annotated[str, Typed(1000)] = Field("", description="How the GM acts it.")
    advice: Annotated[str, Typed(300)] = Field("", description="How to survive it.")
    emblem: Annotated[str | Path, NameOrFile(OneOf("emblem", PICTOGRAMS))] = Field(
        "", description="Its icon: a name, or a picture file. Left out, it gets one of its own."
    )
    portrait: Portrait = None
    focus: PortraitFocus = None
    mini_front: MiniFront = None
    mini_back: MiniBack = None
    height: Height = None
    look: InfectedLook = Field(default_factory=InfectedLook, description="How it is drawn.")

    @property
    def _usual_size(self) -> float:
        return SIZES[self.look.size or "normal"]

    @property
    def drawn(self) -> InfectedLook:
        """Its look, on the body that was made for what it does unless it names another."""
        bodies = (_BODIES.get(effect.effect) for effect in self.effects)
        body = self.look.body or body_named(self.id) or next(filter(None, bodies), None)
        return self.look.model_copy(update={"body": body})

    @property
    def has_tongue(self) -> bool:
        return not self.pictures and "tongue" in growths_of(self.drawn, self.id)

    @property
    def lets_go(self) -> bool:
        """Whether a victim can be freed while it lives."""
        return self.effect(Release) is not None

    def allotment(self, survivors: int) -> int:
        """How often it may be used in one Mission."""
        return survivors // self.one_per

    def effect(self, kind: type[Effect]) -> Effect | None:
        return effect_among(self.effects, kind)

    def hardened(self) -> Self:
        """This Special in Hard Mode."""
        return self.model_copy(update={"kills": self.hard_kills or self.kills})

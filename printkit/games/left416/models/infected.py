"""The Special Infected."""

from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field

from printkit.art.figures.infected import InfectedLook
from printkit.fields import Typed
from printkit.games.left416.models.effects import Effect, Release, SpecialEffect, effect_among
from printkit.games.left416.models.terms import Positive, Sentence
from printkit.validate.models import Item

MAX_EFFECTS = 5

Kills = Annotated[int, Field(ge=1, le=60)]


class Rolls(StrEnum):
    AGAINST_HA = "against-ha"
    ALWAYS_PASSES = "always-passes"
    NEVER = "never"


class Special(Item):
    name: Annotated[str, Typed(24)] = Field(description="The name, printed as typed.")
    cost: Positive = Field(description="Tokens to bring it into a Fight.")
    one_per: Positive = Field(1, description="Survivors needed for each use in a Mission.")
    kills: Kills = Field(1, description="Kills that bring it down.")
    hard_kills: Kills | None = Field(None, description="The same in Hard Mode, if it differs.")
    rolls: Rolls = Field(Rolls.AGAINST_HA, description="How its die works.")
    targets: Literal["survivor", "range"] = Field("survivor", description="What it picks.")
    effects: tuple[SpecialEffect, ...] = Field(
        min_length=1, max_length=MAX_EFFECTS, description="What it does, in its poster's order."
    )
    headline: Annotated[str, Typed(40)] = Field(
        "Keep your distance", description="The order at the top of its poster."
    )
    sign_off: Sentence = Field("", description="The last line of its poster.")
    recognise: Sentence = Field("", description="How to know it.")
    voice: Annotated[str, Typed(1000)] = Field("", description="How the GM acts it.")
    advice: Annotated[str, Typed(300)] = Field("", description="How to survive it.")
    look: InfectedLook = Field(default_factory=InfectedLook, description="How it is drawn.")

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

"""A fight that is ready to play: who stands where, and what each notch of the wheel brings."""

from typing import Annotated

from pydantic import Field

from printkit.fields import Reference, Typed
from printkit.games.the_fight.models.items import ShortName
from printkit.games.the_fight.models.maps import Square
from printkit.validate.models import Item, Model

Prose = Annotated[str, Typed(600)]


class Arrival(Model):
    """Threats of one sort that come on to the map together."""

    threat: Reference = Field(description="Its name or id.")
    squares: tuple[Square, ...] = Field(min_length=1, max_length=30, description="One for each.")


class Wave(Model):
    """What happens at one notch of the wheel."""

    text: Prose = Field(description="What the crew notices, or what the GM does.")
    brings: tuple[Arrival, ...] = Field((), max_length=8, description="What arrives, and where.")


class SpecialRule(Model):
    """A rule for one scenario."""

    name: ShortName = Field(description="Its heading.")
    text: Prose = Field(description="The rule.")


class Scenario(Item):
    """A fight that is ready to play."""

    name: ShortName = Field(description="The name, printed as typed.")
    map: Reference = Field(description="Its name or id.")
    tagline: Annotated[str, Typed(100)] = Field("", description="A line for the cover.")
    story: Prose = Field("", description="What the GM reads aloud.")
    goal: Prose = Field(description="How the crew wins.")
    crew: tuple[Square, ...] = Field(min_length=1, max_length=12, description="Where they start.")
    exit: Square | None = Field(None, description="Where they leave.")
    notches: tuple[Wave, ...] = Field(
        min_length=1, description="One for each notch of the wheel. The first is the set-up."
    )
    after: Wave = Field(description="What happens in each exchange after the last of them.")
    rules: tuple[SpecialRule, ...] = Field((), max_length=20, description="Its special rules.")

    @property
    def pitch(self) -> str:
        return self.tagline or self.goal

    @property
    def waves(self) -> tuple[Wave, ...]:
        return (*self.notches, self.after)

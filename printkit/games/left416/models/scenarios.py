"""Scenarios. A Mission flows on to more pages, but a web has only the room of its board."""

from collections.abc import Callable
from enum import StrEnum
from statistics import mode
from typing import Annotated, Self

from pydantic import Field

from printkit.art.choices import OneOf
from printkit.art.figures.wardrobe import OUTFITS
from printkit.art.settings import SETTINGS, Time, Weather
from printkit.fields import Reference, Typed
from printkit.games.left416.models.set_pieces import (
    Clock,
    Hazard,
    Machine,
    Task,
    TimeUp,
    Ward,
    Waves,
)
from printkit.games.left416.models.story import (
    Extra,
    Finale,
    Handout,
    Heading,
    Hook,
    Note,
    Person,
    WhatIf,
)
from printkit.games.left416.models.terms import Positive
from printkit.problems import untranslated
from printkit.validate.catalogue import Catalogue
from printkit.validate.files import Backdrop
from printkit.validate.models import Item, Model

MAX_FIGHTS = 8
MAX_FIGHT_SPECIALS = 10
MAX_TEMPTATIONS = 8
MAX_BUILDINGS = 6
MAX_EXTRAS = 10
MAX_NODES = 18
MAX_LINKS = 24

Paragraph = Annotated[str, Typed(1000)]
Setting = Annotated[str, OneOf("setting", SETTINGS)]


class Fight(Model):
    name: Heading = Field(description="The name, printed as typed.")
    scene: Paragraph = Field("", description="What the Survivors walk into.")
    truth: Note = Field("", description="What lies behind it. With this, the scene is read aloud.")
    dressed_as: tuple[Annotated[str, OneOf("top", OUTFITS)], ...] = Field(
        (), max_length=12, description="The Horde's outfits in its picture, as a look's `top`."
    )
    share: Positive = Field(1, description="Its part of the Mission's tokens, against the others'.")
    tokens: int | None = Field(None, ge=1, description="An exact number, in place of a share.")
    specials: tuple[Reference, ...] = Field(
        (), max_length=MAX_FIGHT_SPECIALS, description="Specials if affordable, most wanted first."
    )
    requires: tuple[Reference, ...] = Field(
        (), max_length=4, description="Specials that the Fight cannot do without."
    )
    setting: Setting | None = Field(None, description="The kind of place, for its pictures.")
    fixed_weapon: Reference | None = Field(None, description="A fixed weapon that stands there.")
    clock: Clock | None = Field(None, description="Something that happens after so many rounds.")
    task: Task | None = Field(None, description="A job that takes NFA passes.")
    protect: Ward | None = Field(None, description="Somebody whom the Horde is also after.")
    waves: Waves | None = Field(None, description="Free Horde tokens that arrive later.")
    hazard: Hazard | None = Field(None, description="A range that is dangerous to stand at.")
    machine: Machine | None = Field(None, description="Something to turn on the Infected.")

    @property
    def set_pieces(self) -> tuple[Clock | Task | Ward | Waves | Hazard | Machine, ...]:
        pieces = self.clock, self.task, self.protect, self.waves, self.hazard, self.machine
        return tuple(piece for piece in pieces if piece)

    def time_up(self, outcome: TimeUp) -> int | None:
        """The round at whose end this happens, if it is what the clock is counting down to."""
        return self.clock.rounds if self.clock and self.clock.then is outcome else None

    @property
    def deadline(self) -> int | None:
        return self.time_up(TimeUp.RESCUE_LEAVES)

    @property
    def has_way_out(self) -> bool:
        """Whether it is won by getting away, whatever Infected are left."""
        return bool(self.time_up(TimeUp.WAY_OPENS) or (self.task and self.task.ends_fight))

    @property
    def earliest_win(self) -> int:
        """The first round at whose end its clock and its task let it be won."""
        return max(self.time_up(TimeUp.WAY_OPENS) or 0, self.task.hold_until if self.task else 0)


class Temptation(Model):
    """An invitation to a Dangerous Action."""

    lure: Paragraph = Field(description="What is on offer, and the catch.")
    tokens: int = Field(0, ge=0, description="Tokens it gives the GM. With 0, it is an NFA test.")
    finds: tuple[Reference, ...] = Field(
        (), max_length=4, description="Weapons or first aid to gain."
    )


class Mission(Model):
    name: Heading = Field(description="The name, printed as typed.")
    goal: Paragraph = Field(description="The step towards rescue.")
    route: Paragraph = Field("", description="The way there, and who is on it.")
    read_aloud: Note = Field("", description="Words to start it with, which hold no secret.")
    truth: Paragraph = Field("", description="What is really going on.")
    meets: tuple[Reference, ...] = Field((), max_length=8, description="Those of `people` in it.")
    directions: Annotated[str, Typed(160)] = Field(
        "", description="What the route map tells the players about it."
    )
    shelter: Annotated[str, Typed(40)] = Field(
        "", description="The name of its Safe House on the route map."
    )
    setting: Setting | None = Field(
        None, description="The setting of its backdrop, and of its Fights that give none."
    )
    time: Time = Field(Time.DUSK, description="The time of day on its backdrop.")
    weather: Weather = Field(Weather.DRY, description="The weather on its backdrop.")
    buildings: tuple[Reference, ...] = Field(
        (),
        max_length=MAX_BUILDINGS,
        description="Those that the scenario prints stand on its table. Others are painted on "
        "its backdrop.",
    )
    backdrop: Backdrop | None = Field(None, description="A picture, in place of the drawn scene.")
    fights: tuple[Fight, ...] = Field(
        min_length=1, max_length=MAX_FIGHTS, description="In the order of play."
    )
    temptations: tuple[Temptation, ...] = Field(
        (), max_length=MAX_TEMPTATIONS, description="Invitations to Dangerous Actions."
    )
    lull: Paragraph = Field("", description="A question to ask in a quiet moment.")
    safe_house: Paragraph = Field(description="Where it ends.")
    what_if: tuple[WhatIf, ...] = Field((), max_length=8, description="Answers to obvious ideas.")
    hooks: tuple[Hook, ...] = Field((), max_length=24, description="Chances for Personal Goals.")
    handouts: tuple[Handout, ...] = Field((), max_length=6, description="Things to hand over.")


class NodeKind(StrEnum):
    PLACE = "place"
    PERSON = "person"
    CONDITION = "condition"


class Node(Model):
    """A bubble on the spider sheet."""

    name: Annotated[str, Typed(24)] = Field(description="The name, printed as typed.")
    kind: NodeKind = Field(NodeKind.PLACE, description="What it is.")
    note: Annotated[str, Typed(70)] = Field("", description="One line about it.")
    links: tuple[Reference, ...] = Field(
        (), description="Other bubbles, by name. A link runs both ways."
    )


class Difficulty(StrEnum):
    GENTLE = "gentle"
    FAIR = "fair"
    TOUGH = "tough"
    BRUTAL = "brutal"


class Scenario(Item):
    name: Heading = Field(description="The name, printed as typed.")
    rescue: Annotated[str, Typed(240)] = Field(
        description="The Collective Goal: how, and from where."
    )
    difficulty: Difficulty | None = Field(None, description="The verdict that `balance` gives it.")
    hours: float | None = Field(None, gt=0, le=24, description="About how long it takes to play.")
    broadcast: Paragraph = Field("", description="The announcement that the Survivors hear.")
    opening: Paragraph = Field("", description="The first scene.")
    truth: Paragraph = Field("", description="What lies behind it all, for the GM.")
    any_goal: Paragraph = Field("", description="How to hook a Survivor who has no hook.")
    setting: Setting = Field(
        "town", description="The setting of Fights that give none, and of the general range map."
    )
    buildings: tuple[Reference, ...] = Field(
        (),
        description="The models to print. The spider sheet pictures the last building that is not "
        "the Safe House.",
    )
    missions: tuple[Mission, ...] = Field(description="From the opening to the rescue.")
    finale: Finale | None = Field(None, description="The endings, and how to pace the last Fight.")
    people: tuple[Person, ...] = Field((), max_length=18, description="Those with a name.")
    extras: tuple[Extra, ...] = Field(
        (), max_length=MAX_EXTRAS, description="Fights for tokens that the GM gains."
    )
    web: tuple[Node, ...] = Field(
        (), max_length=MAX_NODES, description="The spider sheet. The first bubble is its centre."
    )

    def with_hooks(self, wanted: Callable[[Hook], bool]) -> Self:
        missions = (
            each.model_copy(update={"hooks": tuple(filter(wanted, each.hooks))})
            for each in self.missions
        )
        return self.model_copy(update={"missions": tuple(missions)})

    @property
    def cast(self) -> Catalogue[Person]:
        return Catalogue("people", self.people)

    @property
    def handouts(self) -> tuple[Handout, ...]:
        return tuple(handout for mission in self.missions for handout in mission.handouts)

    @property
    def summary(self) -> str:
        length = f"{self.hours:g} hours" if self.hours else ""
        return ", ".join(filter(None, (self.difficulty, length)))

    @property
    def pitch(self) -> str:
        return self.rescue

    def setting_of(self, mission: Mission) -> str:
        """For its backdrop."""
        return mission.setting or mode(fight.setting or self.setting for fight in mission.fights)

    @property
    def last_setting(self) -> str:
        """Where the rescue is."""
        return self.missions[-1].fights[-1].setting or self.missions[-1].setting or self.setting

    @property
    def links(self) -> tuple[tuple[int, int], ...]:
        """Each line of the web once, as a pair of positions in `web`, the lower first."""
        position = {
            untranslated(node.name).casefold(): index for index, node in enumerate(self.web)
        }
        pairs = {
            (min(index, other), max(index, other))
            for index, node in enumerate(self.web)
            for link in node.links
            if (other := position.get(untranslated(link).casefold(), index)) != index
        }
        return tuple(sorted(pairs))

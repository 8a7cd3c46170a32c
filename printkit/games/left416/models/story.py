"""What a scenario tells beyond its Fights: people, hooks, handouts, extras and endings."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from printkit.art.figures.look import Look
from printkit.fields import Reference, Spoken, Typed
from printkit.problems import in_place_of
from printkit.validate.files import Height, MiniBack, MiniFront, Pictured, Portrait, PortraitFocus
from printkit.validate.models import Model

MAX_COLUMNS, MAX_ROWS = 4, 8  # of a handout's table

Heading = Annotated[str, Typed(80)]
Sentence = Annotated[str, Typed(140)]
Note = Annotated[str, Typed(500)]


class Person(Pictured):
    """Somebody whom the Survivors meet. Players see all but `about` and `secret`."""

    name: Annotated[str, Typed(24)] = Field(description="The name, printed as typed.")
    role: Annotated[str, Typed(48)] = Field("", description="What they are, in a few words.")
    about: Annotated[str, Typed(240)] = Field("", description="Their looks and manner.")
    quote: Annotated[str, Typed(100), Spoken] = Field("", description="Something they say.")
    wants: Annotated[str, Typed(100)] = Field("", description="What they ask for.")
    offers: Annotated[str, Typed(100)] = Field("", description="What they have to trade.")
    secret: Note = Field("", description="What only the GM knows.")
    drawn_as: Literal["person", "infected", "dog"] = Field(
        "person", description="What their figure is. A dog is the `dog` of their `look`."
    )
    portrait: Portrait = None
    focus: PortraitFocus = None
    mini_front: MiniFront = None
    mini_back: MiniBack = None
    height: Height = None
    look: Look = Field(default_factory=Look, description="How they are drawn.")


class Hook(Model):
    """A chance to pursue a Personal Goal. It prints only if that Survivor is in the build."""

    survivor: Reference = Field(description="Whose Goal it is.")
    chance: Note = Field(description="Where the chance lies, and the catch.")


class WhatIf(Model):
    ask: Sentence = Field(description="What the players will think of, as a question.")
    answer: Note = Field(description="What happens.")


class HandoutStyle(StrEnum):
    NOTICE = "notice"
    TICKET = "ticket"
    CHART = "chart"
    NOTE = "note"
    TAG = "tag"
    SCREEN = "screen"


class Handout(Model):
    """Something to put in the players' hands. They see all but `when`."""

    name: Heading = Field(description="Its heading.")
    when: Sentence = Field(description="When to hand it over.")
    style: HandoutStyle = Field(HandoutStyle.NOTICE, description="What it looks like.")
    issuer: Heading = Field("", description="Whom it is from.")
    text: Annotated[str, Typed(500)] = Field("", description="What it says.")
    rows: tuple[Sentence, ...] = Field(
        (),
        max_length=MAX_ROWS,
        description="A table, with `|` between cells. The first row is its head.",
    )
    scrawl: Sentence = Field("", description="What somebody has added by hand.")
    stamp: Annotated[str, Typed(16)] = Field("", description="A rubber stamp.")

    @property
    def cells(self) -> list[list[str]]:
        return [[in_place_of(row, cell.strip()) for cell in row.split("|")] for row in self.rows]


class Extra(Model):
    """A Fight to spend gained tokens on."""

    name: Heading = Field(description="The name, printed as typed.")
    scene: Note = Field(description="What the Survivors walk into.")
    finds: tuple[Reference, ...] = Field((), max_length=4, description="What winning it turns up.")


class Finale(Model):
    """How the last Mission ends. The three endings are read aloud."""

    cruising: Note = Field("", description="What to do if the table is having it easy.")
    dying: Note = Field("", description="What to do if it is being slaughtered.")
    rescued: Note = Field("", description="The ending if they get away.")
    left_behind: Note = Field("", description="The ending if the rescue leaves without them.")
    all_dead: Note = Field("", description="The ending if nobody lives.")

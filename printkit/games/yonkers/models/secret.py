"""What only the GM knows. It is one item, so that no listing of a pack gives any of it away."""

from typing import Annotated

from pydantic import Field

from printkit.dice import Dice
from printkit.fields import Name, NotTypeset, Typed
from printkit.games.passages import Rule
from printkit.games.yonkers.models.rules import Distance, Points
from printkit.validate.buildings import Building
from printkit.validate.files import Drawing
from printkit.validate.models import Item, Model

LONGEST_WAIT = 12  # turns that the GM's track has room for


class Notes(Model):
    """The GM's passages. Their placeholders may name `secret` as well as `rules`."""

    headline: Rule = Field(description="The top of the GM's page.")
    find: Rule = Field(description="What the crate holds. It is also a card.")
    call: Rule = Field(description="What using it does. It is also a card.")
    arrival: Rule = Field(description="What it needs on arrival. It is also a card.")
    boarding: Rule = Field(description="Getting in, and when it leaves. It is also a card.")
    win: Rule = Field(description="The other way to win.")
    choice: Rule = Field(description="That the humans may ignore it.")
    zone: Rule = Field(description="Where to measure.")
    rulings: Rule = Field(description="What the scenario leaves open.")
    sign_off: Rule = Field(description="The foot of the GM's page, and how to keep the secret.")


class Secret(Item):
    """Its name and id may be seen by anyone. The rest is printed on GM-only pages alone."""

    name: Annotated[Name, NotTypeset] = Field(description="What listings of the pack call it.")
    crate: int = Field(ge=1, le=40, description="The number under its crate.")
    drawing: Drawing = Field(description="What the crate holds.")
    delay: Dice = Field(description="The turns from the call to the arrival.")
    patience: int = Field(ge=0, le=4, description="The turns that it waits for a clear zone.")
    zone: int = Field(ge=5, le=18, description="With no pad, the cm a side that must be clear.")
    boarding_cost: Points = Field(description="The AP that it takes to get in.")
    nerve: Distance = Field(description="It leaves when a zombie is this many cm away.")
    to_win: int = Field(ge=1, le=99, description="The fewest humans aboard that win outright.")
    model: Building = Field(description="What comes, as a model to cut out.")
    giveaways: tuple[Annotated[str, Typed(40), NotTypeset], ...] = Field(
        (), max_length=20, description="Words that no other page may use."
    )
    notes: Notes = Field(description="The rules in words.")

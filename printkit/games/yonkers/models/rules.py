"""The numbers that both sides know. Distances are centimetres on the table."""

from typing import Annotated

from pydantic import Field

from printkit.dice import Dice
from printkit.fields import Typed
from printkit.games.yonkers.models.victory import Band
from printkit.validate.models import Model

Word = Annotated[str, Typed(16)]
Distance = Annotated[int, Field(ge=1, le=80)]
Points = Annotated[int, Field(ge=0, le=9)]
Roll = Annotated[int, Field(ge=1, le=10)]


class Zombies(Model):
    """The other side."""

    count: int = Field(ge=1, le=99, description="How many start on the table.")
    quality: Word = Field(description="One of `qualities`.")
    pace: int = Field(ge=2, le=15, description="Centimetres moved for each AP.")
    sight: Distance = Field(description="How far one sees a human.")
    groan: Distance = Field(description="How far a groan carries.")
    gunfire: Distance = Field(description="How far a shot carries.")
    strays: int = Field(ge=0, le=99, description="How many idle ones may be moved in a turn.")
    fall_damage: Dice = Field(description="The hit for each `fall_step` fallen.")
    fall_step: Distance = Field(description="The drop that adds `fall_damage`.")


class Modifier(Model):
    """Something that makes a headshot likelier."""

    name: Annotated[str, Typed(80)] = Field(description="When it applies.")
    bonus: int = Field(ge=1, le=5, description="What it adds to the roll.")


class Headshot(Model):
    """The roll that follows a kill result."""

    needs: Roll = Field(description="The total that destroys the zombie.")
    modifiers: tuple[Modifier, ...] = Field(max_length=30, description="All that apply stack.")


class Ammunition(Model):
    """The roll that follows a round of firing."""

    single: Roll = Field(description="The least roll that empties a gun after a single shot.")
    burst: Roll = Field(description="The least roll that empties a gun after a burst.")
    reload: Distance = Field(description="How near its crate a gun must be to be reloaded.")


class Crates(Model):
    """The supply drop."""

    count: int = Field(ge=1, le=40, description="How many are scattered.")
    numbered: int = Field(ge=0, le=40, description="How many of those hold something.")
    reach: int = Field(ge=1, le=15, description="How near a figure must be to open one.")
    cost: Points = Field(description="The AP that it takes to open one.")


class Board(Model):
    """The table."""

    width: int = Field(ge=60, le=180, description="Centimetres across.")
    length: int = Field(ge=90, le=240, description="Centimetres from the compound to the exit.")
    clearance: int = Field(ge=5, le=40, description="How far from the compound zombies start.")
    pad: int = Field(ge=10, le=30, description="The side of the helipad.")


class Rules(Model):
    """The numbers of the scenario."""

    die: int = Field(ge=4, le=10, description="The sides of the die for every roll below.")
    qualities: tuple[Word, ...] = Field(min_length=1, max_length=30, description="Of troops.")
    coherency_penalty: Points = Field(description="The AP lost by straying from a comlink.")
    infection: Roll = Field(description="The least roll that infects a human who was struck.")
    zombies: Zombies = Field(description="How many there are, and what they notice.")
    headshot: Headshot = Field(description="What it takes to keep a zombie down.")
    ammunition: Ammunition = Field(description="When guns run dry.")
    crates: Crates = Field(description="The supply drop.")
    board: Board = Field(description="The table and what stands on it.")
    victory: tuple[Band, ...] = Field(max_length=60, description="One result for each outcome.")

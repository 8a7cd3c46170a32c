"""Tiles, building charts and scenarios."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from printkit.art.choices import OneOf
from printkit.art.signs import PICTOGRAMS
from printkit.fields import Reference, Typed
from printkit.games.infestation.models.rules import Cover, Door
from printkit.games.infestation.models.tables import ShortName
from printkit.games.infestation.terrain.plans import Layout, Setting
from printkit.games.infestation.terrain.schemes import SCHEMES
from printkit.validate.models import Item, Model

Inches = Annotated[float, Field(ge=0.5, le=99)]


class Tile(Item):
    name: ShortName = Field(description="The name, which also decides where its clutter falls.")
    setting: Setting = Field(description="Whether it is drawn as a street, rooms or a sewer.")
    layout: Layout = Field(description="How its exits are joined.")
    furnish: tuple[Annotated[str, OneOf("furnishing", SCHEMES)], ...] = Field(
        min_length=1, max_length=6, description="What fills its rooms or its road, in turn."
    )


class Climb(StrEnum):
    STAIRS = "stairs"
    LADDER = "ladder"


class Section(Model):
    name: Annotated[str, Typed(24)] = Field(description="What it is called.")
    width: Inches = Field(description="In inches.")
    length: Inches = Field(description="In inches.")
    door: Door | None = Field(None, description="The door that shuts it off, if any.")
    up: Climb | None = Field(None, description="Its way to the floor above, if any.")


class Floor(Model):
    sections: tuple[Section, ...] = Field(
        min_length=1, max_length=12, description="From left to right."
    )


class Chart(Item):
    name: ShortName = Field(description="The building's name.")
    about: Annotated[str, Typed(300)] = Field("", description="A line on what it holds.")
    cover: Cover = Field(Cover.ORDINARY, description="How well it is built.")
    basements: int = Field(0, ge=0, le=30, description="How many of its floors are underground.")
    floors: tuple[Floor, ...] = Field(min_length=1, max_length=30, description="From the lowest.")


class Place(StrEnum):
    SPACEPORT = "spaceport"
    SCHOOL = "school"
    LABORATORY = "laboratory"
    LANDING = "landing"
    MALL = "mall"
    CORDON = "cordon"
    STREET = "street"
    HOSPITAL = "hospital"
    BUS = "bus"
    SIEGE = "siege"
    ROOF = "roof"
    REUNION = "reunion"
    VAULT = "vault"
    DEPOT = "depot"
    SEWER = "sewer"


class LaidTile(Model):
    tile: Reference = Field(description="The square tile to lay.")
    column: int = Field(ge=1, le=8, description="Its place, from the left.")
    row: int = Field(ge=1, le=6, description="Its place, from the top.")
    turn: int = Field(0, ge=0, le=270, multiple_of=90, description="Degrees clockwise.")
    zombies: int = Field(0, ge=0, le=9, description="How many groups start on it.")
    mark: Annotated[str, OneOf("pictogram", PICTOGRAMS)] | None = Field(
        None, description="A pictogram for whatever else is there."
    )
    text: Annotated[str, Typed(300)] = Field("", description="What that is.")


class Scenario(Item):
    name: ShortName = Field(description="Its title.")
    situation: Annotated[str, Typed(180)] = Field(description="How things stand.")
    goal: Annotated[str, Typed(180)] = Field(description="What the survivors must do.")
    twist: Annotated[str, Typed(180)] = Field("", description="What may go wrong.")
    house_twist: bool = Field(True, description="Whether the twist is ours or yours.")
    picture: Place = Field(Place.STREET, description="What its card shows.")
    map: tuple[LaidTile, ...] = Field(
        (), max_length=26, description="Tiles to lay before play. With any, it has a briefing."
    )
    briefing: dict[ShortName, Annotated[str, Typed(600)]] = Field(
        default_factory=dict, max_length=30, description="Its forces and rules, by their headings."
    )

    @property
    def pitch(self) -> str:
        return self.situation

"""A room map: areas, doorways and pins on a grid of named squares."""

import re
from enum import StrEnum
from string import ascii_uppercase
from typing import Annotated

from pydantic import AfterValidator, Field

from printkit.fields import NotTypeset, Typed
from printkit.games.the_fight.models.items import ShortName
from printkit.validate.models import Item, Model
from printkit.wording import quoted

COLUMNS, ROWS = 14, 9
LETTERS = ascii_uppercase[:COLUMNS]

Cell = tuple[int, int]  # a column and a row, from 0


def _on_the_grid(square: str) -> str:
    if not re.fullmatch(f"[{LETTERS}][1-{ROWS}]", square.upper()):
        raise ValueError(
            f"{quoted(square)} is not a square. Write one from A1 to {LETTERS[-1]}{ROWS}."
        )
    return square


Square = Annotated[str, Typed(8), AfterValidator(_on_the_grid), NotTypeset]
Caption = Annotated[str, Typed(14)]


def cell_of(square: str) -> Cell:
    return LETTERS.index(square[0].upper()), int(square[1]) - 1


class Surface(StrEnum):
    CONCRETE = "concrete"
    BOARDS = "boards"
    TILES = "tiles"


class Area(Model):
    """A room with walls."""

    name: Caption = Field(description="Written on its floor.")
    first: Square = Field(description="A corner square, such as B2.")
    last: Square = Field(description="The opposite corner.")
    surface: Surface = Field(Surface.CONCRETE, description="What its floor is made of.")

    @property
    def cells(self) -> list[Cell]:
        """In reading order."""
        columns, rows = zip(cell_of(self.first), cell_of(self.last), strict=True)
        return [
            (column, row)
            for row in range(min(rows), max(rows) + 1)
            for column in range(min(columns), max(columns) + 1)
        ]


class Fixture(StrEnum):
    PUMP = "pump"
    GENERATOR = "generator"
    VENDING_MACHINE = "vending-machine"
    DESK = "desk"
    CRATES = "crates"
    DRUMS = "drums"
    TREE = "tree"
    MANHOLE = "manhole"
    CAR = "car"


class Pin(Model):
    """A machine or a point of interest."""

    name: Caption = Field(description="Written on its square.")
    square: Square = Field(description="Where it stands.")
    shows: Fixture = Field(Fixture.CRATES, description="What is drawn there.")


class Map(Item):
    """A floor to fight on, printed over two pages."""

    name: ShortName = Field(description="The name, printed as typed.")
    areas: tuple[Area, ...] = Field((), max_length=12, description="They may touch, not overlap.")
    doorways: tuple[Annotated[tuple[Square, ...], Field(min_length=2, max_length=2)], ...] = Field(
        (), max_length=24, description="Each is the squares on either side, such as `[D4, E4]`."
    )
    pins: tuple[Pin, ...] = Field((), max_length=24, description="One to a square.")
    outside: Caption = Field("Open yard", description="The name of the ground in no area.")

    def area_at(self, cell: Cell) -> Area | None:
        return next((area for area in self.areas if cell in area.cells), None)

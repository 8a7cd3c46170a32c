"""Random tables, some of which fold up into dice."""

from typing import Annotated

from pydantic import Field

from printkit.art.choices import OneOf
from printkit.art.signs import PICTOGRAMS
from printkit.dice import Dice
from printkit.fields import Typed
from printkit.games.infestation.terrain.faces import FACES
from printkit.spans import TypedSpan
from printkit.validate.models import Item, Model

ShortName = Annotated[str, Typed(32)]


class Row(Model):
    score: TypedSpan = Field(description="The score, or a run of them such as 2-6 or 5+.")
    result: ShortName = Field(description="What it gives. In a kit table, the name of some gear.")
    text: Annotated[str, Typed(110)] = Field("", description="A line on what that means.")
    picture: Annotated[str, OneOf("picture", {**PICTOGRAMS, **FACES})] = Field(
        "question", description="What its face shows, if the table is a die."
    )


class Table(Item):
    name: ShortName = Field(description="Its title.")
    roll: Dice = Field(description="What is rolled, such as d6 or 2d6.")
    rows: tuple[Row, ...] = Field(
        min_length=1, max_length=100, description="Between them they cover every score once."
    )
    die: bool = Field(False, description="Whether to print it as a die to fold. It must be a d6.")
    house: bool = Field(True, description="Whether it is ours or yours, and not the game's own.")

    def row_for(self, score: int) -> Row:
        return next(row for row in self.rows if score in row.score)

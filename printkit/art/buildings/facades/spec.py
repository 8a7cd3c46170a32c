"""How a building or prop is finished: the `facade` of a building file."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from printkit.art.buildings.facades.clutter import CLUTTER
from printkit.art.buildings.facades.features import DOORS, FEATURES, WINDOWS
from printkit.art.buildings.facades.materials import MATERIALS
from printkit.art.buildings.facades.roofings import ROOFINGS
from printkit.art.buildings.facades.scheme import PAINTS
from printkit.art.buildings.vehicles.rescue import RESCUES
from printkit.art.choices import ColourIn, OneOf
from printkit.fields import Lettered, Typed

NONE = "none"

Paint = Annotated[str, ColourIn("paint", PAINTS)]
Words = Annotated[str, Typed(40), Lettered]
Row = tuple[Annotated[str, OneOf("feature", FEATURES)], ...]


class Storey(BaseModel):
    """The features of each wall, from left to right as seen from outside."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    front: Row | None = Field(None, description="The front wall.")
    right: Row | None = Field(None, description="The wall on the right, seen from the front.")
    back: Row | None = Field(None, description="The back wall.")
    left: Row | None = Field(None, description="The wall on the left, seen from the front.")

    def row(self, side: str) -> tuple[str, ...] | None:
        walls = {"front": self.front, "right": self.right, "back": self.back, "left": self.left}
        return walls[side]


class Facade(BaseModel):
    """Anything left out suits the building's form, and varies with its id."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    walls: Annotated[str, OneOf("wall material", MATERIALS)] | None = Field(
        None, description="What the walls are built of."
    )
    colour: Paint | None = Field(None, description="The paint of the walls, or of a prop.")
    trim: Paint | None = Field(None, description="The paint of doors, shutters and the sign.")
    roofing: Annotated[str, OneOf("roofing", ROOFINGS)] | None = Field(
        None, description="What covers the roof. A helipad needs a flat one."
    )
    roof_colour: Paint | None = Field(None, description="The paint of the roof.")
    period: Literal["modern", "old"] | None = Field(
        None, description="An old building has plank doors, leaded windows and no drainpipes."
    )
    door: Annotated[str, OneOf("door", (*DOORS, NONE))] = Field(
        "door", description="The front door, unless `ground` lists the front wall."
    )
    windows: Annotated[str, OneOf("window", (*WINDOWS, NONE))] = Field(
        "window", description="The windows of every wall that `ground` and `upstairs` leave out."
    )
    ground: Storey = Field(Storey(), description="The ground floor, wall by wall.")
    upstairs: Storey = Field(Storey(), description="Every higher floor, wall by wall.")
    gable: Annotated[str, OneOf("feature", FEATURES)] = Field(
        "vent", description="The feature high in each gable."
    )
    sign: Words | None = Field(None, description="The name over the door, or on a prop's side.")
    roof_sign: Words | None = Field(None, description="Words painted on the roof.")
    billboard: Words | None = Field(None, description="Words for a sign that stands on the roof.")
    graffiti: tuple[Words, ...] = Field(
        (), max_length=4, description="Up to four messages, sprayed one to a wall."
    )
    clutter: tuple[Annotated[str, OneOf("clutter", CLUTTER)], ...] = Field(
        (), max_length=8, description="What stands at the foot of the walls, where there is room."
    )
    wear: int = Field(
        2, ge=0, le=3, description="Dirt, boards and damage: from 0 for none to 3 for a ruin."
    )
    picture: Annotated[str, OneOf("picture", RESCUES)] | None = Field(
        None, description="The vehicle that a stand-up shows."
    )

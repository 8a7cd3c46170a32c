"""A building as its file describes it: a form, with its facade, wings and extras."""

from enum import StrEnum
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from printkit.art.buildings.facades.spec import Facade
from printkit.art.buildings.spec import Form, Metres, Ridge, Roof

Side = Literal["front", "right", "back", "left"]


class Extra(StrEnum):
    """A part that stands out in card. They are placed in this order."""

    PORCH = "porch"
    AWNING = "awning"
    LOOKOUT = "lookout"
    HELIPAD = "helipad"
    SIGN = "sign"
    CHIMNEY = "chimney"


class Wing(BaseModel):
    """A block that stands against one wall. What it leaves out is as on the building."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    side: Side = Field(description="The wall it stands at.")
    width: Metres = Field(description="Metres along that wall.")
    depth: Metres = Field(description="Metres out from that wall.")
    offset: float = Field(
        0, ge=0, le=40, description="Metres from that wall's left end, as seen from outside."
    )
    storeys: int = Field(1, ge=1, le=6, description="Floors above ground, from 1 to 6.")
    storey_height: float | None = Field(
        None, gt=0, le=10, description="Metres from floor to floor."
    )
    roof: Roof | None = Field(None, description="A shed roof falls away from the wall.")
    pitch: float | None = Field(None, ge=5, le=75, description="The roof's slope in degrees.")
    ridge: Ridge | None = Field(
        None, description="Which way the top of a gable runs; out from the wall if left out."
    )
    open: bool = Field(False, description="Stand its roof on posts, as a canopy or veranda.")
    facade: Facade = Field(Facade(), description="Its own materials, openings and signs.")


class Design(Form):
    """All that decides a model's geometry."""

    wings: tuple[Wing, ...] = Field(
        (), max_length=6, description="Up to six blocks against its walls."
    )
    extras: tuple[Extra, ...] | None = Field(
        None, description="Optional parts that stand out in card; those that suit it if left out."
    )
    facade: Facade = Field(Facade(), description="Its materials, openings and signs.")

"""The form of a building or prop, in real metres, so that one description serves every scale."""

from enum import StrEnum
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

SIDES = ("front", "right", "back", "left")  # anticlockwise, seen from above

Metres = Annotated[float, Field(gt=0, le=40, allow_inf_nan=False)]


class Kind(StrEnum):
    BUILDING = "building"
    CAR = "car"
    BUS = "bus"
    VAN = "van"
    AMBULANCE = "ambulance"
    LORRY = "lorry"
    CARRIER = "carrier"
    CARRIAGE = "carriage"
    BOAT = "boat"
    HELICOPTER = "helicopter"
    AEROPLANE = "aeroplane"
    SKIP = "skip"
    CRATE = "crate"
    BARRICADE = "barricade"
    STAND_UP = "stand-up"


class Roof(StrEnum):
    FLAT = "flat"
    GABLE = "gable"
    SHED = "shed"
    HIP = "hip"


class Ridge(StrEnum):
    FRONT_TO_BACK = "front-to-back"
    SIDE_TO_SIDE = "side-to-side"


class Form(BaseModel):
    """All that decides a model's geometry."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    shape: Kind = Field(Kind.BUILDING, description="A building, a prop or a stand-up picture.")
    width: Metres | None = Field(
        None, description="Metres along the front; a vehicle's length. A building must give it."
    )
    depth: Metres | None = Field(
        None, description="Metres from front to back. A building must give it."
    )
    height: Metres | None = Field(None, description="Metres to the top of a prop or stand-up.")
    storeys: int = Field(1, ge=1, le=6, description="Floors above ground, from 1 to 6.")
    storey_height: float = Field(2.8, gt=0, le=10, description="Metres from floor to floor.")
    roof: Roof = Field(Roof.FLAT, description="A flat roof has a parapet and carries miniatures.")
    pitch: float | None = Field(
        None, ge=5, le=75, description="The roof's slope in degrees: 35 if left out, 12 for a shed."
    )
    ridge: Ridge | None = Field(
        None,
        description="Which way the top of a gable or shed roof runs; the longer way if left out.",
    )
    overhang: float = Field(
        0.25, ge=0, le=1, description="Metres by which a sloping roof reaches past the walls."
    )
    lift_off: bool = Field(False, description="Make the roof a lid, and give the inside a floor.")

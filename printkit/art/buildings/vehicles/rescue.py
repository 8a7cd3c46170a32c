"""The vehicles that a stand-up can show."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from printkit.art.buildings import pen
from printkit.art.buildings.vehicles import air, land, sea
from printkit.art.colour import Pigment
from printkit.art.drawing import Group
from printkit.art.geometry import Box

Ground = Literal["tarmac", "rails", "field", "water"]


class Rescue(NamedTuple):
    """A drawing, and the words and emblem that are added after it has been turned to face."""

    draw: Callable[[], Group]
    ground: Ground
    legend: str
    plate: Box
    behind: Pigment  # the colour under the words
    badge: Box


RESCUES = {
    "helicopter": Rescue(
        air.helicopter,
        "tarmac",
        "RESCUE",
        pen.box(250, 182, 396, 220),
        pen.YELLOW,
        pen.box(418, 160, 474, 216),
    ),
    "train": Rescue(
        land.train,
        "rails",
        "EVACUATION",
        pen.box(360, 224, 650, 280),
        pen.WHITE,
        pen.box(720, 134, 806, 220),
    ),
    "carrier": Rescue(
        land.carrier,
        "field",
        "PATROL 6",
        pen.box(206, 154, 352, 196),
        pen.OLIVE.darker(),
        pen.box(144, 150, 194, 200),
    ),
    "trawler": Rescue(
        sea.trawler,
        "water",
        "SECOND WIND",
        pen.box(600, 66, 836, 108),
        pen.BLUE,
        pen.box(640, 172, 678, 210),
    ),
    "aeroplane": Rescue(
        air.aeroplane,
        "tarmac",
        "AIRLIFT",
        pen.box(170, 172, 290, 212),
        pen.WHITE,
        pen.box(88, 244, 152, 308),
    ),
    "convoy": Rescue(
        land.convoy,
        "tarmac",
        "RELIEF CONVOY",
        pen.box(130, 186, 370, 248),
        pen.SAND,
        pen.box(44, 182, 114, 252),
    ),
}

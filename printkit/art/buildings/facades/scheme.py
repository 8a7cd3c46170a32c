"""The colours that a building is painted in, and the place that one of its features fills."""

from typing import Literal, NamedTuple

from printkit.art.buildings.pen import WHITE
from printkit.art.colour import Pigment

PAINTS = {
    # Pale, for walls.
    "white": "#f7f4ea",
    "cream": "#f3e8c8",
    "ash": "#dedcd4",
    "zinc": "#cdd5d6",
    "sandstone": "#e6d8b8",
    "buff": "#ebd3a0",
    "terracotta": "#e9b698",
    "rose": "#ebbcb0",
    "timber": "#dfc59e",
    "sage": "#cbd6b8",
    "sky": "#c3d8e0",
    # Middling, for roofs.
    "clay": "#e0a683",
    "slate": "#b3bcc7",
    "moss": "#b5c2a7",
    "straw": "#dcc080",
    "tar": "#d3d2cc",
    # Strong, for doors and signs.
    "red": "#b8483a",
    "orange": "#dd8638",
    "yellow": "#f0c03c",
    "green": "#3f7f5c",
    "teal": "#3c8789",
    "blue": "#46719c",
    "brown": "#8a6244",
    "grey": "#78808a",
}

State = Literal["whole", "curtained", "lit", "broken", "boarded", "burnt", "haunted"]
_GLASS_BY_WEAR = tuple(map(Pigment.of, ("#93b2be", "#627f8c", "#4a606c", "#414f58")))
OAK = Pigment.of("#8c6a46")


def pigment(name: str) -> Pigment:
    """A paint by its name, or any `#rrggbb`."""
    return Pigment.of(PAINTS.get(name, name))


def faded(colour: Pigment, wear: int) -> Pigment:
    """Duller and dustier with each step of wear."""
    luma = colour.luma
    return colour.mixed(Pigment(luma, luma * 0.97, luma * 0.87), 0.11 * wear)


def glass(wear: int) -> Pigment:
    """It shows the sky, until the rooms behind it go dark."""
    return _GLASS_BY_WEAR[wear]


class Slot(NamedTuple):
    """The room given to a feature, in centimetres, and how to finish what goes there."""

    width: float
    height: float
    wall: Pigment
    trim: Pigment
    state: State = "whole"
    alternate: bool = False  # takes the second drawing of its damage
    wear: int = 0
    is_old: bool = False  # from before sheet glass and paint in tins
    is_neutral: bool = False  # nothing lurks in it

    @property
    def joinery(self) -> Pigment:
        return OAK.lighter(0.15) if self.is_old else WHITE

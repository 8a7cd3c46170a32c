"""The colours that a building is painted in, and the place that one of its features fills."""

from typing import Literal, NamedTuple

from printkit.art.colour import Pigment

PAINTS = {
    # Pale, for walls.
    "white": "#f7f4ea",
    "cream": "#f3e8c8",
    "ash": "#dedcd4",
    "zinc": "#cdd5d6",
    "sandstone": "#e6d8b8",
    "buff": "#ebd3a0",
    "terracotta": "#e8bba1",
    "rose": "#ebbcb0",
    "timber": "#d9c09a",
    "sage": "#cbd6b8",
    "sky": "#c3d8e0",
    # Middling, for roofs.
    "clay": "#e0aa8b",
    "slate": "#b6bfc9",
    "moss": "#b5c2a7",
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

State = Literal["whole", "curtained", "broken", "boarded", "haunted"]


def pigment(name: str) -> Pigment:
    """A paint by its name, or any `#rrggbb`."""
    return Pigment.of(PAINTS.get(name, name))


class Slot(NamedTuple):
    """The room given to a feature, in centimetres, and how to finish what goes there."""

    width: float
    height: float
    wall: Pigment
    trim: Pigment
    state: State = "whole"
    alternate: bool = False  # takes the second drawing of its damage

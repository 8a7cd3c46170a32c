"""What a stand-up needs to know about its vehicle."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from printkit.art.colour import Pigment
from printkit.art.drawing import Group
from printkit.art.geometry import Box

Ground = Literal["tarmac", "rails", "field", "water"]


class Vehicle(NamedTuple):
    """A drawing, and the words and emblem that are added after it has been turned to face."""

    draw: Callable[[], Group]
    ground: Ground
    legend: str
    plate: Box  # where the words go
    behind: Pigment  # the colour under them
    badge: Box  # where the office's emblem goes
    flies: bool = False
    stains: Callable[[], Group] | None = None  # which a neutral theme leaves off

"""How tokens and markers are coloured and shaped."""

from dataclasses import dataclass
from enum import Enum

from printkit.art.colour import Colour, Role


class Outline(Enum):
    """A token's shape, which tells it apart where there is no colour."""

    DISC = "disc"
    SQUARE = "square"
    OCTAGON = "octagon"


@dataclass(frozen=True)
class Style:
    fill: Colour
    ink: Role
    outline: Outline = Outline.SQUARE


PLAIN = Style(Role.PAPER, Role.INK)
QUIET = Style(Role.PANEL, Role.INK)
OFFICIAL = Style(Role.BANNER, Role.ON_BANNER)
CAUTION = Style(Role.SIGNAL, Role.ON_SIGNAL)
THREAT = Style(Role.DANGER, Role.PAPER)
HELP = Style(Role.SAFE, Role.PAPER)

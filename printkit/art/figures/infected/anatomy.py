"""What a creature is made of. Each part is drawn about its own origin, facing right."""

from collections.abc import Mapping
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from printkit.art.figures.infected.sketch import Sketch
from printkit.art.geometry import Point


class Head(NamedTuple):
    """Drawn large, about 42 from crown to chin, with the origin between the eyes."""

    sketch: Sketch
    mouth: Point
    in_pose: Mapping[str, Sketch] = MappingProxyType({})  # drawn instead of `sketch`
    over_back: bool = False  # its hair hangs over the shoulders, when seen from behind


class Radii(NamedTuple):
    root: float
    joint: float
    end: float


class Limb(NamedTuple):
    """Two bones, each drawn hanging from its own origin. Elbows point left and knees right."""

    upper: Sketch
    lower: Sketch
    lengths: tuple[float, float]
    radii: Radii


class Hand(NamedTuple):
    """Hangs from the wrist, thumb to the right."""

    sketch: Sketch
    wrist: float  # the radius it was drawn for


class Site(Enum):
    BACK = auto()
    CHEST = auto()
    MOUTH = auto()


class Growth(NamedTuple):
    """Rooted at its origin. On the back, up is away from the body."""

    sketch: Sketch
    site: Site


class Torso(NamedTuple):
    """Drawn about the pelvis. Pairs give the near side, then the far."""

    sketch: Sketch
    head: Point
    shoulders: tuple[Point, Point]
    hips: tuple[Point, Point]
    chest: Point
    hump: Point  # where growths on the back take root
    hump_angle: float
    bulk: float  # scales shadows and growths


class Reach(NamedTuple):
    """Where a limb's middle joint and end are on the figure, and how its hand or foot turns."""

    joint: Point
    end: Point
    turn: float = 0


class Pose(NamedTuple):
    pelvis: Point
    arms: tuple[Reach, Reach]
    legs: tuple[Reach, Reach]
    lean: float = 0
    nod: float = 0
    knee_raised: bool = False  # the near leg crosses in front of the body
    clutching: bool = False  # the near hand holds the head
    held: Sketch | None = None  # drawn about the near wrist


class Creature(NamedTuple):
    """A body, with the parts and colours it has unless a pack chooses others."""

    torso: Torso
    leg: Limb
    foot: Sketch
    poses: Mapping[str, Pose]
    head: Head
    head_scale: float
    arm: Limb
    hand: Hand
    growths: tuple[str, ...]
    skin: str
    top_colour: str
    legwear_colour: str

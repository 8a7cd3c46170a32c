"""A building or prop at one scale, as solids in their assembled places."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

import shapely

from printkit.art.buildings.spec import Form
from printkit.art.geometry import Geometry
from printkit.art.solids.solid import Face, Solid
from printkit.i18n import N_

if TYPE_CHECKING:  # A facade names the vehicles, which are models.
    from printkit.art.buildings.facades.spec import Facade

_LEAST_SHOWING = 15_000  # square centimetres of a wall that are worth writing on


class Part(StrEnum):
    """The role of a face."""

    WALL = "wall"
    ROOF = "roof"
    DECK = "deck"  # a flat roof
    PARAPET = "parapet"  # its inner face; the outer one belongs to the wall
    FLOOR = "floor"
    SKIRTING = "skirting"
    INSIDE = "inside"  # of a ruin's wall
    RAFTERS = "rafters"  # the underside of a ruin's roof
    AWNING = "awning"
    CHIMNEY = "chimney"
    HELIPAD = "helipad"
    SIGN = "sign"
    FLANK = "flank"  # the side profile of a prop
    PANEL = "panel"  # one of the faces that run between its flanks
    PICTURE = "picture"  # of a stand-up
    HIDDEN = "hidden"


class Section(StrEnum):
    """What a piece is called on the page and in the assembly steps."""

    WALLS = N_("walls")
    ROOF = N_("roof")
    FLOOR = N_("floor")
    JOIST = N_("joist")
    LID = N_("lid")
    INSIDE = N_("inside")
    RAFTERS = N_("rafters")
    WING = N_("wing")
    WING_ROOF = N_("wing roof")
    PORCH = N_("porch")
    PORCH_ROOF = N_("porch roof")
    AWNING = N_("awning")
    CHIMNEY = N_("chimney")
    LOOKOUT = N_("lookout")
    LOOKOUT_ROOF = N_("lookout roof")
    HELIPAD = N_("helipad")
    SIGN = N_("sign")


class Elevation(NamedTuple):
    """One side of a block, in real centimetres in its wall's frame."""

    outline: Geometry  # before any of it has fallen
    covered: Geometry  # by another block, so that doors and windows move aside
    fitted: Geometry = shapely.Polygon()  # with a porch or awning, under which they stay

    @property
    def shows(self) -> bool:
        return self.covered.is_empty or (self.outline - self.covered).area > _LEAST_SHOWING


@dataclass(frozen=True, eq=False)
class Exterior:
    """What the painter has to know of a building's main block, or of one wing."""

    form: Form
    facade: "Facade"
    name: str  # empty for the main block
    is_open: bool
    is_broken: bool  # its walls are, whether or not its roof has fallen
    roof_left: Geometry  # of a ruin: the plan of all that is short of the break in its roof
    fallen: tuple[int, int]  # a ruin's corner: -1 for the left, and -1 for the back, or else 1
    walls: Mapping[str, Elevation]
    faces: tuple[Face, ...]


@dataclass(frozen=True, eq=False)
class Model:
    """Sizes are in millimetres. The front stands on y = 0, from x = 0 to `width`."""

    form: Form
    metre: float
    width: float
    depth: float
    eaves: float  # the top of the top storey, or of a prop
    solids: tuple[Solid, ...]  # in order of assembly
    exteriors: tuple[Exterior, ...] = ()  # of a building

    @property
    def centimetre(self) -> float:
        """The model's millimetres for one real centimetre, the unit its faces are painted in."""
        return self.metre / 100

    @property
    def faces(self) -> tuple[Face, ...]:
        return tuple(face for solid in self.solids for face in solid.faces)

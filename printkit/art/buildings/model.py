"""A building or prop at one scale, as solids in their assembled places."""

from dataclasses import dataclass
from enum import StrEnum

from printkit.art.buildings.spec import Form
from printkit.art.solids.solid import Face, Solid
from printkit.i18n import N_


class Part(StrEnum):
    """The role of a face."""

    WALL = "wall"
    ROOF = "roof"
    DECK = "deck"  # a flat roof
    PARAPET = "parapet"  # its inner face; the outer one belongs to the wall
    FLOOR = "floor"
    SKIRTING = "skirting"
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


@dataclass(frozen=True, eq=False)
class Model:
    """Sizes are in millimetres. The front stands on y = 0, from x = 0 to `width`."""

    form: Form
    metre: float
    width: float
    depth: float
    eaves: float  # the top of the top storey, or of a prop
    solids: tuple[Solid, ...]

    @property
    def centimetre(self) -> float:
        """A real one, in which its faces are painted."""
        return self.metre / 100

    @property
    def faces(self) -> tuple[Face, ...]:
        return tuple(face for solid in self.solids for face in solid.faces)

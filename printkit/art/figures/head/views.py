"""The angles from which a head is drawn."""

from typing import NamedTuple


class View(NamedTuple):
    turn: float  # degrees to the right of the three-quarter view, in which parts are drawn
    nod: float = 0  # degrees down


VIEWS = {
    "three-quarter": View(0),
    "front": View(-26),
    "profile": View(24),
    "raised": View(4, -12),
    "lowered": View(0, 12),
    "front-raised": View(-22, -10),
    "front-lowered": View(-22, 11),
}

"""What headwear is, and the colours of its trimmings."""

from typing import NamedTuple

from printkit.art.colour import Pigment
from printkit.art.figures.head.pieces import Piece
from printkit.art.figures.parts import NOTHING
from printkit.art.geometry import Geometry, area

# Hair is pressed to the skull under the band, and spreads out again below it.
_BELOW_BAND = "M-7.4 -3L6 -4.4C8.6 -3 10.6 -.4 11 5V20H-14V4C-13 -1 -10 -1.6 -7.4 -3Z"


class Headwear(NamedTuple):
    pieces: tuple[Piece, ...]
    colour: Pigment  # what it usually comes in
    shows: str | None = _BELOW_BAND  # where hair may show; None hides it all
    covers_ear: bool = False
    opening: str | None = None  # for the face, in what wraps the whole head
    rear: str | None = None  # more of the skull that it hides from behind

    @property
    def room(self) -> Geometry:
        """For hair."""
        return area(self.shows) if self.shows else NOTHING


BLACK = Pigment.of("#26262b")
BRASS = Pigment.of("#e2b53e")
WHITE = Pigment.of("#f3f1e8")

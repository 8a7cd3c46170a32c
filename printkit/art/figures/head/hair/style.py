"""What a hair style is, and the curves that several share."""

from typing import NamedTuple

from printkit.art.figures.head.pieces import Piece

NAPE = "L3 1.6Q2.6 3.6 1.6 4.8L.6 4.5L-.4 5.3L-1.4 4.7L-2.6 5.2L-4.4 4.6L-9 4Z"


class Hair(NamedTuple):
    top: Piece | None  # what grows on the scalp
    fall: Piece | None = None  # what hangs behind the neck, all of a piece with the top
    extras: tuple[Piece, ...] = ()  # tails, buns, locs and crests
    covers_ear: bool = False
    density: float = 1  # of the top: below 1, the scalp shows through
    scalp: str = "M-9 -10H8V-5Q5 -3.4 5.3 .6H4.2" + NAPE  # from behind


# From the near temple, down the sideburn, behind the ear and up to the back of the skull.
SIDE = "C-2.2 -3.6 -2.9 -2.6 -2.5 -1.6L-2.7 1L-3.7 1.1L-4.6 4.2C-6.4 3.2 -7.7 .8 -7.7 -2Z"
CLIPPED = "M-7.7 -2C-7.6 -6.3 -4.4 -8.9 -.4 -8.9C3 -8.9 5.5 -7.3 6 -4.7Q2.4 -5.9 -1.5 -4.9" + SIDE

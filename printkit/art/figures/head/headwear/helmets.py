"""Helmets."""

from printkit.art.colour import Pigment
from printkit.art.figures.head.headwear.style import BLACK, BRASS, WHITE, Headwear
from printkit.art.figures.head.pieces import Depth, Detail, Piece, seams, shade, sheen

_STRAP = Pigment.of("#4a3b2a")
_VISOR = Pigment.of("#a9c6d2")

_CHIN_STRAP = Piece(
    "M-3.9 -2L-2.9 -2Q-3.1 2 -1.9 5.2L-2.8 4.6Q-4 2 -3.9 -2Z",
    depth=Depth.NEAR,
    tone=_STRAP,
    line=0.5,
)
_SHIELD = "M2 -8.8L3.2 -9.3L4.3 -8.7Q4.4 -7 3.2 -6.4Q2 -7 2 -8.8Z"

HELMETS = {
    "hard-hat": Headwear(
        (
            Piece(
                "M-7.9 -3C-8.2 -8 -4.8 -10.6 -1.4 -10.7"
                "Q.6 -11.6 2.8 -10.5C5.4 -9.4 6.8 -7.2 6.8 -4Z",
                (
                    shade("M-1.4 -10.7Q1.6 -8.6 1.8 -4.6H2.5Q2.4 -9 -.4 -11Z"),
                    seams("M1.8 -10.8Q4.6 -8.6 4.8 -4.8M-5.4 -4V-5.8L-2.4 -6.2V-4.2"),
                    sheen("M1.6 -9.8Q3.2 -8.2 3.5 -6M-4.4 -8.2Q-3 -9.4 -1.4 -9.4"),
                ),
            ),
            Piece(
                "M-8.9 -2.2Q-8.8 -3.2 -7.8 -3.5C-3 -4 2 -5.2 6.8 -4.8"
                "Q9 -4.2 9.8 -3C5 -3.4 -3 -2.8 -8.9 -1.7Z",
                tone=-0.06,
            ),
        ),
        Pigment.of("#efb81f"),
    ),
    "army-helmet": Headwear(
        (
            _CHIN_STRAP,
            Piece(
                "M-8.9 1.2C-9.4 -6.6 -5.6 -10.6 -.4 -10.6C4.4 -10.6 7 -7.8 7.2 -4.6L8 -3.1"
                "Q2.6 -3.9 -1.6 -2.9Q-2.8 -2.4 -3.3 .2Q-6 1.4 -8.9 1.2Z",
                (
                    shade(
                        "M-5 -8.6Q-3 -9.8 -2 -8Q-.4 -7.4 -2 -6.6Q-4.4 -7.4 -5.6 -6.4Z"
                        "M1.6 -9.2Q4 -9.6 4.6 -7.4Q3 -8 2.2 -7Q.6 -7.8 1.6 -9.2Z"
                        "M-7.4 -1.6Q-5.6 -3 -4.2 -1.6Q-5.2 .2 -7.4 -.4Z"
                    ),
                    Detail("M-9 -3.4Q-1 -6.8 7.4 -5.8V-4.8Q-1 -5.8 -9 -2.4Z", -0.45),
                    sheen("M-1 -9.6Q0 -9.8 1.4 -9.6", 0.5),
                ),
            ),
        ),
        Pigment.of("#6b7445"),
        rear="M-9 -9H8V-3.4Q4.6 -2.6 4 .4Q-2 2.2 -9 1Z",
    ),
    "riot-helmet": Headwear(
        (
            Piece(
                "M-8.8 5.2C-10 -4 -7 -10.4 -.6 -10.4C4.4 -10.4 7 -7.4 7.1 -3.4Q2.4 -4 -2 -3"
                "Q-3 1 -2.2 4.4Q-5.4 6 -8.8 5.2Z",
                (seams("M-8.8 2.2Q-5.6 3 -2.6 1.8"), sheen("M-5.6 -6.8Q-4 -9 -1.4 -9.3")),
            ),
            # The visor is raised, so that the face still acts.
            Piece(
                "M-4.6 -3.6L-1.4 -9.6Q3.6 -12.6 9.4 -11.4Q10.4 -8 9.6 -4.8Q3 -5.8 -3.4 -2.2Z",
                (
                    Detail("M1.4 -10.8L3.2 -11.4L1.6 -5L0 -4.6ZM4.2 -11.6H5L3.6 -5.2H2.8Z", WHITE),
                    Detail("M-5 -4.4Q3 -7 10 -6V-4L-4 -1.6Z", BLACK),
                    Detail("M-3.9 -3.3L-2.9 -3.5", WHITE, 0.8),
                ),
                rear=(),
                depth=Depth.NEAR,
                tone=_VISOR,
            ),
        ),
        Pigment.of("#394150"),
        shows="M-7 0H4V20H-7Z",
        rear="M-9 -9H8V-3.4H5.4L5 4.4Q-1 6.4 -9 5Z",
        covers_ear=True,
    ),
    "fire-helmet": Headwear(
        (
            Piece(
                "M-7.7 -2.6C-8 -8 -4.8 -10.8 -.6 -10.8C3.8 -10.8 6.4 -8 6.6 -4Z",
                (
                    seams("M-1.4 -10.6Q-4.6 -8 -4.8 -3.4M-.6 -10.6Q-1.6 -8 -1.2 -4.2", 0.36),
                    Detail(
                        "M-7.2 -5.6L-5.4 -6L-5.5 -4.6L-7.4 -4.1ZM-4 -6.3L-2 -6.6V-5.2L-4.1 -4.9Z",
                        BRASS,
                    ),
                ),
            ),
            Piece(
                "M.8 -4.6L.5 -9.8Q2.4 -10.6 3.4 -12.2Q4.6 -10.8 6.2 -10.2L6.2 -4.6Z",
                (Detail(_SHIELD, BRASS),),
                rear=(),
                depth=Depth.NEAR,
                tone=BLACK,
            ),
            Piece(
                "M-12.4 1.6Q-10.6 -2.6 -7.4 -3.8C-2 -4.8 3 -5.6 6.8 -4.8Q8.8 -4.2 9.4 -2.9"
                "C3 -3.8 -3 -3 -6 -1.2Q-9 1.2 -12.4 1.6Z",
                tone=-0.1,
            ),
        ),
        Pigment.of("#c0392b"),
    ),
}

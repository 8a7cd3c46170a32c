"""Feet, seen from the side with the ankle at the origin and the ground at y = 4.5."""

from typing import NamedTuple

from printkit.art.figures.wardrobe.patterns import Piece, band, fold, patch, seam, sweep


class Footwear(NamedTuple):
    foot: Piece
    colours: str
    shaft: Piece | None = None  # on the shin, over the trousers


_BOOT = Piece(
    "M-2.9 -2.6 L2.8 -2.6 C3.4 -.6 5.4 .3 8 .6 C10.2 .8 10.9 2 10.7 3.2 L10.9 4.5 L2 4.5 L1.2 3.8 "
    "L.2 3.8 L0 4.5 L-3.9 4.5 L-3.8 3 C-4.1 1.2 -3.2 -.6 -2.9 -2.6Z",
    "feet",
    details=(
        patch("M-5 3 L12 3.1 L12 6 L-5 6Z", "feet", 0.55),
        seam("M7.2 .4 C6.4 1.2 6.2 2 6.3 3"),
        sweep("M7.6 1.4 C8.6 1.3 9.3 1.6 9.8 2.2", 0.6, "feet", -0.35),
    ),
)
FOOTWEAR = {
    "shoes": Footwear(
        Piece(
            "M-2.6 -1 L2.4 -1.2 C3.6 .4 6 1.3 8.6 1.8 C10.3 2.1 10.9 3.2 10.7 4.5 L2.4 4.5 L.4 3.8 "
            "L.2 4.5 L-3.5 4.5 C-3.9 2.6 -3.4 .6 -2.6 -1Z",
            "feet",
            details=(
                patch("M-5 3.5 L12 3.7 L12 6 L-5 6Z", "feet", 0.55),
                sweep("M5 1.8 C6.6 2.2 8 2.4 9.4 2.9", 0.6, "feet", -0.4),
                seam("M3.4 .2 C2.6 1.4 1.4 2 .6 3.4", fine=True),
            ),
        ),
        "black brown",
    ),
    "trainers": Footwear(
        Piece(
            "M-3 -1.6 C-1.6 -.6 .2 -.6 1.4 -1.6 L2.8 -1.8 C4 0 6.2 .8 8.4 1.2 "
            "C10.4 1.6 11.1 3.2 10.5 4.5 L-3.6 4.5 C-4.3 2.6 -3.6 .4 -3 -1.6Z",
            "feet",
            details=(
                patch("M7.6 0 C6.8 1.4 6.6 2.4 6.8 4 L12 4 L12 0Z", "white"),
                patch("M-5 2.7 C0 3.2 6 3.3 12 2.9 L12 6 L-5 6Z", "white"),
                fold("M3.4 -.8 L2.2 .6 M4.8 .1 L3.7 1.4 M6 .6 L5.2 1.8"),
            ),
        ),
        "white red blue charcoal",
    ),
    "boots": Footwear(
        _BOOT,
        "brown black tan",
        Piece(
            "M-3.7 15.4 C-1 16.2 1 16.2 3.6 15.4 C3 18 2.8 20 3 22.6 L-3.1 22.6 "
            "C-2.9 20 -3.1 18 -3.7 15.4Z",
            "feet",
            details=(fold("M3.2 17.6 L1 17.9 M3 19.2 L.9 19.5 M3 20.8 L1 21.1", 0.5),),
        ),
    ),
    "wellingtons": Footwear(
        _BOOT,
        "forest black yellow",
        Piece(
            "M-4.9 8 C-1.6 9 1.4 9 4 8 C3.6 13 3 18 3.2 22.6 L-3.2 22.6 C-3 18 -4.6 13 -4.9 8Z",
            "feet",
            details=(
                band("M-5.4 8.6 C-1.6 9.6 1.4 9.6 4.6 8.6", 1.8, "feet", 0.3),
                sweep("M1.8 11.4 L1.4 19", 0.9, "feet", -0.3),
            ),
        ),
    ),
    "barefoot": Footwear(
        Piece(
            "M-1.9 -1.6 L1.8 -1.6 C2.4 .8 5.4 2 8 2.6 C9.8 2.7 10.2 3.8 9.6 4.5 L4.4 4.5 "
            "C3 3.9 1.4 3.9 .2 4.5 L-2.4 4.5 C-3.8 3.6 -2.2 1 -1.9 -1.6Z",
            "skin",
            details=(fold("M7.4 3.3 L8.4 4.5 M6.2 3.5 L7 4.5 M-.8 .4 C-.8 1.4 0 1.6 .6 1.2", 0.3),),
        ),
        "tan",
    ),
}

"""What outfits are cut from, in torso space: hems, necklines, collars and pockets."""

from typing import NamedTuple

from printkit.art.figures.wardrobe.patterns import (
    Details,
    Piece,
    Trimmings,
    band,
    fold,
    patch,
    seam,
    studs,
    sweep,
)

_BACK = "M-3.6 -33.2 C-6 -31.6 -8.4 -30.6 -10.4 -29.7 C-12.2 -28 -11.4 -23 -10.8 -19.5 "
_BACK += "C-10.2 -16 -8.9 -12.5 -8.8 -9.5 "
_CHEST = " C8.9 -13 10.9 -17 10.9 -21.5 C10.9 -25 10.6 -28 9.2 -29.7 C7.2 -30.4 5 -31.4 2.8 -33Z"
TORSOS = {
    name: _BACK + hem + _CHEST
    for name, hem in {
        "tucked": "C-9.6 -8.4 -9.8 -7 -8.7 -6.2 C-3 -4.6 4 -4.6 8.6 -6.1 C9.5 -7 9.3 -8.2 8.7 -9.5",
        "loose": "L-9.8 -6.8 L-9.5 -5.4 L-10.5 -1 C-4 1.4 4 1.6 10 -.8 L9.2 -5 L9.4 -6.6 L8.7 -9.5",
        "ribbed": "C-10.2 -7.5 -10.7 -5.5 -9.7 -4.4 L-9.8 -2 C-3 -.2 4 -.2 9.4 -2 L9.3 -4.4 "
        "C10.1 -5.6 9.8 -7.5 8.7 -9.5",
        "jacket": "C-9.4 -5 -10.8 -1 -11.2 3.6 C-6 5.4 -1 5.6 1.8 4.8 L3.2 2 L4.4 4.8 "
        "C7 4.8 9 4.2 10.7 3.2 C10.2 -1 9.2 -5 8.7 -9.5",
        "torn": "L-10.6 1.6 L-8 -1.6 L-6.2 3.4 L-4.2 -1.4 L-2 1 L-.4 -3.6 L1.6 -1.8 L3.4 -4.6 "
        "L5.4 .6 L7 -2.2 L10 2.4 L8.7 -9.5",
    }.items()
}
NECKLINES = {
    "crew": "M-3.5 -33 C-3.4 -30 -1 -29 1.1 -29 C2.8 -29.2 3.4 -31 2.7 -33Z",
    "vee": "M-3.5 -33 C-2.6 -30 0 -27 2.1 -25.2 C3.2 -27.6 3.6 -30.4 2.7 -33Z",
    "scoop": "M-3.5 -33 L-4.6 -32 C-4.4 -27 -1 -25 2 -25 C4.6 -25.4 5.2 -29 4 -31.8 L2.7 -33Z",
}
SEAT = "M-8.5 -8 L8.4 -8 C9 -4 9.4 -1 9.2 1.5 L2.6 6 L-.6 6 L-9.6 1.5 C-9.8 -1 -9.2 -4 -8.5 -8Z"
BELT = band("M-10 -5.4 C-3 -3.4 4 -3.4 10 -5.4", 2.2, "#3d2f28")
BUCKLE = patch("M1.5 -5.2 L4.5 -5.3 L4.5 -2.7 L1.5 -2.6Z", "silver")
SEAT_FRONT = (seam("M3 -3 C3.1 0 2.6 2.6 1.4 4.6 M-4.6 -3.2 C-5 -1 -6.6 .2 -9.2 .4"),)
SEAT_BACK = (seam("M-2.4 -4 C-2.8 0 -2 3 -.4 5.4 M1 -1.8 L6 -2.2 M-8.4 -2.4 L-4.6 -1.8"),)

FRONT_FOLDS = (
    sweep("M-9 -19 C-6.4 -14 -3 -10.6 1.6 -8.6", 1.5, "body"),
    fold("M-8.6 -9.6 C-6.6 -8.6 -4.4 -8.2 -2 -8.2 M8.8 -12.4 C7.8 -10.8 6.6 -9.8 5 -9.2"),
)
BACK_FOLDS = (
    sweep("M8 -20 C5 -14.6 1 -11 -4 -9", 1.5, "body"),
    fold("M8.4 -9.8 C6.4 -8.6 4 -8.2 1.6 -8.2 M-5 -25 C-4.6 -22.6 -5.4 -20.4 -7 -19"),
    fold("M0 -25 C0 -22.4 1.2 -20.2 3.4 -19", fine=True),
)
BUST = (
    sweep(
        "M-4 -20.6 C-2.6 -17.8 .4 -17.4 2.6 -18.8 M5 -18.6 C6.8 -17.4 9 -17.8 11 -20", 1.2, "body"
    ),
)
YOKE = seam("M-11 -26.6 C-5 -25.4 3 -25.4 10.6 -26.6")
PLACKET = seam("M1.6 -29.4 C3 -24 3.4 -16 3 4")
BUTTONS = studs((3.6, -24.4), (4, -19.6), (4.1, -14.8), (4, -10))
RIBBING = patch("M-11 -4.8 C-3 -2.6 4 -2.6 11 -4.8 L11 1 L-11 1Z", "main", 0.16)
NECK_RIB = band("M-4.2 -33 C-4 -29.4 -1.2 -28.3 1.1 -28.3 C3.4 -28.5 4.1 -31 3.4 -33", 1.5, "trim")
TIE = patch("M.5 -29.2 L2.8 -29.2 L2.8 -27 L4.6 -13.4 L3.2 -10.8 L1.3 -13.2 L1.3 -27Z", "trim")
PLAID = band(
    "M-12 -25 Q0 -23 12 -25 M-12 -19 Q0 -17 12 -19 M-12 -13 Q0 -11 12 -13 M-12 -7 Q0 -5 12 -7 "
    "M-7 -32 L-6 2 M-1.6 -32 L-1 2 M7 -32 L6.6 2",
    1.7, "main", 0.3, edged=False,
)  # fmt: skip
SHIRT_FRONT = "M-3.8 -33 C-2.4 -26 .6 -19 3.2 -13.6 C5 -20 5 -27 3 -33Z"
VEE_EDGE = "M-4.2 -33 C-3.2 -29.6 -.4 -26.4 2.2 -24.2 C3.8 -27.4 4.2 -30.4 3.4 -33"
OPEN_FRONT = "M-3.4 -32 C-1.2 -24 -.6 -12 -1 6 L6.4 6 C6.6 -10 6.4 -22 3.4 -32Z"


def chest_pockets(tone: str = "main") -> Details:
    return (
        patch("M-4.8 -23 L0 -22.8 L0 -17.6 L-2.3 -16.8 L-4.6 -17.8Z", tone),
        patch("M5.6 -22.8 L9.4 -23.2 L9.2 -18 L7.5 -17.1 L5.8 -17.7Z", tone),
        patch(
            "M-5 -23.4 L.2 -23.2 L.2 -21.6 L-2.4 -20.8 L-5 -21.8Z "
            "M5.4 -23.2 L9.6 -23.6 L9.6 -22 L7.6 -21.1 L5.4 -21.6Z",
            tone,
            0.2,
        ),
    )


def collar(tone: str = "main", depth: float = -0.12) -> Trimmings:
    near = (
        "M-3.7 -34.4 C-2.6 -32 -.6 -30.4 1.6 -29.4 L-1.4 -26.4 C-3.4 -28.2 -4.9 -30.4 -5.2 -32.4Z"
    )
    far = "M3 -34 C3.1 -32 2.6 -30.4 1.6 -29.4 L4.6 -27 C5.2 -28.8 5.1 -30.8 4.4 -32.4Z"
    nape = "M-3.7 -34.6 L3 -34.4 L4.6 -31.6 C1.6 -30.6 -2 -30.6 -5.3 -31.8Z"
    return Trimmings(
        before=(Piece(far, tone, depth), Piece(near, tone, depth)),
        behind=(Piece(nape, tone, depth),),
    )


def turned_up_collar(tone: str = "main", depth: float = 0.1) -> Trimmings:
    near = "M-4.8 -36 C-3.4 -33 -1.8 -31 -.2 -29.6 L-2.4 -25.6 C-4.8 -27.6 -6.6 -30 -7 -32Z"
    far = "M4.4 -35.2 C4.2 -33 3.8 -31 3.2 -29.6 L6 -26.4 C7 -28.4 7 -30.4 6.4 -32Z"
    nape = "M-4.8 -36 C-2 -35.2 2 -35 4.4 -35.2 L6.4 -31 C2 -29.6 -3 -29.6 -7 -31.2Z"
    return Trimmings(
        before=(Piece(far, tone, depth), Piece(near, tone, depth)),
        behind=(Piece(nape, tone, depth + 0.1),),
    )


def standing_collar(tone: str = "main", details: Details = ()) -> Trimmings:
    front = "M-4 -34.6 C-1.6 -32.6 1.4 -32.2 3.4 -33.8 L4.1 -30.6 C1.6 -27.4 -3 -28.2 -4.6 -31.8Z"
    nape = "M-4 -34.6 L3.4 -34.4 L3.9 -31.4 C1 -30.8 -2 -30.8 -4.6 -31.8Z"
    return Trimmings(before=(Piece(front, tone, 0, details),), behind=(Piece(nape, tone),))


def lapels(depth: float = 0.12) -> Details:
    return (
        patch(
            "M-3.8 -33 C-2.4 -26 .6 -19 3.2 -13.6 C0 -17 -3.6 -21.6 -5.4 -25.6 L-3.9 -27 "
            "L-6 -27.8 L-5.4 -32.4Z M3 -33 C5 -27 5 -20 3.2 -13.6 C5.6 -17 7.4 -21.4 8 -25.4 "
            "L6.4 -26.8 L7.6 -28 L5 -32.4Z",
            "main",
            depth,
        ),
    )


class Outfit(NamedTuple):
    """A top, and what goes with it. The last six fields are names with spaces between."""

    trimmings: Trimmings
    hem: str = "loose"
    neckline: str = "crew"
    sleeves: str | None = "long"
    body: str = "main"  # the tone of the torso and the sleeves, beneath the trimmings
    tails: float = 0  # how far down the leg it hangs; the knee is at 23
    open_tails: bool = False
    gloves: str | None = None
    casual: bool = False  # it comes in any colour, besides its own schemes
    worn_by: str = ""  # words in a Concept that call for it
    schemes: str = ""  # each is main/trim/legs, by colour
    legwear: str = "jeans"
    footwear: str = "trainers"
    headwear: str = "none"
    accessories: str = ""

"""Hats, helmets and scarves. Each covers the whole top of the skull."""

from dataclasses import dataclass

from printkit.art.colour import Pigment
from printkit.art.figures.head.pieces import Depth, Detail, Piece, seams, shade, sheen

# Hair is pressed to the skull under the band, and spreads out again below it.
_BELOW_BAND = "M-7.4 -3L6 -4.4C6.6 -2 10.6 -.4 11 5V20H-14V4C-13 .4 -9.4 -.4 -7.4 -3Z"


@dataclass(frozen=True, slots=True)
class Headwear:
    pieces: tuple[Piece, ...]
    colour: Pigment  # what it usually comes in
    room: str | None = _BELOW_BAND  # where hair may show; None hides it all
    covers_ear: bool = False
    lining: str | None = None  # the opening for the face, which is closed from behind


_BLACK = Pigment.of("#26262b")
_BRASS = Pigment.of("#e2b53e")
_WHITE = Pigment.of("#f3f1e8")
_STRAP = Pigment.of("#4a3b2a")
_VISOR = Pigment.of("#a9c6d2")

_CHIN_STRAP = Piece(
    "M-3.9 -2L-2.9 -2Q-3.1 2 -1.9 5.2L-2.8 4.6Q-4 2 -3.9 -2Z",
    depth=Depth.NEAR,
    tone=_STRAP,
    line=0.5,
)
_SKULLCAP = (
    "M-7.9 -.8C-8.6 -6.4 -4.8 -9.4 -.4 -9.4C3.6 -9.4 6.3 -7.4 6.5 -3.7C2 -5 -3.4 -3.4 -7.9 -.8Z"
)
_KNOT = Piece(
    "M-7 -2.6Q-9.6 -4.2 -11.6 -2Q-10 -1.2 -8.8 -1.4Q-10.6 .8 -10 3.6Q-7.8 1.8 -7 -.8Z",
    (seams("M-8 -2.2L-10.4 -2.3M-8 -1.2L-9.4 2"),),
    depth=Depth.FAR,
)
_SHIELD = "M2 -8.8L3.2 -9.3L4.3 -8.7Q4.4 -7 3.2 -6.4Q2 -7 2 -8.8Z"
_HIJAB_OPENING = (
    "M2.6 -5.4C5 -5.2 6.1 -3 6.1 0C6.6 4 5.4 8.4 2.8 8.6C-.4 8.2 -2.9 4.6 -2.9 .4"
    "C-2.9 -3 -.4 -5.4 2.6 -5.4Z"
)
_HOOD_OPENING = (
    "M3 -6.2C6 -6 7.3 -3 7.2 1C7.2 6 5.4 10 2.4 11.4C-1.4 9.8 -4 5.6 -3.8 .6"
    "C-3.6 -3.6 -.6 -6.2 3 -6.2Z"
)

HEADWEAR = {
    "none": None,
    "cap": Headwear(
        (
            Piece(
                "M-7.9 -1.4C-8.4 -6.8 -4.8 -9.9 -.2 -9.9C4 -9.9 6.3 -7.8 6.5 -4C2 -4.6 -3.4 -3 -7.9 -1.4Z",
                (
                    Detail("M-.2 -9.9Q-1.8 -7 -1.4 -3L7 -3V-10Z", 0.1),
                    seams("M-.4 -9.8Q-1.8 -7 -1.4 -3.6M-1 -9.8Q-5.2 -7.6 -5.4 -2.4"),
                    Detail("M1.6 -7.8H4.2L4.6 -5.9H1.6Z", _WHITE),
                ),
                (
                    seams("M-.6 -9.8V-5.6M-1 -9.8Q-5.2 -7.6 -5.4 -2.4M0 -9.8Q3.6 -8 4 -4.2"),
                    Detail("M-3 -3.5Q-3 -6 -1 -6Q1 -6.2 1.2 -4.4Z", -0.65),
                ),
            ),
            Piece(
                "M-1.8 -3.4C1 -5.6 5 -5.4 6.6 -4.8Q9.6 -4 11 -2.3C8 -2.2 6.6 -3.4 4 -3.4Q1 -3.2 -1.8 -3.4Z",
                depth=Depth.NEAR,
                tone=-0.15,
            ),
        ),
        Pigment.of("#b23a2e"),
    ),
    "beanie": Headwear(
        (
            Piece(
                "M-7.8 -3C-9.4 -8 -6.6 -11.8 -1.8 -11.6C3 -11.6 6 -9 6.3 -5Z",
                (
                    seams(
                        "M-3 -11Q-6 -8 -5.8 -4.6M-1.8 -10.6Q-2.6 -8 -2.2 -5.8M0 -10.8Q2.4 -9 2.8 -6.6"
                    ),
                ),
            ),
            Piece(
                "M-8.2 -3.4C-4 -6 2 -7.2 6.5 -6.2Q7.1 -4.8 6.7 -3.4C2 -4.2 -3.6 -2.8 -7.9 -.3"
                "Q-8.6 -1.8 -8.2 -3.4Z",
                (
                    seams(
                        "M-6.6 -4L-6.4 -1.4M-5 -4.7L-4.8 -2.1M-3.3 -5.3L-3.1 -2.7M-1.6 -5.8L-1.4 -3.2"
                        "M.2 -6.1L.3 -3.5M1.9 -6.3V-3.7M3.6 -6.4V-3.8M5.2 -6.3V-3.8"
                    ),
                ),
                tone=0.08,
            ),
        ),
        Pigment.of("#c4772f"),
    ),
    "hard-hat": Headwear(
        (
            Piece(
                "M-7.9 -3C-8.2 -8 -4.8 -10.6 -1.4 -10.7Q.6 -11.6 2.8 -10.5C5.4 -9.4 6.8 -7.2 6.8 -4Z",
                (
                    shade("M-1.4 -10.7Q1.6 -8.6 1.8 -4.6H2.5Q2.4 -9 -.4 -11Z"),
                    seams("M1.8 -10.8Q4.6 -8.6 4.8 -4.8M-5.4 -4V-5.8L-2.4 -6.2V-4.2"),
                    sheen("M1.6 -9.8Q3.2 -8.2 3.5 -6M-4.4 -8.2Q-3 -9.4 -1.4 -9.4"),
                ),
            ),
            Piece(
                "M-8.9 -2.2Q-8.8 -3.2 -7.8 -3.5C-3 -4 2 -5.2 6.8 -4.8Q9 -4.2 9.8 -3C5 -3.4 -3 -2.8 -8.9 -1.7Z",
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
    ),
    "police-cap": Headwear(
        (
            Piece(
                "M-7.6 -2L-7.5 -5.2Q-9.6 -6 -9.2 -7.4C-6 -10 0 -10.4 4.2 -11.8Q8.2 -11 8.2 -8.8L6.4 -6.2"
                "V-4Q0 -4.2 -7.6 -2Z",
                (
                    seams("M-9 -6.8Q-1 -7.6 4.2 -11"),
                    Detail("M-8 -4.8Q0 -7 7 -6.3V-3L-8 -1Z", _BLACK),
                    Detail("M-2 -4.7Q2.4 -5.8 6.6 -5.2", _BRASS, 0.45),
                    Detail("M2.6 -9.1L3.8 -9.8L5 -9.1Q5 -7.4 3.8 -6.8Q2.6 -7.4 2.6 -9.1Z", _BRASS),
                ),
                (seams("M-9 -6.8Q0 -7 8 -9"), Detail("M-8 -4.8Q0 -6.4 7 -6.3V-3L-8 -1Z", _BLACK)),
            ),
            Piece(
                "M-2.2 -3.6Q2.4 -5.2 6.5 -4.6Q8.4 -3.8 9 -2.5C5 -2.4 1.6 -3.2 -2.2 -3.6Z",
                (Detail("M2.6 -4.1Q5.2 -4.2 7.2 -3.3", Pigment.of("#8b8f9c"), 0.4),),
                depth=Depth.NEAR,
                tone=_BLACK,
            ),
        ),
        Pigment.of("#2f4168"),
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
                    Detail("M1.4 -10.8L3.2 -11.4L1.6 -5L0 -4.6ZM4.2 -11.6H5L3.6 -5.2H2.8Z", _WHITE),
                    Detail("M-5 -4.4Q3 -7 10 -6V-4L-4 -1.6Z", _BLACK),
                    Detail("M-3.9 -3.3L-2.9 -3.5", _WHITE, 0.8),
                ),
                rear=(),
                depth=Depth.NEAR,
                tone=_VISOR,
            ),
        ),
        Pigment.of("#394150"),
        room="M-7 0H4V20H-7Z",
        covers_ear=True,
    ),
    "fire-helmet": Headwear(
        (
            _CHIN_STRAP,
            Piece(
                "M-7.7 -2.6C-8 -8 -4.8 -10.8 -.6 -10.8C3.8 -10.8 6.4 -8 6.6 -4Z",
                (
                    seams("M-1.4 -10.6Q-4.6 -8 -4.8 -3.4M-.6 -10.6Q-1.6 -8 -1.2 -4.2", 0.36),
                    Detail(
                        "M-7.2 -5.6L-5.4 -6L-5.5 -4.6L-7.4 -4.1ZM-4 -6.3L-2 -6.6V-5.2L-4.1 -4.9Z",
                        _BRASS,
                    ),
                ),
            ),
            Piece(
                "M.8 -4.6L.5 -9.8Q2.4 -10.6 3.4 -12.2Q4.6 -10.8 6.2 -10.2L6.2 -4.6Z",
                (Detail(_SHIELD, _BRASS),),
                rear=(),
                depth=Depth.NEAR,
                tone=_BLACK,
            ),
            Piece(
                "M-12.4 1.6Q-10.6 -2.6 -7.4 -3.8C-2 -4.8 3 -5.6 6.8 -4.8Q8.8 -4.2 9.4 -2.9"
                "C3 -3.8 -3 -3 -6 -1.2Q-9 1.2 -12.4 1.6Z",
                tone=-0.1,
            ),
        ),
        Pigment.of("#c0392b"),
    ),
    "chef-hat": Headwear(
        (
            Piece(
                "M-7.2 -5L-7.6 -9C-11 -10.4 -9.6 -15 -5.8 -14.4C-4.6 -17 -.4 -17 1 -15.2"
                "C4 -16.8 8 -14.6 7.4 -11.8Q7.2 -10.2 5.8 -9.6L6 -6Z",
                (
                    Detail(
                        "M-5.8 -14.4Q-6.4 -11 -5 -7.4M1 -15.2Q1.8 -12 1 -8M-2.4 -13L-2 -7.6M4.4 -12L3.8 -8",
                        -0.24,
                        0.5,
                    ),
                ),
            ),
            Piece("M-7.6 -5.8Q-1 -8.4 6.2 -7.6L6.4 -4Q-1 -4.8 -7.7 -2Z"),
        ),
        _WHITE,
    ),
    "scrub-cap": Headwear(
        (
            Piece(
                "M-7.9 -.8C-9.4 -6.6 -6 -10 -.6 -10C4 -10 6.6 -8.4 6.5 -3.7C2 -4.8 -3.4 -3.4 -7.9 -.8Z",
                (seams("M-8.2 -3Q-1.4 -7.2 6.4 -6.2M-6.6 -4.6L-5.4 -7.2M-4.4 -5.4L-3 -7.8"),),
            ),
            Piece(
                "M-7.4 -1.8Q-9.4 0 -9.2 3.4L-8.5 3.4L-8 .8L-7.6 4L-6.9 3.8L-6.8 -1.4Z",
                depth=Depth.FAR,
                line=0.7,
            ),
        ),
        Pigment.of("#5aa6a0"),
    ),
    "brimmed-hat": Headwear(
        (
            Piece(
                "M-12 -1.4C-10 -4.6 -4 -5.6 1 -5.8C6 -6.4 10 -6.6 11.6 -5.2C10.6 -3 6 -3.2 2 -3.3"
                "C-3 -3 -8 -.4 -12 -1.4Z",
                tone=-0.1,
            ),
            Piece(
                "M-7.4 -3.6Q-7.4 -8.6 -5.4 -11Q-3 -11.8 -1 -11Q1.6 -12.4 4 -11.6Q5.8 -9 6.2 -5.2"
                "Q0 -3.6 -7.4 -3.6Z",
                (
                    Detail("M-8 -5.6Q0 -5.4 7 -7.2V-4L-8 -3Z", -0.6),
                    Detail("M1.2 -10.8Q2.6 -9.4 2.2 -7.4M-4.6 -10.2Q-2.6 -9.6 -1 -10.6", -0.3, 0.7),
                ),
            ),
        ),
        Pigment.of("#8a6a45"),
    ),
    "bandana": Headwear(
        (
            _KNOT,
            Piece(
                _SKULLCAP,
                (
                    seams("M-7.4 -1.8Q-2 -6.4 6 -5.6M-7.4 -2.4Q-4.6 -7 1 -8"),
                    Detail(
                        "M3 -7.2L4 -6.8M.2 -6.8L1.2 -6.9M-2.6 -5.8L-1.8 -6.2M-4.6 -7L-3.8 -7.6"
                        "M-1.4 -8.5L-.4 -8.7M4 -4.9L5 -4.8M1 -4.9H2M-2 -4.2L-1 -4.5",
                        _WHITE,
                        0.5,
                        fine=True,
                    ),
                ),
            ),
        ),
        Pigment.of("#a8322d"),
    ),
    "hijab": Headwear(
        (
            Piece(
                "M-.4 -9.5C4.6 -9.5 7.3 -6 7.3 -1C7.9 4 7 8 5.6 10.4Q6.4 12.4 5.4 14C1 17 -6 15.4 -9.4 11.8"
                "Q-6.8 9 -7 5.6C-9.8 0 -8.8 -9.5 -.4 -9.5Z" + _HIJAB_OPENING,
                (
                    Detail("M-3 -1Q-2 -7 3 -6.8Q6 -6.4 6.6 -2L2 0Z", -0.35),
                    seams(
                        "M1 -8.6C-5 -6 -5.6 3 -1.6 8.4M-6.4 3Q-4 10.6 4.4 10.8M-6.4 8.4Q-2 13.6 5 12.6"
                        "M-7.6 11.4Q-4 14.4 0 14.6",
                        0.32,
                    ),
                    Detail("M-1.6 -8.2Q-5 -6.6 -6 -2.6M-2.4 10.6Q.6 12 3.6 11.7", 0.14, 0.7),
                ),
                (seams("M4 -7Q3 2 -6 6M6 0Q3 8 -6.4 9.4M5 9Q0 13 -7 12M0 -8.6Q-1 -2 -7 1", 0.32),),
            ),
        ),
        Pigment.of("#6d4a7c"),
        room=None,
        covers_ear=True,
        lining=_HIJAB_OPENING,
    ),
    "turban": Headwear(
        (
            Piece(
                "M-7.6 1.6C-10.4 -3 -9 -9.4 -3.6 -11.2Q.6 -13 3.4 -12.4C7 -10.6 8.4 -6 6.5 -2"
                "Q5.2 -4.4 3.2 -5.6C.6 -3.4 -2.4 -2.6 -3.4 .2Q-5.4 1.6 -7.6 1.6Z",
                (
                    shade("M3.2 -5.6L5.8 -8.8L8 -6V-2Z"),
                    seams(
                        "M3.2 -5.6Q5 -7.2 5.9 -9.4M-8 -.4Q-1 -3.6 5 -10.4M-8.8 -3Q-2 -5.4 3.8 -11.6"
                        "M-8.2 -6.2Q-3 -7.6 1.4 -12M4.2 -6.6Q6 -5.6 7 -4M5.2 -8Q6.6 -7.4 7.2 -6.2",
                        0.32,
                    ),
                    Detail("M-1 -4.2Q1.8 -6 3.8 -8M-1.6 -6.2Q1 -7.8 3 -9.8", 0.16, 0.6),
                ),
                (seams("M-8 -.4Q0 -2 7 -7M-8.8 -3.4Q-1 -5 5.6 -10M-8 -7Q-2 -8 3 -12", 0.32),),
            ),
        ),
        Pigment.of("#2f5d94"),
        room="M-5 -2H-2V2H-5Z",
    ),
    "hood": Headwear(
        (
            Piece(
                "M1 -10.4C6 -10 8.8 -6 8.6 0C8.6 6 7 10 5.6 12.4Q2 14.4 -2 13.4Q-7 13 -9.6 10.2"
                "Q-8.4 8 -8.8 5C-11 -1 -10.4 -5 -8.4 -8.4Q-4 -10.8 1 -10.4Z" + _HOOD_OPENING,
                (
                    seams(
                        "M2.4 -7.6C-2.6 -7 -5.4 -3 -5.2 1.6Q-4.6 8 1 12.2M-7.8 -7.6Q-3 -9.6 2 -9.2"
                        "M-8.4 4Q-6.6 9 -2.4 11.4M-8.6 -2Q-8.2 2 -6.6 4.6",
                        0.32,
                    ),
                    Detail("M3.4 -7.3Q6.6 -6.6 7.6 -2.6", 0.16, 0.7),
                ),
                (seams("M-1.4 -10Q-3 0 -1.6 11M-8 6Q-2 12 6 8M2 -2Q3 3 1 7", 0.32),),
            ),
        ),
        Pigment.of("#5d6670"),
        room=_HOOD_OPENING,
        covers_ear=True,
        lining=_HOOD_OPENING,
    ),
}

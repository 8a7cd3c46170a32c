"""The shape of each prop and vehicle, in centimetres, with x from tail to nose.

Every edge that is glued is 68 cm or more, so that it has room for a tab at 15 mm scale.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from printkit.art.buildings.spec import Kind
from printkit.art.geometry import Point
from printkit.i18n import N_

BY_HEIGHT = (0.0, 1.0)


class Block(NamedTuple):
    """Two flanks with the same profile, and the panels that run between them."""

    name: str
    #: Corners as `x,height`, clockwise. Each stretch has a panel, but for those marked `|` and
    #: the one from the last corner back to the first.
    profile: str
    #: The width at stations, between which it changes evenly. Each inner one folds the flanks.
    widths: Mapping[float, float] | float
    along: Point = (1, 0)  # a corner's station is its x and its height times these, added up
    lean: float = 0  # the width lost for each centimetre of height
    wheels: tuple[float, ...] = ()  # their radius, and then the x of each
    flaps: str = ""  # path data for anything else that the flanks carry beyond the profile
    #: The piece that each facet of the flanks belongs to, from the tail, if not all to one.
    facets: tuple[str, ...] = ()
    rests: bool = False  # its last stretch is glued to another block


class Plate(NamedTuple):
    """One thickness of card, glued flat on a block."""

    name: str
    half: str  # the corners on one side of its middle, as `x,across` or `height,across`
    at: float  # its height, or its x if it faces the front
    view: Literal["top", "front"] = "top"


class Design(NamedTuple):
    parts: tuple[Block | Plate, ...]
    paints: tuple[str, ...]  # of which chance picks one
    legend: str = ""  # its usual sign
    picture: str | None = None  # the stand-up's drawing that shows it in a scene


_BODY, _HULL, _TAIL = N_("body"), N_("hull"), N_("tail")
_OLIVE = "#939c68"
DESIGNS = {
    Kind.CAR: Design(
        (Block(_BODY, "0,0 0,87 69.3,92.8 117.6,145 243.6,145 306.6,92.8 420,79.75 420,0", 170),),
        ("teal", "red", "blue", "cream", "moss"),
    ),
    Kind.BUS: Design(
        (Block(_BODY, "0,0 0,280 768,280 800,134.4 800,0", 230),), ("yellow", "red", "sky")
    ),
    Kind.SKIP: Design((Block(_BODY, "51,0 0,120 300,120 249,0", 160),), ("yellow", "orange")),
    Kind.CRATE: Design((Block(_BODY, "0,0 0,110 110,110 110,0", 110),), ("timber",)),
    Kind.BARRICADE: Design(
        (Block(_BODY, "0,0 24,110 276,110 300,0", 70),), ("sandstone",), N_("KEEP BACK")
    ),
    Kind.VAN: Design(
        (
            Block(
                _BODY,
                "0,30 6,220 335,220 405,138 482,110 490,30",
                200,
                lean=0.12,
                wheels=(37, 100, 398),
            ),
        ),
        ("white", "sky", "red", "cream"),
    ),
    Kind.AMBULANCE: Design(
        (
            Block(
                _BODY,
                "0,32 0,270 355,270 370,202 442,198 488,136 562,112 570,32",
                {0: 220, 370: 220, 570: 176},
                wheels=(39, 125, 482),
            ),
        ),
        ("yellow", "white"),
        N_("AMBULANCE"),
    ),
    Kind.LORRY: Design(
        (
            Block(
                N_("cab"),
                "0,62 0,135 410,135 410,255 505,255 530,180 660,166 670,62",
                {0: 240, 530: 240, 670: 180},
                wheels=(52, 95, 215, 595),
            ),
            Block(
                N_("canvas"),
                "150,135 150,305 402,305 402,135",
                {135: 236, 252: 236, 305: 140},
                BY_HEIGHT,
                rests=True,
            ),
        ),
        (_OLIVE, "sandstone"),
        N_("RELIEF CONVOY"),
        "convoy",
    ),
    Kind.CARRIER: Design(
        (
            Block(
                _HULL,
                "35,52 0,125 45,200 440,200 640,125 570,52",
                {0: 270, 125: 270, 200: 190},
                BY_HEIGHT,
                wheels=(52, 115, 235, 375, 495),
            ),
            Block(N_("turret"), "245,200 268,266 372,266 415,200", 300, lean=0.72, rests=True),
            Plate(N_("gun"), "290,24 366,24 378,13 430,13 434,8 560,8 562,12 596,12", 266),
        ),
        (_OLIVE, "sandstone"),
        N_("PATROL 6"),
        "carrier",
    ),
    Kind.CARRIAGE: Design(
        (
            Block(
                _BODY,
                "0,68 0,330 800,330 900,165 888,68",
                {0: 250, 272: 250, 330: 150},
                BY_HEIGHT,
                wheels=(42, 105, 225, 645, 765),
                flaps="M105 70V26H225V70Z M645 70V26H765V70Z M320 70L335 24H535L550 70Z",
            ),
        ),
        ("red", "blue", "green"),
        N_("EVACUATION"),
        "train",
    ),
    Kind.BOAT: Design(
        (
            Block(
                _HULL,
                "25,0 0,100 580,100 890,175 | 820,0",
                {-40: 230, 140: 310, 540: 310, 700: 190, 820: 0},
                along=(1, -0.4),
                facets=(_HULL, _HULL, N_("bow"), N_("bow")),
            ),
            Block(N_("wheelhouse"), "85,100 85,300 305,300 280,100", 190, rests=True),
            Block(N_("funnel"), "115,300 105,385 180,385 195,300", 72, rests=True),
            Block(
                N_("sail"),
                "611,107.5 611,462.5 | 797,152.5",
                {675.5: 72, 888.5: 0},
                along=(1, 0.6),
                rests=True,
            ),
        ),
        ("blue", "red", "teal"),
        N_("SECOND WIND"),
        "trawler",
    ),
    Kind.HELICOPTER: Design(
        (
            Block(
                _BODY,
                "420,42 340,150 | 125,172 | 70,135 | 0,150 | 0,325 | 48,325 | 125,230 "
                "620,230 712,142 770,104 712,42",
                {0: 0, 340: 76, 420: 180, 620: 180, 770: 76},
                facets=(_TAIL, _BODY, _BODY, _BODY),
                rests=True,
            ),
            Block(
                N_("skids"),
                "420,42 712,42",
                230,
                lean=1,
                flaps="M420 42H712L696 16H742L772 30L780 18L748 0H325V16H430Z",
            ),
            Block(N_("engine"), "385,230 410,296 545,296 600,230", 215, lean=0.46, rests=True),
            Plate(
                N_("rotor"),
                "130,21 420,21 440,11 460,25 500,25 520,11 540,21 830,21",
                296,
            ),
            Plate(N_("tailplane"), "140,100 178,100 198,20", 230),
        ),
        ("yellow", "red", "white"),
        N_("RESCUE"),
        "helicopter",
    ),
    Kind.AEROPLANE: Design(
        (
            Block(
                _BODY,
                "340,52 | 0,170 | 0,390 | 62,390 185,235 630,235 700,172 835,160 835,80 | 700,52",
                {0: 0, 340: 170, 630: 170, 835: 92},
                facets=(_TAIL, _BODY, _BODY),
                wheels=(31, 378, 745),
                flaps="M350 60L366 30H390L426 60Z M728 70L736 30H754L770 72Z",
            ),
            Plate(N_("wing"), "455,150 485,470 520,500 580,500 600,470 622,150", 235),
            Plate(N_("tailplane"), "188,0 188,48 50,22 30,185 50,205 105,205 240,40", 235),
            Plate(
                N_("propeller"),
                "100,10 109,26 103,90 112,150 128,150 137,90 131,26 140,10",
                835,
                "front",
            ),
        ),
        ("white", "sky", "yellow"),
        N_("AIRLIFT"),
        "aeroplane",
    ),
}


def usual_picture(kind: Kind) -> str | None:
    return DESIGNS[kind].picture if kind in DESIGNS else None

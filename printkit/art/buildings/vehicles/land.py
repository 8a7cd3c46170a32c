"""Rescue by road and rail, facing right."""

from printkit.art.buildings import pen
from printkit.art.buildings.facades import marks
from printkit.art.buildings.pen import FINE, disc, flat, inked, raised, rect, shape, span, stroke
from printkit.art.buildings.vehicles.fittings import (
    FAIR,
    LAMP,
    TAN,
    crew,
    jerrycan,
    rivets,
    wells,
    wheel,
)
from printkit.art.buildings.vehicles.vehicle import Vehicle
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, group
from printkit.art.geometry import Geometry
from printkit.i18n import N_

_LIVERY = Pigment.of("#7db0ac")
_ARMY = Pigment.of("#a3ab7c")


def _bogie() -> Group:
    frame = shape("M-116 44 L-104 78 H104 L116 44 L92 30 H48 L34 22 H-34 L-48 30 H-92 Z")
    rail_wheel = group(raised(disc(0, 44, 44), pen.STEEL), inked(disc(0, 44, 35), pen.IRON))
    return group(
        (rail_wheel.moved(x, 0) for x in (-70, 70)),
        raised(frame, pen.IRON.lighter(0.2), 6),
        inked(pen.paired(rect(54, 30, 86, 60, 5)), pen.YELLOW),
        inked(pen.paired(disc(70, 45, 6)), pen.IRON),
        pen.recess(span(60, 32, 68), pen.DARK, 2),
        pen.dashed(pen.uprights((-14, 14), 35, 68), pen.STEEL, 19, 3.6, 3),
        shared=True,
    )


def train() -> Group:
    hood = shape("M84 112 V290 L104 310 H690 V112 Z")
    nose = shape("M840 112 V250 H900 L926 222 V112 Z")
    cab = shape("M680 112 V322 L700 346 H822 L846 318 V112 Z")
    window = rect(706, 236, 790, 314, 6)
    rails = pen.uprights(pen.steps(60, 680, 102), 112, 196) | pen.trace(
        "M60 196 H672 M936 112 V204 H956 V112"
    )
    return group(
        inked(rect(90, 60, 900, 100), pen.DARK),
        (_bogie().moved(x, 0) for x in (222, 770)),
        raised(rect(366, 24, 626, 96, 18), pen.IRON.lighter(0.3), 14),
        stroke(pen.uprights((420, 572), 24, 96), Role.INK, 4),
        raised(
            pen.repeated(span(84, 306, 326, 4), (166, 266)) | rect(520, 306, 556, 342), pen.IRON
        ),
        inked(
            shape("M740 346 V354 L790 350 L806 344 V368 L790 362 L740 360 H732 V346 Z"), pen.YELLOW
        ),
        raised(hood | nose, _LIVERY, 12),
        pen.recess(rect(112, 244, 326, 294), pen.IRON.lighter(0.2), 5),
        stroke(pen.uprights(pen.steps(122, 326, 10), 244, 294)),
        stroke(pen.repeated(span(46, 128, 226, 3), pen.steps(136, 320, 54)).boundary),
        pen.dashed(pen.uprights(pen.steps(136, 320, 54), 200, 220), _LIVERY.darker(0.6), 28, 2, 4),
        raised(rect(346, 214, 664, 290, 5), pen.WHITE, 4),
        rivets(pen.levels([302], 110, 680) | pen.uprights([336], 120, 300), _LIVERY),
        raised(cab, pen.YELLOW, 12),
        inked(cab & rect(0, 324, 1000, 400), pen.WHITE),
        pen.recess(window, pen.IRON, 8),
        pen.at(crew(pen.BLUE, pen.BLUE.darker(), FAIR, waving=False), 750, 212).clipped(window),
        pen.glazed(rect(800, 236, 834, 314, 6)),
        pen.hazard(nose & rect(846, 112, 930, 186), 40),
        inked(rect(924, 192, 936, 218, 4), LAMP),
        raised(shape("M26 68 H52 V92 H26 L18 80 Z"), pen.IRON),
        raised(rect(50, 92, 958, 116), pen.RED, 6),
        pen.rod(rails, pen.WHITE, 3.4),
        pen.rod(pen.trace("M60 92 V30 H94 V92 M60 60 H94"), pen.YELLOW, 3.4),
        raised(shape("M904 92 H950 C952 56 964 30 986 12 H896 Z"), pen.STEEL, 8),
        stroke(pen.trace("M920 88 L922 16 M936 88 Q940 40 954 16")),
    )


TRAIN = Vehicle(
    train,
    "rails",
    N_("EVACUATION"),
    plate=pen.box(360, 224, 650, 280),
    behind=pen.WHITE,
    badge=pen.box(720, 134, 806, 220),
    stains=lambda: pen.at(marks.splash().scaled(0.7), 938, 52),
)


def carrier() -> Group:
    hull = shape("M40 82 L26 150 L52 214 H470 L540 180 L668 146 L672 128 L606 58 H78 Z")
    axles = (140, 290, 500)
    arches = pen.repeated(shape("M-72 50 L-56 112 L-34 128 H34 L56 112 L72 50 Z"), axles)
    return group(
        stroke(pen.trace("M84 214 Q82 270 62 306"), Role.INK, 2.6),
        inked(shape("M64 304 L22 294 L72 280 Z"), pen.YELLOW, FINE),
        pen.at(crew(_ARMY.darker(0.15), _ARMY, TAN), 246, 196),
        raised(rect(206, 210, 290, 226, 3), _ARMY.darker(0.15)),
        raised(
            rect(430, 240, 580, 250) | rect(420, 234, 486, 256) | rect(570, 237, 596, 253),
            pen.IRON,
            3,
        ),
        raised(shape("M310 212 L326 272 H408 L446 250 V212 Z"), _ARMY, 10),
        pen.rod(pen.trace("M338 228 l10 24 M352 228 l10 24 M366 228 l10 24"), pen.IRON, 6),
        inked(rect(366, 272, 398, 296, 5), pen.IRON),
        inked(rect(392, 270, 402, 298, 3), LAMP),
        raised(rect(100, 212, 190, 240, 12), pen.SAND, 6),
        stroke(pen.uprights((122, 168), 212, 240), Role.INK, 3),
        flat(hull, _ARMY),
        flat(hull & _camouflage(), _ARMY.darker(0.16)),
        flat(hull & rect(0, 0, 700, 140), _ARMY.darker(0.24)),
        stroke(pen.levels([140], 28, 668), Role.INK, pen.LINE),
        rivets(pen.trace("M58 206 H468 L536 173 L650 143"), _ARMY),
        inked(arches & hull, pen.DARK),
        stroke(hull, Role.INK, pen.BOLD),
        raised(shape("M366 76 V200 H428 V100 L414 76 Z"), _ARMY.lighter(0.12), 4),
        inked(rect(374, 132, 394, 138), pen.IRON),
        pen.glazed(rect(380, 172, 414, 188, 3) | shape("M442 176 V200 H468 L512 176 Z")),
        (pen.at(jerrycan(pen.RED), x, 148) for x in (76, 114)),
        inked(shape("M612 160 V178 H634 L640 152 Z"), LAMP),
        pen.rod(pen.trace("M640 96 L684 104 V150 L664 146"), pen.IRON, 5),
        (wheel(57, _ARMY, knobbly=True).moved(x, 0) for x in axles),
    )


CARRIER = Vehicle(
    carrier,
    "field",
    N_("PATROL 6"),
    plate=pen.box(206, 154, 352, 196),
    behind=pen.OLIVE.darker(),
    badge=pen.box(144, 150, 194, 200),
)


def _camouflage() -> Geometry:
    blotch = shape("M0 220 C-10 190 30 190 20 166 C12 146 40 130 70 136 C60 160 90 170 70 220 Z")
    return pen.repeated(blotch, (20, 290, 500))


def _lorry() -> Group:
    cab = shape("M400 76 V244 H484 L506 172 L596 162 L604 150 V76 Z")
    canvas = shape(
        "M24 150 V272 Q30 290 50 290 Q90 282 130 290 Q170 282 210 290 Q250 282 290 290 "
        "Q330 282 366 290 Q386 290 390 272 V150 Z"
    )
    folds = pen.trace(
        "M130 288 Q124 270 128 256 M210 288 Q204 270 208 256 M290 288 Q284 270 288 256"
    )
    axles = (110, 216, 530)
    return group(
        inked(rect(36, 56, 600, 104), pen.DARK),
        raised(canvas, pen.SAND.lighter(0.25), 16),
        stroke(folds, pen.SAND.darker(0.5), 2),
        raised(rect(20, 104, 394, 156), _ARMY, 8),
        stroke(pen.uprights(pen.steps(82, 390, 62), 104, 156) | pen.levels([130], 20, 394)),
        stroke(
            pen.repeated(pen.trace("M0 170 L16 146 L32 170"), pen.steps(36, 370, 62)), pen.DARK, 2
        ),
        raised(rect(284, 50, 384, 94, 12), _ARMY.darker(0.1), 8),
        raised(cab, _ARMY, 9),
        raised(rect(396, 240, 492, 250, 4), _ARMY.lighter(0.2)),
        stroke(shape("M412 100 V232 H476 L492 172 V140 L462 100 Z").boundary),
        pen.glazed(shape("M420 176 V226 H471 L484 176 Z")),
        pen.dashed(pen.levels([144], 522, 586), Role.INK, 18, 2.4, 7),
        wells(axles[2:], 48, 62, cab),
        raised(
            shape("M452 70 L486 120 H578 L604 100 V90 L574 110 H492 L464 70 Z"), _ARMY.lighter()
        ),
        inked(rect(592, 122, 610, 146, 5), LAMP),
        raised(rect(594, 60, 622, 84, 3), pen.IRON),
        (wheel(49, _ARMY, knobbly=True).moved(x, 0) for x in axles),
    )


def _pickup() -> Group:
    body = shape("M4 44 V116 H138 V176 H238 L276 122 L360 112 L370 96 V44 Z")
    axles = (76, 300)
    return group(
        pen.at(crew(pen.BLUE, pen.YELLOW, FAIR), 96, 114),
        pen.at(jerrycan(_ARMY), 28, 96),
        inked(rect(170, 176, 206, 192, 5), pen.YELLOW),
        raised(body, pen.RED.lighter(0.15), 12),
        inked(body & rect(0, 88, 400, 100), pen.WHITE, FINE),
        stroke(pen.trace("M138 116 V46 M150 52 V118 M252 52 L266 118 M150 52 H252")),
        pen.glazed(shape("M150 122 V166 H232 L262 122 Z")),
        stroke(pen.uprights(pen.steps(166, 236, 16), 122, 166), pen.DARK, 2.4),
        wells(axles, 40, 49, body),
        inked(rect(358, 92, 372, 110, 3), LAMP),
        pen.rod(pen.trace("M366 50 H384 V112 M370 82 H384"), pen.STEEL, 5),
        (wheel(40, knobbly=True).moved(x, 0) for x in axles),
    )


def convoy() -> Group:
    return group(_lorry(), _pickup().moved(644, 0))


CONVOY = Vehicle(
    convoy,
    "tarmac",
    N_("RELIEF CONVOY"),
    plate=pen.box(130, 186, 370, 248),
    behind=pen.SAND,
    badge=pen.box(44, 182, 114, 252),
)

"""Rescue by air, facing right."""

from printkit.art.buildings import pen
from printkit.art.buildings.pen import FINE, disc, flat, inked, raised, rect, shape, stroke
from printkit.art.buildings.vehicles.fittings import FAIR, LAMP, TAN, crew, rivets, wheel
from printkit.art.buildings.vehicles.vehicle import Vehicle
from printkit.art.colour import Role
from printkit.art.drawing import Group, group
from printkit.i18n import N_


def helicopter() -> Group:
    body = shape(
        "M70 196 V222 L420 236 C470 240 500 244 540 244 H740 C790 240 830 200 856 156 "
        "C900 146 934 124 930 98 C924 66 860 52 790 52 H540 C480 54 450 120 396 156 Z"
    )
    stripe = shape("M60 190 L400 150 C470 130 480 96 560 96 H940 V40 H440 Z")
    cabin = rect(596, 78, 712, 224, 10)
    return group(
        _rotors(),
        pen.rod(
            pen.trace("M566 60 C556 44 552 24 552 8 M776 60 C786 44 790 24 790 8"), pen.IRON, 7
        ),
        pen.rod(pen.trace("M490 6 H846 Q874 6 886 28"), pen.STEEL, 8),
        raised(body, pen.YELLOW, 20),
        raised(stripe & body, pen.RED, 12, FINE),
        flat(shape("M90 216 L420 228 L540 236 H590 V229 H540 L420 222 Z"), pen.YELLOW.lighter(0.6)),
        rivets(pen.trace("M404 232 V158 M180 224 V186 M868 150 Q880 110 866 64"), pen.YELLOW),
        stroke(body, Role.INK, pen.BOLD),
        raised(shape("M96 200 C110 214 160 214 186 204 C160 196 120 194 96 200 Z"), pen.RED, 4),
        raised(rect(484, 78, 592, 224, 10), pen.YELLOW.lighter(0.2), 4),
        pen.glazed(rect(500, 152, 576, 210, 9)),
        inked(rect(512, 90, 564, 142, 5), pen.GREEN, FINE),
        flat(rect(532, 98, 544, 134) | rect(520, 110, 556, 122), pen.WHITE),
        pen.recess(cabin, pen.IRON, 12),
        pen.at(crew(pen.WHITE, pen.RED, TAN), 664, 106).clipped(cabin),
        stroke(shape("M724 78 V228 H752 C780 216 800 180 808 146 V78 Z").boundary, width=pen.LINE),
        pen.glazed(shape("M734 146 V218 H750 C772 208 790 176 796 146 Z")),
        pen.glazed(shape("M768 237 C802 222 832 194 853 155 L818 146 C810 182 792 216 768 237 Z")),
        pen.glazed(shape("M826 88 V126 L884 122 C896 104 870 88 826 88 Z")),
        inked(rect(734, 126, 756, 132), pen.STEEL, FINE),
        inked(shape("M826 56 L832 40 L852 32 L862 54 Z"), pen.IRON),
        inked(disc(858, 43, 5, 13), LAMP),
        pen.rod(pen.trace("M636 250 H668 M664 246 V228"), pen.STEEL, 6),
    )


HELICOPTER = Vehicle(
    helicopter,
    "tarmac",
    N_("RESCUE"),
    plate=pen.box(250, 182, 396, 220),
    behind=pen.YELLOW,
    badge=pen.box(418, 160, 474, 216),
    flies=True,
)


def _rotors() -> Group:
    blade = shape("M14 5 L60 9 Q220 8 372 -8 L370 -18 Q220 -4 60 -3 L14 -3 Z")
    blades = pen.shifted(pen.paired(blade), 610, 322)
    tail_blades = shape("M22 214 L34 208 L102 324 L90 330 Z")
    return group(
        raised(shape("M140 222 L84 310 H48 L72 208 L50 150 H74 L120 196 Z"), pen.RED, 8),
        stroke(disc(62, 269, 52).boundary, pen.IRON),
        inked(tail_blades, pen.WHITE),
        inked(disc(62, 269, 8), pen.IRON),
        raised(shape("M478 252 L436 258 L440 284 L490 278 Z"), pen.IRON),
        raised(rect(602, 286, 618, 334), pen.STEEL),
        stroke(pen.trace("M590 290 L594 320 M630 290 L626 320"), Role.INK, 3),
        raised(shape("M466 232 L480 280 C520 296 660 300 700 280 L730 238 Z"), pen.WHITE, 9),
        pen.dashed(pen.levels([268], 506, 590), pen.IRON, 20, 4, 7),
        inked(blades, pen.IRON),
        inked(blades - rect(290, 0, 930, 400), pen.YELLOW),
        inked(rect(588, 316, 632, 332, 5), pen.STEEL),
    )


def aeroplane() -> Group:
    body = shape(
        "M44 200 C40 214 60 222 120 224 L420 236 H760 C800 236 826 214 850 180 "
        "C910 168 962 146 964 116 C962 82 880 62 780 62 H430 C320 64 170 140 44 200 Z"
    )
    fin = shape("M58 214 L36 350 C50 360 92 360 108 350 L196 250 C220 236 280 232 330 230 Z")
    door = rect(338, 86, 404, 212, 12)
    return group(
        raised(fin, pen.WHITE, 9),
        inked(fin & rect(0, 322, 300, 400), pen.BLUE),
        stroke(pen.trace("M84 222 L64 322")),
        pen.rod(pen.trace("M856 80 L862 28 M560 80 L548 36 L610 70"), pen.STEEL, 8),
        wheel(24).moved(862, 0),
        raised(body, pen.WHITE, 22),
        raised(
            body & shape("M0 100 L190 150 Q300 116 430 112 H980 V0 H0 Z"), pen.BLUE.lighter(), 14
        ),
        stroke(pen.trace("M168 154 Q300 126 430 122 H960") & body, pen.YELLOW, 8),
        inked(body & disc(990, 116, 70), pen.IRON),
        rivets(pen.trace("M300 228 V96 M752 234 V64"), pen.STEEL),
        stroke(body, Role.INK, pen.BOLD),
        raised(shape("M14 222 C50 238 130 238 164 224 C130 214 60 214 14 222 Z"), pen.BLUE, 4),
        pen.glazed(pen.repeated(rect(0, 146, 32, 182, 11), (430, 484, 538, 592, 646, 700))),
        pen.glazed(
            shape("M766 172 V216 H796 L812 172 Z M806 219 C822 210 836 194 845 181 L822 173 Z")
        ),
        pen.recess(door, pen.IRON, 9),
        pen.at(crew(pen.OLIVE, pen.IRON, FAIR), 368, 110).clipped(door | rect(300, 130, 404, 230)),
        pen.rod(
            pen.levels((14, 38, 62, 86), 344, 398) | pen.uprights((344, 398), 2, 86), pen.STEEL, 3
        ),
        wheel(36).moved(548, 0),
        _wing(),
    )


AEROPLANE = Vehicle(
    aeroplane,
    "tarmac",
    N_("AIRLIFT"),
    plate=pen.box(170, 172, 290, 212),
    behind=pen.WHITE,
    badge=pen.box(88, 244, 152, 308),
    flies=True,
)


def _wing() -> Group:
    wing = shape("M440 242 L406 312 C430 324 490 326 516 316 L664 256 C620 240 520 238 440 242")
    nacelle = shape("M500 232 C540 206 620 198 700 204 L722 222 V254 C660 270 560 262 500 232 Z")
    return group(
        raised(nacelle, pen.BLUE.lighter(), 12),
        stroke(pen.trace("M676 204 V262")),
        inked(shape("M640 214 L598 206 L596 220 L640 226 Z"), pen.IRON),
        raised(wing, pen.STEEL.lighter(0.5), 8),
        inked(wing & rect(0, 300, 700, 340), pen.BLUE),
        stroke(pen.trace("M480 242 L436 300 M456 272 L428 270")),
        inked(disc(731, 284, 8, 48) | disc(731, 190, 8, 48), pen.IRON),
        raised(shape("M722 220 C746 222 758 230 762 238 C758 246 746 254 722 256 Z"), pen.YELLOW),
    )

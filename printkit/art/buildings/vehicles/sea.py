"""Rescue by water, facing right."""

from printkit.art.buildings import pen
from printkit.art.buildings.pen import FINE, disc, flat, inked, raised, rect, shape, stroke
from printkit.art.buildings.vehicles.fittings import FAIR, LAMP, TYRE, crew
from printkit.art.buildings.vehicles.vehicle import Vehicle
from printkit.art.colour import Role
from printkit.art.drawing import Group, group
from printkit.i18n import N_


def trawler() -> Group:
    hull = shape("M70 -10 L44 130 C300 96 640 110 960 214 C930 130 890 50 830 -10 Z")
    sheer = pen.trace("M44 130 C300 96 640 110 960 214")
    fender = disc(0, 62, 27) - disc(0, 62, 12)
    fenders = (170, 330, 490)
    return group(
        _rigging(),
        _wheelhouse(),
        pen.at(crew(pen.YELLOW, pen.YELLOW, FAIR), 780, 168),
        raised(
            pen.repeated(rect(0, 100, 62, 140), (300, 366)) | rect(330, 140, 392, 170), pen.WOOD
        ),
        stroke(pen.trace("M330 140 H392 M346 156 h30 M316 128 h30 M382 128 h30")),
        raised(hull, pen.BLUE.lighter(0.2), 22),
        inked(hull & sheer.buffer(20), pen.WHITE),
        stroke(pen.repeated(sheer, [0], (-44, -68, -92, -116, -140)) & hull, pen.BLUE.darker(0.15)),
        inked(hull & shape("M0 24 Q500 14 900 40 V-20 H0 Z"), pen.RED),
        flat(shape("M872 146 l-6 -50 l8 14 l4 -30 l6 64 Z"), pen.RUST),
        inked(disc(878, 150, 10), pen.DARK),
        stroke(hull, Role.INK, pen.BOLD),
        stroke(pen.uprights(fenders, 84, 114), pen.SAND, 3.4),
        raised(pen.repeated(fender, fenders), TYRE, 4),
    )


TRAWLER = Vehicle(
    trawler,
    "water",
    N_("SECOND WIND"),
    plate=pen.box(600, 66, 836, 108),
    behind=pen.BLUE,
    badge=pen.box(640, 172, 678, 210),
)


def _rigging() -> Group:
    net = shape(
        "M176 372 C150 300 112 240 116 170 C120 110 250 100 254 170 C256 240 200 300 176 372"
    )
    mesh = pen.repeated(pen.trace("M-140 100 L140 380 M140 100 L-140 380"), pen.steps(-20, 400, 22))
    pennant = shape("M0 0 L30 -12 L4 -34 Z")
    colours = (pen.RED, pen.YELLOW, pen.WHITE, pen.BLUE)
    return group(
        stroke(
            pen.trace(
                "M440 456 L760 346 Q880 290 956 214 M440 456 L176 386 L60 132 M440 400 L400 120"
            ),
            width=1.8,
        ),
        (
            inked(pen.shifted(pennant, 480 + 46 * n, 444 - 16 * n), colours[n % 4], FINE)
            for n in range(6)
        ),
        pen.rod(pen.trace("M440 190 L170 390"), pen.RUST, 8),
        pen.rod(pen.trace("M440 110 V466 M406 420 H474"), pen.WOOD, 10),
        inked(rect(430, 462, 450, 482, 4), LAMP),
        raised(net, pen.LEAF.lighter(0.3), 16),
        stroke(mesh & net, pen.GREEN.darker()),
        inked(
            pen.repeated(disc(0, 190, 11), (124, 246)) | disc(164, 168, 11) | disc(206, 168, 11),
            pen.RUST,
        ),
        inked(disc(176, 376, 10), pen.STEEL),
    )


def _wheelhouse() -> Group:
    ring = disc(606, 190, 27) - disc(606, 190, 14)
    return group(
        raised(shape("M500 300 L492 366 H534 L540 300 Z"), pen.RED, 8),
        inked(shape("M494 350 L492 366 H534 L535 350 Z"), pen.DARK),
        pen.rod(pen.trace("M600 310 V336 M576 338 H624"), pen.WHITE, 6),
        inked(shape("M650 316 V328 L672 334 V316 Z"), LAMP),
        raised(shape("M474 100 V302 H704 L686 220 V100 Z"), pen.WHITE, 14),
        raised(rect(462, 300, 722, 316, 4), pen.RED),
        raised(rect(488, 110, 548, 286, 8), pen.WOOD),
        pen.glazed(disc(518, 250, 17)),
        pen.glazed(rect(564, 236, 614, 286, 5) | shape("M626 236 V286 H688 L677 236 Z")),
        raised(ring, pen.WHITE, 3),
        inked(ring & (rect(598, 0, 614, 300) | rect(0, 182, 700, 198)), pen.RED, FINE),
    )

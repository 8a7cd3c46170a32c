"""Windows and shop fronts. Each is drawn at its height above the floor, centred on x = 0."""

from collections.abc import Iterable
from itertools import cycle

import numpy as np

from printkit.art.buildings import pen
from printkit.art.buildings.facades.scheme import Slot, glass
from printkit.art.buildings.facades.stains import flicks
from printkit.art.buildings.pen import FINE, disc, flat, inked, raised, rect, shape, span, stroke
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, solid, union

_LONGEST_BOARD = 130.0
LAMPLIGHT = Pigment.of("#fbd670")
_NIGHT = Pigment.of("#1b1a21")
_CHARRED = Pigment.of("#5a5354")
_HOLE = "M-4 8 L-10 38 L2 20 L22 34 L15 10 L34 2 L16 -6 L24 -34 L3 -16 L-14 -36 L-14 -10 L-34 -2 Z"
_SHARDS = (
    "M-36 40 L-14 26 L-8 46 L6 24 L34 44 L24 14 L38 -4 L22 -10 L32 -44 L12 -30 L2 -6 L-6 -40 "
    "L-34 -46 L-22 -16 L-38 4 L-24 10 Z"
)
_DRAPE = "M0 0 H-14 C-13 20 -9 32 -8 38 C-24 56 -32 90 -33 200 H0 Z"
_RAGS = "M0 12 L-7 30 L-11 16 L-15 48 L-21 36 L-23 66 L-30 54 L-33 200 H0 Z"
_WRECKAGE = (
    "M0 0 V26 L10 12 L20 17 L28 8 L40 14 L52 10 L14 78 L22 76 L23 84 L62 14 L74 22 L82 10 L100 32 "
    "V0 Z M100 100 H44 L66 84 L62 76 L74 78 L100 62 Z"
)
_LURKER = (
    "M-34 0 C-32 22 -24 30 -12 33 C-22 44 -20 66 -4 67 C10 67 14 50 7 36 L18 36 L22 58 L16 68 "
    "L20 69 L24 64 L23 78 L27 78 L29 66 L32 78 L35 77 L34 65 L39 72 L41 69 L33 56 L32 24 L22 16 "
    "L22 0 Z"
)


def glazed(region: Geometry, slot: Slot) -> Group:
    """Dark or lit, and set deep in its frame."""
    is_lit = slot.state in ("lit", "haunted")
    own, tint = Box(*region.bounds), LAMPLIGHT if is_lit else glass(slot.wear)
    starts = np.array([(x, own.bottom) for x in pen.steps(own.left - 14, own.right, 120)])
    slant = own.height * 0.62, -own.height * 1.05
    gleams = (
        flicks(np.add(starts, (x, 0)), slant, wide) & region for x, wide in ((0, 17), (27, 6))
    )
    lattice = " ".join(
        f"M{x} {-own.bottom} l{way * own.height * 0.7} {own.height}"
        for x in pen.steps(own.left - own.height, own.right + own.height, 17)
        for way in (-1, 1)
    )
    lead = tint.darker(0.5) if is_lit else tint.lighter(0.35)
    return group(
        flat(region, tint),
        [] if is_lit else (flat(solid(each), tint.lighter(0.3)) for each in gleams),
        flat(region - pen.shifted(region, 9, -20), tint.mixed(pen.RUST, 0.45)) if is_lit else [],
        [group(stroke(pen.trace(lattice), lead)).clipped(region)] if slot.is_old else [],
        flat(region - pen.shifted(region, 4, -6 if is_lit else -11), _NIGHT),
        stroke(region),
    )


def _pane(region: Geometry, bars: Geometry, slot: Slot) -> Group:
    """Glass behind glazing bars, in whatever state it has been left."""
    own = Box(*region.bounds)
    x = own.centre[0] + (own.width / 5 if own.width > 150 else 0)
    behind = group()
    if slot.state in ("boarded", "burnt"):
        stumps = bars & (region - region.buffer(-15))
        fallen = IDENTITY.scaled(own.width / 100, own.height / 100).apply(shape(_WRECKAGE))
        fallen = pen.shifted(fallen, own.left, -own.bottom) & region
        return group(
            inked(region, _NIGHT, 1.4),
            [flat(fallen, _CHARRED)] if slot.state == "burnt" else [],
            pen.rod(stumps, _joinery(slot), 2.6),
        )
    if slot.state == "broken":
        wide = max(1.1, own.width / 110)
        hole = IDENTITY.scaled(wide, 1.1).apply(shape(_SHARDS if slot.alternate else _HOLE))
        hole = pen.shifted(hole, x, -own.centre[1])
        bars -= hole.buffer(-9).buffer(9)
        behind = group(Shape(hole & region, _NIGHT, pen.GLASS, 1.4))
    elif slot.state == "haunted":
        eyes = disc(-9, 53, 2.4) | disc(1, 52, 2.4)
        behind = group(flat(pen.shifted(shape(_LURKER) - eyes, x, -own.bottom) & region, _NIGHT))
    elif slot.state == "curtained" and not slot.is_old:
        drape = shape(_RAGS if slot.wear > 1 else _DRAPE)
        drapes = pen.paired(pen.shifted(drape, own.right, -own.bottom)) & region
        behind = raised(drapes, slot.trim.mixed(pen.SAND, 0.6), 5, FINE)
    return group(
        glazed(region, slot),
        behind,
        pen.rod(bars & region, slot.joinery, 2.6),
        stroke(region, Role.INK, 1.4),
    )


def _joinery(slot: Slot) -> Pigment:
    return _CHARRED if slot.state == "burnt" else slot.joinery


def _lintel(slot: Slot) -> Pigment:
    return _CHARRED.lighter(0.15) if slot.state == "burnt" else pen.STONE


def boards(over: Box, *, crossed: bool = False) -> Group:
    """Planks nailed across an opening."""
    half = min(over.width, _LONGEST_BOARD) / 2 + 12
    nails = pen.paired(disc(half - 7, 4, 1.5) | disc(half - 9, -4, 1.5))
    plank = shape(f"M{-half} -10 H{half} l-3 7 l4 5 l-2 8 H{-half} l3 -9 Z")
    grain = pen.trace(f"M{-half * 0.6} 3 h{half * 0.7} M{-half * 0.1} -4 h{half * 0.7}")
    tilt = 370 / half
    lies = (
        ((0.86, 0.4), (0.42, -4.6), (0.42, 4))
        if crossed
        else ((0.2, -0.8), (0.82, -0.4), (0.52, 1.5))
    )
    tones = (pen.WOOD, pen.WOOD.darker(0.08), pen.WOOD.lighter(0.25))
    return group(
        group(raised(plank, tone, 3), stroke(grain, tone.darker(0.35)), flat(nails, Role.INK))
        .turned(turn * tilt)
        .moved(over.left + half - 12, over.top + over.height * down)
        for (down, turn), tone in zip(lies, tones, strict=True)
    )


def _framed(opening: Geometry, bars: Geometry, slot: Slot, blinds: Iterable[Shape] = ()) -> Group:
    own = Box(*opening.bounds)
    sill = span(own.width + 16, -own.bottom - 9, -own.bottom)
    return group(
        pen.shadow(opening | sill, slot.wall, 8),
        flat(pen.shifted(opening | sill, 1.6, -3), Role.INK),
        pen.recess(opening, _joinery(slot), 4),
        _pane(opening.buffer(-7, join_style="mitre"), bars, slot),
        [] if slot.state == "burnt" else blinds,
        inked(sill, pen.STONE),
        [boards(own, crossed=slot.alternate)] if slot.state == "boarded" else [],
    )


def window(slot: Slot) -> Group:
    lintel = shape("M-50 198 H50 L56 213 H-56 Z")
    sash = _framed(span(92, 84, 198), pen.trace("M0 0 V200 M-50 141 H50"), slot)
    return group(inked(lintel, _lintel(slot)), sash)


def shuttered_window(slot: Slot) -> Group:
    sash = _framed(span(86, 88, 200), pen.trace("M0 0 V200 M-50 126 H50 M-50 162 H50"), slot)
    colour = _CHARRED if slot.state == "burnt" else slot.trim.lighter(0.1)
    leaf = rect(43, 88, 78, 200)
    slats = pen.dashed(pen.uprights([60.5], 97, 192), colour.darker(0.6), 23, 1.8, 6)
    planks = group(
        stroke(pen.uprights((55, 66), 88, 200), colour.darker(0.6)),
        stroke(pen.levels((108, 180), 44, 70), pen.DARK, 4),
    )
    shutter = group(inked(leaf, colour), planks if slot.is_old else slats)
    hanging = shutter.turned(9, (43, -90)).moved(-14, 6) if slot.state == "broken" else shutter
    return group(
        pen.shadow(pen.paired(leaf) if hanging is shutter else leaf, slot.wall, 6),
        shutter,
        sash,
        hanging.mirrored(),
    )


def arched_window(slot: Slot) -> Group:
    bars = pen.trace("M0 0 V186 M-50 134 H50 M-50 186 H50 M0 186 L34 226 M0 186 L-34 226")
    return group(
        inked(pen.arch(120, 180, 246), _lintel(slot)),
        _framed(pen.arch(92, 80, 232), bars, slot),
        inked(shape("M-7 229 H7 L11 251 H-11 Z"), pen.WHITE),
    )


def wide_window(slot: Slot) -> Group:
    half = slot.width / 2 - 8
    bars = pen.uprights(pen.between(-half, half, 62), 0, 200) | pen.levels([170], -half, half)
    return _framed(span(2 * half, 96, 200), bars, slot)


def ribbon_window(slot: Slot) -> Group:
    half = slot.width / 2 - 8
    mullions = pen.between(-half, half, 74)
    blinds = union(
        rect(x, 205 - drop, x + 2 * half / (len(mullions) + 1), 205)
        for x, drop in zip(mullions[::2], cycle((52, 26, 70, 38)))
    )
    hung = inked(blinds & span(2 * half - 14, 0, 205), pen.STONE.lighter(), FINE)
    bare = slot._replace(state="whole") if slot.state == "curtained" else slot  # it has blinds
    return group(
        inked(span(2 * half, 58, 104), slot.trim.lighter(0.5)),
        stroke(pen.uprights(mullions, 58, 104)),
        _framed(span(2 * half, 104, 212), pen.uprights(mullions, 0, 212), bare, [hung]),
    )


def factory_window(slot: Slot) -> Group:
    half = slot.width / 2 - 8
    bars = pen.uprights(pen.between(-half, half, 36), 0, 240) | pen.levels((158, 192), -half, half)
    return _framed(span(2 * half, 120, 230), bars, slot)


def barred_window(slot: Slot) -> Group:
    frame = span(104, 104, 196)
    return group(
        pen.shadow(frame, slot.wall),
        raised(frame, pen.STEEL, 3),
        pen.dashed(frame.buffer(-5).boundary, Role.INK, 2.2, 2.2, 15),
        pen.recess(span(82, 115, 185), LAMPLIGHT),
        pen.rod(pen.uprights((-27, -9, 9, 27), 110, 190), pen.IRON, 3),
        pen.rod(pen.levels([150], -45, 45), pen.IRON, 3),
    )


def _awning(half: float, colour: Pigment) -> Group:
    edges = [-half, *pen.between(-half, half, 26), half]
    wide = edges[1] - edges[0]
    strip = rect(0, 176, wide, 212) | disc(wide / 2, 176, wide / 2, 9)
    return group(
        inked(pen.repeated(strip, edges[:-1:2]), colour, FINE),
        inked(pen.repeated(strip, edges[1:-1:2]), pen.WHITE, FINE),
        stroke(pen.levels((184, 212), -half, half), Role.INK, pen.LINE),
    )


def _goods(half: float) -> Group:
    shelves = (64, 108)
    return group(
        (
            pen.dashed(
                pen.levels((h + tall / 2 for h in shelves), start - half, half), c, tall, *dash
            )
            for start, tall, c, dash in (
                (10, 22, pen.RED.lighter(), (12, 3, 12, 88)),
                (46, 15, pen.YELLOW, (18, 79)),
                (72, 26, pen.WHITE, (9, 3, 9, 110)),
            )
        ),
        pen.rod(pen.levels(shelves, -half, half), pen.WOOD, 2),
    )


def shop_window(slot: Slot) -> Group:
    half = slot.width / 2
    display = span(slot.width - 36, 52, 200)
    edges = [10 - half, *pen.between(10 - half, half - 10, 90)]
    wide = (slot.width - 20) / len(edges)
    return group(
        raised(span(slot.width - 12, 0, 210), slot.trim.lighter(0.15)),
        pen.recess(
            pen.repeated(rect(9, 12, wide - 9, 39), edges), slot.trim.lighter(0.35), 3, FINE
        ),
        _pane(display, pen.uprights(pen.between(-half, half, 150), 0, 200), slot),
        [] if slot.state in ("haunted", "burnt") else [_goods(half - 20)],
        [boards(pen.box(24 - half, 50, min(half - 24, 150 - half), 166))]
        if slot.state == "boarded"
        else [],
        _awning(half, slot.trim),
    )


def hatch(slot: Slot) -> Group:
    """A counter, for tickets or tolls."""
    counter = span(144, 86, 97)
    return group(
        pen.shadow(span(128, 92, 206) | counter, slot.wall),
        raised(span(128, 92, 206), slot.trim),
        _pane(span(108, 97, 196), pen.levels([170], -60, 60), slot),
        inked(pen.arch(50, 97, 127), pen.STEEL, FINE),
        inked(pen.arch(38, 97, 121), pen.DARK, FINE),
        raised(counter, pen.WOOD, 3),
    )


def _railing(half: float, colour: Pigment) -> Group:
    return group(
        stroke(pen.uprights([-half, *pen.between(-half, half, 13), half], 14, 96), colour, 2.2),
        stroke(pen.levels((26, 86, 96), -half, half), colour, 3.2),
    )


def balcony(slot: Slot) -> Group:
    slab = span(176, 2, 16)
    washing = shape("M-66 98 H-30 V52 L-48 48 L-66 53 Z")
    return group(
        pen.shadow(slab, slot.wall, 14),
        _framed(span(124, 22, 212), pen.trace("M0 0 V212 M-70 176 H70"), slot),
        inked(disc(62, 58, 17) | disc(52, 72, 11), pen.LEAF, FINE),
        inked(shape("M50 16 H72 L76 42 H46 Z"), pen.RUST, FINE),
        _railing(82, pen.DARK),
        raised(washing, slot.trim.lighter(0.4), 4, FINE),
        raised(slab, pen.STONE, 4),
    )


def fire_escape(slot: Slot) -> Group:
    rise = slot.height
    flight = pen.trace(f"M-98 14 L30 {rise}")
    corners = ((-98 + 128 * step / 11, 14 + (rise - 14) * step / 11) for step in range(1, 11))
    treads = union(pen.levels([height], x, x + 30) for x, height in corners)
    return group(
        pen.at(window(slot), 48),
        stroke(pen.repeated(flight, (-8, 22), [-6]), slot.wall.darker(0.2), 5),
        stroke(treads, pen.DARK, 3),
        pen.rod(pen.repeated(flight, (0, 30)), pen.IRON, 3),
        _railing(106, pen.DARK),
        inked(span(220, 4, 14), pen.IRON),
        stroke(pen.paired(pen.trace("M96 4 V-26 L62 4")), pen.DARK, 3),
    )


def round_window(slot: Slot) -> Group:
    ring = disc(0, 160, 48)
    return group(
        pen.shadow(ring, slot.wall, 5),
        inked(ring, pen.STONE),
        _pane(disc(0, 160, 35), pen.trace("M0 110 V210 M-50 160 H50"), slot),
        stroke(pen.uprights([0], 195, 208) | pen.uprights([0], 112, 125)),
    )

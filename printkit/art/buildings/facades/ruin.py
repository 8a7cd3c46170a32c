"""Paints what shows only in a ruin: broken edges, the inside of walls, and a floor of rubble."""

from collections.abc import Sequence
from random import Random

import shapely

from printkit.art.buildings import pen
from printkit.art.buildings.facades import layout, marks, rooftop, stains, tops, weathering
from printkit.art.buildings.facades.features import DOORS, SILLS, WINDOWS
from printkit.art.buildings.facades.finish import Finish
from printkit.art.buildings.facades.materials import MATERIALS, bond
from printkit.art.buildings.facades.room import Room, scattered
from printkit.art.buildings.facades.scheme import OAK
from printkit.art.buildings.pen import FINE, flat, inked, raised, rect, shape, span, stroke
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, group
from printkit.art.geometry import IDENTITY, Box, Geometry, Point, polygon, union

BROKEN_EDGE = 22.0  # how far the damage reaches from a break

_BRICK = (30.0, 11.0)
_RAW_BRICK = Pigment.of("#b97f62")
_PAPERS = tuple(map(Pigment.of, ("#cfd2b4", "#dac5b0", "#c0cbc8", "#dccfa2")))
_SKY = Pigment.of("#b9c8cc")
_RAFTER_SPACING, _BATTEN_SPACING = 46.0, 24.0
_RUBBLE_PER_METRE = 16


def _ragged(edge: Geometry, reach: float, dice: Random) -> Geometry:
    """A band along an edge, which steps in and out by whole courses."""
    spots = shapely.get_coordinates(edge.segmentize(24)).tolist()
    return union(
        Box.around(
            (15 * round(x / 15), 11 * round(y / 11)),
            30 * dice.randint(1, 2),
            22 * round(reach * dice.uniform(0.5, 1.5) / 11),
        ).polygon
        for x, y in spots
    )


def _core(finish: Finish, size: Box, region: Geometry) -> Group:
    """What a wall is made of, under its facing."""
    if MATERIALS[finish.walls].masonry:
        colour = finish.colour.darker(0.1) if finish.walls == "stone" else _RAW_BRICK
        joints = bond(size.right, -size.top, _BRICK, colour.darker(0.45))
    else:
        colour = pen.WOOD.darker(0.42)
        joints = group(
            stroke(
                pen.levels(pen.steps(0, -size.top, 11), 0, size.right), pen.WOOD.darker(0.15), 5
            ),
            pen.rod(pen.uprights(pen.steps(20, size.right, 46), 0, -size.top), pen.WOOD, 8),
        )
    return group(
        flat(pen.shifted(region, 1.6, -3.6), Role.INK),
        flat(region, colour),
        joints.clipped(region),
        stroke(region, colour.darker(0.6)),
    )


def scorch(finish: Finish, edge: Geometry) -> list[Geometry]:
    """Soot, in patches along a wall's broken edge."""
    dice = finish.dice("scorch")
    spots = shapely.get_coordinates(shapely.line_merge(edge).simplify(20).segmentize(60))
    burnt = spots[stains.randoms(dice, len(spots)) < 0.5]
    return [
        stains.fringe([(x - 50, y - 30), (x + 50, y - 30)], (70, 190, 160, 60), dice, 13, 0.45)
        for x, y in burnt.tolist()
    ]


def scar(finish: Finish, whole: Geometry, edge: Geometry) -> Group:
    """Along the broken edge of a wall's outside."""
    if edge.is_empty:
        return group()
    band = _ragged(edge, BROKEN_EDGE * 0.7, finish.dice("break"))
    return _core(finish, Box(*whole.bounds), band)


def inside(
    finish: Finish, outline: Geometry, bays: Sequence[layout.Bay], edge: Geometry, storey: float
) -> Group:
    """The top storey's wall from within, with its openings behind those of the outside."""
    size, dice = Box(*outline.bounds), finish.dice(f"inside/{outline.area:.0f}")
    paper = finish.dice("wallpaper").choice(_PAPERS)
    room = Room(outline.buffer(-BROKEN_EDGE) - rect(0, 0, size.width, 100))
    openings = [
        room.take(pen.at(_opening(finish, bay, storey), size.width - bay.centre))
        for bay in bays
        if bay.feature in DOORS or bay.feature in WINDOWS
    ]
    things = [marks.crack(), marks.crack().turned(160), *[_picture()] * (not finish.is_old)]
    if not finish.theme.neutral:
        things.append(dice.choice(marks.DAMAGE[:4])())
    stripes = pen.uprights(pen.steps(12, size.width, 24), 92, size.height)
    stripped = union(
        map(polygon, stains.blots(stains.spread(size, 40_000, dice), 60, 44, dice, 15))
    )
    rails = rect(-10, 86, size.width + 10, 94) | rect(-10, -5, size.width + 10, 15)
    lining = group(
        flat(pen.bled(outline), paper),
        [] if finish.is_old else [stroke(stripes, paper.darker(0.1), 8)],
        flat(rect(-10, 0, size.width + 10, 88), paper.darker(0.16)),
        inked(rails, OAK if finish.is_old else pen.STONE, FINE),
    )
    return group(
        stains.soiled(lining, size.grown(4), finish.facade.wear, dice),
        [] if stripped.is_empty else [_core(finish, size, stripped)],
        stains.wash(lining, stains.SOOT, scorch(finish, edge)),
        openings,
        tops.strewn(things, room, size, dice),
        [] if edge.is_empty else [_core(finish, size, _ragged(edge, BROKEN_EDGE * 1.2, dice))],
    )


def _opening(finish: Finish, bay: layout.Bay, storey: float) -> Group:
    wide, high = bay.width - 24, layout.height_of(bay.feature, storey)
    if bay.feature in DOORS:
        frame = span(wide, 0, min(high, 230))
        leaf = frame.buffer(-9)
        return group(inked(frame, pen.STONE), pen.recess(leaf, finish.trim.lighter(0.3)))
    low = SILLS.get(bay.feature, 60) + 14
    frame = span(min(wide, 96) if bay.width < 160 else wide, low, min(high, 220) - 8)
    glass, joinery = frame.buffer(-8), OAK if finish.is_old else pen.STONE.darker(0.15)
    bars = pen.uprights([0], 0, high) | pen.levels([(low + min(high, 220)) / 2], -wide, wide)
    own, dice = Box(*glass.bounds), finish.dice(f"shards/{bay.centre}")
    sill, head = (stains.across(own, y) for y in (own.bottom, own.top))
    shards = glass & (stains.fringe(sill, -60, dice, 24) | stains.fringe(head, 50, dice, 24))
    return group(
        pen.recess(frame, joinery, 4),
        inked(glass, pen.DARK.lighter(0.2), FINE),
        inked(shards, _SKY, FINE),
        pen.rod(bars & glass, joinery, 2.6),
    )


def _picture() -> Group:
    hills = shape("M-20 -14 V-4 L-8 6 L2 -3 L10 3 L20 -6 V-14 Z")
    return group(
        inked(span(50, -19, 19), pen.RUST),
        inked(span(40, -14, 14), _SKY, FINE),
        flat(hills, pen.LEAF),
    ).turned(14)


def floor(finish: Finish, outline: Geometry, fallen: Point, *, signed: bool) -> Group:
    """Boards under rubble, which lies deepest at the fallen corner."""
    size, colour, dice = Box(*outline.bounds), pen.WOOD.lighter(0.35), finish.dice("floor")
    reach = min(size.width, size.height) * 0.62
    dust = _ragged(pen.disc(size.width, 0, reach * 0.8).boundary, 16, dice)
    x, y = size.centre
    to_corner = IDENTITY.moved(-x, -y).scaled(*fallen).moved(x, y)
    dust = to_corner.apply(dust | pen.disc(size.width, 0, reach * 0.8))
    room = Room(outline.buffer(-12) - dust, outline)
    sign = tops.message(finish, room, size) if signed else []
    things = [rooftop.hole(colour).scaled(1.3), *tops.trails(finish), rooftop.puddle(colour)]
    boards = tops.floorboards(outline, colour, dice)
    return group(
        weathering.level(finish, boards, outline, [outline - pen.shifted(outline, 18, -26)]),
        flat(dust.buffer(8).buffer(-8).simplify(9), colour.mixed(pen.IRON, 0.55)),
        tops.strewn(things, room, size, dice),
        _rubble(finish, size, reach, dice).transformed(to_corner),
        sign,
    )


def _rubble(finish: Finish, size: Box, reach: float, dice: Random) -> Group:
    stone = _RAW_BRICK if MATERIALS[finish.walls].masonry else pen.WOOD
    lumps = [
        group(raised(shape(path), colour, 3, FINE), shared=True)
        for path, colour in (
            ("M-15 -6 H15 V6 H-15 Z", stone),
            ("M-15 -6 H8 L14 0 L9 6 H-15 Z", stone.darker(0.12)),
            ("M-20 -11 H10 V0 H24 V11 H-8 V0 H-20 Z", finish.colour),
            ("M-14 -9 L12 -12 L16 6 L-4 13 Z", finish.roof_colour),
        )
    ]
    beam = group(raised(shape("M-70 -6 H66 L72 -1 L64 2 L70 6 H-70 Z"), pen.WOOD.darker(0.25), 3))
    count = round(_RUBBLE_PER_METRE * reach / 100)
    heap = [
        (size.width - abs(dice.gauss(0, reach / 2)), -abs(dice.gauss(0, reach / 2)))
        for _ in range(count * 2)
    ]
    spots = [*list(scattered(size, dice))[: count // 2], *heap]
    return group(
        (beam if n % 17 == 16 else dice.choice(lumps)).turned(dice.uniform(0, 360)).moved(*spot)
        for n, spot in enumerate(spots)
    )


def _timbers(size: Box, ground: Pigment) -> Group:
    battens = pen.levels(pen.steps(8, size.height, _BATTEN_SPACING), -10, size.width + 10)
    rafters = pen.uprights(pen.steps(14, size.width + 10, _RAFTER_SPACING), -10, size.height + 10)
    return group(
        flat(size.grown(10).polygon, ground),
        stroke(battens, pen.WOOD.darker(0.12), 5),
        pen.rod(rafters, pen.WOOD.darker(0.25), 9),
    )


def rafters(finish: Finish, outline: Geometry, _: str) -> Group:
    return _timbers(Box(*outline.bounds), finish.roof_colour.darker(0.1))


def torn_roof(finish: Finish, outline: Geometry, edge: Geometry) -> Group:
    """Bare timbers, where the covering has slid off along its broken edge."""
    if edge.is_empty:
        return group()
    bare = _ragged(edge, 20, finish.dice("tear")).buffer(9, join_style="mitre")
    timbers = _timbers(Box(*outline.bounds), pen.DARK.lighter(0.12))
    return group(timbers.clipped(bare), stroke(bare, finish.roof_colour.darker(0.6), pen.LINE))

"""Paints the faces that are seen from above: roof slopes, flat roofs and floors."""

from itertools import chain
from random import Random

from printkit.art.buildings import pen
from printkit.art.buildings.facades import rooftop, stains, weathering
from printkit.art.buildings.facades.finish import Finish
from printkit.art.buildings.facades.materials import Texture, bond, mottled, some_units, units
from printkit.art.buildings.facades.roofings import HELIPAD, ROOFINGS, THATCH, UNITS
from printkit.art.buildings.facades.room import Room, scattered
from printkit.art.buildings.facades.scheme import OAK
from printkit.art.buildings.facades.weathering import Surface
from printkit.art.buildings.pen import FINE, flat, inked, stroke
from printkit.art.buildings.words import sprayed
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, Point

_FLOORBOARD = (180.0, 22.0)
_VENTED = 70_000  # square centimetres of slope, from which it has a cowl
_CAPPING = 13.0
_BETWEEN_THINGS = 16.0


def _covering(finish: Finish, outline: Geometry, side: str) -> Surface:
    size = Box(*outline.bounds)
    pattern = ROOFINGS[finish.roofing].pattern
    return Surface(
        group(flat(pen.bled(outline), finish.roof_colour)),
        pattern(size.width, size.height, finish.roof_colour, finish.dice(f"roof/{side}")),
    )


def message(finish: Finish, room: Room, size: Box) -> list[Group]:
    """The roof sign, on a bed sheet as large as there is room for."""
    if not finish.facade.roof_sign:
        return []
    wide, tall = min(size.width * 0.7, 250), min(size.height * 0.6, 150)
    boxes = {
        share: [
            Box.around((size.width * across, size.height * -up), wide * share, tall * share)
            for across, up in ((0.5, 0.5), (0.5, 0.3), (0.73, 0.5), (0.16, 0.2))
        ]
        for share in (1, 0.8, 0.6, 0.4)
    }
    box = room.first_free(chain(*boxes.values())) or room.showing(boxes[min(boxes)][0])
    sheet = pen.shape("M-50 50 Q0 42 50 50 Q47 0 50 -50 Q0 -43 -50 -50 Q-47 0 -50 50 Z")
    cloth = IDENTITY.scaled(box.width / 100, box.height / 100).moved(*box.centre).apply(sheet)
    inside = Box.around(box.centre, box.width * 0.86, box.height * 0.78)
    words = flat(sprayed(finish.facade.roof_sign, inside), Role.DANGER)
    return [
        room.take(group(pen.shadow(cloth, finish.roof_colour, 4), inked(cloth, pen.WHITE), words))
    ]


def strewn(things: list[Group], room: Room, size: Box, dice: Random) -> list[Group]:
    return [
        placed
        for thing in things
        for placed in room.place(thing, scattered(size, dice), _BETWEEN_THINGS)
    ]


def _each_at(thing: Group, room: Room, spots: list[Point]) -> list[Group]:
    return [placed for spot in spots for placed in room.place(thing, [spot])]


def slope(
    finish: Finish, outline: Geometry, side: str, taken: Geometry, *, signed: bool, bare: bool
) -> Group:
    """One that is `bare` has no room beneath it to light or air."""
    size, colour, wear = Box(*outline.bounds), finish.roof_colour, finish.facade.wear
    room, dice = (
        Room(outline.buffer(-2 * _CAPPING) - taken, outline - taken),
        finish.dice(f"slope/{side}"),
    )
    is_fitted = not (bare or finish.is_old or finish.roofing == THATCH)
    has_attic = is_fitted and finish.roofing in UNITS and finish.walls != "stone"
    lights = [(x, size.centre[1]) for x in pen.between(0, size.width, 260) if has_attic]
    hole = rooftop.hole(colour, is_tiled=finish.roofing in UNITS)
    harms = [hole, hole if finish.is_old else rooftop.tarpaulin(colour)]
    things = [rooftop.cowl(colour)] if is_fitted and outline.area > _VENTED else []
    things += dice.sample(harms, max(0, wear - 1))
    return group(
        weathering.slope(finish, _covering(finish, outline, side), outline, side),
        _gaps(finish, size, dice),
        message(finish, room, size) if signed else [],
        _each_at(rooftop.skylight(colour, wear), room, lights),
        strewn(things, room, size, dice),
        _edging(finish, outline),
    )


def _gaps(finish: Finish, size: Box, dice: Random) -> Group:
    """Where tiles have slid off, and left a batten showing."""
    if not (unit := UNITS.get(finish.roofing)):
        return group()
    lost = some_units(size.width, size.height, unit, 0.009 * finish.facade.wear**1.5, dice)
    return group(
        flat(units(lost, unit), pen.DARK.darker(0.4)),
        flat(units(lost - (0, unit[1] * 0.4), (unit[0], 4.4)), pen.WOOD.darker(0.3)),
    )


def _edging(finish: Finish, outline: Geometry) -> Group:
    """Ridge, verges and gutter."""
    size, colour = Box(*outline.bounds), finish.roof_colour
    eaves = pen.rect(-10, -10, size.width + 10, 11)
    if finish.roofing == THATCH:
        ridge = pen.rect(-10, size.height - 40, size.width + 10, size.height + 10)
        points = pen.shape("M-24 1 L0 -20 L24 1 Z")
        ridge |= pen.repeated(points, pen.steps(0, size.width + 24, 48), [size.height - 40])
        spars = pen.trace(f"M0 {size.height - 12}" + " l16 -22 l16 22" * int(size.width / 32 + 1))
        return group(
            flat(pen.shifted(ridge, 1, -6), colour.darker(0.66)),
            flat(ridge, colour.darker(0.08)),
            stroke(spars, colour.darker(0.55), 2.2),
            stroke(pen.levels((size.height - 12, size.height - 34), 0, size.width), OAK, 3),
        )
    capping = pen.bled(outline) - outline.buffer(-_CAPPING, join_style="mitre")
    return group(
        Shape(capping, colour.darker(0.18), colour.darker(0.7), pen.LINE),
        pen.dashed(outline.boundary, colour.darker(0.6), 2 * _CAPPING, 1.6, 38),
        inked(eaves, OAK.lighter(0.2) if finish.is_old else pen.STEEL.darker(0.2), FINE),
    )


def deck(finish: Finish, outline: Geometry, taken: Geometry, *, bare: bool) -> Group:
    size, colour = Box(*outline.bounds), finish.roof_colour
    room = Room(outline.buffer(-22) - taken, outline - taken)
    plant = [
        rooftop.fan(colour),
        rooftop.skylight(colour, finish.facade.wear),
        rooftop.cowl(colour),
    ]
    things = [*([] if bare or finish.is_old else plant), rooftop.puddle(colour), *trails(finish)]
    shade = [outline - pen.shifted(outline, 16, -24)]
    hatch = rooftop.trapdoor(colour, is_old=finish.is_old)
    return group(
        weathering.level(finish, _covering(finish, outline, "top"), outline, shade),
        [room.take(_helipad(size))] if finish.roofing == HELIPAD else [],
        message(finish, room, size),
        room.place(hatch, [] if bare else [(78, size.top + 78)]),
        strewn(things, room, size, finish.dice("deck")),
    )


def trails(finish: Finish) -> list[Group]:
    return [rooftop.trail()] if finish.facade.wear > 1 and not finish.theme.neutral else []


def _helipad(deck: Box) -> Group:
    """At the right end, which leaves the left for the way up."""
    square = min(deck.width, deck.height)
    return rooftop.landing_circle(square * 0.9).moved(deck.right - square / 2, deck.centre[1])


def floor(finish: Finish, outline: Geometry) -> Group:
    size, colour = Box(*outline.bounds), pen.WOOD.lighter(0.6)
    room, dice = Room(outline.buffer(-12)), finish.dice("floor")
    camp = [rooftop.map_table(), rooftop.supplies(), rooftop.supplies().turned(90)]
    beds = [(x, size.top + 108) for x in (56.0, 140.0)]
    if finish.theme.neutral or finish.is_old:
        camp, beds = [], []
    return group(
        weathering.level(finish, floorboards(outline, colour, dice), outline),
        _each_at(rooftop.bedroll(), room, beds),
        strewn(camp + trails(finish), room, size, dice),
    )


def floorboards(outline: Geometry, colour: Pigment, dice: Random) -> Surface:
    size = Box(*outline.bounds)
    gaps = some_units(size.width, size.height, _FLOORBOARD, 0.25, dice)
    tones = colour.darker(0.06), colour.darker(0.13)
    joints = bond(size.width, size.height, _FLOORBOARD, colour.darker(0.45))
    texture = Texture(
        mottled(size.width, size.height, _FLOORBOARD, dice, *tones),
        group(joints, flat(stains.flicks(gaps, (90, 0), 2.6), Role.INK)),
    )
    return Surface(group(flat(pen.bled(outline), colour)), texture)


def upstand(finish: Finish, outline: Geometry) -> Group:
    """The inside of a parapet, or the skirting round a floor."""
    size = Box(*outline.bounds)
    colour, top = finish.colour.darker(0.08), stains.across(size, size.top + 12)
    runs = stains.runs(top, 16 * finish.facade.wear, finish.dice(f"upstand/{size.width:.0f}"), 34)
    return group(
        flat(pen.bled(outline), colour),
        pen.Detail((flat(runs, stains.tinted(colour, stains.GRIME)),)),
        inked(pen.rect(-10, -10, size.width + 10, 13), finish.roof_colour.darker(0.14), FINE),
        inked(pen.rect(-10, size.height - 14, size.width + 10, size.height + 10), pen.STONE, FINE),
        stroke(pen.uprights(pen.between(0, size.width, 80), size.height - 14, size.height)),
    )

"""Paints the faces that are seen from above: roof slopes, flat roofs and floors."""

from itertools import chain
from random import Random

from printkit.art.buildings import pen
from printkit.art.buildings.facades import rooftop
from printkit.art.buildings.facades.finish import Finish
from printkit.art.buildings.facades.materials import bond, odd_units
from printkit.art.buildings.facades.roofings import HELIPAD, ROOFINGS
from printkit.art.buildings.facades.room import Room, scattered
from printkit.art.buildings.pen import FINE, flat, inked, stroke
from printkit.art.buildings.words import sprayed
from printkit.art.colour import Role
from printkit.art.drawing import Group, group
from printkit.art.geometry import IDENTITY, Box, Geometry, Point

_FLOORBOARD = (180.0, 22.0)
_VENTED = 70_000  # square centimetres of slope, from which it has a cowl
_CAPPING = 13.0
_BETWEEN_THINGS = 16.0


def _covering(finish: Finish, outline: Geometry, side: str) -> Group:
    size = Box(*outline.bounds)
    pattern = ROOFINGS[finish.roofing].pattern
    return group(
        flat(pen.bled(outline), finish.roof_colour),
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
            for across, up in ((0.5, 0.5), (0.5, 0.3), (0.16, 0.2))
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
    lights = [(x, size.centre[1]) for x in pen.between(0, size.width, 230) if not bare]
    harm = dice.sample([rooftop.hole, rooftop.tarpaulin], max(0, wear - 1))
    things = [
        *[rooftop.cowl] * (not bare and outline.area > _VENTED),
        *harm,
        *[rooftop.moss] * wear,
    ]
    capping = pen.bled(outline) - outline.buffer(-_CAPPING, join_style="mitre")
    return group(
        _covering(finish, outline, side),
        message(finish, room, size) if signed else [],
        _each_at(rooftop.skylight(colour), room, lights),
        strewn([thing(colour) for thing in things], room, size, dice),
        inked(capping, colour.darker(0.14), FINE),
        pen.dashed(outline.boundary, colour.darker(0.55), 2 * _CAPPING, 1.2, 38),
        inked(pen.rect(-10, -10, size.width + 10, 11), pen.STEEL, FINE),
    )


def deck(finish: Finish, outline: Geometry, taken: Geometry, *, bare: bool) -> Group:
    size, colour = Box(*outline.bounds), finish.roof_colour
    room = Room(outline.buffer(-22) - taken, outline - taken)
    plant = [rooftop.fan, rooftop.skylight, rooftop.cowl, rooftop.puddle, rooftop.cowl]
    things = [thing(colour) for thing in ([rooftop.puddle] if bare else plant)]
    things += [rooftop.trail()] * (finish.facade.wear // 2)
    return group(
        _covering(finish, outline, "top"),
        flat(outline - pen.shifted(outline, 14, -20), colour.darker(0.16)),
        [room.take(_helipad(size))] if finish.roofing == HELIPAD else [],
        message(finish, room, size),
        room.place(rooftop.trapdoor(colour), [] if bare else [(78, size.top + 78)]),
        strewn(things, room, size, finish.dice("deck")),
    )


def _helipad(deck: Box) -> Group:
    """At the right end, which leaves the left for the way up."""
    square = min(deck.width, deck.height)
    return rooftop.landing_circle(square * 0.9).moved(deck.right - square / 2, deck.centre[1])


def floor(finish: Finish, outline: Geometry) -> Group:
    size, colour = Box(*outline.bounds), pen.WOOD.lighter(0.6)
    room, dice = Room(outline.buffer(-12)), finish.dice("floor")
    worn = odd_units(size.width, size.height, _FLOORBOARD, 0.2, dice)
    things = [rooftop.map_table(), rooftop.supplies(), rooftop.supplies().turned(90)]
    return group(
        flat(pen.bled(outline), colour),
        flat(worn, colour.darker(0.06)),
        bond(size.width, size.height, _FLOORBOARD, colour.darker(0.3)),
        _each_at(rooftop.bedroll(), room, [(x, size.top + 108) for x in (56, 140)]),
        strewn(things + [rooftop.trail()] * (finish.facade.wear // 2), room, size, dice),
    )


def upstand(finish: Finish, outline: Geometry) -> Group:
    """The inside of a parapet, or the skirting round a floor."""
    size = Box(*outline.bounds)
    return group(
        flat(pen.bled(outline), finish.colour.lighter(0.2)),
        inked(pen.rect(-10, -10, size.width + 10, 13), finish.roof_colour.darker(0.14), FINE),
        inked(pen.rect(-10, size.height - 14, size.width + 10, size.height + 10), pen.STONE, FINE),
        stroke(pen.uprights(pen.between(0, size.width, 80), size.height - 14, size.height)),
    )

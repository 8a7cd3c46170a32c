"""Paints the faces that are seen from above: roof slopes, flat roofs and floors."""

from collections.abc import Iterator

from printkit.art.buildings import pen
from printkit.art.buildings.facades import marks, rooftop
from printkit.art.buildings.facades.finish import Finish
from printkit.art.buildings.facades.materials import bond, odd_units
from printkit.art.buildings.facades.roofs import HELIPAD, ROOFINGS
from printkit.art.buildings.facades.room import Room, scattered
from printkit.art.buildings.pen import FINE, flat, inked, stroke
from printkit.art.buildings.words import sprayed
from printkit.art.drawing import Group, group
from printkit.art.geometry import IDENTITY, Box, Geometry, union

_FLOORBOARD = (180.0, 22.0)
_CAPPING = 13.0


def _covering(finish: Finish, outline: Geometry, side: str) -> Group:
    size = Box(*outline.bounds)
    pattern = ROOFINGS[finish.roofing].pattern
    return group(
        flat(outline.buffer(10), finish.roof_colour),
        pattern(size.width, size.height, finish.roof_colour, finish.dice(f"roof/{side}")),
    )


def _message(finish: Finish, room: Room, size: Box) -> Iterator[Group]:
    """The roof sign, on a bed sheet as large as there is room for."""
    if text := finish.facade.roof_sign:
        wide, tall = min(size.width * 0.7, 340), min(size.height * 0.55, 150)
        boxes = [
            Box.around((size.centre[0], size.height * -up), wide * share, tall * share)
            for share in (1, 0.8, 0.6, 0.4, 0.2)
            for up in (0.5, 0.35, 0.15)
        ]
        box = room.first_free(boxes) or boxes[-1]
        sheet = pen.shape("M-50 50 Q0 42 50 50 Q47 0 50 -50 Q0 -43 -50 -50 Q-47 0 -50 50 Z")
        cloth = IDENTITY.scaled(box.width / 100, box.height / 100).moved(*box.centre)
        inside = Box.around(box.centre, box.width * 0.84, box.height * 0.7)
        yield room.take(
            group(
                pen.cast(cloth.apply(sheet), finish.roof_colour, 4),
                inked(cloth.apply(sheet), pen.WHITE),
                sprayed(text, inside, pen.BLOOD, finish.theme.fallback_fonts),
            )
        )


def _strewn(things: list[Group], room: Room, size: Box, finish: Finish, side: str) -> list[Group]:
    dice = finish.dice(f"strewn/{side}")
    return [placed for thing in things for placed in room.place(thing, scattered(size, dice))]


def slope(finish: Finish, outline: Geometry, side: str, *, signed: bool) -> Group:
    size, colour = Box(*outline.bounds), finish.roof_colour
    room = Room(outline.buffer(-2 * _CAPPING))
    wear = finish.dice(f"wear/{side}").sample([rooftop.hole, rooftop.tarpaulin], 2)
    things = [rooftop.skylight, *wear[: max(0, finish.facade.wear - 1)], rooftop.cowl]
    if size.width > 600:
        things.append(rooftop.skylight)
    capping = outline.buffer(10) - outline.buffer(-_CAPPING, join_style="mitre")
    return group(
        _covering(finish, outline, side),
        _message(finish, room, size) if signed else [],
        _strewn([thing(colour) for thing in things], room, size, finish, side),
        inked(capping, colour.darker(0.14), FINE),
        pen.dashed(outline.boundary, colour.darker(0.55), 2 * _CAPPING, 1.2, 38),
        inked(pen.rect(-10, -10, size.width + 10, 11), pen.STEEL, FINE),
    )


def deck(finish: Finish, outline: Geometry) -> Group:
    size, colour = Box(*outline.bounds), finish.roof_colour
    room = Room(outline.buffer(-22))
    fixed = []
    if finish.roofing == HELIPAD:
        across = min(size.width, size.height) * 0.88
        middle = size.width - size.height / 2 if size.width > size.height else size.centre[0]
        fixed.append(room.take(rooftop.landing_circle(across).moved(middle, size.centre[1])))
    corner = [(x, size.top + 78) for x in (78, size.right - 88)]
    things = [rooftop.fan, rooftop.skylight, rooftop.cowl, rooftop.puddle, rooftop.cowl]
    return group(
        _covering(finish, outline, "top"),
        flat(outline - pen.shifted(outline, 14, -20), colour.darker(0.16)),
        fixed,
        _message(finish, room, size),
        room.place(rooftop.trapdoor(colour), corner),
        _strewn([thing(colour) for thing in things], room, size, finish, "top"),
        _strewn([marks.splash()] * (finish.facade.wear // 2), room, size, finish, "wear"),
    )


def floor(finish: Finish, outline: Geometry) -> Group:
    size, colour = Box(*outline.bounds), pen.WOOD.lighter(0.5)
    room = Room(outline.buffer(-12))
    worn = union(odd_units(size.width, size.height, _FLOORBOARD, 0.2, finish.dice("floor")))
    beds = [(x, size.top + 108) for x in (56, 140)]
    things = [rooftop.supplies(), rooftop.supplies().turned(90), marks.splash()]
    return group(
        flat(outline.buffer(10), colour),
        flat(worn, colour.darker(0.06)),
        bond(size.width, size.height, _FLOORBOARD, colour.darker(0.3)),
        (placed for bed in beds for placed in room.place(rooftop.bedroll(), [bed])),
        _strewn(things, room, size, finish, "floor"),
    )


def upstand(outline: Geometry, finish: Finish) -> Group:
    """The inside of a parapet, or the skirting round a floor."""
    size = Box(*outline.bounds)
    return group(
        flat(outline.buffer(10), finish.colour.lighter(0.2)),
        inked(pen.rect(-10, -10, size.width + 10, 13), finish.roof_colour.darker(0.14), FINE),
        inked(pen.rect(-10, size.height - 14, size.width + 10, size.height + 10), pen.STONE, FINE),
        stroke(pen.uprights(pen.between(0, size.width, 80), size.height - 14, size.height)),
    )

"""Everything that a storey of a wall can name, with the room that it needs in centimetres."""

from collections.abc import Callable
from typing import NamedTuple

from printkit.art.buildings.facades import doors, fixtures, windows
from printkit.art.buildings.facades.scheme import Slot, faded
from printkit.art.buildings.facades.stains import soiled
from printkit.art.chance import dice
from printkit.art.colour import Pigment
from printkit.art.drawing import Group, group, recoloured
from printkit.i18n import cache_by_theme


class Feature(NamedTuple):
    """One with a `widest` or a `tallest` grows to that if it has the room."""

    draw: Callable[[Slot], Group]
    width: float
    height: float
    widest: float = 0
    tallest: float = 0
    climbs: bool = False  # reaches the floor above


DOORS = {
    "door": Feature(doors.door, 124, 207),
    "porch": Feature(doors.porch, 192, 262),
    "steel-door": Feature(doors.steel_door, 150, 210),
    "double-doors": Feature(doors.double_doors, 212, 210),
    "arched-door": Feature(doors.arched_door, 192, 264),
    "barn-door": Feature(doors.barn_door, 240, 220, 340, 290),
    "hangar-door": Feature(doors.hangar_door, 400, 260, 1200, 420),
    "boat-door": Feature(doors.boat_door, 260, 220, 320, 250),
    "shutter": Feature(doors.shutter, 180, 212, 300),
}
WINDOWS = {
    "window": Feature(windows.window, 112, 213),
    "shuttered-window": Feature(windows.shuttered_window, 156, 200),
    "arched-window": Feature(windows.arched_window, 120, 251),
    "round-window": Feature(windows.round_window, 96, 208),
    "barred-window": Feature(windows.barred_window, 104, 196),
    "wide-window": Feature(windows.wide_window, 140, 200, 230),
    "factory-window": Feature(windows.factory_window, 130, 230, 240),
    "ribbon-window": Feature(windows.ribbon_window, 150, 212, 600),
    "shop-window": Feature(windows.shop_window, 170, 212, 480),
    "hatch": Feature(windows.hatch, 144, 206),
    "balcony": Feature(windows.balcony, 176, 212),
    "fire-escape": Feature(windows.fire_escape, 220, 213, tallest=1000, climbs=True),
}
FEATURES = {
    **DOORS,
    **WINDOWS,
    "barrier": Feature(fixtures.barrier, 44, 200, tallest=250),
    "clock": Feature(fixtures.clock, 100, 210),
    "first-aid": Feature(fixtures.first_aid, 120, 210),
    "hayloft": Feature(fixtures.hayloft, 116, 212),
    "hoop": Feature(fixtures.hoop, 116, 244),
    "ladder": Feature(fixtures.ladder, 48, 100, tallest=1000, climbs=True),
    "lifebuoy": Feature(fixtures.lifebuoy, 76, 216),
    "price-board": Feature(fixtures.price_board, 92, 236),
    "pump": Feature(fixtures.pump, 116, 214),
    "timetable": Feature(fixtures.timetable, 96, 200),
    "vending-machine": Feature(fixtures.vending_machine, 88, 184),
    "vent": Feature(fixtures.vent, 70, 210),
    "blank": Feature(fixtures.blank, 90, 0, 300),
}
#: Those that rust, and stain the wall beneath them.
IRON = {"steel-door", "hangar-door", "shutter", "barred-window", "balcony", "fire-escape", "ladder"}
#: How far above the floor a feature starts, so that a roof may pass beneath it.
SILLS = {
    "window": 67,
    "shuttered-window": 71,
    "arched-window": 63,
    "round-window": 107,
    "barred-window": 97,
    "wide-window": 79,
    "factory-window": 103,
    "ribbon-window": 57,
    "hatch": 79,
    "clock": 103,
    "first-aid": 83,
    "timetable": 83,
    "vent": 115,
    "blank": 1000,
}


@cache_by_theme
def drawn(name: str, slot: Slot) -> Group:
    """Like features are one group, so that a page embeds them once."""
    art = FEATURES[name].draw(slot)
    if art.items and slot.wear:
        art = recoloured(art, lambda colour: _dulled(colour, slot.wear))
        if name not in WINDOWS:  # whose glass is dark already
            size = art.bounds
            art = soiled(art, size, slot.wear, dice(name, "dirt"), rusts=name in IRON)
    return group(art, shared=True)


def _dulled(colour: Pigment, wear: int) -> Pigment:
    return colour if colour == windows.LAMPLIGHT else faded(colour, wear)

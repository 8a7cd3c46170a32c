"""A stand-up's picture: its vehicle, in front of a pale landscape."""

from random import Random
from typing import NamedTuple

from printkit.art.buildings import pen
from printkit.art.buildings.facades.finish import Finish
from printkit.art.buildings.pen import FINE, flat, inked, rect, shape, stroke
from printkit.art.buildings.vehicles.rescue import RESCUES
from printkit.art.buildings.vehicles.vehicle import Ground
from printkit.art.buildings.words import painted_on, written
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, filled_area, group
from printkit.art.geometry import IDENTITY, Box, Geometry, Transform, union
from printkit.art.signs import emblem
from printkit.i18n import cache_by_theme, gettext
from printkit.theme import Theme

_GROUND = 26.0
_MARGIN = 12.0
_SKY = Pigment.of("#fdf6e3")
_DISTANCE = Pigment.of("#e4e2de")


class Rescue(NamedTuple):
    picture: Group
    flies: bool


def scene(finish: Finish, outline: Geometry, side: str) -> Group:
    """The vehicle points the same way on the table from both sides; its words read from both."""
    if finish.facade.picture is None:
        return group()
    rescue, frame = RESCUES[finish.facade.picture], Box(*outline.bounds)
    vehicle = _contoured(finish.facade.picture)
    own = vehicle.bounds
    size = min(
        frame.width / (own.width + 2 * _MARGIN), frame.height / (_GROUND + _MARGIN - own.top)
    )
    width, height = frame.width / size, frame.height / size
    facing = IDENTITY.moved(-own.centre[0], -_GROUND).scaled(1 if side == "front" else -1, 1)
    place = facing.moved(width / 2, 0)
    return group(
        flat(pen.bled(rect(0, 0, width, height)), _SKY),
        flat(_distance(rescue.ground, width, height, finish.dice(side)), _DISTANCE),
        _ground(rescue.ground, width),
        _lettered(finish.facade.picture, finish.facade.sign, finish.theme, place),
        [_waves(width)] if rescue.ground == "water" else [],
    ).scaled(size)


def vehicle_picture(name: str, sign: str | None, theme: Theme) -> Rescue:
    """By itself, facing right, on its own length of rail or water if it needs that."""
    vehicle, ground = _lettered(name, sign, theme, IDENTITY), RESCUES[name].ground
    left, _, right, _ = vehicle.bounds.grown(2 * _MARGIN)
    if ground == "water":
        vehicle = group(vehicle, _waves(right - left).moved(left, _GROUND))
    if ground == "rails":
        vehicle = group(_ground(ground, right - left).moved(left, _GROUND), vehicle)
    return Rescue(vehicle, RESCUES[name].flies)


def _lettered(name: str, sign: str | None, theme: Theme, place: Transform) -> Group:
    rescue = RESCUES[name]
    return group(
        _contoured(name).transformed(place),
        rescue.stains().transformed(place) if rescue.stains and not theme.neutral else (),
        painted_on(written(sign or gettext(rescue.legend), place.box(rescue.plate)), rescue.behind),
        emblem(theme.emblem).fitted(place.box(rescue.badge)),
    )


@cache_by_theme
def _contoured(name: str) -> Group:
    """With the heavy line that figures have round them."""
    drawing = RESCUES[name].draw()
    return group(stroke(filled_area(drawing), Role.INK, 2.2 * pen.BOLD), drawing)


def _distance(ground: Ground, width: float, height: float, dice: Random) -> Geometry:
    if ground in ("field", "water"):
        fir = shape("M-50 0 L-26 30 H-38 L-16 58 H-26 L0 100 L26 58 H16 L38 30 H26 L50 0 Z")
        return rect(0, 0, width, height * 0.24) | union(
            IDENTITY.scaled(dice.uniform(0.7, 1.5)).moved(x, -height * 0.22).apply(fir)
            for x in pen.steps(0, width + 50, 58)
        )
    return union(_ruin(x, height * dice.uniform(0.3, 0.72), dice) for x in pen.steps(0, width, 84))


def _ruin(left: float, height: float, dice: Random) -> Geometry:
    top = dice.choice(("H85", "h30 v18 h24 v-18 H85", "h20 l14 -26 l12 10 l16 -34 H85"))
    lights = pen.repeated(rect(0, -46, 10, -32), (16, 38), (height, height - 30))
    return pen.shifted(shape(f"M0 0 V{height} {top} V0 Z") - lights, left)


def _ground(ground: Ground, width: float) -> Group:
    band = rect(-10, -10, width + 10, _GROUND)
    if ground == "rails":
        return group(
            flat(band, pen.STONE),
            pen.dashed(pen.levels([11], 8, width), pen.RUST, 12, 26, 30),
            inked(rect(-10, 17, width + 10, _GROUND), pen.STEEL),
        )
    if ground == "field":
        tufts = pen.repeated(pen.trace("M-6 17 L-2 8 L0 19 L3 8 L9 16"), pen.steps(20, width, 74))
        return group(inked(band, pen.LEAF.lighter(0.4)), stroke(tufts, pen.GREEN.darker()))
    return group(
        inked(band, pen.STEEL.lighter(0.2)),
        pen.dashed(pen.levels([12], 20, width), pen.WHITE, 6, 60, 44),
    )


def _waves(width: float) -> Group:
    crests = " ".join("q28 -20 56 0" for _ in pen.steps(-20, width + 20, 56))
    ripples = pen.repeated(pen.trace("M0 16 q16 -8 32 0"), pen.steps(20, width, 112))
    return group(
        inked(shape(f"M-20 -10 V44 {crests} V-10 Z"), pen.GLASS, pen.BOLD),
        stroke(ripples, pen.BLUE, 2 * FINE),
    )

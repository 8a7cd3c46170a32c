"""Machines and furniture from above, each about the origin."""

from collections.abc import Callable, Mapping

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import Box, Geometry, curve, ellipse, rounded
from printkit.art.overhead import furniture, litter
from printkit.art.overhead.stock import Maker
from printkit.art.signs import pictogram
from printkit.games.the_fight.models.maps import Fixture
from printkit.games.the_fight.sheets.art.dressing import with_shadow

_STEEL, _PAINT = Pigment.of("#c5c9cc"), Pigment.of("#86b3ad")
_RUST = Pigment.of("#d98a66")


def _part(shape: Geometry, fill: Colour | None = None) -> Shape:
    return Shape(shape, fill, Role.INK, 0.25)


def _block(left: float, top: float, right: float, bottom: float, fill: Colour) -> Shape:
    return _part(rounded(Box(left, top, right, bottom).polygon, 0.5), fill)


def _pump() -> Group:
    return group(
        _block(-6.5, -8, -2.5, 0, _STEEL),
        _block(-7.5, -8.4, -1.5, -7, _STEEL),
        _block(0, -3.4, 10, 5.4, _PAINT),
        _part(curve("M3-3.4V5.4M4.6-3.4V5.4M6.2-3.4V5.4M7.8-3.4V5.4")),
        _part(ellipse((-4.5, 1), 5.8), _PAINT),
        Shape(ellipse((-4.5, 1), 3.3), stroke=Role.DANGER, width=0.8),
        Shape(curve("M-7.8 1H-1.2M-4.5-2.3V4.3"), stroke=Role.DANGER, width=0.5),
    )


def _vending_machine() -> Group:
    bottles = (_part(ellipse((x, 4.6), 1.2), Role.SIGNAL) for x in (-4.5, -1.5, 1.5, 4.5))
    return group(
        _block(-8, -7.5, 8, 7, _RUST),
        _block(-6.8, 2.6, 6.8, 7, Role.PAPER),
        bottles,
        pictogram("star", 7.5, Role.PAPER).moved(0, -2.5),
    )


def _stocked(make: Maker) -> Callable[[], Group]:
    return lambda: with_shadow(make).fitted(Box.around((0, 0), 21, 16))


def _crates() -> Group:
    crate = with_shadow(furniture.crate).scaled(0.7)
    return group(crate.moved(-5.4, -2.6), crate.turned(16).moved(4.8, 1.2))


def _car() -> Group:
    """It overhangs the squares on either side."""
    return with_shadow(litter.patrol_car).turned(98).scaled(0.8).moved(0, -3)


FIXTURES: Mapping[Fixture, Callable[[], Group]] = {
    Fixture.PUMP: _pump,
    Fixture.GENERATOR: _stocked(furniture.generator),
    Fixture.VENDING_MACHINE: _vending_machine,
    Fixture.DESK: _stocked(furniture.desk),
    Fixture.CRATES: _crates,
    Fixture.DRUMS: _stocked(furniture.drums),
    Fixture.TREE: _stocked(litter.tree),
    Fixture.MANHOLE: _stocked(litter.manhole),
    Fixture.CAR: _car,
}

"""Machines and furniture from above, each about the origin and within a square of the map."""

from collections.abc import Callable, Mapping

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import Box, Geometry, curve, ellipse, rounded
from printkit.art.overhead import things
from printkit.art.signs import pictogram
from printkit.games.the_fight.models.maps import Fixture

_STEEL, _PAINT = Pigment.of("#c5c9cc"), Pigment.of("#86b3ad")
_TIMBER, _RUST = Pigment.of("#dcbb8a"), Pigment.of("#d98a66")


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


def _generator() -> Group:
    return group(
        _block(-10, -7, 10, 7, _STEEL),
        _block(-8.6, -5.6, 1.4, 5.6, Role.SIGNAL),
        pictogram("bolt", 8).moved(-3.6, 0),
        _part(curve("M3-5H8.6M3-3.4H8.6M3-1.8H8.6M3-.2H8.6")),
        _part(ellipse((5.8, 3.6), 2), Role.MUTED),
    )


def _vending_machine() -> Group:
    bottles = (_part(ellipse((x, 4.6), 1.2), Role.SIGNAL) for x in (-4.5, -1.5, 1.5, 4.5))
    return group(
        _block(-8, -7.5, 8, 7, _RUST),
        _block(-6.8, 2.6, 6.8, 7, Role.PAPER),
        bottles,
        pictogram("star", 7.5, Role.PAPER).moved(0, -2.5),
    )


def _desk() -> Group:
    return group(
        _part(ellipse((1, 4), 3.4), _PAINT),
        _block(-10, -7, 10, 3, _TIMBER),
        group(_block(-2, -2.8, 2, 2.8, Role.PAPER)).turned(-14).moved(-5.5, -2),
        pictogram("radio", 7).moved(4.5, -2),
    )


def _crates() -> Group:
    crate = group(
        _block(-4.6, -4.6, 4.6, 4.6, _TIMBER),
        _part(curve("M-3.4-3.4H3.4V3.4H-3.4V-3.4L3.4 3.4M-3.4 3.4L3.4-3.4")),
    )
    return group(crate.moved(-5.4, -2.6), crate.turned(16).moved(4.8, 1.2))


def _drums() -> Group:
    drum = group(
        _part(ellipse((0, 0), 4), _RUST),
        _part(ellipse((0, 0), 3.1)),
        _part(ellipse((1.3, -1), 0.7), _STEEL),
    )
    return group(drum.moved(-6, -3), drum.turned(100).moved(0, 3), drum.turned(200).moved(6, -3))


def _tree() -> Group:
    return things.tree().fitted(Box.around((0, 0), 17, 17))


FIXTURES: Mapping[Fixture, Callable[[], Group]] = {
    Fixture.PUMP: _pump,
    Fixture.GENERATOR: _generator,
    Fixture.VENDING_MACHINE: _vending_machine,
    Fixture.DESK: _desk,
    Fixture.CRATES: _crates,
    Fixture.DRUMS: _drums,
    Fixture.TREE: _tree,
}

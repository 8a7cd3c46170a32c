"""Safety signs, whose shape carries their meaning even without colour."""

from collections.abc import Callable
from pathlib import Path

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import Box, ellipse, line, polygon, rounded
from printkit.art.signs.pictograms import pictogram


def _warning(name: str | Path) -> Group:
    triangle = polygon([(0, -37), (45, 41), (-45, 41)])
    frame = Shape(triangle, Role.SIGNAL, Role.INK, 7)
    return group(frame, pictogram(name, 40, Role.ON_SIGNAL).moved(0, 15)).moved(0, -2)


def _command(name: str | Path) -> Group:
    disc = Shape(ellipse((0, 0), 48), Role.BANNER, Role.INK, 4)
    return group(disc, pictogram(name, 62, Role.ON_BANNER))


def _prohibition(name: str | Path) -> Group:
    ring = Shape(ellipse((0, 0), 45), Role.PAPER, Role.DANGER, 10)
    slash = Shape(line((-31, -31), (31, 31)), stroke=Role.DANGER, width=6)
    # A white edge keeps the slash apart from the pictogram when both print dark.
    edge = Shape(line((-25, -25), (25, 25)), stroke=Role.PAPER, width=8.4)
    return group(ring, pictogram(name, 60), edge, slash)


def _safety(name: str | Path) -> Group:
    plate = Shape(rounded(Box.around((0, 0), 100, 100).polygon, 8), Role.SAFE)
    return group(plate, pictogram(name, 74, Role.PAPER))


SIGNS: dict[str, Callable[[str | Path], Group]] = {
    "warning": _warning,
    "command": _command,
    "prohibition": _prohibition,
    "safety": _safety,
}


def sign(kind: str, name: str | Path, size: float = 20) -> Group:
    """The named pictogram in one of the `SIGNS` frames, centred on the origin."""
    return SIGNS[kind](name).scaled(size / 100)

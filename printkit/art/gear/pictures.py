"""Gear on its own, for cards and posters."""

from printkit.art.drawing import Group
from printkit.art.figures.painting import paint
from printkit.art.figures.parts import Part, placed
from printkit.art.gear.catalogue import GEAR
from printkit.art.gear.model import Gear, Hold
from printkit.art.geometry import IDENTITY, Box, Geometry, union

_TILTS = {
    Hold.LONG_GUN: (0, -15, -30),
    Hold.HEAVY: (0, -15, -30),
    Hold.ONE_HANDED: (0, -15, -30, -45),
    Hold.TWO_HANDED: (0, -15, -30, -45),
}
_COST_OF_A_DEGREE = 0.003  # a tilt has to earn its place by making the picture larger


def gear_picture(name: str, box: Box) -> Group:
    """As large as fits the box, and centred. Long things tilt up if that fills it better."""
    gear = GEAR[name]
    parts = _displayed(gear)
    outline = union(part.shape for part in parts)
    scales = {
        tilt: _scale(IDENTITY.turned(tilt).apply(outline), box)
        for tilt in _TILTS.get(gear.hold, (0,))
    }
    tilt = max(scales, key=lambda tilt: scales[tilt] * (1 - _COST_OF_A_DEGREE * abs(tilt)))
    return paint(placed(parts, IDENTITY.turned(tilt)), scales[tilt]).fitted(box)


def _displayed(gear: Gear) -> tuple[Part, ...]:
    if gear.hold is not Hold.PAIR:
        return gear.parts
    crossed = IDENTITY.turned(-28).moved(-7.5, 0)
    return placed(gear.parts, crossed.scaled(-1, 1)) + placed(gear.parts, crossed)


def _scale(outline: Geometry, box: Box) -> float:
    own = Box(*outline.bounds)
    return min(box.width / own.width, box.height / own.height)

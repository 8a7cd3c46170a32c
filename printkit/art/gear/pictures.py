"""Gear on its own, for cards and posters."""

from functools import cache, lru_cache

import shapely

from printkit.art.drawing import Group
from printkit.art.figures.painting import paint
from printkit.art.figures.parts import Part, placed
from printkit.art.gear.catalogue import GEAR
from printkit.art.gear.model import Hold
from printkit.art.geometry import IDENTITY, Box

_TILTS = {
    Hold.LONG_GUN: (0, -15, -30),
    Hold.HEAVY: (0, -15, -30),
    Hold.ITEM: (0, 30, 50),
    Hold.ONE_HANDED: (-15, -30, -45),
    Hold.TWO_HANDED: (-15, -30, -45),
}
_COST_OF_A_DEGREE = 0.004  # a tilt has to earn its place by making the picture larger


@lru_cache(maxsize=64)  # Every card shows the same few.
def gear_picture(name: str, box: Box) -> Group:
    """As large as fits the box, and centred. Long things tilt if that fills it better."""
    gear = GEAR[name]
    outline = shapely.GeometryCollection([part.shape for part in gear.card_parts]).convex_hull
    scales = {
        tilt: Box(*IDENTITY.turned(tilt).apply(outline).bounds).scale_to_fit(box)
        for tilt in _TILTS.get(gear.hold, (0,))
    }
    tilt = max(scales, key=lambda tilt: scales[tilt] * (1 - _COST_OF_A_DEGREE * abs(tilt)))
    return paint(_tilted(name, tilt), scales[tilt]).fitted(box)


@cache
def _tilted(name: str, degrees: float) -> tuple[Part, ...]:
    """The same parts each time, so that the painter shades them once for all sizes."""
    parts = GEAR[name].card_parts
    return placed(parts, IDENTITY.turned(degrees)) if degrees else parts

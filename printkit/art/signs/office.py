"""The marks of the office that issues every page: its lighthouse roundel and its stripe."""

from functools import cache, lru_cache

import numpy as np
import shapely

from printkit.art.colour import Role
from printkit.art.drawing import HAIRLINE, Group, Shape, group
from printkit.art.geometry import Box, area, curve, ellipse

# The roundel is drawn 100 across, about the origin.
_TOWER = "M0 -33L10 -23H-10ZM-7 -23H7V-11H11V-6H7.5L12.5 27H-12.5L-7.5 -6H-11V-11H-7Z"
_TOWER_LIGHTS = "M-3.8 -21H3.8V-12.5H-3.8ZM-9 4L8 -3 9 3.5-10 11.5ZM-11 18L10 9.5 11 16-12 25Z"
_BEAMS = "M0 -17L-50 -36V2ZM0 -17L50 -36V2Z"
_SEA = "M-50 24Q-40 30-30 22Q-20 30-10 22Q0 30 10 22Q20 30 30 22Q40 30 50 24V50H-50Z"
_SWELL = "M-30 30Q-20 38-10 30Q0 38 10 30Q20 38 30 30"


def roundel(size: float) -> Group:
    """A light that stays on."""
    return _roundel().scaled(size / 100)


@lru_cache(maxsize=16)  # Every poster has the same few.
def hazard_stripe(width: float, height: float) -> Group:
    """A band of warning tape, with its top left corner at the origin."""
    bar = np.array([(0, 1), (1, 0), (2, 0), (1, 1)]) * height
    starts = np.arange(-height, width, 2 * height)
    bars = shapely.multipolygons(bar + starts[:, None, None] * (1, 0))
    inside = Box(0, 0, width, height).grown(-HAIRLINE / 2).polygon
    # Outlined, because low ink leaves the bars almost white.
    return group(
        Shape(inside, Role.SIGNAL, Role.INK, sharp=True),
        Shape(bars.intersection(inside), Role.BANNER, Role.INK),
    )


@cache
def _roundel() -> Group:
    rim = Shape(ellipse((0, 0), 49), Role.BANNER, Role.INK, 2)
    return group(rim, _lighthouse().scaled(0.98), shared=True)


def _lighthouse() -> Group:
    sky = ellipse((0, 0), 41)
    lights = area(_TOWER_LIGHTS).intersection(area(_TOWER).buffer(-1.2))
    return group(
        Shape(ellipse((0, 0), 44), Role.PAPER),
        Shape(sky, Role.SIGNAL),
        Shape(area(_BEAMS).intersection(sky), Role.PAPER),
        Shape(area(_TOWER), Role.INK),
        Shape(lights, Role.PAPER),
        Shape(area(_SEA).intersection(sky), Role.INK),
        Shape(curve(_SWELL).buffer(1).intersection(sky), Role.PAPER),
        Shape(sky, stroke=Role.INK, width=1.4),
    )

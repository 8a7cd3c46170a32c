"""The marks of the office that issues every page: its lighthouse roundel and its stripe."""

import math

import numpy as np
import shapely
from numpy.typing import NDArray

from printkit.art.colour import Role
from printkit.art.drawing import HAIRLINE, Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, area, curve, ellipse, polygon, union
from printkit.art.text.lettering import BOLD, lettered

# The roundel is drawn 100 across, about the origin.
_TOWER = "M0 -33L10 -23H-10ZM-7 -23H7V-11H11V-6H7.5L12.5 27H-12.5L-7.5 -6H-11V-11H-7Z"
_TOWER_LIGHTS = "M-3.8 -21H3.8V-12.5H-3.8ZM-9 4L8 -3 9 3.5-10 11.5ZM-11 18L10 9.5 11 16-12 25Z"
_BEAMS = "M0 -17L-50 -36V2ZM0 -17L50 -36V2Z"
_SEA = "M-50 24Q-40 30-30 22Q-20 30-10 22Q0 30 10 22Q20 30 30 22Q40 30 50 24V50H-50Z"
_SWELL = "M-30 30Q-20 38-10 30Q0 38 10 30Q20 38 30 30"
_STUD = "M0 38Q1 41 4 42Q1 43 0 46Q-1 43-4 42Q-1 41 0 38Z"
_LEGEND_RADIUS = 42
_LEGEND_SWEEP = math.radians(280)


def roundel(size: float, legend: str = "") -> Group:
    """A light that stays on. A legend goes round a wider rim, and wants 25 mm or more."""
    rim = Shape(ellipse((0, 0), 49), Role.BANNER, Role.INK, 2)
    if not legend:
        return group(rim, _lighthouse().scaled(0.98)).scaled(size / 100)
    studs = (IDENTITY.turned(angle).apply(area(_STUD)) for angle in (-18, 0, 18))
    inscription = Shape(union([_round_the_rim(legend), *studs]), Role.ON_BANNER)
    return group(rim, _lighthouse().scaled(0.78), inscription).scaled(size / 100)


def hazard_stripe(width: float, height: float) -> Group:
    """A band of warning tape, with its top left corner at the origin."""
    band = Box(0, 0, width, height).polygon
    bars = union(
        polygon([(x, height), (x + height, 0), (x + 2 * height, 0), (x + height, height)])
        for x in np.arange(-height, width, 2 * height)
    )
    inside = band.buffer(-HAIRLINE / 2)
    # Outlined, because low ink leaves the bars almost white.
    return group(
        Shape(inside, Role.SIGNAL, Role.INK, sharp=True),
        Shape(bars.intersection(inside), Role.BANNER, Role.INK),
    )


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


def _round_the_rim(legend: str) -> Geometry:
    def bend(points: NDArray[np.float64]) -> NDArray[np.float64]:
        angle, radius = points[:, 0] / _LEGEND_RADIUS, _LEGEND_RADIUS - points[:, 1]
        return np.column_stack([radius * np.sin(angle), -radius * np.cos(angle)])

    strip = Box.around((0, 0), _LEGEND_RADIUS * _LEGEND_SWEEP, 8.5)
    return shapely.transform(lettered(legend, strip, (BOLD,)).segmentize(1), bend)

"""Skirts and coat tails, which fall from the waist and are pushed out by the legs."""

from functools import cached_property

import numpy as np
import shapely
from shapely.ops import substring

from printkit.art.colour import Pigment
from printkit.art.figures.parts import Mark
from printkit.art.figures.skeleton import Skeleton
from printkit.art.geometry import Geometry, area, brush, line, rounded

_HIPS = "M-8.7 -10 L8.6 -10 L10.2 0 L-10.6 0Z"
_RIPPLES = 4
_PAST_HEM = 1.4  # a pleat is drawn on, so that it is still broad where the hem cuts it off
# Where each pleat lies across the cloth, and how far down it starts.
_PLEATS = ((0.14, 0.55), (0.37, 0.4), (0.63, 0.6), (0.86, 0.45))


class Drape:
    """Cloth fans out from a point above the waist; angles are measured there, from the plumb."""

    def __init__(self, skeleton: Skeleton, length: float) -> None:
        self._skeleton = skeleton
        reach, girth = length * skeleton.build.legs, 6 * skeleton.build.leg_girth
        bones = [substring(line(leg.root, leg.joint, leg.end), 0, reach) for leg in skeleton.legs]
        legs = [bone.buffer(girth, cap_style="flat", quad_segs=4) for bone in bones]
        self._hips = skeleton.apply(area(_HIPS))
        self._hems = [bone.coords[-1] for bone in bones]
        hull = rounded(shapely.GeometryCollection([self._hips, *legs]).convex_hull, 1.2)
        hem = np.mean([complex(*each) for each in self._hems])
        waist = complex(*skeleton.point((0, -6)))
        self._plumb = (hem - waist) / abs(hem - waist)
        self._apex = waist - 14 * self._plumb
        self._drop = abs(hem - self._apex)
        outline = shapely.get_coordinates(hull.segmentize(1.4)) @ (1, 1j)
        self._outline = (outline - self._apex) / self._plumb
        self._hem_angles = np.angle(self._outline[np.abs(self._outline) > self._drop * 0.9])

    @cached_property
    def shape(self) -> Geometry:
        across = (np.angle(self._outline) - self._hem_angles.min()) / np.ptp(self._hem_angles)
        ripple = 0.55 * np.cos(across * _RIPPLES * 2 * np.pi) + 1.6 * np.sin(across * np.pi)
        at_hem = np.interp(np.abs(self._outline) / self._drop, (0.75, 0.9), (0, 1))
        rippled = self._outline * (1 + ripple * at_hem / self._drop) * self._plumb + self._apex
        cloth = shapely.Polygon(np.column_stack([rippled.real, rippled.imag]))
        return cloth.buffer(0).union(self._hips)

    def pleats(self, colour: Pigment) -> tuple[Mark, Mark]:
        rays = []
        for across, start in _PLEATS:
            angle = self._hem_angles.min() + across * np.ptp(self._hem_angles)
            ray = self._plumb * np.exp(1j * angle) * self._drop
            ends = self._apex + ray * np.array([start, _PAST_HEM])
            rays.append(np.column_stack([ends.real, ends.imag]))
        lines = shapely.MultiLineString(rays)
        return Mark(brush(lines, 2), colour.darker()), Mark(brush(lines, 0.3))

    def opening(self) -> Geometry:
        """The gap at the front of an unbuttoned coat."""
        x, y = top = self._skeleton.point((3, -7))
        beyond = [(x + (hem[0] - x) * 1.6, y + (hem[1] - y) * 1.8) for hem in self._hems]
        waist = [self._skeleton.point(point) for point in ((0.6, -2), (5.4, -2))]
        return shapely.MultiPoint([top, *waist, *beyond]).convex_hull

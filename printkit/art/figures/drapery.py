"""Skirts and coat tails, which fall from the waist and are pushed out by the legs."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.ops import substring

from printkit.art.colour import Pigment
from printkit.art.figures.parts import Part
from printkit.art.figures.posable import Strokes, coloured
from printkit.art.figures.skeleton import Skeleton
from printkit.art.figures.svg_parts import Dyes
from printkit.art.geometry import Geometry, area, line, pieces, polygon, union

_HIPS = "M-8.7 -10 L8.6 -10 L10.2 0 L-10.6 0Z"
_DRAWN_WIDTH, _DRAWN_LENGTH, _ABOVE_WAIST = 24, 30, 14
_RIPPLES = 4
_OFF_GROUND = shapely.box(-500, -500, 500, -1)


class Drape:
    """Cloth that fans out from a point above the waist.

    What is drawn on it runs from x = -12 to 12, and from y = 0 at the waist to 30 at the hem.
    """

    def __init__(self, skeleton: Skeleton, length: float, flare: float = 1) -> None:
        self._skeleton = skeleton
        reach, girth = length * skeleton.build.legs, 6 * skeleton.build.leg_girth
        courses = [line(leg.root, leg.joint, leg.end) for leg in skeleton.legs]
        bones = [substring(course, 0, reach) for course in courses]
        legs = [bone.buffer(girth, cap_style="flat", quad_segs=3) for bone in bones]
        hems = (substring(course, reach - 2, reach) for course in courses if flare > 1)
        legs += [hem.buffer(girth * flare, cap_style="flat") for hem in hems]
        self._hips = skeleton.apply(area(_HIPS))
        self._hems = [bone.coords[-1] for bone in bones]
        hull = shapely.GeometryCollection([self._hips, *legs]).convex_hull
        hem = np.mean([complex(*each) for each in self._hems])
        waist = complex(*skeleton.point((0, -8)))
        self._plumb = (hem - waist) / abs(hem - waist)
        self._apex = waist - _ABOVE_WAIST * self._plumb
        self._drop = abs(hem - self._apex)
        outline = shapely.get_coordinates(hull.segmentize(1.8)) @ (1, 1j)
        self._outline = (outline - self._apex) / self._plumb
        at_hem = self._outline[np.abs(self._outline) > self._drop * 0.9]
        self._hem = at_hem[np.angle(at_hem).argsort()]
        self._angles = np.angle(self._hem)

    @cached_property
    def shape(self) -> Geometry:
        across = (np.angle(self._outline) - self._angles[0]) / np.ptp(self._angles)
        ripple = 0.6 * np.cos(across * _RIPPLES * 2 * np.pi) + 1.6 * np.sin(across * np.pi)
        at_hem = np.interp(np.abs(self._outline) / self._drop, (0.75, 0.9), (0, 1))
        rippled = self._outline * (1 + ripple * at_hem / self._drop) * self._plumb + self._apex
        return polygon(rippled.view(float).reshape(-1, 2)).union(self._hips) & _OFF_GROUND

    def part(self, colour: Pigment, dyes: Dyes, strokes: Strokes, cuts: Strokes) -> Part:
        regions = self.apply_to_all([each.shape for each in strokes + cuts])
        marks, shade = coloured(strokes, regions[: len(strokes)], dyes, colour, trimmed=False)
        shape = self.shape - union(regions[len(strokes) :])
        shape = max(pieces(shape), key=shapely.area)  # without the scraps that a cut frees
        return Part(shape, colour, marks, 3, shade=shade)

    def apply_to_all(self, geometries: Sequence[Geometry]) -> list[Geometry]:
        fanned = shapely.transform(shapely.segmentize(geometries, 4), self._fanned)
        return [shape if shape.is_valid else shape.buffer(0) for shape in fanned]

    def _fanned(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        x, y = points.T
        angle = self._angles[0] + (x / _DRAWN_WIDTH + 0.5) * np.ptp(self._angles)
        middle = np.abs(self._hem[len(self._hem) // 2]) + 1.6
        ends = np.abs(self._hem).max()
        length = np.interp(x, (-10, 0, 10), (ends, middle, ends)) - _ABOVE_WAIST
        ray = (_ABOVE_WAIST + length * y / _DRAWN_LENGTH) * np.exp(1j * angle)
        return np.asarray(self._apex + ray * self._plumb, complex).view(float).reshape(-1, 2)

    def opening(self) -> Geometry:
        """The gap at the front of an unbuttoned coat."""
        x, y = top = self._skeleton.point((3, -7))
        beyond = [(x + (hem[0] - x) * 1.6, y + (hem[1] - y) * 1.8) for hem in self._hems]
        waist = [self._skeleton.point(point) for point in ((0.6, -2), (5.4, -2))]
        return shapely.MultiPoint([top, *waist, *beyond]).convex_hull

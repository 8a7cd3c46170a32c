"""Outlines and surfaces for hair that is not smooth: coils, curls, locs and plaits."""

import random
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial

import numpy as np
import shapely

from printkit.art.colour import Pigment
from printkit.art.figures.head.strokes import dots, ribbon, spaced
from printkit.art.figures.parts import Mark, drawn
from printkit.art.figures.svg_parts import toned
from printkit.art.geometry import IDENTITY, Box, Geometry, brush, pieces, union
from printkit.art.svg import Node

_BESIDE_LOCK = np.array([-0.55, 0.6])


def scalloped(shape: Geometry, radius: float) -> Geometry:
    """With an edge of curls."""
    core = shape.buffer(-radius * 1.2, quad_segs=3).buffer(radius * 0.6, quad_segs=3)
    if core.is_empty:
        return shape
    rims = (spaced(p.boundary, round(p.length / radius / 1.45) + 2) for p in pieces(core))
    return core.union(dots(np.concatenate(list(rims)), radius)).simplify(0.03)


def _loc(line: Geometry) -> Geometry:
    """A loc, which swells and narrows along its line."""
    dice = random.Random(round(line.length, 1))
    points = spaced(line, 25)
    widths = [1.5, *(dice.uniform(1.4, 1.95) for _ in range(11)), 1.2]
    return union([ribbon(points, widths), dots(points[:1], 0.75), dots(points[-1:], 0.6)])


def _beaded(line: Geometry, step: float, radius: float) -> Geometry:
    return dots(spaced(line, round(line.length / step)), radius)


def _scattered(shape: Geometry, colour: Pigment, path: str, step: float) -> list[Mark]:
    lit, unlit = _strokes(shape, path, step)
    return [Mark(lit, toned(colour, 0.24)), Mark(unlit, toned(colour, -0.72))]


@lru_cache(maxsize=64)
def _strokes(shape: Geometry, path: str, step: float) -> tuple[Geometry, Geometry]:
    """Small strokes all over a shape: those towards the light, and those away from it."""
    dice = random.Random(path)
    left, top, right, bottom = shape.bounds
    stroke = drawn(path, step * 0.12)
    lit: list[Geometry] = []
    unlit: list[Geometry] = []
    shapely.prepare(shape)
    for row, y in enumerate(np.arange(top, bottom, step * 0.85)):
        for x in np.arange(left + row % 2 * step / 2, right, step):
            spot = x + dice.uniform(-0.4, 0.4), y + dice.uniform(-0.4, 0.4)
            if shapely.contains_xy(shape, *spot):
                place = IDENTITY.turned(dice.uniform(-28, 28)).moved(*spot)
                side = lit if x * 0.5 - y + dice.uniform(-3, 3) > 3 else unlit
                side.append(place.apply(stroke))
    return union(lit), union(unlit)


def _weave(shape: Geometry, colour: Pigment) -> Iterator[Mark]:
    """The crossing strands of a hanging braid."""
    left, top, right, bottom = shape.bounds
    rows = (Box(left, y, right, y + 0.2).polygon for y in np.arange(top + 1, bottom - 1, 1.4))
    slices = [one for row in rows for one in pieces(shape & row)]
    places = [IDENTITY.moved(*s.centroid.coords[0]) for s in slices]
    for path, tone in (
        ("M-1.1 -.5Q-.4 .4 .3 .6M1.1 -.9Q.6 -.1 -.1 .1", -0.85),
        ("M.8 0L.2 .9", 0.24),
    ):
        strands = union(place.apply(drawn(path, 0.26)) for place in places)
        yield Mark(strands, toned(colour, tone))


@cache
def combed(locks: Node) -> Geometry:
    """The lines between locks, each with a heavier stroke beside its darker half."""
    strokes = [brush(locks.line, locks.width)]
    for line in pieces(locks.line):
        points = spaced(line)
        points = points if (points[0] - points[-1]) @ (1, -0.5) < 0 else points[::-1]
        strokes.append(ribbon(points[:12] + _BESIDE_LOCK, (0.02, 0.6, 0.5, 0.24, 0.02)))
    return union(strokes)


@lru_cache(maxsize=128)
def dark_side(shape: Geometry, depth: float) -> Geometry:
    """The edge that faces away from the light, which an inker fills with solid black."""
    return shape - IDENTITY.moved(0.8 * depth, -0.35 * depth).apply(shape.convex_hull)


#: What `data-form` makes of a stroke, and what `data-texture` covers a shape with.
FORMS: dict[str, Callable[[Geometry], Geometry]] = {
    "loc": _loc,
    "cornrow": partial(_beaded, step=0.8, radius=0.64),
    "plait": partial(_beaded, step=1.35, radius=1.15),
}
TEXTURES: dict[str, Callable[[Geometry, Pigment], Iterable[Mark]]] = {
    "coils": partial(_scattered, path="M-.45 .2Q-.1 -.6 .5 0", step=1.9),
    "curls": partial(_scattered, path="M.5 -1.4C-1.1 -1.2 -.9 0 0 0C1 .1 .9 1.3 -.5 1.4", step=2.4),
    "bristles": partial(_scattered, path="M0 -.3L.05 .3", step=1.2),
    "weave": _weave,
}

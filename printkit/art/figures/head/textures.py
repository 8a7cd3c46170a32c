"""Outlines and surfaces for hair that is not smooth: coils, curls, locs and plaits."""

import random
from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np
import shapely

from printkit.art.colour import Pigment
from printkit.art.figures.head.strokes import dots, ribbon, spaced, toned
from printkit.art.figures.parts import Mark, drawn
from printkit.art.geometry import IDENTITY, Box, Geometry, curve, pieces, union


@lru_cache(maxsize=64)
def scalloped(shape: Geometry, radius: float) -> Geometry:
    """With an edge of curls."""
    core = shape.buffer(-radius * 1.2, quad_segs=3).buffer(radius * 0.6, quad_segs=3)
    if core.is_empty:
        return shape
    rims = (spaced(p.boundary, round(p.length / radius / 1.45) + 2) for p in pieces(core))
    return core.union(dots(np.concatenate(list(rims)), radius))


@cache
def roped(path: str) -> Geometry:
    """A loc, which swells and narrows along its line."""
    dice = random.Random(path)
    points = spaced(curve(path), 25)
    widths = [1.5, *(dice.uniform(1.4, 1.95) for _ in range(11)), 1.2]
    return union([ribbon(points, widths), dots(points[:1], 0.75), dots(points[-1:], 0.6)])


@cache
def cornrowed(path: str) -> Geometry:
    """A tight braid along one line."""
    return dots(spaced(curve(path), round(curve(path).length / 0.8)), 0.64)


@cache
def plaited(path: str) -> Geometry:
    """A braid along one line."""
    return dots(spaced(curve(path), round(curve(path).length / 1.35)), 1.15)


def coils(shape: Geometry, colour: Pigment) -> Iterator[Mark]:
    return _scattered(shape, colour, "M-.45 .2Q-.1 -.6 .5 0", 1.9)


def curls(shape: Geometry, colour: Pigment) -> Iterator[Mark]:
    return _scattered(shape, colour, "M.5 -1.4C-1.1 -1.2 -.9 0 0 0C1 .1 .9 1.3 -.5 1.4", 2.4)


def bristles(shape: Geometry, colour: Pigment) -> Iterator[Mark]:
    return _scattered(shape, colour, "M0 -.3L.05 .3", 1.5)


def _scattered(shape: Geometry, colour: Pigment, path: str, step: float) -> Iterator[Mark]:
    """Small strokes, light towards the upper right and dark away from it."""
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
    yield Mark(union(lit), toned(colour, 0.22))
    yield Mark(union(unlit), toned(colour, -0.45))


def weave(shape: Geometry, colour: Pigment) -> Iterator[Mark]:
    """The crossing strands of a hanging braid."""
    left, top, right, bottom = shape.bounds
    rows = (Box(left, y, right, y + 0.2).polygon for y in np.arange(top + 1, bottom - 1, 1.4))
    slices = [shape.intersection(row) for row in rows]
    places = [IDENTITY.moved(*s.centroid.coords[0]) for s in slices if not s.is_empty]
    for path, tone in (
        ("M-1.1 -.5Q-.4 .4 .3 .6M1.1 -.9Q.6 -.1 -.1 .1", -0.6),
        ("M.8 0L.2 .9", 0.24),
    ):
        strands = union(place.apply(drawn(path, 0.26)) for place in places)
        yield Mark(strands, toned(colour, tone))

"""An invented map of several kinds of land, and a route across it."""

import math
import random
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import (
    Box,
    Geometry,
    Point,
    area,
    bearing,
    curve,
    ellipse,
    fitted,
    line,
    polygon,
)
from printkit.art.overhead.things import hatched
from printkit.art.signs import sign
from printkit.art.webs.farmland import farmland, scattered
from printkit.art.webs.streets import street_map

_BLOCK, _FIELD, _WOOD, _TREE, _SEA, _WAVE, _SAND = map(
    Pigment.of, ("#ebe6d9", "#e9efd0", "#e6efdc", "#b9d0b4", "#dcedf2", "#9cc3d2", "#f6ecd0")
)
_OUTBREAK = Pigment.of("#fbe6df")
_FIR = group(
    Shape(area("M0-3L1.500-.6H.8L2.100 1.500H.3V2.600H-.3V1.500H-2.100L-.8-.6H-1.500Z"), _TREE),
    shared=True,
)
_RIPPLE = group(Shape(curve("M-3 0q1.500-1.400 3 0t3 0"), stroke=_WAVE, width=0.3), shared=True)
_CHEVRON = group(Shape(curve("M-.5-.8L.5 0L-.5.8"), stroke=Role.PAPER, width=0.55), shared=True)
_SQUARE, _BEND, _STEP = 31, 7, 9  # mm: of the grid, of the route's corners, and between arrows


@lru_cache(maxsize=1)  # A check draws it in colour and then in greys.
def terrain(frame: Box, lands: tuple[str, ...], borders: tuple[float, ...], seed: str) -> Group:
    """The lands lie one under another, and meet at about the heights in `borders`."""
    tops = [frame.top - 9, *borders]
    changes = [n for n, land in enumerate(lands) if not n or land != lands[n - 1]]
    ends = [*(tops[n] for n in changes[1:]), frame.bottom]
    return group(
        _land(lands[n], frame._replace(top=tops[n] - 6, bottom=end + 6), seed)
        for n, end in zip(changes, ends, strict=True)
    ).clipped(frame)


def grid(frame: Box) -> Group:
    cells = frame.cells(round(frame.width / _SQUARE), round(frame.height / _SQUARE))
    border = Shape(frame.grown(-0.25).polygon, stroke=Role.INK, width=0.5, sharp=True)
    return group((Shape(cell.polygon, stroke=_WAVE) for cell in cells), border).clipped(frame)


def _land(kind: str, box: Box, seed: str) -> Group:
    """With a wavy upper edge."""
    across = (box.left - 4 + step * 2 for step in range(round(box.width / 2) + 5))
    edge = [(x, box.top + 6 + 3.6 * math.sin(x / 17) + 1.4 * math.sin(x / 6)) for x in across]
    region = polygon([*edge, *box.corners[2:]])
    chance = random.Random(seed)
    if kind == "water":
        ripples = (_RIPPLE.moved(*at) for at in scattered(box, 13, 0.3, chance))
        cover = group(Shape(region, _SEA), ripples, Shape(line(*edge), stroke=_SAND, width=9))
    elif kind == "woods":
        trees = (_FIR.moved(*at) for at in scattered(box, 7.5, 0.34, chance))
        cover = group(Shape(region, _WOOD), trees)
    elif kind == "fields":
        cover = farmland(box, seed, _FIELD)
    else:
        cover = street_map(box, seed, 15, _BLOCK, _WAVE)
    return group(Shape(region, Role.PAPER), cover).clipped(region)


def outbreak(box: Box, seed: int) -> Group:
    """A hatched patch, with the sign of the Infected."""
    angles = (step * math.tau / 48 for step in range(48))
    reach = (
        (t, 0.84 + 0.1 * math.sin(3 * t + seed) + 0.06 * math.sin(5 * t - seed)) for t in angles
    )
    patch = fitted(
        polygon([(r * math.cos(t) * box.width, r * math.sin(t) * box.height) for t, r in reach]),
        box,
    )
    size = min(11, box.height * 0.6)
    return group(
        Shape(patch, _OUTBREAK, Role.DANGER, 0.4, dash=(1.4, 1)),
        hatched(patch, 2),
        sign("warning", "infected", size).fitted(Box.around(box.centre, size, size)),
    )


def compass(box: Box) -> Group:
    """The red point is north."""
    points = (
        group(
            Shape(area("M0 0L-2-2L0-9Z"), Role.PAPER, Role.INK, 0.3),
            Shape(area("M0 0L2-2L0-9Z"), Role.INK if n else Role.DANGER, Role.INK, 0.3),
        ).turned(90 * n)
        for n in range(4)
    )
    return group(Shape(ellipse((0, 0), 6.4), Role.PAPER, Role.INK, 0.4), points).fitted(box)


def route(stops: Sequence[Point]) -> Group:
    """From the start, and then alternately across and down to a stop, and down and across."""
    corners = [stops[0]]
    for n, ((x, y), (next_x, next_y)) in enumerate(pairwise(stops)):
        corners += (x, next_y) if n % 2 else (next_x, y), (next_x, next_y)
    path = line(*_rounded(_points(line(*corners).simplify(0.5))))
    ticks = (n * _STEP for n in range(1, int(path.length / _STEP)))
    places = ([_points(path.interpolate(at + ahead))[0] for ahead in (0, 0.1)] for at in ticks)
    return group(
        Shape(path, stroke=Role.PAPER, width=5),
        Shape(path, stroke=Role.DANGER, width=3),
        (_CHEVRON.turned(bearing(here, on)).moved(*here) for here, on in places),
    )


def _points(geometry: Geometry) -> list[Point]:
    return [(x, y) for x, y in geometry.coords]


def _rounded(corners: Sequence[Point]) -> Iterator[Point]:
    yield corners[0]
    for before, (x, y), after in zip(corners, corners[1:], corners[2:], strict=False):
        legs = (line((x, y), end) for end in (before, after))
        (a, b), (c, d) = (leg.interpolate(min(_BEND, leg.length / 2)).coords[0] for leg in legs)
        yield from _points(curve(f"M{a} {b}Q{x} {y} {c} {d}"))
    yield corners[-1]

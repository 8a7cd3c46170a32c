"""The marks that turn figures into a diagram: arrows, impacts, flames and speech."""

import math

import numpy as np
import shapely
from shapely.ops import nearest_points

from printkit.art.colour import Colour, Role
from printkit.art.drawing import HAIRLINE, Group, Shape, group
from printkit.art.geometry import (
    IDENTITY,
    Box,
    Geometry,
    Point,
    area,
    bearing,
    polygon,
    towards,
    union,
)

_BEND_POINTS = 25
_BARB = 0.55  # how far it reaches to each side, as a share of the head's length
_HEAD_IN_WIDTHS, _LONGEST_HEAD = 3, 0.6  # the second is a share of the arrow's length
_BETWEEN_RAYS = 0.48
_RAYS = (1, 0.72, 0.95, 0.66, 1, 0.8, 0.92, 0.68, 1, 0.74, 0.88)
_FLASH = "M0 0L14 -30 24 -12 56 -28 48 -8 100 0 48 8 56 28 24 12 14 30Z"
_FLAMES = (
    "M18 100C0 90-4 70 5 50Q8 62 15 64C10 44 24 38 22 20Q34 28 36 44C44 30 38 14 54 0"
    "C52 18 70 24 68 46Q78 40 79 26C92 42 84 54 87 66Q94 62 96 54C104 76 98 92 82 100Z"
)
_FLAME_HEART = (
    "M32 100C20 94 18 84 21 74Q25 81 31 81C27 70 32 64 31 56Q39 62 41 70C50 62 46 50 54 40"
    "C55 54 64 60 62 76Q70 72 73 64C82 80 80 94 68 100Z"
)


def arrow(
    start: Point, end: Point, width: float = 1.5, *, bend: float = 0, colour: Colour = Role.INK
) -> Group:
    """`bend` is how far it bulges to the left of its travel, as a share of its length."""
    length = math.dist(start, end)
    if not length:
        return group()
    along = np.linspace(0, 1, _BEND_POINTS if bend else 2)
    path = (along - 4j * bend * along * (1 - along)) * length  # as x + yi
    to_go = np.abs(np.diff(path, append=length))[::-1].cumsum()[::-1]
    head = min(_HEAD_IN_WIDTHS * width, _LONGEST_HEAD * length)
    neck = np.interp(-head, -to_go, path)
    spine = np.append(path[to_go > head], neck)
    ahead = np.diff(spine, append=length)
    aside = 1j * ahead / np.abs(ahead) * head
    shaft, barb = aside / _HEAD_IN_WIDTHS / 2, aside[-1] * _BARB
    outline = np.concatenate(
        [spine + shaft, [neck + barb, length, neck - barb], (spine - shaft)[::-1]]
    )
    shape = Shape(polygon(outline.view(float).reshape(-1, 2)), colour)
    return Group((shape,), IDENTITY.turned(bearing(start, end)).moved(*start))


def burst(centre: Point, radius: float, colour: Colour = Role.SIGNAL) -> Group:
    """The star of an impact."""
    step = 180 / len(_RAYS)
    reaches = (reach for ray in _RAYS for reach in (ray, _BETWEEN_RAYS))
    star = polygon([towards((0, 0), n * step - 90, reach) for n, reach in enumerate(reaches)])
    core = IDENTITY.scaled(0.5).turned(step).apply(star)
    return _blaze(star, core, colour, radius).moved(*centre)


def muzzle_flash(muzzle: Point, length: float, degrees: float = 0) -> Group:
    flash = IDENTITY.scaled(0.01).apply(area(_FLASH))
    core = IDENTITY.scaled(0.5, 0.4).moved(0.05, 0).apply(flash)
    return _blaze(flash, core, Role.SIGNAL, length).turned(degrees).moved(*muzzle)


def flames(box: Box) -> Group:
    """Fire that fills the box, with more tongues the wider it is."""
    fires = max(1, round(box.width / box.height))
    width = box.width / (0.75 * fires + 0.25)
    places = [
        IDENTITY.moved(-50, -100)
        .scaled(width / 100 * (-1) ** n, box.height / 100 * (0.8 if n % 2 else 1))
        .moved(box.left + width * (0.5 + 0.75 * n), box.bottom)
        for n in range(fires)
    ]
    fire, heart = (union(at.apply(area(p)) for at in places) for p in (_FLAMES, _FLAME_HEART))
    return group(Shape(fire, Role.DANGER), Shape(heart, Role.SIGNAL), _inked(fire, box.height))


def balloon(box: Box, speaker: Point) -> Group:
    """An empty speech balloon round the box, whose tail ends at the speaker."""
    short = min(box.width, box.height)
    root, tip = nearest_points(box.grown(-0.4 * short).polygon, shapely.Point(speaker))
    tail = union([root.buffer(0.24 * short), tip]).convex_hull
    shape = union([box.grown(-0.3 * short).polygon.buffer(0.3 * short), tail])
    return group(Shape(shape, Role.PAPER), _inked(shape, short))


def _blaze(shape: Geometry, core: Geometry, colour: Colour, size: float) -> Group:
    shape, core = map(IDENTITY.scaled(size).apply, (shape, core))
    return group(Shape(shape, colour), Shape(core, Role.PAPER), _inked(shape, size))


def _inked(shape: Geometry, size: float) -> Shape:
    return Shape(shape, stroke=Role.INK, width=max(HAIRLINE, 0.09 * math.sqrt(size)))

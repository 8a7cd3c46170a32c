"""The shapes that dirt takes, in centimetres, and the wash that lays it over a surface."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

from printkit.art.buildings.pen import Detail
from printkit.art.colour import Pigment
from printkit.art.drawing import Group, group, recoloured
from printkit.art.geometry import Box, Geometry, Point, polygon, solid, union

# Each is what white becomes under it.
STAIN = Pigment.of("#e5dfd0")
GRIME = Pigment.of("#aaa590")
SHADE = Pigment.of("#9d99ab")
SOOT = Pigment.of("#514c52")
RUST = Pigment.of("#d3a07c")
MOSS = Pigment.of("#b4c584")

_DUST = 0.12  # the share of a wash that hides what is under it, so that it shows on black
_TOOTH = np.array([(0, 0), (0.24, 1), (0.56, 0.42)])  # across it, and along it

Array = NDArray[np.float64]


@lru_cache(maxsize=4096)
def tinted(colour: Pigment, tint: Pigment) -> Pigment:
    pairs = zip(colour.channels, tint.channels, strict=True)
    return Pigment(*(by * (own * (1 - _DUST) + _DUST * by**2) for own, by in pairs))


def wash(art: Group, tint: Pigment, regions: Iterable[Geometry]) -> Group:
    """`art` again, tinted and clipped, since printers may turn transparency into pixels."""
    region = solid(union(regions))
    if region.is_empty:
        return group()
    return Detail((recoloured(art, lambda colour: tinted(colour, tint)),), clip=region)


def randoms(dice: Random, *shape: int) -> Array:
    """An array of random numbers from 0 to 1."""
    whole = np.frombuffer(dice.randbytes(2 * math.prod(shape)), "<u2")
    return np.asarray(whole.reshape(shape) / 2**16, float)


def spread(within: Box, per: float, dice: Random) -> Array:
    """A point for every `per` square centimetres."""
    count = int(within.width * within.height / per + dice.random())
    return randoms(dice, count, 2) * (within.width, within.height) + (within.left, within.top)


def fringe(
    root: Sequence[Point], reach: ArrayLike, dice: Random, tooth: float = 11, ragged: float = 0.8
) -> Geometry:
    """Teeth that hang from a line, as far as `reach` says at even steps along it.

    The line runs from left to right. They rise from it if `reach` is negative.
    """
    root_xs, root_ys = zip(*root, strict=True)
    count = max(3, round((root_xs[-1] - root_xs[0]) / tooth))
    widths, lengths, gaps = randoms(dice, 3, count, 1)
    widths = widths + 0.35
    along = (widths.cumsum(0) - widths * (1 - _TOOTH[:, 0])).ravel() / widths.sum()
    body = (1 - ragged) * (0.6 + 0.4 * gaps) + 0.02
    shares = (body + ragged * lengths**2 * _TOOTH[:, 1]).ravel()
    xs = root_xs[0] + along * (root_xs[-1] - root_xs[0])
    limits = np.array(reach, float, ndmin=1)
    ys = shares * np.interp(along * (len(limits) - 1), np.arange(len(limits)), limits)
    edge = np.array([xs, ys + np.interp(xs, root_xs, root_ys)]).T
    return polygon(np.concatenate([edge, root[::-1]]))


def runs(root: Sequence[Point], length: float, dice: Random, tooth: float = 12) -> Geometry:
    """What rain has carried down from a line, more in some places than in others."""
    swells = randoms(dice, 2 + int((root[-1][0] - root[0][0]) / 55))
    return fringe(root, length * (0.15 + 1.2 * swells**2), dice, tooth, 0.66)


def damp(width: float, height: float, dice: Random, ragged: float = 0.3) -> Geometry:
    """A stain along a wall's foot, equally high at both ends so that it meets round corners."""
    swells = 0.5 + 0.8 * randoms(dice, 1 + int(width / 60)) ** 1.5
    reach = -(height * np.array([1.2, *swells, 1.2]) + 15)
    return fringe([(-15, 15), (width + 15, 15)], reach, dice, 17, ragged)


def plume(window: Box, height: float, dice: Random, spill: float = 0) -> Geometry:
    """Where smoke has poured out of the top of a window."""
    left, right = window.left - spill, window.right + spill
    low = window.top + 24 + 2 * spill
    reach = -height * np.array([0.45, 0.8, 1, dice.uniform(0.8, 1.2), 0.85, 0.5])
    above = fringe([(left, window.top + 1), (right, window.top + 1)], reach, dice, 11, 0.6)
    beside = [
        (left, window.top),
        (right, window.top),
        (window.right - 12, low),
        (window.left + 12, low),
    ]
    return above | polygon(beside)


def blots(centres: ArrayLike, wide: float, tall: float, dice: Random, corners: int = 17) -> Array:
    """The corners of a ragged patch at each place, of up to these radii."""
    places = np.reshape(centres, (-1, 1, 2))
    angles = np.linspace(0, 2 * np.pi, corners, endpoint=False)
    size, first, second = randoms(dice, 3, len(places), 1)
    lobes = 0.2 * np.sin(2 * angles + 7 * first) + 0.16 * np.sin(5 * angles + 7 * second)
    radii = (0.4 + 0.6 * size) * (0.75 + lobes + 0.24 * randoms(dice, len(places), corners))
    around = np.column_stack([wide * np.cos(angles), tall * np.sin(angles)])
    patches: Array = places + radii[..., None] * around
    return patches


def patches(within: Box, per: float, wide: float, tall: float, dice: Random) -> list[Geometry]:
    """Blots, each with flecks round it."""
    centres = spread(within, per, dice)
    near = centres[:, None] + (randoms(dice, len(centres), 2, 2) - 0.5) * (2.4 * wide, 2.4 * tall)
    large, small = blots(centres, wide, tall, dice), blots(near, 7, 6, dice, 4)
    return [*np.asarray(shapely.polygons(large)), *np.asarray(shapely.polygons(small))]


def gathered(corners: ArrayLike) -> Geometry:
    """Many small polygons as one shape to paint. Where two overlap is left bare."""
    return shapely.MultiPolygon(np.asarray(shapely.polygons(np.asarray(corners, float))).tolist())


def flicks(starts: Array, steps: ArrayLike, width: float) -> Geometry:
    """Strokes of a brush, which swell quickly and trail off to a point."""
    along = np.broadcast_to(np.asarray(steps, float), starts.shape)
    swell = along[:, ::-1] * (-1, 1) / np.hypot(*along.T)[:, None] * width
    return gathered(np.stack([starts, starts + along * 0.3 + swell, starts + along], axis=1))


def hatching(centres: Array, step: Point, dice: Random, width: float = 1.9) -> Geometry:
    """A few strokes side by side at each place."""
    apart = np.array([step[1], -step[0]]) / math.hypot(*step) * 5
    starts = (centres[:, None] + np.arange(3)[:, None] * apart).reshape(-1, 2)
    slips, lengths = randoms(dice, 2, len(starts), 1)
    return flicks(starts + slips * 0.4 * np.array(step), (0.4 + lengths) * np.array(step), width)


def fissure(start: Point, degrees: float, length: float, dice: Random) -> Geometry:
    """A crack that zigzags, forks once and dies away."""

    def branch(origin: complex, heading: float, far: float, wide: float) -> NDArray[np.complex128]:
        bends, legs = randoms(dice, 2, 7)
        turns = math.radians(heading) + (0.2 + 0.7 * bends) * (-1) ** np.arange(7)
        spine = origin + np.append(0, (far / 6 * (0.4 + legs) * np.exp(1j * turns)).cumsum())
        side = 1j * np.exp(1j * math.radians(heading)) * np.linspace(wide, 0, 8)
        return np.concatenate([spine, (spine + side)[-2::-1]])

    trunk = branch(complex(*start), degrees, length, 4.2)
    twig = branch(trunk[3], degrees + dice.choice((-50, 50)), length / 2.4, 2.4)
    return gathered(np.array([trunk, twig]).view(float).reshape(2, -1, 2))


def across(box: Box, y: float) -> list[Point]:
    return [(box.left, y), (box.right, y)]


def soiled(art: Group, size: Box, wear: int, dice: Random, *, rusts: bool = False) -> Group:
    """Any upright thing, streaked from its top and splashed from its foot."""
    if not wear:
        return art
    top, foot = across(size, size.top), across(size, size.bottom)
    length = min(size.height, 200) * (0.2 + 0.13 * wear)
    dirt = runs(top, length, dice, 18), runs(foot, -length * 0.7, dice, 18)
    tint = (RUST if rusts else GRIME).lighter(0.2)
    return group(art, wash(art, tint, (each & size.polygon for each in dirt)))

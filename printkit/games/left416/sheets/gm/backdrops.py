"""What stands behind the Infected in a Fight's picture: roofs or trees, in outline."""

from dataclasses import replace
from itertools import cycle

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group, restyled
from printkit.art.geometry import Box, Geometry, Point, ellipse, polygon, union
from printkit.art.scenes import props
from printkit.games.left416.models.scenarios import Setting


def backdrop(setting: Setting, width: float, height: float) -> Group:
    """From (0, 0) to (width, height)."""
    drawn = (_treeline if setting is Setting.COUNTRY else props.skyline)(width, height)
    return restyled(drawn, lambda shape, _: replace(shape, fill=Role.PANEL, stroke=Role.RULE))


def _fir(x: float, ground: float, tall: float) -> list[Geometry]:
    def at(across: float, up: float) -> Point:
        return x + across * tall, ground - up * tall

    tiers = ((1, 0.66, 0.13), (0.82, 0.42, 0.19), (0.6, 0.16, 0.25))  # tip, foot and reach
    return [polygon([at(0, tip), at(reach, foot), at(-reach, foot)]) for tip, foot, reach in tiers]


def _oak(x: float, ground: float, tall: float) -> list[Geometry]:
    boughs = ((0, 0.78, 0.22), (-0.22, 0.6, 0.2), (0.23, 0.62, 0.19), (0, 0.52, 0.2))
    return [ellipse((x + dx * tall, ground - up * tall), r * tall) for dx, up, r in boughs]


# Each tree's height, and the step to the next, as shares of the backdrop's height.
_TREES = (
    (_fir, 0.95, 0.36), (_fir, 0.7, 0.85), (_oak, 0.8, 1.1), (_fir, 0.6, 0.34),
    (_fir, 0.85, 0.55), (_oak, 0.6, 0.95),
)  # fmt: skip


def _treeline(width: float, height: float) -> Group:
    """Trees along a hedge."""
    shapes, x, trees = [], 0.0, cycle(_TREES)
    while x < width:
        crown, share, step = next(trees)
        tall = share * height
        shapes += crown(x, height, tall)
        shapes.append(Box(x - tall / 25, height - tall / 2, x + tall / 25, height).polygon)
        x += step * height
    bush = height / 7
    shapes += (
        ellipse((n * bush * 1.3, height), bush * (1.1 if n % 3 else 0.85))
        for n in range(int(width / bush))
    )
    return group(Shape(union(shapes).intersection(Box(0, 0, width, height).polygon)))

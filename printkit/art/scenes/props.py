"""Props for a staged scene: dice, tags, signs and marks, placed in figure units."""

import math
from functools import lru_cache
from itertools import cycle

import numpy as np
import shapely

from printkit.art import signs
from printkit.art.colour import Role, text_on
from printkit.art.drawing import HAIRLINE, Group, Shape, group
from printkit.art.gear import GearDrawing, gear_picture
from printkit.art.geometry import IDENTITY, Box, Geometry, Point, rounded
from printkit.art.scenes.staging import Actor, Prop
from printkit.art.text.lettering import lettering
from printkit.art.text.typefaces import CAP_HEIGHT
from printkit.i18n import capitals

_USUAL_PLATE, _LEAST_SHARE = 3.4, 0.75  # a tag's width in heights, and how far it may shrink
_PLATE_EM, _PLATE_MARGIN, _PLATE_CORNER, _PLATE_EDGE = 0.78, 0.3, 1 / 6, 1 / 22  # of its height
# The width of each building, and its share of the skyline's height.
_ROOFS = ((13, 0.5), (9, 0.78), (15, 0.36), (8, 0.62), (12, 0.95), (10, 0.44), (16, 0.68), (7, 0.3))


def any_die(sides: int, number: int | str, size: float, owner: str = "plain") -> Group:
    """A die with any number of sides. Those with no drawing of their own are square."""
    if sides in (6, 10):
        return signs.die(sides, number, size, owner)
    return signs.die(6, str(number), size, owner)


def die(sides: int, number: int | str, centre: Point, owner: str, size: float = 38) -> Prop:
    return Prop(lambda mm: any_die(sides, number, mm, owner), centre, size)


def tag(words: str, centre: Point, fill: Role = Role.PAPER, size: float = 19) -> Prop:
    """A word or two on a plate, `size` high. Long words make it lower, to spare the figures."""
    share = _USUAL_PLATE / plaque(words, 1, fill).bounds.width
    return Prop(lambda mm: plaque(words, mm, fill), centre, size * min(1, max(share, _LEAST_SHARE)))


def plaque(words: str, height: float, fill: Role = Role.PAPER) -> Group:
    plate, letters = _plate_and_letters(capitals(words))
    edged = Shape(plate, fill, Role.INK, max(HAIRLINE / height, _PLATE_EDGE))
    return group(edged, Shape(letters, text_on(fill))).scaled(height)


@lru_cache(maxsize=256)
def _plate_and_letters(words: str) -> tuple[Geometry, Geometry]:
    """One high, about the origin."""
    letters = IDENTITY.moved(0, CAP_HEIGHT / 2).scaled(_PLATE_EM).apply(lettering(words))
    ink = Box(*letters.bounds)
    plate = Box.around((0, 0), ink.width + 2 * _PLATE_MARGIN, 1)
    return rounded(plate.polygon, _PLATE_CORNER), IDENTITY.moved(-ink.centre[0], 0).apply(letters)


def sign(kind: str, pictogram: str, centre: Point, size: float = 36) -> Prop:
    return Prop(lambda mm: signs.sign(kind, pictogram, mm), centre, size)


def icon(pictogram: str, centre: Point, size: float = 26, colour: Role = Role.INK) -> Prop:
    return Prop(lambda mm: signs.pictogram(pictogram, mm, colour), centre, size)


def gear(drawing: GearDrawing, centre: Point, size: float = 40) -> Prop:
    return Prop(lambda mm: gear_picture(drawing, Box.around((0, 0), mm, mm)), centre, size)


def impact(centre: Point, size: float = 40, colour: Role = Role.SIGNAL) -> Prop:
    return Prop(lambda mm: signs.burst((0, 0), mm / 2, colour), centre, size)


def gunfire(shooter: Actor, size: float = 22) -> Prop:
    heading = 180 if shooter.flipped else 0
    return Prop(lambda mm: signs.muzzle_flash((0, 0), mm, heading), shooter.tip, size)


def fire(foot: Point, size: float = 40) -> Prop:
    return Prop(lambda mm: signs.flames(Box(-mm / 2, -mm, mm / 2, 0)), foot, size)


def arrow(
    start: Point, end: Point, bend: float = 0, colour: Role = Role.DANGER, width: float = 5
) -> Prop:
    """`bend` is how far it arches upwards, as a share of its length."""
    run, rise = (end[0] - start[0]) / width, (end[1] - start[1]) / width
    bulge = bend * math.copysign(1, run)

    def draw(mm: float) -> Group:
        return signs.arrow((0, 0), (run * mm, rise * mm), mm, bend=bulge, colour=colour)

    return Prop(draw, start, width)


def speech(pictogram: str, speaker: Actor, size: float = 40) -> Prop:
    """A balloon in front of the speaker's face."""
    way = -1 if speaker.flipped else 1

    def draw(mm: float) -> Group:
        outline = signs.balloon(Box.around((0, 0), mm, mm * 0.72), (-way * mm * 0.62, mm * 0.52))
        return group(outline, signs.pictogram(pictogram, mm * 0.54))

    x, y = speaker.head
    return Prop(draw, (x + way * (size * 0.62 + 12), y - size * 0.42), size)


@lru_cache(maxsize=32)
def skyline(width: float, height: float, colour: Role = Role.SCENERY) -> Group:
    """A town to stand behind a scene, from (0, 0) to (width, height)."""
    outline: list[Point] = [(0, height)]
    windows, left = [], 0.0
    roofs = cycle(_ROOFS)
    while left < width:
        across, share = next(roofs)
        top = height * (1 - share)
        outline += (left, top), (left + across, top)
        windows += [
            Box.sized(left + 1.8 + 3 * column, top + 2.5 + 4.5 * row, 1.4, 2.2).corners
            for column in range((across - 2) // 3)
            for row in range(int(height * share / 9))
            if (column + 2 * row + across) % 3
        ]
        left += across
    panes = np.asarray(shapely.linearrings(np.reshape(windows, (-1, 4, 2))))
    town = shapely.polygons([*outline, (left, height)], holes=panes)
    return group(Shape(town, colour)).clipped(Box(0, 0, width, height))

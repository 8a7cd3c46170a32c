"""Paints a card's picture, and a deck's back, on a ground of its colour."""

import math
from functools import lru_cache

from printkit.art.colour import Palette, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import Box, Point, ellipse
from printkit.art.signs import emblem, logo, logo_shape
from printkit.options import Ink
from printkit.plan.decks.cards import Picture
from printkit.plan.sheets import PageSettings
from printkit.theme import Theme

_RINGS = 5
_LOGO_WIDTH = 1.2  # times the room for a disc
#: How dark the outer ring is before the ink changes it, and the most of the pure colour in it.
_TINTS = {Ink.COLOUR: (0.2, 0.6), Ink.LOW: (0.1, 0.32), Ink.MONO: (0.36, 0.6)}


def paint_window(
    picture: Picture | None, colour: Role, side: float, settings: PageSettings, box: Box
) -> Group:
    """`side` is how far in from the box's sides a picture that does not fill it must stay."""
    return _window(picture, colour, side, box, settings.theme, settings.options.ink)


def paint_back(
    picture: Picture | None, colour: Role, settings: PageSettings, box: Box, *, middle: Box
) -> Group:
    middle = Box(*(round(side, 2) for side in middle))
    return _back(picture, colour, box, middle, settings.theme, settings.options.ink)


@lru_cache(maxsize=32)  # Copies of a card share one drawing, and so do the backs.
def _window(
    picture: Picture | None, colour: Role, side: float, box: Box, theme: Theme, ink: Ink
) -> Group:
    ground = _ground(colour, box, box.centre, theme, ink)
    if picture is None:
        return ground
    rim = box.height * 0.06
    room = box if picture.fills else Box(side, rim, box.right - side, box.bottom - rim)
    return group(ground, picture.paint(room), shared=True)


@lru_cache(maxsize=4)
def _back(
    picture: Picture | None, colour: Role, box: Box, middle: Box, theme: Theme, ink: Ink
) -> Group:
    ground = _ground(colour, box, middle.centre, theme, ink)
    if picture and picture.fills:
        return group(ground, picture.paint(box), shared=True)
    if picture is None and (shape := logo_shape(theme.emblem)) > 1:  # A disc would make it tiny.
        width = min(middle.width * _LOGO_WIDTH, middle.height * shape * 0.7)
        rim = width * 0.06
        room = Box.around(middle.centre, width - 2 * rim, (width - 2 * rim) / shape)
        plaque = Shape(room.polygon.buffer(rim), Role.PAPER, colour, rim / 2.5)
        mark = logo(theme.emblem, room.height).moved(*middle.centre)
        return group(ground, plaque, mark, shared=True)
    radius = min(middle.width, middle.height) / 2
    disc = Shape(ellipse(middle.centre, radius), Role.PAPER, colour, radius / 14)
    room = Box.around(middle.centre, 1.36 * radius, 1.36 * radius)
    mark = picture.paint(room) if picture else emblem(theme.emblem).fitted(room)
    return group(ground, disc, mark, shared=True)


def _ground(colour: Role, box: Box, centre: Point, theme: Theme, ink: Ink) -> Group:
    """Rings round `centre`, in tints that deepen outwards."""
    own = Role.SIGNAL if colour is Role.BANNER else colour
    tint = Palette(overrides=theme.colours).resolve(Role.INK if ink is Ink.MONO else own)
    darkness, purest = _TINTS[ink]
    strength = min(darkness / max(1 - tint.luma, 0.01), purest)
    reach = math.hypot(box.width, box.height) / 2
    discs = (ellipse(centre, reach * (1 - 0.16 * n)) & box.polygon for n in range(1, _RINGS))
    return group(
        Shape(ring, tint.lighter(1 - strength * (1 - 0.19 * n)))
        for n, ring in enumerate((box.polygon, *discs))
    )

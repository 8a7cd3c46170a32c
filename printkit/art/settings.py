"""Kinds of place. Each has a view in `artwork/settings`, and a ground in `artwork/grounds`."""

import math
from enum import StrEnum
from functools import cache

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import HAIRLINE, Group, Shape, group, restyled
from printkit.art.geometry import Box
from printkit.art.svg import Folder

SETTINGS = Folder("settings", lambda svg: svg)
GROUNDS = Folder("grounds", lambda svg: svg)
OBJECTS = Folder("objects", lambda svg: svg)  # things that a rule may name, such as a floodgate

_VIEW = Box(0, 0, 160, 40)
_LANE = Box(0, 52, 124, 220)  # the part of a ground where the ranges are
_HAZE = 0.36  # how much paler a view is behind figures


class Time(StrEnum):
    DAWN = "dawn"
    DAY = "day"
    DUSK = "dusk"
    NIGHT = "night"


class Weather(StrEnum):
    DRY = "dry"
    RAIN = "rain"
    FOG = "fog"
    SNOW = "snow"
    ASH = "ash"


def view(setting: str, box: Box, pan: float = 0.5, *, hazy: bool = False) -> Group:
    """As tall as the box, and repeated to fill it. `pan` is the share of it left of the middle."""
    scale = box.height / _VIEW.height
    tile = _tile(setting, hazy, 2 ** math.floor(math.log2(scale))).scaled(scale)
    width = _VIEW.width * scale
    first = box.left - (pan * width - box.width / 2) % width
    count = math.ceil((box.right - first) / width)
    return group(tile.moved(first + n * width, box.top) for n in range(count)).clipped(box)


@cache
def _tile(setting: str, hazy: bool, scale: float) -> Group:
    """With no line too thin to print at this scale."""

    def style(shape: Shape, _: float) -> Shape:
        fill, stroke = (
            each.lighter(_HAZE) if hazy and isinstance(each, Pigment) else each
            for each in (shape.fill, shape.stroke)
        )
        return shape._replace(fill=fill, stroke=stroke, width=max(shape.width, HAIRLINE / scale))

    return group(restyled(SETTINGS[setting].drawing, style).clipped(_VIEW), shared=True)


def ground(setting: str, whole: Box, lane: Box, *, sparing: bool = False) -> Group:
    """From above. Its floor covers `whole`, and what stands on it is fitted across `lane`."""
    svg = GROUNDS[setting]
    floor = Shape(whole.polygon, Role.PAPER if sparing else Pigment.of(svg.settings["floor"]))
    things = svg.drawing.moved(0, -_LANE.top).scaled(lane.width / _LANE.width)
    strip = lane._replace(top=whole.top, bottom=whole.bottom)
    return group(floor, things.moved(lane.left, lane.top).clipped(strip))


def tint(setting: str, part: str) -> Pigment:
    """The colour of its `sky` or its `floor`."""
    return Pigment.of(SETTINGS[setting].settings[part])


def land(setting: str) -> str:
    """What a map shows round it: `streets`, `fields`, `woods` or `water`."""
    return SETTINGS[setting].settings["land"]

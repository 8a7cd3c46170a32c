"""Ground that runs down the page in stretches, with a panel on both sides of each."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, Point, line
from printkit.art.overhead import things
from printkit.art.settings import ground
from printkit.art.signs import hazard_stripe
from printkit.art.text.lettering import lettering
from printkit.i18n import capitals

_GAP, _TAPE = 1.2, 2.6  # mm: half the gap between panels, and the width of warning tape
# How far each is from the middle and from the first stretch, its heading, and its coat.
_SHAMBLERS = (
    (-31, 22, -14, "#b9c6d2"),
    (-22, 12, 6, "#dcc39c"),
    (-13, 24, -6, "#eab3a6"),
    (11, 12, 18, "#bfcdb0"),
    (19, 24, 10, "#d5cbdc"),
    (31, 16, 28, "#dcc39c"),
)


class Stretch(NamedTuple):
    name: str  # painted on the ground
    colour: Colour  # of its left panel, which has the name too
    ink: Role
    dangerous: bool


def ranges(
    setting: str, stretches: Sequence[Stretch], whole: Box, lane: Box, *, sparing: bool
) -> Group:
    """The stretches share `lane`. The Infected come from above it."""
    bands = lane.cells(1, len(stretches))
    return group(
        ground(setting, whole, lane, sparing=sparing),
        _infected().moved(whole.centre[0], lane.top),
        (_stretch(each, band, whole) for each, band in zip(stretches, bands, strict=True)),
        (_boundary(lane, y) for y in (lane.top, *(band.bottom for band in bands))),
        (_taped(band) for each, band in zip(stretches, bands, strict=True) if each.dangerous),
    ).clipped(whole)


@cache
def _infected() -> Group:
    return group(
        things.stain().moved(3, -22),
        things.footprints(5, things.BLOOD).turned(16).moved(-1, -15),
        (
            things.shambler(Pigment.of(coat)).turned(heading).moved(across, -up)
            for across, up, heading, coat in _SHAMBLERS
        ),
    )


def _stretch(stretch: Stretch, band: Box, whole: Box) -> Group:
    row = Box(whole.left + 0.2, band.top + _GAP, whole.right - 0.2, band.bottom - _GAP)
    left, right = row._replace(right=band.left), row._replace(left=band.right)
    name = _painted(stretch.name, left.centre, left.height * 0.85, left.width * 0.7)
    large = _painted(stretch.name, band.centre, band.width * 0.5, band.height * 0.42)
    return group(
        things.hatched(band.polygon, 5)
        if stretch.dangerous
        else Shape(large, Role.PAPER, Role.RULE, 0.25),
        _panel(left, stretch.colour),
        group(Shape(name, stretch.ink)).turned(-90, left.centre),
        _panel(right, Role.PAPER),
    )


def _panel(box: Box, colour: Colour) -> Group:
    return group(
        Shape(box.polygon, Role.PANEL, Role.INK, 0.4, sharp=True),
        Shape(box.grown(-1.3).polygon, colour, Role.MUTED, sharp=True),
    )


def _painted(words: str, centre: Point, longest: float, em: float) -> Geometry:
    letters = lettering(capitals(words))
    letters = IDENTITY.scaled(min(em, longest / Box(*letters.bounds).width)).apply(letters)
    x, y = Box(*letters.bounds).centre
    return IDENTITY.moved(centre[0] - x, centre[1] - y).apply(letters)


def _boundary(lane: Box, y: float) -> Shape:
    edge = line((lane.left, y), (lane.right, y))
    return Shape(edge, stroke=Role.INK, width=0.7, dash=(3.4, 2), sharp=True)


def _taped(band: Box) -> Group:
    across, down = hazard_stripe(band.width, _TAPE), hazard_stripe(band.height, _TAPE).turned(90)
    return group(
        (down.moved(x, band.top) for x in (band.left + _TAPE, band.right)),
        (across.moved(band.left, y - _TAPE / 2) for y in (band.top, band.bottom)),
    )

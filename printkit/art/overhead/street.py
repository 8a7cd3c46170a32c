"""A street that runs down the page from a junction, in stretches, with roofs on both sides."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import NamedTuple

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, Point, line, rounded, union
from printkit.art.overhead import things
from printkit.art.overhead.things import outlined
from printkit.art.text.lettering import lettering

_PAVEMENT = 8.0
_ALLEY = 1.2  # half the gap between roofs
_ASPHALT = Pigment.of("#e8e7e2")
_SLAB = 5.0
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
    name: str  # painted on the road
    colour: Colour  # of its left roof, which has the name too
    ink: Role


@dataclass(frozen=True)
class Street:
    """From the top: the junction, the stretches, and the way out."""

    width: float
    height: float
    stretches: Sequence[Stretch]
    junction_depth: float
    exit_depth: float
    roof_widths: tuple[float, float]

    @property
    def bands(self) -> list[Box]:
        """Each stretch, from wall to wall."""
        left, right = self.roof_widths[0], self.width - self.roof_widths[1]
        depth = (self.height - self.junction_depth - self.exit_depth) / len(self.stretches)
        tops = (self.junction_depth + n * depth for n in range(len(self.stretches)))
        return [Box(left, top, right, top + depth) for top in tops]

    @property
    def exit(self) -> Box:
        return self.bands[-1]._replace(top=self.height - self.exit_depth, bottom=self.height)

    def roofs(self, band: Box) -> tuple[Box, Box]:
        block = Box(0.2, band.top + _ALLEY, self.width - 0.2, band.bottom - _ALLEY)
        return block._replace(right=band.left), block._replace(left=band.right)

    def drawing(self) -> Group:
        whole = Box(0, 0, self.width, self.height)
        stretches = zip(self.bands, self.stretches, cycle(_WRECKAGE))
        return group(
            Shape(whole.polygon, _ASPHALT),
            self._pavements(),
            self._junction(),
            (self._stretch(band, stretch, wreckage(band)) for band, stretch, wreckage in stretches),
            (_boundary(band) for band in (*self.bands, self.exit)),
            _roadblock(self.exit),
        ).clipped(whole)

    def _pavements(self) -> Group:
        band, top = self.bands[0], self.junction_depth - 3
        blocks = (
            Box(-20, top, band.left + _PAVEMENT, self.height + 20),
            Box(band.right - _PAVEMENT, top, self.width + 20, self.height + 20),
        )
        paved = union(rounded(block.polygon, 7) for block in blocks)
        across = (line((0, y), (self.width, y)) for y in _steps(top + 3, self.height, _SLAB))
        inner = paved.buffer(-1)
        between_walls = band._replace(top=0, bottom=self.height).polygon
        slabs = union(across).intersection(inner).intersection(between_walls)
        return group(
            Shape(paved, Role.PAPER),
            Shape(slabs, stroke=Role.RULE),
            outlined(paved.difference(inner), Role.PAPER, 0.2),
        )

    def _junction(self) -> Group:
        y, middle = self.junction_depth, self.width / 2
        stripes = (
            Box.sized(x, y - 9.5, 3.6, 7).polygon for x in _steps(middle - 36.8, middle + 34, 7)
        )
        return group(
            Shape(union(stripes), Role.PAPER),
            things.stain().moved(middle + 3, y - 22),
            things.footprints(5, things.BLOOD).turned(16).moved(middle - 1, y - 15),
            (
                things.shambler(Pigment.of(coat)).turned(heading).moved(middle + across, y - up)
                for across, up, heading, coat in _SHAMBLERS
            ),
        )

    def _stretch(self, band: Box, stretch: Stretch, wreckage: Group) -> Group:
        x, y = band.centre
        dashes = (Box.around((x, y + way * band.height * 0.36), 1.2, 8).polygon for way in (-1, 1))
        left, right = self.roofs(band)
        name = Shape(
            _painted(stretch.name, left.centre, left.height * 0.85, left.width * 0.7), stretch.ink
        )
        return group(
            Shape(union(dashes), Role.SIGNAL),
            Shape(
                _painted(stretch.name, band.centre, band.width * 0.7, band.height * 0.46, 1.2),
                Role.PAPER,
                Role.RULE,
            ),
            _roof(left, stretch.colour),
            group(name).turned(-90, left.centre),
            _roof(right, Role.PAPER),
            wreckage,
        )


def _roof(box: Box, colour: Colour) -> Group:
    """Within a parapet."""
    return group(
        Shape(box.polygon, Role.PANEL, Role.INK, 0.4, sharp=True),
        Shape(box.grown(-1.3).polygon, colour, Role.MUTED, sharp=True),
    )


def _painted(words: str, centre: Point, longest: float, em: float, stretch: float = 1) -> Geometry:
    letters = lettering(words.upper())
    em = min(em, longest / Box(*letters.bounds).width)
    letters = IDENTITY.scaled(em, em * stretch).apply(letters)
    x, y = Box(*letters.bounds).centre
    return IDENTITY.moved(centre[0] - x, centre[1] - y).apply(letters)


def _boundary(band: Box) -> Shape:
    return Shape(line(*band.corners[:2]), stroke=Role.INK, width=0.7, dash=(3.4, 2), sharp=True)


def _roadblock(box: Box) -> Group:
    y = box.centre[1] + 0.6
    return group(
        things.barrier().turned(-9).moved(box.left + 16, y),
        things.barrier().turned(13).moved(box.right - 16, y),
    )


def _crash(band: Box) -> Group:
    return group(
        things.car(Pigment.of("#eab3a6")).turned(-16).moved(band.right - 13, band.centre[1] + 1),
        things.stain().turned(100).moved(band.right - 27, band.centre[1] + 13),
        things.manhole().moved(band.left + 17, band.bottom - 9),
        things.tree().moved(band.left + 6.5, band.top + 14),
    )


def _luggage(band: Box) -> Group:
    return group(
        things.suitcase().turned(-14).moved(band.left + 15, band.top + 9),
        things.footprints(6, Role.RULE).turned(-5).moved(band.right - 24, band.top + 15),
        things.crack().moved(band.left + 22, band.bottom - 8),
        things.tree().turned(50).moved(band.right - 6.5, band.centre[1] + 8),
    )


def _roadworks(band: Box) -> Group:
    cones = ((19, 9), (15, 15), (13, 22))
    return group(
        things.car(Pigment.of("#bcd0dc")).turned(187).moved(band.left + 14, band.centre[1]),
        (things.cone().turned(x * 9).moved(band.right - x, band.top + y) for x, y in cones),
        things.crack().turned(-50).moved(band.right - 23, band.bottom - 11),
        things.tree().turned(110).moved(band.right - 6.5, band.bottom - 12),
    )


_WRECKAGE = (_crash, _luggage, _roadworks)


def _steps(start: float, stop: float, step: float) -> Iterator[float]:
    return (start + n * step for n in range(int((stop - start) / step) + 1))

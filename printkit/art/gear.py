"""Weapons and supplies, drawn for a figure's hands and for cards.

Each is a file in artwork/gear, drawn in figure units from the side, pointing right. A melee
weapon's handle lies along the x axis, with its edge towards +y.
"""

from enum import StrEnum
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import shapely
from slugify import slugify

from printkit.art.drawing import Bitmap, Group, group
from printkit.art.figures import svg_parts
from printkit.art.figures.painting import paint
from printkit.art.figures.parts import Part, extent, pictured, placed
from printkit.art.geometry import IDENTITY, Box, Geometry, Point, Transform, union
from printkit.art.pictures.photos import Photo
from printkit.art.pictures.pixels import pixels_of
from printkit.art.svg import Folder, Svg
from printkit.problems import untranslated


class Hold(StrEnum):
    PISTOL = "pistol"
    PAIR = "pair"  # one of these in each hand
    LONG_GUN = "long-gun"
    ONE_HANDED = "one-handed"
    TWO_HANDED = "two-handed"
    HEAVY = "heavy"  # slung at the hip
    ITEM = "item"  # upright in the fist, ready to use or throw
    CARRIED = "carried"  # hanging from its handle
    SHIELD = "shield"  # upright, covering the fist
    UPRIGHT = "upright"  # at arm's length, as a staff or a bow is
    MOUNTED = "mounted"  # standing on the ground


_TILTS = {
    Hold.LONG_GUN: (0, -15, -30),
    Hold.HEAVY: (0, -15, -30),
    Hold.ITEM: (0, 30, 50),
    Hold.UPRIGHT: (0, 30, 50, 70),
    Hold.ONE_HANDED: (-15, -30, -45),
    Hold.TWO_HANDED: (-15, -30, -45),
}
_COST_OF_A_DEGREE = 0.004  # a tilt has to earn its place by making the picture larger
_OWN_LINE = 0.8  # the weight of the line round a pack's own picture
_TALLEST_OWN = 0.75  # of the length of the drawing that it stands in for


class Gear:
    """A drawing, with its origin in the middle of the main fist, and how a figure holds it."""

    def __init__(self, svg: Svg) -> None:
        self.svg = svg

    @property
    def hold(self) -> Hold:
        return Hold(self.svg.settings["hold"])

    @property
    def aliases(self) -> list[str]:
        """Other things that this drawing can stand for, as slugs."""
        return self.svg.settings.get("aliases", "").split()

    @property
    def fore_grip(self) -> Point | None:
        """The middle of the other fist."""
        return self._point("fore-grip")

    @property
    def muzzle(self) -> Point | None:
        return self._point("muzzle")

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        """From the farthest to the nearest."""
        return placed(svg_parts.parts(self.svg, "parts", {}), self._to_grip)

    @cached_property
    def card_parts(self) -> tuple[Part, ...]:
        return tuple(svg_parts.parts(self.svg, "card", {})) or self.parts

    @cached_property
    def silhouette(self) -> Geometry:
        return union(part.shape for part in self.parts)

    @property
    def _to_grip(self) -> Transform:
        x, y = self.svg.points["grip"]
        return IDENTITY.moved(-x, -y)

    def _point(self, name: str) -> Point | None:
        return self._to_grip.point(self.svg.points[name]) if name in self.svg.points else None


GEAR = Folder("gear", Gear)


class OwnDrawing(NamedTuple):
    """A pack's picture of a piece of gear, which is sized and held `like` one of `GEAR`."""

    file: Path
    like: str
    saved: int  # the file's time, so that nothing cached outlives an edit


GearDrawing = str | OwnDrawing


class _OwnGear(Gear):
    def __init__(self, own: OwnDrawing) -> None:
        self._like, self._photo = GEAR[own.like], Photo(own.file)
        super().__init__(self._like.svg)

    @cached_property
    def card_parts(self) -> tuple[Part, ...]:
        """Lying as it was drawn, and as long as the gear that it is like."""
        size, like = pixels_of(self._photo.file).size, extent(self._like.parts)
        picture = group(Bitmap(self._photo.file, Box(0, 0, *size), Box(0, 0, 1, 1)))
        part = pictured(
            picture, IDENTITY.scaled(*size).apply(self._photo.off_its_ground), _OWN_LINE
        )
        own = extent([part])
        scale = max(like.width, like.height) / max(own.width, own.height)
        return placed([part], IDENTITY.scaled(scale))

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        """Laid over that gear, and then moved until the fist closes on something solid."""
        parts, like = self.card_parts, extent(self._like.parts)
        own = extent(parts)
        if self.hold in (Hold.ONE_HANDED, Hold.TWO_HANDED) and own.height > own.width:
            parts = placed(parts, IDENTITY.turned(90))  # It was drawn standing on its handle.
        room = Box.around(like.centre, like.width, max(like.height, like.width * _TALLEST_OWN))
        (part,) = placed(parts, extent(parts).fitting(room))
        core = part.shape.buffer(-part.shape.area / part.shape.length / 2) or part.shape
        x, y = shapely.shortest_line(core, shapely.Point(0, 0)).coords[0]
        return placed([part], IDENTITY.moved(-x, -y))

    def _point(self, name: str) -> Point | None:
        if (point := self._like._point(name)) is None:
            return None
        x, y = shapely.shortest_line(self.silhouette, shapely.Point(point)).coords[0]
        return x, y


@cache
def gear_of(drawing: GearDrawing) -> Gear:
    return _OwnGear(drawing) if isinstance(drawing, OwnDrawing) else GEAR[drawing]


def gear_for(words: str) -> str | None:
    """The drawing that these words name, if any.

    The last thing named wins, since a "Pistol Crossbow" is a crossbow, and then the longest name.
    What it comes "with" does not count.
    """
    slug, _, _ = slugify(untranslated(words)).partition("-with-")
    padded = f"-{slug}-"
    matches = [
        (padded.rindex(form) + len(form), len(term), name)
        for name, gear in GEAR.items()
        for term in (name, *gear.aliases)
        for form in (f"-{term}-", f"-{term}s-")
        if form in padded
    ]
    return max(matches)[-1] if matches else None


@lru_cache(maxsize=64)  # Every card shows the same few.
def gear_picture(name: GearDrawing, box: Box) -> Group:
    """As large as fits the box, and centred. Long things tilt if that fills it better."""
    gear = gear_of(name)
    outline = shapely.GeometryCollection([part.shape for part in gear.card_parts]).convex_hull
    scales = {
        tilt: Box(*IDENTITY.turned(tilt).apply(outline).bounds).scale_to_fit(box)
        for tilt in _TILTS.get(gear.hold, (0,))
    }
    tilt = max(scales, key=lambda tilt: scales[tilt] * (1 - _COST_OF_A_DEGREE * abs(tilt)))
    return paint(_tilted(name, tilt), scales[tilt]).fitted(box)


@cache
def _tilted(name: GearDrawing, degrees: float) -> tuple[Part, ...]:
    """The same parts each time, so that the painter shades them once for all sizes."""
    parts = gear_of(name).card_parts
    return placed(parts, IDENTITY.turned(degrees)) if degrees else parts

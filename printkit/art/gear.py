"""Weapons and supplies, drawn for a figure's hands and for cards.

Each is a file in artwork/gear, drawn in figure units from the side, pointing right. A melee
weapon's handle lies along the x axis, with its edge towards +y.
"""

from enum import StrEnum
from functools import cache, cached_property, lru_cache
from typing import Annotated

import shapely
from slugify import slugify

from printkit.art.choices import OneOf
from printkit.art.drawing import Group
from printkit.art.figures import svg_parts
from printkit.art.figures.painting import paint
from printkit.art.figures.parts import Part, placed
from printkit.art.geometry import IDENTITY, Box, Geometry, Point, Transform, union
from printkit.art.svg import Folder, Svg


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
    MOUNTED = "mounted"  # standing on the ground


_TILTS = {
    Hold.LONG_GUN: (0, -15, -30),
    Hold.HEAVY: (0, -15, -30),
    Hold.ITEM: (0, 30, 50),
    Hold.ONE_HANDED: (-15, -30, -45),
    Hold.TWO_HANDED: (-15, -30, -45),
}
_COST_OF_A_DEGREE = 0.004  # a tilt has to earn its place by making the picture larger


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
        return placed(svg_parts.parts(self.svg, "parts"), self._to_grip)

    @cached_property
    def card_parts(self) -> tuple[Part, ...]:
        return svg_parts.parts(self.svg, "card") or self.parts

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

#: A field that names one of them.
Drawing = Annotated[str, OneOf("drawing", GEAR)]


def gear_for(words: str) -> str | None:
    """The drawing that these words name, if any.

    The last thing named wins, since a "Pistol Crossbow" is a crossbow, and then the longest name.
    What it comes "with" does not count.
    """
    slug, _, _ = slugify(words).partition("-with-")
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
def gear_picture(name: str, box: Box) -> Group:
    """As large as fits the box, and centred. Long things tilt if that fills it better."""
    gear = GEAR[name]
    outline = shapely.GeometryCollection([part.shape for part in gear.card_parts]).convex_hull
    scales = {
        tilt: Box(*IDENTITY.turned(tilt).apply(outline).bounds).scale_to_fit(box)
        for tilt in _TILTS.get(gear.hold, (0,))
    }
    tilt = max(scales, key=lambda tilt: scales[tilt] * (1 - _COST_OF_A_DEGREE * abs(tilt)))
    return paint(_tilted(name, tilt), scales[tilt]).fitted(box)


@cache
def _tilted(name: str, degrees: float) -> tuple[Part, ...]:
    """The same parts each time, so that the painter shades them once for all sizes."""
    parts = GEAR[name].card_parts
    return placed(parts, IDENTITY.turned(degrees)) if degrees else parts

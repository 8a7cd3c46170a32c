"""Cuts skin and cloth for an arm or a leg, and bends them at the joint.

All the cutting is done on the straight limb, so it is done once for every wearer and pose.
"""

from functools import lru_cache
from typing import NamedTuple

import shapely

from printkit.art.figures.parts import NOTHING, Mark, Part
from printkit.art.figures.skeleton import Limb
from printkit.art.figures.wardrobe.patterns import Covering, Dyes, Panel, panel
from printkit.art.geometry import Geometry, area, ellipse, pieces

_TUCKED_UNDER = 0.7  # how far skin runs on beneath the edge of the cloth
_SLIVER = 0.5  # half the width of skin too thin to be anything but the limb straying through
_JOINT_RADIUS = 4.3
_CREASES_FROM, _FOLDS_FROM = 20, 60  # degrees of bend
_CUTS_KEPT = 256


class Cut(NamedTuple):
    """What there is of something on each half of a limb."""

    upper: Panel | None
    lower: Panel | None

    def part(self, limb: Limb, tone: str, dyes: Dyes) -> Part:
        upper, on_upper = self.upper.worn(limb.upper, dyes) if self.upper else (NOTHING, ())
        lower, on_lower = self.lower.worn(limb.lower, dyes) if self.lower else (NOTHING, ())
        if not (self.upper and self.lower):
            return Part(upper if self.upper else lower, dyes[tone], on_upper + on_lower, shadow=1.8)
        marks = [*on_upper, *on_lower]
        if limb.bend > _CREASES_FROM:
            beneath = upper - ellipse(limb.joint, _JOINT_RADIUS * max(abs(limb.girth), 0.9))
            marks.append(Mark(lower.boundary & beneath, line=0.9, trimmed=True))
            if limb.bend > _FOLDS_FROM:  # the lower half hides what is drawn on the upper
                marks.insert(len(on_upper), Mark(lower & beneath, dyes[tone], trimmed=True))
        return Part(upper | lower, dyes[tone], tuple(marks), shadow=1.8)


def whole(covering: Covering) -> Cut:
    lower = panel(covering.lower, covering.lower_details) if covering.lower else None
    return Cut(panel(covering.upper, covering.upper_details), lower)


@lru_cache(maxsize=_CUTS_KEPT)
def cut_short(covering: Covering, length: float) -> Cut:
    """With no more than `length` of its lower half."""
    if covering.lower is None:
        return whole(covering)
    lower = Panel.uncut(covering.lower, covering.lower_details)
    left, top, right, _ = lower.shape.bounds
    kept = lower.shape & shapely.box(left, top, right, length)
    return whole(covering)._replace(lower=lower.cut_to(kept))


@lru_cache(maxsize=_CUTS_KEPT)
def showing(skin: Covering, cloth: Covering) -> Cut:
    """Only as much of a bare limb as shows, so that none of it strays through the cloth."""
    if cloth.lower and skin.lower:
        return Cut(None, _beyond(Panel.uncut(skin.lower, skin.lower_details), cloth.lower))
    upper = _beyond(Panel.uncut(skin.upper, skin.upper_details), cloth.upper)
    return whole(skin)._replace(upper=upper)


def _beyond(skin: Panel, cloth: str) -> Panel | None:
    shown = skin.shape - grown(cloth, -_TUCKED_UNDER)
    thick = pieces(shown.buffer(-_SLIVER, quad_segs=2))
    lowest = max(thick, key=lambda piece: piece.bounds[3], default=None)
    return skin.cut_to(shown & lowest.buffer(2 * _SLIVER, quad_segs=2)) if lowest else None


@lru_cache(maxsize=_CUTS_KEPT)
def grown(path: str, by: float) -> Geometry:
    return area(path).buffer(by, quad_segs=2)


@lru_cache(maxsize=_CUTS_KEPT)
def uncovered(skin: str, cloth: str | None) -> Geometry:
    return area(skin) - area(cloth) if cloth else area(skin)


def reach(covering: Covering) -> float:
    """How far it comes down the lower half of a limb."""
    return area(covering.lower).bounds[3] if covering.lower else 0

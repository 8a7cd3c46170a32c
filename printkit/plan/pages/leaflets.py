"""A roll-fold leaflet: three panels a side, of which the narrow one is folded in first."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from printkit.options import Paper
from printkit.plan.layout.areas import Area

# Millimetres. The inside's panels from the left; the outside has them the other way round.
_WIDTHS = {Paper.A4: (100, 100, 97), Paper.LETTER: (93.7, 93.7, 92)}
_FROM_FOLD, _FROM_EDGE, _TOP, _BOTTOM = 6, 12.7, 9, 13


@dataclass(frozen=True)
class Side:
    folds: tuple[float, ...]  # from the left edge
    panels: tuple[Area, ...]  # what may be printed on, from the page's top left


def outside(paper: Paper) -> Side:
    """Flap, back and front."""
    return _side(_WIDTHS[paper][::-1], paper)


def inside(paper: Paper) -> Side:
    return _side(_WIDTHS[paper], paper)


def _side(widths: Sequence[float], paper: Paper) -> Side:
    *folds, edge = accumulate(widths)
    lefts = [_FROM_EDGE, *(fold + _FROM_FOLD for fold in folds)]
    rights = [*(fold - _FROM_FOLD for fold in folds), edge - _FROM_EDGE]
    height = paper.size[0] - _TOP - _BOTTOM
    spans = zip(lefts, rights, strict=True)
    return Side(
        tuple(folds), tuple(Area(left, _TOP, right - left, height) for left, right in spans)
    )

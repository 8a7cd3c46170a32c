"""The page that carries pieces to cut, with its legend and scale bars."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from printkit.art.drawing import Group
from printkit.plan.sheets import Page


class Key(StrEnum):
    """A kind of line that the legend explains."""

    CUT = "cut"
    MOUNTAIN = "mountain"
    VALLEY = "valley"
    GLUE = "glue"


def cutting_page(
    pieces: Group,
    title: str,
    ids: Iterable[str] = (),
    legend: Sequence[Key] = (Key.CUT,),
    note: str = "",
) -> Page:
    """`pieces` lie within `art.papercraft.AREA`; fold ticks may reach 3 mm beyond it."""
    context = {"pieces": pieces, "title": title, "legend": legend, "note": note}
    return Page("cutting.html", context, tuple(ids), cutting=pieces)

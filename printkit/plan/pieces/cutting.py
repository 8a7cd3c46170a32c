"""The page that carries pieces to cut, with its legend and scale bars."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from printkit.art.colour import Role
from printkit.art.drawing import HAIRLINE, Group, Label, Shape, group
from printkit.art.geometry import MM_PER_INCH, Box, line, polygon
from printkit.art.papercraft import AREA, TICK_ROOM, cut, fold
from printkit.i18n import N_, cache_by_theme, gettext
from printkit.plan.sheets import Page, PageSettings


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
    *,
    area: Box = AREA,
    template: str = "cutting.html",
) -> Page:
    """A page for `pieces`, which lie within `area`. Fold ticks may reach `TICK_ROOM` beyond.

    A larger area needs a `template` that extends the usual one and makes room for it.
    """
    if not area.grown(TICK_ROOM + HAIRLINE).polygon.contains(pieces.bounds.polygon):
        raise ValueError(f"The pieces of {title} reach {pieces.bounds}, beyond the cutting area.")
    samples = [_sample(key) for key in legend]
    context = {"pieces": pieces, "area": area, "title": title, "note": note, "legend": samples}
    return Page(template, {**context, "bars": _scale_bars()}, tuple(ids), cutting=pieces)


def scale_notes(settings: PageSettings, sheets: int) -> list[str]:
    """The first sentence of the note on each of a model's sheets."""
    scale, note = f"{settings.options.scale:g}", N_("{scale} mm scale, sheet {number} of {count}.")
    return [gettext(note, scale=scale, number=n, count=sheets) for n in range(1, sheets + 1)]


def centred(pieces: Group) -> Group:
    """Move the pieces across to the middle of `AREA`."""
    return pieces.moved(AREA.centre[0] - pieces.bounds.centre[0], 0)


@cache_by_theme
def _scale_bars() -> Group:
    """Bars of 100 mm and 4 inches, to check that the printer has not shrunk the page."""
    inches = _bar(4, MM_PER_INCH, gettext("4 inches"))
    return group(_bar(10, 10, gettext("100 mm")), inches.moved(0, 2.6))


def _bar(divisions: int, step: float, name: str) -> Group:
    blocks = [Box.sized(index * step, 0.7, step, 1.1).polygon for index in range(divisions)]
    return group(
        (Shape(block, Role.INK) for block in blocks[::2]),
        (Shape(block, stroke=Role.INK, sharp=True) for block in blocks),
        Label(name, Box.sized(103, -0.15, 14, 2.8), face="body", align="left"),
    )


@cache_by_theme
def _sample(key: Key) -> tuple[str, Group]:
    stroke = line((0, 0), (6.4, 0))
    tab = polygon([(0, 1.1), (1.3, -1.1), (4.3, -1.1), (5.6, 1.1)])
    name, shape = {
        Key.CUT: (gettext("cut"), cut(stroke)),
        Key.MOUNTAIN: (gettext("mountain fold"), fold(stroke)),
        Key.VALLEY: (gettext("valley fold"), fold(stroke, valley=True)),
        Key.GLUE: (gettext("glue"), cut(tab)),
    }[key]
    return name, group(shape).clipped(Box(-0.1, -1.3, 6.5, 1.3))

"""Building section charts: a building cut open, with a box to keep count in for each section."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from printkit.games.infestation.content import Content
from printkit.games.infestation.models.places import Chart, Section
from printkit.games.infestation.sheets.art.diagrams import roofline, tallies
from printkit.games.infestation.words import COVERS, DOORS
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.sheet_ids import blank_id
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind
from printkit.plan.splitting import even_parts

_SECTIONS_ACROSS, _ROWS_DOWN = 3, 5  # of a page
_STAIRS = 0.86  # how far across its section a stair is drawn


class Way(NamedTuple):
    """Where a section's door, or its opening, is drawn."""

    side: str
    along: float = 0  # a floor or a ceiling, as a share of its width


class Row(NamedTuple):
    """A floor, or as much of it as goes across the page."""

    storey: int  # 0 is the ground floor
    sections: Sequence[Section | None]  # None is a blank
    ways: Sequence[Way]  # into each


_BLANK = [
    Row(storey, [None, None], [Way("below" if storey else "entrance", _STAIRS), Way("left")])
    for storey in (3, 2, 1, 0)
]


def _choices(content: Content, options: Options) -> Sequence[str]:
    return [*content.charts.ids, blank_id(content.charts.ids)]


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    for id_ in ids:
        chart = content.charts.get(id_)
        title = chart.name if chart else gettext("Blank chart")
        yield Sheet("chart", title, "N-3", partial(_compose, content, id_), (id_,), gm_only=True)


def _compose(content: Content, id_: str, settings: PageSettings) -> list[Page]:
    chart = content.charts.get(id_)
    context = {
        "chart": chart,
        "rules": content.rules,
        "passages": content.passages,
        "covers": COVERS,
        "doors": DOORS,
        "roofline": roofline,
        "tallies": tallies,
    }
    return [
        Page("infestation/chart.html", {**context, "rows": rows, "topmost": n == 0}, (id_,))
        for n, rows in enumerate(even_parts(_rows(chart) if chart else _BLANK, _ROWS_DOWN))
    ]


def _rows(chart: Chart) -> list[Row]:
    """From the top of the building."""
    return [
        Row(storey, sections, ways)
        for storey, floor in reversed([*enumerate(chart.floors, -chart.basements)])
        for sections, ways in zip(
            even_parts(floor.sections, _SECTIONS_ACROSS),
            even_parts(ways_in(chart, storey), _SECTIONS_ACROSS),
            strict=True,
        )
    ]


def ways_in(chart: Chart, storey: int) -> list[Way]:
    """The side of each section by which someone from the street first comes in."""
    level = storey + chart.basements
    count = len(chart.floors[level].sections)
    if storey == 0:
        return [Way("entrance"), *[Way("left")] * (count - 1)]
    lower = chart.floors[level if storey < 0 else level - 1].sections
    stairs = next((n for n, section in enumerate(lower) if section.up), 0)
    across = (stairs + _STAIRS) / len(lower) * count
    first = int(across)
    landing = Way("above" if storey < 0 else "below", min(max(across - first, 0.14), _STAIRS))
    return [*[Way("right")] * first, landing, *[Way("left")] * (count - first - 1)]


CHARTS = SheetKind("chart", N_("Building charts"), _plan, _choices, in_quick=False)

"""Building section charts: a building cut open, with a box to keep count in for each section."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from printkit.games.infestation.content import Content
from printkit.games.infestation.models.places import Chart, Section
from printkit.games.infestation.sheets.art.diagrams import roofline, tallies
from printkit.games.infestation.sheets.splitting import even_parts
from printkit.games.infestation.words import COVERS, DOORS
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.sheet_ids import blank_id
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind

_SECTIONS_ACROSS, _ROWS_DOWN = 3, 5  # of a page


class Row(NamedTuple):
    """A floor, or as much of it as goes across the page."""

    storey: int  # 0 is the ground floor
    sections: Sequence[Section | None]  # None is a blank


_BLANK = [Row(storey, [None, None]) for storey in (3, 2, 1, 0)]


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
        Row(storey, sections)
        for storey, floor in reversed([*enumerate(chart.floors, -chart.basements)])
        for sections in even_parts(floor.sections, _SECTIONS_ACROSS)
    ]


CHARTS = SheetKind("chart", N_("Building charts"), _plan, _choices, in_quick=False)

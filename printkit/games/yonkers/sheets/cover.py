"""The cover: the breakout, and how to get the pack to the table."""

from functools import partial

from printkit.games.yonkers.content import Table
from printkit.games.yonkers.sheets.art.breakout import breakout
from printkit.plan.pages.covers import cover_kind, cover_page
from printkit.plan.sheets import Page, PageSettings


def _compose(table: Table, settings: PageSettings) -> list[Page]:
    paint = partial(breakout, table, settings)
    return [cover_page("yonkers/cover.html", settings, paint, {"table": table})]


COVER = cover_kind("Y-0", _compose)

"""The cover: the breakout, and how to get the pack to the table."""

from collections.abc import Sequence
from functools import partial

from printkit.games.yonkers import GAME
from printkit.games.yonkers.content import Content, Table
from printkit.games.yonkers.sheets.art.breakout import breakout
from printkit.options import Options
from printkit.plan.covers import cover_page
from printkit.plan.sheets import Page, Press, Sheet, SheetKind

_TITLE = "Cover"


def _plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
    return [Sheet("cover", _TITLE, "Y-0", partial(_compose, content.table), lists_contents=True)]


def _compose(table: Table, press: Press) -> list[Page]:
    paint = partial(breakout, table, press)
    return [cover_page("yonkers/cover.html", press, GAME.sheet_kinds(), paint, {"table": table})]


COVER = SheetKind("cover", _TITLE, _plan)

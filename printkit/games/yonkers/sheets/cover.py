"""The cover: the breakout, and how to get the pack to the table."""

from collections.abc import Iterable, Sequence
from functools import partial

from printkit.games.yonkers import GAME
from printkit.games.yonkers.content import Content, Table
from printkit.games.yonkers.sheets.art.breakout import breakout
from printkit.options import Options
from printkit.plan.pages.covers import cover_kind, cover_page
from printkit.plan.sheets import Page, Press, Sheet, SheetKind


def _compose(table: Table, press: Press) -> list[Page]:
    paint = partial(breakout, table, press)
    return [cover_page("yonkers/cover.html", press, GAME.sheet_kinds(), paint, {"table": table})]


_OF_TABLE = cover_kind("Y-0", _compose)


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterable[Sheet]:
    """Like every public sheet, it is never handed the secret."""
    return _OF_TABLE.plan(content.table, options, ids)


COVER = SheetKind(_OF_TABLE.name, _OF_TABLE.title, _plan)

"""Sheets that anyone may see. They are given the `Table` alone, so they cannot print the secret."""

from collections.abc import Callable, Sequence
from functools import partial

from printkit.games.yonkers.content import Content, Table
from printkit.options import Options
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, Press, Sheet, SheetKind, Stock

Compose = Callable[[Table, Press], Sequence[Page]]


def poster(table: Table, press: Press, name: str, **context: object) -> Page:
    shown = {"say": table.passages, "rules": table.rules, **context}
    return poster_page(press, f"yonkers/{name}.html", name, shown)


def public_kind(
    name: str,
    title: str,
    form: str,
    compose: Compose,
    stock: Stock = Stock.PAPER,
    *,
    in_quick: bool = True,
    large: bool = False,
) -> SheetKind[Content]:
    """A kind that has just one sheet."""

    def plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
        return [Sheet(name, title, form, partial(compose, content.table), stock=stock)]

    return SheetKind(name, title, plan, in_quick=in_quick, poster=large)

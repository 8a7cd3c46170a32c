"""The two shapes that most kinds of sheet have."""

from collections.abc import Callable, Sequence
from functools import partial

from printkit.i18n import gettext
from printkit.options import Options
from printkit.plan.sheet_ids import footer_ids
from printkit.plan.sheets import Content, Page, PageSettings, Sheet, SheetKind, Stock

Compose = Callable[[Content, PageSettings], Sequence[Page]]
Ids = Callable[[Content, Options], Sequence[str]]


def single(
    name: str,
    title: str,
    form: str,
    compose: Compose[Content],
    stock: Stock = Stock.PAPER,
    *,
    in_quick: bool = True,
) -> SheetKind[Content]:
    """One sheet, with no ids to choose among."""

    def plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
        return [Sheet(name, gettext(title), form, partial(compose, content), stock=stock)]

    return SheetKind(name, title, plan, in_quick=in_quick)


def gathered(
    name: str,
    title: str,
    form: str,
    compose: Callable[[Content, Sequence[str], PageSettings], Sequence[Page]],
    choices: Ids[Content],
    usual: Ids[Content] | None = None,
    batch_size: int | None = None,
) -> SheetKind[Content]:
    """One sheet of card that holds all the items wanted."""

    def plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
        named = footer_ids(ids, (usual or choices)(content, options))
        sheet = Sheet(name, gettext(title), form, partial(compose, content, ids), named, Stock.CARD)
        return [sheet] if ids else []

    return SheetKind(name, title, plan, choices, usual, batch_size)

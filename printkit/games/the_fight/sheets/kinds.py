"""The two shapes that most of this game's kinds of sheet have."""

from collections.abc import Callable, Sequence
from functools import partial

from printkit.games.the_fight.content import Content
from printkit.options import Options
from printkit.plan.naming import footer_ids
from printkit.plan.sheets import Page, Press, Sheet, SheetKind, Stock

Ids = Callable[[Content, Options], Sequence[str]]


def single(
    name: str,
    title: str,
    form: str,
    compose: Callable[[Content, Press], Sequence[Page]],
    *,
    in_quick: bool = True,
) -> SheetKind[Content]:
    """One sheet of card."""

    def plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
        return [Sheet(name, title, form, partial(compose, content), stock=Stock.CARD)]

    return SheetKind(name, title, plan, in_quick=in_quick)


def gathered(
    name: str,
    title: str,
    form: str,
    compose: Callable[[Content, Sequence[str], Press], Sequence[Page]],
    choices: Ids,
    usual: Ids | None = None,
) -> SheetKind[Content]:
    """One sheet of card that holds all the items wanted."""

    def plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
        named = footer_ids(ids, (usual or choices)(content, options))
        sheet = Sheet(name, title, form, partial(compose, content, ids), named, Stock.CARD)
        return [sheet] if ids else []

    return SheetKind(name, title, plan, choices, usual)


def unused(wanted: str, taken: Sequence[str]) -> str:
    """An id for something of printkit's own, which gives way to a pack's item."""
    while wanted in taken:
        wanted += "-2"
    return wanted

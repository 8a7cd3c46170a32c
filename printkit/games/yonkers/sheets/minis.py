"""Miniatures: every human, holding their first weapon, and the numbered zombies."""

from collections.abc import Iterator, Sequence
from functools import partial

from printkit.art.miniatures.model import Artwork, Miniature, Rank
from printkit.games.yonkers.content import Content, Table
from printkit.games.yonkers.sheets import cast
from printkit.options import Options
from printkit.plan.naming import footer_ids
from printkit.plan.pieces.miniatures import KIND, TITLE, miniature_pages
from printkit.plan.sheets import Page, Press, Sheet, SheetKind, Stock

ZOMBIES = "zombies"

_DESIGNS = 20  # after which the zombies repeat, to keep the file small


def _choices(content: Content, options: Options) -> Sequence[str]:
    return [*content.table.humans.ids, ZOMBIES]


def _plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
    named = footer_ids(ids, _choices(content, options))
    return [Sheet(KIND, TITLE, "Y-6", partial(_compose, content.table, ids), named, Stock.CARD)]


def _compose(table: Table, ids: Sequence[str], press: Press) -> list[Page]:
    scale = press.options.scale
    humans = (
        Miniature(
            each.id,
            Artwork.of(cast.figure(table, each), scale),
            Rank.HERO,
            each.name,
            cast.emblem_of(each),
        )
        for each in table.humans
        if each.id in ids
    )
    count = table.rules.zombies.count if ZOMBIES in ids else 0
    return miniature_pages([*humans, *_zombies(count, scale)], press)


def _zombies(count: int, scale: float) -> Iterator[Miniature]:
    designs = [Artwork.of(cast.zombie(n + 1), scale) for n in range(min(count, _DESIGNS))]
    for n in range(count):
        yield Miniature(ZOMBIES, designs[n % len(designs)], Rank.CROWD, "Zombie", "skull", n + 1)


MINIS = SheetKind(KIND, TITLE, _plan, _choices)

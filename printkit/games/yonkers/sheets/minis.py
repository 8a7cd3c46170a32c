"""Miniatures: every human, holding their first weapon, and the numbered zombies."""

from collections.abc import Sequence

from printkit.games.figures import Crowd, slow_zombie
from printkit.games.yonkers.content import Table
from printkit.games.yonkers.sheets import cast
from printkit.options import Options
from printkit.plan.kinds import gathered
from printkit.plan.pieces.miniatures import KIND, TITLE, miniature_pages
from printkit.plan.sheets import Page, Press

_ZOMBIES = Crowd("zombies", "Zombie", "skull", slow_zombie, designs=20)


def _choices(table: Table, options: Options) -> Sequence[str]:
    return [*table.humans.ids, _ZOMBIES.id]


def _compose(table: Table, ids: Sequence[str], press: Press) -> list[Page]:
    scale = press.options.scale
    humans = [
        cast.likeness(table, each).miniature(scale) for each in table.humans if each.id in ids
    ]
    count = table.rules.zombies.count if _ZOMBIES.id in ids else 0
    return miniature_pages([*humans, *_ZOMBIES.miniatures(count, scale)], press)


MINIS = gathered(KIND, TITLE, "Y-6", _compose, _choices)

"""Miniatures: every human, holding their first weapon, and the numbered zombies."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.games.figures import Crowd, slow_zombie
from printkit.games.yonkers.content import Table
from printkit.games.yonkers.sheets import cast
from printkit.i18n import gettext
from printkit.options import Options
from printkit.plan.kinds import gathered
from printkit.plan.pieces.miniatures import KIND, TITLE, listed_as, miniature_pages
from printkit.plan.sheet_ids import Names
from printkit.plan.sheets import Page, PageSettings

_ZOMBIES = "zombies"


def _names(table: Table) -> Names:
    return Names(human=table.humans.ids, crowd=[_ZOMBIES])


def _choices(table: Table, options: Options) -> Sequence[str]:
    return _names(table).all()


def _compose(table: Table, ids: Sequence[str], settings: PageSettings) -> list[Page]:
    scale, names = settings.options.scale, _names(table)
    people = (cast.likeness(table, x) for x in table.humans if names.of("human", x.id) in ids)
    humans = listed_as(names, "human", (who.miniature(scale) for who in people))
    if names.of("crowd", _ZOMBIES) not in ids:
        return miniature_pages(humans, settings)
    crowd = Crowd(_ZOMBIES, gettext("Zombie"), "skull", slow_zombie, designs=36)
    count = table.rules.zombies.count
    zombies = listed_as(names, "crowd", crowd.miniatures(count + len(table.humans), scale))
    # Any human may get up again, so spare room goes to zombies that can stand in for them.
    spares = [replace(each, name=gettext("Spare"), number=None) for each in zombies[count:]]
    return miniature_pages([*humans, *zombies[:count]], settings, extras=spares)


MINIS = gathered(KIND, TITLE, "Y-6", _compose, _choices)

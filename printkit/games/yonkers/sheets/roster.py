"""The roster: each human's kit, with boxes for ammunition and for what becomes of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from printkit.art.drawing import Group
from printkit.art.gear import gear_picture
from printkit.art.geometry import Box
from printkit.games.yonkers.content import Table
from printkit.games.yonkers.models.items import Human, Kit, Use
from printkit.games.yonkers.sheets import cast
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind

_TITLE = N_("Roster")
_PORTRAIT = (25, 27)
_ICON, _FIND_ICON = Box(0, 0, 13, 4.6), Box(0, 0, 20, 9)


@dataclass(frozen=True)
class Line:
    """A piece of kit that has boxes to tick."""

    kit: Kit
    picture: Group
    boxes: int
    crates: Sequence[int]  # that reload it, or that it is found in


@dataclass(frozen=True)
class Card:
    human: Human
    portrait: Group
    emblem: str | Path
    found_in: int | None
    lines: Sequence[Line]
    rest: Sequence[tuple[Kit, int]]


def _card(table: Table, human: Human) -> Card:
    lines, rest = [], []
    for kit, count in table.carried(human).items():
        picture = gear_picture(kit.picture, _ICON).clipped(_ICON.grown(0.3))
        if kit.use is Use.GUN:
            crates = [loot.crate for loot in table.loot if loot.refills(kit)]
            lines += [Line(kit, picture, len(crates) + 1, crates)] * count
        elif kit.use is Use.ONE_SHOT:
            lines.append(Line(kit, picture, count, ()))
        else:
            rest.append((kit, count))
    who = cast.likeness(table, human)
    return Card(human, who.portrait(*_PORTRAIT), who.emblem, table.found_in(human), lines, rest)


def _find(kit: Kit, count: int, crate: int) -> Line:
    return Line(kit, gear_picture(kit.picture, _FIND_ICON).clipped(_FIND_ICON), count, [crate])


def _compose(table: Table, settings: PageSettings) -> list[Page]:
    context = {
        "cards": [_card(table, human) for human in table.humans],
        "finds": [
            _find(table.kit[supply.kit], supply.count, loot.crate)
            for loot in table.loot
            for supply in loot.gives
        ],
        "how": table.passages["roster-ammunition"],
    }
    return [Page("yonkers/roster.html", context)]


def _plan(table: Table, options: Options, ids: Sequence[str]) -> list[Sheet]:
    compose = partial(_compose, table)
    return [Sheet("roster", gettext(_TITLE), "Y-3", compose, copies=options.players)]


ROSTER = SheetKind("roster", _TITLE, _plan)

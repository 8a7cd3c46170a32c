"""The compound, the town and its props."""

from collections.abc import Sequence

from printkit.games.yonkers.content import Table
from printkit.i18n import N_
from printkit.options import Options
from printkit.plan.pieces.buildings import KIND, building_sheets
from printkit.plan.sheets import Sheet, SheetKind


def _plan(table: Table, options: Options, ids: Sequence[str]) -> list[Sheet]:
    return building_sheets((table.buildings[id_] for id_ in ids), "Y-12", options.scale)


def _choices(table: Table, options: Options) -> Sequence[str]:
    return table.buildings.ids


BUILDINGS = SheetKind(KIND, N_("Buildings"), _plan, _choices, in_quick=False)

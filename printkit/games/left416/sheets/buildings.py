"""Buildings and props: a pack prints those that its scenario names."""

from collections.abc import Sequence

from printkit.games.left416.content import Content
from printkit.i18n import N_
from printkit.options import Options
from printkit.plan.pieces.buildings import KIND, building_sheets, stand_up_for
from printkit.plan.sheets import Sheet, SheetKind


def _plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
    models = [content.buildings[id_] for id_ in ids]
    return building_sheets(
        map(stand_up_for, models) if options.quick else models, "CC-12", options.scale
    )


def _all(content: Content, options: Options) -> Sequence[str]:
    return content.buildings.ids


def _in_scenario(content: Content, options: Options) -> Sequence[str]:
    return [content.buildings[name].id for name in content.scenario.buildings]


BUILDINGS = SheetKind(KIND, N_("Buildings and props"), _plan, _all, _in_scenario, in_quick=False)

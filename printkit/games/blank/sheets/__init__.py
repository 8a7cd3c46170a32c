"""The sheets of a game of one's own, in the order of binding."""

from collections.abc import Sequence
from functools import partial

from printkit.games.blank.content import Content
from printkit.games.blank.sheets.characters import CARD, MINIS
from printkit.games.blank.sheets.posters import GM_POSTER, POSTER
from printkit.games.blank.sheets.scenes import Stage
from printkit.i18n import N_
from printkit.options import Options
from printkit.plan.pages.covers import cover_kind, cover_page
from printkit.plan.pieces import buildings
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind


def _cover(content: Content, settings: PageSettings) -> list[Page]:
    stage = Stage(content, content.cast, (), settings.theme, settings.options.low_ink)
    shown = {"content": content, "miniatures": sum(who.copies for who in content.cast)}
    return [cover_page("blank/cover.html", settings, partial(Stage.of_size, stage), shown)]


def _buildings(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
    return buildings.building_sheets((content.buildings[x] for x in ids), "B-4", options.scale)


def _building_ids(content: Content, options: Options) -> Sequence[str]:
    return content.buildings.ids


KINDS: tuple[SheetKind[Content], ...] = (
    cover_kind("B-0", _cover),
    POSTER,
    CARD,
    MINIS,
    SheetKind(buildings.KIND, N_("Buildings"), _buildings, _building_ids, in_quick=False),
    GM_POSTER,
)

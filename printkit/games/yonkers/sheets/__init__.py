"""The sheets of Yonkers, in the order of binding. The GM's come last."""

from printkit.games.yonkers.content import Content, Table
from printkit.games.yonkers.sheets.buildings import BUILDINGS
from printkit.games.yonkers.sheets.cover import COVER
from printkit.games.yonkers.sheets.crates import CRATES
from printkit.games.yonkers.sheets.gm import GM_NOTES, GM_PIECES
from printkit.games.yonkers.sheets.helipad import HELIPAD
from printkit.games.yonkers.sheets.minis import MINIS
from printkit.games.yonkers.sheets.pieces import LOOT, MARKERS
from printkit.games.yonkers.sheets.posters import BRIEFING, SET_UP, VICTORY
from printkit.games.yonkers.sheets.public import public
from printkit.games.yonkers.sheets.reference import REFERENCE
from printkit.games.yonkers.sheets.roster import ROSTER
from printkit.games.yonkers.sheets.ruler import RULER
from printkit.plan.pages.house_rules import house_rules_kind, rulings_kind
from printkit.plan.sheets import SheetKind

_PUBLIC: tuple[SheetKind[Table], ...] = (
    COVER,
    BRIEFING,
    REFERENCE,
    rulings_kind("Y-2R", lambda table: table.passages.rulings),
    ROSTER,
    VICTORY,
    SET_UP,
    MINIS,
    CRATES,
    LOOT,
    MARKERS,
    RULER,
    HELIPAD,
    BUILDINGS,
)
KINDS: tuple[SheetKind[Content], ...] = (
    *map(public, _PUBLIC),
    GM_NOTES,
    house_rules_kind("Y-13G", lambda content: content.gm_notes, gm_only=True),
    GM_PIECES,
)

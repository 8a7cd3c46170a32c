"""The sheets of an Infestation pack, in the order of binding."""

from dataclasses import replace

from printkit.games.infestation.content import Content
from printkit.games.infestation.sheets.briefings import BRIEFINGS
from printkit.games.infestation.sheets.cards import CARDS
from printkit.games.infestation.sheets.charts import CHARTS
from printkit.games.infestation.sheets.cover import COVER
from printkit.games.infestation.sheets.dice import DICE
from printkit.games.infestation.sheets.minis import MINIS
from printkit.games.infestation.sheets.profiles import PROFILES
from printkit.games.infestation.sheets.references import REFERENCES
from printkit.games.infestation.sheets.scenarios import SCENARIOS
from printkit.games.infestation.sheets.tables import TABLES
from printkit.games.infestation.sheets.tiles import HEX_TILES, SQUARE_TILES
from printkit.games.infestation.sheets.tools import TOOLS
from printkit.plan.pages.house_rules import house_rules_kind, rulings_kind
from printkit.plan.sheets import SheetKind

KINDS: tuple[SheetKind[Content], ...] = (
    COVER,
    REFERENCES,
    rulings_kind("N-1R", lambda content: content.passages.rulings),
    PROFILES,
    TABLES,
    # The full pack has these with its tables.
    replace(house_rules_kind("N-2R", lambda content: content.passages.house_rules), in_full=False),
    BRIEFINGS,
    CHARTS,
    SCENARIOS,
    CARDS,
    MINIS,
    DICE,
    TOOLS,
    SQUARE_TILES,
    HEX_TILES,
    house_rules_kind("N-2G", lambda content: content.passages.gm_notes, gm_only=True),
)

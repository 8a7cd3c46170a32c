"""The sheets of The Fight, in the order of binding."""

from printkit.games.the_fight.content import Content
from printkit.games.the_fight.sheets.cards import GEAR
from printkit.games.the_fight.sheets.characters import CARD, CHARACTER_SHEET
from printkit.games.the_fight.sheets.cover import COVER, scene
from printkit.games.the_fight.sheets.dials import CLOCK, WHEEL
from printkit.games.the_fight.sheets.maps import MAP
from printkit.games.the_fight.sheets.minis import MINIS
from printkit.games.the_fight.sheets.posters import POSTER
from printkit.games.the_fight.sheets.scenarios import SCENARIO
from printkit.games.the_fight.sheets.threats import THREAT
from printkit.games.the_fight.sheets.tracks import AMMUNITION
from printkit.plan.pages.house_rules import house_rules_kind, rulings_kind
from printkit.plan.sheets import SheetKind

KINDS: tuple[SheetKind[Content], ...] = (
    COVER,
    CHARACTER_SHEET,
    POSTER,
    rulings_kind("F-2R", lambda content: content.passages.rulings),
    house_rules_kind("F-3", lambda content: content.passages.house_rules, scene),
    SCENARIO,
    CARD,
    THREAT,
    GEAR,
    WHEEL,
    CLOCK,
    AMMUNITION,
    MAP,
    MINIS,
    house_rules_kind("F-3G", lambda content: content.passages.gm_notes, gm_only=True),
)

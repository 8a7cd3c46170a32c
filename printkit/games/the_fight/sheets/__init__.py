"""The sheets of The Fight, in the order of binding."""

from printkit.games.the_fight.content import Content
from printkit.games.the_fight.sheets.cards import GEAR
from printkit.games.the_fight.sheets.characters import CARD, CHARACTER_SHEET
from printkit.games.the_fight.sheets.cover import COVER
from printkit.games.the_fight.sheets.dials import CLOCK, WHEEL
from printkit.games.the_fight.sheets.maps import MAP
from printkit.games.the_fight.sheets.minis import MINIS
from printkit.games.the_fight.sheets.posters import OWN_RULES, POSTER
from printkit.games.the_fight.sheets.threats import THREAT
from printkit.games.the_fight.sheets.tracks import AMMUNITION
from printkit.plan.sheets import SheetKind

KINDS: tuple[SheetKind[Content], ...] = (
    COVER,
    CHARACTER_SHEET,
    POSTER,
    OWN_RULES,
    CARD,
    THREAT,
    GEAR,
    WHEEL,
    CLOCK,
    AMMUNITION,
    MAP,
    MINIS,
)

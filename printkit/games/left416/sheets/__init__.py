"""The sheets of Left 4:16 Dead, in the order of binding."""

from dataclasses import replace

from printkit.games.left416.content import Content
from printkit.games.left416.sheets.buildings import BUILDINGS
from printkit.games.left416.sheets.card import CARD
from printkit.games.left416.sheets.cover import COVER, at_bay
from printkit.games.left416.sheets.crib import CRIB
from printkit.games.left416.sheets.gm.guide import GM_GUIDE
from printkit.games.left416.sheets.gm.mission import MISSION
from printkit.games.left416.sheets.gm.screen import GM_SCREEN
from printkit.games.left416.sheets.gm.spider import SPIDER
from printkit.games.left416.sheets.handouts import HANDOUTS
from printkit.games.left416.sheets.leaflet import LEAFLET
from printkit.games.left416.sheets.people import PEOPLE
from printkit.games.left416.sheets.player_sheet import PLAYER_SHEET
from printkit.games.left416.sheets.player_spider import PLAYER_SPIDER
from printkit.games.left416.sheets.posters import POSTERS
from printkit.games.left416.sheets.route_map import ROUTE_MAP
from printkit.games.left416.sheets.table.backdrops import BACKDROPS
from printkit.games.left416.sheets.table.gear import GEAR_CARDS
from printkit.games.left416.sheets.table.minis import MINIS
from printkit.games.left416.sheets.table.range_map import RANGE_MAP
from printkit.games.left416.sheets.table.tokens import TOKEN_SHEET
from printkit.plan.pages.house_rules import house_rules_kind
from printkit.plan.sheets import SheetKind

KINDS: tuple[SheetKind[Content], ...] = (
    COVER,
    PLAYER_SHEET,
    PLAYER_SPIDER,
    replace(POSTERS, art_group="rules"),
    CRIB,
    house_rules_kind("CC-4R", lambda content: content.passages.house_rules, at_bay),
    ROUTE_MAP,
    replace(LEAFLET, art_group="rules"),
    replace(GM_GUIDE, art_group="rules"),
    replace(SPIDER, art_group="scenario"),
    replace(MISSION, art_group="scenario"),
    HANDOUTS,
    replace(GM_SCREEN, art_group="rules"),
    replace(CARD, art_group="rules"),
    RANGE_MAP,
    BACKDROPS,
    TOKEN_SHEET,
    GEAR_CARDS,
    replace(PEOPLE, art_group="scenario"),
    replace(MINIS, art_group="scenario"),
    replace(BUILDINGS, art_group="scenario"),
)

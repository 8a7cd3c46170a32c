"""Loot cards with a token for each thing found, and markers for what lasts beyond a turn."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.gear import gear_picture
from printkit.art.geometry import Box, rounded
from printkit.art.signs import sign
from printkit.games.decks import portrait
from printkit.games.passages import Passage
from printkit.games.yonkers.content import Table
from printkit.games.yonkers.models.items import Kit, Loot
from printkit.games.yonkers.sheets import cast
from printkit.games.yonkers.sheets.art.models import crate_picture
from printkit.i18n import N_, active_theme, gettext
from printkit.options import Options
from printkit.plan.decks.cards import Card, Deck, Picture, blank, literal
from printkit.plan.decks.sheets import SMALL_CARDS, tiled_deck, tiles
from printkit.plan.kinds import single
from printkit.plan.pieces import token_styles
from printkit.plan.pieces.counters import TOKENS, Marker, token
from printkit.plan.pieces.pieces_in_rows import Grid, Tile, tile_pages
from printkit.plan.pieces.strip_markdown import unmarked, without_ruling_mark
from printkit.plan.pieces.token_styles import Outline, Style
from printkit.plan.sheet_ids import blank_id
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind, Stock
from printkit.problems import where_of

_LOOT, _MARKERS = N_("Loot cards"), N_("Markers")
_FINDS = Grid(7, 11)
_CORNERS = 4

#: By the end of a passage's id: the look, the pictogram, and how many rows of tokens.
_STATES = {
    "groan": (Style(Role.PAPER, Role.DANGER), "noise", 2),
    "gunfire": (Style(Role.SIGNAL, Role.ON_SIGNAL, Outline.OCTAGON), "crosshair", 1),
    "down": (token_styles.PLAIN, "incapacitated", 1),
    "rising": (Style(Role.PANEL, Role.DANGER, Outline.OCTAGON), "claw", 1),
    "dry": (token_styles.CAUTION, "bullet", 1),
    "held": (Style(Role.PAPER, Role.INK, Outline.DISC), "hand", 1),
    "infected": (token_styles.THREAT, "infected", 1),
    "turned": (Style(Role.BANNER, Role.ON_BANNER, Outline.DISC), "skull", 1),
}


def passage_card(id_: str, passage: Passage, type_: str, paint: Callable[[Box], Group]) -> Card:
    rules = [without_ruling_mark(passage.text)]
    return Card(
        id_,
        passage.title,
        type_,
        "search",
        Role.SIGNAL,
        picture=Picture(paint),
        rules=rules,
        where=where_of(passage.text),
    )


def _refill(gun: Kit, box: Box) -> Group:
    """A box of ammunition, and what it is for."""
    split = box.left + box.width * 0.42
    return group(
        gear_picture("ammo-box", box._replace(right=split)),
        gear_picture(gun.picture, box._replace(left=split + 1.5)),
    )


def _crate(box: Box) -> Group:
    return crate_picture(active_theme()).fitted(box)


def _query(box: Box) -> Group:
    return sign("warning", "question").fitted(box)


def _picture(table: Table, loot: Loot) -> Picture:
    if loot.drawing:
        return Picture(partial(gear_picture, loot.drawing))
    if loot.brings:
        return portrait(cast.likeness(table, table.humans[loot.brings]))
    if gun := next((kit for kit in table.kit if loot.refills(kit)), None):
        return Picture(partial(_refill, gun))
    if loot.gives:
        return Picture(partial(gear_picture, table.kit[loot.gives[0].kit].picture))
    return Picture(_crate)


def _cards(table: Table) -> list[Card]:
    by_crate = {
        loot.crate: Card(
            loot.id,
            loot.name,
            gettext("Crate {number}", number=loot.crate),
            "search",
            Role.SIGNAL,
            picture=_picture(table, loot),
            rules=[literal(loot.text)],
            where=loot.where,
        )
        for loot in table.loot
    }
    if number := table.sealed_crate:
        type_ = gettext("Crate {number}", number=number)
        by_crate[number] = passage_card("loot-sealed", table.passages["loot-sealed"], type_, _query)
    nothing = passage_card(
        "loot-nothing", table.passages["loot-nothing"], gettext("No number"), _crate
    )
    cards = [*(by_crate[n] for n in sorted(by_crate)), replace(nothing, colour=Role.RULE)]
    lines = gettext("Crate"), gettext("What it holds"), gettext("What it does")
    id_, spare = blank_id({card.id for card in cards}), SMALL_CARDS.to_fill_row(len(cards))
    return [*cards, blank(id_, gettext("Your own"), lines, copies=spare)]


def _find(kit: Kit) -> Tile:
    room = _FINDS.box.grown(-1)
    inside = room.grown(-1.2)
    name = inside._replace(top=inside.bottom - 4.4)
    return Tile(
        _FINDS,
        group(
            Shape(rounded(room.polygon, 1.2), Role.PANEL),
            gear_picture(kit.picture, inside._replace(bottom=name.top - 0.4)),
            Label(kit.name, name, 8, "display"),
        ),
    )


def _plan_loot(table: Table, options: Options, ids: Sequence[str]) -> list[Sheet]:
    deck = tiled_deck("loot", gettext(_LOOT), SMALL_CARDS, _cards(table))
    compose = partial(_loot, table, deck)
    return [Sheet("loot", deck.title, "Y-8", compose, stock=Stock.CARD, deck=deck)]


def _loot(table: Table, deck: Deck, settings: PageSettings) -> list[Page]:
    supplies = [(table.kit[each.kit], each.count) for loot in table.loot for each in loot.gives]
    finds = [tile for kit, count in supplies for tile in [_find(kit)] * count]
    return tile_pages(
        [*tiles(deck, SMALL_CARDS), *finds],
        deck.title,
        gettext("Hand over a card, and its tokens, when its crate is opened."),
    )


def _markers(table: Table, settings: PageSettings) -> list[Page]:
    tokens: list[Tile] = []
    reminders = []
    for state, (style, icon, rows) in _STATES.items():
        passage = table.passages[f"marker-{state}"]
        tokens += [token(style, passage.title, icon)] * rows * TOKENS.columns
        reminders.append(Marker(style, icon, passage.title, [unmarked(passage.text)]).tile())
    tokens += [token(token_styles.OFFICIAL, str(number)) for number in range(1, _CORNERS + 1)]
    tokens += [token(token_styles.HELP, gettext("Exit"), "run")] * TOKENS.to_fill_row(len(tokens))
    note = gettext("Keep the large ones by the table as a key. The numbers are for the corners.")
    return tile_pages([*reminders, *tokens], gettext(_MARKERS), note)


LOOT = SheetKind("loot", _LOOT, _plan_loot)
MARKERS = single("markers", _MARKERS, "Y-9", _markers, Stock.CARD)

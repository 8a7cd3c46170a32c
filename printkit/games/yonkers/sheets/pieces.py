"""Loot cards with a token for each thing found, and markers for what lasts beyond a turn."""

from collections.abc import Callable
from functools import partial

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.gear import gear_picture
from printkit.art.geometry import Box, rounded
from printkit.art.signs import sign
from printkit.games.figures import Likeness
from printkit.games.yonkers.content import Table
from printkit.games.yonkers.models.items import Kit, Loot
from printkit.games.yonkers.sheets import cast
from printkit.games.yonkers.sheets.art.models import crate_picture
from printkit.i18n import N_, gettext
from printkit.plan.kinds import single
from printkit.plan.pieces import token_styles
from printkit.plan.pieces.counters import TOKENS, Marker, token
from printkit.plan.pieces.pieces_in_rows import Grid, Tile, tile_pages
from printkit.plan.pieces.small_cards import CARDS, SmallCard, Suit
from printkit.plan.pieces.strip_markdown import unmarked
from printkit.plan.pieces.token_styles import Outline, Style
from printkit.plan.sheets import Page, PageSettings, Stock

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


def crate_suit(number: int) -> Suit:
    return Suit(gettext("Crate {number}", number=number), "search", token_styles.CAUTION)


def _refill(gun: Kit, box: Box) -> Group:
    """A box of ammunition, and what it is for."""
    split = box.left + box.width * 0.42
    return group(
        gear_picture("ammo-box", box._replace(right=split)),
        gear_picture(gun.picture, box._replace(left=split + 1.5)),
    )


def _framed(who: Likeness, box: Box) -> Group:
    return group(
        Shape(box.polygon, Role.PANEL),
        who.portrait(box.width, box.height).moved(box.left, box.top),
    )


def _picture(table: Table, loot: Loot, settings: PageSettings) -> Callable[[Box], Group]:
    if loot.drawing:
        return partial(gear_picture, loot.drawing)
    if loot.brings:
        return partial(_framed, cast.likeness(table, table.humans[loot.brings]))
    if gun := next((kit for kit in table.kit if loot.refills(kit)), None):
        return partial(_refill, gun)
    if loot.gives:
        return partial(gear_picture, table.kit[loot.gives[0].kit].picture)
    return crate_picture(settings.theme).fitted


def _cards(table: Table, settings: PageSettings) -> list[SmallCard]:
    cards = {
        loot.crate: SmallCard(
            crate_suit(loot.crate),
            loot.id,
            loot.name,
            _picture(table, loot, settings),
            rules=[loot.text],
        )
        for loot in table.loot
    }
    if number := table.sealed_crate:
        ask, query = table.passages["loot-sealed"], sign("warning", "question").fitted
        cards[number] = SmallCard(
            crate_suit(number), "", ask.title, query, rules=[unmarked(ask.text)]
        )
    nothing = table.passages["loot-nothing"]
    suit, picture = (
        Suit(gettext("No number"), "search", token_styles.PLAIN),
        crate_picture(settings.theme).fitted,
    )
    deck = [cards[n] for n in sorted(cards)]
    deck.append(SmallCard(suit, "", nothing.title, picture, rules=[unmarked(nothing.text)]))
    blank = SmallCard(
        Suit(gettext("Your own"), "pencil", token_styles.PLAIN),
        rules=(gettext("Crate"), gettext("What it holds"), gettext("What it does")),
    )
    return deck + [blank] * CARDS.to_fill_row(len(deck))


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


def _loot(table: Table, settings: PageSettings) -> list[Page]:
    supplies = [(table.kit[each.kit], each.count) for loot in table.loot for each in loot.gives]
    finds = [tile for kit, count in supplies for tile in [_find(kit)] * count]
    tiles = [*(card.tile() for card in _cards(table, settings)), *finds]
    return tile_pages(
        tiles,
        gettext(_LOOT),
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


LOOT = single("loot", _LOOT, "Y-8", _loot, Stock.CARD)
MARKERS = single("markers", _MARKERS, "Y-9", _markers, Stock.CARD)

"""Gear cards: enough for this table's starting kits and the scenario's finds, and some blanks."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from printkit.art.colour import Role
from printkit.art.gear import gear_picture
from printkit.games.left416.content import Content
from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.models.terms import Range, Slot
from printkit.games.left416.sheets.choosing import by_slot
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.decks.cards import Card, Deck, Picture, blank, literal
from printkit.plan.decks.sheets import SMALL_CARDS, tiled_deck, tiles
from printkit.plan.pieces.pieces_in_rows import tile_pages
from printkit.plan.pieces.strip_markdown import unmarked, without_ruling_mark
from printkit.plan.sheet_ids import blank_id, footer_ids
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind, Stock

_TITLE = N_("Gear cards")
#: The type, pictogram and colour of each slot's cards.
_TYPES = {
    Slot.HAND: (N_("Hand weapon"), "fist", Role.RULE),
    Slot.PISTOL: (N_("Pistol"), "pistol", Role.SIGNAL),
    Slot.MAIN: (N_("Main weapon"), "crosshair", Role.BANNER),
    Slot.FIXED: (N_("Fixed weapon"), "pin", Role.MUTED),
    Slot.GRENADE: (N_("Grenade"), "grenade", Role.DANGER),
}
_FIRST_AID = N_("First aid"), "first-aid", Role.SAFE


def _copies(content: Content) -> dict[str, int]:
    """Of each item: all that could be in hand at once, and never none."""
    kits = [content.kit(survivor) for survivor in content.cast]
    kits += [content.kit()] * (content.players - len(kits))
    wanted = Counter(item.id for kit in kits for item in (*kit.weapons.values(), *kit.first_aid))
    for mission in content.scenario.missions:
        wanted.update(content.gear(name).id for lure in mission.temptations for name in lure.finds)
    # Nobody may carry two of anything.
    return {item.id: min(max(wanted[item.id], 1), content.players) for item in _items(content)}


def _items(content: Content) -> list[Weapon | FirstAid]:
    return [*by_slot(content.weapons), *content.first_aid]


def _card(content: Content, item: Weapon | FirstAid, copies: int) -> Card:
    (type_, icon, colour), stats = _FIRST_AID, []
    if isinstance(item, Weapon):
        type_, icon, colour = _TYPES[item.slot]
        if item.slot is not Slot.GRENADE:
            stats = [(at.label, str(dice or "–")) for at, dice in item.ranges.items()]
    return Card(
        item.id,
        item.name,
        gettext(type_),
        icon,
        colour,
        picture=Picture(partial(gear_picture, item.drawing)),
        rules=[without_ruling_mark(passage.text) for passage in content.instructions[item.id]],
        flavour=literal(item.about),
        stats=stats,
        copies=copies,
        where=item.where,
    )


def _blank_id(content: Content) -> str:
    return blank_id({item.id for item in _items(content)})


def _choices(content: Content, options: Options) -> Sequence[str]:
    return [*(item.id for item in _items(content)), _blank_id(content)]


def _plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
    counts = _copies(content)
    cards = [_card(content, item, counts[item.id]) for item in _items(content) if item.id in ids]
    if (id_ := _blank_id(content)) in ids:
        # To the end of the page. They never start one, unless they are all there is.
        dealt = sum(card.copies for card in cards)
        copies = SMALL_CARDS.to_fill_page(dealt) if dealt else SMALL_CARDS.columns
        lines = gettext("New name"), gettext("Slot"), gettext("It used to be")
        boxes = [range_.label for range_ in Range]
        cards.append(blank(id_, gettext("Improved weapon"), lines, boxes, copies, "wrench"))
    deck = tiled_deck("gear", gettext(_TITLE), SMALL_CARDS, cards)
    compose = partial(_compose, deck, unmarked(content.passages["weapon-slots"].text))
    named = footer_ids(ids, _choices(content, options))
    return [Sheet("gear", deck.title, "CC-10", compose, named, Stock.CARD, deck=deck)]


def _compose(deck: Deck, limit: str, settings: PageSettings) -> list[Page]:
    return tile_pages(tiles(deck, SMALL_CARDS), deck.title, limit)


GEAR_CARDS = SheetKind("gear", _TITLE, _plan, _choices, in_quick=False)

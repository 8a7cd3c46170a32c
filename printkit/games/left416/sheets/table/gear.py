"""Gear cards: enough for this table's starting kits and the scenario's finds, and some blanks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from printkit.art.colour import Role
from printkit.art.gear import gear_picture
from printkit.games.left416.content import Content
from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.models.terms import Range, Slot
from printkit.games.left416.sheets.choosing import by_slot
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.pieces import token_styles
from printkit.plan.pieces.pieces_in_rows import tile_pages
from printkit.plan.pieces.small_cards import CARDS, SmallCard, Suit
from printkit.plan.pieces.strip_markdown import unmarked
from printkit.plan.pieces.token_styles import Style
from printkit.plan.sheet_ids import blank_id, footer_ids
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind, Stock

_TITLE = N_("Gear cards")
_SUITS = {
    Slot.HAND: Suit(N_("Hand weapon"), "fist", token_styles.QUIET),
    Slot.PISTOL: Suit(N_("Pistol"), "pistol", token_styles.CAUTION),
    Slot.MAIN: Suit(N_("Main weapon"), "crosshair", token_styles.OFFICIAL),
    Slot.FIXED: Suit(N_("Fixed weapon"), "pin", Style(Role.MUTED, Role.PAPER)),
    Slot.GRENADE: Suit(N_("Grenade"), "grenade", token_styles.THREAT),
}
_FIRST_AID = Suit(N_("First aid"), "first-aid", token_styles.HELP)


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


def _card(content: Content, item: Weapon | FirstAid) -> SmallCard:
    suit, stats = _FIRST_AID, []
    if isinstance(item, Weapon):
        suit = _SUITS[item.slot]
        if item.slot is not Slot.GRENADE:
            stats = [(at.label, str(dice or "–")) for at, dice in item.ranges.items()]
    suit = replace(suit, name=gettext(suit.name))
    rules = [unmarked(passage.text) for passage in content.instructions[item.id]]
    picture = partial(gear_picture, item.drawing)
    return SmallCard(suit, item.id, item.name, picture, stats, rules, item.about)


def _blank(content: Content) -> SmallCard:
    return SmallCard(
        Suit(gettext("Improved weapon"), "wrench", token_styles.PLAIN),
        blank_id({item.id for item in _items(content)}),
        stats=[(range_.label, "") for range_ in Range],
        rules=(gettext("New name"), gettext("Slot"), gettext("It used to be")),
    )


def _choices(content: Content, options: Options) -> Sequence[str]:
    return [*(item.id for item in _items(content)), _blank(content).id]


def _plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
    counts = _copies(content)
    deck = [(_card(content, item), counts[item.id]) for item in _items(content) if item.id in ids]
    if (blank := _blank(content)).id in ids:
        deck.append((blank, _blanks(sum(count for _, count in deck))))
    compose = partial(_compose, deck, unmarked(content.passages["weapon-slots"].text))
    named = footer_ids(ids, _choices(content, options))
    return [Sheet("gear", gettext(_TITLE), "CC-10", compose, named, Stock.CARD)]


def _blanks(dealt: int) -> int:
    """To the end of the page. They never start one, unless they are all there is."""
    return CARDS.to_fill_page(dealt) if dealt else CARDS.columns


def _compose(
    deck: Sequence[tuple[SmallCard, int]], limit: str, settings: PageSettings
) -> list[Page]:
    tiles = (tile for card, count in deck for tile in [card.tile()] * count)
    return tile_pages(tiles, gettext(_TITLE), limit)


GEAR_CARDS = SheetKind("gear", _TITLE, _plan, _choices, in_quick=False)

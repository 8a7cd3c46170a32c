"""Weapon cards, and a set of perk cards for each player."""

from collections.abc import Sequence
from functools import partial

from printkit.art.colour import Role
from printkit.art.gear import gear_picture
from printkit.games.the_fight.arithmetic import carry
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.models.items import Perk, Weapon
from printkit.games.the_fight.sheets.art.things import bottle
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.decks.cards import Card, Deck, Picture, blank, literal
from printkit.plan.decks.sheets import SMALL_CARDS, tiled_deck, tiles
from printkit.plan.pieces.pieces_in_rows import tile_pages
from printkit.plan.pieces.strip_markdown import unmarked
from printkit.plan.sheet_ids import Names, blank_id, footer_ids
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind, Stock

_TITLE = N_("Weapon and perk cards")


def _names(content: Content) -> Names:
    return Names(weapon=content.weapons.ids, perk=content.perks.ids)


def _choices(content: Content, options: Options) -> Sequence[str]:
    return [*(ids := _names(content).all()), blank_id(ids)]


def _plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
    names = _names(content)
    cards = [_weapon(names.of("weapon", each.id), each, content) for each in content.weapons]
    lines = gettext("Name"), gettext("Skill"), gettext("Notes")
    boxes = gettext("Damage"), gettext("Natural 12")
    spare = SMALL_CARDS.to_fill_row(len(cards) + 1) + 1
    cards.append(blank(blank_id(names.all()), gettext("Weapon"), lines, boxes, spare))
    cards += [_perk(names.of("perk", each.id), each, options.players) for each in content.perks]
    deck = tiled_deck(
        "gear", gettext(_TITLE), SMALL_CARDS, (card for card in cards if card.id in ids)
    )
    compose = partial(_compose, deck, unmarked(content.passages["house-value"].text))
    named = footer_ids(ids, _choices(content, options))
    return [Sheet("gear", deck.title, "F-6", compose, named, Stock.CARD, deck=deck)]


def _compose(deck: Deck, note: str, settings: PageSettings) -> list[Page]:
    return tile_pages(tiles(deck, SMALL_CARDS), deck.title, note)


def _weapon(id_: str, weapon: Weapon, content: Content) -> Card:
    target = content.commonest
    result = carry(weapon.damage, target.toughness).told
    type_, icon, colour = (
        (gettext("Gun · uses ammunition"), "bullet", Role.BANNER)
        if weapon.fires
        else (gettext("Hand weapon"), "fist", Role.RULE)
    )
    return Card(
        id_,
        weapon.name,
        type_,
        icon,
        colour,
        picture=Picture(partial(gear_picture, weapon.picture)),
        rules=[
            literal(gettext("Roll {skill}.", skill=weapon.skill)),
            literal(gettext("{threat}: {result}.", threat=target.name, result=result)),
        ],
        flavour=literal(weapon.about),
        stats=[
            (gettext("Damage"), f"{weapon.damage}{weapon.mark('damage')}"),
            (gettext("Natural 12"), str(2 * weapon.damage)),
        ],
        where=weapon.where,
    )


def _perk(id_: str, perk: Perk, copies: int) -> Card:
    rules = [perk.text, gettext("* A house effect.") if perk.mark("text") else ""]
    return Card(
        id_,
        perk.name,
        gettext("Perk"),
        "star",
        Role.SIGNAL,
        picture=Picture(partial(bottle, perk)),
        rules=[literal(rule) for rule in rules if rule],
        stats=[(gettext("Points"), f"{perk.cost}{perk.mark('cost')}")],
        copies=copies,
        where=perk.where,
    )


GEAR = SheetKind("gear", _TITLE, _plan, _choices)

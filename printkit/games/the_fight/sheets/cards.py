"""Weapon cards, and a set of perk cards for each player."""

from functools import partial

from printkit.art.gear import gear_picture
from printkit.games.the_fight.arithmetic import carry
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.models.items import Perk, Weapon
from printkit.games.the_fight.sheets.art.things import bottle
from printkit.i18n import N_, gettext
from printkit.plan.kinds import single
from printkit.plan.pieces import token_styles
from printkit.plan.pieces.pieces_in_rows import tile_pages
from printkit.plan.pieces.small_cards import CARDS, SmallCard, Suit
from printkit.plan.pieces.strip_markdown import unmarked
from printkit.plan.sheets import Page, PageSettings, Stock

_TITLE = N_("Weapon and perk cards")


def _compose(content: Content, settings: PageSettings) -> list[Page]:
    tiles = [_weapon(weapon, content).tile() for weapon in content.weapons]
    tiles += [_blank().tile()] * (CARDS.to_fill_row(len(tiles) + 1) + 1)
    for perk in content.perks:
        tiles += [_perk(perk).tile()] * settings.options.players
    return tile_pages(tiles, gettext(_TITLE), unmarked(content.passages["house-value"].text))


def _blank() -> SmallCard:
    return SmallCard(
        Suit(gettext("Weapon"), "pencil", token_styles.PLAIN),
        stats=[(gettext("Damage"), ""), (gettext("Natural 12"), "")],
        rules=[gettext("Name"), gettext("Skill"), gettext("Notes")],
    )


def _weapon(weapon: Weapon, content: Content) -> SmallCard:
    target = content.commonest
    result = carry(weapon.damage, target.toughness).told
    return SmallCard(
        Suit(gettext("Gun · uses ammunition"), "bullet", token_styles.OFFICIAL)
        if weapon.fires
        else Suit(gettext("Hand weapon"), "fist", token_styles.QUIET),
        weapon.id,
        weapon.name,
        partial(gear_picture, weapon.picture),
        [
            (gettext("Damage"), f"{weapon.damage}{weapon.mark('damage')}"),
            (gettext("Natural 12"), str(2 * weapon.damage)),
        ],
        [
            gettext("Roll {skill}.", skill=weapon.skill),
            gettext("{threat}: {result}.", threat=target.name, result=result),
        ],
        weapon.about,
    )


def _perk(perk: Perk) -> SmallCard:
    stats = [(gettext("Points"), f"{perk.cost}{perk.mark('cost')}")]
    rules = [perk.text, gettext("* A house effect.") if perk.mark("text") else ""]
    suit = Suit(gettext("Perk"), "star", token_styles.CAUTION)
    return SmallCard(suit, perk.id, perk.name, partial(bottle, perk), stats, rules)


GEAR = single("gear", _TITLE, "F-6", _compose, Stock.CARD)

"""Weapon cards, and a set of perk cards for each player."""

from functools import partial

from printkit.art.gear import gear_picture
from printkit.games.the_fight.arithmetic import carry
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.models.items import Perk, Weapon
from printkit.games.the_fight.sheets.art.things import bottle
from printkit.plan.kinds import single
from printkit.plan.layout.emphasis import unmarked
from printkit.plan.pieces import styles
from printkit.plan.pieces.small_cards import CARDS, SmallCard, Suit
from printkit.plan.pieces.tiles import tile_pages
from printkit.plan.sheets import Page, PageSettings, Stock

_TITLE = "Weapon and perk cards"
_GUN = Suit("Gun · uses ammunition", "bullet", styles.OFFICIAL)
_HAND = Suit("Hand weapon", "fist", styles.QUIET)
_PERK = Suit("Perk", "star", styles.CAUTION)
_BLANK = SmallCard(
    Suit("Weapon", "pencil", styles.PLAIN),
    stats=[("Damage", ""), ("Natural 12", "")],
    rules=["Name", "Skill", "Notes"],
)


def _compose(content: Content, settings: PageSettings) -> list[Page]:
    tiles = [_weapon(weapon, content).tile() for weapon in content.weapons]
    tiles += [_BLANK.tile()] * (CARDS.to_fill_row(len(tiles) + 1) + 1)
    for perk in content.perks:
        tiles += [_perk(perk).tile()] * settings.options.players
    return tile_pages(tiles, _TITLE, unmarked(content.passages["house-value"].text))


def _weapon(weapon: Weapon, content: Content) -> SmallCard:
    target = content.commonest
    return SmallCard(
        _GUN if weapon.fires else _HAND,
        weapon.id,
        weapon.name,
        partial(gear_picture, weapon.picture),
        [
            ("Damage", f"{weapon.damage}{weapon.mark('damage')}"),
            ("Natural 12", str(2 * weapon.damage)),
        ],
        [f"Roll {weapon.skill}.", f"{target.name}: {carry(weapon.damage, target.toughness).told}."],
        weapon.about,
    )


def _perk(perk: Perk) -> SmallCard:
    stats = [("Points", f"{perk.cost}{perk.mark('cost')}")]
    rules = [perk.text, "* A house effect." if perk.mark("text") else ""]
    return SmallCard(_PERK, perk.id, perk.name, partial(bottle, perk), stats, rules)


GEAR = single("gear", _TITLE, "F-6", _compose, Stock.CARD, in_quick=False)

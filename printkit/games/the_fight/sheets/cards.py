"""Weapon cards, and a set of perk cards for each player."""

from functools import partial

from printkit.art.colour import Role
from printkit.art.gear import gear_picture
from printkit.games.the_fight.arithmetic import carry
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.models.items import Perk, Weapon
from printkit.games.the_fight.sheets.art.things import bottle
from printkit.games.the_fight.sheets.kinds import single
from printkit.plan.copyfit import Copyfit
from printkit.plan.counters import Style
from printkit.plan.sheets import Page, Press
from printkit.plan.small_cards import CARDS, SmallCard, Suit
from printkit.plan.tiles import tile_pages

_TITLE = "Weapon and perk cards"
_GUN = Suit("Gun · uses ammunition", "bullet", Style(Role.BANNER, Role.ON_BANNER))
_HAND = Suit("Hand weapon", "fist", Style(Role.PANEL, Role.INK))
_PERK = Suit("Perk", "star", Style(Role.SIGNAL, Role.INK))
_BLANK = SmallCard(
    Suit("Weapon", "pencil", Style(Role.PAPER, Role.INK)),
    stats=[("Damage", ""), ("Natural 12", "")],
    rules=["Name", "Skill", "Notes"],
)


def _compose(content: Content, press: Press) -> list[Page]:
    fit = Copyfit(press.theme)
    tiles = [_weapon(weapon, content).tile(fit) for weapon in content.weapons]
    tiles += [_BLANK.tile(fit)] * (CARDS.to_fill_row(len(tiles) + 1) + 1)
    for perk in content.perks:
        tiles += [_perk(perk).tile(fit)] * press.options.players
    return tile_pages(tiles, _TITLE, content.passages["house-value"].text)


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


GEAR = single("gear", _TITLE, "F-6", _compose, in_quick=False)

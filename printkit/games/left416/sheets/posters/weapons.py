"""The weapons poster: a recognition chart, and the grenades."""

from printkit.games.left416.models.terms import Slot
from printkit.games.left416.sheets.posters.continuation import continuation
from printkit.games.left416.sheets.posters.handbook import Handbook
from printkit.plan.posters import poster_page
from printkit.plan.sheets import Page, Press

# What the first page has room for.
_CHARTED, _GRENADES = 16, 3


def compose(handbook: Handbook, press: Press) -> list[Page]:
    by_slot = sorted(handbook.weapons, key=lambda weapon: list(Slot).index(weapon.slot))
    arms = [weapon for weapon in by_slot if weapon.slot is not Slot.GRENADE]
    grenades = [weapon for weapon in by_slot if weapon.slot is Slot.GRENADE]
    context = {
        "passages": handbook.passages,
        "instructions": handbook.instructions,
        "arms": arms[:_CHARTED],
        "grenades": grenades[:_GRENADES],
    }
    return [
        poster_page(press, "left416/posters/weapons.html", "weapons", context),
        *continuation(handbook, press, "weapons", [*arms[_CHARTED:], *grenades[_GRENADES:]]),
    ]

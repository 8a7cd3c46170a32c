"""The weapons poster: a recognition chart, and the grenades."""

from printkit.art.colour import Role
from printkit.art.scenes import props
from printkit.art.scenes.staging import Element, Scene, scene
from printkit.games.left416.models.gear import Weapon
from printkit.games.left416.models.terms import Slot
from printkit.games.left416.sheets.choosing import by_slot
from printkit.games.left416.sheets.posters.cast import YOU, infected, ranges
from printkit.games.left416.sheets.posters.continuation import continuation
from printkit.games.left416.sheets.posters.handbook import Handbook
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings

# What the first page has room for.
_CHARTED, _GRENADES = 16, 3


def compose(handbook: Handbook, settings: PageSettings) -> list[Page]:
    arms = [weapon for weapon in by_slot(handbook.weapons) if weapon.slot is not Slot.GRENADE]
    grenades = [weapon for weapon in handbook.weapons if weapon.slot is Slot.GRENADE]
    context = {
        "passages": handbook.passages,
        "instructions": handbook.instructions,
        "firing": next(map(_firing, handbook.main_weapons), None),
        "arms": arms[:_CHARTED],
        "grenades": grenades[:_GRENADES],
    }
    return [
        poster_page(settings, "left416/posters/weapons.html", "weapons", context),
        *continuation(handbook, settings, "weapons", [*arms[_CHARTED:], *grenades[_GRENADES:]]),
    ]


def _firing(weapon: Weapon) -> Scene:
    """One weapon at each range, with the kills that it rolls there."""
    bands = ranges(34, 96)
    staged: list[Element] = [infected(1)]
    for band, dice in zip(bands, weapon.ranges.values(), strict=True):
        shooter = YOU("aim" if dice else "ready", band.middle + 18, holding=weapon.drawing)
        kills = props.tag(f"{dice or 'No'} kills", (band.middle, -116), Role.SIGNAL, 17)
        staged += [shooter, kills, *([props.gunfire(shooter, 16)] if dice else [])]
    return scene(*staged, bands=bands)

"""The weapons poster: a recognition chart, and the grenades."""

from printkit.art.colour import Role
from printkit.art.scenes import props
from printkit.art.scenes.staging import Element, Scene, scene
from printkit.games.left416.models.gear import Weapon
from printkit.games.left416.models.terms import Slot
from printkit.games.left416.sheets.choosing import by_slot
from printkit.games.left416.sheets.posters.cast import YOU, infected, ranges
from printkit.games.left416.sheets.posters.content import PosterContent
from printkit.games.left416.sheets.posters.continuation import continuation, split
from printkit.i18n import gettext
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings

# What the first page has room for.
_CHARTED, _GRENADES, _RULED = 16, 3, 3


def compose(content: PosterContent, settings: PageSettings) -> list[Page]:
    all_arms = [weapon for weapon in by_slot(content.weapons) if weapon.slot is not Slot.GRENADE]
    all_grenades = [weapon for weapon in content.weapons if weapon.slot is Slot.GRENADE]
    ruled, more_ruled = split([weapon for weapon in all_arms if weapon.rules], _RULED)
    arms, more_arms = split(all_arms, _CHARTED)
    grenades, more_grenades = split(all_grenades, _GRENADES)
    context = {
        "passages": content.passages,
        "instructions": content.instructions,
        "firing": next(map(_firing, content.main_weapons), None),
        "arms": arms,
        "ruled": ruled,
        "grenades": grenades,
    }
    return [
        poster_page(settings, "left416/posters/weapons.html", "weapons", context),
        *continuation(content, settings, "weapons", [*more_grenades, *more_ruled], more_arms),
    ]


def _firing(weapon: Weapon) -> Scene:
    """One weapon at each range, with the kills that it rolls there."""
    bands = ranges(34, 96)
    staged: list[Element] = [infected(4)]
    for band, dice in zip(bands, weapon.ranges.values(), strict=True):
        shooter = YOU("aim" if dice else "ready", band.middle + 18, holding=weapon.drawing)
        words = gettext("{dice} kills", dice=dice) if dice else gettext("No kills")
        kills = props.tag(words, (band.middle, -116), Role.SIGNAL, 17)
        staged += [shooter, kills, *([props.gunfire(shooter, 16)] if dice else [])]
    return scene(*staged, bands=bands)

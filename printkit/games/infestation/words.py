"""What the pages and the reading edition call doors, cover and aids to sight."""

from typing import NamedTuple

from printkit.games.infestation.models.rules import Cover, Door, Doors, Sewers
from printkit.i18n import N_, gettext

DOORS = {
    Door.LIGHT: N_("Light door"),
    Door.STOUT: N_("Stout door"),
    Door.BARRICADE: N_("Barricade"),
    Door.STEEL: N_("Steel door"),
    Door.VAULT: N_("Vault door"),
}
COVERS = {
    Cover.ORDINARY: N_("Ordinary cover"),
    Cover.FORTIFIED: N_("Fortified cover"),
    Cover.BUNKER: N_("Bunker cover"),
}


class Sight(NamedTuple):
    """How well someone shoots in the dark."""

    aid: str
    clear: int  # how far they shoot as usual
    beyond: str


def hits_to_break(doors: Doors) -> list[tuple[str, int]]:
    return [(gettext(DOORS[sort]), doors.hits[sort]) for sort in Door]


def sights(sewers: Sewers) -> list[Sight]:
    lit = gettext("−{penalty} to hit", penalty=sewers.penalty)
    tracer = gettext("Full range, at an extra −{penalty}", penalty=sewers.tracer_penalty)
    visor = gettext("−{penalty}, with a light", penalty=sewers.penalty)
    return [
        Sight(gettext("No light"), sewers.sight, gettext("No shot")),
        Sight(gettext("A light"), sewers.sight, lit),
        Sight(gettext("Tracer or laser"), sewers.sight, tracer),
        Sight(gettext("Photovisor"), sewers.visor_sight, visor),
    ]

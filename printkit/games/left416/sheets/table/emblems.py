"""The pictogram that each of the Infected carries on its miniature and its markers."""

from printkit.games.left416.models.effects import Dormant, Drag, Maul, Spew, Strike, Stun
from printkit.games.left416.models.infected import Special

HORDE_EMBLEM = "infected"

_BY_EFFECT = {
    Spew: "bile",
    Drag: "tongue",
    Maul: "claw",
    Dormant: "eye",
    Stun: "fist",
    Strike: "hit",
}


def emblem_of(special: Special) -> str:
    """By the first telling thing that it does, so that a pack's own Special has one too."""
    emblems = (_BY_EFFECT.get(type(effect)) for effect in special.effects)
    return next(filter(None, emblems), "skull")

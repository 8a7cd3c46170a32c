"""The icon that each of the Infected carries on its poster, its miniature and its markers."""

from collections.abc import Iterable
from itertools import chain, count

from printkit.games.left416.models.infected import Special

HORDE_EMBLEM = "infected"

_BY_EFFECT = {  # the most telling first
    "charge": "charge",
    "acid": "acid",
    "ride": "grin",
    "spew": "bile",
    "drag": "tongue",
    "maul": "claw",
    "dormant": "eye",
    "stun": "fist",
    "strike": "hit",
    "smoke": "smoke",
    "pin": "hand",
}


def with_emblems(specials: Iterable[Special]) -> list[Special]:
    """Each keeps its own, or takes the first that is free: of its effects', a skull, a number."""
    specials = list(specials)
    dealt = {each.id: each.emblem for each in specials if each.emblem}
    for special in sorted(specials, key=lambda each: not each.where.bundled):
        effects = {each.effect for each in special.effects}
        fitting = [icon for effect, icon in _BY_EFFECT.items() if effect in effects]
        if "tongue" in fitting and not special.has_tongue:
            fitting.remove("tongue")
        choices = chain(fitting, ["skull"], map(str, count(1)))
        dealt.setdefault(special.id, next(name for name in choices if name not in dealt.values()))
    return [each.model_copy(update={"emblem": dealt[each.id]}) for each in specials]

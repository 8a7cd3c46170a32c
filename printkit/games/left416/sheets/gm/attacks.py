"""How each of the Infected attacks, in a line. Its poster has the rules in full."""

from printkit.games.left416.models import effects
from printkit.games.left416.models.infected import Rolls, Special
from printkit.games.left416.passages import COUNTED

HORDE_ATTACK = "Pass: hits all who failed or rolled lower."

_HITS = COUNTED["hits"]


def attack_of(special: Special) -> str:
    return " ".join(filter(None, (_gist(special, effect) for effect in special.effects)))


def _gist(special: Special, effect: effects.SpecialEffect) -> str:
    """Nothing for an effect that deals no blow and stops none."""
    match effect:
        case effects.Spew() | effects.Pin() | effects.Stun() | effects.Strike():
            reach = " at one range" if special.targets == "range" else ""
            return f"{_condition(special, effect)}: {_harm(effect)}{reach}."
        case effects.Drag():
            return f"Drags; {_HITS[effect.hits]} a round at Close." if effect.hits else "Drags."
        case effects.Maul():
            return f"Then {_HITS[effect.hits]} a go."
        case effects.Frenzy():
            woken = "Once woken" if special.effect(effects.Dormant) else "No roll"
            return f"{woken}: {_HITS[effect.hits]} a round, if within reach."
        case effects.Dodge():
            return "Dodges."
        case effects.Burst():
            return "Bursts when killed."
    return ""


def _condition(special: Special, attack: effects.Attack) -> str:
    always = special.rolls is Rolls.ALWAYS_PASSES
    if attack.needs is effects.Needs.SUCCESS:
        return "Always" if always else "Pass"
    return "Ties or beats their die" if always else "Pass that ties or beats their die"


def _harm(attack: effects.Spew | effects.Pin | effects.Stun | effects.Strike) -> str:
    match attack:
        case effects.Spew():
            return "bile"
        case effects.Pin():
            return "pins"
        case effects.Stun():
            return "stuns"
        case effects.Strike():
            return _HITS[attack.hits]

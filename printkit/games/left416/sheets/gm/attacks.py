"""How each of the Infected attacks, in a line. Its poster has the rules in full."""

from printkit.games.left416.content import Content
from printkit.games.left416.models import effects
from printkit.games.left416.models.infected import Rolls, Special
from printkit.games.left416.passages import COUNTED
from printkit.plan.layout.emphasis import unmarked

_HORDE_ATTACK = "Pass: hits all who failed or rolled lower."

_HITS = COUNTED["hits"]


def attack_of(special: Special | None, content: Content) -> str:
    """With no Special, it is the Horde's. A rule that the pack has reworded is given in full."""
    gists = [(content.passages["fight-hits"], _HORDE_ATTACK)]
    if special:
        steps = {step.id: step for step in content.briefings[special.id].steps}
        gists = [(steps[each.effect], _gist(special, each)) for each in special.effects]
    return " ".join(unmarked(rule.text) if rule.is_own else gist for rule, gist in gists if gist)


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

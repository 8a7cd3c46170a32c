"""How each of the Infected attacks, in a line. Its poster has the rules in full."""

from printkit.games.left416.content import Content
from printkit.games.left416.models import effects
from printkit.games.left416.models.infected import Rolls, Special
from printkit.i18n import gettext, ngettext
from printkit.plan.pieces.strip_markdown import unmarked


def attack_of(special: Special | None, content: Content) -> str:
    """With no Special, it is the Horde's. A rule that the pack has reworded is given in full."""
    gists = [
        (content.passages["fight-hits"], gettext("Pass: hits all who failed or rolled lower."))
    ]
    if special:
        steps = {step.id: step for step in content.briefings[special.id].steps}
        gists = [(steps[each.effect], _gist(special, each)) for each in special.effects]
    lines = [unmarked(rule.text) if rule.is_own else gist for rule, gist in gists if gist]
    return " ".join([*lines, unmarked(special.rules)] if special and special.rules else lines)


def _gist(special: Special, effect: effects.SpecialEffect) -> str:
    """An effect in a few words, or none if it deals no blow and stops none."""
    match effect:
        case effects.Attack():
            condition, harm = _condition(special, effect), _harm(effect)
            if special.targets == "range":
                return gettext("{condition}: {harm} at one range.", condition=condition, harm=harm)
            return gettext("{condition}: {harm}.", condition=condition, harm=harm)
        case effects.Haul():
            return _haul(effect)
        case effects.Maul(hits=hits):
            return ngettext("Then {count} hit a go.", "Then {count} hits a go.", hits)
        case effects.Frenzy(hits=hits) if special.effect(effects.Dormant):
            return ngettext(
                "Once woken: {count} hit a round, if within reach.",
                "Once woken: {count} hits a round, if within reach.",
                hits,
            )
        case effects.Frenzy(hits=hits):
            return ngettext(
                "No roll: {count} hit a round, if within reach.",
                "No roll: {count} hits a round, if within reach.",
                hits,
            )
        case effects.Dodge():
            return gettext("Dodges.")
        case effects.Burst():
            return gettext("Bursts when killed.")
    return ""


def _haul(haul: effects.Haul) -> str:
    hits, end = haul.hits, haul.towards.label
    if isinstance(haul, effects.Ride):
        rides = ngettext(
            "Rides; {count} hit a round at {range}.",
            "Rides; {count} hits a round at {range}.",
            hits,
            range=end,
        )
        return rides if hits else gettext("Rides.")
    drags = ngettext(
        "Drags; {count} hit a round at {range}.",
        "Drags; {count} hits a round at {range}.",
        hits,
        range=end,
    )
    return drags if hits else gettext("Drags.")


def _condition(special: Special, attack: effects.Attack) -> str:
    always = special.rolls is Rolls.ALWAYS_PASSES
    if attack.needs is effects.Needs.SUCCESS:
        return gettext("Always") if always else gettext("Pass")
    if always:
        return gettext("Ties or beats their die")
    return gettext("Pass that ties or beats their die")


def _harm(attack: effects.OnItsGo) -> str:
    match attack:
        case effects.Spew():
            return gettext("bile")
        case effects.Pin():
            return gettext("pins")
        case effects.Stun():
            return gettext("stuns")
        case effects.Charge():
            return gettext("charges to Close")
        case effects.Acid():
            return gettext("acid")
        case effects.Strike():
            return ngettext("{count} hit", "{count} hits", attack.hits)

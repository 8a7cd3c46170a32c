"""Grenades. While one is live, `Fight.ability` applies its `distract` effect."""

from printkit.games.left416.fight import events
from printkit.games.left416.fight.participants import Fighter, LiveGrenade
from printkit.games.left416.fight.state import Fight
from printkit.games.left416.models.effects import Blast, Burn
from printkit.games.left416.models.terms import Slot


def throw(fight: Fight, thrower: Fighter) -> None:
    grenade = LiveGrenade(thrower.drop(Slot.GRENADE), fight.round.number)
    fight.grenades.append(grenade)
    fight.record(events.Threw(thrower, grenade.weapon))
    if (blast := grenade.weapon.effect(Blast)) and not blast.delay:
        _explode(fight, grenade, blast)


def burn(fight: Fight) -> None:
    """Applies the fire of live grenades, as a round starts."""
    for grenade in fight.grenades:
        if fire := grenade.weapon.effect(Burn):
            for fighter in fight.at(fire.range):
                fight.hit(fighter, grenade.weapon.id, fire.hits)


def count_down(fight: Fight) -> None:
    """Explodes each grenade whose fuse has run out, as a round ends."""
    for grenade in fight.grenades:
        blast = grenade.weapon.effect(Blast)
        if blast and blast.delay and grenade.thrown_in + blast.delay == fight.round.number:
            _explode(fight, grenade, blast)


def _explode(fight: Fight, grenade: LiveGrenade, blast: Blast) -> None:
    grenade.exploded = True
    fight.record(events.Exploded(grenade.weapon, max(blast.kills.roll(fight.simulation.die), 0)))
    fight.remove_tokens(blast.tokens)
    for fighter in fight.at(blast.range):
        fight.hit(fighter, grenade.weapon.id, blast.hits)

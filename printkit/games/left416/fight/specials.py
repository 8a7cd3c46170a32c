"""What Specials do: one handler for each effect that their content files can name.

`dodge`, `release` and `dormant` do nothing by themselves. They change what a Survivor can do, so
they are looked for where a Survivor tries it.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from printkit.games.left416.fight import events
from printkit.games.left416.fight.participants import DISTANCE, Fighter, Monster, Puddle
from printkit.games.left416.fight.state import Fight
from printkit.games.left416.models import effects
from printkit.games.left416.models.effects import Effect

Handler = Callable[[Effect, Fight, Monster], None]


class Moment(Enum):
    ROUND_STARTS = auto()
    ITS_GO = auto()
    SHOT_FAILS = auto()
    IT_DIES = auto()
    ROUND_ENDS = auto()


_HANDLERS: dict[type, tuple[Moment, Handler[Any]]] = {}


def apply_effects(moment: Moment, fight: Fight, monster: Monster) -> None:
    """Applies those of its effects that belong to this moment, in the order of its file."""
    for effect in monster.special.effects:
        when, handler = _HANDLERS.get(type(effect), (None, None))
        if handler and when is moment:
            handler(effect, fight, monster)


def _on(moment: Moment, *kinds: type[Effect]) -> Callable[[Handler[Effect]], Handler[Effect]]:
    def register(handler: Handler[Effect]) -> Handler[Effect]:
        _HANDLERS.update(dict.fromkeys(kinds, (moment, handler)))
        return handler

    return register


@_on(Moment.ITS_GO, effects.Spew)
def _spew(effect: effects.Spew, fight: Fight, monster: Monster) -> None:
    for victim in _victims(effect, fight, monster):
        _cover_in_bile(effect, fight, victim)


@_on(Moment.ITS_GO, effects.Pin)
def _pin(effect: effects.Pin, fight: Fight, monster: Monster) -> None:
    for victim in _victims(effect, fight, monster):
        if not victim.held_by:
            victim.held_by, monster.victim = monster, victim
            monster.pinned_in = fight.round.number
            fight.record(events.Pinned(victim, monster))


@_on(Moment.ITS_GO, effects.Stun)
def _stun(effect: effects.Stun, fight: Fight, monster: Monster) -> None:
    for victim in _victims(effect, fight, monster):
        victim.stunned = max(victim.stunned, effect.goes)
        fight.record(events.Stunned(victim))


@_on(Moment.ITS_GO, effects.Strike)
def _strike(effect: effects.Strike, fight: Fight, monster: Monster) -> None:
    for victim in _victims(effect, fight, monster):
        fight.hit(victim, monster.special.id, effect.hits)


@_on(Moment.ITS_GO, effects.Maul)
def _maul(effect: effects.Maul, fight: Fight, monster: Monster) -> None:
    if monster.victim and monster.pinned_in < fight.round.number:
        fight.hit(monster.victim, monster.special.id, effect.hits)


@_on(Moment.ITS_GO, effects.Charge)
def _charge(effect: effects.Charge, fight: Fight, monster: Monster) -> None:
    for victim in _victims(effect, fight, monster):
        if victim.held_by:
            continue
        run = DISTANCE[victim.range]
        for other in fight.fighters:
            if other is not victim and DISTANCE[other.range] <= run:
                other.stunned = max(other.stunned, effect.goes)
                fight.record(events.Stunned(other))
        fight.move(victim, -run)


@_on(Moment.ITS_GO, effects.Acid)
def _acid(effect: effects.Acid, fight: Fight, monster: Monster) -> None:
    if victims := _victims(effect, fight, monster):
        where = victims[0].range
    elif monster.aim and effect.needs is effects.Needs.SUCCESS:
        where = monster.aim
    else:
        return
    rounds = range(fight.round.number + 1, fight.round.number + 1 + effect.rounds)
    fight.puddles.append(Puddle(monster.special.id, where, effect.hits, rounds))


def burn_in_puddles(fight: Fight) -> None:
    for puddle in fight.puddles:
        if fight.round.number in puddle.rounds:
            for fighter in fight.at(puddle.range):
                fight.hit(fighter, puddle.cause, puddle.hits)


@_on(Moment.ROUND_STARTS, effects.Drag, effects.Ride)
def _haul(effect: effects.Haul, fight: Fight, monster: Monster) -> None:
    if victim := monster.victim:
        if way := DISTANCE[effect.towards] - DISTANCE[victim.range]:
            fight.move(victim, max(-effect.steps, min(way, effect.steps)))
        else:
            fight.hit(victim, monster.special.id, effect.hits)


@_on(Moment.SHOT_FAILS, effects.Shield)
def _shield(effect: effects.Shield, fight: Fight, monster: Monster) -> None:
    if monster.victim and effect.applies_at(monster.victim.range):
        fight.hit(monster.victim, "friendly-fire", effect.hits)


@_on(Moment.IT_DIES, effects.Burst)
def _burst(effect: effects.Burst, fight: Fight, monster: Monster) -> None:
    for victim in fight.at(effect.range):
        _cover_in_bile(effect, fight, victim)


@_on(Moment.IT_DIES, effects.Smoke)
def _smoke(effect: effects.Smoke, fight: Fight, monster: Monster) -> None:
    for victim in fight.at(effect.range):
        victim.modifier -= effect.penalty
        fight.record(events.Choked(victim))


@_on(Moment.ROUND_ENDS, effects.Frenzy)
def _frenzy(effect: effects.Frenzy, fight: Fight, monster: Monster) -> None:
    if monster.target and monster.target.range in monster.reach(fight.round.number):
        fight.hit(monster.target, monster.special.id, effect.hits)


@_on(Moment.ROUND_ENDS, effects.Depart)
def _depart(effect: effects.Depart, fight: Fight, monster: Monster) -> None:
    gone_in = fight.gone_in.get(monster.target) if monster.target and monster.target.dead else None
    if gone_in is not None and fight.round.number >= gone_in + effect.delay:
        fight.monsters.remove(monster)
        fight.record(events.Departed(monster))


def blows(fight: Fight, monster: Monster, die: int) -> int:
    """How many of its attacks would land, each on one Survivor, if it passed with this die."""
    attacks = (each for each in monster.special.effects if isinstance(each, effects.Attack))
    return (
        0 if monster.victim else sum(len(_victims(each, fight, monster, die)) for each in attacks)
    )


def _victims(attack: effects.Attack, fight: Fight, monster: Monster, die: int = 0) -> list[Fighter]:
    if monster.aim:
        victims = fight.at(monster.aim)
    else:
        victims = [fighter for fighter in fight.fighters if fighter is monster.target]
    if attack.needs is effects.Needs.SUCCESS:
        return victims
    die, rolls = die or fight.round.dice[monster], fight.round.rolls
    return [victim for victim in victims if victim not in rolls or die >= rolls[victim].face]


def _cover_in_bile(effect: effects.Spew | effects.Burst, fight: Fight, victim: Fighter) -> None:
    victim.modifier -= effect.penalty
    fight.add_free_tokens(effect.tokens)
    fight.record(events.Spewed(victim, effect.tokens))

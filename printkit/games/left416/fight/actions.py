"""Carries out a Survivor's declared action, once its test is passed."""

from printkit.games.left416.fight import events, grenades
from printkit.games.left416.fight.choices import (
    Action,
    Free,
    Help,
    Manoeuvre,
    Shoot,
    Task,
    Throw,
    Treat,
    WarmUp,
)
from printkit.games.left416.fight.participants import Fighter, Monster
from printkit.games.left416.fight.specials import Moment, apply_effects
from printkit.games.left416.fight.state import Fight
from printkit.games.left416.models.effects import Dodge, Release


def perform(fight: Fight, fighter: Fighter, action: Action) -> None:
    """An action that events have overtaken, such as a shot at the dead, comes to nothing."""
    match action:
        case Shoot(target, step):
            _attack(fight, fighter, target)
            # A Horde that passed with an equal or higher die has had its go by now.
            if not fighter.held_by and not fight.round.horde_passed:
                fight.move(fighter, step)
        case Manoeuvre(step, task):
            if not fighter.held_by:
                fight.move(fighter, step)
            if task and fighter in fight.fighters:
                _do_task(fight, fighter, task)
        case Throw() if fight.horde:
            grenades.throw(fight, fighter)
        case Treat():
            _do_task(fight, fighter, action)


def _do_task(fight: Fight, fighter: Fighter, task: Task) -> None:
    beside = fight.at(fighter.range)
    match task:
        case Treat(item, patient) if patient in beside:
            if (patient is fighter) == (item.used_on == "self"):
                fight.simulation.treat(fighter, item, patient)
        case Free(friend) if friend in beside:
            if friend.held_by and friend.held_by.effect(Release):
                fight.release(friend.held_by)
        case Help(friend) if friend in fight.fighters:
            friend.modifier += fight.simulation.rules.modifier
            fight.record(events.Helped(fighter, friend))
        case WarmUp():
            warm_up(fight, fighter)


def warm_up(fight: Fight, fighter: Fighter) -> None:
    fixed_weapon = fight.fixed_weapon
    if fixed_weapon and not fixed_weapon.gunner and fixed_weapon.range is fighter.range:
        fixed_weapon.gunner = fighter
        fight.record(events.WarmedUp(fighter))


def _attack(fight: Fight, fighter: Fighter, target: Monster | None) -> None:
    shot = fight.shot(fighter)
    if shot is None or not (target in fight.monsters if target else fight.horde):
        return
    if target and _dodges(fight, target, fighter):
        fight.record(events.Dodged(target, fighter))
        return
    if target and target.special.kills == 1:
        kills = int(shot.can_kill)  # any kill will do, so none is rolled
    else:
        kills = max(shot.dice.roll(fight.simulation.die), 0)
    fight.record(events.Attacked(fighter, target, shot.weapon, fighter.range, kills))
    if target:
        _wound(fight, target, kills, fighter)
    elif kills:
        fight.remove_tokens(1)


def _dodges(fight: Fight, monster: Monster, shooter: Fighter) -> bool:
    if monster.victim or not monster.effect(Dodge):
        return False
    return fight.round.rolls[shooter].die < fight.round.dice[monster]


def _wound(fight: Fight, monster: Monster, kills: int, shooter: Fighter) -> None:
    monster.kills += kills
    if monster.kills >= monster.special.kills:
        fight.monsters.remove(monster)
        fight.record(events.Slain(monster, shooter))
        fight.release(monster)
        apply_effects(Moment.IT_DIES, fight, monster)

"""Carries out a Survivor's declared action, once its test is passed."""

from printkit.games.left416.fight import events, grenades, set_pieces
from printkit.games.left416.fight.choices import (
    Action,
    Deed,
    Free,
    Manoeuvre,
    Operate,
    Shoot,
    Throw,
    Treat,
    WarmUp,
    Work,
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
        case Manoeuvre(step, deed):
            if not fighter.held_by:
                fight.move(fighter, step)
            if deed and fighter in fight.fighters:
                _do(fight, fighter, deed)
        case Throw() if fight.horde:
            grenades.throw(fight, fighter)
        case Treat():
            _do(fight, fighter, action)


def _do(fight: Fight, fighter: Fighter, deed: Deed) -> None:
    """Help is not here: it has been given already, as the dice were rolled."""
    beside = fight.at(fighter.range)
    match deed:
        case Treat(item, patient) if patient in beside:
            if (patient is fighter) == (item.used_on == "self"):
                fight.simulation.treat(fighter, item, patient)
        case Free(friend) if friend in beside:
            if friend.held_by and friend.held_by.effect(Release):
                fight.release(friend.held_by)
        case Work():
            set_pieces.work_on_the_task(fight, fighter)
        case Operate(target):
            _operate(fight, fighter, target)
        case WarmUp():
            warm_up(fight, fighter)


def warm_up(fight: Fight, fighter: Fighter) -> None:
    fixed_weapon = fight.fixed_weapon
    if fixed_weapon and not fixed_weapon.gunner and fixed_weapon.range is fighter.range:
        fixed_weapon.gunner = fighter
        fight.record(events.WarmedUp(fighter))


def _operate(fight: Fight, fighter: Fighter, target: Monster | None) -> None:
    machine = fight.scene.machine
    if not machine or not fight.machine_uses or machine.range not in (None, fighter.range):
        return
    fight.machine_uses -= 1
    fight.hindrance += machine.penalty
    fight.record(events.Operated(fighter))
    fight.remove_tokens(machine.tokens)
    if machine.kills and target and target in fight.monsters:
        _wound(fight, target, max(machine.kills.roll(fight.simulation.die), 0), fighter)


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

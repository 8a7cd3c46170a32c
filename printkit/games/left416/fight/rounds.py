"""Plays one round of a Fight."""

from printkit.games.left416.fight import events, grenades, set_pieces
from printkit.games.left416.fight.actions import perform
from printkit.games.left416.fight.choices import STAY, Help, Manoeuvre, Shoot, Treat
from printkit.games.left416.fight.participants import Fighter, Monster
from printkit.games.left416.fight.specials import Moment, apply_effects, burn_in_puddles
from printkit.games.left416.fight.state import Fight, Round
from printkit.games.left416.models.effects import Depart, Dormant
from printkit.games.left416.models.infected import Rolls, Special
from printkit.games.left416.models.terms import Range


def play_round(fight: Fight) -> None:
    """Dice are thrown in this order: each Survivor, the Horde, each Special, and then kills."""
    fight.round = Round(fight.round.number + 1)
    fight.record(events.RoundBegan(fight.round.number))
    _bring_on_specials(fight)
    set_pieces.reinforce(fight)
    _name_targets(fight)
    _trigger_all(Moment.ROUND_STARTS, fight)
    grenades.burn(fight)
    if not fight.fighters:
        return
    fight.round.actions = fight.simulation.survivors.declare(fight)
    _roll(fight)
    _give_help(fight)
    _offer_rampage(fight)
    _offer_reroll(fight)
    _resolve_passes(fight)
    _resolve_failures(fight)
    grenades.count_down(fight)
    burn_in_puddles(fight)
    _trigger_all(Moment.ROUND_ENDS, fight)
    set_pieces.end_round(fight)


def add_special(fight: Fight, special: Special, first_round: int) -> Monster | None:
    """Pays for a waiting Special, unless one of its kind is here or the GM cannot."""
    if any(m.special.id == special.id for m in fight.monsters) or not fight.pool.allows(special):
        return None
    fight.waiting.remove(special)
    fight.pool.pay_for(special)
    monster = Monster(special, first_round)
    fight.monsters.append(monster)
    fight.record(events.Arrived(monster))
    return monster


def _bring_on_specials(fight: Fight) -> None:
    for special in tuple(fight.waiting):
        if not special.effect(Dormant):
            add_special(fight, special, fight.round.number)


def _name_targets(fight: Fight) -> None:
    for monster in fight.monsters:
        if not _keeps_target(fight, monster):
            target = fight.simulation.gm.target(fight, monster)
            if monster.special.targets == "range":
                monster.aim = target.range
            else:
                monster.target = target


def _keeps_target(fight: Fight, monster: Monster) -> bool:
    if monster.target and monster.target in fight.gone_in:
        return monster.target.dead and monster.effect(Depart) is not None
    return bool(monster.target and (monster.victim or monster.effect(Dormant)))


def _trigger_all(moment: Moment, fight: Fight) -> None:
    for monster in tuple(fight.monsters):
        apply_effects(moment, fight, monster)


def _roll(fight: Fight) -> None:
    """Those who are held or stunned roll too: the Horde hits by their dice as well."""
    simulation, now, hazard = fight.simulation, fight.round, fight.hazard
    for fighter in fight.fighters:
        _misses_go(fight, fighter)
        action = now.actions[fighter]
        if not isinstance(action, Treat):
            if hazard and fighter.range is hazard.range:
                fighter.modifier -= hazard.penalty
            now.rolls[fighter] = simulation.test(
                fighter, "NFA" if type(action) is Manoeuvre else "FA"
            )
        elif not (action.item.test_to_use or fighter.held_by or fighter in now.idle):
            perform(fight, fighter, action)
    if fight.horde:
        now.horde_die = simulation.die(simulation.rules.die)
    for monster in fight.monsters:
        if monster.special.rolls is not Rolls.NEVER:
            now.dice[monster] = simulation.die(simulation.rules.die)


def _give_help(fight: Fight) -> None:
    now = fight.round
    for fighter, action in now.actions.items():
        if not (isinstance(action, Manoeuvre) and isinstance(action.deed, Help)):
            continue
        friend, able = action.deed.friend, not fighter.held_by and fighter not in now.idle
        if able and now.rolls[fighter].passed and friend in now.rolls:
            now.rolls[friend] = now.rolls[friend].plus(fight.simulation.rules.modifier)
            fight.record(events.Helped(fighter, friend))


def _offer_reroll(fight: Fight) -> None:
    """Of the Horde's two dice, the one that hits fewer is kept."""
    simulation, now = fight.simulation, fight.round
    if now.horde_die is None or not (fighter := simulation.survivors.reroller(fight)):
        return
    fighter.rerolls -= 1
    dice = now.horde_die, fight.shifted(simulation.die(simulation.rules.die), now.rampage)
    now.horde_die = min(dice, key=lambda die: len(fight.horde_victims(die, now.rampage)))
    fight.record(events.Rerolled(fighter))


def _offer_rampage(fight: Fight) -> None:
    horde, now = fight.simulation.rules.horde, fight.round
    if fight.pool.tokens < horde.rampage_cost or not (
        rampage := fight.simulation.gm.rampage(fight)
    ):
        return
    fight.pool.tokens -= horde.rampage_cost
    now.rampage = rampage
    if now.horde_die is not None:
        now.horde_die = fight.shifted(now.horde_die, rampage)
    now.dice = {monster: fight.shifted(die, rampage) for monster, die in now.dice.items()}
    fight.record(events.Rampaged(horde.rampage_cost))


def _resolve_passes(fight: Fight) -> None:
    now = fight.round
    passes = {fighter: roll.die for fighter, roll in now.rolls.items() if roll.passed}
    dice = {*passes.values(), *now.dice.values(), now.horde_die}
    for die in sorted(filter(None, dice), reverse=True):
        # Equal dice act together, so being caught on this die does not cost a go on it.
        due = [fighter for fighter, own in passes.items() if own == die]
        held = [fighter for fighter in due if fighter.held_by]
        ready = [each for each in due if not each.held_by and not _misses_go(fight, each)]
        _infected_go(fight, die)
        cancelled = False
        for fighter in ready:
            if not cancelled and _gives_up(fight, fighter):
                cancelled = True
            else:
                _go(fight, fighter)
        while freed := next((fighter for fighter in held if not fighter.held_by), None):
            held.remove(freed)
            if not _misses_go(fight, freed):
                _go(fight, freed)
        if cancelled:
            return


def _gives_up(fight: Fight, fighter: Fighter) -> bool:
    if fighter in fight.fighters and fight.simulation.survivors.gives_up(fight, fighter):
        fight.record(events.GaveUp(fighter))
        return True
    return False


def _misses_go(fight: Fight, fighter: Fighter) -> bool:
    """Uses up one go of a stun, at most once a round."""
    idle = fight.round.idle
    if fighter.stunned and fighter not in idle:
        fighter.stunned -= 1
        idle.add(fighter)
    return fighter in idle


def _go(fight: Fight, fighter: Fighter) -> None:
    if fighter in fight.fighters:
        perform(fight, fighter, fight.round.actions[fighter])


def _infected_go(fight: Fight, die: int) -> None:
    now = fight.round
    monsters = [monster for monster in fight.monsters if now.dice.get(monster) == die]
    if not monsters and now.horde_die != die:
        return
    ability = fight.ability(now.rampage)
    if now.horde_die == die and fight.horde:
        now.horde_passed = die <= ability
        fight.record(events.InfectedWent(None, die, ability, now.horde_passed))
        if now.horde_passed:
            _horde_attacks(fight, die)
    for monster in monsters:
        passed = die <= ability or monster.special.rolls is Rolls.ALWAYS_PASSES
        fight.record(events.InfectedWent(monster, die, ability, passed))
        if passed:
            apply_effects(Moment.ITS_GO, fight, monster)


def _horde_attacks(fight: Fight, die: int) -> None:
    for fighter in [each for each in fight.fighters if fight.round.beaten_by(die, each)]:
        fight.hit(fighter, "horde")
        if fighter in fight.fighters and not fighter.held_by:
            step = fight.simulation.gm.shove(fight, fighter)
            fight.move(fighter, min(step, STAY) if fighter.range is Range.FAR else step)
    set_pieces.hit_the_ward(fight)


def _resolve_failures(fight: Fight) -> None:
    now = fight.round
    for fighter, roll in now.rolls.items():
        action = now.actions[fighter]
        if roll.passed or not isinstance(action, Shoot) or action.target is None:
            continue
        fired = fighter in fight.fighters and not fighter.held_by and fighter not in now.idle
        if fired and action.target in fight.monsters and fight.shot(fighter):
            apply_effects(Moment.SHOT_FAILS, fight, action.target)

"""Plays a whole Fight, from the opening roll to the tokens that go back to the GM."""

from collections.abc import Sequence

from printkit.games.left416.fight import events
from printkit.games.left416.fight.actions import warm_up
from printkit.games.left416.fight.choices import Approach
from printkit.games.left416.fight.events import Ending
from printkit.games.left416.fight.participants import Encounter, Fighter, FixedWeapon, Monster, Pool
from printkit.games.left416.fight.rounds import add_special, play_round
from printkit.games.left416.fight.state import Fight, Simulation
from printkit.games.left416.models.effects import Dormant
from printkit.games.left416.models.terms import Range

#: The Survivors then break off. A pack can make a Fight in which nobody is able to hurt anybody.
MOST_ROUNDS = 40


def play_fight(
    simulation: Simulation, party: Sequence[Fighter], pool: Pool, encounter: Encounter
) -> Ending:
    fight = set_up(simulation, party, pool, encounter)
    open_fight(fight)
    while (ending := ending_of(fight)) is None:
        play_round(fight)
    return end_fight(fight, ending)


def set_up(
    simulation: Simulation, party: Sequence[Fighter], pool: Pool, encounter: Encounter
) -> Fight:
    living = [fighter for fighter in party if not fighter.dead]
    pool.tokens -= encounter.horde
    simulation.log.append(events.FightBegan(tuple(living), encounter.horde))
    fixed_weapon = FixedWeapon(encounter.fixed_weapon) if encounter.fixed_weapon else None
    waiting = list(encounter.specials)
    return Fight(
        simulation, pool, party, living, encounter.horde, waiting, fixed_weapon, encounter.reserved
    )


def open_fight(fight: Fight) -> None:
    """Dice: the tests to creep past, each Survivor's NFA, the Infected's die, the warm-up."""
    for special in tuple(fight.waiting):
        if special.effect(Dormant) and (monster := add_special(fight, special, first_round=1)):
            _creep_past(fight, monster)
    if fight.fighters:
        _make_contact(fight)
    if fight.fixed_weapon and fight.fighters:
        # A first try before the Fight is not Dangerous.
        gunner = fight.simulation.survivors.volunteer(fight.fighters)
        if fight.simulation.test(gunner, "NFA").passed:
            warm_up(fight, gunner)


def ending_of(fight: Fight) -> Ending | None:
    """How the Fight has ended, if it has. Asked between rounds."""
    if all(fighter.dead or fighter.held_by for fighter in fight.party):
        return Ending.WIPED
    if not (fight.horde or fight.monsters or (fight.waiting and not fight.round.number)):
        return Ending.WON
    if not fight.fighters or fight.round.number >= MOST_ROUNDS:
        return Ending.FLED
    return None


def end_fight(fight: Fight, ending: Ending) -> Ending:
    returned = fight.horde - fight.bile
    fight.pool.tokens += returned
    for fighter in fight.party:
        fighter.held_by, fighter.stunned, fighter.modifier = None, 0, 0
        if ending is Ending.WIPED and not fighter.dead:
            fighter.dead = True
            fight.record(events.Died(fighter))
    fight.record(events.FightEnded(ending, returned, fight.bile))
    return ending


def _creep_past(fight: Fight, monster: Monster) -> None:
    simulation = fight.simulation
    approaches = {
        fighter: simulation.survivors.approach(fight, fighter) for fighter in fight.fighters
    }
    for fighter, approach in approaches.items():
        if approach is Approach.SIT_OUT:
            fight.leave(fighter)
    waker = next((each for each in fight.fighters if approaches[each] is Approach.WAKE), None)
    if waker is None:
        rolls = {fighter: simulation.test(fighter, "NFA") for fighter in fight.fighters}
        failures = [fighter for fighter, roll in rolls.items() if not roll.passed]
        waker = max(failures, key=lambda fighter: rolls[fighter].die, default=None)
    if waker:
        monster.target = waker
        fight.record(events.Woken(monster, waker))
    else:
        fight.monsters.remove(monster)
        fight.record(events.Departed(monster))


def _make_contact(fight: Fight) -> None:
    simulation = fight.simulation
    rolls = [simulation.test(fighter, "NFA") for fighter in fight.fighters]
    passes = [roll.die for roll in rolls if roll.passed]
    die = simulation.die(simulation.rules.die)
    ability = simulation.rules.horde.unprovoked(fight.horde)
    # Each side's best pass, or 0 for none.
    theirs = die if die <= ability else 0
    ours = max(passes, default=0)

    where = Range.FAR
    if ours != theirs:
        where = (simulation.survivors if ours > theirs else simulation.gm).opening_range(fight)
    for fighter in fight.fighters:
        fighter.range = where
    if fight.fixed_weapon:
        fight.fixed_weapon.range = where

    if theirs and not passes:
        fight.record(events.Opened(where, ambushed="survivors"))
        for fighter in tuple(fight.fighters):
            fight.hit(fighter, "ambush")
    elif not theirs and len(passes) == len(rolls):
        fight.record(events.Opened(where, ambushed="infected"))
        fight.remove_tokens(1)
    else:
        fight.record(events.Opened(where, ambushed=None))

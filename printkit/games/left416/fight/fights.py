"""Plays a whole Fight, from the opening roll to the tokens that go back to the GM."""

from collections.abc import Sequence

from printkit.games.left416.fight import events, set_pieces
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
    simulation: Simulation,
    party: Sequence[Fighter],
    pool: Pool,
    encounter: Encounter,
    alone: Fighter | None = None,
) -> Ending:
    """Plays a Fight for the whole party, or for one who is `alone` until friends reach them."""
    fight = set_up(simulation, party, pool, encounter, alone)
    open_fight(fight)
    while (ending := ending_of(fight)) is None:
        if fight.round.number:
            _run_to_help(fight)
        play_round(fight)
    return end_fight(fight, ending)


def set_up(
    simulation: Simulation,
    party: Sequence[Fighter],
    pool: Pool,
    encounter: Encounter,
    alone: Fighter | None = None,
) -> Fight:
    living = [fighter for fighter in party if not fighter.dead]
    present = [alone] if alone else living
    pool.tokens -= encounter.horde
    simulation.log.append(events.FightBegan(tuple(present), encounter.horde))
    return Fight(
        simulation,
        pool,
        party,
        present,
        encounter.horde,
        list(encounter.specials),
        FixedWeapon(encounter.fixed_weapon) if encounter.fixed_weapon else None,
        encounter.reserved,
        encounter.scene,
        coming=[each for each in living if each not in present and not each.isolated],
    )


def open_fight(fight: Fight) -> None:
    """Dice: the tests to creep past, each Survivor's NFA, the Infected's die, the warm-up."""
    for special in tuple(fight.waiting):
        if special.effect(Dormant) and (monster := add_special(fight, special, first_round=1)):
            _creep_past(fight, monster)
    if fight.fighters:
        _make_contact(fight)
    if fight.fixed_weapon and (beside := fight.at(fight.fixed_weapon.range)):
        # A first try before the Fight is not Dangerous.
        gunner = fight.simulation.survivors.volunteer(beside)
        if fight.simulation.test(gunner, "NFA").passed:
            warm_up(fight, gunner)


def ending_of(fight: Fight) -> Ending | None:
    """How the Fight has ended, if it has. Asked between rounds."""
    scene, number = fight.scene, fight.round.number
    if all(fighter.dead or fighter.held_by for fighter in fight.party):
        return Ending.WIPED
    if scene.protect and scene.protect.vital and set_pieces.ward_is_lost(fight):
        return Ending.MISSED
    if set_pieces.is_won(fight):
        return Ending.WON
    if not fight.fighters or number >= (scene.deadline or MOST_ROUNDS):
        return Ending.MISSED if scene.deadline else Ending.FLED
    return None


def end_fight(fight: Fight, ending: Ending) -> Ending:
    returned = 0 if ending is Ending.WON else fight.horde - fight.free_tokens
    fight.pool.tokens += returned
    for fighter in fight.party:
        fighter.held_by, fighter.stunned, fighter.modifier = None, 0, 0
        if ending is Ending.WIPED and not fighter.dead:
            fighter.dead = True
            fight.record(events.Died(fighter))
    ending = set_pieces.settle(fight, ending)
    fight.record(events.FightEnded(ending, returned, fight.horde - returned))
    return ending


def _run_to_help(fight: Fight) -> None:
    simulation = fight.simulation
    for friend in tuple(fight.coming):
        willing = simulation.survivors.runs_to_help(friend, simulation.rules)
        if willing and simulation.test(friend, "NFA").passed:
            fight.coming.remove(friend)
            fight.fighters.append(friend)
            friend.range = Range.FAR
            fight.record(events.Joined(friend))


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
        # A tie is the GM's to settle, and the worst hurt is the worst choice for the party.
        waker = max(failures, key=lambda each: (rolls[each].die, each.hits), default=None)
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
        fight.fixed_weapon.range = (
            simulation.gm.place_fixed_weapon(where) if theirs > ours else where
        )

    if theirs and not passes:
        fight.record(events.Opened(where, ambushed="survivors"))
        for fighter in tuple(fight.fighters):
            fight.hit(fighter, "ambush")
    elif not theirs and len(passes) == len(rolls):
        fight.record(events.Opened(where, ambushed="infected"))
        fight.remove_tokens(1)
    else:
        fight.record(events.Opened(where, ambushed=None))

"""What set pieces do in a Fight. `left416.set_pieces` puts the same rules into words."""

from printkit.games.left416.fight import events
from printkit.games.left416.fight.events import Ending
from printkit.games.left416.fight.participants import Fighter
from printkit.games.left416.fight.state import Fight
from printkit.games.left416.models.set_pieces import TimeUp


def reinforce(fight: Fight) -> None:
    """Adds a wave that is due, or one token to an empty Fight that has to go on."""
    scene = fight.scene
    if scene.waves and fight.round.number in scene.waves.rounds:
        tokens = scene.waves.size(fight.pool.survivors)
    elif fight.passes_left or fight.round.number <= scene.earliest_win:
        tokens = int(not (fight.horde or fight.monsters))
    else:
        return
    if tokens:
        fight.add_free_tokens(tokens)
        fight.record(events.Reinforced(tokens))


def hit_the_ward(fight: Fight) -> None:
    if not fight.ward_health:
        return
    if guard := fight.simulation.survivors.guard(fight):
        fight.hit(guard, "horde")
    else:
        fight.ward_health -= 1


def work_on_the_task(fight: Fight, fighter: Fighter) -> None:
    if fight.scene.task and fight.passes_left and fight.scene.task.range in (None, fighter.range):
        fight.passes_left -= 1
        fight.record(events.Worked(fighter))


def end_round(fight: Fight) -> None:
    """Applies the hazard, and then a clock that hits everyone."""
    if hazard := fight.hazard:
        for fighter in fight.at(hazard.range):
            fight.hit(fighter, "hazard", hazard.hits)
    due = fight.scene.time_up(TimeUp.ALL_ARE_HIT)
    if due and fight.round.number >= due and not is_won(fight):
        for fighter in tuple(fight.fighters):
            fight.hit(fighter, "clock")


def is_won(fight: Fight) -> bool:
    scene, number = fight.scene, fight.round.number
    if fight.passes_left or number < scene.earliest_win:
        return False
    if scene.has_way_out:
        return bool(fight.fighters)
    if scene.waves and number < max(scene.waves.rounds):
        return False
    return not (fight.horde or fight.monsters or (fight.waiting and not number))


def ward_is_lost(fight: Fight) -> bool:
    return bool(fight.scene.protect and not (fight.ward_health and fight.fighters))


def settle(fight: Fight, ending: Ending) -> Ending:
    """Charges for what was given up or lost, and gives stragglers their chance to board."""
    simulation, scene = fight.simulation, fight.scene
    if ending is Ending.WON and scene.deadline:
        for fighter in fight.party:
            straggling = not fighter.dead and fighter not in fight.fighters
            if straggling and not simulation.test(fighter, "NFA").passed:
                fighter.dead = True
                fight.record(events.Died(fighter))
        return Ending.MISSED if all(fighter.dead for fighter in fight.party) else ending
    given_up = ending is Ending.FLED and bool(fight.passes_left or scene.has_way_out)
    if ending in (Ending.WON, Ending.FLED) and (faults := given_up + ward_is_lost(fight)):
        simulation.endanger(fight.pool, faults * simulation.rules.danger.blatant)
    return ending

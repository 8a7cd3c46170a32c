"""What happens outside Fights: Dangerous Actions, first aid and better weapons."""

from collections.abc import Sequence
from dataclasses import dataclass

from printkit.games.left416.fight import events
from printkit.games.left416.fight.participants import Fighter, Pool
from printkit.games.left416.fight.state import Simulation
from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.models.terms import Range, Slot


@dataclass(frozen=True)
class Lull:
    simulation: Simulation
    party: Sequence[Fighter]  # the living
    pool: Pool

    def risk(self, fighter: Fighter, *, alone: bool = False) -> bool:
        """An NFA test outside a Fight. One friend may try to save it, at the risk of worse."""
        simulation, danger = self.simulation, self.simulation.rules.danger
        if simulation.test(fighter, "NFA").passed:
            return True
        others = [] if alone else [each for each in self.party if each is not fighter]
        helper = simulation.survivors.helper(others, simulation.rules)
        if helper and simulation.test(helper, "NFA").passed:
            return True
        self._endanger(danger.failed_help if helper else danger.failure)
        return False

    def tempt(self, tokens: int, finds: Sequence[Weapon | FirstAid]) -> None:
        """A temptation with no `tokens` is a test."""
        policy = self.simulation.survivors
        if not policy.tempted(self.party, finds, self.simulation.rules):
            return
        if tokens:
            self._endanger(tokens)
        elif not self.risk(policy.volunteer(self.party)):
            return
        for find in finds:
            if taker := policy.taker(self.party, find):
                self._give(taker, find)

    def regroup(self) -> None:
        """The isolated find their way back, pass or fail, and the disarmed look for a gun."""
        for fighter in self.party:
            if fighter.isolated:
                self.risk(fighter, alone=True)
                fighter.isolated = False
            if fighter.lost_weapon and Slot.MAIN not in fighter.weapons and self.risk(fighter):
                self._give(fighter, fighter.lost_weapon)

    def recover(self) -> None:
        """Boxes come back, and then each first aid item may be tried once."""
        for fighter in self.party:
            fighter.hits = max(fighter.hits - self.simulation.rules.recovery, 0)
        for medic in sorted(self.party, key=lambda fighter: -fighter.nfa):
            for item in tuple(medic.first_aid):
                self._offer(medic, item)

    def _offer(self, medic: Fighter, item: FirstAid) -> None:
        # Outside a Fight, what a Survivor must take for themselves is simply handed over.
        patients = [each for each in self.party if each is not medic or item.used_on == "self"]
        patient = patients and self.simulation.survivors.patient(
            patients, item, self.simulation.rules
        )
        if patient and (not item.test_to_use or self.risk(medic)):
            self.simulation.treat(medic, item, patient)

    def _give(self, fighter: Fighter, item: Weapon | FirstAid) -> None:
        fighter.take(item)
        self.simulation.log.append(events.Found(fighter, item))

    def _endanger(self, tokens: int) -> None:
        self.pool.tokens += tokens
        self.simulation.log.append(events.Endangered(tokens))


def improve(simulation: Simulation, fighter: Fighter) -> None:
    """One step up the ladder, at one range of one weapon, under a new name."""
    rules = simulation.rules
    steps = {
        (slot, where): better
        for slot, weapon in fighter.weapons.items()
        for where, dice in weapon.ranges.items()
        if (better := rules.step_up(dice))
        and (where is not Range.FAR or better.mean <= rules.far_limit.mean)
    }
    if not steps:
        return
    slot, where = simulation.survivors.improvement(fighter, list(steps))
    weapon = fighter.weapons[slot]
    changes = {where.value: steps[slot, where], "name": f"{weapon.name}+"}
    fighter.take(weapon.model_copy(update=changes))
    simulation.log.append(events.Improved(fighter, fighter.weapons[slot]))

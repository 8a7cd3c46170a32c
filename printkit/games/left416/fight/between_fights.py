"""What happens outside Fights: Dangerous Actions, first aid and better weapons."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printkit.games.left416.fight import events
from printkit.games.left416.fight.fights import play_fight
from printkit.games.left416.fight.participants import Fighter, Pool
from printkit.games.left416.fight.state import Simulation
from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.models.terms import Range, Slot


@dataclass(frozen=True)
class Lull:
    simulation: Simulation
    party: list[Fighter]
    pool: Pool

    @property
    def living(self) -> list[Fighter]:
        return [fighter for fighter in self.party if not fighter.dead]

    def risk(self, fighter: Fighter, *, alone: bool = False) -> bool:
        """An NFA test outside a Fight. One friend may try to save it, at the risk of worse."""
        simulation, danger = self.simulation, self.simulation.rules.danger
        if simulation.test(fighter, "NFA").passed:
            return True
        others = [] if alone else [each for each in self.living if each is not fighter]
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

    def pursue_a_goal(self) -> None:
        rules = self.simulation.rules
        if fighter := self.simulation.survivors.pursuer(self.living, rules):
            self._endanger(rules.danger.deliberate)
            if self.risk(fighter):
                fighter.has_goal = False
                fighter.rerolls += rules.rerolls
                self.simulation.log.append(events.CompletedGoal(fighter))

    def recover(self) -> None:
        for fighter in self.living:
            fighter.hits = max(fighter.hits - self.simulation.rules.recovery, 0)

    def regroup(self) -> None:
        """The isolated test until they are back, or have been through a Fight alone."""
        simulation = self.simulation
        while lost := [fighter for fighter in self.living if fighter.isolated]:
            fighter = lost[0]
            if len(lost) == len(self.living) or self.risk(fighter, alone=True):
                fighter.isolated = False
            elif encounter := simulation.gm.waylay(self.pool, simulation.rules.danger.failure):
                fighter.isolated = False
                play_fight(simulation, self.party, self.pool, encounter, alone=fighter)

    def replace_the_dead(self, recruits: Iterator[Fighter]) -> None:
        for seat, fighter in enumerate(self.party):
            if fighter.dead:
                self.party[seat] = newcomer = next(recruits)
                newcomer.revelations = fighter.revelations
                self.simulation.log.append(events.Replaced(fighter, newcomer))

    def make_ready(self) -> None:
        """The disarmed look for their guns, and each first aid item may be tried once."""
        for fighter in self.living:
            if fighter.lost_weapon and Slot.MAIN not in fighter.weapons and self.risk(fighter):
                self._give(fighter, fighter.lost_weapon)
        for medic in sorted(self.living, key=lambda fighter: -fighter.nfa):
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
        self.simulation.endanger(self.pool, tokens)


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

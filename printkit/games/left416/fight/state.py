"""The state of a simulation and of one Fight, and the decisions that they ask of the players."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

from printkit.games.left416.fight import events
from printkit.games.left416.fight.choices import (
    Action,
    Approach,
    Escape,
    Improvement,
    Rampage,
    Shoot,
    Throw,
)
from printkit.games.left416.fight.dice import Die
from printkit.games.left416.fight.participants import (
    DISTANCE,
    RANGES,
    UNPLANNED,
    Encounter,
    Fighter,
    FixedWeapon,
    LiveGrenade,
    Monster,
    Pool,
    Puddle,
    Roll,
    Shot,
    best_shots,
)
from printkit.games.left416.missions import FightPlan
from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.models.scenarios import Fight as Scene
from printkit.games.left416.models.set_pieces import Hazard
from printkit.games.left416.models.terms import Range, Slot


class SurvivorPolicy(Protocol):
    def opening_range(self, fight: Fight) -> Range: ...

    def approach(self, fight: Fight, fighter: Fighter) -> Approach: ...

    def declare(self, fight: Fight) -> Mapping[Fighter, Action]:
        """An action for everybody in the Fight."""

    def escape(self, fight: Fight, fighter: Fighter, hits: int) -> Escape | None: ...

    def gives_up(self, fight: Fight, fighter: Fighter) -> bool:
        """Whether to give up their pass, on their go, and so cancel all lower ones."""

    def reroller(self, fight: Fight) -> Fighter | None:
        """Who, if anybody, spends a reroll on the Horde's die."""

    def guard(self, fight: Fight) -> Fighter | None:
        """Who, if anybody, takes a hit for the one whom they are protecting."""

    def runs_to_help(self, fighter: Fighter, rules: Rules) -> bool: ...

    def pursuer(self, party: Sequence[Fighter], rules: Rules) -> Fighter | None:
        """Who, if anybody, goes after their Goal. Asked once in each Mission."""

    def volunteer(self, party: Sequence[Fighter]) -> Fighter:
        """Who takes an NFA test for the party."""

    def helper(self, others: Sequence[Fighter], rules: Rules) -> Fighter | None:
        """Who, if anybody, tries to save a failed test."""

    def tempted(
        self, party: Sequence[Fighter], finds: Sequence[Weapon | FirstAid], rules: Rules
    ) -> bool: ...

    def taker(self, party: Sequence[Fighter], find: Weapon | FirstAid) -> Fighter | None: ...

    def patient(self, party: Sequence[Fighter], item: FirstAid, rules: Rules) -> Fighter | None:
        """Which of `party` to use `item` on between Fights."""

    def improvement(self, fighter: Fighter, open_to: Sequence[Improvement]) -> Improvement: ...


class GmPolicy(Protocol):
    def plan_encounter(
        self, plan: FightPlan | None, pool: Pool, reserved: int, specials: Sequence[Special]
    ) -> Encounter:
        """The next Fight. There is no `plan` if tokens have outlasted the planned ones."""

    def waylay(self, pool: Pool, gained: int) -> Encounter | None:
        """The Fight, if any, for an isolated Survivor who has failed to get back."""

    def opening_range(self, fight: Fight) -> Range: ...

    def place_fixed_weapon(self, survivors_at: Range) -> Range: ...

    def target(self, fight: Fight, monster: Monster) -> Fighter:
        """For a Special that picks a range, anybody at that range."""

    def rampage(self, fight: Fight) -> Rampage | None:
        """Asked once the dice are on the table."""

    def shove(self, fight: Fight, fighter: Fighter) -> int:
        """Where the Horde moves somebody whom it has beaten."""


@dataclass(frozen=True, slots=True)
class Simulation:
    """The rules, dice, players and log that every part of the engine shares."""

    rules: Rules
    die: Die
    survivors: SurvivorPolicy
    gm: GmPolicy
    log: list[events.Event] = field(default_factory=list)

    def test(self, fighter: Fighter, ability: Literal["FA", "NFA"]) -> Roll:
        modifier, fighter.modifier = fighter.modifier, 0
        score = fighter.fa if ability == "FA" else fighter.nfa
        roll = Roll.of(self.die(self.rules.die), score, modifier)
        self.log.append(events.Rolled(fighter, ability, roll))
        return roll

    def endanger(self, pool: Pool, tokens: int) -> None:
        pool.tokens += tokens
        self.log.append(events.Endangered(tokens))

    def treat(self, medic: Fighter, item: FirstAid, patient: Fighter) -> None:
        medic.first_aid.remove(item)
        patient.hits = item.hits_after(patient.hits)
        self.log.append(events.Treated(medic, patient, item))


@dataclass(slots=True)
class Round:
    """The actions declared and dice rolled in one round."""

    number: int = 0
    actions: Mapping[Fighter, Action] = field(default_factory=dict)
    rolls: dict[Fighter, Roll] = field(default_factory=dict)
    idle: set[Fighter] = field(default_factory=set)  # those who are missing this go
    horde_die: int | None = None
    horde_passed: bool = False  # not known until its go
    dice: dict[Monster, int] = field(default_factory=dict)
    rampage: Rampage | None = None

    def beaten_by(self, die: int, fighter: Fighter) -> bool:
        """Whether a Horde pass with `die` hits them. A tie escapes."""
        roll = self.rolls.get(fighter)
        return roll is None or not roll.passed or roll.die < die


@dataclass(eq=False, slots=True)
class Fight:
    simulation: Simulation
    pool: Pool
    party: Sequence[Fighter]
    fighters: list[Fighter]  # those of the party who are still here
    horde: int  # its tokens, with the free ones
    waiting: list[Special] = field(default_factory=list)
    fixed_weapon: FixedWeapon | None = None
    reserved: int = 0
    scene: Scene = UNPLANNED
    coming: list[Fighter] = field(default_factory=list)  # friends who may yet run to this Fight
    free_tokens: int = 0  # from bile and set pieces
    monsters: list[Monster] = field(default_factory=list)
    puddles: list[Puddle] = field(default_factory=list)
    grenades: list[LiveGrenade] = field(default_factory=list)
    gone_in: dict[Fighter, int] = field(default_factory=dict)  # the round of a death or an exit
    round: Round = field(default_factory=Round)
    passes_left: int = 0  # of the task
    ward_health: int = 0
    machine_uses: int = 0
    hindrance: int = 0  # what the machine has taken from HA

    def __post_init__(self) -> None:
        task, ward, machine = self.scene.task, self.scene.protect, self.scene.machine
        self.passes_left = task.needed(self.pool.survivors) if task else 0
        self.ward_health = ward.health if ward else 0
        self.machine_uses = machine.uses if machine else 0

    @property
    def hazard(self) -> Hazard | None:
        """The hazard, once it has started. The opening counts as the first round."""
        hazard = self.scene.hazard
        return hazard if hazard and max(self.round.number, 1) >= hazard.from_round else None

    def record(self, event: events.Event) -> None:
        self.simulation.log.append(event)

    def at(self, where: Range | None) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.range is where]

    def shot(self, fighter: Fighter) -> Shot | None:
        """What they would attack with, from where they stand."""
        if self.fixed_weapon and self.fixed_weapon.gunner is fighter:
            return best_shots([self.fixed_weapon.weapon]).get(fighter.range)
        return fighter.shots.get(fighter.range)

    def ability(self, rampage: Rampage | None) -> int:
        """The Horde Ability at this moment."""
        if held_at := [held for each in self.grenades if (held := each.ability) is not None]:
            return min(held_at)
        attackers = sum(map(self._attacks_horde, self.fighters)) if self.horde else 0
        raised = rampage is not None and rampage.raises_ability
        return self.simulation.rules.horde.current(attackers, self.horde, raised) - self.hindrance

    def horde_victims(self, die: int, rampage: Rampage | None) -> list[Fighter]:
        """Whom the Horde would hit with this die, as things stand."""
        if not self.horde or die > self.ability(rampage):
            return []
        return [fighter for fighter in self.fighters if self.round.beaten_by(die, fighter)]

    def _attacks_horde(self, fighter: Fighter) -> bool:
        if fighter.held_by or fighter in self.round.idle:
            return False
        action = self.round.actions.get(fighter)
        return isinstance(action, Throw) or (isinstance(action, Shoot) and action.target is None)

    def shifted(self, die: int, rampage: Rampage | None) -> int:
        rules = self.simulation.rules
        shift = rampage.shift * rules.horde.rampage_bonus if rampage else 0
        return min(max(die + shift, 1), rules.die)

    def add_free_tokens(self, count: int) -> None:
        self.horde += count
        self.free_tokens += count

    def remove_tokens(self, count: int) -> None:
        if count := min(count, self.horde):
            self.horde -= count
            self.free_tokens = min(self.free_tokens, self.horde)  # the paid ones go first
            self.record(events.TokensRemoved(count))

    def move(self, fighter: Fighter, step: int) -> None:
        distance = max(DISTANCE[fighter.range] + step, 0)
        if distance >= len(RANGES):
            self.leave(fighter)
        elif RANGES[distance] is not fighter.range:
            fighter.range = RANGES[distance]
            self._leave_fixed_weapon(fighter)
            self.record(events.Moved(fighter, fighter.range))

    def leave(self, fighter: Fighter) -> None:
        self._remove(fighter)
        self.record(events.Left(fighter))

    def release(self, monster: Monster) -> None:
        if victim := monster.victim:
            victim.held_by = monster.victim = None
            if victim in self.fighters:
                self.record(events.Freed(victim))

    def hit(self, fighter: Fighter, cause: str, hits: int = 1) -> None:
        """Deals hits, unless a Revelation gets the victim out of their way."""
        if not hits or fighter not in self.fighters:
            return
        escape = self.simulation.survivors.escape(self, fighter, hits)
        if escape is None or not self._reveal(fighter, escape):
            self._wound(fighter, cause, hits)
        elif escape.giver is not fighter and not escape.by_test:
            self._wound(escape.giver, cause, hits)

    def _wound(self, fighter: Fighter, cause: str, hits: int) -> None:
        for _ in range(hits):
            fighter.hits += 1
            self.record(events.Hit(fighter, cause))
            if fighter.hits >= len(self.simulation.rules.health):
                fighter.dead = True
                self._remove(fighter)
                self.record(events.Died(fighter))
                return

    def _reveal(self, fighter: Fighter, escape: Escape) -> bool:
        giver = escape.giver
        if not giver.revelations and giver.has_goal:
            giver.has_goal = False
            giver.revelations += self.simulation.rules.earned_revelations
            self.record(events.AbandonedGoal(giver))
        if not giver.revelations or (
            escape.by_test and not self.simulation.test(giver, "NFA").passed
        ):
            return False
        giver.revelations -= 1
        disarmed = escape.disarmed and Slot.MAIN in fighter.weapons
        if disarmed:
            fighter.lost_weapon = fighter.drop(Slot.MAIN)
        fighter.isolated = not disarmed
        self._remove(fighter)
        self.record(events.Revealed(fighter, giver, disarmed))
        self.remove_tokens(1)
        return True

    def _remove(self, fighter: Fighter) -> None:
        self.fighters.remove(fighter)
        self.gone_in[fighter] = self.round.number
        self._leave_fixed_weapon(fighter)
        if fighter.held_by:
            self.release(fighter.held_by)

    def _leave_fixed_weapon(self, fighter: Fighter) -> None:
        if self.fixed_weapon and self.fixed_weapon.gunner is fighter:
            self.fixed_weapon.gunner = None

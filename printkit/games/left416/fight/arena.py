"""The state of one Fight, and the things that can happen to those in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from printkit.games.left416.fight import events
from printkit.games.left416.fight.choices import Action, Escape, Rampage, Shoot, Throw
from printkit.games.left416.fight.pieces import (
    DISTANCE,
    RANGES,
    Emplacement,
    Fighter,
    LiveGrenade,
    Monster,
    Pool,
    Roll,
    Shot,
    best_shots,
)
from printkit.games.left416.fight.table import Table
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.terms import Range, Slot


@dataclass(slots=True)
class Round:
    """What has been declared and rolled."""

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
    table: Table
    pool: Pool
    party: Sequence[Fighter]
    fighters: list[Fighter]  # those of the party who are still here
    horde: int  # its tokens, with those from bile
    waiting: list[Special] = field(default_factory=list)
    emplacement: Emplacement | None = None
    reserved: int = 0
    bile: int = 0
    monsters: list[Monster] = field(default_factory=list)
    grenades: list[LiveGrenade] = field(default_factory=list)
    gone_in: dict[Fighter, int] = field(default_factory=dict)  # the round of a death or an exit
    round: Round = field(default_factory=Round)

    def record(self, event: events.Event) -> None:
        self.table.log.append(event)

    def at(self, where: Range | None) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.range is where]

    def shot(self, fighter: Fighter) -> Shot | None:
        """What they would attack with, from where they stand."""
        if self.emplacement and self.emplacement.gunner is fighter:
            return best_shots([self.emplacement.weapon]).get(fighter.range)
        return fighter.shots.get(fighter.range)

    def ability(self, rampage: Rampage | None) -> int:
        """HA at this moment."""
        if held_at := [held for each in self.grenades if (held := each.ability) is not None]:
            return min(held_at)
        attackers = sum(map(self._attacks_horde, self.fighters)) if self.horde else 0
        raised = rampage is not None and rampage.raises_ability
        return self.table.rules.horde.current(attackers, self.horde, raised)

    def _attacks_horde(self, fighter: Fighter) -> bool:
        if fighter.held_by or fighter in self.round.idle:
            return False
        action = self.round.actions.get(fighter)
        return isinstance(action, Throw) or (isinstance(action, Shoot) and action.target is None)

    def shifted(self, die: int, rampage: Rampage) -> int:
        return max(die + rampage.shift * self.table.rules.horde.rampage_bonus, 1)

    def remove_tokens(self, count: int) -> None:
        if count := min(count, self.horde):
            self.horde -= count
            self.bile = min(self.bile, self.horde)  # those that the GM paid for go first
            self.record(events.TokensRemoved(count))

    def move(self, fighter: Fighter, step: int) -> None:
        distance = max(DISTANCE[fighter.range] + step, 0)
        if distance >= len(RANGES):
            self.leave(fighter)
        elif RANGES[distance] is not fighter.range:
            fighter.range = RANGES[distance]
            self._leave_emplacement(fighter)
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
        escape = self.table.survivors.escape(self, fighter, hits)
        if escape is None or not self._reveal(fighter, escape):
            self._wound(fighter, cause, hits)
        elif escape.giver is not fighter and not escape.by_test:
            self._wound(escape.giver, cause, hits)

    def _wound(self, fighter: Fighter, cause: str, hits: int) -> None:
        for _ in range(hits):
            fighter.hits += 1
            self.record(events.Hit(fighter, cause))
            if fighter.hits >= len(self.table.rules.health):
                fighter.dead = True
                self._remove(fighter)
                self.record(events.Died(fighter))
                return

    def _reveal(self, fighter: Fighter, escape: Escape) -> bool:
        giver = escape.giver
        if not giver.revelations and giver.has_goal:
            giver.has_goal = False
            giver.revelations += self.table.rules.earned_revelations
            self.record(events.AbandonedGoal(giver))
        if not giver.revelations or (escape.by_test and not self.table.test(giver, "NFA").passed):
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
        self._leave_emplacement(fighter)
        if fighter.held_by:
            self.release(fighter.held_by)

    def _leave_emplacement(self, fighter: Fighter) -> None:
        if self.emplacement and self.emplacement.gunner is fighter:
            self.emplacement.gunner = None

"""Two GMs. The sensible one runs the scenario as written. The reckless one spends to kill."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from printkit.games.left416.fight.choices import CLOSER, Rampage
from printkit.games.left416.fight.participants import RANGES, Encounter, Fighter, Monster, Pool
from printkit.games.left416.fight.policies.tactics import comfort, step_towards
from printkit.games.left416.fight.specials import blows
from printkit.games.left416.fight.state import Fight
from printkit.games.left416.missions import FightPlan
from printkit.games.left416.models.infected import Rolls, Special
from printkit.games.left416.models.terms import Range

_RAMPAGES = (Rampage(shift=1), Rampage(), Rampage(shift=-1))
_WORTH_A_TOKEN = 2  # extra blows


class SensibleGm:
    def plan_encounter(
        self, plan: FightPlan | None, pool: Pool, reserved: int, specials: Sequence[Special]
    ) -> Encounter:
        """Spare tokens wait for the last Fight, and first buy what its plan could not afford."""
        if plan is None:
            return _spend(pool.tokens, pool, (), (), reserved)
        budget = min(plan.tokens, pool.tokens) if reserved else pool.tokens
        return _spend(budget, pool, plan.specials, plan.dropped, reserved)

    def waylay(self, pool: Pool, gained: int) -> Encounter | None:
        """With what the failure has just paid, and no more."""
        return Encounter(gained, reserved=pool.tokens - gained) if gained else None

    def opening_range(self, fight: Fight) -> Range:
        """Where the party is worst off, which is usually Far."""
        return min(RANGES, key=lambda where: sum(comfort(fight, f, where) for f in fight.fighters))

    def place_fixed_weapon(self, survivors_at: Range) -> Range:
        return Range.FAR if survivors_at is Range.CLOSE else Range.CLOSE

    def target(self, fight: Fight, monster: Monster) -> Fighter:
        """Spreads the harm: the least hurt Survivor whom nothing else has picked."""
        if monster.special.targets == "range":
            return _in_the_biggest_crowd(fight)
        taken = [other.target for other in fight.monsters if other is not monster]
        return min(fight.fighters, key=lambda each: (bool(each.held_by), each in taken, each.hits))

    def rampage(self, fight: Fight) -> Rampage | None:
        """Only with tokens that no plan needs."""
        return _best_rampage(fight, fight.reserved, _WORTH_A_TOKEN)

    def shove(self, fight: Fight, fighter: Fighter) -> int:
        """Towards the range where they are worst off."""
        return step_towards(fighter, min(RANGES, key=partial(comfort, fight, fighter)))


class RecklessGm(SensibleGm):
    def plan_encounter(
        self, plan: FightPlan | None, pool: Pool, reserved: int, specials: Sequence[Special]
    ) -> Encounter:
        """Spare tokens are spent at once, on the dearest Specials in the pack."""
        planned = min(plan.tokens, pool.tokens - bool(reserved)) if plan else 0
        budget = max(pool.tokens - reserved, planned)
        dearest = sorted(specials, key=lambda special: -special.cost)
        return _spend(budget, pool, plan.specials if plan else (), dearest, reserved)

    def target(self, fight: Fight, monster: Monster) -> Fighter:
        """Goes for whoever is nearest to death."""
        if monster.special.targets == "range":
            return _in_the_biggest_crowd(fight)
        return min(fight.fighters, key=lambda each: (bool(each.held_by), -each.hits))

    def rampage(self, fight: Fight) -> Rampage | None:
        """For any extra blow, even with all but one of the tokens of later Fights."""
        return _best_rampage(fight, bool(fight.reserved), 1)

    def opening_range(self, fight: Fight) -> Range:
        return Range.CLOSE

    def shove(self, fight: Fight, fighter: Fighter) -> int:
        return CLOSER


def _spend(
    budget: int, pool: Pool, planned: Iterable[Special], extras: Iterable[Special], reserved: int
) -> Encounter:
    """Planned Specials must leave the Horde a token, and extra ones half of the budget."""
    horde, used, cast = budget, Counter(pool.used), []
    for wanted, floor in ((planned, 1), (extras, budget / 2)):
        for special in wanted:
            allotted = used[special.id] < special.allotment(pool.survivors)
            if allotted and horde - special.cost >= floor:
                horde -= special.cost
                used[special.id] += 1
                cast.append(special)
    return Encounter(horde, tuple(cast), reserved=reserved)


def _in_the_biggest_crowd(fight: Fight) -> Fighter:
    return max(fight.fighters, key=lambda fighter: len(fight.at(fighter.range)))


def _best_rampage(fight: Fight, kept: int, least_gain: int) -> Rampage | None:
    """The one that lands most blows, the Specials' too, if `kept` tokens would be left."""
    now, spare = fight.round, fight.pool.tokens - sum(each.cost for each in fight.waiting) - kept
    if spare < fight.simulation.rules.horde.rampage_cost:
        return None

    def harm(rampage: Rampage | None) -> int:
        total, ability = 0, fight.ability(rampage)
        if now.horde_die:
            total += len(fight.horde_victims(fight.shifted(now.horde_die, rampage), rampage))
        for monster, rolled in now.dice.items():
            die = fight.shifted(rolled, rampage)
            if die <= ability or monster.special.rolls is Rolls.ALWAYS_PASSES:
                total += blows(fight, monster, die)
        return total

    best = max(_RAMPAGES, key=harm)
    return best if harm(best) - harm(None) >= least_gain else None

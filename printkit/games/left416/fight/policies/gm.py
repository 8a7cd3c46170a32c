"""Two GMs. The sensible one runs the scenario as written. The reckless one spends to kill."""

from collections import Counter
from collections.abc import Iterable, Sequence

from printkit.games.left416.fight.choices import CLOSER, STAY, Rampage
from printkit.games.left416.fight.participants import Encounter, Fighter, Monster, Pool
from printkit.games.left416.fight.state import Fight
from printkit.games.left416.missions import FightPlan
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.terms import Range

_RAMPAGES = (Rampage(shift=1), Rampage(), Rampage(shift=-1))
_WORTH_A_TOKEN = 2  # extra hits


class SensibleGm:
    def plan_encounter(
        self, plan: FightPlan | None, pool: Pool, reserved: int, specials: Sequence[Special]
    ) -> Encounter:
        """Spare tokens wait for the last Fight, and first buy what its plan could not afford."""
        if plan is None:
            return _spend(pool.tokens, pool, (), (), reserved)
        budget = min(plan.tokens, pool.tokens) if reserved else pool.tokens
        return _spend(budget, pool, plan.specials, plan.dropped, reserved)

    def opening_range(self, fight: Fight) -> Range:
        return Range.CLOSE

    def target(self, fight: Fight, monster: Monster) -> Fighter:
        """Spreads the harm: the least hurt Survivor whom nothing else has picked."""
        if monster.special.targets == "range":
            return _in_the_biggest_crowd(fight)
        taken = [other.target for other in fight.monsters if other is not monster]
        return min(fight.fighters, key=lambda each: (bool(each.held_by), each in taken, each.hits))

    def rampage(self, fight: Fight) -> Rampage | None:
        """Only with tokens that no plan needs."""
        planned = fight.reserved + sum(special.cost for special in fight.waiting)
        if fight.pool.tokens - planned < fight.simulation.rules.horde.rampage_cost:
            return None
        return _best_rampage(fight, _WORTH_A_TOKEN)

    def shove(self, fight: Fight, fighter: Fighter) -> int:
        """Leaves alone those at Far, where few weapons reach."""
        return CLOSER if fighter.range is Range.NEAR else STAY


class RecklessGm(SensibleGm):
    def plan_encounter(
        self, plan: FightPlan | None, pool: Pool, reserved: int, specials: Sequence[Special]
    ) -> Encounter:
        """Spare tokens are spent at once, on the dearest Specials in the pack."""
        budget = max(pool.tokens - reserved, min(plan.tokens, pool.tokens) if plan else 0)
        dearest = sorted(specials, key=lambda special: -special.cost)
        return _spend(budget, pool, plan.specials if plan else (), dearest, reserved)

    def target(self, fight: Fight, monster: Monster) -> Fighter:
        """Goes for whoever is nearest to death."""
        if monster.special.targets == "range":
            return _in_the_biggest_crowd(fight)
        return min(fight.fighters, key=lambda each: (bool(each.held_by), -each.hits))

    def rampage(self, fight: Fight) -> Rampage | None:
        """For any extra hit, even with the tokens of later Fights."""
        return _best_rampage(fight, 1)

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


def _best_rampage(fight: Fight, least_gain: int) -> Rampage | None:
    rolled = fight.round.horde_die
    if rolled is None:
        return None

    def hits(rampage: Rampage | None) -> int:
        die = fight.shifted(rolled, rampage) if rampage else rolled
        if die > fight.ability(rampage):
            return 0
        return sum(fight.round.beaten_by(die, fighter) for fighter in fight.fighters)

    best = max(_RAMPAGES, key=hits)
    return best if hits(best) - hits(None) >= least_gain else None

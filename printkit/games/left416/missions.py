"""Turns a Mission's shares and ranked Specials into numbers for one table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from printkit.games.left416.models.effects import Dormant
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.models.scenarios import MAX_FIGHT_SPECIALS, Fight, Mission
from printkit.validate.catalogue import Catalogue


@dataclass(frozen=True)
class FightPlan:
    fight: Fight
    tokens: int  # all that it takes from the Mission
    specials: tuple[Special, ...]
    dropped: tuple[Special, ...]  # wanted, but beyond this table's tokens or allotments

    @property
    def horde(self) -> int:
        """The tokens left for the Horde, which is always at least one."""
        return self.tokens - _cost(self.specials)

    @property
    def together(self) -> tuple[Special, ...]:
        """Those that can be in the Fight at once, which is one of each kind."""
        return _one_of_each(self.specials)

    @property
    def later(self) -> tuple[Special, ...]:
        """Those that wait for another of their kind to die."""
        return tuple(each for n, each in enumerate(self.specials) if each in self.specials[:n])

    @property
    def only_heard(self) -> tuple[Special, ...]:
        return tuple(each for each in _one_of_each(self.dropped) if each not in self.specials)


@dataclass(frozen=True)
class MissionPlan:
    number: int
    mission: Mission
    tokens: int
    fights: tuple[FightPlan, ...]
    skipped: tuple[Fight, ...]  # those that no token was left for
    allotments: tuple[tuple[Special, int], ...]

    @property
    def spare(self) -> int:
        """Tokens that no Fight claims, when all of them give exact numbers."""
        return self.tokens - sum(fight.tokens for fight in self.fights)


def plan_mission(
    number: int, mission: Mission, survivors: int, rules: Rules, specials: Catalogue[Special]
) -> MissionPlan:
    """Plans a Mission that has passed its checks for this many Survivors."""
    total = rules.tokens(survivors)
    fights = mission.fights
    casts = required_specials(fights, survivors, specials)
    budgets = _budgets(fights, casts, total)
    _add_wanted(fights, casts, budgets, survivors, specials)
    plans = (
        FightPlan(fight, budget, tuple(cast), _dropped(fight, cast, specials))
        for fight, budget, cast in zip(fights, budgets, casts, strict=True)
        if budget
    )
    skipped = (fight for fight, budget in zip(fights, budgets, strict=True) if not budget)
    allotments = ((special, special.allotment(survivors)) for special in specials)
    return MissionPlan(number, mission, total, tuple(plans), tuple(skipped), tuple(allotments))


def required_specials(
    fights: Sequence[Fight], survivors: int, specials: Catalogue[Special]
) -> list[list[Special]]:
    """What each Fight requires, as far as this table's allotments go."""
    casts: list[list[Special]] = [[] for _ in fights]
    for fight, cast in zip(fights, casts, strict=True):
        for special in filter(None, map(specials.get, fight.requires)):
            if sum(each.count(special) for each in casts) < special.allotment(survivors):
                cast.append(special)
    return casts


def least_tokens(required: Sequence[Special]) -> int:
    """What a Fight needs for the Specials it requires, and a Horde to go with them."""
    return _cost(required) + 1 if required else 0


def _one_of_each(specials: Sequence[Special]) -> tuple[Special, ...]:
    return tuple({special.id: special for special in specials}.values())


def _cost(specials: Sequence[Special]) -> int:
    return sum(special.cost for special in specials)


def _budgets(fights: Sequence[Fight], required: Sequence[list[Special]], total: int) -> list[int]:
    """Meets fixed needs, then deals each token to the Fight furthest below its share."""
    budgets = [
        fight.tokens or least_tokens(cast) for fight, cast in zip(fights, required, strict=True)
    ]
    sharing = [index for index, fight in enumerate(fights) if not fight.tokens]
    if not sharing:
        return budgets
    pool = total - sum(fight.tokens or 0 for fight in fights)
    per_share = Fraction(pool, sum(fights[index].share for index in sharing))

    def claim(index: int) -> tuple[bool, Fraction, int]:
        # An empty Fight comes first. A tie goes to the later one, so that a Mission builds.
        return not budgets[index], fights[index].share * per_share - budgets[index], index

    for _ in range(total - sum(budgets)):
        budgets[max(sharing, key=claim)] += 1
    return budgets


def _add_wanted(
    fights: Sequence[Fight],
    casts: Sequence[list[Special]],
    budgets: Sequence[int],
    survivors: int,
    specials: Catalogue[Special],
) -> None:
    """Gives every Fight its first choice before any has its second."""
    used = Counter(special.id for cast in casts for special in cast)
    for rank in range(MAX_FIGHT_SPECIALS):
        for fight, budget, cast in reversed(list(zip(fights, budgets, casts, strict=True))):
            if rank >= len(fight.specials):
                continue
            special = specials[fight.specials[rank]]
            if used[special.id] < special.allotment(survivors) and _fits(special, cast, budget):
                cast.append(special)
                used[special.id] += 1


def _fits(special: Special, cast: Sequence[Special], budget: int) -> bool:
    """The first Special must leave the Horde a token. Later ones must leave it half."""
    if special.effect(Dormant) and special in cast:
        return False
    horde = budget - _cost(cast) - special.cost
    return 2 * horde >= budget if cast else horde >= 1


def _dropped(
    fight: Fight, cast: Sequence[Special], specials: Catalogue[Special]
) -> tuple[Special, ...]:
    wanted = Counter(specials[name].id for name in (*fight.requires, *fight.specials))
    missing = wanted - Counter(special.id for special in cast)
    return tuple(specials[name] for name in missing.elements())

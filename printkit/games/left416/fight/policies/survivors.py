"""Two kinds of party. The sensible one looks after itself. The reckless one runs in shooting."""

from collections.abc import Mapping, Sequence

from printkit.games.left416.fight.choices import (
    Action,
    Approach,
    Escape,
    Improvement,
    Manoeuvre,
    Shoot,
    Throw,
)
from printkit.games.left416.fight.participants import DISTANCE, RANGES, Fighter, Shot, best_shots
from printkit.games.left416.fight.policies import tactics
from printkit.games.left416.fight.policies.tactics import boxes_left, can_reveal, killing_ranges
from printkit.games.left416.fight.state import Fight
from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.models.terms import Range, Slot

_BADLY_HURT = 2  # boxes left


class SensibleSurvivors:
    def opening_range(self, fight: Fight) -> Range:
        """The furthest at which most of them can kill."""
        reaches = [where for fighter in fight.fighters for where in killing_ranges(fighter)]
        return max(reversed(RANGES), key=reaches.count)

    def approach(self, fight: Fight, fighter: Fighter) -> Approach:
        """The badly hurt sit it out, so long as somebody fitter goes on."""
        rules = fight.simulation.rules
        fit = [each for each in fight.fighters if not _badly_hurt(each, rules)]
        return Approach.SIT_OUT if fit and fighter not in fit else Approach.CREEP

    def declare(self, fight: Fight) -> Mapping[Fighter, Action]:
        return tactics.sensible_orders(fight)

    def escape(self, fight: Fight, fighter: Fighter, hits: int) -> Escape | None:
        """Only from death: by their own Revelation, their Goal, or else a friend's Revelation."""
        rules = fight.simulation.rules
        if hits < boxes_left(fighter, rules):
            return None
        if can_reveal(fighter, rules):
            return Escape(fighter)
        friends = [each for each in fight.fighters if each.revelations and not each.held_by]
        giver = min(friends, key=lambda each: each.hits, default=None)
        return Escape(giver, by_test=hits >= boxes_left(giver, rules)) if giver else None

    def volunteer(self, party: Sequence[Fighter]) -> Fighter:
        return max(party, key=lambda fighter: fighter.nfa)

    def helper(self, others: Sequence[Fighter], rules: Rules) -> Fighter | None:
        """Only somebody more likely to pass than to fail."""
        able = [fighter for fighter in others if 2 * fighter.nfa > rules.die]
        return self.volunteer(able) if able else None

    def tempted(
        self, party: Sequence[Fighter], finds: Sequence[Weapon | FirstAid], rules: Rules
    ) -> bool:
        """By something useful, while nobody is badly hurt."""
        if any(_badly_hurt(fighter, rules) for fighter in party):
            return False
        return any(self.taker(party, find) for find in finds)

    def taker(self, party: Sequence[Fighter], find: Weapon | FirstAid) -> Fighter | None:
        """First aid goes to the best NFA, and a weapon to the best FA that it would improve."""
        if isinstance(find, FirstAid):
            lacking = [fighter for fighter in party if not fighter.carries(find)]
            return self.volunteer(lacking) if lacking else None
        gaining = [fighter for fighter in party if _is_an_upgrade(find, fighter)]
        return max(gaining, key=lambda fighter: fighter.fa, default=None)

    def patient(self, party: Sequence[Fighter], item: FirstAid, rules: Rules) -> Fighter | None:
        """The worst hurt, if they are badly hurt."""
        worst = max(party, key=lambda fighter: fighter.hits)
        return worst if item.helps(worst.hits) and _badly_hurt(worst, rules) else None

    def improvement(self, fighter: Fighter, open_to: Sequence[Improvement]) -> Improvement:
        """Their best roll gets better."""

        def power(improvement: Improvement) -> int:
            slot, where = improvement
            return best_shots([fighter.weapons[slot]])[where].power

        return max(open_to, key=power)


class RecklessSurvivors(SensibleSurvivors):
    def opening_range(self, fight: Fight) -> Range:
        return Range.CLOSE

    def approach(self, fight: Fight, fighter: Fighter) -> Approach:
        return Approach.WAKE

    def declare(self, fight: Fight) -> Mapping[Fighter, Action]:
        """Everybody attacks the biggest thing in sight, from as close as they can."""
        biggest = max(fight.monsters, key=lambda monster: monster.special.kills, default=None)
        orders: dict[Fighter, Action] = {}
        for fighter in fight.fighters:
            closest = min(killing_ranges(fighter), key=DISTANCE.__getitem__, default=Range.CLOSE)
            step = tactics.step_towards(fighter, closest)
            if fight.horde and Slot.GRENADE in fighter.weapons:
                orders[fighter] = Throw()
            elif tactics.can_kill(fight, fighter):
                orders[fighter] = Shoot(biggest, step)
            else:
                orders[fighter] = Manoeuvre(step)
        return orders

    def escape(self, fight: Fight, fighter: Fighter, hits: int) -> Escape | None:
        """They keep their Goals and their own Revelations, and would rather lose a gun."""
        dying = hits >= boxes_left(fighter, fight.simulation.rules)
        return Escape(fighter, disarmed=True) if dying and fighter.revelations else None

    def volunteer(self, party: Sequence[Fighter]) -> Fighter:
        return party[0]

    def helper(self, others: Sequence[Fighter], rules: Rules) -> Fighter | None:
        return others[0] if others else None

    def tempted(
        self, party: Sequence[Fighter], finds: Sequence[Weapon | FirstAid], rules: Rules
    ) -> bool:
        return True


def _badly_hurt(fighter: Fighter, rules: Rules) -> bool:
    return fighter.hits > 0 and boxes_left(fighter, rules) <= _BADLY_HURT


def _is_an_upgrade(weapon: Weapon, fighter: Fighter) -> bool:
    own = fighter.weapons.get(weapon.slot)
    if weapon.slot is Slot.FIXED:
        return False
    return own is None or _firepower(weapon) > _firepower(own)


def _firepower(weapon: Weapon) -> int:
    return sum(Shot(weapon, dice).power for dice in weapon.ranges.values() if dice)

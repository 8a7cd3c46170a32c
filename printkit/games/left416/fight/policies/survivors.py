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
from printkit.games.left416.fight.participants import DISTANCE, RANGES, Fighter, best_shots
from printkit.games.left416.fight.policies import tactics
from printkit.games.left416.fight.policies.tactics import (
    badly_hurt,
    boxes_left,
    can_reveal,
    comfort,
    killing_ranges,
)
from printkit.games.left416.fight.state import Fight
from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.models.terms import Range, Slot

_WORTH_OF_A_RANGE = 6  # of being able to kill there at all, in a shot's `power`


class SensibleSurvivors:
    def opening_range(self, fight: Fight) -> Range:
        """The furthest of those where the party is best off."""
        return max(
            reversed(RANGES),
            key=lambda where: sum(comfort(fight, f, where) for f in fight.fighters),
        )

    def approach(self, fight: Fight, fighter: Fighter) -> Approach:
        """The badly hurt sit it out, if somebody fitter goes on and the rescue will wait."""
        rules = fight.simulation.rules
        fit = [each for each in fight.fighters if not badly_hurt(each, rules)]
        resting = fit and fighter not in fit and not fight.scene.deadline
        return Approach.SIT_OUT if resting else Approach.CREEP

    def declare(self, fight: Fight) -> Mapping[Fighter, Action]:
        return tactics.sensible_orders(fight)

    def escape(self, fight: Fight, fighter: Fighter, hits: int) -> Escape | None:
        """Only from death: by their own Revelation, their Goal, or else a friend's Revelation."""
        rules = fight.simulation.rules
        if hits < boxes_left(fighter, rules):
            return None
        if can_reveal(fighter, rules):
            return Escape(fighter, disarmed=not _likely(fighter.nfa, rules))
        friends = [each for each in fight.fighters if each.revelations and not each.held_by]
        giver = min(friends, key=lambda each: each.hits, default=None)
        return Escape(giver, by_test=hits >= boxes_left(giver, rules)) if giver else None

    def gives_up(self, fight: Fight, fighter: Fighter) -> bool:
        return tactics.worth_giving_up(fight, fighter)

    def reroller(self, fight: Fight) -> Fighter | None:
        """When the Horde is about to hit most of them."""
        now = fight.round
        hopeful = next((fighter for fighter in fight.fighters if fighter.rerolls), None)
        if not hopeful or not now.horde_die:
            return None
        victims = fight.horde_victims(now.horde_die, now.rampage)
        return hopeful if 2 * len(victims) > len(fight.fighters) else None

    def guard(self, fight: Fight) -> Fighter | None:
        """The least hurt, and only from the last hit. Nobody dies for one who is not vital."""
        free = [fighter for fighter in fight.fighters if not fighter.held_by]
        if not free or fight.ward_health > 1:
            return None
        fittest, ward = min(free, key=lambda fighter: fighter.hits), fight.scene.protect
        willing = (ward and ward.vital) or boxes_left(fittest, fight.simulation.rules) > 1
        return fittest if willing else None

    def runs_to_help(self, fighter: Fighter, rules: Rules) -> bool:
        return not badly_hurt(fighter, rules)

    def pursuer(self, party: Sequence[Fighter], rules: Rules) -> Fighter | None:
        """Somebody who still has a Revelation, while nobody is badly hurt."""
        keen = [fighter for fighter in party if fighter.has_goal and fighter.revelations]
        if not keen or any(badly_hurt(fighter, rules) for fighter in party):
            return None
        return self.volunteer(keen)

    def volunteer(self, party: Sequence[Fighter]) -> Fighter:
        return max(party, key=lambda fighter: fighter.nfa)

    def helper(self, others: Sequence[Fighter], rules: Rules) -> Fighter | None:
        """Only somebody more likely to pass than to fail."""
        able = [fighter for fighter in others if _likely(fighter.nfa, rules)]
        return self.volunteer(able) if able else None

    def tempted(
        self, party: Sequence[Fighter], finds: Sequence[Weapon | FirstAid], rules: Rules
    ) -> bool:
        """By something useful, while nobody is badly hurt."""
        if any(badly_hurt(fighter, rules) for fighter in party):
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
        return worst if item.helps(worst.hits) and badly_hurt(worst, rules) else None

    def improvement(self, fighter: Fighter, open_to: Sequence[Improvement]) -> Improvement:
        """First a way to kill from wherever they may be pushed. Then their best roll."""
        for slot, where in open_to:
            if not fighter.shots[where].can_kill:
                return slot, where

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
        """All whom a task can spare attack the biggest thing in sight, from close up."""
        biggest = max(fight.monsters, key=lambda monster: monster.special.kills, default=None)
        orders: dict[Fighter, Action] = {}
        for fighter in fight.fighters:
            closest = min(killing_ranges(fighter), key=DISTANCE.__getitem__, default=Range.CLOSE)
            step = tactics.step_towards(fighter, closest)
            if fight.horde and Slot.GRENADE in fighter.weapons:
                orders[fighter] = Throw()
            elif work := tactics.do_the_task(fight, fighter, orders):
                orders[fighter] = work
            elif tactics.can_kill(fight, fighter):
                orders[fighter] = Shoot(biggest, step)
            else:
                orders[fighter] = Manoeuvre(step)
        return orders

    def escape(self, fight: Fight, fighter: Fighter, hits: int) -> Escape | None:
        """They keep their Goals and their own Revelations, and would rather lose a gun."""
        dying = hits >= boxes_left(fighter, fight.simulation.rules)
        return Escape(fighter, disarmed=True) if dying and fighter.revelations else None

    def gives_up(self, fight: Fight, fighter: Fighter) -> bool:
        return False

    def pursuer(self, party: Sequence[Fighter], rules: Rules) -> Fighter | None:
        return next((fighter for fighter in party if fighter.has_goal), None)

    def volunteer(self, party: Sequence[Fighter]) -> Fighter:
        return party[0]

    def helper(self, others: Sequence[Fighter], rules: Rules) -> Fighter | None:
        return others[0] if others else None

    def tempted(
        self, party: Sequence[Fighter], finds: Sequence[Weapon | FirstAid], rules: Rules
    ) -> bool:
        return True


def _likely(score: int, rules: Rules) -> bool:
    return 2 * score > rules.die


def _is_an_upgrade(weapon: Weapon, fighter: Fighter) -> bool:
    if weapon.slot not in fighter.weapons:
        return weapon.slot is not Slot.FIXED
    return _worth({**fighter.weapons, weapon.slot: weapon}) > _worth(fighter.weapons)


def _worth(weapons: Mapping[Slot, Weapon]) -> int:
    """Of a Survivor's weapons together: the ranges that they cover, and their best roll."""
    powers = [shot.power for shot in best_shots(weapons.values()).values() if shot.can_kill]
    return _WORTH_OF_A_RANGE * len(powers) + max(powers, default=0)

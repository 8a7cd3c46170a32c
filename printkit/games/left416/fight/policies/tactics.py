"""What sensible Survivors declare. Each takes the first duty that applies, and the rest shoot."""

from collections.abc import Callable, Sequence

from printkit.games.left416.fight.choices import (
    AWAY,
    CLOSER,
    STAY,
    Action,
    Deed,
    Free,
    Help,
    Manoeuvre,
    Operate,
    Shoot,
    Throw,
    Treat,
    WarmUp,
    Work,
)
from printkit.games.left416.fight.participants import DISTANCE, RANGES, Fighter, Monster
from printkit.games.left416.fight.state import Fight
from printkit.games.left416.models.effects import Blast, Burn, Burst, Frenzy, Release, Shield
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.models.set_pieces import TimeUp
from printkit.games.left416.models.terms import Range, Slot

Orders = dict[Fighter, Action]

_GUNS_ON_THE_HORDE = 2  # fewer, and HA rises
_WORTH_A_GRENADE = 3  # Horde tokens
_BADLY_HURT = 2  # boxes left
# The hits that one lost pass is worth: usually, against the clock, and when only time matters.
_PASS_WORTH, _HURRIED_PASS_WORTH, _IDLE_PASS_WORTH = 0.7, 2.5, 0.3


def sensible_orders(fight: Fight) -> Orders:
    orders: Orders = {}
    shooters = []
    for fighter in sorted(fight.fighters, key=lambda each: -each.nfa):
        if fighter.held_by or fighter.stunned:
            orders[fighter] = Shoot(_targets(fight, 1)[0])
        elif action := next(filter(None, (duty(fight, fighter, orders) for duty in _DUTIES)), None):
            orders[fighter] = action
        else:
            shooters.append(fighter)
    shooters.reverse()  # the best shots take the Specials
    for fighter, target in zip(shooters, _targets(fight, len(shooters)), strict=True):
        orders[fighter] = Shoot(target, _step_to_best_range(fight, fighter, target))
    return orders


def boxes_left(fighter: Fighter, rules: Rules) -> int:
    """The hits that would kill them."""
    return len(rules.health) - fighter.hits


def badly_hurt(fighter: Fighter, rules: Rules) -> bool:
    return fighter.hits > 0 and boxes_left(fighter, rules) <= _BADLY_HURT


def comfort(fight: Fight, fighter: Fighter, where: Range) -> float:
    """How well off they would be at a range. Each side picks ranges by it."""
    shot, hazard, task = fighter.shots.get(where), fight.hazard, fight.scene.task
    total = float(shot is not None and shot.can_kill)
    if hazard and hazard.range is where:
        total -= 1.5 * hazard.hits + 0.2 * hazard.penalty
    if task and task.range and fight.passes_left:
        total -= 0.4 * abs(DISTANCE[task.range] - DISTANCE[where])
    for monster in fight.monsters:
        if monster.target is fighter and where in monster.reach(max(fight.round.number, 1)):
            total -= 2 * len(fight.fighters)
    return total


def worth_giving_up(fight: Fight, fighter: Fighter) -> bool:
    """Whether, as the last to act before the Horde, they would save more than they cancel."""
    now, rules = fight.round, fight.simulation.rules
    own, theirs = now.rolls[fighter].die, now.horde_die
    if fight.scene.deadline and fight.scene.has_way_out:
        return False
    if not theirs or theirs >= own or not (victims := fight.horde_victims(theirs, now.rampage)):
        return False
    lower = [roll.die for roll in now.rolls.values() if roll.passed and roll.die < own]
    action = now.actions[fighter]
    at_the_horde = isinstance(action, Shoot) and not action.target and can_kill(fight, fighter)
    if max(lower, default=0) > theirs or (at_the_horde and fight.horde == 1):
        return False
    saved = sum(1 + badly_hurt(each, rules) for each in victims) + bool(fight.ward_health)
    if fight.scene.time_up(TimeUp.WAY_OPENS):
        worth = _IDLE_PASS_WORTH
    else:
        hurried = fight.scene.clock or any(
            each.victim or each.effect(Frenzy) for each in fight.monsters
        )
        worth = _HURRIED_PASS_WORTH if hurried else _PASS_WORTH
    return saved > worth * (len(lower) + 1)


def can_reveal(fighter: Fighter, rules: Rules) -> bool:
    return bool(fighter.revelations or (fighter.has_goal and rules.earned_revelations))


def can_kill(fight: Fight, fighter: Fighter) -> bool:
    shot = fight.shot(fighter)
    return shot is not None and shot.can_kill


def step_towards(fighter: Fighter, where: Range) -> int:
    return max(CLOSER, min(DISTANCE[where] - DISTANCE[fighter.range], AWAY))


def killing_ranges(fighter: Fighter) -> list[Range]:
    return [where for where, shot in fighter.shots.items() if shot.can_kill]


def _save_oneself(fight: Fight, fighter: Fighter, orders: Orders) -> Action | None:
    """One hit from death with no Revelation: take pills, or else run."""
    rules = fight.simulation.rules
    if not fighter.hits or boxes_left(fighter, rules) > 1 or can_reveal(fighter, rules):
        return None
    for item in fighter.first_aid:
        if item.used_on == "self" and item.helps(fighter.hits):
            return _first_aid(Treat(item, fighter))
    return Manoeuvre(AWAY)


def _get_clear(fight: Fight, fighter: Fighter, orders: Orders) -> Action | None:
    """Back away from a frenzy that a step would escape, and from acid, fire or a ticking bomb."""
    if fighter.range is Range.FAR:
        unsafe = _unsafe(fight)
        return Manoeuvre(CLOSER) if Range.FAR in unsafe and Range.NEAR not in unsafe else None
    if fighter.range in _unsafe(fight):
        return Manoeuvre(AWAY)
    for monster in fight.monsters:
        reach = monster.reach(fight.round.number)
        if monster.target is fighter and reach and fighter.range is reach[-1]:
            return Manoeuvre(AWAY)
    return None


def _free_a_friend(fight: Fight, fighter: Fighter, orders: Orders) -> Action | None:
    """One rescuer each, where a shot would be risky or less likely to work."""
    for monster in fight.monsters:
        friend = monster.victim
        if not friend or not monster.effect(Release) or _taken(Free(friend), orders):
            continue
        shield = monster.effect(Shield)
        risky = shield is not None and shield.applies_at(friend.range)
        if _steps_to(friend.range, fighter) <= 1 and (risky or fighter.nfa >= fighter.fa):
            return Manoeuvre(step_towards(fighter, friend.range), Free(friend))
    return None


def _patch_up_a_friend(fight: Fight, fighter: Fighter, orders: Orders) -> Action | None:
    """One medic for each friend at the same range who is one hit from death."""
    for friend in fight.at(fighter.range):
        if friend is fighter or boxes_left(friend, fight.simulation.rules) > 1:
            continue
        for item in fighter.first_aid:
            helps = item.used_on == "another" and item.helps(friend.hits)
            if helps and not _taken(Treat(item, friend), orders):
                return _first_aid(Treat(item, friend))
    return None


def _throw_a_grenade(fight: Fight, fighter: Fighter, orders: Orders) -> Action | None:
    """One at a time, at a big Horde or one with a tough Special, when no friend is in the way."""
    grenade = fighter.weapons.get(Slot.GRENADE)
    if not grenade or not grenade.effects or not fight.horde or Throw() in orders.values():
        return None
    if any(live.ability is not None for live in fight.grenades):
        return None
    harms = (grenade.effect(Burn), grenade.effect(Blast))
    if any(harm and harm.hits and fight.at(harm.range) for harm in harms):
        return None
    return Throw() if fight.horde >= _WORTH_A_GRENADE or _facing_a_brute(fight) else None


def _take_the_fixed_weapon(fight: Fight, fighter: Fighter, orders: Orders) -> Action | None:
    """Only against a tough Special: any gun does as well against the Horde."""
    gun = fight.fixed_weapon
    if not gun or gun.gunner or _steps_to(gun.range, fighter) > 1 or _taken(WarmUp(), orders):
        return None
    return Manoeuvre(step_towards(fighter, gun.range), WarmUp()) if _facing_a_brute(fight) else None


def do_the_task(fight: Fight, fighter: Fighter, orders: Orders) -> Action | None:
    """Enough hands to finish in good time, or at once if that wins. A frenzy comes first."""
    task = fight.scene.task
    if not task or not fight.passes_left or any(each.effect(Frenzy) for each in fight.monsters):
        return None
    working = [each for each, order in orders.items() if getattr(order, "deed", None) == Work()]
    expected = sum(each.nfa for each in working) / fight.simulation.rules.die
    rounds = max(fight.scene.clock.rounds - fight.round.number, 1) if fight.scene.clock else 3
    if expected >= fight.passes_left * (2 if task.ends_fight else 1.2 / rounds):
        return None
    return Manoeuvre(step_towards(fighter, task.range or fighter.range), Work())


def _race_to_finish(fight: Fight, fighter: Fighter, orders: Orders) -> Action | None:
    """When the rescue hangs on a task, nothing else matters."""
    racing = fight.scene.deadline and fight.scene.has_way_out
    return do_the_task(fight, fighter, orders) if racing else None


def _work_the_machine(fight: Fight, fighter: Fighter, orders: Orders) -> Action | None:
    """One at a time, if it promises more than their own shot."""
    machine = fight.scene.machine
    if (
        not machine
        or not fight.machine_uses
        or _steps_to(machine.range or fighter.range, fighter) > 1
    ):
        return None
    toughest = _toughest(fight.monsters) if machine.kills and fight.monsters else None
    gain = min(machine.tokens, fight.horde) + 2 * (machine.penalty + bool(toughest))
    if _taken(Operate(toughest), orders) or gain * fighter.nfa <= fighter.fa * can_kill(
        fight, fighter
    ):
        return None
    return Manoeuvre(step_towards(fighter, machine.range or fighter.range), Operate(toughest))


def _leave_the_hazard(fight: Fight, fighter: Fighter, orders: Orders) -> Action | None:
    """By NFA, unless they are more likely to get out shooting."""
    hazard = fight.hazard
    if not hazard or not hazard.hits or hazard.range is not fighter.range:
        return None
    if fighter.fa > fighter.nfa and can_kill(fight, fighter):
        return None
    best = max(RANGES, key=lambda where: comfort(fight, fighter, where))
    return Manoeuvre(step_towards(fighter, best))


def _get_in_range(fight: Fight, fighter: Fighter, orders: Orders) -> Action | None:
    """By the likelier of a harmless shot and NFA, which also helps a friend.

    Somebody who could never kill anything leaves.
    """
    if can_kill(fight, fighter):
        return None
    ranges = killing_ranges(fighter)
    if not ranges:
        return Manoeuvre(AWAY)
    step = step_towards(fighter, min(ranges, key=lambda where: _steps_to(where, fighter)))
    if fight.horde and fight.shot(fighter) and fighter.fa >= fighter.nfa:
        return Shoot(step=step)
    others = [each for each in fight.fighters if each is not fighter and not each.held_by]
    friend = max(others, key=lambda each: (can_kill(fight, each), each.fa), default=None)
    return Manoeuvre(step, Help(friend) if friend else None)


_DUTIES: tuple[Callable[[Fight, Fighter, Orders], Action | None], ...] = (
    _race_to_finish,
    _save_oneself,
    _get_clear,
    _free_a_friend,
    _patch_up_a_friend,
    _throw_a_grenade,
    do_the_task,
    _work_the_machine,
    _leave_the_hazard,
    _take_the_fixed_weapon,
    _get_in_range,
)


def _targets(fight: Fight, shooters: int) -> list[Monster | None]:
    """A gun for each Special, then two for the Horde, and any more for the toughest Special.

    A frenzy comes before all that: everybody shoots at it.
    """
    if not fight.monsters:
        return [None] * shooters
    monsters = _most_urgent(fight.monsters)
    if monsters[0].effect(Frenzy) and monsters[0].target in fight.fighters:
        return [monsters[0]] * shooters
    horde = [None] * _GUNS_ON_THE_HORDE if fight.horde else []
    return [*monsters, *horde, *[_toughest(monsters)] * shooters][:shooters]


def _toughest(monsters: Sequence[Monster]) -> Monster:
    return max(monsters, key=lambda monster: monster.special.kills - monster.kills)


def _most_urgent(monsters: Sequence[Monster]) -> list[Monster]:
    return sorted(monsters, key=lambda m: (not m.effect(Frenzy), not m.victim, m.special.kills))


def _step_to_best_range(fight: Fight, fighter: Fighter, target: Monster | None) -> int:
    """The most kills against a tough Special. Otherwise, as far off as a weapon reaches.

    But whoever cannot kill from Far keeps two pushes away from it, unless something may burst.
    """
    if fight.fixed_weapon and fight.fixed_weapon.gunner is fighter:
        return STAY
    unsafe = _unsafe(fight) + ([fight.hazard.range] if fight.hazard else [])
    ranges = [where for where in killing_ranges(fighter) if where not in unsafe]
    if not ranges:
        return STAY
    if target and target.special.kills > 1 and target.target is not fighter:
        return step_towards(fighter, max(ranges, key=lambda where: fighter.shots[where].power))
    if fight.horde and Range.FAR not in ranges and not any(m.effect(Burst) for m in fight.monsters):
        return step_towards(fighter, min(ranges, key=DISTANCE.__getitem__))
    return step_towards(fighter, max(ranges, key=DISTANCE.__getitem__))


def _unsafe(fight: Fight) -> list[Range]:
    ranges = [each.range for each in fight.puddles if fight.round.number in each.rounds]
    for grenade in fight.grenades:
        if fire := grenade.weapon.effect(Burn):
            ranges.append(fire.range)
        if (blast := grenade.weapon.effect(Blast)) and blast.hits and not grenade.exploded:
            ranges.append(blast.range)
    return ranges


def _steps_to(where: Range, fighter: Fighter) -> int:
    return abs(DISTANCE[where] - DISTANCE[fighter.range])


def _facing_a_brute(fight: Fight) -> bool:
    return any(monster.special.kills > 1 for monster in fight.monsters)


def _first_aid(treat: Treat) -> Action:
    return Manoeuvre(deed=treat) if treat.item.test_to_use else treat


def _taken(deed: Deed, orders: Orders) -> bool:
    return any(deed in (order, getattr(order, "deed", None)) for order in orders.values())

"""Weapons' dice and improvements, grenades and first aid."""

from dataclasses import dataclass
from functools import partial

from printkit.games.left416.checks.library import Library
from printkit.games.left416.models.effects import Blast, Distract
from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.models.terms import Range, Slot
from printkit.problems import Problems
from printkit.wording import quoted


@dataclass(frozen=True)
class GearChecks:
    library: Library
    problems: Problems

    def run(self) -> None:
        dice = (partial(self.dice, range_) for range_ in Range)
        self.library.weapons.check(*dice, self.ranges, self.far, self.grenade, self.improvement)
        self.library.first_aid.check(self.healing, self.distinct)

    def dice(self, range_: Range, weapon: Weapon) -> None:
        kills, ladder = getattr(weapon, range_), self.library.rules.ladder
        if kills and kills not in ladder:
            nearest = min(ladder, key=lambda step: abs(step.mean - kills.mean))
            self.problems.error(
                weapon.at(range_),
                "dice",
                f"{kills} is not a legal roll for kills, which is one of "
                f"{', '.join(map(str, ladder))}. Try {nearest}, or add it to `ladder` under "
                "`house_rules` in pack.yaml.",
            )

    def ranges(self, weapon: Weapon) -> None:
        given = [range_ for range_, kills in weapon.ranges.items() if kills]
        if weapon.slot is Slot.GRENADE:
            faulty, message = given, "A grenade has `effects` in place of ranges. Remove this."
        elif not given:
            message = "This weapon cannot attack at any range. Give it `close`, `near` or `far`."
            self.problems.error(weapon.where, "ranges", message)
            return
        elif weapon.slot is Slot.HAND:
            faulty = [range_ for range_ in given if range_ is not Range.CLOSE]
            message = "A hand weapon works at Close only. Remove this, or change its `slot`."
        elif weapon.slot is Slot.FIXED:
            model = weapon.ranges[given[0]]
            faulty = [range_ for range_, kills in weapon.ranges.items() if kills != model]
            message = f"A fixed weapon has the same kills at every range. Give all three {model}."
        else:
            return
        for range_ in faulty:
            self.problems.error(weapon.at(range_), "ranges", message)

    def far(self, weapon: Weapon) -> None:
        limit = self.library.rules.far_limit
        if weapon.slot is not Slot.FIXED and weapon.far and weapon.far.mean > limit.mean:
            self.problems.warn(
                weapon.at("far"),
                "far-range",
                f"{weapon.far} at Far makes the safest range deadly too; a carried weapon should "
                f"have at most {limit} there. Try {limit}.",
            )

    def grenade(self, weapon: Weapon) -> None:
        names = [effect.effect for effect in weapon.effects]
        distract = weapon.effect(Distract)
        if weapon.slot is Slot.GRENADE and not names and not weapon.rules:
            message = "A grenade needs `effects` or `rules`. Try `[{effect: blast, kills: 2d10}]`."
        elif weapon.slot is not Slot.GRENADE and names:
            message = "Only a grenade has `effects`. Remove them, or set `slot: grenade`."
        elif len(set(names)) < len(names):
            message = "A grenade has each effect once. Remove the repeat."
        elif distract and distract.until == "blast" and not weapon.effect(Blast):
            message = "This distracts until a blast that never comes. Add a `blast` effect."
        else:
            return
        self.problems.error(weapon.at("effects"), "effects", message)

    def improvement(self, weapon: Weapon) -> None:
        parent = weapon.improves and self.library.weapons.find(weapon.improves, self.problems)
        if parent and (fault := self._improvement_fault(weapon, parent)):
            self.problems.error(weapon.at("improves"), "improvement", fault)

    def _improvement_fault(self, weapon: Weapon, parent: Weapon) -> str:
        name = quoted(parent.name)
        if weapon.name.casefold() == parent.name.casefold():
            return f"An improved weapon needs a new name, and this is still {name}. Rename it."
        if weapon.slot is not parent.slot:
            return f"An improvement keeps the slot of {name}. Set `slot: {parent.slot}`."
        steps = {
            range_: better
            for range_, kills in parent.ranges.items()
            if (better := self.library.rules.step_up(kills))
        }
        if any(weapon.ranges == {**parent.ranges, r: better} for r, better in steps.items()):
            return ""
        if not steps:
            return f"{name} has no range that can be improved. Remove `improves`."
        choices = " or ".join(f"`{range_}: {better}`" for range_, better in steps.items())
        return (
            f"{_profile(weapon)} is not one step from {name}, which has {_profile(parent)}; an "
            f"improvement is one step at one range. Copy it and change only {choices}, or remove "
            "`improves`."
        )

    def healing(self, aid: FirstAid) -> None:
        most = len(self.library.rules.hardened().health) - 1
        if (aid.heals is None) == (aid.heals_to is None):
            self.problems.error(
                aid.at("heals"),
                "first-aid",
                "First aid either clears some boxes or leaves some ticked. Give exactly one of "
                "`heals` and `heals_to`.",
            )
        elif (aid.heals_to or 0) > most:
            self.problems.error(
                aid.at("heals_to"),
                "first-aid",
                f"Nobody in Hard Mode lives with {aid.heals_to} boxes ticked, so this would heal "
                f"nobody. Use {most} or fewer.",
            )

    def distinct(self, aid: FirstAid) -> None:
        if aid.id in self.library.weapons:
            self.problems.error(
                aid.at("name"),
                "duplicate",
                f"{quoted(aid.name)} is also a weapon; each piece of gear needs its own name. "
                "Rename one.",
            )


def _profile(weapon: Weapon) -> str:
    return " / ".join(str(kills or "-") for kills in weapon.ranges.values())

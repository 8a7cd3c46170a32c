"""Creating a Survivor: points, Concept, Goal and starting kit."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from printkit.games.left416.checks.library import Library
from printkit.games.left416.checks.references import find_among
from printkit.games.left416.models.gear import Weapon
from printkit.games.left416.models.survivors import Survivor
from printkit.games.left416.models.terms import Slot
from printkit.problems import Location, Problems, where_of
from printkit.validate.models import Item
from printkit.validate.pack import Pack
from printkit.wording import quoted

_LONGEST_OCCUPATION = 3  # words
_MOST_NAMED = 3
# A French Concept is joined by little words, as in “Chauffeur de bus à la retraite”.
_ARTICLE = re.compile(r"(?i)^(an?|the|une?) |\b(l[ae]|les|d[eu]|des|à|aux?|en|et) ")
_UNSPACED = re.compile(r"[\u0e00-\u0eff\u3040-\u9fff]")  # scripts with no gaps between words
_NOT_AN_ENDING = re.compile(r"\b(?:Mrs?|Ms|Dr|St|Prof|Sgt|Lt|Capt|[A-HJ-Z])\.|\.{2,}")
_ENDING = re.compile(r"""[.!?]+["'”’)]* +(?![a-z])|[。！？](?=.)""")


def count_sentences(text: str) -> int:
    return len(_ENDING.findall(_NOT_AN_ENDING.sub("", text))) + 1


@dataclass(frozen=True)
class SurvivorChecks:
    pack: Pack
    library: Library
    problems: Problems
    #: The inherited Survivors whom each house rule is not held against.
    excused: dict[str, list[str]] = field(default_factory=dict)

    def run(self) -> None:
        self.standard_kit()
        self.library.survivors.check(
            self.scores, self.concept, self.goal, self.main_weapon, self.gear
        )
        for rule, names in self.excused.items():
            self.problems.warn(self.library.rules.at(rule), "inherited", _excuse(rule, names))

    def held_to(self, rule: str, survivor: Survivor) -> bool:
        """A pack's house rule binds its own Survivors. Those that it inherits came before it."""
        layer_of = self.pack.layer_of
        if layer_of(survivor.where) >= layer_of(self.library.rules.at(rule)):
            return True
        names = self.excused.setdefault(rule, [])
        if survivor.name not in names:
            names.append(survivor.name)
        return False

    def scores(self, survivor: Survivor) -> None:
        rules, fa, nfa = self.library.rules, survivor.fa, survivor.nfa
        low, high, points = rules.lowest_score, rules.highest_score, rules.points
        legal = rules.legal_scores
        if not legal:
            return  # The house rules are at fault, and say so.
        best = min(legal, key=lambda score: abs(score - fa))
        remedy = f"Try {best} and {points - best}."
        if fa + nfa != points and self.held_to("points", survivor):
            self.problems.error(
                survivor.at("fa"),
                "points",
                f"FA {fa} and NFA {nfa} add up to {fa + nfa}; a Survivor has {points} points. "
                + remedy,
            )
        for ability, score in (("fa", fa), ("nfa", nfa)):
            limit = "lowest_score" if score < low else "highest_score"
            if not low <= score <= high and self.held_to(limit, survivor):
                self.problems.error(
                    survivor.at(ability),
                    "score",
                    f"{ability.upper()} is {score}; each score is from {low} to {high}. {remedy}",
                )

    def concept(self, survivor: Survivor) -> None:
        adjectives = self.library.rules.concept_adjectives
        words = len(_ARTICLE.sub("", survivor.concept).split())
        too_long = words > adjectives + _LONGEST_OCCUPATION
        too_short = words < 2 and not _UNSPACED.search(survivor.concept)
        if too_short or (too_long and self.held_to("concept_adjectives", survivor)):
            self.problems.warn(
                survivor.at("concept"),
                "concept",
                f"{quoted(survivor.concept)} is too {'short' if too_short else 'long'}; a Concept "
                f"has two parts, up to {adjectives} adjectives and then an occupation. "
                "Write it like `Weary Postman`.",
            )

    def goal(self, survivor: Survivor) -> None:
        sentences, most = count_sentences(survivor.goal), self.library.rules.goal_sentences
        if sentences > most and self.held_to("goal_sentences", survivor):
            self.problems.warn(
                survivor.at("goal"),
                "goal",
                f"This has {sentences} sentences; a Personal Goal has at most {most}. "
                "Move the rest to `about`.",
            )

    def main_weapon(self, survivor: Survivor) -> None:
        allowed = self.library.rules.main_weapons
        offer = [name for name in allowed if name in self.library.weapons]
        weapon = self.library.weapons.find(survivor.main_weapon, self.problems, offer)
        if weapon is None or weapon in map(self.library.weapons.get, allowed):
            return
        if weapon.slot is Slot.MAIN and not self.held_to("main_weapons", survivor):
            return
        remedy = "Choose one of those"
        if weapon.slot is Slot.MAIN:
            remedy += ", or add it to `main_weapons` under `house_rules` in pack.yaml"
        self.problems.error(
            survivor.at("main_weapon"),
            "starting-kit",
            f"{quoted(weapon.name)} is not a starting main weapon; a Survivor starts with "
            f"{' or '.join(allowed)}. {remedy}.",
        )

    def gear(self, survivor: Survivor) -> None:
        library = self.library
        allowed = [
            library.weapons.get(name) or library.first_aid.get(name)
            for name in library.rules.extras
        ]
        for item in self._carried(survivor.gear, survivor.at("gear")):
            if item not in allowed and self.held_to("extras", survivor):
                self.problems.error(
                    survivor.at("gear"),
                    "starting-kit",
                    f"{quoted(item.name)} is not an extra that a Survivor may start with. Remove "
                    "it, or add it to `extras` under `house_rules` in pack.yaml.",
                )

    def standard_kit(self) -> None:
        rules = self.library.rules
        self._carried(rules.kit, rules.at("kit"))
        for name in rules.extras:
            self._carried([name], rules.at("extras"))
        for name in rules.main_weapons:
            weapon = self.library.weapons.find(name, self.problems)
            if weapon and weapon.slot is not Slot.MAIN:
                self.problems.error(
                    rules.at("main_weapons"),
                    "slot",
                    f"{quoted(weapon.name)} has the slot `{weapon.slot}`; `main_weapons` lists "
                    "only main weapons. Move it to `kit` or `extras`.",
                )

    def _carried(self, names: Sequence[str], where: Location) -> list[Item]:
        """The items named, which are carried beside a main weapon, one to a slot."""
        slots: dict[str, Item] = {}
        for name in names:
            item = find_among(name, self.problems, self.library.weapons, self.library.first_aid)
            if item is None:
                continue
            slot = item.slot if isinstance(item, Weapon) else f"first aid {item.id}"
            if fault := _slot_fault(slot, slots.get(slot)):
                self.problems.error(where_of(name) or where, "slot", f"{quoted(item.name)} {fault}")
            else:
                slots[slot] = item
        return list(slots.values())


def _excuse(rule: str, names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    named = ", ".join(names[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
    return (
        f"Inherited Survivors who break this `{rule}` print as they were written: {named}. "
        "To change one, write a Survivor of the same name in survivors/. To leave them out, use "
        "`omit: {survivors: all}` or list them there."
    )


def _slot_fault(slot: str, holder: Item | None) -> str:
    if slot == Slot.FIXED:
        return "is a fixed weapon, which cannot be carried. Put it in a Fight instead."
    if slot == Slot.MAIN:
        return "would be a second main weapon; a slot holds one item. Make it a `main_weapon`."
    if holder:
        return f"has the same slot as {quoted(holder.name)}; a slot holds one item. Remove one."
    return ""

"""The rules in words: passages by id, and captions written from an item's own numbers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from printkit.games.left416.models.effects import (
    Acid,
    Attack,
    Dormant,
    GrenadeEffect,
    Needs,
    SpecialEffect,
)
from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.models.infected import Rolls, Special
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.models.terms import MAX_AMOUNT
from printkit.games.own_rules import StandardRules
from printkit.games.passages import Passage, Passages, Rule, missing_passage
from printkit.i18n import gettext, ngettext
from printkit.problems import Location, Problems, in_place_of
from printkit.validate.catalogue import Catalogue
from printkit.validate.models import Item
from printkit.validate.prose import fill

CAPTION = "caption-"
STANDARD = StandardRules(
    "left-416-dead",
    repeats={
        "marker-covered": ("caption-spew", "caption-burst"),
        "marker-smoke": ("caption-smoke",),
        "marker-stun": ("caption-stun",),
        "term-hit": ("health-hits",),
        "term-mission": ("gm-safe-house",),
        "term-revelation": ("revelation-use",),
        "health-wipe": ("intro-ending",),
        "fight-contact": ("fight-opening",),
        "fight-ties": ("fight-roll",),
        "fight-moving": ("fight-move",),
        "fight-helping": ("fight-help",),
        "horde-shift": ("horde-rampage",),
        "revelation-rejoin": ("revelation-isolated",),
        "revelation-search": ("revelation-disarmed",),
    },
    gm_topics=("pacing-", "narration-"),
)

_COUNTED: Mapping[str, Callable[[int], str]] = {
    "boxes": lambda n: ngettext("{count} health box", "{count} health boxes", n),
    "hits": lambda n: ngettext("{count} hit", "{count} hits", n),
    "ranges": lambda n: ngettext("{count} range", "{count} ranges", n),
    "rerolls": lambda n: ngettext("{count} reroll", "{count} rerolls", n),
    "revelations": lambda n: ngettext("{count} Revelation", "{count} Revelations", n),
    "sentences": lambda n: ngettext("{count} sentence", "{count} sentences", n),
    "tokens": lambda n: ngettext("{count} token", "{count} tokens", n),
}


def _counted() -> Mapping[str, Sequence[str]]:
    """Lets a passage write `{{ hits[effect.hits] }}` for "1 hit" or "2 hits"."""
    return {name: [*map(words, range(MAX_AMOUNT + 1))] for name, words in _COUNTED.items()}


@dataclass(frozen=True)
class Caption(Passage):
    """A passage written from one item's own numbers."""

    effect: SpecialEffect | GrenadeEffect | None = None  # what it describes


@dataclass(frozen=True)
class Briefing:
    """All the rules of one Special."""

    cost: Passage
    roll: Passage
    steps: tuple[Caption, ...]  # how it picks its Target, and each effect
    toughness: Passage
    own: Passage | None = None  # its `rules`, in the pack's own words


@dataclass(frozen=True)
class Writer:
    """Fills the pack's passages with the numbers in force."""

    written: Catalogue[Rule]
    rules: Rules
    values: Mapping[str, object]
    home: Location
    problems: Problems
    _used: set[str] = field(default_factory=set)  # the ids of the captions written so far

    @cached_property
    def _values(self) -> dict[str, object]:
        return {**_counted(), "rules": self.rules, **self.values}

    def fill(self, text: str, **values: object) -> str:
        return fill(text, self._values | values, self.problems)

    def passages(self) -> Passages:
        general = (rule for rule in self.written if not rule.id.startswith(CAPTION))
        STANDARD.check(self.written, self.problems)
        return STANDARD.passages(general, self._values, self.home, self.problems)

    def briefing(self, special: Special) -> Briefing:
        steps = [] if special.effect(Dormant) else [self._caption("target", special)]
        for effect in special.effects:
            words = _attack_words(special, effect) if isinstance(effect, Attack) else {}
            steps.append(self._caption(effect.effect, special, effect, **words))
            if isinstance(effect, Dormant):
                steps.append(self._caption("waking", special, effect))
            if isinstance(effect, Acid):
                steps.append(replace(self._caption("pool", special, effect), effect=None))
        cost, roll, toughness = (self._caption(n, special) for n in ("cost", "roll", "toughness"))
        return Briefing(cost, roll, tuple(steps), toughness, self._own_rules(special))

    def weapon(self, weapon: Weapon) -> tuple[Passage, ...]:
        captions = (self._caption(effect.effect, weapon, effect) for effect in weapon.effects)
        return tuple(filter(None, (*captions, self._own_rules(weapon))))

    def first_aid(self, aid: FirstAid) -> tuple[Passage, ...]:
        level = self.rules.health_at(aid.heals_to or 0)
        return self._caption("treat", aid, level=level), self._caption("treat-in-fight", aid)

    def report_unused_captions(self) -> None:
        reported = {problem.where for problem in self.problems}
        for rule in self.written:
            idle = rule.id.startswith(CAPTION) and rule.id not in self._used
            if idle and not (rule.where.bundled or rule.where in reported):
                message = (
                    f"No page prints `{rule.id}`, as no item has such an effect. Give an item that "
                    f"effect or, if this is a new rule, an id that does not start with `{CAPTION}`."
                )
                self.problems.warn(rule.where, "unprinted-item", message)

    def _own_rules(self, item: Special | Weapon) -> Passage | None:
        """The item's `rules`, under the heading that the pack gives to such rules."""
        if not item.rules:
            return None
        caption = self._caption("rules", item)
        return replace(caption, text=in_place_of(item.rules, caption.text))

    def _caption(
        self,
        name: str,
        item: Item,
        effect: SpecialEffect | GrenadeEffect | None = None,
        **words: str,
    ) -> Caption:
        rule = self.written.get(CAPTION + name)
        if rule is None:
            self.problems.extend([missing_passage(CAPTION + name, self.written.ids, self.home)])
            return Caption(name, "", "")
        rule = STANDARD.with_usual_heading(rule)
        self._used.add(rule.id)
        values = self._values | {"item": item, "effect": effect, **words}
        STANDARD.check_numbers(rule, values, self.problems)
        title, text = (fill(part, values, self.problems) for part in (rule.name, rule.text))
        return Caption(name, title, text, effect)


def _attack_words(special: Special, attack: Attack) -> dict[str, str]:
    """The clauses that captions use as `condition` and `victim`."""
    condition, at_range = gettext("it passes"), special.targets == "range"
    if attack.needs is Needs.SUCCESS:
        victim = gettext("everyone at that range") if at_range else gettext("its Target")
    elif at_range:
        victim = gettext("everyone at that range whose die it equals or beats")
    else:
        victim = gettext("the Target")
        condition = (
            gettext("it equals or beats its Target’s die")
            if special.rolls is Rolls.ALWAYS_PASSES
            else gettext("it passes, and equals or beats its Target’s die")
        )
    return {"condition": condition, "victim": victim}

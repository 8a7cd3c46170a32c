"""Sorts the passages that a pack writes, and compares them with its game's standard ones."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextvars import copy_context
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cache

from printkit.fields import slug
from printkit.games.passages import Passages, Rule, passages_of
from printkit.installed import pack_folders
from printkit.problems import Location, Problems, untranslated
from printkit.validate.catalogue import Catalogue
from printkit.validate.opening import open_pack
from printkit.validate.prose import fill

#: In a heading. A French GM is an MJ.
GM_MARK = re.compile(r"(?i)\s*\((gm|mj)\)")

_GM_ID = re.compile(r"^gms?\b|\b(gm-only|for-the-gm)\b")
_GM_FILE = re.compile(r"(?i)(^|/)rules/(.*[\W_])?(gms?[\W_]|(secret|spoiler)s?[./])")
_LEAST_LIKENESS = 0.82  # stricter than usual, as the ids of one topic all start alike
_VALUE = re.compile(r"\b(?:rules|item|effect)(?:\.\w+)+(?=[^{}]*\}\})")
_NUMBER_WORDS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905


@dataclass(frozen=True)
class StandardRules:
    """The passages that a game's pages have places for."""

    pack: str  # the id of the bundled pack that has them
    #: For each passage that says a rule again, the passages that say it first.
    repeats: Mapping[str, Sequence[str]] = field(default_factory=dict)
    gm_topics: tuple[str, ...] = ()  # how the GM's ids start, besides `gm-`

    @property
    def by_id(self) -> Mapping[str, Rule]:
        return _bundled_rules(self.pack)

    def has_gm_id(self, id_: str) -> bool:
        return id_.startswith(self.gm_topics) or bool(_GM_ID.search(id_))

    def is_gm_note(self, rule: Rule) -> bool:
        """Whether a pack adds this passage for the GM alone."""
        if rule.where.bundled or rule.id in self.by_id:
            return False
        ids = (rule.id, self._meant(rule) or "")
        return _is_labelled_gm(rule.name, rule.where.file) or any(map(self.has_gm_id, ids))

    def with_usual_heading(self, rule: Rule) -> Rule:
        """A heading that a pack only repeats is not its own text, so need not be printed."""
        usual = None if rule.where.bundled else self.by_id.get(rule.id)
        if usual and usual.name == rule.name:
            return rule.model_copy(update={"name": usual.name})
        return rule

    def passages(
        self,
        written: Iterable[Rule],
        values: Mapping[str, object],
        home: Location,
        problems: Problems,
    ) -> Passages:
        """Fills in the placeholders, which may name `values`."""
        written = list(map(self.with_usual_heading, written))
        own = [rule for rule in written if not rule.where.bundled]
        for rule in own:
            self.check_numbers(rule, values, problems)
        secret = {rule.id for rule in own if self.is_gm_note(rule)}
        notes = passages_of((rule for rule in own if rule.id in secret), values, home, problems)
        rest = passages_of((r for r in written if r.id not in secret), values, home, problems)
        added = (rule.id for rule in own if rule.id not in secret and rule.id not in self.by_id)
        return replace(rest, house_rules=rest.pick(*added), gm_notes=tuple(notes))

    def check(self, written: Catalogue[Rule], problems: Problems) -> None:
        """Warns of ids that seem mistaken, and of a rule that is reworded in one place of two."""
        own = {rule.id: rule for rule in written if not rule.where.bundled}
        for rule in own.values():
            if doubt := self._doubt(rule, own):
                problems.warn(rule.where, "passage-id", doubt)
        pairs = [(one, other) for one, others in self.repeats.items() for other in others]
        for one, other in (*pairs, *(pair[::-1] for pair in pairs)):
            twin = written.get(other)
            if one in own and twin and twin.where.bundled and own[one].text != self.by_id[one].text:
                problems.warn(
                    own[one].where,
                    "repeated-rule",
                    f"`{other}` ({twin.where}) states this rule too, and keeps the old words. "
                    "Copy it into this file, and reword it if the rule has changed.",
                )

    def check_numbers(self, rule: Rule, values: Mapping[str, object], problems: Problems) -> None:
        """Warns if a reworded passage gives a number of its own in place of one of the game's."""
        if rule.where.bundled or not (usual := self.by_id.get(rule.id)):
            return
        dropped = [name for name in _VALUE.findall(usual.text) if name not in rule.text]
        before = fill(usual.text, values, Problems())
        units = re.findall(r"\d (\w+?)(?:e?s)?\b", before)
        typed = re.sub(r"\{[{%].*?[%}]\}", " ", rule.text)
        if dropped and _numbers(typed, units) - _numbers(before, units):
            names = ", ".join(f"`{name}`" for name in dict.fromkeys(dropped))
            where = "under `house_rules`" if dropped[0].startswith("rules") else "in each item"
            problems.warn(
                rule.where,
                "reworded-number",
                f"This gives a number of its own, but pictures and tables still follow {names}. "
                f"Change the number {where}, and keep the placeholders of "
                f"{self.pack}/{usual.where}.",
            )

    def _doubt(self, rule: Rule, own: Mapping[str, Rule]) -> str | None:
        usual = self.by_id.get(rule.id)
        if usual is None:
            meant = self._meant(rule)
            if meant is None or meant in own:
                return None
            return (
                f"No standard passage has the id `{rule.id}`, so this replaces none. Did you mean "
                f"`{meant}`? If it is a new rule, give it an id that is less alike."
            )
        if "id" not in rule.model_fields_set and slug(usual.name) != rule.id:
            return (
                f"This replaces “{usual.name}”, as its heading makes the same id. Write "
                f"`{{#{rule.id}}}` after the heading to mean that, or else `{{#own-{rule.id}}}`."
            )
        if _GM_FILE.search(rule.where.file) and not self.has_gm_id(rule.id):
            return (
                f"Players see `{rule.id}`, though this file is the GM's. Move it to another file, "
                "or give it an id that starts with `gm-`."
            )
        return None

    def _meant(self, rule: Rule) -> str | None:
        """The standard passage that an added one was probably meant to replace."""
        for id_, usual in self.by_id.items():
            if rule.id == slug(usual.name) or sorted(rule.id.split("-")) == sorted(id_.split("-")):
                return id_
        return next(iter(get_close_matches(rule.id, self.by_id, 1, _LEAST_LIKENESS)), None)


def is_marked_for_gm(heading: str, id_: str, file: str = "") -> bool:
    return _is_labelled_gm(heading, file) or any(map(_GM_ID.search, (id_, slug(heading))))


def _is_labelled_gm(heading: str, file: str) -> bool:
    return bool(GM_MARK.search(untranslated(heading)) or _GM_FILE.search(file))


@cache
def _bundled_rules(pack_id: str) -> dict[str, Rule]:
    # Opening a pack makes its words the active ones.
    pack = copy_context().run(open_pack, str(pack_folders()[pack_id]), Problems())
    return {rule.id: rule for rule in pack.items("rules", Rule, Problems())}


def _numbers(text: str, units: Sequence[str]) -> set[str]:
    """The numbers in a text: any in figures, and those in words that count one of `units`."""
    spelt = (
        str(number)
        for number, word in enumerate(_NUMBER_WORDS)
        if any(re.search(rf"(?i)\b{word} {unit}", text) for unit in units)
    )
    return {*re.findall(r"\d+", text), *spelt}

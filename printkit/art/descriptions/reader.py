"""Reads a description phrase by phrase, and records the traits that each one gives."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from printkit.art.descriptions.claims import Claims, Description, Rank
from printkit.art.descriptions.context import Context, Sentence
from printkit.art.descriptions.french import French, french
from printkit.art.descriptions.phrases import (
    BODY,
    CLOTHES,
    COLOUR_KEYS,
    END,
    GRAMMAR,
    MEASURES,
    modifier,
    parts,
    phrase_at,
)
from printkit.art.descriptions.vocabulary import Term, Trait, Vocabulary, vocabulary
from printkit.problems import untranslated

_WORN_BENEATH = {"shirt": Rank.SUGGESTED, "trim": Rank.ROLE}  # They yield to a coat.
_AGES = {60: "old", 40: "middle-aged", 27: "adult", 13: "young", 0: "child"}  # from so many years
_HEIGHTS = {182: ("tall", "athletic", "heavy"), 161: (), 0: ("short", "slight", "stocky")}  # cm
_WEIGHTS = {105: ("heavy", "athletic"), 56: (), 0: ("slight",)}  # kilograms
_UNITS = {
    "feet": (30.48, _HEIGHTS), "metres": (100, _HEIGHTS), "centimetres": (1, _HEIGHTS),
    "stone": (6.35, _WEIGHTS), "pounds": (0.454, _WEIGHTS), "kilograms": (1, _WEIGHTS),
}  # fmt: skip


def description_of(character: object) -> Description:
    """From its name, and whichever of `concept`, `role` and `about` its game has."""
    name, concept, role, about = (
        untranslated(getattr(character, key, "")) for key in ("name", "concept", "role", "about")
    )
    return read_description(name, f"{concept}. {role}", about)


@lru_cache(maxsize=1024)
def read_description(name: str, concept: str, about: str = "") -> Description:
    """In English or French, whichever it is, so that the language of the pages changes no look."""
    is_french = french().is_language_of(f"{concept}. {about}")
    reader = _Reader(french() if is_french else vocabulary(), name)
    if is_french:
        reader.read_name(vocabulary(), name)
        for trait, rank, words in french().agreement(f"{concept.strip('. ')}, {about}"):
            reader.claims.add([trait], rank, words)
    reader.read(concept, is_concept=True)
    reader.read(about, is_concept=False)
    return reader.claims.settled()


class _Reader:
    def __init__(self, words: Vocabulary | French, name: str) -> None:
        self.words, self.claims = words, Claims()
        self.context = Context(self.claims)
        self.own_names = set(re.findall(r"\w+", name))
        self.read_name(words, name)

    def read_name(self, words: Vocabulary | French, name: str) -> None:
        for term in words.terms(name):
            self.claims.add(term.senses.get("name", ()), Rank.NAME, term.typed)

    def read(self, text: str, *, is_concept: bool) -> None:
        context = self.context
        context.now, context.is_concept = Sentence(), is_concept
        terms = [*map(self._in_context, self.words.terms(text)), END, END]
        place = 0
        while place < len(terms) - 1:
            context.previous = terms[place - 1]
            if terms[place].means(*GRAMMAR):
                context.pass_grammar(terms[place], terms[place + 1])
                place += 1
                continue
            phrase, place = phrase_at(terms, place, enclosed=bool(context.now.article))
            if context.enter(phrase, terms[place], terms[place + 1]):
                for part in parts(phrase):
                    self._part(part, phrase, terms[place])
            context.leave(phrase, terms[place])

    def _in_context(self, term: Term) -> Term:
        """Bob Hunter is no haircut or hunter, and "down-to-earth" has no prepositions."""
        if term.hyphenated and term.means("link", "about", "with", "and", "a", "the"):
            return replace(term, senses={})
        if self.context.is_concept or not term.typed.istitle():
            return term
        if term.typed in self.own_names and not term.means("quality", "vague", *GRAMMAR):
            return replace(term, senses={"link": (), "self": ()})
        if term.senses.keys() == {"name"}:
            return replace(term, senses={"role": term.senses["name"], "named": ()})
        return term

    def _part(self, part: list[Term], phrase: list[Term], following: Term) -> None:
        """Adjectives, and the thing that they describe if there is one."""
        now, thing = self.context.now, part[-1] if part[-1].kind else None
        aside = self.context.previous.means("pause") and not part[-1].senses  # "a bun, red nails"
        if thing:
            now.topic, now.listing = thing, False
            if not self._is_had(thing, phrase):
                return
            self._thing(thing, part)
        elif not part[0].senses or aside or any(term.means("role") for term in part):
            now.topic = None
        for place, term in enumerate(part):
            if now.topic and term is not thing and self._modify(now.topic, term, part):
                now.listing |= not thing
                continue
            if term.means(*MEASURES):
                self._measure(term, part, following)
            self._describe(term, part[:place], part[place + 1 :])
        roles = [term for term in part if term.means("role")]
        for role in [*roles[-1:], *(role for role in reversed(roles[:-1]) if not role.plural)]:
            self._role(role, alone=len(phrase) == 1)

    def _is_had(self, thing: Term, phrase: list[Term]) -> bool:
        """A Hat Salesman need not wear one, and "dogs" are dogs in general."""
        sells = _has_outfit(phrase[-1]) and thing is [thing, *phrase][-2]
        if sells and thing.kind in (*CLOTHES, "dog") and not thing.typed.endswith("ed"):
            return False
        if thing.kind != "dog" or self.context.now.relation.means("has", "with"):
            return True
        return not (
            thing.plural
            or self.context.now.article == "the"
            or self.context.now.relation.means("of")
        )

    def _thing(self, thing: Term, part: list[Term]) -> None:
        traits = thing.senses[f"thing.{thing.kind}"]
        owned = any(term.means("owner") for term in part)
        if thing.kind in ("top", "shirt"):  # A nurse's uniform is what a nurse wears.
            owners = (trait for term in part for trait in term.senses.get("owner", ()))
            traits = tuple(trait for trait in owners if trait.key == "top") or traits
        vague = thing.kind == "top" and not any(trait.stated for trait in traits)  # "a uniform"
        rank = Rank.ROLE if vague and not owned else _WORN_BENEATH.get(str(thing.kind), Rank.STATED)
        self._say(traits, rank, thing.typed)

    def _modify(self, thing: Term, term: Term, part: list[Term]) -> bool:
        """Whether the adjective says something of the thing, which it then records."""
        kind = "top" if thing.kind == "shirt" else str(thing.kind)
        traits = modifier(term, kind)
        colour = COLOUR_KEYS.get(kind)
        if traits and not self.context.now.negated and not self.context.now.past:
            words = f"{term.typed} {thing.typed}"
            means = thing.senses[f"thing.{thing.kind}"]
            own = [trait for trait in means if trait.key == "top" and trait.stated]
            for trait in traits:
                if trait.key == colour and kind == "top":
                    garment = () if any(one.means("owner") for one in part) else own
                    self.claims.dye_top(trait, garment[0].values if garment else (), words)
                else:
                    self._say([trait], Rank.STATED, words)
        return bool(traits) and thing.kind not in ("build", "body")

    def _describe(self, term: Term, before: list[Term], after: list[Term]) -> None:
        """Records an adjective, if it is said of the character."""
        now, head = self.context.now, after[-1] if after else None
        kind, unknown = head.kind if head else None, [one for one in after if not one.senses]
        of_person = any(one.means("role") for one in after) or kind == "build"
        if kind and kind not in BODY:
            return
        elsewhere = now.article in ("whose", "the") or not now.predicate
        elsewhere &= bool(unknown or (now.article and before))  # "her dirty van", "his gun clean"
        if elsewhere and not (of_person or kind or self.context.is_concept):
            return
        self._say(term.senses.get("quality", ()), Rank.STATED, term.typed)
        self._say(term.senses.get("shown", ()), Rank.CERTAIN, term.typed)
        # "Short" is a height in "short and bald", but not in "short temper" or "short order cook".
        if after and not after[0].senses:
            anybody = of_person and not _has_outfit(after[-1])
            plain = anybody or (self.context.is_concept and len(after) == 1)
        else:
            stands_alone = now.predicate and not unknown and all(one.senses for one in before)
            plain = of_person or (not kind and (stands_alone or self.context.is_concept))
        if plain:
            self._say(term.senses.get("vague", ()), Rank.STATED, term.typed)
        by_itself = not now.topic and (now.relation is END or now.relation.means("verb", "'s"))
        if plain and (after[0].means("role") if after else by_itself):
            self._say(term.senses.get("before.person", ()), Rank.STATED, term.typed)

    def _role(self, role: Term, *, alone: bool) -> None:
        """A former nurse still suits scrubs, and "not a tall man" is a man."""
        self.context.now.named = True
        if self.context.now.negated and alone:
            self.claims.deny(role.senses["role"])
        elif not role.means("named"):
            lasting = ("top", "features")
            traits = [
                one
                for one in role.senses["role"]
                if not self.context.now.past or one.key in lasting
            ]
            self.claims.add(traits, Rank.ROLE, role.typed)

    def _measure(self, term: Term, part: list[Term], following: Term) -> None:
        now = self.context.now
        number, *inches = (float(word) for word in term.words if word[0].isdigit())
        if term.means("service") and number >= 15:
            self.claims.deny([Trait("age", tuple(_AGES[n] for n in _AGES if n < number + 5))])
        elif not self._is_own_measure(term, number, part, following):
            return
        elif term.means("years", "decade", "number"):
            years = number + 4 * term.means("decade") + 4 * term.means("late")
            age = next(age for least, age in _AGES.items() if years >= least)
            sure = not now.relation.means("seems")
            self._say([Trait("age", (age,), sure)], Rank.CERTAIN, term.typed)
        for unit in _UNITS.keys() & term.senses.keys():
            factor, builds = _UNITS[unit]
            size = number * factor + 2.54 * sum(inches)
            found = next(found for least, found in builds.items() if size >= least)
            self._say([Trait("build", found, stated=False)] * bool(found), Rank.STATED, term.typed)

    def _is_own_measure(self, term: Term, number: float, part: list[Term], following: Term) -> bool:
        """There is an age in "forty, bald" and "a man of sixty", but none in "two of them"."""
        now = self.context.now
        if now.article == "whose" or (now.narrated and following.means("link")):  # "was 9 when"
            return False
        if not term.means("number"):
            return now.predicate and (term is part[-1] or not term.means("decade"))
        if term.means("opening") and not (now.opening and term is part[0]):
            return False
        if part[-1].means("role"):
            return now.predicate and number >= 13 and not part[-1].plural
        placed = now.predicate or (now.relation.means("of") and now.named and not now.company)
        ends = following.means("stop", "pause", "and", "but", "with", "subject")
        last = term is part[-1] and all(one.senses for one in part)
        return placed and last and ends and 4 <= number <= 110

    def _say(self, traits: Iterable[Trait], rank: Rank, words: str) -> None:
        if self.context.now.negated or self.context.now.past:
            self.claims.deny(traits, words if self.context.now.negated else "")
        else:
            self.claims.add(
                traits, min(rank, Rank.SUGGESTED) if self.context.now.narrated else rank, words
            )


def _has_outfit(person: Term) -> bool:
    return any(trait.key == "top" for trait in person.senses.get("role", ()))

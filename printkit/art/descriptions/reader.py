"""Works out which of a description's words are about the character, and what they say.

The words between two grammatical words are a phrase. What came before a phrase decides whether it
is true of the character, untrue, or about something else.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache

from printkit.art.descriptions.claims import Claims, Description, Rank
from printkit.art.descriptions.vocabulary import Term, Trait, Vocabulary, vocabulary

#: The key that a colour sets, for each kind of thing that can be any colour.
_COLOUR_KEYS = {
    "hair": "hair_colour", "beard": "hair_colour", "headwear": "headwear_colour",
    "top": "top_colour", "shirt": "top_colour", "trim": "trim_colour", "legwear": "legwear_colour",
    "footwear": "footwear_colour", "accessory": "accessory_colour", "dog": "dog_colour",
}  # fmt: skip
_CLOTHES = ("headwear", "top", "shirt", "trim", "legwear", "footwear", "accessory", "glasses")
_BODY = ("hair", "beard", "eyes", "skin", "face", "body", "build")
_GRAMMAR = (
    "stop", "pause", "and", "or", "but", "is", "has", "with", "a", "the", "whose", "subject", "'s",
    "not", "without", "gone", "once", "who", "called", "link", "about", "away",
)  # fmt: skip
_AGES = {60: "old", 40: "middle-aged", 27: "adult", 13: "young", 0: "child"}  # from so many years
_HEIGHTS = {182: ("tall", "athletic", "heavy"), 161: (), 0: ("slight", "stocky")}  # centimetres
_WEIGHTS = {105: ("heavy", "athletic"), 56: (), 0: ("slight",)}  # kilograms
_UNITS = {
    "feet": (30.48, _HEIGHTS), "metres": (100, _HEIGHTS), "centimetres": (1, _HEIGHTS),
    "stone": (6.35, _WEIGHTS), "pounds": (0.454, _WEIGHTS), "kilograms": (1, _WEIGHTS),
}  # fmt: skip
_MEASURES = ("number", "years", "decade", "service", *_UNITS)
_END = Term("", (".",), {"stop": ()})


class _Skip(IntEnum):
    """How much of what follows is about something else."""

    NOTHING, PHRASE, CLAUSE, SENTENCE = range(4)


@dataclass
class _Sentence:
    """What the words so far imply for the next phrase."""

    skip: _Skip = _Skip.NOTHING
    opening: bool = True  # Nothing has been said in this clause, so a noun may be its subject.
    predicate: bool = True  # An adjective or a noun here would describe the character.
    relation: Term = _END  # the last verb or preposition
    article: str = ""
    negated: bool = False
    doubted: bool = False  # The clause has a "not", which a "without" would cancel.
    past: bool = False  # It is no longer so.
    narrated: bool = False  # It is in the past tense, but may still be so.
    company: bool = False  # Somebody else has been named.
    topic: Term | None = None  # A thing that adjectives may follow: "her hair is red".
    listing: bool = False  # They have begun to, and so run on past commas.


@lru_cache(maxsize=1024)
def read_description(name: str, concept: str, about: str = "", language: str = "en") -> Description:
    reader = _Reader(vocabulary(language), name)
    reader.read(concept, is_concept=True)
    reader.read(about, is_concept=False)
    return reader.claims.settled()


class _Reader:
    def __init__(self, words: Vocabulary, name: str) -> None:
        self.words, self.claims = words, Claims()
        self.own_names = set(re.findall(r"\w+", name))
        self.others: set[str] = set()  # the `features` of other people, or "" if unknown
        self.now, self.is_concept, self.previous = _Sentence(), True, _END
        for term in words.terms(name):
            self.claims.add(term.senses.get("name", ()), Rank.NAME, term.typed)

    def read(self, text: str, *, is_concept: bool) -> None:
        self.now, self.is_concept = _Sentence(), is_concept
        terms = [*map(self._with_name_read, self.words.terms(text)), _END, _END]
        place = 0
        while place < len(terms) - 1:
            self.previous = terms[place - 1]
            if terms[place].means(*_GRAMMAR):
                self._grammar(terms[place], terms[place + 1])
                place += 1
            else:
                phrase, place = _phrase(terms, place, enclosed=bool(self.now.article))
                self._phrase(phrase, terms[place], terms[place + 1])

    def _with_name_read(self, term: Term) -> Term:
        """A character called Hunter or Bob is neither a hunter nor a haircut."""
        if self.is_concept or not term.typed.istitle():
            return term
        if term.typed in self.own_names and not term.means("quality", "vague", *_GRAMMAR):
            return replace(term, senses={"link": (), "self": ()})
        if term.senses.keys() == {"name"}:
            return replace(term, senses={"role": term.senses["name"], "named": ()})
        return term

    def _grammar(self, term: Term, following: Term) -> None:
        self._pronoun(term)
        now, topic = self.now, self.now.topic
        if term.means("stop"):
            self.now = _Sentence()
        elif term.means("but"):
            self.now = _Sentence(company=now.company, topic=topic if now.listing else None)
        elif term.means("pause", "and"):
            self._next_clause(term, following)
        elif term.means("a", "the", "whose"):
            now.article, now.topic = next(a for a in ("whose", "the", "a") if term.means(a)), None
            # "Never washes his beard" has one, though "never wears his hat" has none.
            now.negated &= not (term.means("whose") and not self.previous.senses)
        elif term.means("not", "without"):
            now.negated = term.means("not") or not now.doubted
            now.doubted |= term.means("not")
        else:
            self._relation(term, following)

    def _next_clause(self, term: Term, following: Term) -> None:
        now = self.now
        if now.skip < _Skip.SENTENCE and (term.means("pause") or following.means("is", "has")):
            now.skip = _Skip.NOTHING
        if term.means("pause") and (self.previous.means("role") or not self.previous.senses):
            now.past = False
        now.opening = term.means("pause") and not now.company
        now.predicate |= term.means("pause")
        now.negated &= term.means("pause") and following.means("or")
        now.article, now.doubted, now.topic = "", False, now.topic if now.listing else None

    def _relation(self, term: Term, following: Term) -> None:
        """A verb or a preposition."""
        now = self.now
        if term.means("verb", "'s"):
            now.narrated = term.means("was")
            now.past &= now.narrated or self.previous.means("once")
        now.past |= term.means("once")
        now.relation = now.relation if term.means("or") else term
        if term.means("is", "'s"):
            now.opening, now.predicate, now.listing = False, True, now.topic is not None
        elif not term.means("or", "once", "subject", "self"):
            now.opening, now.predicate, now.topic = False, False, None
            now.negated &= not term.means("with")
        if term.means("has") and now.skip == _Skip.PHRASE:
            now.skip = _Skip.NOTHING
        if term.means("away"):
            now.skip = max(now.skip, _Skip.CLAUSE)
        if term.means("about") or (term.means("called") and not following.means(*_GRAMMAR)):
            now.skip = max(now.skip, _Skip.PHRASE)
        now.article = ""

    def _pronoun(self, term: Term) -> None:
        """It is the character's, unless somebody else has been named whom it suits better."""
        found = (self.words.phrases.get((word,), {}).get("pronoun") for word in term.words)
        traits = term.senses.get("pronoun") or next(filter(None, found), ())
        if not traits:
            return
        features, guess = traits[0].values[0], self.claims.best("features")
        if features == "neutral":
            theirs = (
                not traits[0].stated
                and guess != features
                and (bool(self.others) or not self.now.opening)
            )
        else:
            suits_other = features in self.others or ("" in self.others and guess is not None)
            theirs = guess != features and suits_other
        if theirs and (term.means("subject") or (self.now.opening and term.means("whose"))):
            self.now.skip = _Skip.SENTENCE
        elif not theirs:
            self.claims.add(traits, Rank.CERTAIN if traits[0].stated else Rank.STATED, term.typed)
            now = self.now
            if term.means("subject") and (now.skip != _Skip.CLAUSE or self.previous.means("and")):
                self.now = _Sentence(past=now.past, narrated=now.narrated, opening=False)

    def _phrase(self, phrase: list[Term], following: Term, next_but_one: Term) -> None:
        now = self.now
        for term in phrase:
            self._pronoun(term)
        if following.means("gone") or (following.means("once") and next_but_one.means("stop")):
            now.negated = True
        if now.skip or self._is_somebody_else(phrase, following):
            self._pass_over(phrase, next_but_one if following.means("pause") else following)
            if following.means("with") and any(term.means("role") for term in phrase[-1:]):
                now.skip = max(now.skip, _Skip.CLAUSE)
        else:
            for part in _parts(phrase):
                self._part(part, phrase, following)
            is_subject = now.opening and following.means("verb")
            if is_subject and (phrase[-1].kind == "dog" or (now.article and not now.topic)):
                now.skip = _Skip.SENTENCE
        now.predicate &= any(term.senses and not term.kind for term in phrase)
        now.opening, now.article = False, ""

    def _is_somebody_else(self, phrase: list[Term], following: Term) -> bool:
        now = self.now
        if phrase[0].means("owner") and phrase[-1].kind in _BODY:
            return not now.relation.means("has", "with")  # "Has her mother's red hair" is her own.
        places = [place for place, term in enumerate(phrase) if term.means("role")]
        if not places:
            return False
        role, after = phrase[places[-1]], phrase[places[-1] + 1 :]
        if role.means("named") and now.opening:
            return self.claims.best("features") not in (None, _features(role))
        if role.plural or role.means("somebody", "named") or now.article == "whose":
            return not (self.is_concept and now.opening and not now.article)
        if not now.predicate or (now.company and not now.opening):
            return True
        has_verb = after and not after[0].senses and not phrase[-1].kind
        acts = has_verb and (places[0] == 0 or now.article == "the")
        return not self.is_concept and now.opening and bool(acts or following.means("verb"))

    def _pass_over(self, phrase: list[Term], following: Term) -> None:
        """Notes who else has been named, and how much of what follows is about them."""
        now = self.now
        people = [term for term in phrase if term.means("role", "owner")]
        self.others.update(map(_features, people))
        if now.skip == _Skip.PHRASE:
            now.skip = _Skip.NOTHING
        if people and (now.opening or following.means("who", "verb")):
            now.skip = _Skip.SENTENCE
        now.company |= bool(people)
        now.topic = None

    def _part(self, part: list[Term], phrase: list[Term], following: Term) -> None:
        """Adjectives, and the thing that they describe if there is one."""
        now, thing = self.now, part[-1] if part[-1].kind else None
        if thing:
            now.topic, now.listing = thing, False
            if not self._is_had(thing, phrase):
                return
            self._thing(thing, part)
        elif not part[0].senses or any(term.means("role") for term in part):
            now.topic = None
        for place, term in enumerate(part):
            if now.topic and term is not thing and self._modify(now.topic, term, part):
                now.listing |= not thing
                continue
            if term.means(*_MEASURES):
                self._measure(term, part, following)
            self._describe(term, part[:place], part[place + 1 :])
        roles = [term for term in part if term.means("role")]
        for role in [*roles[-1:], *(role for role in reversed(roles[:-1]) if not role.plural)]:
            self._role(role, alone=len(phrase) == 1)

    def _is_had(self, thing: Term, phrase: list[Term]) -> bool:
        """A Hat Salesman need not wear one, and "dogs" are dogs in general."""
        sells = _has_outfit(phrase[-1]) and thing is [thing, *phrase][-2]
        if sells and thing.kind in (*_CLOTHES, "dog") and not thing.typed.endswith("ed"):
            return False
        if thing.kind != "dog" or self.now.relation.means("has", "with"):
            return True
        return not (thing.plural or self.now.article == "the" or self.now.relation.means("of"))

    def _thing(self, thing: Term, part: list[Term]) -> None:
        traits = thing.senses[f"thing.{thing.kind}"]
        if thing.kind in ("top", "shirt"):  # A nurse's uniform is what a nurse wears.
            owners = (trait for term in part for trait in term.senses.get("owner", ()))
            traits = tuple(trait for trait in owners if trait.key == "top") or traits
        rank = Rank.SUGGESTED if thing.kind == "shirt" else Rank.STATED  # A coat covers a shirt.
        self._say(traits, rank, thing.typed)

    def _modify(self, thing: Term, term: Term, part: list[Term]) -> bool:
        """Whether the adjective says something of the thing, which it then records."""
        kind = "top" if thing.kind == "shirt" else str(thing.kind)
        traits = _modifier(term, kind)
        colour = _COLOUR_KEYS.get(kind)
        if traits and not self.now.negated and not self.now.past:
            words = f"{term.typed} {thing.typed}"
            own = [trait for trait in thing.senses[f"thing.{thing.kind}"] if trait.key == "top"]
            for trait in traits:
                if trait.key == colour and kind == "top":
                    garment = () if any(one.means("owner") for one in part) else own
                    self.claims.dye_top(trait, garment[0].values if garment else (), words)
                else:
                    weak = kind == "beard" and trait.key == colour  # The head's hair comes first.
                    self._say([trait], Rank.SUGGESTED if weak else Rank.STATED, words)
        return bool(traits) and thing.kind not in ("build", "body")

    def _describe(self, term: Term, before: list[Term], after: list[Term]) -> None:
        """Records an adjective, if it is said of the character."""
        now, head = self.now, after[-1] if after else None
        kind, unknown = head.kind if head else None, [one for one in after if not one.senses]
        of_person = any(one.means("role") for one in after) or kind == "build"
        if kind and kind not in _BODY:
            return
        elsewhere = now.article in ("whose", "the") or not now.predicate
        elsewhere &= bool(unknown or (now.article and before))  # "her dirty van", "his gun clean"
        if elsewhere and not (of_person or kind or self.is_concept):
            return
        self._say(term.senses.get("quality", ()), Rank.STATED, term.typed)
        # "Short" is a height in "short and bald", but not in "short temper" or "short order cook".
        if after and not after[0].senses:
            anybody = of_person and not _has_outfit(after[-1])
            plain = anybody or (self.is_concept and len(after) == 1)
        else:
            stands_alone = now.predicate and not unknown and all(one.senses for one in before)
            plain = of_person or (not kind and (stands_alone or self.is_concept))
        if plain:
            self._say(term.senses.get("vague", ()), Rank.STATED, term.typed)
        if plain and (after[0].means("role") if after else not now.topic):
            self._say(term.senses.get("before.person", ()), Rank.STATED, term.typed)

    def _role(self, role: Term, *, alone: bool) -> None:
        """A former nurse still suits scrubs, and "not a tall man" is a man."""
        if self.now.negated and alone:
            self.claims.deny(role.senses["role"])
        elif not role.means("named"):
            lasting = ("top", "features")
            traits = [one for one in role.senses["role"] if not self.now.past or one.key in lasting]
            self.claims.add(traits, Rank.ROLE, role.typed)

    def _measure(self, term: Term, part: list[Term], following: Term) -> None:
        now = self.now
        number, *inches = (float(word) for word in term.words if word[0].isdigit())
        if term.means("service") and number >= 15:
            self.claims.deny([Trait("age", ("child", "young"))])
        elif not self._is_own_measure(term, number, part, following):
            return
        elif term.means("years", "decade", "number") and not (
            now.narrated and following.means("link")
        ):
            years = number + 4 * term.means("decade")
            age = next(age for least, age in _AGES.items() if years >= least)
            self._say([Trait("age", (age,))], Rank.CERTAIN, term.typed)
        for unit in _UNITS.keys() & term.senses.keys():
            factor, builds = _UNITS[unit]
            size = number * factor + 2.54 * sum(inches)
            found = next(found for least, found in builds.items() if size >= least)
            self._say([Trait("build", found, stated=False)] * bool(found), Rank.STATED, term.typed)

    def _is_own_measure(self, term: Term, number: float, part: list[Term], following: Term) -> bool:
        """ "Forty, bald" and "a man of sixty" give an age, but "two of them" does not."""
        now = self.now
        if now.article == "whose":
            return False
        if not term.means("number"):
            return now.predicate and (term is part[-1] or not term.means("decade"))
        if part[-1].means("role"):
            return now.predicate and number >= 13 and not part[-1].plural
        placed = now.predicate or (now.relation.means("of") and number > 15)
        ends = term is part[-1] and following.means(
            "stop", "pause", "and", "but", "with", "subject"
        )
        return placed and ends and 4 <= number <= 110 and all(one.senses for one in part)

    def _say(self, traits: Iterable[Trait], rank: Rank, words: str) -> None:
        if self.now.negated or self.now.past:
            self.claims.deny(traits, words if self.now.negated else "")
        else:
            self.claims.add(traits, min(rank, Rank.SUGGESTED) if self.now.narrated else rank, words)


def _phrase(terms: Sequence[Term], place: int, *, enclosed: bool) -> tuple[list[Term], int]:
    """The phrase that starts at `place`, and the place after it.

    It runs on past the comma in "long, black hair", and in "a big, friendly dog", where an article
    has `enclosed` it.
    """
    phrase: list[Term] = []
    while True:
        term, following = terms[place], terms[place + 1]
        if term.means("role") and following.means("'s"):
            phrase = [replace(term, senses={"owner": term.senses["role"]})]
            place += 1
        elif term.means("role") and following.kind in (*_CLOTHES, "dog") and not term.plural:
            phrase.append(replace(term, senses={"owner": term.senses["role"]}))
        elif not term.means(*_GRAMMAR):
            phrase.append(term)
        elif not (
            term.means("pause", "and") and _runs_on(phrase[-1], terms[place + 1 :], enclosed)
        ):
            return phrase, place
        place += 1


def _runs_on(last: Term, rest: Sequence[Term], enclosed: bool) -> bool:
    if last.kind or last.means("role", *_MEASURES) or rest[0].means(*_GRAMMAR):
        return False
    if enclosed and last.senses:
        return True
    adjectives = [last]
    for term in rest:
        if term.kind:
            known = [one for one in adjectives if one.senses or one is last]
            return len(adjectives) > 1 and all(_modifier(one, term.kind) for one in known)
        if not term.means("pause", "and"):
            adjectives.append(term)
        if term.means("stop"):
            break
    return False


def _parts(phrase: list[Term]) -> Iterator[list[Term]]:
    """Split after each thing: "red-haired", then "blue-eyed", then "nurse"."""
    start = 0
    for place, term in enumerate(phrase, 1):
        if term.kind or place == len(phrase):
            yield phrase[start:place]
            start = place


def _modifier(term: Term, kind: str) -> tuple[Trait, ...]:
    """What an adjective says of a thing of this kind."""
    kind = "top" if kind == "shirt" else kind
    tables = [f"before.{kind}", *(["before.clothes"] if kind in _CLOTHES else [])]
    if found := next((term.senses[table] for table in tables if table in term.senses), None):
        return found
    hair = term.senses.get("before.hair", ()) if kind == "beard" else ()
    colours = [one for one in hair if one.key == "hair_colour"] or term.senses.get("colour", ())
    if kind in _COLOUR_KEYS and colours:
        return tuple(colour._replace(key=_COLOUR_KEYS[kind]) for colour in colours)
    state = term.senses.get("quality", ()) if kind in _CLOTHES else ()
    return tuple(trait for trait in state if trait.key == "wear")


def _has_outfit(person: Term) -> bool:
    return any(trait.key == "top" for trait in person.senses.get("role", ()))


def _features(person: Term) -> str:
    traits = person.senses.get("role") or person.senses.get("owner", ())
    return next((trait.values[0] for trait in traits if trait.key == "features"), "")

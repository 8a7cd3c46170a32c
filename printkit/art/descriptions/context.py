"""Follows a text's grammar, to tell whether each phrase is about the character, and is true."""

from dataclasses import dataclass
from enum import IntEnum

from printkit.art.descriptions.claims import Claims, Rank
from printkit.art.descriptions.phrases import BODY, END, GRAMMAR
from printkit.art.descriptions.vocabulary import Term, vocabulary


class Skip(IntEnum):
    """How much of what follows is about something else."""

    NOTHING, PHRASE, CLAUSE, SENTENCE = range(4)


@dataclass
class Sentence:
    """What the words so far imply for the next phrase."""

    skip: Skip = Skip.NOTHING
    opening: bool = True  # Nothing has been said in this clause, so a noun may be its subject.
    predicate: bool = True  # An adjective or a noun here would describe the character.
    relation: Term = END  # the last verb or preposition
    article: str = ""
    negated: bool = False
    doubted: bool = False  # The clause has a "not", which a "without" would cancel.
    past: bool = False  # It is no longer so.
    narrated: bool = False  # It is in the past tense, but may still be so.
    named: bool = False  # A noun for the character has been given.
    company: bool = False  # Somebody else has been named.
    topic: Term | None = None  # A thing that adjectives may follow: "her hair is red".
    listing: bool = False  # They have begun to, and so run on past commas.


class Context:
    def __init__(self, claims: Claims) -> None:
        self.claims = claims
        self.others: set[str] = set()  # the `features` of other people, or "" if unknown
        self.now, self.is_concept, self.previous = Sentence(), True, END

    def pass_grammar(self, term: Term, following: Term) -> None:
        self._pronoun(term)
        now, topic = self.now, self.now.topic
        if term.means("stop"):
            self.now = Sentence()
        elif term.means("but"):
            aside = now.listing or self.previous.means("pause")
            self.now = Sentence(company=now.company, topic=topic if aside else None)
            self.now.skip = now.skip if now.skip == Skip.SENTENCE else Skip.NOTHING
        elif term.means("pause", "and"):
            self._next_clause(term, following)
        elif term.means("a", "the", "whose"):
            now.article = next(one for one in ("whose", "the", "a") if term.means(one))
            now.topic = topic if self.previous.means("is") else None
            # "Never washes his beard" has one, though "never wears his hat" has none.
            now.negated &= not (term.means("whose") and not self.previous.senses)
        elif term.means("not", "without"):
            now.negated = term.means("not") or not now.doubted
            now.doubted |= term.means("not")
        else:
            self._relation(term, following)

    def _next_clause(self, term: Term, following: Term) -> None:
        now = self.now
        if now.skip < Skip.SENTENCE and (term.means("pause") or following.means("is", "has")):
            now.skip = Skip.NOTHING
        if term.means("pause") and (self.previous.means("role") or not self.previous.senses):
            now.past = False
        now.opening = term.means("pause") and not now.company
        now.predicate |= term.means("pause")
        now.negated &= term.means("pause") and following.means("or")
        now.article, now.doubted = "", False
        if not (now.listing or following.means("once", "is", "but", "colour")):
            now.topic = None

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
        if term.means("has") and now.skip == Skip.PHRASE:
            now.skip = Skip.NOTHING
        if term.means("away"):
            now.skip = max(now.skip, Skip.CLAUSE)
        simile = term.means("as") and self.previous.means("quality", "vague")
        naming = term.means("called") and not following.means(*GRAMMAR)
        if term.means("about") or simile or naming:
            now.skip = max(now.skip, Skip.PHRASE)
        now.article = ""

    def _pronoun(self, term: Term) -> None:
        """It is the character's, unless somebody else has been named whom it suits better."""
        found = (vocabulary().phrases.get((word,), {}).get("pronoun") for word in term.words)
        traits = term.senses.get("pronoun") or next(filter(None, found), ())
        if not traits:
            return
        features, guess = traits[0].values[0], self.claims.best("features")
        if traits[0].stated:
            suits_other = features in self.others or ("" in self.others and guess is not None)
        else:  # "They" is most often plural.
            suits_other = bool(self.others) or not self.now.opening
        theirs = guess != features and suits_other
        if theirs and (term.means("subject") or (self.now.opening and term.means("whose"))):
            self.now.skip = Skip.SENTENCE
        elif not theirs:
            self.claims.add(traits, Rank.CERTAIN if traits[0].stated else Rank.STATED, term.typed)
            now = self.now
            if term.means("subject") and (now.skip != Skip.CLAUSE or self.previous.means("and")):
                self.now = Sentence(past=now.past, narrated=now.narrated, opening=False)

    def enter(self, phrase: list[Term], following: Term, next_but_one: Term) -> bool:
        """Whether the phrase is about the character."""
        now = self.now
        for term in phrase:
            self._pronoun(term)
        if following.means("gone") or (following.means("once") and next_but_one.means("stop")):
            now.negated = True
        if not now.skip and not self._is_somebody_else(phrase, following):
            return True
        self._pass_over(phrase, next_but_one if following.means("pause") else following)
        if following.means("with") and phrase[-1].means("role"):
            now.skip = max(now.skip, Skip.CLAUSE)
        return False

    def leave(self, phrase: list[Term], following: Term) -> None:
        now = self.now
        is_subject = now.opening and following.means("verb")
        if is_subject and (phrase[-1].kind == "dog" or (now.article and not now.topic)):
            now.skip = Skip.SENTENCE  # "Her van is old."
        now.predicate &= any(term.senses and not term.kind for term in phrase)
        now.opening, now.article = False, ""

    def _is_somebody_else(self, phrase: list[Term], following: Term) -> bool:
        now = self.now
        if phrase[0].means("owner") and phrase[-1].kind in BODY:
            return not now.relation.means("has", "with")  # "Has her mother's red hair" is her own.
        places = [place for place, term in enumerate(phrase) if term.means("role")]
        if not places:
            return False
        role, after = phrase[places[-1]], phrase[places[-1] + 1 :]
        if role.means("named") and phrase[-1].kind:  # a brand, as in "a John Deere cap"
            return False
        if role.means("named") and now.opening:
            return self.claims.best("features") not in (None, _features(role))
        if role.plural or role.means("somebody", "named") or now.article == "whose":
            return not (self.is_concept and now.opening and not now.article)
        if self.is_concept and not (now.article or now.named):  # "Out of Work Actor"
            return False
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
        if now.skip == Skip.PHRASE:
            now.skip = Skip.NOTHING
        if people and (now.opening or following.means("who", "verb", "quality", "vague")):
            now.skip = Skip.SENTENCE
        now.company |= bool(people)
        now.topic = None


def _features(person: Term) -> str:
    traits = person.senses.get("role") or person.senses.get("owner", ())
    return next((trait.values[0] for trait in traits if trait.key == "features"), "")

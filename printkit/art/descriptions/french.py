"""Reads French as the English terms that it stands for, in the English order.

The files in `fr/` give French phrases under the English that they mean, so a trait is written once.
Slashes are as in `vocabulary.py`. A word that ends in `+` has a feminine too. Any may be plural.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from printkit.art.descriptions.claims import Rank
from printkit.art.descriptions.phrases import modifier
from printkit.art.descriptions.vocabulary import Term, Trait, entries, vocabulary, without_accents

_WORD = re.compile(
    r"""(?P<pause>«[^«»]*»|["“][^"“”]*["”]|[,()—•|]|\s[-–]+\s)|(?P<stop>[.;!?\n])"""
    r"""|(?P<height>\b[12] ?m ?\d\d\b)|\d+(?:[.,]\d+)?|[^\W\d_]+|:"""
)
_SHORTEST_LOAN = 4  # letters. A shorter word that English also has is a false friend: car, or, on.


class _Word(NamedTuple):
    plain: str
    start: int
    end: int

    @property
    def stem(self) -> str:
        return _stem(self.plain)


class _Meaning(NamedTuple):
    table: str
    english: str
    features: str | None
    first_word: str


@dataclass(frozen=True)
class _Phrase:
    terms: tuple[Term, ...]
    #: `person`, `thing`, `adjective`, `negation`, `ne` or `word`. Empty if it is unknown.
    table: str = ""
    features: str | None = None  # what its ending agrees with

    def means(self, *senses: str) -> bool:
        return bool(self.terms) and self.terms[-1].means(*senses)

    @property
    def kind(self) -> str | None:
        return self.terms[-1].kind if self.terms else None

    @property
    def is_noun(self) -> bool:
        return self.table != "adjective" and (bool(self.kind) or self.means("role"))


class French:
    def __init__(self) -> None:
        self._english = vocabulary()
        self.meanings: dict[tuple[str, ...], list[_Meaning]] = {}
        found = list(entries("fr"))
        self._numbers = {
            word: int(n) for table, n, words in found if table == "number" for word in words
        }
        self._feminines = {key: words for table, key, words in found if table == "feminine"}
        for table, english, phrases in found:
            for phrase in phrases if table not in ("number", "feminine") else ():
                for words, features in self._forms(phrase):
                    stems = tuple(map(_stem, words))
                    meaning = _Meaning(table, english, features, words[0])
                    self.meanings.setdefault(stems, []).append(meaning)
        self._longest = max(map(len, self.meanings))
        self._known = {stem for phrase in self.meanings for stem in phrase}

    def _forms(self, phrase: str) -> Iterator[tuple[list[str], str | None]]:
        for choice in product(*(word.split("/") for word in phrase.split())):
            words = list(filter(None, choice))
            masculine = [_plain(word.removesuffix("+")) for word in words]
            agrees = any(word.endswith("+") for word in words)
            yield masculine, "masculine" if agrees else None
            for feminine in product(*map(self._feminine, words)) if agrees else ():
                yield list(map(_plain, feminine)), "feminine"

    def _feminine(self, word: str) -> list[str]:
        if not word.endswith("+"):
            return [word]
        word = word.removesuffix("+")
        ending = next(word[n:] for n in range(len(word) + 1) if word[n:] in self._feminines)
        return [word.removesuffix(ending) + each for each in self._feminines[ending]]

    def is_language_of(self, text: str) -> bool:
        """Whether it has more words that only French has, and those are more than a coincidence."""
        words = [word for word in self._words(text) if word.plain.isalpha()]
        english = [word for word in words if self._english.knows(word.plain)]
        french = [w for w in words if w.stem in self._known and w not in english]
        if len(french) <= sum(word.stem not in self._known for word in english):
            return False
        return len(french) > 1 or any(each.table == "person" for each in self._phrases(text))

    def agreement(self, text: str) -> Iterator[tuple[Trait, Rank, str]]:
        """The features that its opening words agree with, as in « Dentiste épuisée »."""
        for phrase, following in pairwise([*self._phrases(text), _Phrase(())]):
            is_of_thing = phrase.table == "thing" or (phrase.table, following.table) == (
                "adjective",
                "thing",
            )
            if is_of_thing or phrase.means("stop", "whose", "of", "with", "away", "has"):
                return
            if phrase.features and phrase.terms:
                # A woman's job may be given in the masculine, so that yields to her name.
                rank = Rank.SUGGESTED if phrase.features == "feminine" else Rank.NAME
                yield Trait("features", (phrase.features,), False), rank, phrase.terms[0].typed

    def terms(self, text: str) -> Iterator[Term]:
        phrases = _adjectives_first(_negations_first(list(self._phrases(text))))
        return (term for phrase in phrases for term in phrase.terms)

    def _phrases(self, text: str) -> Iterator[_Phrase]:
        text = unicodedata.normalize("NFC", text)
        words = self._words(text)
        while words:
            stems = tuple(word.stem for word in words[: self._longest])
            size = next((n for n in range(len(stems), 1, -1) if stems[:n] in self.meanings), 1)
            typed = text[words[0].start : words[size - 1].end]
            meanings = self.meanings.get(stems[:size])
            phrase = self._meant(meanings, words[:size]) if meanings else self._loan(words[0].plain)
            if phrase.terms or phrase.table == "ne":
                yield replace(phrase, terms=tuple(replace(t, typed=typed) for t in phrase.terms))
            words = words[size:]

    def _meant(self, meanings: list[_Meaning], words: list[_Word]) -> _Phrase:
        """A word under several keys has the senses of each: « brun » is brown and brunette."""
        first = meanings[0]
        english = first.english
        for number in (word.plain for word in words if word.plain[0].isdigit()):
            english = english.replace("#", number, 1)
        terms = list(self._english.terms(english))
        for other in meanings[1:] if len(terms) == 1 else ():
            for term in self._english.terms(other.english):
                terms[0] = replace(terms[0], senses={**term.senses, **terms[0].senses})
        if terms and all(len(words[0].plain) > len(each.first_word) for each in meanings):
            terms[-1] = replace(terms[-1], plural=first.table in ("person", "thing"))
        return _Phrase(tuple(terms), first.table, first.features)

    def _loan(self, word: str) -> _Phrase:
        """A mark, a number, a name, or a noun that French has borrowed, such as « punk »."""
        term = next(self._english.terms(word), Term(word, (word,), {}))
        is_noun = (term.kind or term.means("role")) and len(word) >= _SHORTEST_LOAN
        is_exact = term.words == (word,)
        if not word.isalpha() or (is_exact and (is_noun or term.senses.keys() == {"name"})):
            return _Phrase((term,), "thing" if term.kind else "word")
        return _Phrase((Term(word, ("?",), {}),))

    def _words(self, text: str) -> list[_Word]:
        words: list[_Word] = []
        for found in _WORD.finditer(text):
            plain = {"pause": ",", "stop": "."}.get(found.lastgroup or "")
            plain = plain or _plain(found[0]).replace(",", ".")
            if found.lastgroup == "height":
                words.append(_Word(f"{plain[0]}.{plain[-2:]}", *found.span()))
                plain = "m"
            words.append(_Word(str(self._numbers.get(plain, plain)), *found.span()))
            self._join_numbers(words, plain)
        return words

    def _join_numbers(self, words: list[_Word], last: str) -> None:
        """« quatre-vingt-deux » and « vingt et un » are each one number."""
        if last in ("un", "onze") and words[2:] and words[-2].plain == "et":
            if re.fullmatch("[2-6]0", words[-3].plain):
                tens, units = words[-3], self._numbers.get(last, 1)
                words[-3:] = [_Word(str(int(tens.plain) + units), tens.start, words[-1].end)]
        elif last in self._numbers and words[1:] and re.fullmatch(r"\d{1,2}", words[-2].plain):
            before, units = int(words[-2].plain), self._numbers[last]
            total = 80 if (before, units) == (4, 20) else before + units
            words[-2:] = [_Word(str(total), words[-2].start, words[-1].end)]


@cache
def french() -> French:
    return French()


def _plain(word: str) -> str:
    """Without accents, but for that which tells « à » from « a »."""
    word = word.casefold().replace("œ", "oe")
    return word if word == "à" else without_accents(word)


def _stem(word: str) -> str:
    return _singular(word) if word.isalpha() else re.sub(r"\d+(\.\d+)?", "#", _singular(word))


def _singular(word: str) -> str:
    return word[:-1] if len(word) > 3 and word[-1] in "sx" else word


def _negations_first(phrases: list[_Phrase]) -> list[_Phrase]:
    """« ne sourit jamais » becomes "never smiles"."""
    ordered: list[_Phrase] = []
    opened: int | None = None
    for phrase in phrases:
        if phrase.table == "ne":
            opened = len(ordered)
        elif phrase.table == "negation" and opened is not None:
            ordered.insert(opened, phrase)
            opened = None
        else:
            opened = None if phrase.means("stop", "pause") else opened
            ordered.append(phrase)
    return ordered


def _adjectives_first(phrases: list[_Phrase]) -> list[_Phrase]:
    """« un vieil homme chauve » becomes "an old bald man"."""
    ordered: list[_Phrase] = []
    while phrases:
        noun, *phrases = phrases
        start = len(ordered)
        while start and ordered[start - 1].table == "adjective":
            start -= 1
        while noun.is_noun and (reach := _next_adjective(noun, phrases)):
            adjective, phrases = phrases[reach - 1], phrases[reach:]
            # "Bearded" names a thing, which would take the adjectives before it for its own.
            ordered.insert(start if adjective.kind else len(ordered), adjective)
        ordered.append(noun)
        is_alone = not phrases or phrases[0].means("stop", "pause", "has", "with", "who")
        if noun.table == "adjective" and is_alone and start and ordered[start - 1].means("a"):
            ordered.append(_Phrase(tuple(vocabulary().terms("person"))))  # « un sexagénaire »
        elif noun.means("role") and phrases[1:] and phrases[0].means("of") and phrases[1].kind:
            phrases = phrases[2:]  # A « vendeuse de chapeaux » need not wear one.
    return ordered


def _next_adjective(noun: _Phrase, rest: list[_Phrase]) -> int:
    """How many phrases reach to the noun's next adjective, as in « robe de soie rouge », or 0."""
    for reach, phrase in enumerate(rest[:3], 1):
        if phrase.table == "adjective":
            fits = not noun.kind or bool(modifier(phrase.terms[-1], noun.kind))
            return reach if reach == 1 or fits else 0
        if phrase.table and not phrase.means("and", "of", "with"):
            break
    return 0

"""Finds a language's phrases in a text. They are kept in TOML files, in a folder for each language.

A table is a sense, such as `role` or `thing.hair`. A key has traits, and its value has the phrases
that mean them, with commas between:

    "top=scrubs age~young" = "student/trainee nurse, candy striper"

`=` states a trait, and `~` only suggests it. In a trait, slashes separate values that will all do,
the best first. In a phrase they separate words, and a slash at the end makes the word optional.
The key `any` has no traits.
"""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

_WORD = re.compile(
    r"""(?P<speech>(?<![\d'])["“][^"“”]*["”])|(?P<stop>[.;!?\n])|(?P<pause>[,()—•|]|\s[-–]+\s)"""
    r"""|\d+(?:\.\d+)?|[^\W\d_]+(?:['’]t\b)?|(?<=\w)['’](?:s|re|m|ve|d)\b|(?<=\d)['’]|[:&+]"""
)
_VOWELS = "aeiou"
_SHORTEST_MISSPELT = 7  # A shorter word is too often one letter from another: bald and bold.


class Trait(NamedTuple):
    key: str
    values: tuple[str, ...]
    stated: bool = True


class _Word(NamedTuple):
    plain: str
    start: int
    end: int


@dataclass(frozen=True)
class Term:
    """A phrase of the vocabulary, or else one word, which has no senses."""

    typed: str
    words: tuple[str, ...]
    senses: Mapping[str, tuple[Trait, ...]]
    hyphenated: bool = False  # to the word before or after
    plural: bool = False

    def means(self, *senses: str) -> bool:
        return any(sense in self.senses for sense in senses)

    @property
    def kind(self) -> str | None:
        """Of thing, such as `hair`, if it is one."""
        return next((sense[6:] for sense in self.senses if sense.startswith("thing.")), None)


class Vocabulary:
    def __init__(self, language: str) -> None:
        self.phrases: dict[tuple[str, ...], dict[str, tuple[Trait, ...]]] = {}
        self._spellings: dict[str, str] = {}
        self._singulars: dict[str, str] = {}
        self._endings: dict[str, str] = {}
        for sense, key, phrases in entries(language):
            if sense == "spelling":
                self._spellings |= dict.fromkeys(phrases, key)
            elif sense == "plural":
                self._singulars |= dict.fromkeys(phrases, key)
            elif sense == "ending":
                self._endings |= dict.fromkeys(phrases, key)
            elif sense in ("grammar", "measure"):
                self._add(phrases, key, ())
            else:
                self._add(phrases, sense, _traits(key))
        self._add(["."], "stop", ())
        self._add([","], "pause", ())
        self._longest = max(map(len, self.phrases))
        self._known = {word for phrase in self.phrases for word in phrase}
        self._meant = {_undoubled(word): word for word in sorted(self._known)}

    def _add(self, phrases: list[str], sense: str, traits: tuple[Trait, ...]) -> None:
        for phrase in phrases:
            for words in product(*(word.split("/") for word in phrase.split())):
                senses = self.phrases.setdefault(tuple(filter(None, words)), {})
                senses[sense] = senses.get(sense, ()) + traits

    def knows(self, word: str) -> bool:
        return word in self._spellings or bool(self._known.intersection(self._forms(word)))

    def terms(self, text: str) -> Iterator[Term]:
        """The longest phrase at each point, leaving out quoted speech and words of no account."""
        text = unicodedata.normalize("NFC", text)
        words = self._words(text)
        while words:
            term = self._first_term(text, words[: self._longest])
            words = words[len(term.words) :]
            if not term.means("filler"):
                yield term

    def _first_term(self, text: str, words: list[_Word]) -> Term:
        plain = tuple(word.plain for word in words)
        shape = [re.sub(r"\d+", "#", word) for word in plain]
        for size in range(len(words), 0, -1):
            *first, last = shape[:size]
            for form in self._forms(last):
                senses = self.phrases.get((*first, form), {})
                start, end = words[0].start, words[size - 1].end
                hyphenated = "-" in text[start - 1 : start] + text[end : end + 1]
                term = Term(text[start:end], plain[:size], senses, hyphenated)
                if senses and form == last:
                    return replace(term, senses={}) if term.means("idiom") else term
                if term.kind or term.means("role"):
                    return replace(term, plural=True)
        alike = next((word for end, word in self._endings.items() if plain[0].endswith(end)), "")
        return replace(term, senses=self.phrases.get((alike,), {}))

    def _forms(self, word: str) -> list[str]:
        """The word, and what it may be the plural of."""
        endings = (pair for pair in self._singulars.items() if word.endswith(pair[0]))
        return [word, *(word.removesuffix(plural) + singular for plural, singular in endings)]

    def _words(self, text: str) -> list[_Word]:
        words: list[_Word] = []
        for found in _WORD.finditer(text):
            mark = {"speech": ",", "pause": ",", "stop": "."}.get(found.lastgroup or "")
            for plain in (mark or self._spelt(found[0])).split():
                if words and found[0].isalpha() and _tens_and_units(words[-1].plain, plain):
                    tens = words.pop()
                    words.append(_Word(tens.plain[0] + plain, tens.start, found.end()))
                else:
                    words.append(_Word(plain, *found.span()))
        return words

    def _spelt(self, typed: str) -> str:
        """As the vocabulary has it: in lower case, without accents, and with a slip mended."""
        word = without_accents(typed.casefold().replace("’", "'"))
        if word in self._spellings:
            return self._spellings[word]
        if len(word) < _SHORTEST_MISSPELT or self._known.intersection(self._forms(word)):
            return word
        return next(filter(None, map(self._meant.get, map(_undoubled, _mended(word)))), word)


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary("en")


def entries(language: str) -> Iterator[tuple[str, str, list[str]]]:
    """Each sense and key, with its phrases."""
    for file in sorted((Path(__file__).parent / language).glob("*.toml")):
        tables = list(tomllib.loads(file.read_text("utf-8")).items())
        for sense, table in tables:
            for key, value in table.items():
                if isinstance(value, dict):
                    tables.append((f"{sense}.{key}", value))
                else:
                    yield sense, key, [phrase.strip() for phrase in value.split(",")]


def without_accents(word: str) -> str:
    """The word's bare letters, or `?` if it has none."""
    if word.isascii():
        return word or "?"
    letters = unicodedata.normalize("NFD", word)
    return "".join(letter for letter in letters if not unicodedata.combining(letter)) or "?"


def _traits(key: str) -> tuple[Trait, ...]:
    found = re.findall(r"(\w+)([=~])(\S+)", key)
    return tuple(Trait(name, tuple(values.split("/")), sign == "=") for name, sign, values in found)


def _tens_and_units(first: str, second: str) -> bool:
    return bool(re.fullmatch(r"[2-9]0 [1-9]", f"{first} {second}"))


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", word)


def _mended(word: str) -> Iterator[str]:
    """What the word would be but for one slip: letters swapped, a weak vowel, or a letter lost."""
    yield word
    for at in range(1, len(word) - 1):
        before, letter, after = word[:at], word[at], word[at + 1 :]
        yield before + after[0] + letter + after[1:]
        if at > 2 and letter in _VOWELS:
            yield from (before + vowel + after for vowel in _VOWELS)
        if at > 2 and len(word) > _SHORTEST_MISSPELT:
            yield from (before + lost + letter + after for lost in ascii_lowercase)

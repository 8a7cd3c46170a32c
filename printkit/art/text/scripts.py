"""What writing systems ask of a line of text: its capitals, and the order of its parts."""

import re
import unicodedata
from itertools import groupby

_GREEK_WORD = re.compile(r"(?:[Α-Ωα-ω][\u0300-\u036f]*)+")
_GREEK_ACCENTS = re.compile(r"[\u0300\u0301\u0304\u0306\u0313\u0314\u0342\u0345]")
# With its accent gone, such a pair would be read as one sound.
_TWO_SOUNDS = re.compile(r"([ΑΕΟαεο]\u0301[ιυ])(?![\u0300-\u036f])")
# Unicode's bidi classes, as letters: left, right, Arabic, digit, Arabic digit, mark, and the
# separators and units of numbers. All else is neutral, and is written as a space.
_CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2", "NSM": "m", "BN": "m"}
_CLASSES |= {"CS": ",", "ES": "-", "ET": "%"}


def capitals(text: str) -> str:
    """Greek capitals drop their accents, and those of other alphabets keep them."""

    def bare(word: re.Match[str]) -> str:
        return _GREEK_ACCENTS.sub("", _TWO_SOUNDS.sub("\\1\u0308", word[0]))

    letters = _GREEK_WORD.sub(bare, unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", letters.upper())


def reads_leftwards(text: str) -> bool:
    """Whether its first letter is of a right-to-left script."""
    return next((kind for kind in map(_class, text) if kind in "LRA"), "L") != "L"


def embedding_levels(text: str, *, leftwards: bool) -> list[int]:
    """For each character, by the implicit rules of UAX #9. Odd levels read right to left."""
    base = "R" if leftwards else "L"
    kinds = _resolve_neutrals(_resolve_numbers(base + "".join(map(_class, text)) + base), base)
    levels = {"L": 2 if leftwards else 0, "R": 1, "1": 2, "2": 2}
    return [levels[kind] for kind in kinds[1:-1]]


def visual_order(levels: list[int]) -> list[int]:
    """The positions of runs with these levels, from left to right."""
    order = list(range(len(levels)))
    for least in range(max(levels, default=0), 0, -1):
        stretches = groupby(order, [level >= least for level in levels].__getitem__)
        order = [n for turned, run in stretches for n in list(run)[:: -1 if turned else 1]]
    return order


def _class(char: str) -> str:
    return _CLASSES.get(unicodedata.bidirectional(char), " ")


def _resolve_numbers(kinds: str) -> str:
    kinds = re.sub(r"([^m])m+", lambda found: found[1] * len(found[0]), kinds)
    kinds = re.sub(r"A[^LRA]*", lambda found: "R" + found[0][1:].replace("1", "2"), kinds)
    kinds = re.sub(r"(?<=2),(?=2)", "2", kinds)
    kinds = re.sub(r"(?<=1)[,-](?=1)", "1", kinds)
    kinds = re.sub(r"%*1[%1]*", lambda found: "1" * len(found[0]), kinds)
    return re.sub(r"L[^LR]*", lambda found: found[0].replace("1", "L"), kinds)


def _resolve_neutrals(kinds: str, base: str) -> str:
    """They follow their neighbours where those agree. Digits count as right-to-left."""

    def direction(found: re.Match[str]) -> str:
        sides = {"L" if kinds[at] == "L" else "R" for at in (found.start() - 1, found.end())}
        return (sides.pop() if len(sides) == 1 else base) * len(found[0])

    return re.sub(r"[^LR12]+", direction, kinds)

"""What writing systems ask of a line of text: its capitals, and the order of its parts."""

import re
import unicodedata

from bidi import get_base_level, get_display

_GREEK_WORD = re.compile(r"(?:[Α-Ωα-ω][\u0300-\u036f]*)+")
_GREEK_ACCENTS = re.compile(r"[\u0300\u0301\u0304\u0306\u0313\u0314\u0342\u0345]")
# With its accent gone, such a pair would be read as one sound.
_TWO_SOUNDS = re.compile(r"([ΑΕΟαεο]\u0301[ιυ])(?![\u0300-\u036f])")


def capitals(text: str) -> str:
    """Greek capitals drop their accents, and those of other alphabets keep them."""

    def bare(word: re.Match[str]) -> str:
        return _GREEK_ACCENTS.sub("", _TWO_SOUNDS.sub("\\1\u0308", word[0]))

    letters = _GREEK_WORD.sub(bare, unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", letters.upper())


def is_right_to_left(text: str) -> bool:
    """Whether its first letter is of a right-to-left script."""
    return not text.isascii() and get_base_level(text) == 1


def visual_order(text: str, *, right_to_left: bool) -> str:
    """From left to right (UAX #9). Brackets are mirrored, and accents still follow their letter."""
    return str(get_display(text, base_dir="R" if right_to_left else "L"))

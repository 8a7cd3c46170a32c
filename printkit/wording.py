"""The turns of phrase that messages and pages share."""

import difflib
from collections.abc import Iterable
from fractions import Fraction

from printkit.fields import MAX_ID, printable

_LONGEST_QUOTE = 60  # characters
_MOST_LISTED = 20
_LEAST_LIKENESS = 0.65
_ONE_PER_CENT = Fraction(1, 100)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)


def percent(chance: float | Fraction, under: str = "<", over: str = ">") -> str:
    """Rounding never turns a rare thing into an impossible one, or a likely one into a sure one."""
    if 0 < chance < _ONE_PER_CENT:
        return f"{under}1%"
    return f"{over}99%" if 1 - _ONE_PER_CENT < chance < 1 else f"{float(chance):.0%}"


def quoted(text: object) -> str:
    """Users' text as a message shows it."""
    whole = str(text)
    shown = printable(whole[:_LONGEST_QUOTE])
    return f"`{shown}…`" if len(whole) > _LONGEST_QUOTE else f"`{shown}`"


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is probably a slip for."""
    by_lower_case = {choice.lower(): choice for choice in choices}
    matches = difflib.get_close_matches(
        word[:MAX_ID].lower(), by_lower_case, n=1, cutoff=_LEAST_LIKENESS
    )
    return by_lower_case[matches[0]] if matches else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to append to a message, with its leading space; empty if nothing is near."""
    match = nearest(word, choices)
    return f" Did you mean {quoted(match)}?" if match else ""


def suggestion(word: str, choices: Iterable[str]) -> str:
    """As `did_you_mean`, but lists the choices when none is near."""
    known = list(choices)
    listed = ", ".join(map(quoted, known[:_MOST_LISTED])) + (
        " and more" if len(known) > _MOST_LISTED else ""
    )
    return did_you_mean(word, known) or (f" Choose from {listed}." if known else "")

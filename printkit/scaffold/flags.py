"""A flag for each key of a model. They differ by game and kind, so Typer cannot declare them."""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from printkit.fields import separated
from printkit.games.starters import Starter, Values
from printkit.problems import UsageError
from printkit.scaffold.keys import Key, flattened
from printkit.wording import did_you_mean, quoted

_TRUTHS = {"yes": True, "no": False}


def read_flags(starter: Starter, keys: Sequence[Key], words: Sequence[str]) -> Values:
    """The values that `words` give. Exits after --help."""
    flat = [(parent, key) for parent, key in flattened(keys) if key.name != "name"]
    known, strays = _parser(starter, flat).parse_known_args(words)
    if strays:
        flags = (_flag(home, key) for parent, key in flat for home in (None, parent))
        raise UsageError(_stray_fault(strays[0], flags))
    parsed = vars(known)
    values: dict[str, Any] = {"name": as_text(known.name)} if known.name else {}
    for parent, key in flat:
        if (text := parsed[_flag(parent, key)]) is not None:
            home = values.setdefault(parent.name, {}) if parent else values
            home[key.name] = value_of(key, text)
    return values


def value_of(key: Key, text: str) -> Any:
    """`text` in the form that `key` takes. What does not fit stays text, for the check to judge."""
    if key.listing:
        return [_scalar(key, entry) for entry in separated(text)]
    return _scalar(key, text)


def as_text(argument: str) -> str:
    """Decodes the UTF-8 of an argument, which an ASCII locale leaves undecoded."""
    try:
        return argument.encode(errors="surrogateescape").decode()
    except UnicodeError:
        raise UsageError(f"{quoted(argument)} is not UTF-8. Set the terminal to UTF-8.") from None


def _stray_fault(word: str, flags: Iterable[str]) -> str:
    if word.startswith("-"):
        return f"There is no flag {quoted(word)}." + (did_you_mean(word, flags) or " See --help.")
    return f"{quoted(word)} is left over. Put quotes round any text that has several words."


def _scalar(key: Key, text: str) -> Any:
    if key.is_picture:
        return Path(text)
    word = text.strip().lower()
    if key.types & {"integer", "number", "boolean"}:
        with suppress(ValueError):
            value = _TRUTHS[word] if word in _TRUTHS else json.loads(word)
            if isinstance(value, int | float):
                return value
    return next((choice for choice in key.choices if choice.lower() == word), as_text(text))


def _parser(starter: Starter, flat: Sequence[tuple[Key | None, Key]]) -> argparse.ArgumentParser:
    seed = " [--seed N]" if starter.roll else ""
    parser = argparse.ArgumentParser(
        f"printkit new {starter.noun}",
        usage=f"%(prog)s NAME [--pack DIR]{seed} [--KEY VALUE ...]",
        description=f"Write a legal, commented file in {starter.folder}/. A list takes commas.",
        allow_abbrev=False,
    )
    parser.add_argument("name", nargs="?", metavar="NAME", help="The name, printed as typed.")
    uses = Counter(key.name for _, key in flat)
    for parent, key in flat:
        full = _flag(parent, key)
        short = [_flag(None, key)] if parent and uses[key.name] == 1 else []
        parser.add_argument(
            *short, full, dest=full, metavar="X", help=key.advice.replace("%", "%%")
        )
    return parser


def _flag(parent: Key | None, key: Key) -> str:
    return "--" + (f"{parent.name}-{key.name}" if parent else key.name).replace("_", "-")

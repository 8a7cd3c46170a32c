"""A flag for each key of a model. They differ by game and kind, so Typer cannot declare them."""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from printkit.games.starters import Starter, Values
from printkit.scaffold.keys import Key, flattened

_TRUTHS = {"yes": True, "no": False}


def read_flags(starter: Starter, keys: Sequence[Key], words: Sequence[str]) -> Values:
    """The values that `words` give. Exits after --help, and with status 2 on a wrong flag."""
    flat = [(parent, key) for parent, key in flattened(keys) if key.name != "name"]
    parsed = vars(_parser(starter, flat).parse_args(words))
    values: dict[str, Any] = {"name": parsed["name"]} if parsed["name"] else {}
    for parent, key in flat:
        if (text := parsed[_flag(parent, key)]) is not None:
            home = values.setdefault(parent.name, {}) if parent else values
            home[key.name] = value_of(key, text)
    return values


def value_of(key: Key, text: str) -> Any:
    """`text` in the form that `key` takes. What does not fit stays text, for the check to judge."""
    if key.listing:
        return [_scalar(key, entry.strip()) for entry in text.split(",") if entry.strip()]
    return _scalar(key, text)


def _scalar(key: Key, text: str) -> Any:
    word = text.strip().lower()
    if key.types & {"integer", "number", "boolean"}:
        with suppress(ValueError):
            value = _TRUTHS[word] if word in _TRUTHS else json.loads(word)
            if isinstance(value, int | float):
                return value
    return next((choice for choice in key.choices if choice.lower() == word), text)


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

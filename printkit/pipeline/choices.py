"""Reads the options of one call, as they come from the command line or from Python."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from enum import StrEnum
from functools import partial
from typing import Any

from printkit.fields import separated
from printkit.languages import language_code
from printkit.options import (
    MAX_PLAYERS,
    MAX_SCALE,
    MIN_PLAYERS,
    MIN_SCALE,
    Options,
    Target,
    read_offset,
)
from printkit.problems import UsageError
from printkit.wording import quoted, suggestion

_DEFAULTS = vars(Options())


def read_choices(choices: Mapping[str, object]) -> dict[str, Any]:
    """The values as `Options` holds them, less those that are None. Raises UsageError."""
    read = {}
    for name, value in choices.items():
        if name not in _DEFAULTS:
            raise UsageError(f"There is no option {quoted(name)}.{suggestion(name, _DEFAULTS)}")
        try:
            read[name] = None if value is None else _reader(name)(value)
        except ValueError as error:
            flag = name.replace("_", "-")
            raise UsageError(f"--{flag} cannot be {quoted(value)}. {error}") from None
    return {name: value for name, value in read.items() if value is not None}


def read_target(value: object) -> Target:
    if (name := str(value).lower()) not in map(str, Target):
        raise UsageError(f"--for cannot be {quoted(value)}. Choose from {', '.join(Target)}.")
    return Target(name)


def _reader(name: str) -> Callable[[object], object]:
    default = _DEFAULTS[name]
    if isinstance(default, StrEnum):
        return partial(_one_of, type(default))
    return _READERS.get(name, _switch if isinstance(default, bool) else _text)


def _one_of(choices: type[StrEnum], value: object) -> StrEnum:
    with suppress(ValueError):
        return choices(str(value).lower())
    raise ValueError(f"Choose from {', '.join(choices)}.")


def _switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError("Give True or False.")
    return value


def _text(value: object) -> str:
    if not isinstance(value, str | os.PathLike):
        raise ValueError("Give it as text.")
    return os.fsdecode(value)


def _texts(value: object) -> tuple[str, ...]:
    if isinstance(value, str) or not isinstance(value, Iterable):
        return (_text(value),)
    return tuple(map(_text, value))


def _names(value: object) -> tuple[str, ...] | None:
    return (separated(value) or None) if isinstance(value, str) else _texts(value)


def _players(value: object) -> int:
    with suppress(ValueError):
        if MIN_PLAYERS <= (players := int(str(value))) <= MAX_PLAYERS:
            return players
    raise ValueError(f"Choose from {MIN_PLAYERS} to {MAX_PLAYERS}.")


def _millimetres(least: float, most: float, value: object) -> float:
    with suppress(ValueError):
        if least <= (length := float(str(value).lower().removesuffix("mm"))) <= most:
            return length
    raise ValueError(f"Choose from {least} to {most} mm.")


#: For the options that are not a switch, one of an enumeration, or plain text.
_READERS: dict[str, Callable[[object], object]] = {
    "players": _players,
    "survivors": _names,
    "only": _texts,
    "duplex_offset": read_offset,
    "language": lambda value: language_code(_text(value)),
    "scale": partial(_millimetres, MIN_SCALE, MAX_SCALE),
}

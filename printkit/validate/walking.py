"""Finds what a game's content holds, however deep."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from pydantic import BaseModel

from printkit.problems import Text
from printkit.validate.catalogue import Catalogue


def texts_in(value: object) -> Iterator[Text]:
    """Every text that was typed in a file, keys included."""
    if isinstance(value, Text):
        yield value
        return
    for part in _parts(value):
        yield from texts_in(part)


def catalogues_in(content: object) -> Iterator[Catalogue[Any]]:
    if isinstance(content, Catalogue):
        yield content
    for part in _parts(content) if is_dataclass(content) else ():
        yield from catalogues_in(part)


def _parts(value: object) -> Iterable[object]:
    if isinstance(value, BaseModel):
        return vars(value).values()
    if is_dataclass(value):
        return (getattr(value, each.name) for each in fields(value))
    if isinstance(value, Mapping):
        return value.items()
    return value if isinstance(value, tuple | list | Catalogue) else ()

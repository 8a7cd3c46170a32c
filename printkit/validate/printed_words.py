"""Finds the words that a model holds for pages and pictures, and puts others in their place.

A field holds such words if it is `Typed`, unless it is `NotTypeset`, as a `Reference` is.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple, TypeVar, cast, get_args, get_origin

from pydantic import BaseModel

from printkit.fields import NotTypeset, Reference, Typed
from printkit.problems import Text
from printkit.validate.models import Item

T = TypeVar("T")

#: The context of a game's numbers.
NUMBERS = "pack/rules"


class Words(NamedTuple):
    """One text to print."""

    text: Text
    #: The folder, the id of each item that holds it, and its key: `survivors/bill/goal`.
    context: str
    #: None if it is a `Reference`, which has no words of its own but may print as a name.
    typed: Typed | None
    #: What the key is for.
    purpose: str = ""


#: Gives what is printed for each text.
Reword = Callable[[Words], str]


def reworded(value: T, context: str, reword: Reword) -> T:
    """A copy of a model with each printed text reworded, however deep. `context` is its folder."""
    return cast(T, _reworded(value, None, context, "", "", reword))


def _reworded(
    value: Any, annotation: object, owner: str, key: str, purpose: str, reword: Reword
) -> Any:
    def part(each: object, annotation: object = annotation) -> Any:
        return _reworded(each, annotation, owner, key, purpose, reword)

    if isinstance(value, Text):
        typed = max(_printed_types(annotation), key=lambda each: each.limit, default=None)
        is_printed = typed or _has(annotation, Reference)
        return reword(Words(value, f"{owner}/{key}", typed, purpose)) if is_printed else value
    if isinstance(value, BaseModel):
        owner = f"{owner}/{value.id}" if isinstance(value, Item) else owner
        known = _fields(type(value))
        new = {
            name: _reworded(old, known[name][0], owner, name, known[name][1], reword)
            for name, old in value
            if name in known
        }
        copy = value.model_copy()
        vars(copy).update(new)  # As an `update`, they would all count as typed.
        return copy
    if isinstance(value, Mapping):
        keys, values = next(_mapping_types(annotation), (None, None))
        return {part(name, keys): part(each, values) for name, each in value.items()}
    return type(value)(map(part, value)) if type(value) in (tuple, list) else value


@cache
def _fields(model: type[BaseModel]) -> dict[str, tuple[object, str]]:
    """The annotation and the description of each of a model's fields."""
    return {
        name: (spec.rebuild_annotation(), spec.description or "")
        for name, spec in model.model_fields.items()
    }


def _printed_types(annotation: object) -> Iterator[Typed]:
    if isinstance(annotation, Typed):
        yield annotation
    elif NotTypeset not in (parts := get_args(annotation)):
        for each in parts:
            yield from _printed_types(each)


def _has(annotation: object, part: object) -> bool:
    return annotation == part or any(_has(each, part) for each in get_args(annotation))


def _mapping_types(annotation: object) -> Iterator[tuple[object, ...]]:
    if get_origin(annotation) in (dict, Mapping):
        yield get_args(annotation)
    for each in get_args(annotation):
        yield from _mapping_types(each)

"""What a type annotation accepts, worked out once for all the values that it is given."""

import re
from collections.abc import Mapping, Sequence, Set
from enum import Enum
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, PlainValidator

_LONGEST_CHOICE = 200  # characters


class Shape:
    def __init__(self, annotation: Any) -> None:
        self.is_open = annotation is Any
        self._annotation = annotation
        self._kinds = _alternatives(annotation)

    @cached_property
    def models(self) -> list[type[BaseModel]]:
        return self._kinds_of(BaseModel)

    @cached_property
    def choices(self) -> dict[str, Any]:
        """The values of its Literals and enums, by their spelling."""
        return {spelling(value): value for kind in self._kinds[::-1] for value in _values(kind)}

    @cached_property
    def is_number(self) -> bool:
        return bool(self._kinds) and all(kind in (int, float) for kind in self._kinds)

    @cached_property
    def is_enum(self) -> bool:
        """Whether it takes an enum, and no free text."""
        return bool(self._kinds_of(Enum)) and str not in self._kinds

    @cached_property
    def needs_list(self) -> bool:
        """Whether it takes lists alone, and has no validator that reads other input."""
        notes = getattr(self._annotation, "__metadata__", ())
        reads_own_input = any(isinstance(note, BeforeValidator | PlainValidator) for note in notes)
        return bool(self._lists) and self._lists == self._kinds and not reads_own_input

    @cached_property
    def has_keys(self) -> bool:
        return bool(self.models or self._kinds_of(Mapping))

    @cached_property
    def keys_and_values(self) -> tuple["Shape", "Shape"]:
        """The shapes of the keys and of the values of its mapping."""
        arguments = next(map(get_args, self._kinds_of(Mapping)), ())
        keys, values = arguments if len(arguments) == 2 else (Any, Any)
        return Shape(keys), Shape(values)

    def entry(self, index: int) -> "Shape":
        """The shape of one entry of its list."""
        return self._entries[min(index, len(self._entries) - 1)]

    @cached_property
    def _entries(self) -> list["Shape"]:
        members = next(map(get_args, self._lists), ())
        return [Shape(member) for member in members if member is not ...] or [Shape(Any)]

    @cached_property
    def _lists(self) -> list[Any]:
        return [kind for kind in self._kinds_of(Sequence | Set) if not _is(kind, str)]

    def _kinds_of(self, base: Any) -> list[Any]:
        return [kind for kind in self._kinds if _is(kind, base)]


@cache
def field_shapes(model: type[BaseModel]) -> dict[str, Shape]:
    """The shape of each field, by the key that is typed."""
    model.model_rebuild()
    return {
        spec.alias or name: Shape(spec.rebuild_annotation())
        for name, spec in model.model_fields.items()
    }


def spelling(choice: object) -> str:
    """`Side Part` and `side_part` are both `side-part`, and `2.0` is `2`."""
    words = str(choice).strip()[:_LONGEST_CHOICE].lower()
    return re.sub(r"[\s_-]+", "-", words).removesuffix(".0")


def _alternatives(annotation: Any) -> list[Any]:
    origin = get_origin(annotation)
    if origin is Annotated:
        return _alternatives(get_args(annotation)[0])
    if origin in (Union, UnionType):
        return [kind for member in get_args(annotation) for kind in _alternatives(member)]
    return [] if annotation is NoneType else [annotation]


def _values(kind: Any) -> Sequence[Any]:
    if get_origin(kind) is Literal:
        return get_args(kind)
    return [member.value for member in kind] if _is(kind, Enum) else ()


def _is(kind: Any, base: Any) -> bool:
    origin = get_origin(kind) or kind
    return isinstance(origin, type) and issubclass(origin, base)

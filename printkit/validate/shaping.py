"""Fits a record, as people type it, to the shape that a model declares.

This forgives; it never judges. What it cannot fit, it leaves for pydantic to refuse.
"""

import re
from collections.abc import Mapping, Sequence, Set
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, PlainValidator

from printkit.problems import Text
from printkit.read.records import Node, Record, Row, Series, is_blank


class Fitted(Record):
    """A record that a model was asked to read."""

    #: The keys that the model knows, for "did you mean".
    known: Sequence[str] = ()


class FittedRow(Fitted, Row):
    pass


def fitted(node: Node, annotation: Any, in_row: bool = False) -> Any:
    """`node` with blanks left out, choices in their own spelling and lone values as lists."""
    kinds = _alternatives(annotation)
    lists = [kind for kind in kinds if _is(kind, Sequence | Set) and not _is(kind, str)]
    if isinstance(node, Series):
        return _series(node, lists[0] if lists else None)
    if lists and len(lists) == len(kinds) and not _reads_own_input(annotation):
        entries = _entries(node) if in_row and isinstance(node, Text) else [node]
        return _series(Series(node.where, entries), lists[0])
    return _record(node, kinds) if isinstance(node, Record) else _scalar(node, kinds)


def _entries(cell: Text) -> list[Text]:
    parts = re.split("\n" if "\n" in cell else "[,;]", cell)
    return [Text(part.strip(), cell.where) for part in parts]


def _scalar(text: Text, kinds: Sequence[Any]) -> Any:
    for choices in map(_choices, kinds):
        if choices and (choice := choices.get(_spelling(text))) is not None:
            return Text(choice, text.where) if isinstance(choice, str) else choice
    if kinds and all(kind in (int, float) for kind in kinds):
        # Half the world writes 2,5. As 1,000 could be either, that is left to be refused.
        return Text(re.sub(r"^(-?\d+),(\d{1,2})$", r"\1.\2", text.replace("−", "-")), text.where)
    if any(_is(kind, Enum) for kind in kinds) and str not in kinds:
        return Text(text.lower(), text.where)  # An enum may know more spellings in `_missing_`.
    return text


def _series(series: Series, kind: Any) -> Series:
    members = [member for member in get_args(kind) if member is not ...] or [Any]
    nodes = [node for node in series if not is_blank(node)]
    return Series(
        series.where,
        (fitted(node, members[min(n, len(members) - 1)]) for n, node in enumerate(nodes)),
    )


def _record(record: Record, kinds: Sequence[Any]) -> Record:
    models = [kind for kind in kinds if _is(kind, BaseModel)]
    if not models:
        return _mapping(record, kinds)
    model = max(models, key=partial(_likeness, record)) if len(models) > 1 else models[0]
    fields = _fields(model)
    in_row = isinstance(record, Row)
    result = FittedRow(record.where) if in_row else Fitted(record.where)
    result.known = list(fields)
    for key, node in (_grouped(record, model) if in_row else record).items():
        if key not in fields:
            result[key] = node
        elif not is_blank(node):
            result[key] = fitted(node, fields[key], in_row)
    return result


def _mapping(record: Record, kinds: Sequence[Any]) -> Record:
    arguments = next((get_args(kind) for kind in kinds if _is(kind, Mapping)), ())
    keys, values = arguments if len(arguments) == 2 else (Any, Any)
    return Record(
        record.where,
        (
            (fitted(key, keys) if isinstance(key, Text) else key, fitted(node, values))
            for key, node in record.items()
            # With no declared type, a blank may mean something to whoever reads it.
            if values is Any or not is_blank(node)
        ),
    )


def _grouped(row: Record, model: type[BaseModel]) -> Record:
    """Gathers columns such as `look_hair`, or plain `hair`, under `look`."""
    fields = _fields(model)
    grouped = Row(row.where)
    for key, node in row.items():
        home = None if key in fields else _home(key, model)
        if home is None or home[0] in row:
            grouped[key] = node
            continue
        outer, inner = home
        heading = row.place_of(key)
        group = grouped.setdefault(Text(outer, heading), Row(node.where))
        if isinstance(group, Row) and inner not in group:
            group[Text(inner, heading)] = node
        else:
            grouped[key] = node
    return grouped


@cache
def _home(column: str, model: type[BaseModel]) -> tuple[str, str] | None:
    """The nested field that a column belongs to, and its key there."""
    owners = []
    for name, annotation in _fields(model).items():
        for kind in _alternatives(annotation):
            if _is(kind, BaseModel | Mapping) and column.startswith(f"{name}_"):
                return name, column.removeprefix(f"{name}_")
            if _is(kind, BaseModel) and column in _fields(kind):
                owners.append(name)
    return (owners[0], str(column)) if len(set(owners)) == 1 else None


def _likeness(record: Record, model: type[BaseModel]) -> tuple[int, int]:
    """How well a member of a union suits `record`: first by its tags, then by its keys."""
    shared = [(node, _fields(model)[key]) for key, node in record.items() if key in _fields(model)]
    tags = sum(
        _spelling(node) in _choices(kind)
        for node, annotation in shared
        if isinstance(node, Text)
        for kind in _alternatives(annotation)
    )
    return tags, len(shared)


@cache
def _fields(model: type[BaseModel]) -> dict[str, Any]:
    model.model_rebuild()
    return {
        spec.alias or name: spec.rebuild_annotation() for name, spec in model.model_fields.items()
    }


def _alternatives(annotation: Any) -> list[Any]:
    origin = get_origin(annotation)
    if origin is Annotated:
        return _alternatives(get_args(annotation)[0])
    if origin in (Union, UnionType):
        return [kind for member in get_args(annotation) for kind in _alternatives(member)]
    return [] if annotation is NoneType else [annotation]


def _choices(kind: Any) -> dict[str, Any]:
    """The values of a Literal or an enum, by their spelling."""
    if get_origin(kind) is Literal:
        return {_spelling(choice): choice for choice in get_args(kind)}
    return {_spelling(member.value): member.value for member in kind} if _is(kind, Enum) else {}


def _reads_own_input(annotation: Any) -> bool:
    notes = getattr(annotation, "__metadata__", ())
    return any(isinstance(note, BeforeValidator | PlainValidator) for note in notes)


def _is(kind: Any, base: Any) -> bool:
    origin = get_origin(kind) or kind
    return isinstance(origin, type) and issubclass(origin, base)


def _spelling(choice: object) -> str:
    return re.sub(r"[\s_-]+", "-", str(choice).strip()[:200].lower()).removesuffix(".0")

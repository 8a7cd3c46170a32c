"""Brings a record, as people type it, to the shape that a model declares.

It reports no errors. What it cannot convert, it leaves for pydantic to refuse.
"""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache, partial
from typing import Any

from pydantic import BaseModel

from printkit.fields import MAX_ID
from printkit.problems import Problems, Text
from printkit.read.records import FormattedNumber, Node, NodeList, Record, Row, is_blank
from printkit.validate.shapes import Shape, field_shapes, spelling
from printkit.wording import nearest, quoted, suggestion

#: Figures as East Asian keyboards type them, and the minus sign.
_NARROW = str.maketrans("０１２３４５６７８９．－−", "0123456789.--")


class Normalised(Record):
    """A record that a model was asked to read."""

    #: The keys that the model knows, for "did you mean".
    known: Sequence[str] = ()


class NormalisedRow(Normalised, Row):
    """A spreadsheet's row that a model was asked to read."""

    #: The heading that each misspelt one is probably meant to be.
    slips: Mapping[str, str] = {}


def without_own_columns(row: Row, model: type[BaseModel], problems: Problems) -> Row:
    """`row` without the columns that are its author's own, such as Remarks. Each gets a warning."""
    own = {key for key, meant in _unknown_columns(tuple(row.columns), model).items() if not meant}
    for key in row:
        if key in own:
            problems.warn(
                row.place_of(key),
                "unread-column",
                f"{quoted(key)} is not a known column, so it is not printed. If it holds your own "
                f"notes, head it {quoted(f'# {key}')}.{suggestion(key, field_shapes(model))}",
            )
    problems.extend(fault for key, fault in row.faults.items() if key not in own)
    kept = Row(row.where, ((key, node) for key, node in row.items() if key not in own))
    kept.columns = row.columns
    return kept


@lru_cache(maxsize=32)  # Every row of a table asks.
def _unknown_columns(columns: tuple[str, ...], model: type[BaseModel]) -> dict[str, str | None]:
    """Each heading that the model lacks, with the one that it is probably a slip for."""
    fields = field_shapes(model)
    inner = (key for shape in fields.values() for one in shape.models for key in field_shapes(one))
    absent = [key for key in (*fields, *inner) if key not in columns]
    needed = [
        key for key, spec in model.model_fields.items() if key in absent and spec.is_required()
    ]
    return {
        str(column): nearest(column, [*needed, *filter(partial(_is_slip, column), absent)])
        for column in columns
        if column not in fields and not _nested_key(column, model)
    }


def _is_slip(typed: str, key: str) -> bool:
    """Whether `typed` misspells `key`. `nearest` would take Remarks for `mark`."""
    least = 0.75 if typed[0] == key[0] else 0.88
    return bool(get_close_matches(typed[:MAX_ID], [key], cutoff=least))


def normalised(record: Record, model: type[BaseModel]) -> Normalised:
    """`record` with blanks left out, choices in their own spelling and lone values as lists."""
    fields = field_shapes(model)
    in_row = isinstance(record, Row)
    result = NormalisedRow(record.where) if in_row else Normalised(record.where)
    result.known = list(fields)
    if isinstance(result, NormalisedRow) and isinstance(record, Row):
        result.columns = record.columns
        unknown = _unknown_columns(tuple(record.columns), model)
        result.slips = {column: meant for column, meant in unknown.items() if meant}
    for key, node in (_grouped(record, model) if in_row else record).items():
        if key not in fields:
            result[key] = node
        elif not is_blank(node):
            result[key] = _value(node, fields[key], in_row)
    return result


def _value(node: Node, shape: Shape, in_row: bool = False) -> Any:
    if isinstance(node, NodeList):
        return _list(node, shape)
    if shape.needs_list:
        entries = _entries(node) if in_row and isinstance(node, Text) else [node]
        return _list(NodeList(node.where, entries), shape)
    if isinstance(node, Text):
        return _scalar(node, shape)
    if shape.models:
        return normalised(node, max(shape.models, key=partial(_likeness, node)))
    return _mapping(node, *shape.keys_and_values)


def _entries(cell: Text) -> list[Text]:
    parts = re.split("\n" if "\n" in cell else "[,;]", cell)
    return [Text(part.strip(), cell.where) for part in parts]


def _scalar(text: Text, shape: Shape) -> Any:
    if shape.choices and (choice := shape.choices.get(spelling(text))) is not None:
        return Text(choice, text.where) if isinstance(choice, str) else choice
    if shape.is_number:
        if isinstance(text, FormattedNumber) and not re.fullmatch(r"-?[\d.]+", text):
            return Text(text.stored, text.where)
        # Half the world writes 2,5. As 1,000 could be either, that is left to be refused.
        return Text(re.sub(r"^(-?\d+),(\d{1,2})$", r"\1.\2", text.translate(_NARROW)), text.where)
    if shape.is_enum:
        return Text(text.lower(), text.where)  # An enum may know more spellings in `_missing_`.
    return text


def _list(entries: NodeList, shape: Shape) -> NodeList:
    nodes = (node for node in entries if not is_blank(node))
    return NodeList(entries.where, (_value(node, shape.entry(n)) for n, node in enumerate(nodes)))


def _mapping(record: Record, keys: Shape, values: Shape) -> Record:
    return Record(
        record.where,
        (
            (_value(key, keys) if isinstance(key, Text) else key, _value(node, values))
            for key, node in record.items()
            # With no declared type, a blank may mean something to whoever reads it.
            if values.is_open or not is_blank(node)
        ),
    )


def _grouped(row: Record, model: type[BaseModel]) -> Record:
    """Gathers columns such as `look_hair`, or plain `hair`, under `look`."""
    fields = field_shapes(model)
    grouped = Row(row.where)
    for key, node in row.items():
        home = None if key in fields else _nested_key(key, model)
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
def _nested_key(column: str, model: type[BaseModel]) -> tuple[str, str] | None:
    """The nested field that a column belongs to, and its key there."""
    owners = []
    for name, shape in field_shapes(model).items():
        if shape.has_keys and column.startswith(f"{name}_"):
            return name, column.removeprefix(f"{name}_")
        if any(column in field_shapes(inner) for inner in shape.models):
            owners.append(name)
    return (owners[0], str(column)) if len(owners) == 1 else None


def _likeness(record: Record, model: type[BaseModel]) -> tuple[int, int]:
    """How well a member of a union suits `record`: first by its tags, then by its keys."""
    fields = field_shapes(model)
    shared = [(node, fields[key].choices) for key, node in record.items() if key in fields]
    tags = sum(
        spelling(node) in choices for node, choices in shared if choices and isinstance(node, Text)
    )
    return tags, len(shared)

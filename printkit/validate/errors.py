"""Turns pydantic's errors into messages for designers, each with its line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from printkit.problems import Location, Problem, Text
from printkit.read import limits
from printkit.read.records import NodeList, Record, Row
from printkit.validate.normalising import Normalised, NormalisedRow
from printkit.wording import nearest, quoted, suggestion

_KEYS = "a set of `key: value` lines"
#: What a value should have been, when it is the wrong kind of thing altogether.
_SHAPES = {
    "string_type": "text",
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "a whole number"),
    **dict.fromkeys(("float_type", "float_parsing", "finite_number"), "a number"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "yes or no"),
    **dict.fromkeys(("list_type", "tuple_type", "set_type", "frozen_set_type"), "a list"),
    **dict.fromkeys(("dict_type", "model_type", "model_attributes_type", "dataclass_type"), _KEYS),
}
_CHOICES = ("enum", "literal_error")
_BOUNDS = {
    "greater_than": "{field} is {value}; it must be more than {gt}.",
    "greater_than_equal": "{field} is {value}; it must be at least {ge}.",
    "less_than": "{field} is {value}; it must be less than {lt}.",
    "less_than_equal": "{field} is {value}; it must be at most {le}.",
    "multiple_of": "{field} is {value}; it must be a multiple of {multiple_of}.",
    "too_short": "{field} needs at least {min_length}, and has {actual_length}. Add more.",
    "too_long": "{field} has too many entries; the limit is {max_length}. Remove some.",
    "string_too_short": "{field} needs at least {min_length} characters.",
    "string_too_long": "{field} may have at most {max_length} characters. Shorten it.",
    "string_pattern_mismatch": "{field} is {value}; it must match the pattern `{pattern}`.",
}


@dataclass(frozen=True)
class _Fault:
    """One of pydantic's errors, traced through the record."""

    error: ErrorDetails
    #: The keys and indexes that lead to it, without the names of union members.
    path: tuple[str | int, ...]
    node: Any
    #: The innermost record on the path.
    holder: Record
    where: Location

    @property
    def type(self) -> str:
        return self.error["type"]

    @property
    def field(self) -> str:
        keys = [step for step in self.path if isinstance(step, str)]
        return quoted(".".join(keys)) if keys else "This item"


def located(error: ValidationError, record: Record) -> Iterator[Problem]:
    """A problem for each thing that is wrong with `record`."""
    by_path: dict[tuple[str | int, ...], list[_Fault]] = {}
    for details in error.errors()[: limits.PROBLEMS]:
        if details["type"] != "default_factory_not_called":
            fault = _traced(details, record)
            by_path.setdefault(fault.path, []).append(fault)
    outer = {path[:length] for path in by_path for length in range(len(path))}
    for path, faults in by_path.items():
        # Each member of a union complains. Those that the value resembles are worth hearing.
        telling = [fault for fault in faults if fault.type not in _SHAPES]
        if len(telling) < len(faults):
            telling = [fault for fault in telling if fault.type not in _CHOICES]
        if path in outer:
            # Pydantic counts a list without its bad entries, and so may think it too short.
            telling = [fault for fault in telling if fault.type != "too_short"]
        elif not telling:
            yield _wrong_shape(faults)
        if len(gaps := [fault for fault in telling if _is_empty_cell(fault)]) > 1:
            yield _unfilled_row(gaps)
            telling = [fault for fault in telling if not _is_empty_cell(fault)]
        yield from filter(None, map(_problem, telling))


def _traced(error: ErrorDetails, record: Record) -> _Fault:
    node: Any = record
    holder, where = record, record.where
    path: list[str | int] = []
    for step in error["loc"]:
        if isinstance(node, Record) and step in node:
            holder, node = node, node[str(step)] if isinstance(step, str) else None
            is_value = isinstance(node, Text) or (node is not None and isinstance(holder, Row))
            where = getattr(node, "where", where) if is_value else holder.place_of(str(step))
            path.append(step)
        elif isinstance(node, NodeList) and isinstance(step, int) and step < len(node):
            node = node[step]
            where = getattr(node, "where", where)
            path.append(step)
    return _Fault(error, tuple(path), node, holder, where)


def _wrong_shape(faults: Sequence[_Fault]) -> Problem:
    fault = faults[0]
    wanted = " or ".join(dict.fromkeys(map(_wanted, faults)))
    message = f"{fault.field} must be {wanted}, not {_described(fault.node)}."
    if "text" in wanted and isinstance(fault.node, Record | NodeList):
        message += " Put text in quotes if it holds `: ` or starts with a bracket."
    return Problem(fault.where, "type", message)


def _wanted(fault: _Fault) -> str:
    return _SHAPES.get(fault.type) or str(fault.error["ctx"]["expected"]).replace("'", "`")


def _described(node: object) -> str:
    if isinstance(node, dict):
        return _KEYS
    return "a list" if isinstance(node, list) else quoted(node)


def _problem(fault: _Fault) -> Problem | None:
    facts = fault.error.get("ctx", {})
    match fault.type:
        case "missing":
            return _missing(fault, fault.error["loc"][-1])
        case "extra_forbidden" | "unexpected_keyword_argument":
            return _unknown_key(fault)
        case kind if kind in _CHOICES:
            return _bad_choice(fault, fault.error["input"], facts["expected"])
        case "union_tag_not_found":
            return _missing(fault, facts["discriminator"].strip("'"))
        case "union_tag_invalid":
            return _bad_choice(fault, facts["tag"], facts["expected_tags"])
        case kind if kind in _BOUNDS:
            numbers = {k: f"{v:g}" if isinstance(v, float) else v for k, v in facts.items()}
            value = _described(fault.error["input"])
            message = _BOUNDS[kind].format(field=fault.field, value=value, **numbers)
            return Problem(fault.where, "range", message)
        case kind if "url" in fault.error and kind not in ("value_error", "assertion_error"):
            message = f"{fault.field} cannot be {_described(fault.error['input'])}. Change it."
            return Problem(fault.where, "value", message)
    # Only printkit's own validators are left, and their words are meant for users.
    reason = str(facts.get("error", fault.error["msg"]))
    return Problem(fault.where, "value", f"{fault.field}: {reason}" if fault.path else reason)


def _missing(fault: _Fault, key: str | int) -> Problem | None:
    if isinstance(key, int):
        return Problem(fault.where, "missing", f"{fault.field} has too few entries. Add more.")
    if isinstance(fault.node, NormalisedRow) and not fault.path:
        for column in fault.node.columns:
            if fault.node.slips.get(column) == key:
                return _misspelt_column(column, key)
    if isinstance(fault.node, Normalised) and key in _misspelt(fault.node):
        return None
    if _lacks_column(fault):
        header = fault.where.on_line(fault.node.columns[0].where.line)
        message = f"This table needs a `{key}` column. Add it, and fill it in for each row."
        return Problem(header, "missing", message)
    remedy = "Fill in that column." if isinstance(fault.node, Row) else f"Add `{key}: …`."
    return Problem(fault.where, "missing", f"{fault.field} needs `{key}`. {remedy}")


def _is_empty_cell(fault: _Fault) -> bool:
    if fault.type != "missing" or fault.path or not isinstance(fault.node, NormalisedRow):
        return False
    return fault.error["loc"][-1] not in _misspelt(fault.node) and not _lacks_column(fault)


def _lacks_column(fault: _Fault) -> bool:
    if fault.path or not isinstance(fault.node, Row) or not fault.node.columns:
        return False
    key = fault.error["loc"][-1]
    return not any(column == key or column.startswith(f"{key}_") for column in fault.node.columns)


def _unfilled_row(gaps: Sequence[_Fault]) -> Problem:
    """One problem for all that a row lacks, since it may be a remark and no item at all."""
    name = gaps[0].node.get("name")
    keys = ", ".join(quoted(fault.error["loc"][-1]) for fault in gaps)
    return Problem(
        gaps[0].where,
        "missing",
        f"{quoted(name) if name else 'This row'} needs {keys}. Each row below the headings is an "
        "item: fill in those columns, or delete the row.",
    )


def _misspelt(record: Normalised) -> set[str | None]:
    if isinstance(record, NormalisedRow) and record.columns:
        return set(record.slips.values())
    return {nearest(key, _absent(record)) for key in record if key not in record.known}


def _absent(record: Normalised) -> list[str]:
    return [key for key in record.known if key not in record]


def _unknown_key(fault: _Fault) -> Problem:
    key, holder = str(fault.error["loc"][-1]), fault.holder
    message = f"{quoted(key)} is not a known {'column' if isinstance(holder, Row) else 'key'}."
    if isinstance(holder, NormalisedRow) and key in holder.slips:
        return _misspelt_column(Text(key, holder.place_of(key)), holder.slips[key])
    known = holder.known if isinstance(holder, Normalised) else ()
    if isinstance(holder, Normalised):
        message += suggestion(key, _absent(holder) if nearest(key, _absent(holder)) else known)
    return Problem(holder.place_of(key), "unknown-key", message)


def _misspelt_column(heading: Text, meant: str) -> Problem:
    return Problem(
        heading.where,
        "unknown-key",
        f"{quoted(heading)} is not a known column. Did you mean {quoted(meant)}? If it holds your "
        f"own notes, head it {quoted(f'# {heading}')}.",
    )


def _bad_choice(fault: _Fault, value: object, expected: str) -> Problem:
    # Pydantic gives the choices only as one string of their reprs.
    found = re.findall(r"'([^']*)'|\"([^\"]*)\"|(?<![\w.])(-?\d+)", expected)
    choices = dict.fromkeys("".join(groups) for groups in found)
    message = f"{fault.field} cannot be {_described(value)}.{suggestion(str(value), choices)}"
    return Problem(fault.where, "choice", message)

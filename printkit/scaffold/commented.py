"""Writes YAML in which each key is explained, and each unused key is commented out."""

import io
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from pydantic import BaseModel
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from printkit.art.gear import OwnDrawing
from printkit.dice import Dice
from printkit.fields import printable
from printkit.scaffold.keys import Key, with_defaults, without_repeats

HOW_TO = "# To use a #key, delete its # (and that of any key it lies under) and give it a value."

_WIDTH = 96
_INDENT = "  "
#: Text that no version of YAML takes for a number, a date or a truth value.
_PLAINLY_TEXT = re.compile(r"(?!(y|n|yes|no|on|off)$)([^\W\d]|\d+d\d)", re.IGNORECASE)


def commented(keys: Iterable[Key], values: Mapping[str, Any]) -> str:
    """The YAML for `keys`: those with values first, and those with keys of their own last."""
    ordered = sorted(keys, key=lambda key: (bool(key.children), key.name not in values))
    return "\n\n".join("\n".join(_entry(key, values, _WIDTH)) for key in ordered) + "\n"


def as_typed(value: Any) -> Any:
    """A validated value as it would be typed, without the keys that were left out."""
    if isinstance(value, BaseModel):
        files = {key: own.file for key, own in value if isinstance(own, OwnDrawing)}
        value = value.model_dump(by_alias=True, exclude_unset=True, exclude_none=True) | files
    if isinstance(value, dict):
        return {as_typed(key): as_typed(member) for key, member in value.items()}
    if isinstance(value, list | tuple):
        return list(map(as_typed, value))
    if isinstance(value, Dice):
        return value.written
    return str(value) if isinstance(value, str) else value


def on_one_line(value: Any, *, in_brackets: bool = False) -> str:
    """A value as YAML. Between brackets, more text needs quotes."""
    if isinstance(value, Mapping):
        parts = ((on_one_line(part, in_brackets=True) for part in pair) for pair in value.items())
        return "{" + ", ".join(map(": ".join, parts)) + "}"
    if in_brackets and isinstance(value, str):
        return on_one_line([value])[1:-1]
    return _dumped({"key": value})[0].removeprefix("key: ")


def _entry(key: Key, values: Mapping[str, Any], width: int) -> Iterator[str]:
    for line in textwrap.wrap(printable(key.advice), width - 2, break_on_hyphens=False):
        yield f"# {line}"
    value = values.get(key.name)
    hidden = "" if key.name in values else "#"
    if key.children and not key.listing:
        yield f"{hidden}{key.name}:"
        yield from _nested(with_defaults(key.children, key.default or {}), value or {}, width)
    elif key.children and value:
        yield f"{key.name}:"
        yield from _listed(key.children, value, width)
    elif not hidden:
        yield from _dumped({key.name: value})
    elif key.default in (None, "", [], {}):
        yield f"#{key.name}:"
    else:
        yield from (f"#{line}" for line in _dumped({key.name: key.default}))


def _nested(keys: Sequence[Key], values: Mapping[str, Any], width: int) -> list[str]:
    inner = width - len(_INDENT)
    return [_INDENT + line for key in without_repeats(keys) for line in _entry(key, values, inner)]


def _listed(keys: Sequence[Key], entries: Sequence[Mapping[str, Any]], width: int) -> Iterator[str]:
    """The lines of a list of mappings, with comments in the first entry only."""
    first, *others = entries
    lines = _nested(keys, first, width - len(_INDENT))
    start = next(index for index, line in enumerate(lines) if not line.lstrip().startswith("#"))
    lines[start] = "- " + lines[start].lstrip()
    yield from (_INDENT + line for line in lines)
    if others:
        yield from _dumped({"others": others})[1:]  # without that key, they carry on this list


def _dumped(value: Mapping[str, Any]) -> list[str]:
    yaml, stream = YAML(), io.StringIO()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = 1_000_000  # a value that is on one line is easier to replace
    yaml.dump(_styled(value), stream)
    return stream.getvalue().rstrip("\n").split("\n")


def _styled(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _styled(member) for key, member in value.items()}
    if isinstance(value, list | tuple):
        entries = CommentedSeq(map(_styled, value))
        if not any(isinstance(entry, dict) for entry in entries):
            entries.fa.set_flow_style()
        return entries
    if isinstance(value, str):
        is_plain = _PLAINLY_TEXT.match(value) and value.isprintable()
        return str(value) if is_plain else DoubleQuotedScalarString(value)
    return value

"""Builds nodes from YAML's parser events.

A loader would turn `007` into 7 and expand aliases without bound. Events do neither.
"""

import re
from collections.abc import Iterator
from typing import Any

from yaml import CBaseLoader, events, parse

from printkit.problems import Location, Problems, Text
from printkit.read import limits
from printkit.read.records import Node, NodeList, Record, refusal, stop_if_too_many
from printkit.wording import quoted

_NEAR = 80  # characters
_NULLS = ("~", "null")
_PLAIN_TAGS = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|seq|map)")
# What follows a value when its author did not mean a comment: `Unit #7`, `#c0ffee`.
_FALSE_COMMENT = re.compile(r" (#(?:[0-9]|[0-9a-fA-F]{6}\b).*)")
# After several words, a hashtag is as likely as a comment.
_HASHTAG = re.compile(r" (#\w.*)")
# Less sure signs, which get a warning: `#@$%`, `So #blessed`, `Room # 7`, `Press the # key`.
_TIGHT_COMMENT = re.compile(r"[ \t]+(#(?!#+\s)(?![\w-]+:(\s|$))\S.*)")
_NUMBER_SIGN = re.compile(r" (#( \d.*)?)$")
_ANY_COMMENT = re.compile(r" (#.*)")
_UNFINISHED = re.compile(r"(?i).*\b(the|an?|my|our|your|their|of|to|with|and|is|are)")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


class NodeBuilder:
    """Builds the nodes of one file in one pass. Syntax errors come out as PyYAML's own."""

    def __init__(self, text: str, file: Location, problems: Problems) -> None:
        self._events: Iterator[Any] = parse(text, CBaseLoader)
        self._lines = text.split("\n")
        self._file = file
        self._problems = problems
        #: Each anchor's node, with how many values it holds and how deep they lie.
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._aliased: set[str] = set()
        self._values = self._aliases = self._deepest = 0

    def documents(self) -> list[Node]:
        nodes = [
            self._node(event, 0) for event in self._events if isinstance(event, events.NodeEvent)
        ]
        for name, (node, _, _) in self._anchors.items():
            if isinstance(node, Text) and name not in self._aliased:
                stop_if_too_many(self._problems, node.where)
                self._problems.error(
                    node.where,
                    "syntax",
                    f"{quoted('&' + name)} would be lost, because it reads as an anchor that no "
                    "alias uses. Put the text in quotes, or remove the anchor.",
                )
        return nodes

    def _node(self, event: Any, depth: int) -> Node:
        where = self._file.on_line(event.start_mark.line + 1)
        if isinstance(event, events.AliasEvent):
            return self._alias(str(event.anchor), where, depth)
        values_before, deepest_before = self._values, self._deepest
        self._deepest = depth
        self._spend(where, 1, depth)
        if event.tag and not _PLAIN_TAGS.fullmatch(event.tag):
            self._problems.error(
                where, "syntax", f"{quoted(event.tag)} reads as a YAML tag. Put the text in quotes."
            )
        node: Node
        if isinstance(event, events.ScalarEvent):
            node = self._scalar(event, where)
        elif isinstance(event, events.SequenceStartEvent):
            node = NodeList(where, self._children(depth))
        else:
            node = self._record(where, self._children(depth))
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _children(self, depth: int) -> list[Node]:
        nodes = []
        while not isinstance(event := next(self._events), events.CollectionEndEvent):
            nodes.append(self._node(event, depth + 1))
        return nodes

    def _scalar(self, event: Any, where: Location) -> Text:
        if event.style in ("|", ">"):
            return Text(event.value, where.on_line(where.line + 1))
        if event.style:
            return Text(event.value, where)
        end = event.end_mark
        line = self._lines[end.line] if end.line < len(self._lines) else ""
        doubtful = _HASHTAG if " " in event.value else _FALSE_COMMENT
        if lost := doubtful.match(line, end.column):
            self._problems.error(
                where,
                "syntax",
                f"{quoted(lost[1])} would be lost, because `#` starts a comment. Put the whole "
                "value in quotes, or put a space after the `#` if it is a comment.",
            )
        elif lost := self._cut_off(event.value, end.line, end.column):
            self._problems.warn(
                where,
                "comment",
                f"{quoted(lost[1])} is not read, because `#` starts a comment. If it is part of "
                "the text, put the whole value in quotes; if not, start it with two spaces, `#` "
                "and a space.",
            )
        return Text("" if event.value in _NULLS else event.value, where)

    def _cut_off(self, value: str, index: int, column: int) -> re.Match[str] | None:
        """The comment after a value that ends at this place, if it reads as more of the value."""
        line, below = [*self._lines[index : index + 2], "", ""][:2]
        if value.isdecimal():
            return None
        if not line[column : column + _NEAR].strip():
            carries_on = _indent(below) > len(line) - len(line.lstrip(" -"))
            return _TIGHT_COMMENT.match(below) if carries_on else None
        spaced = _ANY_COMMENT if _UNFINISHED.fullmatch(value) else _NUMBER_SIGN
        return _TIGHT_COMMENT.match(line, column) or spaced.match(line, column)

    def _record(self, where: Location, children: list[Node]) -> Record:
        record = Record(where)
        merged: list[Node] = []
        first_lines: dict[str, int] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Text):
                raise refusal(
                    key.where, "syntax", "Text that starts with `{` or `[` must be in quotes."
                )
            if key == "<<":
                merged += value if isinstance(value, NodeList) else [value]
            elif key in record:
                stop_if_too_many(self._problems, key.where)
                self._problems.error(
                    key.where,
                    "duplicate-key",
                    f"{quoted(key)} is already given on line {first_lines[key]}. Remove one, or "
                    "put a line of `---` before a second item.",
                )
            else:
                record[key], first_lines[key] = value, key.where.line
        for other in merged:
            if not isinstance(other, Record):
                raise refusal(where, "syntax", "`<<` takes the alias of a mapping, as in `*base`.")
            record.update({key: value for key, value in other.items() if key not in record})
        if len(record) > limits.KEYS:
            raise refusal(where, "limit", f"One mapping may have at most {limits.KEYS} keys.")
        return record

    def _alias(self, name: str, where: Location, depth: int) -> Node:
        if name not in self._anchors:
            raise refusal(
                where,
                "syntax",
                f"{quoted('*' + name)} reads as an alias, but no anchor above has that name. "
                "Text that starts with `*` must be in quotes.",
            )
        self._aliased.add(name)
        self._aliases += 1
        node, values, height = self._anchors[name]
        self._spend(where, values, depth + height)
        return node

    def _spend(self, where: Location, values: int, depth: int) -> None:
        stop_if_too_many(self._problems, where)
        self._values += values
        self._deepest = max(self._deepest, depth)
        for amount, limit, what in (
            (self._values, limits.VALUES, "values, counting those that aliases repeat"),
            (self._aliases, limits.ALIASES, "aliases"),
            (depth, limits.NESTING, "levels of nesting"),
        ):
            if amount > limit:
                raise refusal(
                    where, "limit", f"A file may have at most {limit:,} {what}. Simplify it."
                )

"""Changes one key in the text of a YAML file. Every other character stays as it was typed."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from yaml import CBaseLoader, MappingNode, Node, ScalarNode, SequenceNode, compose_all

from printkit.fields import slug
from printkit.scaffold.commented import on_one_line

_INDENT, _WIDTH = 2, 96
_NOTES = re.compile(r"(\n[ \t]*(#.*)?(?=\n))*")  # blank lines and comments


def with_key(text: str, index: int, path: Sequence[str], value: Any) -> str:
    """`text`, with a key of its item number `index` set to `value`, or removed if that is None."""
    text = text if text.endswith("\n") else f"{text}\n"
    documents = compose_all(text, CBaseLoader)
    nodes = (n for d in documents for n in (d.value if isinstance(d, SequenceNode) else [d]))
    item = [node for node in nodes if isinstance(node, MappingNode)][index]
    return _in_mapping(text, item, path, value)


def _in_mapping(text: str, mapping: Node, path: Sequence[str], value: Any) -> str:
    name, *inner = path
    key, old = next(((k, v) for k, v in mapping.value if slug(k.value) == slug(name)), (None, None))
    if inner and isinstance(old, MappingNode):
        return _in_mapping(text, old, inner, value)
    if value is None and (inner or key is None):
        return text
    if getattr(mapping, "flow_style", False):
        return _in_braces(text, mapping, key, {inner[0]: value} if inner else value, name)
    if key is None or old is None:
        column = mapping.value[0][0].start_mark.column
        lines = [f"{name}:", " " * _INDENT + _pair(inner[0], value)] if inner else None
        return _added(text, _start(mapping), _end(text, mapping), column, name, value, lines)
    if inner:  # under a key that has nothing yet
        end = text.index(":", key.end_mark.index) + 1
        bare = text[:end] + text[max(end, _end(text, old)) :]
        return _added(bare, end, end, key.start_mark.column + _INDENT, inner[0], value)
    return _replaced(text, key, old, value)


def _replaced(text: str, key: Node, old: Node, value: Any) -> str:
    """Replaces or removes a key's value. Comments among its old lines move above the key."""
    start, end, margin = _start(key), _end(text, old), " " * key.start_mark.column
    notes = "".join(f"{note}\n{margin}" for note in _comments(text, key, old))
    typed = "" if value is None else _pair(key.value, value)
    if getattr(old, "style", "") == ">" and value and value == " ".join(str(value).split()):
        lines = textwrap.wrap(
            value, _WIDTH - len(margin), break_long_words=False, break_on_hyphens=False
        )
        typed = f"\n{margin}{' ' * _INDENT}".join([f"{key.value}: >-", *lines])
    before, after = text[:start] + notes, text[end:]
    if not typed:
        after = after.lstrip(" \t")
        if after.startswith("\n"):
            is_first = before.rstrip(" ").endswith("-") and not notes  # of an entry in a list
            before, after = (
                (before, after.lstrip()) if is_first else (before.rstrip(" "), after[1:])
            )
    return before + typed + after


def _added(
    text: str,
    start: int,
    end: int,
    column: int,
    name: str,
    value: Any,
    lines: Sequence[str] | None = None,
) -> str:
    """Adds a key in place of its commented-out `#key:`, or else at the foot of the mapping."""
    margin = " " * column
    typed = "".join(f"\n{margin}{line}" for line in lines or [_pair(name, value)])
    foot = text.index("\n", end)
    notes = _NOTES.match(text, foot)
    waiting = re.compile(rf"\n{margin}#{re.escape(name)}: *(?=\n)")
    if found := waiting.search(text, start, notes.end() + 1 if notes else foot):
        return text[: found.start()] + typed + text[found.end() :]
    deeper = re.compile(rf"(\n{margin} +#.*)*").match(text, foot)
    foot = deeper.end() if deeper else foot
    return text[:foot] + typed + text[foot:]


def _in_braces(text: str, mapping: Node, key: Node | None, value: Any, name: str) -> str:
    pairs = mapping.value
    typed = on_one_line({key.value if key else name: value})[1:-1] if value is not None else ""
    if key is None:
        at = _end(text, pairs[-1][1]) if pairs else text.index("{", _start(mapping)) + 1
        return text[:at] + (", " if pairs else "") + typed + text[at:]
    after = text[_end(text, next(old for own, old in pairs if own is key)) :]
    if typed:
        return text[: _start(key)] + typed + after
    before = text[: _start(key)]
    if key is pairs[-1][0]:
        before = re.sub(r", *\Z", "", before)
    return before + re.sub(r"\A *, *", "", after)


def _pair(name: str, value: Any) -> str:
    return f"{on_one_line(name)}: {on_one_line(value)}"


def _start(node: Node) -> int:
    return int(node.start_mark.index)


def _end(text: str, node: Node) -> int:
    """The index after a node's text. The parser's mark may lie beyond the comments after it."""
    if isinstance(node, ScalarNode) or getattr(node, "flow_style", False):
        return len(text[: node.end_mark.index].rstrip())
    return max(_end(text, child) for child in _children(node))


def _children(node: Node) -> list[Node]:
    return [x for pair in node.value for x in pair] if isinstance(node, MappingNode) else node.value


def _scalars(node: Node) -> Iterator[Node]:
    if isinstance(node, ScalarNode):
        yield node
    else:
        for child in _children(node):
            yield from _scalars(child)


def _comments(text: str, key: Node, value: Node) -> Iterator[str]:
    at = key.end_mark.index
    for scalar in _scalars(value):
        gap = text[at : _start(scalar)]
        if getattr(scalar, "style", "") in ("|", ">"):
            gap += text[_start(scalar) :].partition("\n")[0]
        yield from re.findall("#.*", gap)
        at = scalar.end_mark.index
    yield from re.findall("#.*", text[at : _end(text, value)])

"""Reads YAML, and explains its syntax errors in a designer's terms."""

import json
import re
from itertools import product
from pathlib import PurePosixPath

from yaml.error import MarkedYAMLError, YAMLError
from yaml.reader import Reader

from printkit.problems import ContentError, Location, Problems, Text
from printkit.read import limits
from printkit.read.records import (
    Node,
    NodeList,
    Record,
    UnreadItem,
    is_blank,
    refusal,
    stop_if_too_many,
)
from printkit.read.source import Source
from printkit.read.yaml_tree import NodeBuilder
from printkit.wording import quoted

#: Each repair parses the file again, so a small file can afford more of them.
_REPAIR_BUDGET = 2_000_000
_LONGEST_SEARCHED = 1000  # characters of a line
_PAIR = re.compile(r"(?P<lead> *(?:- +)?)(?P<key>[\w-]{1,80}): +(?P<value>[^\s#|>].*)")
_NEEDS_QUOTES = re.compile(r"""^[-?](\s|$)|^[@`%&*!,'"]|^[\[{][^:]*$|^[^\[{|>#][^#]*:(\s|$)""")
_WELL_QUOTED = re.compile(r"""("([^"\\]|\\.)*"|'[^']*')\s*(#.*)?""")
_NO_SPACE = re.compile(r" *(?:- +)?([\w-]{1,80}):(\S.*)")


def read_yaml(source: Source, problems: Problems) -> list[Record]:
    """The items of a file: each document is one item or a list of them."""
    text = source.read_text(problems)
    try:
        documents = parse_yaml(text, source.where, problems)
    except ContentError as error:
        problems.extend(error.problems)
        return _unread_items(text, source.where)
    records = []
    for document in documents:
        for node in document if isinstance(document, NodeList) else [document]:
            if isinstance(node, Record):
                records.append(node)
            elif not is_blank(node):
                stop_if_too_many(problems, node.where)
                problems.error(
                    node.where,
                    "shape",
                    "An item is a set of `key: value` lines, such as `name: Meg`, with a space "
                    "after each colon.",
                )
    return records


def parse_yaml(text: str, file: Location, problems: Problems) -> list[Node]:
    """The documents of a file. Raises ContentError if they cannot be made out.

    A value that lacks its quotes is reported and then read as if it had them, so that the
    problems after it come in the same run.
    """
    if control := Reader.NON_PRINTABLE.search(text):
        raise refusal(
            file.on_line(text.count("\n", 0, control.start()) + 1),
            "syntax",
            f"This line holds the control character U+{ord(control[0]):04X}. Type it again, and "
            "save the file as UTF-8.",
        )
    lines = text.split("\n")
    repairs = 0
    while True:
        try:
            return NodeBuilder("\n".join(lines), file, problems).documents()
        except MarkedYAMLError as error:
            marks = (error.problem_mark, error.context_mark)
            suspects = [min(mark.line, len(lines) - 1) for mark in marks if mark]
            repairs += 1
            if repairs * len(text) > _REPAIR_BUDGET or not any(
                _add_quotes(lines, index, file, problems) for index in suspects
            ):
                raise _explained(error, lines, suspects, file) from error
        except (YAMLError, UnicodeError) as error:
            raise refusal(file, "syntax", "This is not YAML. Type it again.") from error


def _add_quotes(lines: list[str], index: int, file: Location, problems: Problems) -> bool:
    pair = _PAIR.fullmatch(lines[index].rstrip())
    if not pair or _WELL_QUOTED.fullmatch(pair["value"]):
        return False
    if not _NEEDS_QUOTES.search(pair["value"]) or _is_indented_too_far(lines, index):
        return False
    value = pair["value"].partition(" # ")[0].rstrip()
    mended = f"{pair['key']}: {json.dumps(value, ensure_ascii=False)}"
    problems.error(
        file.on_line(index + 1),
        "syntax",
        f"YAML cannot read {quoted(value)} as it stands. Put it in quotes: {quoted(mended)}.",
    )
    lines[index] = pair["lead"] + mended
    return True


def _is_indented_too_far(lines: list[str], index: int) -> bool:
    """Whether this `key: value` line lies deeper than one that already has its value."""
    above = _PAIR.fullmatch(lines[index - 1]) if index else None
    own = _PAIR.fullmatch(lines[index])
    if not above or not own or above["value"].startswith("&"):
        return False
    return len(own["lead"]) > len(above["lead"])


def _explained(
    error: MarkedYAMLError, lines: list[str], suspects: list[int], file: Location
) -> ContentError:
    if "nesting depth" in str(error.problem):  # The scanner reads ahead of printkit's own count.
        message = f"A file may have at most {limits.NESTING} levels of nesting. Simplify it."
        return refusal(file.on_line(suspects[0] + 1), "limit", message)
    # YAML often stumbles one line after the slip.
    nearby = (suspects[-1], suspects[0], max(suspects[0] - 1, 0))
    for advise, index in product((_typing_advice, _indenting_advice), nearby):
        if advice := advise(lines, index):
            return refusal(file.on_line(index + 1), "syntax", advice)
    start = f" in what starts on line {suspects[-1] + 1}" if len(set(suspects)) > 1 else ""
    return refusal(
        file.on_line(suspects[0] + 1),
        "syntax",
        f"YAML cannot read this{start}: {error.problem}. Line up the keys of one item, close "
        "every bracket and quote, and put text that holds `: ` in quotes.",
    )


def _typing_advice(lines: list[str], index: int) -> str | None:
    line = lines[index]
    if line[: len(line) - len(line.lstrip())].strip(" "):
        return "This line is indented with a tab or a special space. Use ordinary spaces."
    if re.match(r" *(- +)?[\w-]+:[^\S \t]", line[:_LONGEST_SEARCHED]):
        return "The space after the colon is a special one, as pasted from a web page. Retype it."
    if re.search(r': +"[^"]*\\[^"\\n][^"]*" *$', line[:_LONGEST_SEARCHED]):
        return "A backslash is special between double quotes. Use single quotes, or `/` in a path."
    if pair := _NO_SPACE.fullmatch(line):
        return f"A colon needs a space after it: {quoted(f'{pair[1]}: {pair[2]}')}."
    return None


def _indenting_advice(lines: list[str], index: int) -> str | None:
    if _is_indented_too_far(lines, index):
        return (
            "This line is indented further than the one above. If it is a key, line it up with "
            "the others; if it carries on the text above, put all that text in quotes."
        )
    return None


def _unread_items(text: str, where: Location) -> list[Record]:
    names = re.findall(r"(?m)^[ \t-]{0,4}(?:name|id): *(.+)", text)
    return [
        UnreadItem(where, [("name", Text(name, where))])
        for name in (*names[: limits.ITEMS // 2], PurePosixPath(where.file).stem)
    ]

"""Reads rules text: each `## Heading` and what follows it is a record."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt

from printkit.fields import NAME, printable
from printkit.problems import Location, Problems, Text
from printkit.read import limits
from printkit.read.records import Record, refusal, stop_if_too_many
from printkit.read.source import Source

_OWN_ID = re.compile(r"\{#([^{}\s]+)\}$")
_BLOCKS = MarkdownIt("commonmark", {"html": False}).disable("inline")
_NO_SPACE = re.compile(r"##[^#\s]")


class _Heading(NamedTuple):
    start: int
    end: int
    title: str
    starts_section: bool


def read_markdown(source: Source, problems: Problems) -> list[Record]:
    lines = _without_comments(source.read_text(problems)).split("\n")
    if len(lines) > limits.MARKDOWN_LINES:
        raise refusal(
            source.where,
            "limit",
            f"A file of rules may have at most {limits.MARKDOWN_LINES:,} lines. Split it.",
        )
    for index, line in enumerate(lines):
        if _NO_SPACE.match(line):
            stop_if_too_many(problems, _place(source, index))
            problems.error(_place(source, index), "syntax", "A heading needs a space after `##`.")
    headings = list(_headings("\n".join(lines), titles=source.by_title))
    edges = [_Heading(0, 0, "", False), *headings, _Heading(len(lines), len(lines), "", False)]
    records = []
    for heading, following in pairwise(edges):
        body = range(heading.end, following.start)
        first = next((index for index in body if lines[index].strip()), heading.start)
        text = Text("\n".join(lines[index] for index in body).strip(), _place(source, first))
        if heading.starts_section:
            records.append(_section(heading.title, text, _place(source, heading.start)))
        elif text and source.by_title:
            records.append(_section(_title_of(source), text, _place(source, first)))
        elif text:
            problems.warn(
                text.where,
                "unread-text",
                "This text is under no `## Heading`, so it is not printed. Add a heading above "
                "it, or make it a comment between `<!--` and `-->`.",
            )
    return records


def _place(source: Source, index: int) -> Location:
    return source.where.on_line(index + 1)


def _without_comments(text: str) -> str:
    """Removes comments but keeps their line breaks, so that line numbers hold."""
    return re.sub(
        r"(?s)<!--.*?(-->|\Z)",
        lambda found: "\n" * found[0].count("\n") if found[1] else found[0],
        text,
    )


def _title_of(file: Source) -> str:
    """`2-magic_items.md` is "Magic items"."""
    words = re.sub(r"[-_ ]+", " ", re.sub(r"^\d+[-_. ]+(?=\w)", "", printable(file.path.stem)))
    return (words[:1].upper() + words[1 : NAME.limit]).strip() or file.path.suffix


def _headings(text: str, *, titles: bool) -> Iterator[_Heading]:
    marks = ("#", "=") if titles else ("#", "##")
    for token, content in pairwise(_BLOCKS.parse(text)):
        # Not underlined headings: `---` below a line is more often meant as a divider.
        if token.markup in marks and token.level == 0 and token.map:
            start, end = token.map
            yield _Heading(start, end, content.content, titles or token.markup == "##")


def _section(title: str, text: Text, where: Location) -> Record:
    values = {"name": Text(_OWN_ID.sub("", title).strip(), where), "text": text}
    if own_id := _OWN_ID.search(title):
        values["id"] = Text(own_id[1], where)
    return Record(where, ((Text(key, value.where), value) for key, value in values.items()))

"""Reads a document of rules as a poster: its sections, and the blocks that each is made of."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from textwrap import dedent
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from printkit.fields import slug
from printkit.games.blank.models import Document
from printkit.games.own_rules import GM_MARK, is_marked_for_gm
from printkit.plan.decks.cards import Picture, literal
from printkit.problems import Location, Text, Translated, in_place_of, where_of
from printkit.validate.models import NOWHERE

_BLOCKS = MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")
_PICTURE = re.compile(r'!\[([^\]\n]{0,200})\]\(\s*<?([^)\n]{1,200}?)>?(?: "[^"\n]*")?\)')
_LINK = re.compile(r"\[([^\]\n]{1,200})\]\((?:(https?://[^)\s]{1,300})|[^)\s]{1,300})\)")
_CODE = re.compile(r"`([^`\n]{1,200})`")
_MARKER = re.compile(r"\s*(?:[-+*]|\d+[.)])")
_OWN_ID = re.compile(r"\s*\{#[^{}\s]+\}$")
_LONGEST_LEDE, _LONGEST_HEADING = 320, 60  # letters
# A longer paragraph is printed as several, broken after a sentence or else between words.
_LONGEST_PARAGRAPH = 900
_PART = re.compile(r"(?s).{1,600}$|.{300,700}?[.!?。](?:\s+|$)|.{1,700}(?:\s+|$)|.{700}")

Row = tuple[str, ...]


@dataclass(frozen=True)
class Illustration:
    picture: Picture
    caption: str
    file: Path | None


#: Given a caption, and the name or file that was typed. None once the fault is reported.
Illustrate = Callable[[Text, Text], Illustration | None]


@dataclass(frozen=True)
class Block:
    """A page may break between its rows. A list's row is a number, if any, and an item."""

    kind: Literal["text", "quote", "code", "heading", "list", "table", "pictures"]
    rows: Sequence[Row] = ()
    head: Row = ()  # of a table
    pictures: Sequence[Illustration] = ()

    @property
    def markdown(self) -> str:
        match self.kind:
            case "list":
                items = ((f"{n}." if n else "-", text) for n, text in self.rows)
                return "\n".join(f"{n} {text}".replace("\n", "\n     ") for n, text in items)
            case "table":
                rows = (self.head, ("---",) * len(self.head), *self.rows)
                cells = ([re.sub(r"\s*\n", " ", x).replace("|", r"\|") for x in r] for r in rows)
                return "\n".join(f"|{'|'.join(row)}|" for row in cells)
        mark = "#### " * (self.kind == "heading")
        return "\n\n".join([*(mark + x for (x,) in self.rows), *(x.caption for x in self.pictures)])


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]
    for_gm: bool = False
    is_continued: bool = False

    @property
    def markdown(self) -> str:
        return "\n\n".join(block.markdown for block in self.blocks)


@dataclass(frozen=True)
class Poster:
    id: str
    title: str
    sections: Sequence[Section]
    lede: str = ""
    picture: Illustration | None = None  # under the title

    @property
    def whole(self) -> list[Section]:
        """Its sections, and the lede before them."""
        opening = [Section("", [Block("text", [(self.lede,)])])] if self.lede else []
        if opening and self.sections and not self.sections[0].title:
            return [Section("", [*opening[0].blocks, *self.sections[0].blocks]), *self.sections[1:]]
        return [*opening, *self.sections]


def _without_gm_mark(title: str) -> str:
    """The page's masthead says whose it is."""
    return in_place_of(title, GM_MARK.sub("", title).strip() or title)


def read_posters(document: Document, illustrate: Illustrate) -> tuple[Poster | None, Poster | None]:
    """What players may see of it, and what is for the GM."""
    opening, *sections = _with_source_titles(document.text, _sections(document.text, illustrate))
    blocks, picture, lede = list(opening.blocks), None, ""
    if lone := next((each for each in blocks if len(each.pictures) == 1), None):
        blocks.remove(lone)
        (picture,) = lone.pictures
    if blocks and blocks[0].kind == "text" and len(blocks[0].rows[0][0]) <= _LONGEST_LEDE:
        ((lede,),) = blocks.pop(0).rows
    sections = [*([Section("", blocks)] if blocks else []), *sections]
    whole = Poster(document.id, document.name, sections, lede, picture)
    if is_marked_for_gm(document.name, document.id, document.where.file):
        return None, replace(whole, title=_without_gm_mark(whole.title))
    secret = [each for each in sections if each.for_gm]
    public = replace(whole, sections=[each for each in sections if not each.for_gm])
    if not secret:
        return public, None
    return public if public.whole else None, Poster(document.id, document.name, secret)


def count_secrets(markdown: str) -> int:
    return sum(each.for_gm for each in _sections(markdown))


def _sections(markdown: str, illustrate: Illustrate = lambda *_: None) -> list[Section]:
    return _Reader(markdown, illustrate).sections()


def _with_source_titles(text: str, sections: list[Section]) -> list[Section]:
    """Each translated title knows its source, which chooses its pictures."""
    sources = _sections(text.original) if isinstance(text, Translated) else []
    if len(sources) != len(sections):
        return sections
    return [
        replace(each, title=Translated(each.title, where_of(each.title) or NOWHERE, source.title))
        for each, source in zip(sections, sources, strict=True)
    ]


class _Reader:
    def __init__(self, markdown: str, illustrate: Illustrate) -> None:
        self._illustrate, self._lines = illustrate, markdown.split("\n")
        self._start = where_of(markdown) or NOWHERE
        self._nodes = SyntaxTreeNode(_BLOCKS.parse(markdown)).children

    def sections(self) -> list[Section]:
        """The first has no title. The highest headings start the others, and so do the GM's."""
        top = min((node.tag for node in self._nodes if _is_heading(node)), default="")
        found: list[tuple[str, list[Block], bool]] = [("", [], False)]
        secret_under = ""  # the level of the heading that began what is for the GM
        for node in self._nodes:
            if not _is_heading(node):
                found[-1][1].extend(self._blocks(node))
                continue
            title = self._text(_OWN_ID.sub("", node.children[0].content), node)
            was_secret = secret_under
            if node.tag <= secret_under or not secret_under:
                typed = slug(node.children[0].content.rpartition("{#")[2])
                secret_under = node.tag * is_marked_for_gm(title, typed)
            if node.tag == top or secret_under != was_secret:
                found.append((title, [], bool(secret_under)))
            else:
                found[-1][1].append(Block("heading", [(title,)]))
        return [Section(*each) for each in found]

    def _blocks(self, node: SyntaxTreeNode) -> Iterator[Block]:
        source = self._source(node)
        match node.type:
            case "bullet_list" | "ordered_list":
                first = int(node.attrs.get("start", 1))
                numbered = enumerate(node.children, first)
                yield Block("list", [(f"{n}" * bool(x.info), self._item(x)) for n, x in numbered])
            case "table":
                head, *rows = (self._cells(row) for part in node.children for row in part.children)
                yield Block("table", rows, head)
            case "blockquote":
                yield Block("quote", self._parts(re.sub(r"(?m)^[ >]*> ?", "", source), node))
            case "fence" | "code_block":
                lines = node.content.rstrip().split("\n")
                yield Block("code", [(Text(line, self._place(node)),) for line in lines])
                return
            case "paragraph" | "heading":
                if rows := self._parts(node.children[0].content, node):
                    yield Block("text", rows)
        where = self._place(node)
        named = [(Text(x, where), Text(y, where)) for x, y in _PICTURE.findall(source)]
        if pictures := list(filter(None, (self._illustrate(*each) for each in named))):
            yield Block("pictures", pictures=pictures)

    def _cells(self, row: SyntaxTreeNode) -> Row:
        return tuple(self._text(cell.children[0].content, row) for cell in row.children)

    def _item(self, node: SyntaxTreeNode) -> str:
        unmarked = _MARKER.sub(lambda found: " " * len(found[0]), self._source(node), count=1)
        return self._text(dedent(unmarked), node)

    def _parts(self, markdown: str, node: SyntaxTreeNode) -> list[Row]:
        text = self._text(markdown, node)
        parts = _PART.findall(text) if len(text) > _LONGEST_PARAGRAPH else [text] * bool(text)
        return [(Text(part.strip(), text.where),) for part in parts]

    def _text(self, markdown: str, node: SyntaxTreeNode) -> Text:
        """Without what paper cannot do: a link shows its address, and code is bold."""
        words = _PICTURE.sub("", markdown)
        words = _LINK.sub(lambda link: f"{link[1]} ({link[2]})" if link[2] else link[1], words)
        words = re.sub(r"<br ?/?>", "  \n", words)
        words = _CODE.sub(lambda code: f"**{literal(code[1].strip())}**", words)
        return Text(words.strip(), self._place(node))

    def _source(self, node: SyntaxTreeNode) -> str:
        return "\n".join(self._lines[slice(*node.map or (0, 0))])

    def _place(self, node: SyntaxTreeNode) -> Location:
        start = self._start
        return start if start.cell or not node.map else start.on_line(start.line + node.map[0])


def _is_heading(node: SyntaxTreeNode) -> bool:
    """Dashes under a sentence are meant as a divider."""
    if node.type != "heading":
        return False
    words = node.children[0].content
    return node.markup != "-" or (len(words) <= _LONGEST_HEADING and not words.endswith("."))

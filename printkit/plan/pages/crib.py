"""Rules in close-set columns, which stand in for the posters in a quick pack."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from printkit.art.geometry import MM_PER_POINT
from printkit.plan.layout.areas import main_area
from printkit.plan.layout.flowing import Block, balanced, depth_of
from printkit.plan.layout.measuring import BOLDNESS, Face
from printkit.plan.rulebook import Article, Chapter
from printkit.plan.sheets import Page, PageSettings

_SIZES = (10.5, 10, 9.5, 9)  # points
# Millimetres, as in crib.css.
_COLUMNS, _GUTTER, _TITLE = 3, 4, 12
_HEADING, _GAP, _ROW_GAP, _TABLE_GAP, _LEADING = 11, 1.3, 0.7, 2, 1.15
_FIRST_CELL = 0.46  # of a row


def crib_pages(title: str, chapters: Sequence[Chapter], settings: PageSettings) -> list[Page]:
    """In the largest type that takes the fewest pages."""
    area, face = main_area(settings.options.paper), Face.body(settings.theme)
    width = (area.width - _GUTTER * (_COLUMNS - 1)) / _COLUMNS
    tried = {
        size: _Setter(face, size, width, area.height - _TITLE).columns(chapters) for size in _SIZES
    }
    size = min(tried, key=lambda size: math.ceil(len(tried[size]) / _COLUMNS))
    context = {"title": title, "size": size, "width": width}
    return [
        Page("crib.html", {**context, "columns": tried[size][n : n + _COLUMNS]})
        for n in range(0, len(tried[size]), _COLUMNS)
    ]


@dataclass(frozen=True)
class _Setter:
    """Makes blocks whose subjects are the parts that must stay in one column."""

    face: Face
    size: float
    width: float
    room: float

    def columns(self, chapters: Sequence[Chapter]) -> list[list[Block]]:
        blocks = [Block("parts", depth_of(run), run) for c in chapters for run in self._runs(c)]
        return balanced(blocks, self.room, _COLUMNS)

    def _runs(self, chapter: Chapter) -> list[list[Block]]:
        """A chapter stays whole if a column can hold it."""
        first, *rest = chain.from_iterable(map(self._article, chapter.articles))
        runs = [[Block("heading", _HEADING, chapter), *first], *rest]
        whole = list(chain.from_iterable(runs))
        return [whole] if depth_of(whole) <= self.room else runs

    def _article(self, article: Article) -> Iterator[list[Block]]:
        if article.text:
            yield [self._paragraph(article.title, article.text)]
        yield from ([self._paragraph(point.title, point.text)] for point in article.points)
        if article.table:
            first, *rest = (self._row("row", cells) for cells in article.table.rows)
            yield [self._row("columns", (article.title, *article.table.columns[1:])), first]
            yield from ([each] for each in rest)

    def _paragraph(self, title: str, text: str) -> Block:
        lines = self.face.run_in_lines(title, text, self.size, self.width)
        return Block("paragraph", self._depth(lines) + _GAP, Article(title, text))

    def _row(self, kind: str, cells: Sequence[object]) -> Block:
        gap = _ROW_GAP + _TABLE_GAP * (kind == "columns")
        width = self.width * _FIRST_CELL / BOLDNESS
        lines = self.face.lines(str(cells[0]), self.size, width)
        return Block(kind, self._depth(lines) + gap, cells)

    def _depth(self, lines: int) -> float:
        return lines * self.size * MM_PER_POINT * _LEADING

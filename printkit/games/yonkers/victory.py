"""The victory grid that a list of bands makes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby, product

from printkit.games.yonkers.models.victory import Band, Outcome, Result
from printkit.i18n import N_
from printkit.spans import Span

RESULT_NAMES = {
    Result.COMPLETE_ZOMBIE: N_("Complete zombie"),
    Result.PARTIAL_ZOMBIE: N_("Partial zombie"),
    Result.DRAW: N_("Draw"),
    Result.PARTIAL_HUMAN: N_("Partial human"),
    Result.COMPLETE_HUMAN: N_("Complete human"),
}


def claims(bands: Sequence[Band], most: Outcome) -> dict[Outcome, list[Band]]:
    """The bands that cover each outcome, from nobody escaping to everybody."""
    counts = product(range(most.soldiers + 1), range(most.civilians + 1))
    return {
        each: [band for band in bands if band.covers(each)] for each in map(Outcome._make, counts)
    }


@dataclass(frozen=True)
class Grid:
    """Neighbouring counts that never change the result share a row or a column."""

    soldiers: tuple[Span, ...]
    civilians: tuple[Span, ...]
    results: tuple[tuple[Result, ...], ...]  # a row for each of `soldiers`

    @classmethod
    def of(cls, bands: Sequence[Band], most: Outcome) -> "Grid":
        """The bands must cover every outcome."""
        covering = claims(bands, most)
        table = [
            tuple(covering[Outcome(row, column)][0].result for column in range(most.civilians + 1))
            for row in range(most.soldiers + 1)
        ]
        rows, columns = _runs(table), _runs(zip(*table, strict=True))
        cells = (tuple(table[row.low][column.low] for column in columns) for row in rows)
        return cls(rows, columns, tuple(cells))


def _runs(lines: Iterable[tuple[Result, ...]]) -> tuple[Span, ...]:
    runs = ([n for n, _ in run] for _, run in groupby(enumerate(lines), lambda line: line[1]))
    return tuple(Span(run[0], run[-1]) for run in runs)

"""Reads CSV with commas, semicolons or tabs."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from printkit.problems import ContentError, Location, Problems
from printkit.read import limits
from printkit.read.records import Record, refusal
from printkit.read.source import Source
from printkit.read.tables import NO_HEADER, filled, header_row, read_table

_SEPARATORS = ",;\t"
_TITLE_ROWS = 100


def read_csv(source: Source, problems: Problems) -> list[Record]:
    text = source.read_text(problems)
    grid = dict(_rows(text, separator_of(text, source.where), source.where))
    if not grid:
        problems.warn(source.where, "empty", "This file is empty. Save it again, or delete it.")
        return []
    header = header_row(grid)
    if header is None:
        raise refusal(source.where, "no-header", NO_HEADER)
    return read_table(grid, header, source.where, problems)


def separator_of(text: str, file: Location) -> str:
    return max(_SEPARATORS, key=lambda separator: _header_width(text, separator, file))


def _header_width(text: str, separator: str, file: Location) -> int:
    """How many headings `separator` finds. The right one finds most."""
    grid = {}
    with suppress(ContentError):
        for row, cells in islice(_rows(text, separator, file, strict=False), _TITLE_ROWS):
            grid[row] = cells
    header = header_row(grid)
    return len(grid[header]) if header else 0


def _rows(
    text: str, separator: str, file: Location, strict: bool = True
) -> Iterator[tuple[int, dict[int, str]]]:
    """Filled rows, numbered as a spreadsheet shows them: a cell of several lines is one row."""
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    row = values = 0
    try:
        for row, typed in enumerate(reader, 1):
            if cells := filled(typed):
                values += len(cells)
                yield row, cells
            if values > limits.VALUES:
                raise refusal(
                    file.on_line(row),
                    "limit",
                    f"A file may have at most {limits.VALUES:,} values. Split it.",
                )
    except csv.Error as error:
        raise refusal(
            file.on_line(row + 1),
            "syntax",
            f"This row cannot be read ({error}). A cell that starts with a double quote must end "
            'with one, and any inside it are doubled: "Call me ""Doc""".',
        ) from error

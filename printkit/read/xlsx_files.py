"""Reads Excel workbooks: every visible sheet that has a row of headings."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from printkit.problems import ContentError, Location, Problems
from printkit.read import limits
from printkit.read.records import Record, refusal
from printkit.read.source import Source
from printkit.read.tables import NO_HEADER, Grid, cell_location, header_row, read_table
from printkit.wording import quoted

#: Each filled cell's value and openpyxl's letter for its type, by row and column.
_Cells = dict[tuple[int, int], tuple[object, str]]


class _Sheet(NamedTuple):
    title: str
    is_hidden: bool


def read_xlsx(source: Source, problems: Problems) -> list[Record]:
    data = source.read_bytes(limits.WORKBOOK_BYTES)
    records = []
    tables = 0
    without_header = []
    for sheet, typed, computed in _sheets(data, source.where):
        table = replace(source.where, cell=f"sheet {quoted(sheet.title)[1:-1]}")
        grid = _grid(computed)
        header = header_row(grid)
        if sheet.is_hidden:
            if header:
                problems.warn(table, "hidden", "This sheet is hidden, so it is not read. Show it.")
        elif header:
            tables += 1
            for (row, column), fault in _faults(typed, computed):
                if row > header and not grid[header].get(column, "").startswith("#"):
                    problems.error(cell_location(table, row, column), "cell", fault)
            records += read_table(grid, header, table, problems)
        elif grid:
            without_header.append(table)
    # Beside a table, such a sheet is likely to hold notes.
    report = problems.warn if tables else problems.error
    for where in without_header:
        report(where, "no-header", f"This sheet is not read. {NO_HEADER}")
    return records


def _sheets(data: bytes, where: Location) -> list[tuple[_Sheet, _Cells, _Cells]]:
    """Each sheet, its cells as typed, and its cells with formulas worked out."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_BYTES:
                raise _too_large(where, f"{limits.WORKBOOK_BYTES // limits.MEGABYTE} MB unpacked")
            markup = b"".join(map(archive.read, archive.infolist()))
        if markup.count(b"<") - markup.count(b"</") > limits.ELEMENTS:
            raise _too_large(where, f"{limits.ELEMENTS:,} XML elements")
        typed = _load(data, where, formulas=True)
        has_formulas = any(kind == "f" for cells in typed.values() for _, kind in cells.values())
        computed = _load(data, where, formulas=False) if has_formulas else typed
    except ContentError:
        raise
    except Exception as error:  # A damaged file can make openpyxl raise nearly anything.
        raise refusal(
            where,
            "unreadable",
            "This is not an Excel workbook, or it is damaged or has a password. Save it again as "
            ".xlsx without one.",
        ) from error
    return [(sheet, cells, computed[sheet]) for sheet, cells in typed.items()]


def _load(data: bytes, where: Location, formulas: bool) -> dict[_Sheet, _Cells]:
    import openpyxl  # Slow to import, and most packs have no workbook.

    sheets: dict[_Sheet, _Cells] = {}
    visited = values = 0
    # Its warnings are about styles and extensions that it would lose on saving.
    with warnings.catch_warnings(action="ignore"):
        book: Any = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, data_only=not formulas, keep_links=False
        )
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # Some programs record a wrong size.
            cells = sheets[_Sheet(sheet.title, sheet.sheet_state != "visible")] = {}
            for row in sheet.iter_rows():
                for cell in row:
                    # A formula that came to "" has no value either, but it has this type.
                    if cell.value is not None or cell.data_type == "str":
                        cells[cell.row, cell.column] = cell.value, cell.data_type
                        values += 1
                visited += max(len(row), 1)
                if visited > limits.CELLS or values > limits.VALUES:
                    raise _too_large(where, f"{limits.VALUES:,} values in {limits.CELLS:,} cells")
    return sheets


def _too_large(where: Location, limit: str) -> ContentError:
    return refusal(
        where,
        "limit",
        f"A workbook may hold at most {limit}. Copy the table alone into a new one.",
    )


def _grid(cells: _Cells) -> Grid:
    grid: dict[int, dict[int, str]] = {}
    for (row, column), (value, _) in cells.items():
        if text := _as_shown(value).strip():
            grid.setdefault(row, {})[column] = text
    return grid


def _as_shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"  # Excel's own precision
    text = "" if value is None else str(value)
    # Excel stores a carriage return under this escape.
    return text.replace("_x000D_", "\r").replace("\r\n", "\n").replace("\r", "\n")


def _faults(typed: _Cells, computed: _Cells) -> Iterator[tuple[tuple[int, int], str]]:
    """Cells whose stored value is not what their author typed or saw."""
    for place in typed:
        value, kind = computed.get(place, (None, "unsaved"))
        if kind == "unsaved":
            yield place, "This formula has no saved result. Open the workbook and save it again."
        elif kind == "e":
            yield place, f"This cell shows the error {quoted(value)}. Mend its formula."
        elif isinstance(value, datetime.date | datetime.time | datetime.timedelta):
            yield place, "This cell became a date or a time. Format it as text and type it again."

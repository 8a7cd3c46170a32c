"""Reads Excel workbooks: what each visible sheet with a row of headings shows."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, NamedTuple

import openpyxl

from printkit.problems import ContentError, Location, Problem, Problems, Severity
from printkit.read import limits
from printkit.read.number_formats import formatted, general
from printkit.read.records import NOT_SHOWN, FormattedNumber, Record, refusal
from printkit.read.source import Source
from printkit.read.tables import NO_HEADER, cell_location, header_row, name_column, read_table
from printkit.read.xlsx_layout import Layout, Place, layouts
from printkit.wording import quoted

_LONGEST_FORMAT = 255  # characters, as in Excel


class _Cell(NamedTuple):
    value: object
    #: openpyxl's letter for its type, or `unsaved` for a formula with no result.
    kind: str
    number_format: str = "General"
    is_struck: bool = False


@dataclass(frozen=True)
class _Sheet:
    title: str
    is_hidden: bool
    cells: dict[Place, _Cell]
    layout: Layout


def read_xlsx(source: Source, problems: Problems) -> list[Record]:
    records = []
    tables = 0
    without_header = []
    for sheet in _sheets(source.read_bytes(limits.WORKBOOK_BYTES), source.where):
        table = _Table(sheet, source.where)
        if sheet.is_hidden:
            if table.header:
                message = "This sheet is hidden, so it is not read. Show it."
                problems.warn(table.where, "hidden", message)
        elif table.header:
            tables += 1
            records += table.records(source.as_stored, problems)
        elif table.grid:
            without_header.append(table.where)
    # Beside a table, such a sheet is likely to hold notes.
    report = problems.warn if tables else problems.error
    for where in without_header:
        report(where, "no-header", f"This sheet is not read. {NO_HEADER}")
    return records


class _Table:
    """One sheet's text, which starts as it is stored and is then changed to what shows."""

    def __init__(self, sheet: _Sheet, file: Location) -> None:
        self._cells, self._layout = sheet.cells, sheet.layout
        self._notes: dict[Place, Problem] = {}
        self.where = replace(file, cell=f"sheet {quoted(sheet.title)[1:-1]}")
        self.grid: dict[int, dict[int, str]] = {}
        for (row, column), cell in sheet.cells.items():
            if text := _text(cell.value):
                self.grid.setdefault(row, {})[column] = text
        self.header = header_row(self.grid) or 0

    def records(self, as_stored: bool, problems: Problems) -> list[Record]:
        if not as_stored:
            self._join_header_rows()
        self._note_faults()
        if not as_stored:
            self._format_numbers()
            self._drop_struck_text(problems)
            self._fill_merged()
            self._drop_hidden(problems)
        grid = {
            row: dict(sorted(cells.items()))
            for row, cells in self.grid.items()
            if cells or row == self.header
        }
        return read_table(grid, self.header, self.where, problems, self._notes)

    def _body(self) -> Iterator[tuple[Place, _Cell]]:
        return ((place, cell) for place, cell in self._cells.items() if place[0] > self.header)

    def _note(self, place: Place, code: str, message: str, severity: Severity) -> None:
        self._notes[place] = Problem(cell_location(self.where, *place), code, message, severity)

    def _join_header_rows(self) -> None:
        """Where `Name` is merged downwards, each column takes the lowest heading beside it."""
        corner = self.header, name_column(self.grid[self.header])
        for area in self._layout.merged:
            if (area.min_row, area.min_col) == corner:
                rows = [row for row in self.grid if area.min_row < row <= area.max_row]
                for row in rows:
                    self.grid[row] = self.grid.pop(self.header) | self.grid[row]
                    self.header = row
                return

    def _note_faults(self) -> None:
        for place, cell in self._body():
            if fault := _fault(cell):
                self._note(place, "cell", fault, Severity.ERROR)
        for row, column in self._layout.pictures:
            if row > self.header:
                if (row, column) in self._notes:  # Excel stores a picture in a cell as an error.
                    self.grid.get(row, {}).pop(column, None)
                message = (
                    "A picture or a text box here is not read. Save a picture as a file beside "
                    "the workbook and type its name in the cell; type text in the cell itself."
                )
                self._note((row, column), "picture", message, Severity.WARNING)

    def _format_numbers(self) -> None:
        for (row, column), cell in self._body():
            if cell.kind != "n" or not isinstance(cell.value, int | float):
                continue
            stored = general(cell.value)
            shown = formatted(cell.value, cell.number_format[:_LONGEST_FORMAT])
            if shown is None:
                message = (
                    f"This is read as {quoted(stored)}, without its format "
                    f"{quoted(cell.number_format)}. Format the cell as text and type it again."
                )
                self._note((row, column), "number-format", message, Severity.WARNING)
            elif shown != stored:
                number = FormattedNumber(shown, cell_location(self.where, row, column))
                number.stored = stored
                self.grid[row][column] = number

    def _drop_struck_text(self, problems: Problems) -> None:
        names = name_column(self.grid[self.header])
        for (row, column), cell in self._body():
            if column not in self.grid.get(row, ()):
                continue
            runs = self._layout.runs.get((row, column), [(self.grid[row][column], None)])
            parts: dict[bool, str] = {False: "", True: ""}
            for text, is_struck in runs:
                struck = cell.is_struck if is_struck is None else is_struck
                # A word that is struck out between two spaces leaves one.
                parts[struck] += text.lstrip(" ") if parts[struck].endswith(" ") else text
            kept, lost = _text(parts[False]), _text(parts[True])
            if lost and not kept and column == names:
                self._drop_row(row, "struck out", problems)
            elif lost:
                self.grid[row][column] = kept
                if not kept:
                    del self.grid[row][column]
                message = f"{quoted(lost)} is struck out, so it is not read. Restore or delete it."
                self._note((row, column), NOT_SHOWN, message, Severity.WARNING)

    def _fill_merged(self) -> None:
        """Copies merged values, but not into empty rows or across a row that has nothing else."""
        headed = [column for column in self.grid[self.header] if column <= limits.COLUMNS]
        body = {row for row, cells in self.grid.items() if row > self.header and cells}
        last_row, area_so_far = max(body, default=0), 0
        for area in self._layout.merged:
            cells = self.grid.get(area.min_row, {})
            if area.min_row not in body or area.min_col not in cells:
                continue
            rows = range(area.min_row, min(area.max_row, last_row) + 1)
            columns = [column for column in headed if area.min_col <= column <= area.max_col]
            if (area_so_far := area_so_far + len(rows) * len(columns)) > limits.VALUES:
                raise _too_large(self.where, f"{limits.VALUES:,} merged cells")
            for row, column in product(rows, columns):
                if row in body and len(cells) > 1:
                    self.grid[row][column] = cells[area.min_col]

    def _drop_hidden(self, problems: Problems) -> None:
        for row in self._layout.hidden_rows - {self.header}:
            self._drop_row(row, "hidden", problems)
        for column, heading in list(self.grid[self.header].items())[: limits.COLUMNS]:
            if any(column in hidden for hidden in self._layout.hidden_columns):
                lost = [cells.pop(column) for cells in self.grid.values() if column in cells]
                self._notes = {at: note for at, note in self._notes.items() if at[1] != column}
                if len(lost) > 1 and not heading.startswith("#"):
                    problems.warn(
                        cell_location(self.where, self.header, column),
                        NOT_SHOWN,
                        f"The column {quoted(heading)} is hidden, so it is not read. Show it, or "
                        "start its heading with `#`.",
                    )

    def _drop_row(self, row: int, reason: str, problems: Problems) -> None:
        cells = self.grid.pop(row, None)
        for column in range(1, limits.COLUMNS + 1) if cells else ():
            self._notes.pop((row, column), None)
        if cells and row > self.header:
            problems.warn(
                self.where.on_line(row),
                NOT_SHOWN,
                f"The row of {quoted(next(iter(cells.values())))} is {reason}, so it is not read. "
                "Restore it, or delete it.",
            )


def _sheets(data: bytes, where: Location) -> list[_Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_BYTES:
                raise _too_large(where, f"{limits.WORKBOOK_BYTES // limits.MEGABYTE} MB unpacked")
            markup = b"".join(map(archive.read, archive.infolist()))
            if markup.count(b"<") - markup.count(b"</") > limits.ELEMENTS:
                raise _too_large(where, f"{limits.ELEMENTS:,} XML elements")
            typed = _load(data, where, formulas=True)
            layout = layouts(archive)
        has_formulas = any(cell.kind == "f" for cells in typed.values() for cell in cells.values())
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
    return [
        _Sheet(
            title,
            is_hidden,
            {at: computed[title, is_hidden].get(at, _Cell(None, "unsaved")) for at in cells},
            layout.get(title, Layout()),
        )
        for (title, is_hidden), cells in typed.items()
    ]


def _load(
    data: bytes, where: Location, formulas: bool
) -> dict[tuple[str, bool], dict[Place, _Cell]]:
    """The filled cells of each sheet, by its title and whether it is hidden."""
    sheets: dict[tuple[str, bool], dict[Place, _Cell]] = {}
    visited = values = 0
    # Its warnings are about styles and extensions that it would lose on saving.
    with warnings.catch_warnings(action="ignore"):
        book: Any = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, data_only=not formulas, keep_links=False
        )
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # Some programs record a wrong size.
            cells = sheets[sheet.title, sheet.sheet_state != "visible"] = {}
            for row in sheet.iter_rows():
                for cell in row:
                    # A formula that came to "" has no value either, but it has this type.
                    if cell.value is not None or cell.data_type == "str":
                        cells[cell.row, cell.column] = _styled(cell)
                        values += 1
                visited += max(len(row), 1)
                if visited > limits.CELLS or values > limits.VALUES:
                    raise _too_large(where, f"{limits.VALUES:,} values in {limits.CELLS:,} cells")
    return sheets


def _styled(cell: Any) -> _Cell:
    try:
        return _Cell(cell.value, cell.data_type, cell.number_format, bool(cell.font.strike))
    except IndexError:  # Some programs write no styles.
        return _Cell(cell.value, cell.data_type)


def _too_large(where: Location, limit: str) -> ContentError:
    return refusal(
        where,
        "limit",
        f"A workbook may hold at most {limit}. Copy the table alone into a new one.",
    )


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    text = general(value) if isinstance(value, float) else "" if value is None else str(value)
    # Excel stores a carriage return under this escape.
    return text.replace("_x000D_", "\r").replace("\r\n", "\n").replace("\r", "\n").strip()


def _fault(cell: _Cell) -> str | None:
    """Why the stored value is not what its author typed or saw."""
    if cell.kind == "unsaved":
        return "This formula has no saved result. Open the workbook and save it again."
    if cell.kind == "e":
        return f"This cell shows the error {quoted(cell.value)}. Mend its formula."
    if isinstance(cell.value, datetime.date | datetime.time | datetime.timedelta):
        return "This cell became a date or a time. Format it as text and type it again."
    return None

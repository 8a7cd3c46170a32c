"""Changes the cells of one row, in a CSV file or a workbook."""

import csv
import io
import re
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string

from printkit.fields import slug
from printkit.read.csv_files import separator_of
from printkit.read.records import Row
from printkit.scaffold.spreadsheets import harmless
from printkit.wording import quoted

#: What openpyxl would not write back, by the name of its part in a workbook.
_FRAGILE_PARTS = {
    "pictures": "xl/media/",
    "charts": "xl/charts/",
    "pivot tables": "xl/pivot",
    "slicers": "xl/slicer",
    "threaded comments": "xl/threadedComments/",
    "embedded objects": "xl/embeddings/",
    "form controls": "xl/ctrlProps/",
    "data connections": "xl/connections",
}


@dataclass(frozen=True)
class Cell:
    heading: str
    column: int | None  # from 1; None if the table has yet to gain it
    value: str | int | float


def cells_for(row: Row, changes: Mapping[tuple[str, ...], Any]) -> list[Cell]:
    columns = {slug(heading): heading for heading in row.columns}
    cells = []
    for path, value in changes.items():
        if found := columns.get(slug(" ".join(path))) or columns.get(slug(path[-1])):
            column = column_index_from_string(found.where.cell.rpartition(" ")[2])
            cells.append(Cell(getattr(found, "typed", found), column, _as_cell(value)))
        elif value is not None:
            words = (key.replace("_", " ").title() if key.islower() else key for key in path)
            cells.append(Cell(": ".join(words), None, _as_cell(value)))
    return cells


def with_csv_cells(text: str, row: Row, cells: list[Cell]) -> str:
    """The text with these cells set. Only their row, and any new heading, is written afresh."""
    separator, lines = separator_of(text, row.where), io.StringIO(text, newline="").readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows, typed, start = [], [], 0
    for values in reader:
        rows.append(values)
        typed.append("".join(lines[start : reader.line_num]))
        start = reader.line_num
    width = max((n for values in rows for n, value in enumerate(values, 1) if value), default=0)
    for (line, column), value in _by_place(row, cells, width).items():
        values, stream = rows[line - 1], io.StringIO()
        values += [""] * (column - len(values))
        values[column - 1] = harmless(value)
        csv.writer(stream, delimiter=separator).writerow(values)
        ending = typed[line - 1][len(typed[line - 1].rstrip("\r\n")) :]
        typed[line - 1] = stream.getvalue().removesuffix("\r\n") + ending
    return "".join(typed)


def with_xlsx_cells(data: bytes, row: Row, cells: list[Cell]) -> bytes:
    book = load_workbook(io.BytesIO(data), rich_text=True)
    sheet = next(s for s in book.worksheets if row.where.cell == f"sheet {quoted(s.title)[1:-1]}")
    filled = (
        n for values in sheet.values for n, value in enumerate(values, 1) if value is not None
    )
    for place, value in _by_place(row, cells, max(filled)).items():
        cell = sheet.cell(*place)
        if not any(cell.coordinate in area for area in sheet.merged_cells.ranges):
            cell.value = None if value == "" else value
            if value and isinstance(value, str):
                cell.data_type = "s"  # even if it starts with =
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def lost_by_saving(workbook: bytes) -> list[str]:
    """What it holds that only its own program can save again."""
    with ZipFile(io.BytesIO(workbook)) as parts:
        names = parts.namelist()
        drawings = [parts.read(name) for name in names if re.match(r"xl/drawings/\w+\.xml", name)]
    lost = [what for what, part in _FRAGILE_PARTS.items() if any(part in name for name in names)]
    if not lost and any(b"Anchor" in drawing for drawing in drawings):
        lost.append("shapes")
    with warnings.catch_warnings(record=True, action="always") as unread:
        book = load_workbook(io.BytesIO(workbook))
    if any("will be removed" in str(each.message) for each in unread):
        lost.append("newer features of Excel")
    if any(cell.data_type == "f" for sheet in book.worksheets for row in sheet for cell in row):
        lost.append("the results of its formulas")
    return lost


def _by_place(row: Row, cells: list[Cell], width: int) -> dict[tuple[int, int], Any]:
    """The values to write, by row and column. New columns go after the `width` in use."""
    places: dict[tuple[int, int], Any] = {}
    for cell in cells:
        if cell.column is None:
            width += 1
            places[row.columns[0].where.line, width] = cell.heading
        places[row.where.line, cell.column or width] = cell.value
    return places


def _as_cell(value: Any) -> str | int | float:
    if isinstance(value, list):
        joint = "\n" if any(re.search("[,;]", str(entry)) for entry in value) else ", "
        return joint.join(map(str, value)) or "none"
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, int | float) else str(value or "")

"""A table to fill in: a column for each key, and one example."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from printkit.games.starters import Values
from printkit.scaffold.keys import Key, flattened

_ROWS = 200  # that have drop-downs
_LONGEST_PROMPT = 255  # Excel calls a workbook with a longer one damaged
_WIDEST = 44  # characters
_NOTES = "# Notes"
_YELLOW, _GREY = "F7BD0A", "E4E2DC"


@dataclass(frozen=True)
class Column:
    heading: str
    key: Key
    example: Any


def columns(keys: Iterable[Key], example: Values) -> list[Column]:
    """The columns of the table, with the required ones first."""
    return [
        Column(f"{parent.title}: {key.title}", key, None)
        if parent
        else Column(key.title, key, example.get(key.name))
        for parent, key in sorted(flattened(keys), key=lambda pair: not pair[1].required)
    ]


def as_csv(table: Sequence[Column]) -> bytes:
    required = ", ".join(column.heading for column in table if column.key.required)
    note = f"An example: type over it. Only these must be filled: {required}."
    stream = io.StringIO()
    csv.writer(stream).writerows(_rows(table, note))
    return stream.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def as_xlsx(table: Sequence[Column], title: str) -> bytes:
    book = Workbook()
    sheet, lists = book.worksheets[0], book.create_sheet("Choices")
    sheet.title, sheet.freeze_panes, lists.sheet_state = title, "B2", "hidden"
    for row in _rows(table, "An example: type over it. Only the yellow columns must be filled."):
        sheet.append(row)
    for number, column in enumerate(table, 1):
        letter = get_column_letter(number)
        _dress(sheet, letter, column)
        sheet.add_data_validation(_guidance(lists, letter, column.key))
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def _rows(table: Sequence[Column], note: str) -> list[list[Any]]:
    return [
        [*(column.heading for column in table), _NOTES],
        [*(harmless(column.example) for column in table), note],
    ]


def harmless(value: Any) -> Any:
    """Puts a space, which printkit ignores, before text that would run as a formula."""
    return f" {value}" if isinstance(value, str) and value.startswith(tuple("=+-@")) else value


def _dress(sheet: Worksheet, letter: str, column: Column) -> None:
    heading, example = sheet[f"{letter}1"], sheet[f"{letter}2"]
    heading.font = Font(name=heading.font.name, size=heading.font.size, bold=True)
    heading.fill = PatternFill("solid", fgColor=_YELLOW if column.key.required else _GREY)
    longest = max(form.get("maxLength", 0) for form in column.key.forms)
    whole = sheet.column_dimensions[letter]
    whole.width = max(len(column.heading) + 3, min(longest // 3, _WIDEST))
    for cells in (whole, example):
        cells.alignment = Alignment(vertical="top", wrap_text=True)
        if "string" in column.key.types:
            cells.number_format = "@"  # or 007 becomes 7, and 3/4 a date


def _guidance(lists: Worksheet, letter: str, key: Key) -> DataValidation:
    """The key's description, shown on entering a cell, and a drop-down of its choices."""
    rule = DataValidation(allow_blank=True, showInputMessage=True)
    rule.prompt = key.description[:_LONGEST_PROMPT]
    rule.add(f"{letter}2:{letter}{_ROWS}")
    if key.choices:
        for row, choice in enumerate(key.choices, 1):
            lists[f"{letter}{row}"] = int(choice) if key.types == {"integer"} else harmless(choice)
        rule.type = "list"
        rule.formula1 = f"{lists.title}!${letter}$1:${letter}${len(key.choices)}"
        rule.showErrorMessage = not (key.listing or key.takes_more_than_choices)
        rule.errorStyle = "warning"  # house rules may come to allow more
    return rule

"""Turns a grid of cells into records, whichever program saved it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from printkit.problems import Location, Problem, Problems, Severity, Text
from printkit.read import limits
from printkit.read.records import Record, Row, refusal, stop_if_too_many
from printkit.wording import quoted

#: The filled cells of each filled row, by row and column number, both from 1.
Grid: TypeAlias = Mapping[int, Mapping[int, str]]

NO_HEADER = (
    "No row has a `name` heading. Put a row of headings above the items, one of them `name`."
)
_SURELY_NO_TITLE = 4  # filled cells
_FORMULA_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|ERROR)!)|#{4,}")
_TOTAL = re.compile(r"(?i)(grand |sub-?)?(totals?|sum|average):?")
_CODE_FENCE = {1: "```"}  # which ends a table that was copied from a chat
_FIGURE = re.compile(r"[\d\s.,%-]+")


class Heading(Text):
    """The key of a column, which knows how its heading was typed."""

    __slots__ = ("typed",)
    typed: str


def filled(cells: Iterable[str]) -> dict[int, str]:
    return {column: text for column, cell in enumerate(cells, 1) if (text := cell.strip())}


def header_row(grid: Grid) -> int | None:
    """The first row with a `name` heading and some other, or else with that heading alone."""
    named = [row for row, cells in grid.items() if "name" in map(key_of, cells.values())]
    return min(named, key=lambda row: len(grid[row]) == 1, default=None)


def cell_location(table: Location, row: int, column: int) -> Location:
    letters = ""
    while column:
        column, digit = divmod(column - 1, 26)
        letters = chr(ord("A") + digit) + letters
    sheet = f"{table.cell}, " if table.cell else ""
    return replace(table, line=row, cell=f"{sheet}column {letters}")


def name_column(headings: Mapping[int, str]) -> int:
    return next((column for column, text in headings.items() if key_of(text) == "name"), 0)


def read_table(
    grid: Grid,
    header: int,
    table: Location,
    problems: Problems,
    faults: Mapping[tuple[int, int], Problem] = {},
) -> list[Record]:
    """A record for each row below the header. `faults` are those of cells, by row and column."""
    headings = grid[header]
    if max(max(cells, default=0) for cells in grid.values()) > limits.COLUMNS:
        raise refusal(
            table.on_line(header),
            "limit",
            f"A table may have at most {limits.COLUMNS} columns. Delete those on the right.",
        )
    keys = _keys(
        [(n, Text(text, cell_location(table, header, n))) for n, text in headings.items()],
        problems,
    )
    _report_items_above(grid, header, table, problems)
    problems.extend(
        fault
        for (row, column), fault in faults.items()
        if column not in headings or (row not in grid and column in keys)
    )
    records: list[Record] = []
    columns = tuple(keys.values())
    for row, cells in grid.items():
        if row <= header or _repeats(cells, headings) or cells == _CODE_FENCE:
            continue
        record = Row(table.on_line(row))
        record.columns = columns
        record.faults = {key: faults[row, n] for n, key in keys.items() if (row, n) in faults}
        stop_if_too_many(problems, record.where)
        if _is_total(cells):
            problems.warn(
                record.where,
                "total-row",
                "This row holds totals, so it is not read. If it is an item, give it an `id`.",
            )
            continue
        for column, text in cells.items():
            where = cell_location(table, row, column)
            if column in keys:
                record[keys[column]] = text if isinstance(text, Text) else Text(text, where)
                if _FORMULA_ERROR.fullmatch(text):
                    message = f"{quoted(text)} is a spreadsheet's error. Type the cell again."
                    fault = Problem(where, "cell", message, Severity.WARNING)
                    record.faults.setdefault(keys[column], fault)
            elif column not in headings:
                problems.error(
                    where,
                    "no-heading",
                    f"{quoted(text)} is in a column with no heading. Give the column a heading, "
                    "or clear the cell. In CSV, text that holds the separator needs quotes.",
                )
        records.append(record)
    return [record for record in records if record]


def _repeats(cells: Mapping[int, str], headings: Mapping[int, str]) -> bool:
    return cells.keys() == headings.keys() and all(
        key_of(text) == key_of(headings[column]) for column, text in cells.items()
    )


def _report_items_above(grid: Grid, header: int, table: Location, problems: Problems) -> None:
    """Warns of items that sorting put above the header. A title fills fewer columns."""
    names = name_column(grid[header])
    sparsest = min(len(cells) for row, cells in grid.items() if row >= header)
    least = min(max(sparsest // 2 + 1, 2), _SURELY_NO_TITLE)
    above = [
        (row, cells[names])
        for row, cells in grid.items()
        if row < header and names in cells and len(cells.keys() & grid[header].keys()) >= least
    ]
    for row, name in above[: limits.PROBLEMS]:
        problems.warn(
            table.on_line(row),
            "above-header",
            f"{quoted(name)} is not read, because it lies above the headings in row {header}. "
            "Move the headings to the top.",
        )


def _is_total(cells: Mapping[int, str]) -> bool:
    label, *figures = cells.values()
    return bool(_TOTAL.fullmatch(label)) and all(map(_FIGURE.fullmatch, figures))


def _keys(headings: Sequence[tuple[int, Text]], problems: Problems) -> dict[int, Text]:
    keys: dict[int, Text] = {}
    for column, heading in headings:
        key = key_of(heading)
        if key in keys.values():
            problems.error(
                heading.where,
                "duplicate-key",
                f"Two columns have the heading {quoted(heading)}. Rename or delete one.",
            )
        elif not heading.startswith("#"):
            keys[column] = own = Heading(key, heading.where)
            own.typed = str(heading)
    return keys


def key_of(heading: str) -> str:
    """`Main Weapon` is `main_weapon`, and `Look: Hair` is `look_hair`."""
    comment = "#" if heading.startswith("#") else ""
    return comment + "_".join(re.findall(r"[^\W_]+", heading.lower())) or heading

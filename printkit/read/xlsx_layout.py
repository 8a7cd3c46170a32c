"""Reads what a worksheet merges, hides, strikes out and floats over its cells.

openpyxl's streaming reader gives only values. Its full reader makes an object of every merged
cell, so one huge range would exhaust memory. These few facts come from the XML (ECMA-376) instead.
"""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.worksheet.cell_range import CellRange

#: A row and a column, both from 1.
Place: TypeAlias = tuple[int, int]
#: A stretch of a cell's text, and whether it is struck out. None leaves that to the cell's font.
Run: TypeAlias = tuple[str, bool | None]

_TRUE = ("1", "true")


@dataclass
class Layout:
    merged: list[CellRange] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)
    runs: dict[Place, list[Run]] = field(default_factory=dict)
    #: The cells that hold a picture, or the top left corner of a picture or a text box.
    pictures: set[Place] = field(default_factory=set)


def layouts(archive: ZipFile) -> dict[str, Layout]:
    """The layout of each sheet, by its title."""
    [book] = _linked(archive, "", "officeDocument").values()
    strings = [
        _runs(item)
        for part in _linked(archive, book, "sharedStrings").values()
        for item in fromstring(archive.read(part))
    ]
    parts = _linked(archive, book, "worksheet")
    return {
        sheet.attrib["name"]: _layout(archive, parts[link], strings)
        for sheet in fromstring(archive.read(book)).iterfind("{*}sheets/{*}sheet")
        for attribute, link in sheet.items()
        if attribute.endswith("}id") and link in parts
    }


def _linked(archive: ZipFile, part: str, kind: str) -> dict[str, str]:
    """The parts of one kind that `part` links to, by the id of the link."""
    folder, name = posixpath.split(part)
    links, present = posixpath.join(folder, "_rels", f"{name}.rels"), set(archive.namelist())
    targets = {
        link.attrib["Id"]: posixpath.normpath(posixpath.join(folder, link.attrib["Target"]))
        for link in (fromstring(archive.read(links)) if links in present else ())
        if link.attrib["Type"].endswith(f"/{kind}")
    }
    return {id_: path for id_, target in targets.items() if (path := target.lstrip("/")) in present}


def _layout(archive: ZipFile, part: str, strings: list[list[Run]]) -> Layout:
    sheet = fromstring(archive.read(part))
    layout = Layout(
        merged=[CellRange(each.attrib["ref"]) for each in sheet.iterfind("{*}mergeCells/*")],
        hidden_columns=[
            range(int(column.attrib["min"]), int(column.attrib["max"]) + 1)
            for column in sheet.iterfind("{*}cols/*")
            if column.get("hidden") in _TRUE
        ],
    )
    number = 0
    for row in sheet.iterfind("{*}sheetData/*"):
        number, column = int(float(row.get("r", number + 1))), 0
        if row.get("hidden") in _TRUE:
            layout.hidden_rows.add(number)
        for cell in row:
            column = coordinate_to_tuple(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
            if len(cell) and (runs := _cell_runs(cell, strings)):
                layout.runs[number, column] = runs
            if "vm" in cell.attrib or (len(cell) and "IMAGE(" in cell.findtext("{*}f", "").upper()):
                layout.pictures.add((number, column))
    for drawing in _linked(archive, part, "drawing").values():
        layout.pictures.update(_corners(fromstring(archive.read(drawing))))
    return layout


def _cell_runs(cell: Element, strings: list[list[Run]]) -> list[Run]:
    if cell.get("t") == "s" and (index := cell.findtext("{*}v")):
        return strings[int(index)]
    return [run for item in cell.iterfind("{*}is") for run in _runs(item)]


def _runs(item: Element) -> list[Run]:
    return [
        (run.findtext("{*}t", ""), _is_struck(run.find("{*}rPr"))) for run in item.iterfind("{*}r")
    ]


def _is_struck(font: Element | None) -> bool | None:
    if font is None:
        return None
    return any(strike.get("val", "1") in _TRUE for strike in font.iterfind("{*}strike"))


def _corners(drawing: Element) -> Iterator[Place]:
    for anchor in drawing:
        shows = any(anchor.find(f".//{{*}}{tag}") is not None for tag in ("pic", "t"))
        if shows and (corner := anchor.find("{*}from")) is not None:
            yield int(corner.findtext("{*}row", "0")) + 1, int(corner.findtext("{*}col", "0")) + 1

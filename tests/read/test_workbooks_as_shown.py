import io

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as Picture
from openpyxl.styles import Font
from PIL import Image

from printkit.read.number_formats import formatted
from tests.packs import content_of, extending, problems_of
from tests.read.packs import load, workbook
from tests.read.test_spreadsheets import edited

CAST = [["Name", "FA", "NFA", "About", "Portrait"], ["Ada", 4, 1, "Tall."], ["Bo", 5], ["Cy", 6]]


def sheet_of(rows):
    return openpyxl.load_workbook(io.BytesIO(workbook(Cast=rows))).active


def saved(sheet):
    sheet.parent.save(file := io.BytesIO())
    return file.getvalue()


def read(folder, sheet):
    return load(folder, {"heroes/c.xlsx": saved(sheet)})


def test_every_cell_of_a_merged_range_has_its_value(tmp_path):
    sheet = sheet_of([["Our cast"], *CAST])
    for cells in ("A1:E1", "D3:D4", "B5:C5"):
        sheet.merge_cells(cells)
    heroes, problems = read(tmp_path, sheet)
    assert [(x.nfa, x.about) for x in heroes] == [(1, "Tall."), (0, "Tall."), (6, "")]
    assert problems == []


def test_a_huge_merged_range_costs_nothing(tmp_path):
    sheet = sheet_of([row[:4] for row in CAST])
    sheet.merge_cells("D2:D3")
    data = edited(saved(sheet), b"D2:D3", b"D2:XFD1048576")
    heroes, _ = load(tmp_path, {"heroes/c.xlsx": data})
    assert heroes["cy"].about == "Tall."


def test_headings_may_take_two_rows(tmp_path):
    sheet = sheet_of([["Name", "Scores", None, "About"], [None, "FA", "NFA"], CAST[1]])
    for cells in ("A1:A2", "B1:C1", "D1:D2"):
        sheet.merge_cells(cells)
    heroes, problems = read(tmp_path, sheet)
    assert ([(x.fa, x.nfa, x.about) for x in heroes], problems) == ([(4, 1, "Tall.")], [])


def test_what_is_hidden_or_struck_out_is_left_out_and_reported(tmp_path):
    sheet = sheet_of(CAST)
    sheet["D2"] = CellRichText("Very ", TextBlock(InlineFont(strike=True), "short"), " tall.")
    sheet.row_dimensions[3].hidden = sheet.column_dimensions["C"].hidden = True
    sheet["A4"].font = Font(strike=True)
    heroes, problems = read(tmp_path, sheet)
    assert [(x.name, x.nfa, x.about) for x in heroes] == [("Ada", 0, "Very tall.")]
    causes = ("`NFA` is hidden", "`short` is struck out", "`Bo` is hidden", "`Cy` is struck out")
    for cause, problem in zip(causes, problems, strict=True):
        assert "warning" in problem
        assert cause in problem


def test_a_picture_over_a_row_is_reported_and_a_logo_is_not(tmp_path):
    sheet = sheet_of(CAST)
    for cell in ("E1", "E3"):
        Image.new("RGB", (4, 4)).save(file := io.BytesIO(), "PNG")
        sheet.add_image(Picture(file), cell)
    _, [problem] = read(tmp_path, sheet)
    assert problem.startswith("heroes/c.xlsx:3 (sheet Cast, column E): warning: A picture")


def test_numbers_are_read_as_formatted(tmp_path):
    sheet = sheet_of([["Name", "FA", "About"], [7, 4, 0.5]])
    for cell, number_format in zip(sheet[2], ("000", '0 "pts"', "0%"), strict=True):
        cell.number_format = number_format
    heroes, problems = read(tmp_path, sheet)
    assert ([(x.name, x.fa, x.about) for x in heroes], problems) == ([("007", 4, "50%")], [])


@pytest.mark.parametrize(
    ("number", "number_format", "shown"),
    [
        (1.5, "0.00", "1.50"),
        (2.5, "0", "3"),
        (0, "0", "0"),
        (0, "General", "0"),
        (1200, "General", "1200"),
        (-0.125, "0.0%", "-12.5%"),
        (1234.5, "[$€-407]#,##0.00_);[Red]\\(#,##0.00\\)", "€1,234.50"),
        (-2, "0_);[Red]\\(0\\)", "(2)"),
        (2, "+0;-0;0", "+2"),
        (6, '"d"0', "d6"),
        (0.5, "# ?/?", None),
        (5551234, "000-0000", None),
        (1200, "0.0E+00", None),
    ],
)
def test_number_formats(number, number_format, shown):
    assert formatted(number, number_format) == shown


def test_a_pack_that_needs_a_hidden_row_still_builds(tmp_path):
    meg = "{name: Meg, concept: Old Cook, fa: 4, nfa: 7, main_weapon: Nail Gun, goal: Live.}"
    rules = "house_rules: {main_weapons: [Uzi, Shotgun, Nail Gun]}"
    pack = extending("left-416-dead", tmp_path, rules, survivors=meg, weapons="")
    sheet = sheet_of([["Name", "Slot", "Close", "Near"], ["Nail Gun", "main", "d6", "d6"]])
    sheet.row_dimensions[2].hidden = True
    (pack / "weapons/w.xlsx").write_bytes(saved(sheet))
    assert [problem.code for problem in problems_of(pack)] == ["as-stored"]
    assert "nail-gun" in content_of(pack).weapons

import datetime
import io
import zipfile

import pytest

from tests.read.packs import load, workbook

YAML = """
- name: Søren
  fa: 7
  main_weapon: Uzi
  height: 1.85
  about: "Tall, tired;\\nsays \\"no\\"."
  look: {hair: buzz-cut, hair_colour: grey, extras: [scarf, watch]}
- {name: "007", fa: 3}
"""
CSV = (
    "name,fa,main_weapon,height,about,look.hair,look.hair_colour,look.extras\n"
    'Søren,7,Uzi,1.85,"Tall, tired;\nsays ""no"".",buzz-cut,grey,"scarf, watch"\n'
    "007,3,,,,,,\n"
)
UNTIDY = (
    "sep=;\r\nOur cast, by name;;\r\n\r\n"
    ";FA ;Name;Main Weapon;HEIGHT;About;Hair;Look: Hair Colour;Look Extras;# Notes;\r\n"
    ';7.0; Søren ;Uzi;1,85;"Tall, tired;\r\nsays ""no"".";Buzz Cut;grey;Scarf,watch;mine;\r\n'
    ";;;;\r\n;3,0;007\r\n"
)
ROWS = [
    ["Our cast"],
    [],
    ["Name", "FA ", "Main Weapon", "Height", "About", "Hair", "Hair colour", "Extras"],
    ["Søren", 7.0, "Uzi", 1.85, 'Tall, tired;\nsays "no".', "buzz-cut", "grey", "scarf\nwatch"],
    [],
    ["007", "3"],
]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("cast.csv", CSV.encode()),
        ("cast.csv", CSV.encode("utf-8-sig")),
        ("cast.CSV", UNTIDY.encode("cp1252")),
        ("cast.csv", UNTIDY.replace(";", "\t").replace("tired\t", "tired;").encode("utf-16")),
        ("cast.xlsx", workbook(Cast=ROWS, Empty=[])),
    ],
    ids=["clean", "bom", "windows", "unicode-text", "excel"],
)
def test_a_spreadsheet_gives_the_same_items_as_yaml(tmp_path, name, data):
    expected, _ = load(tmp_path / "a", {"heroes/cast.yaml": YAML})
    locks = {"heroes/~$cast.xlsx": b"\x05owner", "heroes/.~lock.cast.csv#": "owner"}
    heroes, problems = load(tmp_path / "b", {f"heroes/{name}": data} | locks)
    assert [problem for problem in problems if "Windows-1252" not in problem] == []
    assert len(heroes) == 2
    assert list(heroes) == list(expected)


def test_errors_name_sheet_row_and_column(tmp_path):
    rows = [["Title"], ["name", "fa", "hair", "slto"], ["A", "x", "bib", "hand"], ["B", None]]
    _, problems = load(tmp_path, {"heroes/c.xlsx": workbook(Cast=rows)})
    assert [problem.split(": ")[0] for problem in problems] == [
        "heroes/c.xlsx:2 (sheet Cast, column D)",
        "heroes/c.xlsx:3 (sheet Cast, column B)",
        "heroes/c.xlsx:3 (sheet Cast, column C)",
        "heroes/c.xlsx:4 (sheet Cast)",
    ]
    assert "Did you mean `slot`?" in problems[0]


def test_a_cell_of_several_lines_is_one_row(tmp_path):
    _, problems = load(tmp_path, {"heroes/c.csv": 'name,about,fa\nA,"x\ny\nz",1\nB,,x\n'})
    assert problems[0].startswith("heroes/c.csv:3 (column C): ")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("who,fa\nA,1", "No row has a `name` heading"),
        ("name,fa,FA\nA,1,2", "Two columns"),
        ("name,fa,about\nA,1,tall, tired", "`tired` is in a column with no heading"),
        ('name,fa\n"A,1\nB,2', "double quote"),
        ('name,fa,nfa\nA,1,"1,000"', "whole number"),
        ("name,fa\nA,1" + "," * 300 + "x", "200 columns"),
    ],
)
def test_faulty_csv(tmp_path, text, words):
    _, problems = load(tmp_path, {"heroes/c.csv": text})
    assert len(problems) == 1
    assert words in problems[0]


@pytest.mark.parametrize(
    ("value", "words"),
    [("=1+1", "no saved result"), ("#REF!", "#REF!"), (datetime.date(2020, 5, 4), "date")],
)
def test_cells_that_do_not_hold_what_was_typed(tmp_path, value, words):
    data = workbook(Cast=[["name", "fa", "about"], ["A", 1, value]])
    _, [problem] = load(tmp_path, {"heroes/c.xlsx": data})
    assert problem.startswith("heroes/c.xlsx:2 (sheet Cast, column C)")
    assert words in problem


def edited(data, old, new):
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as before,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as after,
    ):
        assert any(old in before.read(name) for name in before.namelist())
        for name in before.namelist():
            after.writestr(name, before.read(name).replace(old, new))
    return saved.getvalue()


def test_a_formula_gives_its_saved_result(tmp_path):
    data = workbook(Cast=[["name", "fa"], ["A", "=11-4"]])
    heroes, _ = load(tmp_path, {"heroes/c.xlsx": edited(data, b"</f>", b"</f><v>7</v>")})
    assert heroes["a"].fa == 7


def test_every_sheet_is_read_or_reported(tmp_path):
    head = ["name", "fa"]
    data = workbook(One=[head, ["A", 1]], Notes=[["Buy dice"]], Two=[head, ["B", 2]])
    heroes, [problem] = load(tmp_path, {"heroes/c.xlsx": data})
    assert heroes.ids == ("a", "b")
    assert "(sheet Notes): warning: This sheet is not read" in problem


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b"<sheetData>", b"<sheetData>" + b" " * 6_000_000, "5 MB unpacked"),
        (b'<row r="2"', b'<row r="999999999999"', "3,000,000 cells"),
        (b"<sheetData>", b"<sheetData><", "damaged"),
    ],
    ids=["zip-bomb", "far-row", "bad-xml"],
)
def test_workbook_limits(tmp_path, old, new, words):
    data = edited(workbook(Cast=[["name", "fa"], ["A", 1]]), old, new)
    _, [problem] = load(tmp_path, {"heroes/c.xlsx": data})
    assert words in problem


def test_a_formula_may_come_to_nothing(tmp_path):
    data = workbook(Cast=[["name", "fa", "about"], ["A", 1, '=""']])
    heroes, problems = load(tmp_path, {"heroes/c.xlsx": edited(data, b'"C2"', b'"C2" t="str"')})
    assert (heroes["a"].about, problems) == ("", [])


def test_a_hidden_table_is_reported(tmp_path):
    data = edited(workbook(Cast=[["name", "fa"], ["A", 1]]), b'state="visible"', b'state="hidden"')
    heroes, [problem] = load(tmp_path, {"heroes/c.xlsx": data})
    assert not heroes
    assert "warning: This sheet is hidden" in problem


def test_a_folder_holds_only_so_many_workbooks(tmp_path):
    data = workbook(Empty=[])
    _, [problem] = load(tmp_path, {f"heroes/{n}.xlsx": data for n in range(21)})
    assert "at most 20 workbooks" in problem


def test_a_row_of_countless_cells_is_refused_unparsed(tmp_path):
    data = edited(workbook(Cast=[["name"]]), b"</row>", b"<c/>" * 400_000 + b"</row>")
    _, [problem] = load(tmp_path, {"heroes/c.xlsx": data})
    assert "400,000 XML elements" in problem

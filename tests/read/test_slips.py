"""Slips that people really make get the clean result, or one message that names the cause."""

from itertools import product

import pytest

from printkit.problems import Problems, UsageError
from printkit.validate.opening import open_pack
from tests.read.packs import load, workbook, write


def test_text_in_no_known_encoding_is_refused_with_the_remedy(tmp_path):
    heroes, [problem] = load(tmp_path, {"heroes/cast.csv": "name,fa\nŠťastný,5".encode("cp1250")})
    assert not heroes
    assert problem.startswith("heroes/cast.csv:1: This is not text in UTF-8")
    assert "CSV UTF-8" in problem


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *product(("Søren", "Zoë", "Hélène", "Þórður", "“Doc” O’Neil", "¿Qué? £5 m³"), ["cp1252"]),
        *product(("€5", "5€", "½ pint", "Îëåã", "Олег"), ("utf-8", "utf-8-sig", "utf-16")),
    ],
)
def test_western_words_and_all_unicode_are_read_as_typed(tmp_path, name, encoding):
    heroes, problems = load(tmp_path, {"heroes/cast.csv": f"name,fa\n{name},5".encode(encoding)})
    assert ([hero.name for hero in heroes], problems) == ([name], [])


def test_a_row_of_totals_is_no_item(tmp_path):
    rows = [["Name", "FA", "Id"], ["Meg", 4], ["Sum", 3, "sum"], ["Total", 7]]
    heroes, [problem] = load(tmp_path, {"heroes/c.xlsx": workbook(Cast=rows)})
    assert heroes.ids == ("meg", "sum")
    assert problem.startswith("heroes/c.xlsx:4 (sheet Cast): warning: This row holds totals")


def test_a_remark_below_a_table_is_one_problem(tmp_path):
    _, [problem] = load(tmp_path, {"heroes/c.csv": "name,fa,about\nMeg,4\n,,Ask Sam\n"})
    assert problem.startswith("heroes/c.csv:3: This row needs `name`, `fa`.")
    assert problem.endswith("or delete the row.")


def test_a_column_of_notes_is_told_how_to_stay(tmp_path):
    _, [problem] = load(tmp_path, {"heroes/c.csv": "name,fa,Remarks\nMeg,4,for Sam\n"})
    assert "head it `# remarks`" in problem


def test_a_hashtag_is_not_lost(tmp_path):
    text = "name: Meg #teacher\nfa: 4 #was 5\nabout: We are #one\n"
    _, [problem] = load(tmp_path, {"heroes/meg.yaml": text})
    assert problem.startswith("heroes/meg.yaml:3: `#one` would be lost")


def test_a_misspelt_folder_breaks_no_reference_to_what_it_holds(tmp_path):
    heroes, [problem] = load(tmp_path, {"heros/cast.yaml": "name: Meg\nfa: 4"})
    assert "Did you mean `heroes`?" in problem
    assert heroes.find("Meg", Problems()) is None
    with pytest.raises(UsageError):
        heroes.find("Walt", Problems())


@pytest.mark.parametrize("name", ["pack.yml", "pack.yaml.txt"])
@pytest.mark.parametrize("reference", [None, "."])
def test_a_misnamed_manifest_is_not_passed_over(tmp_path, monkeypatch, name, reference):
    (tmp_path / name).write_text("title: Mine")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UsageError, match=f"`{name}` is not read"):
        open_pack(reference, Problems())


@pytest.mark.parametrize("part", ["heroes", "heroes/cast.csv"])
def test_a_part_of_a_pack_leads_to_the_whole(tmp_path, monkeypatch, part):
    write(tmp_path / "mine", {"heroes/cast.csv": "name,fa"})
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UsageError, match=r"only part of a pack\. Name the whole of it: `mine`"):
        open_pack(f"mine/{part}", Problems())


def test_an_export_that_left_nothing_is_reported(tmp_path):
    _, [problem] = load(tmp_path, {"heroes/cast.csv": ""})
    assert problem.startswith("heroes/cast.csv:1: warning: This file is empty")


def test_names_in_the_manifest_may_have_commas_between_them(tmp_path):
    write(tmp_path / "base", {"heroes/cast.csv": "name,fa\nMeg,4\nWalt,5\nAl,6\nJo,7"})
    manifest = "extends: ../base\nomit:\n  heroes: Meg, Walt\nsurvivors: al,jo"
    heroes, problems = load(tmp_path / "own", {"pack.yaml": manifest})
    assert (heroes.ids, problems) == (("al", "jo"), [])
    assert open_pack(str(tmp_path / "own"), Problems()).options.survivors == ("al", "jo")
    with pytest.raises(UsageError, match=r"pack\.yaml:3 leaves it out"):
        heroes.find("Walt", Problems())


def test_the_default_pack_is_not_taken_in_silence_from_inside_another(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"heroes/meg.yaml": ""}) / "heroes")
    assert open_pack(None, problems := Problems()).id == "left-416-dead"
    assert [(p.where.file, p.code) for p in problems] == [("../pack.yaml", "inside-pack")]


@pytest.mark.parametrize(
    ("encoding", "row"),
    [
        ("cp1251", "Олег,4,Спокойный учитель ищет школьный автобус"),
        ("cp1253", "Νίκος,4,Ήρεμος δάσκαλος ψάχνει το σχολικό λεωφορείο"),
    ],
)
def test_a_sheet_in_another_alphabets_code_page_is_refused(tmp_path, encoding, row):
    _, [problem] = load(tmp_path, {"heroes/cast.csv": f"name,fa,about\n{row}".encode(encoding)})
    assert "CSV UTF-8" in problem

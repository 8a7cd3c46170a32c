"""Slips that people really make get the clean result, or one message that names the cause."""

from datetime import date

import pytest

from printkit.problems import Problems, UsageError
from printkit.validate.opening import open_pack
from tests.read.packs import load, workbook, write


def test_text_in_no_known_encoding_is_refused_with_the_remedy(tmp_path):
    heroes, [problem] = load(tmp_path, {"heroes/cast.csv": "name,fa\nŠťastný,5".encode("cp1250")})
    assert not heroes
    assert problem.startswith("heroes/cast.csv:1: This is not text in UTF-8")
    assert "CSV UTF-8" in problem


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["Max™", "№5", "5€", "½ pint", "Îëåã", "Олег", "Michał"])
def test_unicode_is_read_as_typed(tmp_path, name, encoding):
    heroes, problems = load(tmp_path, {"heroes/cast.csv": f"name,fa\n{name},5".encode(encoding)})
    assert ([hero.name for hero in heroes], problems) == ([name], [])


@pytest.mark.parametrize(
    ("name", "encoding", "read"),
    [("Þórður", "cp1252", "Þórður"), ("Michał", "cp1250", "Micha³"), ("Олег", "cp1251", "Îëåã")],
)
def test_a_code_page_gets_a_warning_that_shows_what_was_read(tmp_path, name, encoding, read):
    data = f"name,fa\nAl,1\n{name},5".encode(encoding)
    heroes, [problem] = load(tmp_path, {"heroes/cast.csv": data})
    assert [hero.name for hero in heroes] == ["Al", read]
    assert problem.startswith("heroes/cast.csv:3: warning: ")
    assert all(words in problem for words in ("Windows-1252", f"`{read}`", "CSV UTF-8"))


def test_an_item_above_the_headings_is_reported_and_a_title_is_not(tmp_path):
    text = "Our cast,by Sam\nMeg,4,7,Tall\nname,fa,nfa,about\nWalt,5,6,Old"
    heroes, [problem] = load(tmp_path, {"heroes/c.csv": text})
    assert heroes.ids == ("walt",)
    assert problem.startswith("heroes/c.csv:2: warning: `Meg` is not read")


def test_a_row_of_totals_is_no_item(tmp_path):
    rows = [["Name", "FA", "Id"], ["Meg", 4], ["Sum", 3, "sum"], ["Total", 7]]
    heroes, [problem] = load(tmp_path, {"heroes/c.xlsx": workbook(Cast=rows)})
    assert heroes.ids == ("meg", "sum")
    assert problem.startswith("heroes/c.xlsx:4 (sheet Cast): warning: This row holds totals")


def test_a_table_that_was_copied_with_its_code_fence_has_only_its_rows(tmp_path):
    heroes, problems = load(tmp_path, {"heroes/c.csv": "```csv\nname,fa\nMeg,4\n```\n"})
    assert (heroes.ids, problems) == (("meg",), [])


def test_a_remark_below_a_table_is_one_problem(tmp_path):
    _, [problem] = load(tmp_path, {"heroes/c.csv": "name,fa,about\nMeg,4\n,,Ask Sam\n"})
    assert problem.startswith("heroes/c.csv:3: This row needs `name`, `fa`.")
    assert problem.endswith("or delete the row.")


@pytest.mark.parametrize("heading", ["Remarks", "Cost", "Player", "Page"])
def test_a_column_of_ones_own_gets_one_warning(tmp_path, heading):
    rows = [
        ["name", "fa", heading],
        ["Meg", 4, "for Sam"],
        ["Al", 5, date(2020, 5, 4)],
        [None, None, "x"],
    ]
    heroes, [problem] = load(tmp_path, {"heroes/c.xlsx": workbook(Cast=rows)})
    assert heroes.ids == ("meg", "al")
    assert problem.startswith("heroes/c.xlsx:1 (sheet Cast, column C): warning: ")


@pytest.mark.parametrize(
    ("headings", "words"),
    [
        ("name,fa,Abuot", "Did you mean `about`?"),
        ("name,fa,Hiar", "Did you mean `hair`?"),
        ("name,Fat,about", "Did you mean `fa`?"),
        ("name,nfa,about", "This table needs a `fa` column"),
    ],
)
def test_a_misspelt_or_missing_column_is_one_error(tmp_path, headings, words):
    _, [problem] = load(tmp_path, {"heroes/c.csv": f"Cast\n{headings}\nA,1,x\nB,2,y\nC,3,"})
    assert problem.startswith("heroes/c.csv:2")
    assert words in problem
    assert "warning" not in problem


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        ("We are #one", "#one"),
        ("What the #@$% is that?", "#@$% is that?"),
        ("So #blessed", "#blessed"),
        ("#blessed", "#blessed"),
        (" #fc0", "#fc0"),
        ("Room # 7", "# 7"),
        ("Press the # key", "# key"),
        ("We are\n  #one in town", "#one in town"),
        ("\n  #blessed", "#blessed"),
    ],
)
def test_a_hash_that_cuts_a_value_short_is_reported(tmp_path, text, lost):
    _, [problem] = load(tmp_path, {"heroes/a.yaml": f"name: Meg\nabout: {text}\nfa: 4\n"})
    assert problem.startswith("heroes/a.yaml:2: ")
    assert f"`{lost}`" in problem


def test_real_comments_are_silent(tmp_path):
    text = (
        "name: Meg # for Sam\nfa: 4 #was 5\nabout: # later\nlook:\n  #hair: bob\nslot: hand ## or"
    )
    assert load(tmp_path, {"heroes/a.yaml": text})[1] == []


def test_content_with_no_manifest_is_not_passed_over(tmp_path, monkeypatch):
    (tmp_path / "Survivors").mkdir()
    monkeypatch.chdir(tmp_path)
    open_pack(None, problems := Problems())
    assert [(p.where.file, p.code) for p in problems] == [("Survivors", "no-pack")]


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


def test_an_error_that_was_exported_as_text_is_reported(tmp_path):
    heroes, [problem] = load(tmp_path, {"heroes/c.csv": "name,fa,about\nMeg,４,#NAME?"})
    assert heroes["meg"].fa == 4
    assert problem.startswith("heroes/c.csv:2 (column C): warning: `#NAME?` is a spreadsheet's")

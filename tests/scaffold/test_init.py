import csv
import json

import openpyxl
import pytest

from printkit.problems import Problems
from printkit.read.chain import bundled_packs
from printkit.scaffold.workflow import PATH, source_in, workflow
from printkit.validate.opening import open_pack
from tests.packs import content_of, write_pack
from tests.pages import problems, run
from tests.scaffold.helpers import loaded, schema_errors, snapshot


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
@pytest.mark.parametrize("base", bundled_packs())
def test_all_that_it_writes_passes_the_check_in_silence(tmp_path, base, ending):
    assert run("init", tmp_path, "--extends", base, "--spreadsheet", ending, "--ci").exit_code == 0
    assert problems(tmp_path) == []
    assert schema_errors(tmp_path / "pack.yaml") == []
    assert f".{ending}:2" in run("list", tmp_path).stdout


@pytest.mark.parametrize(
    ("folder", "title"),
    [("friday-group", "Friday group"), ("007", "007"), ("null", "Null"), ("Søren #1", "Søren #1")],
)
def test_the_title_comes_from_the_folder(tmp_path, folder, title):
    run("init", tmp_path / "deep" / folder)
    assert open_pack(str(tmp_path / "deep" / folder), Problems()).title == title


def test_a_folder_to_extend_is_named_from_the_new_pack(pack, monkeypatch):
    run("new", "survivor", "Meg")
    monkeypatch.chdir(pack.parent)
    assert run("init", "clubs/sunday", "--extends", pack.name).exit_code == 0
    assert "meg" in content_of(pack.parent / "clubs/sunday").survivors


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["."], "never overwritten"),
        ([".", "--ci", "--extends", "left-416-dead"], "never overwritten"),
        ([".", "--ci", "--spreadsheet", "csv"], "never overwritten"),
        (["other", "--extends", "left-416-ded"], "Did you mean `left-416-dead`"),
        (["other", "--title", "x" * 81], "the limit is 80"),
        (["pack.yaml"], "Cannot write"),
    ],
)
def test_a_wrong_call_says_why_and_writes_nothing(pack, arguments, message):
    assert run("init", ".", "--spreadsheet", "csv").exit_code == 0
    before = snapshot(pack)
    result = run("init", *arguments)
    assert (result.exit_code, snapshot(pack)) == (2, before)
    assert message in result.output


def test_the_next_steps_suit_what_was_written(tmp_path):
    plain, full = run("init", tmp_path / "a"), run("init", tmp_path / "b", "--spreadsheet", "csv")
    assert "printkit new survivor NAME" in plain.stdout
    assert "type over the example in survivors/survivors.csv" in full.stdout
    assert "top of a GitHub repository" in run("init", tmp_path / "a", "--ci").stdout


def test_a_folders_own_files_are_kept(tmp_path):
    (tmp_path / ".gitignore").write_text("mine\n")
    assert run("init", tmp_path).exit_code == 0
    assert (tmp_path / ".gitignore").read_text() == "mine\n"


def drop_downs(book):
    sheet = book.active
    for rule in sheet.data_validations.dataValidation:
        if rule.type == "list":
            title, cells = rule.formula1.split("!")
            heading = sheet.cell(1, next(iter(rule.sqref)).min_col).value
            yield heading, [cell.value for (cell,) in book[title][cells.replace("$", "")]]


def test_every_choice_in_the_workbook_is_legal_under_the_house_rules(tmp_path):
    rules = "extends: left-416-dead\nhouse_rules: {main_weapons: [Uzi, Shotgun, Sniper Rifle]}\n"
    run("init", write_pack(tmp_path, manifest=rules), "--spreadsheet", "xlsx")
    path = tmp_path / "survivors/survivors.xlsx"
    book = openpyxl.load_workbook(path)
    choices = dict(drop_downs(book))
    assert choices["Main Weapon"] == ["Uzi", "Shotgun", "Sniper Rifle"]
    assert "bob" in choices["Look: Hair"]
    assert book.active.column_dimensions["A"].number_format == "@"

    choices["NFA"].reverse()
    headings, example = book.active.iter_rows(values_only=True)
    rows = max(map(len, choices.values()))
    for row in range(rows):
        picked = {heading: options[row % len(options)] for heading, options in choices.items()}
        cells = dict(zip(headings, example, strict=True)) | picked | {"Name": f"00{row}"}
        book.active.append(list(cells.values()))
    book.save(path)
    assert problems(tmp_path) == []
    assert len(content_of(tmp_path).survivors) == 8 + 1 + rows


def test_a_weapons_name_does_not_become_a_formula(tmp_path):
    rules = "extends: left-416-dead\nomit: {survivors: all}\nhouse_rules: {main_weapons: ['=A1']}\n"
    write_pack(tmp_path, {"weapons/a.yaml": "{name: '=A1', slot: main, close: 1}"}, rules)
    run("init", tmp_path, "--spreadsheet", "xlsx")
    book = openpyxl.load_workbook(tmp_path / "survivors/survivors.xlsx")
    assert "f" not in {cell.data_type for sheet in book for row in sheet for cell in row}
    assert problems(tmp_path) == []


GIT = {"vcs_info": {"vcs": "git", "commit_id": "c0ffee"}}


@pytest.mark.parametrize(
    ("record", "source"),
    [
        (
            {"url": "https://example.org/a/kit.git", **GIT},
            "git+https://example.org/a/kit.git@c0ffee",
        ),
        (
            {"url": "https://example.org/kit.whl", "archive_info": {"hashes": {"sha256": "ab"}}},
            "https://example.org/kit.whl#sha256=ab",
        ),
        ({"url": "https://me:secret@example.org/kit.git", **GIT}, None),
        ({"url": "https://example.org/kit.whl?token=secret", "archive_info": {}}, None),
        ({"url": "ssh://git@example.org/kit.git", **GIT}, None),
        ({"url": "file:///home/me/printkit", "dir_info": {"editable": True}}, None),
        ({}, None),
    ],
)
def test_the_workflow_installs_only_from_a_named_source(record, source):
    assert source_in(json.dumps(record)) == source
    written = loaded(workflow(source))
    assert written["env"]["PRINTKIT_SOURCE"] == (source or "${{ vars.PRINTKIT_SOURCE }}")
    commands = [step.get("run", "") for step in written["jobs"]["pack"]["steps"]]
    installs = [command for command in commands if "pip" in command]
    assert installs == ['pip install "printkit @ $PRINTKIT_SOURCE"']


def test_the_workflow_can_be_added_later(pack):
    assert run("init", ".", "--ci").exit_code == 0
    assert "printkit check --render" in (pack / PATH).read_text()


def test_typing_over_the_example_leaves_none_of_its_words(tmp_path):
    run("init", tmp_path, "--spreadsheet", "csv")
    _, example = (tmp_path / "survivors/survivors.csv").read_text("utf-8-sig").splitlines()
    *optional, _note = next(csv.reader([example]))[6:]
    assert not any(optional)

import re
from dataclasses import replace

from printkit.pipeline.job import prepare
from printkit.problems import Problems
from tests.packs import write_pack
from tests.pages import run


def test_it_shows_own_items_with_their_files_and_not_those_left_out(tmp_path):
    write_pack(tmp_path, manifest="extends: left-416-dead\nomit: {survivors: [Francis]}\n")
    run("new", "survivor", "[b]Søren[/b]", "--pack", tmp_path)
    shown = run("list", tmp_path).stdout
    assert re.search(r"b-soren-b +\[b]Søren\[/b] +survivors/b-soren-b.yaml:5\n", shown)
    assert re.search(r"hospital +Visiting Hours\n", shown)
    assert "test-roll" in shown
    assert "francis" not in shown.lower()


def test_each_name_that_it_offers_selects_a_sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = run("list").stdout.partition("--only`\n")[2].splitlines()
    names = [word for line in lines for word in line.split()[: None if line[2] == " " else 1]]
    job = prepare(None, {}, Problems())
    assert {sheet.kind for sheet in job.sheets} | {"card:zoey", "building:barn"} <= set(names)
    for name in names:
        sheets = replace(job, options=replace(job.options, only=(name,))).sheets
        assert {sheet.kind for sheet in sheets} == {name.partition(":")[0]}


def test_a_broken_pack_shows_its_problems(tmp_path):
    result = run("list", write_pack(tmp_path, {"survivors/meg.yaml": "name: Meg\n"}))
    assert result.exit_code == 1
    assert "survivors/meg.yaml:1:" in result.stdout

import json
import re
from dataclasses import replace

import pytest

from printkit.art.figures.look import Look
from printkit.pipeline.job import prepare
from printkit.problems import Problems
from tests.packs import write_pack
from tests.pages import run


def test_it_shows_own_items_with_their_files_and_not_those_left_out(tmp_path):
    write_pack(tmp_path, manifest="extends: left-416-dead\nomit: {survivors: [Francis]}\n")
    run("new", "survivor", "[b]Søren[/b]", "--pack", tmp_path)
    shown = run("list", tmp_path).stdout
    assert re.search(r"b-soren-b +\[b]Søren\[/b] +survivors/b-soren-b.yaml:5\n", shown)
    assert re.search(r"hospital +Visiting Hours +fair, 3 hours\n", shown)
    assert "test-roll" in shown
    assert "francis" not in shown.lower()


def test_each_name_that_it_offers_selects_a_sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = run("list").stdout.partition("--only`\n")[2].splitlines()
    names = [word for line in lines for word in line.split()[: None if line[2] == " " else 1]]
    job = prepare(None, {}, Problems())
    assert {sheet.kind for sheet in job.sheets} | {"card:zoey", "building:barn"} <= set(names)
    for name in set(names) - {"house-rules", "gm-rules"}:  # which only a pack's own rules fill
        sheets = replace(job, options=replace(job.options, only=(name,))).sheets
        assert {sheet.kind for sheet in sheets} == {name.partition(":")[0]}


def test_a_broken_pack_shows_its_problems(tmp_path):
    result = run("list", write_pack(tmp_path, {"survivors/meg.yaml": "name: Meg\n"}))
    assert result.exit_code == 1
    assert "survivors/meg.yaml:1:" in result.stdout
    as_json = run("list", tmp_path, "--json")
    assert as_json.exit_code == 1
    assert json.loads(as_json.stdout)["problems"][0]["file"] == "survivors/meg.yaml"


_ABOUT = "about: Fat with a ginger beard"


@pytest.mark.parametrize(
    ("game", "folder", "keys"),
    [
        (
            "left-416-dead",
            "survivors",
            f"concept: Bald Chef, {_ABOUT}, fa: 6, nfa: 5, main_weapon: Uzi, goal: Eat.",
        ),
        (
            "the-fight",
            "characters",
            f"concept: Bald Chef, {_ABOUT}, brawn: 1, weapon: Pistol, skills: {{Move: 3, Rig: 2, "
            "Shoot: 2}",
        ),
        ("infestation", "characters", f"role: Civilian, concept: Bald Chef, {_ABOUT}"),
        ("yonkers", "humans", "role: Bald Fat Chef, counts_as: civilian, quality: Green"),
    ],
)
def test_it_shows_each_look_and_the_words_that_chose_it(tmp_path, game, folder, keys):
    text = f"# Ours\n- {{name: Dave, {keys}, look: {{top: suit}}}}\n"
    write_pack(tmp_path, {f"{folder}/own.yaml": text}, f"extends: {game}\n")
    listed = json.loads(run("list", tmp_path, "--json").stdout)
    (dave,) = (item for item in listed["items"] if item["id"] == "dave")
    look = dave.pop("look")
    assert dave.pop("summary") == ""
    file = f"{folder}/own.yaml"
    assert dave == {"kind": folder, "id": "dave", "name": "Dave", "file": file, "line": 2}
    assert look.keys() == Look.model_fields.keys()
    assert (look["hair"], look["build"], look["top"]) == ("bald", "heavy", "suit")
    assert Look(**look).emblem
    assert "minis" in [sheet["kind"] for sheet in listed["sheets"]]
    shown = run("list", tmp_path).stdout
    assert re.search(r"`Bald` +hair: bald\n", shown)
    assert "top: " not in shown


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("concept: Surly Veteran", ("bald", "jacket", "scowling")),
        ("concept: Vétéran bourru", ("bald", "jacket", "scowling")),
        ("concept: Cheerful Veteran", ("bald", "jacket", "smiling")),
        ("concept: Sad Nurse, about: She has a bob", ("bob", "scrubs", "sad")),
    ],
)
def test_a_replacement_keeps_the_old_look_where_its_words_allow(tmp_path, words, expected):
    text = f"{{name: Bill, {words}, fa: 7, nfa: 4, main_weapon: Uzi, goal: Walk.}}"
    listed = json.loads(
        run("list", write_pack(tmp_path, {"survivors/b.yaml": text}), "--json").stdout
    )
    (look,) = (item["look"] for item in listed["items"] if item["id"] == "bill")
    assert (look["hair"], look["top"], look["expression"], look["emblem"]) == (*expected, "anchor")

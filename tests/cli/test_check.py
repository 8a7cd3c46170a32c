import json
import os
import subprocess
import sys

import pytest

from tests.packs import ROOT, write_pack
from tests.pages import run

MEG = """\
name: Meg
concept: Unflappable Teacher
fa: 6
nfa: 6
main_weapon: Uzzi
goal: Find the school bus.
"""
# As sitecustomize.py, so that it reaches the workers too.
NO_PANGO = """
import cffi
def dlopen(*arguments):
    raise OSError("cannot load library")
cffi.FFI.dlopen = dlopen
"""


@pytest.fixture
def faulty(tmp_path):
    return write_pack(tmp_path / "my, pack", {"survivors/meg.yaml": MEG})


def test_the_main_pack_is_checked_by_default():
    result = run("check")
    assert (result.exit_code, result.output) == (0, "Left 4:16 Dead keeps the rules.\n")


def test_all_problems_come_in_one_run(faulty):
    result = run("check", faulty)
    points, weapon, tally = result.output.splitlines()
    assert result.exit_code == 1
    assert points.startswith("survivors/meg.yaml:3: FA 6 and NFA 6 add up to 12")
    assert weapon.startswith("survivors/meg.yaml:5: ")
    assert tally == "2 errors."


def test_json_is_all_of_standard_output(faulty):
    problems = json.loads(run("check", faulty, "--json", "--github").stdout)["problems"]
    assert [(p["severity"], p["file"], p["line"]) for p in problems] == [
        ("error", "survivors/meg.yaml", 3),
        ("error", "survivors/meg.yaml", 5),
    ]
    assert set(problems[0]) == {"severity", "code", "file", "line", "message"}


@pytest.mark.parametrize("file", ["", "pack.yaml"])
def test_on_github_problems_are_annotated_from_the_top_of_the_repository(faulty, monkeypatch, file):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(faulty.parent))
    first = run("check", faulty / file).stderr.splitlines()[0]
    assert first.startswith("::error title=")
    assert ",file=my%2C pack/survivors/meg.yaml,line=3::FA 6 and NFA 6" in first


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["check", "no-such-pack"], "left-416-dead"),
        (["check", "--players", "9"], "--players"),
        (["build", "--only", "crad"], "card"),
        (["build", "--only", "card:bil"], "bill"),
        (["build", "--only", "cover:front"], "takes no id"),
        (["build", "--ink", "sepia"], "mono"),
        (["build", "--scale", "nan"], "15 to 54"),
        (["build", "--scale", "big"], "15 to 54"),
    ],
)
def test_a_wrong_call_exits_with_2_and_advice(arguments, advice):
    result = run(*arguments)
    assert result.exit_code == 2
    assert advice in result.stderr


def test_without_pango_check_works_and_build_says_how_to_get_it(tmp_path):
    def call(*arguments):
        command = [sys.executable, "-m", "printkit", *arguments]
        env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))}
        return subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, env=env)

    (tmp_path / "sitecustomize.py").write_text(NO_PANGO)
    assert call("check").returncode == 0
    build = call("build", "--only", "range-map:general", "--only", "player-sheet")
    assert build.returncode == 2
    assert "apt install libpango" in build.stderr
    assert "Traceback" not in build.stderr
    doctor = call("doctor")
    assert doctor.returncode == 2
    assert "MISSING  Pango" in doctor.stdout
    assert "DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib" in doctor.stdout


@pytest.mark.parametrize(
    ("file", "text", "code", "line"),
    [
        ("survivors/meg.yaml", MEG + "quote: Run 茶", "missing-glyph", 7),
        ("buildings/a.yaml", "name: A\nfacade:\n  sign: 教会", "missing-glyph", 3),
        ("pack.yaml", "extends: left-416-dead\ntitle: 金曜日", "missing-glyph", 2),
        ("pack.yaml", "extends: left-416-dead\nonly: crad", "choice", 2),
        ("pack.yaml", "extends: left-416-dead\nomit: {rules: fight-roll}", "missing-passage", 2),
    ],
    ids=["quote", "sign", "title", "only", "passage"],
)
def test_what_would_stop_a_build_is_seen_without_rendering(tmp_path, file, text, code, line):
    result = run("check", write_pack(tmp_path, {file: text}), "--json")
    found = [(p["code"], p["file"], p["line"]) for p in json.loads(result.stdout)["problems"]]
    assert result.exit_code == 1
    assert (code, file, line) in found


@pytest.mark.parametrize(
    ("out", "cause"), [("pack.yaml", "is a file"), ("survivors/a", "keeps its")]
)
def test_a_build_is_not_written_among_the_content(tmp_path, out, cause):
    result = run("build", write_pack(tmp_path), "--out", tmp_path / out)
    assert (result.exit_code, [file.name for file in tmp_path.iterdir()]) == (2, ["pack.yaml"])
    assert cause in result.stderr

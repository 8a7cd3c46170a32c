import runpy
import subprocess
import sys
from dataclasses import fields

import pytest

import printkit
from printkit.cli.parameters import OF_FILES, OF_PAGES
from printkit.options import Ink, Options, Paper
from printkit.pipeline.choices import read_choices
from tests.packs import ROOT, extending
from tests.pages import opened, page_size, run

UNGUARDED = """
import multiprocessing, printkit, printkit.draw.workers
print("run")
multiprocessing.set_start_method("spawn")
printkit.draw.workers.CORES = 2
sheets = ["range-map:general", "test-page"]
print(printkit.build("left-416-dead", only=sheets, out="out").files[0].name)
"""


def test_the_example_gives_each_table_its_own_cast(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["convention.py", "card"])
    tables = runpy.run_path(ROOT / "examples/convention.py")["TABLES"]
    assert len(set(map(frozenset, tables.values()))) == 4
    for number, cast in enumerate(tables.values(), 1):
        printed = opened(tmp_path / f"output/table-{number}", is_selection=True)
        ids = {id_ for page in printed.manifest for id_ in page["ids"]}
        assert ids - {"blank"} == {*map(str.lower, cast)}
        assert sorted(page_size(printed.pdf[0])) == [215.9, 279.4]


def test_build_returns_the_files_that_it_wrote_and_the_warnings(tmp_path):
    pack = extending("yonkers", tmp_path / "pack")
    (pack / "stray.png").touch()
    built = printkit.build(pack, only="ruler", out=tmp_path / "out")
    assert set(built.files) == {file for file in built.folder.iterdir() if file.is_file()}
    assert built.files[0] == tmp_path / "out/selection.pdf"
    assert [warning.code for warning in built.warnings] == ["unused-file"]


def test_check_returns_the_problems_that_build_raises(tmp_path):
    pack = extending("yonkers", tmp_path / "pack", "paper: a5\nink: sepia\n")
    found = printkit.check(pack)
    assert [str(problem.where) for problem in found] == ["pack.yaml:2", "pack.yaml:3"]
    with pytest.raises(printkit.ContentError) as raised:
        printkit.build(pack, out=tmp_path / "out")
    assert list(raised.value.problems) == found
    assert not (tmp_path / "out").exists()
    assert printkit.check("yonkers") == []


@pytest.mark.parametrize(
    ("name", "value"),
    [("paper", "a5"), ("players", 9), ("players", 2.5), ("scale", 3), ("survivors", "Bil")],
)
def test_a_wrong_option_gets_the_command_lines_error(name, value):
    with pytest.raises(printkit.UsageError) as raised:
        printkit.build("left-416-dead", **{name: value})
    assert run("build", f"--{name}", value).stderr == f"printkit: {raised.value}\n"


@pytest.mark.parametrize(
    ("options", "advice"),
    [({"quick": "no"}, "True or False"), ({"papre": "a4"}, "`paper`"), ({"only": [3]}, "as text")],
)
def test_what_only_python_can_get_wrong_is_refused(options, advice):
    with pytest.raises(printkit.UsageError, match=advice):
        printkit.check(**options)


def test_plain_values_are_read():
    given = {"paper": "Letter", "ink": "color", "survivors": "Bill, Zoey", "scale": "32mm"}
    read = {"paper": Paper.LETTER, "ink": Ink.COLOUR, "survivors": ("Bill", "Zoey"), "scale": 32}
    assert read_choices(given | {"svg": None}) == read


def test_every_option_is_typed_and_on_the_command_line():
    names = {field.name for field in fields(Options)}
    assert names == set(printkit.Choices.__annotations__) == {*OF_PAGES, *OF_FILES}


def test_importing_loads_no_library():
    program = (
        "import sys; old = {*sys.modules}; import printkit;"
        "print(*{m.partition('.')[0] for m in {*sys.modules} - old} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "printkit\n"


def test_a_script_needs_no_main_guard_where_workers_are_spawned(tmp_path):
    (tmp_path / "script.py").write_text(UNGUARDED)
    said = subprocess.check_output([sys.executable, "script.py"], cwd=tmp_path, text=True)
    assert said.split() == ["run", "selection.pdf"]

"""Writes small packs for tests, and checks them."""

from pathlib import Path
from textwrap import dedent

from printkit.pipeline.job import prepare
from printkit.problems import Problems

ROOT = Path(__file__).parents[1]


def write_pack(folder, files=(), manifest="title: Friday group\nextends: left-416-dead\n"):
    for name, text in {"pack.yaml": manifest, **dict(files)}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def extending(base, folder, settings="", **kinds):
    """Writes the text of each kind as `<kind>/own.yaml`, or as `own.md` for rules."""
    files = {
        f"{kind}/own.{'md' if kind == 'rules' else 'yaml'}": dedent(text).lstrip()
        for kind, text in kinds.items()
    }
    return write_pack(folder, files, f"extends: {base}\n{dedent(settings)}")


def content_of(pack, **options):
    return prepare(str(pack), options, Problems()).content


def problems_of(pack, **options):
    """Its errors and its warnings."""
    problems = Problems()
    with problems.catching():
        prepare(str(pack), options, problems)
    return list(problems)


def line_of(folder, problem):
    """The text of the line that a problem points to, which must be in the pack's own files."""
    assert not problem.where.bundled, problem
    (file,) = (path for path in folder.rglob("*.*") if path.as_posix().endswith(problem.where.file))
    return file.read_text("utf-8").splitlines()[problem.where.line - 1].strip(" -")

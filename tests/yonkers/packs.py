"""Small packs that extend the bundled one."""

from functools import cache
from textwrap import dedent

from printkit.pipeline.job import prepare
from printkit.problems import ContentError, Problems
from printkit.resources import CONTENT
from tests.pages import write_pack

SECRET = (CONTENT / "yonkers/secrets/sealed-orders.yaml").read_text("utf-8")


@cache
def bundled():
    return prepare("yonkers", {}, Problems()).content


def own_pack(folder, settings="", **kinds):
    """Writes each kind's text as `<kind>/own.yaml`, or `rules/own.md`."""
    files = {
        f"{kind}/own.{'md' if kind == 'rules' else 'yaml'}": dedent(text)
        for kind, text in kinds.items()
    }
    return write_pack(folder, files, "extends: yonkers\n" + dedent(settings))


def problems_of(folder):
    problems = Problems()
    try:
        prepare(str(folder), {}, problems)
    except ContentError as error:
        return list(error.problems)
    return list(problems)


def line_of(folder, problem):
    """The text of the line that a problem points to, which must be in the pack's own files."""
    assert not problem.where.bundled, problem
    (file,) = (path for path in folder.rglob("*.*") if path.as_posix().endswith(problem.where.file))
    return file.read_text("utf-8").splitlines()[problem.where.line - 1].strip(" -")

"""Small packs that extend the bundled one."""

from dataclasses import replace
from functools import cache
from textwrap import dedent

from ruamel.yaml import YAML

from printkit.games.left416 import GAME
from printkit.problems import ContentError, Problems
from printkit.validate.pack import open_pack

MEG = {
    "name": "Meg",
    "concept": "Unflappable Teacher",
    "fa": 4,
    "nfa": 7,
    "main_weapon": "Uzi",
    "goal": "Find the school bus.",
}


def validated(reference, problems, **options):
    pack = open_pack(str(reference), problems)
    return GAME.validate(pack, replace(pack.options, **options), problems)


@cache
def bundled(**options):
    return validated("left-416-dead", Problems(), **options)


def write_pack(folder, settings="", **kinds):
    """Writes each kind as `<kind>/own.yaml`, or as `own.md` if it is given as text."""
    (folder / "pack.yaml").write_text("extends: left-416-dead\n" + dedent(settings), "utf-8")
    for kind, items in kinds.items():
        own = folder / kind.replace("_", "-") / "own.yaml"
        own.parent.mkdir(exist_ok=True)
        if isinstance(items, str):
            own.with_suffix(".md").write_text(dedent(items), "utf-8")
        else:
            YAML().dump(items, own)
    return folder


def content_of(folder, **options):
    return validated(folder, Problems(), **options)


def problems_of(folder, **options):
    problems = Problems()
    try:
        validated(folder, problems, **options)
    except ContentError as error:
        return list(error.problems)
    return list(problems)


def line_of(folder, problem):
    """The text of the line that a problem points to, in the pack's own files."""
    (file,) = (path for path in folder.rglob("*.*") if path.as_posix().endswith(problem.where.file))
    return file.read_text("utf-8").splitlines()[problem.where.line - 1].strip(" -")


def scenario(*fights, missions=3, temptations=(), **fields):
    """A scenario whose first Mission has these Fights."""

    def mission(fights, temptations=()):
        return {
            "name": "Walk",
            "goal": "Get there.",
            "safe_house": "A shed.",
            "fights": [{"name": "Fight", **fight} for fight in fights or [{}]],
            "temptations": list(temptations),
        }

    planned = [mission(fights, temptations), *(mission(()) for _ in range(missions - 1))]
    return {"name": "Outing", "rescue": "By barge.", "missions": planned, **fields}

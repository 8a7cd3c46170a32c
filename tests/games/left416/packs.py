"""Small packs that extend the bundled one."""

from functools import cache
from textwrap import dedent

from ruamel.yaml import YAML

from tests.packs import content_of

MEG = {
    "name": "Meg",
    "concept": "Unflappable Teacher",
    "fa": 4,
    "nfa": 7,
    "main_weapon": "Uzi",
    "goal": "Find the school bus.",
}


@cache
def bundled(**options):
    return content_of("left-416-dead", **options)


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


def chance_of_at_least(dice, total):
    return sum(chance for rolled, chance in dice.distribution().items() if rolled >= total)

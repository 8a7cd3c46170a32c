"""What `printkit new` writes. Each item is fitted to the pack's house rules and content."""

from collections.abc import Mapping, Sequence

from printkit.games.figures import Likeness
from printkit.games.infestation.content import Content, drawing_of
from printkit.games.infestation.models.people import MOST_CARRIED, Character, Gear, Role
from printkit.games.infestation.models.rules import Rules
from printkit.games.infestation.terrain.plans import Setting
from printkit.games.starters import Allowed, Option, Starter, Starters, Values, always
from printkit.problems import Problems
from printkit.validate.pack import Pack


def _roles(pack: Pack) -> Mapping[str, Sequence[str]]:
    return {"role": [role.name for role in pack.items("roles", Role, Problems())]}


def _allowed(pack: Pack) -> Mapping[str, Allowed]:
    gear = pack.items("gear", Gear, Problems())
    return {
        "role": Allowed(
            "The role rolls their kit, and gives any score that they lack.",
            [Option(name) for name in _roles(pack)["role"]],
        ),
        "kit": Allowed(
            f"Choose up to {MOST_CARRIED}, or choose nothing and let the role roll it.",
            [Option(each.name, each.rule, drawing_of(each)) for each in gear],
            repeats=True,
        ),
    }


def _likeness(content: Content, who: Character) -> Likeness:
    from printkit.games.infestation.sheets.art.cast import likeness  # Sheets are slow to import.

    return likeness(content, who)


def _character(pack: Pack, given: Values) -> Values:
    role = next(iter(_roles(pack)["role"]), "Civilian")
    return {"role": role, "concept": "Reluctant Volunteer", "look": {}}


def _role(pack: Pack, given: Values) -> Values:
    gear = [each.name for each in pack.items("gear", Gear, Problems())]
    steps = zip(gear, ("100%", "1 in 3"), strict=False)
    return {"kit": [{"gear": [name], "chance": chance} for name, chance in steps]}


def _chart(pack: Pack, given: Values) -> Values:
    most = pack.rules(Rules, Problems()).sections
    size = dict.fromkeys(("width", "length"), most.largest_square)
    rooms = (
        {"name": "Shop", **size, "door": "stout", "up": "stairs"},
        {"name": "Flat", **size, "door": "light"},
    )
    return {"floors": [{"sections": [room]} for room in rooms]}


def _tile(pack: Pack, given: Values) -> Values:
    setting = given.get("setting", Setting.STREET.value)
    furnish = ["traffic"] if setting == Setting.STREET else ["office", "store"]
    return {"setting": setting, "layout": "straight", "furnish": furnish}


_TABLE = always(
    roll="d6",
    rows=[
        {"score": "1-3", "result": "Nothing"},
        {"score": "4-5", "result": "Supplies"},
        {"score": 6, "result": "One zombie"},
    ],
)
_SCENARIO = always(
    situation="The district pump has stopped, and the taps are running brown.",
    goal="Reach the pump house and start it again.",
    twist="A running pump can be heard for streets around.",
)
_ZOMBIE = always(
    profile={"ws": 2, "bs": 0, "s": 3, "t": 3, "w": 1, "i": 1, "a": 1, "ld": 10}, text="Shambles."
)
_RULE = always(text="A stuck door opens on a 5 or 6.")

STARTERS = Starters(
    Rules,
    (
        Starter(
            "character",
            "characters",
            _character,
            questions=("role", "concept"),
            choices=_roles,
            shown_on=("card:{id}", "minis:{id}"),
            allowed=_allowed,
            likeness=_likeness,
        ),
        Starter("role", "roles", _role, shown_on=("table:kit",)),
        Starter("gear", "gear", always(use="hand"), carried_by="character"),
        Starter("zombie", "zombies", _ZOMBIE, shown_on=("profiles",)),
        Starter("table", "tables", _TABLE, shown_on=("table:chance",)),
        Starter("scenario", "scenarios", _SCENARIO, shown_on=("scenario:{id}",)),
        Starter("chart", "charts", _chart, shown_on=("chart:{id}",)),
        Starter("tile", "tiles", _tile, shown_on=("square-tile:{id}", "hex-tile:{id}")),
        Starter("rule", "rules", _RULE, shown_on=("table:chance",)),
    ),
)

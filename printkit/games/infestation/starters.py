"""What `printkit new` writes. Each item is fitted to the pack's house rules and content."""

from collections.abc import Mapping, Sequence

from printkit.fields import slug
from printkit.games.infestation.models.people import Gear, Role
from printkit.games.infestation.models.rules import Rules
from printkit.games.infestation.terrain.plans import Setting
from printkit.games.starters import Starter, Starters, Values
from printkit.problems import Problems
from printkit.validate.pack import Pack


def _roles(pack: Pack) -> Mapping[str, Sequence[str]]:
    return {"role": [role.name for role in pack.items("roles", Role, Problems())]}


def _character(pack: Pack, given: Values) -> Values:
    role = next(iter(_roles(pack)["role"]), "Civilian")
    return {"role": role, "concept": "Reluctant Volunteer", "look": {}}


def _role(pack: Pack, given: Values) -> Values:
    gear = [each.name for each in pack.items("gear", Gear, Problems())]
    steps = zip(gear, ("100%", "1 in 3"), strict=False)
    return {"kit": [{"gear": [name], "chance": chance} for name, chance in steps]}


def _gear(pack: Pack, given: Values) -> Values:
    return {"use": "hand"}


def _table(pack: Pack, given: Values) -> Values:
    rows = (("1-3", "Nothing"), ("4-5", "Supplies"), (6, "One zombie"))
    return {"roll": "d6", "rows": [{"score": score, "result": result} for score, result in rows]}


def _scenario(pack: Pack, given: Values) -> Values:
    return {
        "situation": "The district pump has stopped, and the taps are running brown.",
        "goal": "Reach the pump house and start it again.",
        "twist": "A running pump can be heard for streets around.",
    }


def _chart(pack: Pack, given: Values) -> Values:
    most = pack.rules(Rules, Problems()).sections
    size = {"width": min(most.side, int(most.area**0.5))}
    size["length"] = size["width"]
    rooms = (
        {"name": "Shop", **size, "door": "stout", "up": "stairs"},
        {"name": "Flat", **size, "door": "light"},
    )
    return {"floors": [{"sections": [room]} for room in rooms]}


def _tile(pack: Pack, given: Values) -> Values:
    setting = given.get("setting", Setting.STREET.value)
    furnish = ["traffic"] if setting == Setting.STREET else ["office", "store"]
    return {"setting": setting, "layout": "straight", "furnish": furnish}


def _rule(pack: Pack, given: Values) -> Values:
    """Passages of the topic `house` are printed with the tables, however many there are."""
    return {"id": slug(f"house-{slug(given['name'])}"), "text": "A stuck door opens on a 5 or 6."}


STARTERS = Starters(
    Rules,
    (
        Starter("character", "characters", _character, None, ("role", "concept"), _roles),
        Starter("role", "roles", _role),
        Starter("gear", "gear", _gear),
        Starter("table", "tables", _table),
        Starter("scenario", "scenarios", _scenario),
        Starter("chart", "charts", _chart),
        Starter("tile", "tiles", _tile),
        Starter("rule", "rules", _rule),
    ),
)

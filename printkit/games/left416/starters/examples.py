"""Small, playable items to edit."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice

from printkit.fields import slug
from printkit.games.left416.models.gear import Weapon
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.models.terms import Range, Slot
from printkit.games.starters import Values
from printkit.problems import Problems
from printkit.validate.buildings import Building
from printkit.validate.pack import Pack

_LEGS = (  # a Mission's name, goal and Safe House, and its two Fights
    ("Out of Doors", "Get off this street.", "A flat over a shop.", "The stairs", "The junction"),
    ("Across Town", "Cross the river.", "A pumping station.", "The market", "The bridge"),
    ("Nearly There", "Find a way to signal.", "A site office.", "The car park", "The fence"),
)


def weapon_choices(pack: Pack) -> Mapping[str, Sequence[str]]:
    return dict.fromkeys(Range, tuple(map(str, pack.rules(Rules, Problems()).ladder)))


def weapon(pack: Pack, given: Values) -> Values:
    rules = pack.rules(Rules, Problems())
    parent = pack.items("weapons", Weapon, Problems()).get(given.get("improves", ""))
    if parent:
        return _improved(parent, rules, given)
    slot = given.get("slot", Slot.PISTOL.value)
    if slot == Slot.GRENADE:
        return {"slot": slot, "effects": [{"effect": "blast", "kills": "d10"}]}
    weak, strong = (kills.written for kills in rules.ladder[:3][-2:])
    typed = [given[range_] for range_ in Range if range_ in given]
    if slot == Slot.FIXED:
        return {"slot": slot, **dict.fromkeys(Range, typed[0] if typed else strong)}
    usual = {"close": strong} if slot == Slot.HAND else {"close": strong, "near": weak}
    return {"slot": slot} | ({} if typed else usual)


def _improved(parent: Weapon, rules: Rules, given: Values) -> Values:
    """One step better at the nearest range that can be, unless a flag names the range."""
    ranges = {range_: kills for range_, kills in parent.ranges.items() if kills}
    steps = [(r, better) for r, kills in ranges.items() if (better := rules.step_up(kills))]
    if not any(range_ in given for range_ in Range):
        ranges.update(steps[:1])
    return {"slot": parent.slot.value, **{r: kills.written for r, kills in ranges.items()}}


def first_aid(pack: Pack, given: Values) -> Values:
    return {} if "heals_to" in given else {"heals": 1}


def special(pack: Pack, given: Values) -> Values:
    return {
        "cost": 2,
        "one_per": 2,
        "effects": [{"effect": "pin"}, {"effect": "maul", "hits": 1}, {"effect": "release"}],
        "headline": "Keep your distance",
        "recognise": "It was somebody once. It is quicker now.",
        "advice": "Stay within reach of a friend.",
        "look": {},
    }


def achievement(pack: Pack, given: Values) -> Values:
    if "text" in given:
        return {}
    return {"text": "Free {{ count }} friends in one Campaign.", "event": "free", "count": 3}


def scenario(pack: Pack, given: Values) -> Values:
    count = pack.rules(Rules, Problems()).fewest_missions
    specials = sorted(pack.items("infected", Special, Problems()), key=lambda one: one.cost)
    cheapest = [one.name for one in specials[:2]]
    buildings = pack.items("buildings", Building, Problems())
    return {
        "rescue": "By boat, from the old ferry pier.",
        "broadcast": "A boat will wait at the pier until dawn. Bring only what you can run with.",
        "truth": "The skipper has come back for one person, and it is none of the Survivors.",
        "any_goal": "Whatever a Survivor is looking for, somebody saw it go towards the pier.",
        "buildings": [name for name in ("safe-house", "shop") if name in buildings],
        "missions": [_mission(leg, cheapest) for leg in islice(cycle(_LEGS), count)],
        "finale": {
            "rescued": "The pier slides into the fog. Somebody puts the kettle on.",
            "all_dead": "The boat waits until dawn, as promised.",
        },
        "people": [
            {
                "name": "The skipper",
                "about": "A stocky woman of sixty, in a navy jumper and a cap.",
                "wants": "To leave on time.",
                "offers": "A place on deck.",
                "secret": "Her brother is still ashore.",
            }
        ],
        "web": [
            {"name": "The pier", "note": "Lit up, and very exposed.", "links": ["The skipper"]},
            {"name": "The skipper", "kind": "person", "note": "Will not wait.", "links": ["Fog"]},
            {"name": "Fog", "kind": "condition", "note": "Hides them as well as you."},
        ],
    }


def _mission(leg: Sequence[str], specials: Sequence[str]) -> Values:
    name, goal, safe_house, first, second = leg
    return {
        "name": name,
        "goal": goal,
        "safe_house": safe_house,
        "fights": [
            {"name": first, "specials": specials[:1]},
            {"name": second, "share": 2, "specials": specials[::-1]},
        ],
        "temptations": [{"lure": "Someone is calling for help, two streets out of the way."}],
    }


def building(pack: Pack, given: Values) -> Values:
    shape = given.get("shape", "building")
    if shape != "building":
        return {"facade": {"picture": "helicopter"} if shape == "stand-up" else {}}
    return {"width": 6, "depth": 4.5, "storeys": 1, "roof": "gable", "facade": {}}


def rule(pack: Pack, given: Values) -> Values:
    """A passage is printed only if a sheet asks for its topic, and any number may be mods."""
    return {
        "id": slug(f"mod-{slug(given['name'])}"),
        "text": "Once a Mission, a Survivor may give the GM {{ tokens[1] }} to roll a test again.",
    }

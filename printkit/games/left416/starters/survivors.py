"""Rolling up a Survivor."""

from collections.abc import Mapping, Sequence

from printkit.art.chance import lot
from printkit.art.descriptions.reader import read_description
from printkit.art.figures.completion import complete
from printkit.art.figures.look import Look
from printkit.art.gear import gear_for
from printkit.fields import slug
from printkit.games.figures import Likeness
from printkit.games.left416.content import Content
from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.models.survivors import Survivor
from printkit.games.left416.models.terms import Slot
from printkit.games.left416.odds import pass_chance
from printkit.games.left416.starters import tables
from printkit.games.starters import Allowed, Option, Values
from printkit.problems import Problems
from printkit.validate.pack import Pack

#: What a seed settles of a look. The rest follows from these and the Concept.
_ROLLED_LOOK = ("build", "age", "skin", "face", "hair", "hair_colour", "pose")


def choices(pack: Pack) -> Mapping[str, Sequence[str]]:
    rules = pack.rules(Rules, Problems())
    scores = [str(score) for score in rules.legal_scores]
    return {"fa": scores, "nfa": scores, "main_weapon": rules.main_weapons}


def allowed(pack: Pack) -> Mapping[str, Allowed]:
    rules = pack.rules(Rules, Problems())
    weapons = pack.items("weapons", Weapon, Problems())
    aids = pack.items("first-aid", FirstAid, Problems())

    def scores(other: str) -> list[Option]:
        odds = {score: float(pass_chance(score, rules)) for score in rules.legal_scores}
        return [Option(n, f"{p:.0%}", sets={other: rules.points - n}) for n, p in odds.items()]

    def gear(names: Sequence[str]) -> list[Option]:
        found = (weapons.get(name) or aids.get(name) for name in names)
        return [_gear_option(item) for item in found if item]

    extras = [each for each in gear(rules.extras) if each.slot not in (Slot.MAIN, Slot.FIXED)]
    kit = ", ".join(str(each.value) for each in gear(rules.kit)) or "nothing"
    more = "One item fits each slot." if extras else "To allow more, list `extras` in house rules."
    return {
        "concept": Allowed(
            f"Up to {rules.concept_adjectives} adjectives, then an occupation: Weary Postman."
        ),
        "goal": Allowed(
            f"At most {rules.goal_sentences} sentences. A bundled Survivor who gets a new Goal "
            "loses their scenario hooks."
        ),
        "fa": Allowed(
            f"Fighting Ability. A test passes if a d{rules.die} rolls the score or less.",
            scores("nfa"),
        ),
        "nfa": Allowed(
            f"Non-Fighting Ability. The two scores share {rules.points} points, so raising one "
            "lowers the other.",
            scores("fa"),
        ),
        "main_weapon": Allowed(
            "A Survivor starts with one of these. The dice are its kills at each range.",
            gear(rules.main_weapons),
        ),
        "gear": Allowed(f"Everyone also starts with: {kit}. {more}", extras),
    }


def _gear_option(item: Weapon | FirstAid) -> Option:
    if isinstance(item, FirstAid):
        return Option(item.name, drawing=item.drawing)
    kills = (f"{range_.title()} {dice}" for range_, dice in item.ranges.items() if dice)
    return Option(item.name, " · ".join(kills), item.drawing or gear_for(item.name), item.slot)


def likeness(content: Content, who: Survivor) -> Likeness:
    from printkit.games.left416.sheets import figures  # Sheets are slow to import.

    return figures.likeness(content, who)


def draft(pack: Pack, given: Values) -> Values:
    return _essentials(pack, given, slug(given["name"])) | {"look": {}}


def roll(pack: Pack, given: Values, seed: str) -> Values:
    taken = pack.items("survivors", Survivor, Problems())
    free = [name for name in tables.NAMES if name not in taken]
    name = given.get("name") or lot(seed, "name", free or [f"Stranger {seed}"])
    survivor = _essentials(pack, given, seed)
    description = read_description(name, given.get("concept", survivor["concept"]))
    look = complete(Look(), f"{slug(name)} {seed}", description)
    return survivor | {
        "name": name,
        "quote": lot(seed, "quote", tables.QUOTES),
        "about": f"{lot(seed, 'manner', tables.MANNERS)} {lot(seed, 'past', tables.PASTS)}",
        "look": {key: getattr(look, key) for key in _ROLLED_LOOK},
    }


def _essentials(pack: Pack, given: Values, seed: str) -> dict[str, object]:
    rules = pack.rules(Rules, Problems())
    fa = _fighting_ability(rules, given, seed)
    adjective, job = lot(seed, "adjective", tables.ADJECTIVES), lot(seed, "job", tables.JOBS)
    return {
        "concept": f"{adjective} {job}",
        "fa": fa,
        "nfa": rules.points - fa,
        "main_weapon": lot(seed, "weapon", rules.main_weapons),
        "goal": lot(seed, "goal", tables.GOALS),
    }


def _fighting_ability(rules: Rules, given: Values, seed: str) -> int:
    """Either score settles the other."""
    if isinstance(fa := given.get("fa"), int):
        return fa
    if isinstance(nfa := given.get("nfa"), int):
        return rules.points - nfa
    return int(lot(seed, "fa", map(str, rules.legal_scores or [rules.points // 2])))

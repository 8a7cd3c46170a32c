"""Rolling up a Survivor."""

from collections.abc import Mapping, Sequence

from printkit.art.chance import lot
from printkit.art.descriptions.reader import read_description
from printkit.art.figures.completion import complete
from printkit.art.figures.look import Look
from printkit.fields import slug
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.models.survivors import Survivor
from printkit.games.left416.starters import tables
from printkit.games.starters import Values
from printkit.problems import Problems
from printkit.validate.pack import Pack

#: What a seed settles of a look. The rest follows from these and the Concept.
_ROLLED_LOOK = ("build", "age", "skin", "face", "hair", "hair_colour", "pose")


def choices(pack: Pack) -> Mapping[str, Sequence[str]]:
    rules = pack.rules(Rules, Problems())
    scores = [str(score) for score in rules.legal_scores]
    return {"fa": scores, "nfa": scores, "main_weapon": rules.main_weapons}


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

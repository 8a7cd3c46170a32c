"""What `printkit new` writes. Each item is fitted to the pack's house rules and content."""

from collections.abc import Mapping, Sequence

from printkit.games.figures import Likeness
from printkit.games.starters import Allowed, Option, Starter, Starters, Values, always
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.models.items import MOST_PERKS, Character, Perk, Weapon
from printkit.games.the_fight.models.rules import Rules
from printkit.problems import Problems
from printkit.validate.pack import Pack


def _choices(pack: Pack) -> Mapping[str, Sequence[str]]:
    rules = pack.rules(Rules, Problems())
    return {
        "skill": rules.skills,
        "kind": [each.kind for each in rules.contact],
        "weapon": [weapon.name for weapon in pack.items("weapons", Weapon, Problems())],
    }


def _allowed(pack: Pack) -> Mapping[str, Allowed]:
    rules = pack.rules(Rules, Problems())
    weapons, perks = (
        pack.items("weapons", Weapon, Problems()),
        pack.items("perks", Perk, Problems()),
    )
    return {
        "brawn": Allowed(
            f"The wound threshold is {rules.threshold}, plus Brawn and any perks.",
            [Option(brawn) for brawn in range(rules.highest_brawn + 1)],
        ),
        "weapon": Allowed(
            "Each weapon is rolled with one skill.",
            [Option(w.name, f"Damage {w.damage} · {w.skill}", w.picture) for w in weapons],
        ),
        "skills": Allowed(
            f"Each runs from 0 to {rules.highest_skill}.",
            [Option(rating) for rating in rules.skill_ratings],
            keys=rules.skills,
        ),
        "perks": Allowed(
            f"Up to {MOST_PERKS} are held at the start, and none twice.",
            [Option(perk.name, f"{perk.cost} points") for perk in perks],
        ),
    }


def _likeness(content: Content, who: Character) -> Likeness:
    from printkit.games.the_fight.sheets.cast import likeness  # Sheets are slow to import.

    return likeness(content, who)


def _weapon(pack: Pack, given: Values) -> Values:
    return {"damage": 3, "skill": _choices(pack)["skill"][0]}


def _character(pack: Pack, given: Values) -> Values:
    rules = pack.rules(Rules, Problems())
    return {
        "concept": "Passer-by",
        "brawn": rules.highest_brawn // 2,
        "weapon": next(iter(_choices(pack)["weapon"]), "Pistol"),
        "skills": dict.fromkeys(rules.skills, 1),
        "look": {},
    }


def _threat(pack: Pack, given: Values) -> Values:
    kind, tell = _choices(pack)["kind"][0], "Something wet, dragged along the corridor."
    return {"kind": kind, "rating": 5, "toughness": 4, "tell": tell, "look": {}}


_PERK = always(cost=40, text="Clearing a jam no longer costs your action.")
_MAP = always(
    areas=[{"name": "Hall", "first": "E3", "last": "K7"}],
    doorways=[["D5", "E5"]],
    pins=[{"name": "Power", "square": "K3", "shows": "generator"}],
)
_RULE = always(text="Whoever hesitates acts after contact.")

STARTERS = Starters(
    Rules,
    (
        Starter("weapon", "weapons", _weapon, choices=_choices, shown_on=("gear",)),
        Starter(
            "character",
            "characters",
            _character,
            questions=("concept", "brawn", "weapon"),
            choices=_choices,
            shown_on=("character-sheet:{id}", "card:{id}"),
            allowed=_allowed,
            likeness=_likeness,
        ),
        Starter(
            "threat",
            "threats",
            _threat,
            questions=("kind", "rating", "toughness", "tell"),
            choices=_choices,
            shown_on=("threat:{id}",),
        ),
        Starter("perk", "perks", _PERK, shown_on=("gear",)),
        Starter("map", "maps", _MAP, shown_on=("map:{id}",)),
        Starter("rule", "rules", _RULE, shown_on=("house-rules",)),
    ),
)

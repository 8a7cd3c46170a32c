"""What `printkit new` writes. Each item is fitted to the pack's house rules and content."""

from printkit.games.left416.models.rules import Rules
from printkit.games.left416.starters import examples, survivors
from printkit.games.starters import Starter, Starters

STARTERS = Starters(
    Rules,
    (
        Starter(
            "survivor",
            "survivors",
            survivors.draft,
            survivors.roll,
            questions=("concept", "fa", "main_weapon", "goal", "quote"),
            choices=survivors.choices,
        ),
        Starter("weapon", "weapons", examples.weapon, choices=examples.weapon_choices),
        Starter("first-aid", "first-aid", examples.first_aid),
        Starter("infected", "infected", examples.special),
        Starter("achievement", "achievements", examples.achievement),
        Starter("scenario", "scenarios", examples.scenario),
        Starter("building", "buildings", examples.building),
        Starter("rule", "rules", examples.rule),
    ),
)

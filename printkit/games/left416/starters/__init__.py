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
            shown_on=("card:{id}", "minis:{id}"),
            allowed=survivors.allowed,
            likeness=survivors.likeness,
        ),
        Starter(
            "weapon",
            "weapons",
            examples.weapon,
            choices=examples.weapon_choices,
            shown_on=("gear:{id}",),
        ),
        Starter("first-aid", "first-aid", examples.first_aid, shown_on=("gear:{id}",)),
        Starter("infected", "infected", examples.special, shown_on=("poster:{id}", "minis:{id}")),
        Starter("achievement", "achievements", examples.achievement, shown_on=("player-sheet",)),
        Starter(
            "scenario", "scenarios", examples.scenario, shown_on=("spider:{id}", "mission:{id}")
        ),
        Starter("building", "buildings", examples.building, shown_on=("building:{id}",)),
        Starter("rule", "rules", examples.rule, shown_on=("gm-guide:variants",)),
    ),
)

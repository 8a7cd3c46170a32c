"""Kit and quality names, and the rolls that the rules ask for."""

from printkit.games.yonkers.checks.library import Library
from printkit.games.yonkers.models.items import Human, Kit, Use
from printkit.games.yonkers.models.rules import Rules, Zombies
from printkit.problems import Problems
from printkit.wording import quoted, suggestion

MOST_HUMANS = 99


def check_forces(library: Library, problems: Problems) -> None:
    _quality(library.rules.zombies, library.rules, problems)
    _rolls(library.rules, problems)
    library.kit.check(lambda kit: _ammunition(kit, problems))
    library.humans.check(
        lambda human: _quality(human, library.rules, problems),
        lambda human: _kit(human, library, problems),
    )
    for extra in list(library.humans)[MOST_HUMANS:][:1]:
        message = f"A pack may have {MOST_HUMANS} humans, and this is one more. Omit some."
        problems.error(extra.where, "too-many-humans", message)


def _quality(troops: Human | Zombies, rules: Rules, problems: Problems) -> None:
    if troops.quality.casefold() not in map(str.casefold, rules.qualities):
        problems.error(
            troops.at("quality"),
            "unknown-quality",
            f"There is no quality {quoted(troops.quality)}."
            f"{suggestion(troops.quality, rules.qualities)} "
            "A new one goes under `house_rules: qualities` in pack.yaml.",
        )


def _kit(human: Human, library: Library, problems: Problems) -> None:
    carried = [library.kit.find(name, problems) for name in human.kit]
    armour = [kit.name for kit in carried if kit and kit.use is Use.ARMOUR]
    if len(armour) > 1:
        message = f"{' and '.join(armour)} cannot be worn together. Keep one suit of armour."
        problems.error(human.at("kit"), "two-armours", message)


def _ammunition(kit: Kit, problems: Problems) -> None:
    if kit.ammunition and kit.use is not Use.GUN:
        message = "Only a gun has `ammunition`. Leave it out, or set `use: gun`."
        problems.error(kit.at("ammunition"), "not-a-gun", message)


def _rolls(rules: Rules, problems: Problems) -> None:
    asked = ((rules, "infection"), (rules.ammunition, "single"), (rules.ammunition, "burst"))
    for owner, key in asked:
        if (roll := getattr(owner, key)) > rules.die:
            where = owner.at(key) if not owner.at(key).bundled else rules.at("die")
            message = f"`{key}` is {roll}, which a d{rules.die} never rolls. Try {rules.die}."
            problems.error(where, "impossible-roll", message)

"""A Special's effects must make sense together."""

from collections.abc import Iterator

from printkit.games.left416.models.effects import (
    Attack,
    Charge,
    Depart,
    Dodge,
    Dormant,
    Drag,
    Frenzy,
    Haul,
    Maul,
    Pin,
    Release,
    Ride,
    Shield,
    SpecialEffect,
)
from printkit.games.left416.models.infected import Rolls, Special
from printkit.problems import Problems
from printkit.validate.catalogue import Catalogue
from printkit.validate.models import unless_broken
from printkit.wording import quoted


def check_specials(specials: Catalogue[Special], problems: Problems) -> None:
    bearers: dict[object, Special] = {}

    def emblem(special: Special) -> None:
        if special.emblem and (first := bearers.setdefault(special.emblem, special)) is not special:
            message = f"{quoted(first.name)} has this emblem too. Choose another, or remove this."
            problems.error(special.at("emblem"), "duplicate", message)

    def effects(special: Special) -> None:
        if not special.effects and not special.rules:
            message = "This Special does nothing. Give it `effects`, or `rules` in your own words."
            problems.error(special.at("effects"), "effects", message)
        for effect in special.effects:
            with unless_broken():
                for fault in _faults(special, effect):
                    problems.error(effect.where, "effects", f"`{effect.effect}` {fault}")

    def toughness(special: Special) -> None:
        if special.hard_kills is not None and special.hard_kills < special.kills:
            problems.error(
                special.at("hard_kills"),
                "hard-mode",
                f"It takes {special.kills} kills, but only {special.hard_kills} in Hard Mode, "
                "which is never easier. Raise `hard_kills` or remove it.",
            )

    specials.check(effects, toughness, emblem)


def _faults(special: Special, effect: SpecialEffect) -> Iterator[str]:
    if special.effect(type(effect)) is not effect:
        yield "is here twice; a Special has each effect once. Remove one."
    if isinstance(effect, Haul | Maul | Release | Shield) and not special.effect(Pin):
        yield "concerns a pinned victim, and this Special pins nobody. Add a `pin` effect."
    if isinstance(effect, Ride) and special.effect(Drag) is not None:
        yield "moves the victim, and so does `drag`. Remove one."
    if isinstance(effect, Attack | Dodge) and special.rolls is Rolls.NEVER:
        yield "needs a die, and this Special never rolls. Remove `rolls: never`."
    if isinstance(effect, Pin | Charge | Dormant | Frenzy | Depart) and special.targets == "range":
        yield "needs one Survivor as its Target. Remove `targets: range`."

"""The options whose meaning is up to each game: who plays, which scenario, and what is refused."""

from collections.abc import Mapping

from printkit.options import Options
from printkit.problems import Location, Problems, UsageError
from printkit.validate.catalogue import Catalogue, T
from printkit.validate.pack import Pack


def refuse_options(
    reasons: Mapping[str, str], pack: Pack, options: Options, problems: Problems
) -> None:
    """Options that mean nothing in a game are refused, never ignored.

    `reasons` has a sentence or two for each field of `Options` that must be left alone.
    """
    for option, why in reasons.items():
        if getattr(pack.options, option):
            problems.error(pack.at(option), "no-such-option", f"{why} Remove `{option}`.")
        elif getattr(options, option):
            raise UsageError(f"{why} Leave out --{option.replace('_', '-')}.")


def chosen_cast(people: Catalogue[T], options: Options, problems: Problems) -> tuple[T, ...]:
    """Those named, or else everyone. A quick pack has one for each player, its own people first."""
    if options.survivors:
        found = (people.find(name, problems) for name in options.survivors)
        return tuple({person.id: person for person in found if person}.values())
    if options.quick:
        return tuple(sorted(people, key=lambda person: person.where.bundled)[: options.players])
    return tuple(people)


def chosen_scenario(
    scenarios: Catalogue[T], options: Options, home: Location, problems: Problems
) -> T | None:
    """The one named, or else the first. `home` is blamed if there is none."""
    if options.scenario:
        return scenarios.find(options.scenario, problems)
    if scenarios.first is None and not problems.has_errors:
        message = "A pack needs a scenario. Write one in scenarios/, or take one off `omit`."
        problems.error(home, "no-scenario", message)
    return scenarios.first

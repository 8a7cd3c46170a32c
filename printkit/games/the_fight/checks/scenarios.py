"""A scenario must suit the pack's maps, threats and wheel."""

from collections.abc import Iterator

from printkit.games.the_fight.content import Library
from printkit.games.the_fight.models.scenarios import Scenario
from printkit.problems import Location, Problems
from printkit.validate.catalogue import Catalogue


def playable_scenarios(library: Library, problems: Problems) -> Catalogue[Scenario]:
    """Checks a pack's own, and puts them first. A bundled one that it has outgrown is left out."""

    def check_own(scenario: Scenario) -> None:
        if not scenario.where.bundled:
            _check(scenario, library, problems)

    def still_fits(scenario: Scenario) -> bool:
        changes = list(_changes(scenario, library))
        for where, change in changes:
            problems.warn(
                where,
                "scenario-left-out",
                f"{scenario.name} is left out, because this {change}. To keep it, copy "
                f"the-fight/{scenario.where.file} into scenarios/ and make it suit. To do without "
                f"it, add `scenarios: [{scenario.id}]` under `omit`.",
            )
        _check(scenario, library, faults := Problems())
        return not changes and not faults.has_errors

    library.scenarios.check(check_own)
    problems.stop_on_errors()
    own = (each for each in library.scenarios if not each.where.bundled)
    bundled = (each for each in library.scenarios if each.where.bundled and still_fits(each))
    return Catalogue("scenarios", [*own, *bundled])


def _changes(scenario: Scenario, library: Library) -> Iterator[tuple[Location, str]]:
    """Each place where a pack changes what a bundled scenario relies on, and what it does there."""
    room = library.maps.get(scenario.map)
    if room and not room.where.bundled:
        yield room.where, f"replaces its map, {scenario.map}"
    elif not room and (where := library.maps.omitted_at(scenario.map)):
        yield where, f"omits its map, {scenario.map}"
    threats = {arrival.threat for wave in scenario.waves for arrival in wave.brings}
    absent = [threat for threat in threats if threat not in library.threats]
    for where in filter(None, map(library.threats.omitted_at, absent)):
        yield where, "omits a threat that it brings"
    if (notches := len(library.rules.wheel)) != len(scenario.notches):
        yield (
            library.rules.at("wheel"),
            f"gives the wheel {notches} notches, not {len(scenario.notches)}",
        )


def _check(scenario: Scenario, library: Library, problems: Problems) -> None:
    library.maps.find(scenario.map, problems)
    for wave in scenario.waves:
        for arrival in wave.brings:
            library.threats.find(arrival.threat, problems)
    if (given := len(scenario.notches)) != (needed := len(library.rules.wheel)):
        message = f"The wheel has {needed} notches, and this has {given}. Write one for each."
        problems.error(scenario.at("notches"), "notch-count", message)

"""A scenario must suit the pack's maps, threats and wheel."""

from printkit.games.the_fight.content import Library
from printkit.games.the_fight.models.scenarios import Scenario
from printkit.problems import Problems
from printkit.validate.catalogue import Catalogue


def playable_scenarios(library: Library, problems: Problems) -> Catalogue[Scenario]:
    """Checks a pack's own, and puts them first. A bundled one that it has outgrown is left out."""

    def check_own(scenario: Scenario) -> None:
        if not scenario.where.bundled:
            _check(scenario, library, problems)

    def still_fits(scenario: Scenario) -> bool:
        _check(scenario, library, faults := Problems())
        return not faults.has_errors and library.maps[scenario.map].where.bundled

    library.scenarios.check(check_own)
    own = (each for each in library.scenarios if not each.where.bundled)
    bundled = (each for each in library.scenarios if each.where.bundled and still_fits(each))
    return Catalogue("scenarios", [*own, *bundled])


def _check(scenario: Scenario, library: Library, problems: Problems) -> None:
    library.maps.find(scenario.map, problems)
    for wave in scenario.waves:
        for arrival in wave.brings:
            library.threats.find(arrival.threat, problems)
    if (given := len(scenario.notches)) != (needed := len(library.rules.wheel)):
        message = f"The wheel has {needed} notches, and this has {given}. Write one for each."
        problems.error(scenario.at("notches"), "notch-count", message)

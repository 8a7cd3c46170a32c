"""From a pack to `Content`: read it, check it, and put its rules into words."""

from printkit.games.casting import usual_cast
from printkit.games.choices import refuse_options
from printkit.games.infestation.checks import Checks
from printkit.games.infestation.content import Content, Library
from printkit.games.infestation.models.people import Character, Gear, Role
from printkit.games.infestation.models.places import Chart, Scenario, Tile
from printkit.games.infestation.models.rules import Rules
from printkit.games.infestation.models.tables import Table
from printkit.games.passages import Rule, passages_of
from printkit.options import Options
from printkit.problems import ContentError, Problems
from printkit.validate.models import Item
from printkit.validate.pack import Pack

MODELS: dict[str, type[Item]] = {
    "characters": Character,
    "roles": Role,
    "gear": Gear,
    "tables": Table,
    "scenarios": Scenario,
    "charts": Chart,
    "tiles": Tile,
    "rules": Rule,
}
_MEANINGLESS = {
    "hard_mode": "Infestation has no Hard Mode. For a harder game, use its optional rules."
}


def validate(pack: Pack, options: Options, problems: Problems) -> Content:
    refuse_options(_MEANINGLESS, pack, options, problems)
    library = _read(pack, problems)
    Checks(library, pack.at("omit"), problems).run()
    written = pack.items("rules", Rule, problems)
    passages = passages_of(written, {"rules": library.rules}, pack.at("omit"), problems)
    chosen = (library.characters.find(name, problems) for name in options.survivors)
    cast = tuple({each.id: each for each in chosen if each}.values())
    scenarios = library.scenarios
    scenario = scenarios.find(options.scenario, problems) if options.scenario else scenarios.first
    if scenario is None and not problems.has_errors:
        message = "A pack needs a scenario. Write one in scenarios/, or take one off `omit`."
        problems.error(pack.at("omit"), "no-scenario", message)
    if problems.has_errors or scenario is None:
        raise ContentError(*problems)
    return Content(
        **vars(library),
        passages=passages,
        players=options.players,
        cast=cast or usual_cast(library.characters, options),
        scenario=scenario,
    )


def _read(pack: Pack, problems: Problems) -> Library:
    pack.check_layout(MODELS, problems)
    rules = pack.rules(Rules, problems)
    return Library(
        rules=rules,
        characters=pack.items("characters", Character, problems),
        roles=pack.items("roles", Role, problems),
        gear=pack.items("gear", Gear, problems),
        tables=pack.items("tables", Table, problems),
        scenarios=pack.items("scenarios", Scenario, problems),
        charts=pack.items("charts", Chart, problems),
        tiles=pack.items("tiles", Tile, problems),
    )

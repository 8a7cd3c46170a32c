"""From a pack to `Content`: read it, check it, and put its rules into words."""

from printkit.games.casting import chosen_cast, chosen_scenario
from printkit.games.choices import refuse_options
from printkit.games.infestation.checks import Checks
from printkit.games.infestation.content import Content, Library
from printkit.games.infestation.models.people import Character, Gear, Role
from printkit.games.infestation.models.places import Chart, Scenario, Tile
from printkit.games.infestation.models.rules import Rules
from printkit.games.infestation.models.tables import Table
from printkit.games.passages import Rule, passages_of
from printkit.options import Options
from printkit.plan.own_pictures import check_pictures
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
    library.characters.check(lambda who: check_pictures(who, who.pictures, options, problems))
    written = pack.items("rules", Rule, problems)
    passages = passages_of(written, {"rules": library.rules}, pack.at("omit"), problems)
    cast = chosen_cast(library.characters, options, problems)
    scenario = chosen_scenario(library.scenarios, options, pack.at("omit"), problems)
    if problems.has_errors or scenario is None:
        raise ContentError(*problems)
    return Content(
        **vars(library),
        passages=passages,
        players=options.players,
        cast=cast,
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

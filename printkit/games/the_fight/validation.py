"""From a pack to `Content`: read it, check it, and put its rules into words."""

from dataclasses import replace

from printkit.games.library import Folders
from printkit.games.options import chosen_cast
from printkit.games.own_rules import StandardRules
from printkit.games.the_fight.checks.items import ItemChecks, check_perks
from printkit.games.the_fight.checks.maps import check_maps
from printkit.games.the_fight.checks.rules import check_rules
from printkit.games.the_fight.checks.scenarios import playable_scenarios
from printkit.games.the_fight.content import Content, Library
from printkit.games.the_fight.models.items import Perk
from printkit.games.the_fight.models.rules import Rules
from printkit.options import Options
from printkit.plan.own_pictures import check_pictures
from printkit.problems import Problems
from printkit.validate.catalogue import Catalogue
from printkit.validate.pack import Pack
from printkit.validate.prose import fill

_FOLDERS = Folders(Library, written="rules")
MODELS = _FOLDERS.models

STANDARD = StandardRules(
    "the-fight",
    repeats={
        "marker-jammed": ("roll-jam", "action-costly"),
        "marker-down": ("down-floor",),
        "marker-bleeding": ("after-death",),
        "marker-fired": ("ammunition",),
        "marker-hesitating": ("action-hesitating", "house-hesitate"),
    },
)


def validate(pack: Pack, options: Options, problems: Problems) -> Content:
    library = _FOLDERS.read(pack, problems)
    _check(library, pack, options, problems)
    STANDARD.check(library.written, problems)
    values = {"rules": library.rules}
    passages = STANDARD.passages(library.written, values, pack.at("omit"), problems)
    crew = chosen_cast(library.characters, options, problems)
    perks = Catalogue("perks", [_filled(perk, library.rules, problems) for perk in library.perks])
    scenarios = playable_scenarios(library, problems)
    tonight = scenarios.find(options.scenario, problems) if options.scenario else scenarios.first
    problems.stop_on_errors()
    library = replace(library, perks=perks, scenarios=scenarios)
    return Content(**vars(library), crew=crew, passages=passages, tonight=tonight)


def _check(library: Library, pack: Pack, options: Options, problems: Problems) -> None:
    if not problems.has_errors:  # or what is missing may only have failed to be read
        for needed in (library.characters, library.threats):
            if not needed:
                message = f"The posters need one of the {needed.kind}. Add to {needed.kind}/."
                problems.error(pack.at("omit"), f"no-{needed.kind}", message)
    check_rules(library.rules, pack.at("house_rules"), problems)
    check_perks(library.perks, library.rules, pack.at("house_rules"), problems)
    ItemChecks(library, problems).run()
    library.characters.check(lambda who: check_pictures(who, who.pictures, options, problems))
    check_maps(library.maps, problems)


def _filled(perk: Perk, rules: Rules, problems: Problems) -> Perk:
    text = fill(perk.text, {"rules": rules, "perk": perk}, problems)
    return perk.model_copy(update={"text": text})

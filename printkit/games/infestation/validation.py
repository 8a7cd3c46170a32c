"""From a pack to `Content`: read it, check it, and put its rules into words."""

from printkit.games.infestation.checks import Checks
from printkit.games.infestation.content import Content, Library
from printkit.games.library import Folders
from printkit.games.options import chosen_cast, chosen_scenario
from printkit.games.own_rules import StandardRules
from printkit.options import Options
from printkit.plan.own_pictures import check_pictures
from printkit.problems import ContentError, Problems
from printkit.validate.pack import Pack

_FOLDERS = Folders(Library, written="rules")
MODELS = _FOLDERS.models

STANDARD = StandardRules(
    "infestation",
    repeats={
        "marker-feeding": ("option-hunger",),
        "marker-moaning": ("encounter-moan",),
        "marker-fallen": ("sewer-fallen",),
        "marker-winded": ("option-run",),
        "marker-transfixed": ("option-transfixed",),
        "marker-flooded": ("sewer-flood",),
    },
)


def validate(pack: Pack, options: Options, problems: Problems) -> Content:
    library = _FOLDERS.read(pack, problems)
    Checks(library, pack.at("omit"), problems).run()
    library.characters.check(lambda who: check_pictures(who, who.pictures, options, problems))
    STANDARD.check(library.written, problems)
    values = {"rules": library.rules}
    passages = STANDARD.passages(library.written, values, pack.at("omit"), problems)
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

"""Any game: characters, buildings and posters of rules, with no rules of its own."""

from collections.abc import Sequence

from printkit.games.blank.content import MODELS, Content, Library, period_pictures, validate
from printkit.games.blank.models import Rules
from printkit.games.game import Game, full_and_quick
from printkit.games.starters import Allowed, Starter, Starters, always
from printkit.i18n import gettext
from printkit.options import Options
from printkit.plan.rulebook import Article, Chapter
from printkit.plan.sheets import SheetKind
from printkit.problems import Problems
from printkit.validate.pack import Pack

_RULE = "On your turn, move and then take one action."
_STARTERS = Starters(
    Rules,
    (
        Starter(
            "character",
            "characters",
            always(concept="Traveller", look={}),
            questions=("concept", "holds"),
            shown_on=("card:{id}", "minis:{id}"),
            allowed=lambda pack: {
                "stats": Allowed("Each is printed on their card, unless it has no value."),
                "holds": Allowed("Choose one, or type any words, such as `sword and shield`."),
            },
            likeness=Library.likeness,
        ),
        Starter(
            "building",
            "buildings",
            always(width=6, depth=4, roof="gable"),
            shown_on=("building:{id}",),
        ),
        Starter("rule", "rules", always(text=_RULE), shown_on=("poster:{id}",)),
    ),
)


def _sheet_kinds() -> Sequence[SheetKind[Content]]:
    from printkit.games.blank.sheets import KINDS

    return KINDS


def _validate(pack: Pack, options: Options, problems: Problems) -> Content:
    return validate(GAME, pack, options, problems)


def _rulebook(content: Content) -> list[Chapter]:
    return [
        Chapter(
            each.title, [Article(x.title or gettext("Overview"), x.markdown) for x in each.whole]
        )
        for each in content.posters
    ]


GAME: Game[Content] = Game(
    title="Any game",
    models=MODELS,
    validate=_validate,
    sheet_kinds=_sheet_kinds,
    editions=full_and_quick("cover"),
    starters=lambda: _STARTERS,
    rulebook=_rulebook,
    refused={
        "hard_mode": "This game has no Hard Mode.",
        "scenario": "This game has no scenarios.",
    },
    pictures=period_pictures,
    homes={"characters": ("card",), "buildings": ("building",)},
)

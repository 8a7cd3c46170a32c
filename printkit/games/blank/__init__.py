"""Any game: characters, buildings and posters of rules, with no rules of its own."""

from collections.abc import Iterable, Sequence

from printkit.games.blank.content import MODELS, Content, validate
from printkit.games.blank.models import Rules
from printkit.games.game import Game, full_and_quick
from printkit.games.starters import Starter, Starters, always
from printkit.plan.decks.cards import Picture
from printkit.plan.rulebook import Article, Chapter
from printkit.plan.sheets import SheetKind
from printkit.validate.models import Item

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


def _pictures(content: Content) -> Iterable[tuple[Item, Picture]]:
    from printkit.games.decks import portrait

    return ((who, portrait(content.likeness(who))) for who in content.characters)


def _rulebook(content: Content) -> list[Chapter]:
    return [
        Chapter(each.title, [Article(x.title or each.title, x.markdown) for x in each.whole])
        for each in content.posters
    ]


GAME = Game(
    title="Any game",
    models=MODELS,
    validate=validate,
    sheet_kinds=_sheet_kinds,
    editions=full_and_quick("cover"),
    starters=lambda: _STARTERS,
    rulebook=_rulebook,
    refused={
        "hard_mode": "This game has no Hard Mode.",
        "scenario": "This game has no scenarios.",
    },
    pictures=_pictures,
    homes={"characters": ("card",), "buildings": ("building",)},
)

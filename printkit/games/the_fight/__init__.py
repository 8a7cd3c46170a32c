"""The Fight, the combat chapter of a 2d6 game: its models, its rules and its sheets."""

from collections.abc import Sequence

from printkit.games.game import Game, Pictures, full_and_quick
from printkit.games.starters import Starters
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.rulebook import rulebook
from printkit.games.the_fight.validation import MODELS, validate
from printkit.plan.sheets import SheetKind


def _sheet_kinds() -> Sequence[SheetKind[Content]]:
    from printkit.games.the_fight.sheets import KINDS

    return KINDS


def _pictures(content: Content) -> Pictures:
    from printkit.games.the_fight.sheets.cast import pictures

    return pictures(content)


def _starters() -> Starters:
    from printkit.games.the_fight.starters import STARTERS

    return STARTERS


_REFUSED = {
    "hard_mode": "The Fight has no Hard Mode. For a harder game, raise the bands' targets.",
}

GAME = Game(
    title="The Fight",
    models=MODELS,
    validate=validate,
    sheet_kinds=_sheet_kinds,
    editions=full_and_quick("cover", "wheel", "clock"),
    starters=_starters,
    rulebook=rulebook,
    refused=_REFUSED,
    pictures=_pictures,
    homes={
        "characters": ("character-sheet", "card"),
        "threats": ("threat",),
        "weapons": ("gear",),
        "perks": ("gear",),
        "maps": ("map",),
        "scenarios": ("scenario",),
        "rules": ("house-rules", "gm-rules", "rulings", "ammunition", "poster"),
    },
)

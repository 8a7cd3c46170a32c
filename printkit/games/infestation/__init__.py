"""Infestation: its models, its rules, its terrain and its sheets."""

from collections.abc import Sequence

from printkit.games.game import Game, full_and_quick
from printkit.games.infestation.content import Content
from printkit.games.infestation.rulebook import rulebook
from printkit.games.infestation.validation import MODELS, validate
from printkit.games.starters import Starters
from printkit.plan.sheets import SheetKind


def _sheet_kinds() -> Sequence[SheetKind[Content]]:
    from printkit.games.infestation.sheets import KINDS

    return KINDS


def _starters() -> Starters:
    from printkit.games.infestation.starters import STARTERS

    return STARTERS


_REFUSED = {"hard_mode": "Infestation has no Hard Mode. For a harder game, use its optional rules."}

GAME = Game(
    title="Infestation",
    models=MODELS,
    validate=validate,
    sheet_kinds=_sheet_kinds,
    editions=full_and_quick("cover", "house-rules"),
    starters=_starters,
    rulebook=rulebook,
    refused=_REFUSED,
    homes={
        "characters": ("card",),
        "roles": ("table", "profiles"),
        "gear": ("table", "card", "profiles"),
        "zombies": ("profiles",),
        "tables": ("table", "reference"),
        "scenarios": ("scenario", "briefing"),
        "charts": ("chart",),
        "tiles": ("square-tile",),
        "rules": (
            "house-rules",
            "gm-rules",
            "rulings",
            "template",
            "table",
            "profiles",
            "reference",
        ),
    },
)

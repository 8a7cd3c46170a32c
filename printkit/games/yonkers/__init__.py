"""Yonkers, a scenario for Combat Zone: its models, its rules and its sheets."""

from collections.abc import Sequence

from printkit.games.game import Game, full_and_quick
from printkit.games.starters import Starters
from printkit.games.yonkers.content import Content
from printkit.games.yonkers.rulebook import rulebook
from printkit.games.yonkers.validation import MODELS, validate
from printkit.plan.sheets import SheetKind


def _sheet_kinds() -> Sequence[SheetKind[Content]]:
    from printkit.games.yonkers.sheets import KINDS

    return KINDS


def _starters() -> Starters:
    from printkit.games.yonkers.starters import STARTERS

    return STARTERS


_REFUSED = {
    "hard_mode": "Yonkers has no Hard Mode. For a harder game, add zombies under `house_rules`.",
    "scenario": "Yonkers is a single scenario, so there is none to choose.",
    "survivors": "Yonkers prints all its humans. To print some again, use --only minis:ID,ID.",
}

GAME = Game(
    title="Yonkers",
    models=MODELS,
    validate=validate,
    sheet_kinds=_sheet_kinds,
    editions=full_and_quick("cover", "crates"),
    starters=_starters,
    rulebook=lambda content: rulebook(content.table),
    refused=_REFUSED,
    homes={
        "humans": ("roster",),
        "kit": ("loot", "roster"),
        "loot": ("loot",),
        "buildings": ("building",),
        "secrets": ("gm-notes", "gm-pieces"),
        "rules": (
            *("gm-rules", "rulings", "markers", "reference", "victory", "set-up", "briefing"),
            "gm-pieces",  # A secret's notes are passages too.
        ),
    },
)

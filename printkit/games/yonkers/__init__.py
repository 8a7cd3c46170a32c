"""Yonkers, a scenario for Combat Zone: its models, its rules and its sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.games.game import Game
from printkit.games.starters import Starters
from printkit.games.yonkers.content import Content
from printkit.games.yonkers.validation import MODELS, validate
from printkit.options import Options
from printkit.plan.rulebook import Chapter
from printkit.plan.sheets import SheetKind


def _sheet_kinds() -> Sequence[SheetKind[Content]]:
    from printkit.games.yonkers.sheets import KINDS

    return KINDS


def _starters() -> Starters:
    from printkit.games.yonkers.starters import STARTERS

    return STARTERS


def _rulebook(content: Content) -> Sequence[Chapter]:
    from printkit.games.yonkers.rulebook import rulebook

    return rulebook(content.table)


def _editions(content: Content, options: Options) -> Iterator[Options]:
    """The full pack, and the one sheet that a quick pack draws in another way."""
    yield replace(options, quick=False)
    yield replace(options, quick=True, only=("crates",))


GAME = Game("Yonkers", MODELS, validate, _sheet_kinds, _editions, _starters, rulebook=_rulebook)

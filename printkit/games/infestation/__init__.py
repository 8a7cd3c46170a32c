"""Infestation: its models, its rules, its terrain and its sheets."""

from collections.abc import Iterator, Sequence

from printkit.games.game import Game
from printkit.games.infestation.content import Content
from printkit.games.infestation.validation import MODELS, validate
from printkit.games.starters import Starters
from printkit.options import Options
from printkit.plan.rulebook import Chapter
from printkit.plan.sheets import SheetKind


def _sheet_kinds() -> Sequence[SheetKind[Content]]:
    from printkit.games.infestation.sheets import KINDS

    return KINDS


def _starters() -> Starters:
    from printkit.games.infestation.starters import STARTERS

    return STARTERS


def _rulebook(content: Content) -> Sequence[Chapter]:
    from printkit.games.infestation.rulebook import rulebook

    return rulebook(content)


def _editions(content: Content, options: Options) -> Iterator[Options]:
    """A whole pack has every sheet."""
    yield options


GAME = Game("Infestation", MODELS, validate, _sheet_kinds, _editions, _starters, rulebook=_rulebook)

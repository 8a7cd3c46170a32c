"""The Fight, the combat chapter of a 2d6 game: its models, its rules and its sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.games.game import Game
from printkit.games.starters import Starters
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.validation import MODELS, validate
from printkit.options import Options
from printkit.plan.rulebook import Chapter
from printkit.plan.sheets import SheetKind


def _sheet_kinds() -> Sequence[SheetKind[Content]]:
    from printkit.games.the_fight.sheets import KINDS

    return KINDS


def _starters() -> Starters:
    from printkit.games.the_fight.starters import STARTERS

    return STARTERS


def _rulebook(content: Content) -> Sequence[Chapter]:
    from printkit.games.the_fight.rulebook import rulebook

    return rulebook(content)


def _editions(content: Content, options: Options) -> Iterator[Options]:
    """A pack with the whole crew has every sheet."""
    yield replace(options, survivors=(), quick=False)


GAME = Game("The Fight", MODELS, validate, _sheet_kinds, _editions, _starters, rulebook=_rulebook)

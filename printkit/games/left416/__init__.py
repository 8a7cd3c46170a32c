"""Left 4:16 Dead: its models, its rules and its sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.games.game import Game
from printkit.games.left416.content import Content
from printkit.games.left416.validation import MODELS, validate
from printkit.options import Options
from printkit.plan.sheets import SheetKind


def _sheet_kinds() -> Sequence[SheetKind[Content]]:
    from printkit.games.left416.sheets import KINDS

    return KINDS


def _editions(content: Content, options: Options) -> Iterator[Options]:
    for scenario in content.scenarios:
        yield replace(options, scenario=scenario.id)


GAME = Game("Left 4:16 Dead", MODELS, validate, _sheet_kinds, _editions)

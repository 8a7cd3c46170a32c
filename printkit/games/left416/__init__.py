"""Left 4:16 Dead: its models, its rules and its sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from printkit.games.game import Game, Pictures
from printkit.games.left416.content import Content
from printkit.games.left416.rulebook import rulebook
from printkit.games.left416.validation import MODELS, validate
from printkit.games.starters import Starters
from printkit.games.study import Study
from printkit.options import MiniFormat, Options
from printkit.plan.sheets import SheetKind


def _sheet_kinds() -> Sequence[SheetKind[Content]]:
    from printkit.games.left416.sheets import KINDS

    return KINDS


def _pictures(content: Content) -> Pictures:
    from printkit.games.left416.sheets.figures import pictures

    return pictures(content)


def _starters() -> Starters:
    from printkit.games.left416.starters import STARTERS

    return STARTERS


def _study(content: Content, runs: int, seed: int) -> Study[Any]:
    from printkit.games.left416.balance.study import study

    return study(content, runs, seed)


def _editions(content: Content, options: Options) -> Iterator[Options]:
    """The whole pack, and then only what --quick or another scenario would change or add."""
    yield options
    yield replace(options, quick=True, minis=MiniFormat.TENT, only=("cover", "minis"))
    for scenario in content.scenarios:
        if scenario.id != content.scenario.id:
            only: tuple[str, ...] = (
                "cover",
                f"spider:{scenario.id}",
                f"mission:{scenario.id}",
                f"backdrop:{scenario.id}",
                "route-map",
                "range-map",
            )
            only += (f"people:{scenario.id}",) * bool(scenario.people)
            only += (f"handout:{scenario.id}",) * bool(scenario.handouts)
            yield replace(options, scenario=scenario.id, only=only)
    printed = {content.buildings[name].id for name in content.scenario.buildings}
    if others := [id_ for id_ in content.buildings.ids if id_ not in printed]:
        yield replace(options, only=tuple(f"building:{id_}" for id_ in others))


GAME = Game(
    title="Left 4:16 Dead",
    models=MODELS,
    validate=validate,
    sheet_kinds=_sheet_kinds,
    editions=_editions,
    starters=_starters,
    study=_study,
    rulebook=rulebook,
    pictures=_pictures,
    homes={
        "survivors": ("card",),
        "weapons": ("gear",),
        "first-aid": ("gear",),
        "infected": ("poster", "gm-guide", "gm-screen"),
        "achievements": ("player-sheet",),
        "scenarios": ("mission", "spider", "people", "handout", "route-map", "backdrop"),
        "buildings": ("building",),
        "rules": (
            "house-rules",
            "gm-guide",
            "player-sheet",
            "crib",
            "gm-screen",
            "tokens",
            "range-map",
            "leaflet",
            "poster",
        ),
    },
)

"""Finds the games, packs and templates that are installed: printkit's own, and other packages'.

A package adds a game by naming itself in the entry-point group `printkit.games`. It has a `GAME`,
and may have the folders `content` and `templates`. Nothing here imports a game.
"""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

from printkit.resources import CONTENT, TEMPLATES

ENTRY_POINTS = "printkit.games"


@cache
def game_modules() -> Mapping[str, str]:
    """The module of each game, by the name that `game` gives it in `pack.yaml`."""
    return _added_games() | bundled_games()


def bundled_games() -> dict[str, str]:
    found = pkgutil.iter_modules([str(Path(__file__).with_name("games"))])
    return {each.name: f"printkit.games.{each.name}" for each in found if each.ispkg}


def game_name(typed: str) -> str:
    return typed.lower().replace("-", "_")


@cache
def pack_folders() -> Mapping[str, Path]:
    """The folder of each bundled pack, by its id. No package can replace one of printkit's."""
    manifests = (file for root in reversed(_content_roots()) for file in root.glob("*/pack.yaml"))
    return dict(sorted({file.parent.name.lower(): file.parent for file in manifests}.items()))


@cache
def template_roots() -> tuple[Path, ...]:
    """In the order in which they are searched."""
    return TEMPLATES, *(folder / "templates" for folder in _package_folders())


@cache
def is_bundled(path: Path) -> bool:
    """Whether a real path came with printkit or with an installed game."""
    return any(map(path.is_relative_to, (*_content_roots(), *template_roots())))


def is_game_code(module: str) -> bool:
    """Whether a module is printkit's or an installed game's."""
    return f"{module}.".startswith(_code_prefixes())


@cache
def _added_games() -> dict[str, str]:
    return {game_name(each.name): each.module for each in entry_points(group=ENTRY_POINTS)}


@cache
def _code_prefixes() -> tuple[str, ...]:
    return tuple(f"{module}." for module in ("printkit", *_added_games().values()))


@cache
def _package_folders() -> tuple[Path, ...]:
    folders: list[str] = []
    for module in _added_games().values():
        try:
            spec = find_spec(module)
        except ImportError:  # A broken install is reported when its game is asked for.
            continue
        folders += (spec and spec.submodule_search_locations) or ()
    return tuple(Path(folder).resolve() for folder in folders)


@cache
def _content_roots() -> tuple[Path, ...]:
    return CONTENT.resolve(), *(folder / "content" for folder in _package_folders())

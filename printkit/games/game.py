"""What the core asks of a game."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic

from printkit.games.starters import Starters
from printkit.games.study import Study
from printkit.options import MiniFormat, Options
from printkit.plan.decks.cards import Picture
from printkit.plan.rulebook import Chapter
from printkit.plan.sheets import Content, SheetKind
from printkit.problems import Problems
from printkit.validate.models import Item
from printkit.validate.pack import Pack

Pictures = Iterable[tuple[Item, Picture]]


def full_and_quick(*changed: str) -> Callable[[object, Options], Iterable[Options]]:
    """The editions of most games: all of the pack, and the kinds that `--quick` has `changed`."""

    def editions(content: object, options: Options) -> Iterator[Options]:
        yield replace(options, survivors=())
        yield replace(options, quick=True, minis=MiniFormat.TENT, only=changed)

    return editions


def no_pictures(content: object) -> Pictures:
    return ()


@dataclass(frozen=True)
class Game(Generic[Content]):
    title: str
    #: The model of the items in each content folder, such as `survivors`.
    models: Mapping[str, type[Item]]
    #: Checks a pack against the rules, and reports all it finds before it raises ContentError.
    validate: Callable[[Pack, Options, Problems], Content]
    #: The kinds of sheet in the order of binding. A function, so that `check` imports none.
    sheet_kinds: Callable[[], Sequence[SheetKind[Content]]]
    #: Options that between them print every sheet, such as one set for each scenario.
    editions: Callable[[Content, Options], Iterable[Options]]
    #: What `printkit init` and `printkit new` write.
    starters: Callable[[], Starters]
    #: Plans `printkit balance` for so many runs and a seed, if the game has a rules engine.
    study: Callable[[Content, int, int], Study[Any]] | None = None
    #: The rules that any player may read, for the reading edition.
    rulebook: Callable[[Content], Sequence[Chapter]] | None = None
    #: The options that mean nothing in this game, each with a sentence or two that say why.
    refused: Mapping[str, str] = field(default_factory=dict)
    #: Pictures of its items for decks to name, where it draws them in a way of its own.
    pictures: Callable[[Content], Pictures] = no_pictures
    #: The kinds of sheet that print each folder's text, quickest first. It only saves `check` time.
    homes: Mapping[str, Sequence[str]] = field(default_factory=dict)

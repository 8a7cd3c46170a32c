"""A game's rules as running text, for the reading edition and the crib sheet."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from printkit.i18n import N_, gettext


class RuleText(Protocol):
    """A passage of rules."""

    @property
    def id(self) -> str: ...

    @property
    def title(self) -> str: ...

    @property
    def text(self) -> str: ...


@dataclass(frozen=True)
class Table:
    """The first cell of each row is its heading."""

    columns: Sequence[str]
    rows: Sequence[Sequence[object]]


@dataclass(frozen=True)
class Article:
    title: str
    text: str = ""
    points: Sequence[RuleText] = ()  # each a paragraph, under a title run in
    table: Table | None = None


@dataclass(frozen=True)
class Chapter:
    title: str
    articles: Sequence[Article]
    icon: str | Path = "book"  # a pictogram, where the page has them


def articles(passages: Iterable[RuleText]) -> list[Article]:
    return [Article(passage.title, passage.text) for passage in passages]


def chapters(
    passages: Iterable[RuleText],
    topics: Mapping[str, Sequence[str]],
    added: Mapping[str, Sequence[Article]],
) -> list[Chapter]:
    """Sorts passages by the word that starts their id. `topics` gives each chapter's words.

    Titles are marked with `N_`. Each chapter ends with what is `added` to it.
    A pack's own topics get a last chapter.
    """
    by_topic: dict[str, list[RuleText]] = {}
    for passage in passages:
        by_topic.setdefault(passage.id.partition("-")[0], []).append(passage)
    written = {
        title: articles(passage for word in words for passage in by_topic.pop(word, ()))
        for title, words in topics.items()
    }
    written[N_("Other rules")] = articles(each for rest in by_topic.values() for each in rest)
    filled = (
        Chapter(gettext(title), [*own, *added.get(title, ())]) for title, own in written.items()
    )
    return [chapter for chapter in filled if chapter.articles]

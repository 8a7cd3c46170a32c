"""Sorts a game's passages into the chapters of its reading edition."""

from collections.abc import Iterable, Mapping, Sequence

from printkit.games.passages import Passage
from printkit.i18n import gettext
from printkit.plan.rulebook import Article, Chapter, Table, articles, chapters


def rule_chapters(
    passages: Iterable[Passage],
    topics: Mapping[str, Sequence[str]],
    added: Mapping[str, Sequence[Article]],
    captions: tuple[str, ...],
    house_rules: Sequence[Passage],
) -> list[Chapter]:
    """As `chapters`, with a last one for a pack's own `house_rules`.

    Sign-offs are left out, as are passages whose ids start with one of `captions`: they make
    sense only on their own sheets.
    """
    standard = (
        each
        for each in passages
        if not (
            each in house_rules or each.id.startswith(captions) or each.id.endswith("-sign-off")
        )
    )
    own = [Chapter(gettext("House rules"), articles(house_rules))] if house_rules else []
    return [*chapters(standard, topics, added), *own]


def tabled(title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> Article:
    return Article(title, table=Table(columns, list(rows)))

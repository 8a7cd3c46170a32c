"""References to the words that the rules define, such as skills and bands."""

from collections.abc import Iterable, Sequence

from printkit.fields import slug
from printkit.problems import Location, Problems, where_of
from printkit.wording import quoted, suggestion


def check_known(
    word: str, known: Sequence[str], what: str, home: Location, problems: Problems
) -> bool:
    if slug(word) in map(slug, known):
        return True
    message = f"There is no {what} {quoted(word)} in the rules.{suggestion(word, known)}"
    problems.error(where_of(word) or home, f"unknown-{what}", message)
    return False


def check_distinct(words: Iterable[str], what: str, home: Location, problems: Problems) -> None:
    seen = set()
    for word in words:
        if slug(word) in seen:
            message = f"The {what} {quoted(word)} is listed twice. Remove one."
            problems.error(where_of(word) or home, f"repeated-{what}", message)
        seen.add(slug(word))

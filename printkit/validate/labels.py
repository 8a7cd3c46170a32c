"""A pack's `labels`: its own words for any of those that printkit prints."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from printkit.i18n import PLACEHOLDER
from printkit.problems import Problems, where_of
from printkit.resources import MESSAGES
from printkit.validate.models import NOWHERE
from printkit.wording import did_you_mean, quoted

_MOST_PLURALS = 6  # Arabic has as many.
_GAME_FOLDER = re.compile(r"(?:printkit/games|templates)/(\w+)/")


class Message(NamedTuple):
    """One of printkit's own messages, in English."""

    forms: tuple[str, ...]
    files: tuple[str, ...]
    comments: tuple[str, ...]

    def is_for(self, game: str) -> bool:
        folders = map(_GAME_FOLDER.match, self.files)
        return any(folder is None or folder[1] == game for folder in folders)


@cache
def template() -> Mapping[tuple[str | None, str], Message]:
    """Every message, by its context and its first form."""
    from babel.messages.pofile import read_po  # Most packs replace no label.

    with MESSAGES.open("rb") as file:
        found = [message for message in read_po(file) if message.id]
    forms = ((each.id,) if isinstance(each.id, str) else tuple(each.id) for each in found)
    return {
        (each.context, its[0]): Message(
            its, tuple(path for path, _ in each.locations), tuple(each.auto_comments)
        )
        for each, its in zip(found, forms, strict=True)
    }


@cache
def messages(game: str | None = None) -> Mapping[str, tuple[str, ...]]:
    """The forms of each message, by the first of them. `game` leaves out those of other games."""
    found = (each for each in template().values() if game is None or each.is_for(game))
    return {each.forms[0]: each.forms for each in found}


def checked_labels(
    typed: Mapping[str, Sequence[str]], game: str, problems: Problems
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each valid replacement, under the message that it replaces."""
    for label, words in typed.items():
        where = where_of(label) or NOWHERE
        found, own = _messages_like(label), messages(game)
        if not any(forms in own.values() for forms in found):
            remedy = did_you_mean(label, own) or " `printkit labels` lists them."
            message = f"No page of this game has the label {quoted(label)}."
            problems.warn(where, "unknown-label", message + (" Delete it." if found else remedy))
        for forms in found:
            if fault := _fault(forms, words):
                problems.error(where, "label", fault)
            else:
                yield forms[0], tuple(words)


def _messages_like(label: str) -> list[tuple[str, ...]]:
    """A label is typed as it is seen, so perhaps in capitals and without its emphasis."""
    return _by_plain_form().get(_plain(label), [])


@cache
def _by_plain_form() -> Mapping[str, list[tuple[str, ...]]]:
    found: dict[str, list[tuple[str, ...]]] = {}
    for forms in messages().values():
        for plain in set(map(_plain, forms)):
            found.setdefault(plain, []).append(forms)
    return found


def _plain(words: str) -> str:
    return " ".join(words.replace("*", "").replace("’", "'").casefold().split())


def _fault(forms: Sequence[str], words: Sequence[str]) -> str | None:
    if not 0 < len(words) <= (_MOST_PLURALS if forms[1:] else 1):
        wanted = "one text, or a singular and a plural" if forms[1:] else "one text"
        return f"{quoted(forms[0])} takes {wanted}."
    return placeholder_fault(forms, words)


def placeholder_fault(forms: Sequence[str], words: Sequence[str]) -> str | None:
    """What is wrong with the `{values}` of words that stand for a message's forms."""
    known = {name for form in forms for name in PLACEHOLDER.findall(form)}
    for form, text in zip(
        [forms[0]] * (len(words) > 1) + [forms[-1]] * len(words), words, strict=False
    ):
        used = set(PLACEHOLDER.findall(text))
        if unknown := sorted(used - known):
            return f"{quoted(forms[0])} has no value `{{{unknown[0]}}}`. Remove it."
        if lost := sorted(set(PLACEHOLDER.findall(form)) - used):
            return f"This leaves out `{{{lost[0]}}}`, so the page would too. Put it in."
    return None

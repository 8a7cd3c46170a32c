"""A pack's `labels`: its own words for any of those that printkit prints."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from printkit.i18n import PLACEHOLDER
from printkit.problems import Problems, where_of
from printkit.resources import MESSAGES
from printkit.validate.models import NOWHERE
from printkit.wording import did_you_mean, quoted

_GAME_FOLDER = re.compile(r"(?:printkit/games|templates)/(\w+)/")


def messages(game: str | None = None) -> Mapping[str, tuple[str, ...]]:
    """The forms of each message, by the first of them. `game` leaves out those of other games."""
    return {
        forms[0]: forms
        for forms, games in _catalogue().items()
        if game is None or games & {game, None}
    }


@cache
def _catalogue() -> Mapping[tuple[str, ...], set[str | None]]:
    """The games that print each message. None stands for the code that all of them share."""
    from babel.messages.pofile import read_po  # Most packs replace no label.

    with MESSAGES.open("rb") as file:
        found = [message for message in read_po(file) if message.id]
    return {
        (each.id,) if isinstance(each.id, str) else tuple(each.id): {
            folder[1] if (folder := _GAME_FOLDER.match(path)) else None
            for path, _ in each.locations
        }
        for each in found
    }


def checked_labels(
    typed: Mapping[str, Sequence[str]], game: str, problems: Problems
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each sound replacement, under the message that it replaces."""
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
    return [forms for forms in messages().values() if _plain(label) in map(_plain, forms)]


def _plain(words: str) -> str:
    return " ".join(words.replace("*", "").replace("’", "'").casefold().split())


def _fault(forms: Sequence[str], words: Sequence[str]) -> str | None:
    if len(words) > max(len(forms), 1) or not words:
        wanted = "one text, or a singular and a plural" if forms[1:] else "one text"
        return f"{quoted(forms[0])} takes {wanted}."
    known = {name for form in forms for name in PLACEHOLDER.findall(form)}
    for form, text in zip(forms[-len(words) :], words, strict=True):
        used = set(PLACEHOLDER.findall(text))
        if unknown := sorted(used - known):
            return f"{quoted(forms[0])} has no value `{{{unknown[0]}}}`. Remove it."
        if lost := sorted(set(PLACEHOLDER.findall(form)) - used):
            return f"This leaves out `{{{lost[0]}}}`, so the page would too. Put it in."
    return None

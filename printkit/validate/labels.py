"""A pack's `labels`: its own words for any of those that printkit prints."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from printkit.i18n import PLACEHOLDER
from printkit.problems import Problems, where_of
from printkit.resources import MESSAGES
from printkit.validate.models import NOWHERE
from printkit.wording import did_you_mean, quoted


@cache
def messages() -> Mapping[str, tuple[str, ...]]:
    """The forms of each message in the catalogue, by the first of them."""
    from babel.messages.pofile import read_po  # Most packs replace no label.

    with MESSAGES.open("rb") as file:
        ids = [message.id for message in read_po(file) if message.id]
    every = [(id_,) if isinstance(id_, str) else tuple(id_) for id_ in ids]
    return {forms[0]: forms for forms in every}


def checked_labels(
    typed: Mapping[str, Sequence[str]], problems: Problems
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each sound replacement, under the message that it replaces."""
    for label, words in typed.items():
        where = where_of(label) or NOWHERE
        found = _messages_like(label)
        if not found:
            remedy = did_you_mean(label, messages()) or " `printkit labels` lists them."
            problems.warn(where, "unknown-label", f"No page has the label {quoted(label)}.{remedy}")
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

"""The words that printkit itself prints, looked up in a gettext catalogue.

A message is a whole sentence or label, with `{name}` for each value. Terminal messages are not
translated, and do not come through here.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from functools import lru_cache, wraps
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import TypeVar, cast

from printkit.problems import Text
from printkit.theme import Labels, Theme

PLACEHOLDER = re.compile(r"\{(\w+)\}")

_ENGLISH = NullTranslations()
_active: ContextVar[NullTranslations] = ContextVar("translations", default=_ENGLISH)
_PLAIN_THEME = Theme()
_theme = ContextVar("theme", default=_PLAIN_THEME)
_Function = TypeVar("_Function", bound=Callable[..., object])


class _PackLabels(NullTranslations):
    """A pack's replacements, which are tried before the catalogue."""

    def __init__(self, labels: Labels) -> None:
        super().__init__()
        self._forms = dict(labels)

    def gettext(self, message: str) -> str:
        return self._forms[message][0] if message in self._forms else super().gettext(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        if msgid1 in self._forms:
            return self._forms[msgid1][0 if n == 1 else -1]
        return super().ngettext(msgid1, msgid2, n)


@lru_cache(maxsize=8)
def _catalogue(compiled: bytes) -> NullTranslations:
    return GNUTranslations(BytesIO(compiled)) if compiled else _ENGLISH


def activate(theme: Theme) -> None:
    """Use this theme's words from now on, in this thread."""
    translations = _PackLabels(theme.labels)
    translations.add_fallback(_catalogue(theme.catalogue))
    _active.set(translations)
    _theme.set(theme)


def active_theme() -> Theme:
    return _theme.get()


def cache_by_theme(function: _Function) -> _Function:
    """A cache for a function whose result depends on the active theme's words or fonts."""
    cached = lru_cache(1024)(lambda theme, *arguments: function(*arguments))
    return cast(_Function, wraps(function)(lambda *arguments: cached(active_theme(), *arguments)))


def translations() -> NullTranslations:
    return _active.get()


def gettext(message: str, /, **values: object) -> str:
    """Never call it at import, or under a plain `cache`: packs differ in their words."""
    return _filled(translations().gettext(message), values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """`count` chooses the form, and is also the value of `{count}`."""
    return _filled(translations().ngettext(singular, plural, count), {"count": count, **values})


def N_(message: str) -> str:  # noqa: N802
    """Marks a constant for the catalogue. It is passed to `gettext` when it is printed."""
    return message


def listed(items: Iterable[object], translate: Callable[..., str] = gettext) -> str:
    """A, B and C."""
    return _joined(items, N_("{others} and {last}"), translate)


def alternatives(items: Iterable[object], translate: Callable[..., str] = gettext) -> str:
    """A, B or C."""
    return _joined(items, N_("{others} or {last}"), translate)


def _joined(items: Iterable[object], ending: str, translate: Callable[..., str]) -> str:
    joined, *rest = list(items) or [""]
    for number, item in enumerate(rest, 1):
        pattern = ending if number == len(rest) else N_("{others}, {last}")
        joined = translate(pattern, others=joined, last=item)
    return joined if isinstance(joined, str) else str(joined)


def _filled(message: str, values: Mapping[str, object]) -> str:
    """If a user typed any part of it, a fault in it is reported at their line."""
    words = PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), message)
    places = [part.where for part in (message, *values.values()) if isinstance(part, Text)]
    return Text(words, min(places, key=lambda where: where.bundled)) if places else words

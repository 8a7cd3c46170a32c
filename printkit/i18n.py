"""The words that printkit itself prints, looked up in a gettext catalogue.

A message is a whole sentence or label, with `{name}` for each value. Terminal messages are not
translated, and do not come through here.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from gettext import c2py
from typing import TypeVar, cast

from printkit.languages import ENGLISH, figures_in, in_capitals, plural_forms, quotation
from printkit.problems import Text, in_place_of, where_of
from printkit.theme import N_ as N_
from printkit.theme import Theme

PLACEHOLDER = re.compile(r"\{(\w+)\}")

_FIGURES = re.compile(r"[-−–<>×±?()%\d. ]+")
_QUOTED = re.compile(
    r"""(?<!\d)["“„«»「].*["”“»«」]|^['‘‚].*[.,!?…]['’‘]|^['‘‚].*['’‘]$""", re.DOTALL
)
_PLAIN_THEME = Theme()
_theme = ContextVar("theme", default=_PLAIN_THEME)
_Function = TypeVar("_Function", bound=Callable[..., object])


def activate(theme: Theme) -> None:
    """Use this theme's words from now on, in this thread."""
    _theme.set(theme)


def active_theme() -> Theme:
    return _theme.get()


def cache_by_theme(function: _Function) -> _Function:
    """A cache for a function whose result depends on the active theme's words or fonts."""
    cached = lru_cache(1024)(lambda theme, *arguments: function(*arguments))
    return cast(_Function, wraps(function)(lambda *arguments: cached(active_theme(), *arguments)))


def words_for(message: str, plural: str = "", count: int = 1, context: str | None = None) -> str:
    """The pack's label, or else the translation, or else the English. Its values are not filled."""
    theme = _theme.get()
    for label, forms in reversed(theme.labels):
        if label == message:
            form = _plural_rule(plural_forms(theme.language)[1])(count) if plural else 0
            return forms[min(form, len(forms) - 1)]
    if found := theme.catalogue.forms.get((context, message)):
        form = _plural_rule(found.plural)(count) if plural else 0
        return found.forms[min(form, len(found.forms) - 1)]
    return plural if plural and count != 1 else message


_plural_rule = cache(c2py)


def gettext(message: str, /, **values: object) -> str:
    """Never call it at import, or under a plain `cache`: packs differ in their words."""
    return _filled(words_for(message), values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For English that has two translations. `context` says which sense this is."""
    return _filled(words_for(message, context=context), values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """`count` chooses the form, and is also the value of `{count}`."""
    return _filled(words_for(singular, plural, count), {"count": count, **values})


def language_of(text: str) -> str:
    """The language that a text on a page is in, which for one left untranslated is its own."""
    theme, where = _theme.get(), where_of(text)
    if where is None:
        return theme.message_language
    if where.file.lower().endswith(".po"):
        return theme.language
    return ENGLISH if where.bundled else theme.written_in or theme.language


def capitals(text: str) -> str:
    return in_capitals(text, language_of(text))


def in_quotation_marks(speech: str) -> str:
    """Speech as a page prints it. If it has quotation marks of its own, it gets no more."""
    language = language_of(speech)
    if not _QUOTED.search(speech):
        return in_place_of(speech, quotation(speech, language))
    curled = re.sub(r'(?<!\S)"([^"]+)"', lambda found: quotation(found[1], language), speech)
    return in_place_of(speech, re.sub(r"^'(.+[.,!?…])'", r"‘\1’", curled))


def figures(value: object) -> object:
    """A number that printkit has worked out, such as `2.5` or `<1%`, as the pages write it.

    Any other value is left as it is.
    """
    is_number = isinstance(value, float) or (type(value) is str and _FIGURES.fullmatch(value))
    return figures_in(str(value), _theme.get().language) if is_number else value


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
    words = PLACEHOLDER.sub(lambda found: str(figures(values.get(found[1], found[0]))), message)
    places = [part.where for part in (message, *values.values()) if isinstance(part, Text)]
    return Text(words, min(places, key=lambda where: where.bundled)) if places else words

"""Puts a pack into the language of the pages.

A pack is checked as it was written. It is then read once more with its words translated, so no
translation can change what is legal, and each passage is still filled from the same numbers.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from printkit.fields import LINE, NAME, PARAGRAPH, Typed
from printkit.i18n import activate, gettext
from printkit.languages import ENGLISH, base_language, with_typography
from printkit.problems import ContentError, Location, Problem, Problems, Text, Translated, where_of
from printkit.validate.glyphs import check_glyphs
from printkit.validate.labels import template
from printkit.validate.pack import Pack
from printkit.validate.printed_words import Reword, Words
from printkit.validate.translations import Key, Translations, without_placeholders

C = TypeVar("C")
#: Checks a pack against its game's rules, and returns its content.
Validate = Callable[[Pack, Problems], C]


class _TranslationFaults(Problems):
    """Keeps only faults that a translation can add. The rest were found in the pack as written."""

    def error(self, where: Location, code: str, message: str) -> None:
        if code in ("placeholder", "gm-only"):
            super().error(where, code, message)

    def warn(self, where: Location, code: str, message: str) -> None:
        pass

    def extend(self, problems: object) -> None:
        pass


@dataclass(frozen=True)
class _Translator:
    pack: Pack
    translations: Translations
    problems: Problems

    def __call__(self, words: Words) -> str:
        text, pack = words.text, self.pack
        layer = pack.layer_of(text.where)
        if found := self.translations.of_content(words, layer, self.problems):
            check_glyphs(found, pack.theme, self.problems)
            return found
        typeset = with_typography(text, pack.layers[layer].language)
        return text if typeset == text else Translated(typeset, text.where, text)


def with_other_names(pack: Pack, problems: Problems) -> Pack:
    """Lets a pack that is written in French name an inherited item as French pages do."""
    names: dict[Key, list[str]] = {}
    for language in sorted({layer.language for layer in pack.layers} - {ENGLISH}):
        for catalogue in read_translations(pack, language, problems).catalogues:
            for key, entry in catalogue.entries.items():
                if (key[0] or "").endswith("/name") and not entry.fuzzy:
                    names.setdefault(key, []).append(entry.forms[0])
    return replace(pack, other_names=names)


def in_language(
    pack: Pack, content: C, language: str, validate: Validate[C], problems: Problems
) -> tuple[Pack, C]:
    """A valid pack and its content, as they print in `language`. Raises ContentError."""
    translations = read_translations(pack, language, problems)
    languages = {language, *(layer.language for layer in pack.layers)}
    if not translations.catalogues and languages == {ENGLISH}:
        return pack, content
    messages = translations.messages(problems)
    check_glyphs(tuple(each.forms for each in messages.forms.values()), pack.theme, problems)
    named = any({"language", "written_in"} & layer.settings.keys() for layer in pack.layers)
    written_in = pack.layers[-1].language if named else None
    theme = replace(pack.theme, language=language, written_in=written_in, catalogue=messages)
    activate(theme)
    theme = replace(theme, office=theme.office if where_of(theme.office) else gettext(theme.office))
    translator = _Translator(pack, translations, problems)
    while True:
        translated = _reworded(replace(pack, theme=theme, written=pack), translator)
        activate(translated.theme)
        faults = _TranslationFaults()
        with suppress(ContentError):
            content = validate(translated, faults)
            if not faults:
                problems.stop_on_errors()
                return translated, content
        _refuse(list(faults), translations, problems)


def _refuse(faults: list[Problem], translations: Translations, problems: Problems) -> None:
    """Sets aside each translation that is at fault."""
    entries = [e for catalogue in translations.catalogues for e in catalogue.entries.values()]
    before = len(translations.refused)
    for fault in faults:
        if fault.where.translates:
            at = next(entry.where for entry in entries if entry.where == fault.where)
            translations.refuse(at, fault.message, problems)
    if len(translations.refused) == before:
        raise ContentError(*problems, *faults)


def read_translations(pack: Pack, language: str, problems: Problems) -> Translations:
    return Translations.read([layer.folder for layer in pack.layers], language, problems)


def _reworded(pack: Pack, reword: Reword) -> Pack:
    """With the words of `pack.yaml` reworded, and set to reword its items as they are read."""
    pack = replace(pack, reword=reword)

    def one(text: str, key: str, purpose: str, typed: Typed = NAME) -> str:
        return pack.text_in_words(text, f"pack/{key}", typed, purpose)

    credits = [
        one(layer.settings["credits"], "credits", "Who made it.", PARAGRAPH)
        for layer in pack.layers
        if layer.settings.get("credits")
    ]
    labels = tuple(
        (label, tuple(one(x, "labels", f"In place of “{label}”.", LINE) for x in forms))
        for label, forms in pack.theme.labels
    )
    office = pack.theme.office
    title = pack.title  # which may be only the name of its folder
    if "title" in pack.layers[-1].settings:
        title = one(title, "title", "On the cover and in every footer.")
    if office is pack.title:
        office = title
    elif any(
        office is getattr(layer.settings.get("theme"), "office", None) for layer in pack.layers
    ):
        office = one(office, "office", "The office that issues every page.")
    where = where_of(credits[-1]) if credits else None
    return replace(
        pack,
        title=title,
        credits=Text("\n\n".join(credits), where) if where else "",
        needs=one(pack.needs, "needs", "What else players need.", PARAGRAPH),
        theme=replace(pack.theme, office=office, labels=labels),
    )


def printed_words(pack: Pack, validate: Validate[object]) -> dict[Key, Words]:
    """Every text of a valid pack that has words to translate, in order."""
    found: dict[Key, Words] = {}

    def note(words: Words) -> str:
        if words.typed and any(map(str.isalpha, without_placeholders(words.text))):
            found.setdefault((words.context, words.text), words)
        return words.text

    validate(_reworded(pack, note), Problems())
    return found


class Gaps(NamedTuple):
    """What would not print in a language."""

    messages: list[Key]
    texts: list[Words]


def gaps(
    pack: Pack, words: Mapping[Key, Words], translations: Translations, problems: Problems
) -> Gaps:
    language = base_language(translations.language)
    done = {*translations.messages(problems).forms}
    labels = dict(pack.theme.labels)
    messages = [
        key
        for key, message in template().items()
        if language != ENGLISH
        and message.is_for(pack.game)
        and key not in done
        and key[1] not in labels
    ]
    layers = ((each, pack.layer_of(each.text.where)) for each in words.values())
    texts = [
        each
        for each, layer in layers
        if not translations.of_content(each, layer, problems)
        and base_language(pack.layers[layer].language) != language
    ]
    return Gaps(messages, texts)

"""The translations into one language that a chain of packs and printkit have between them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from printkit.fields import NAME, PICTOGRAM_MARK, Typed
from printkit.i18n import PLACEHOLDER
from printkit.languages import with_typography
from printkit.problems import Location, Problems, Text, Translated
from printkit.read.po_files import (
    LOCALE,
    catalogues_in,
    key_of_entry,
    pack_catalogues,
    read_catalogue,
)
from printkit.read.source import Source
from printkit.theme import Forms, Messages
from printkit.validate.labels import placeholder_fault, template
from printkit.validate.printed_words import NUMBERS, Words
from printkit.wording import quoted

#: A context, if there is one, and the text to translate.
Key = tuple[str | None, str]

_MESSAGE = Typed(2000, multiline=True)
_SHOWN = re.compile(r"\{\{(.*?)\}\}", re.DOTALL)
_TESTED = re.compile(r"\{%(.*?)%\}", re.DOTALL)
_QUOTED = re.compile(r'"[^"]*"|\'[^\']*\'')
_CASE_FILTER = re.compile(r"\|(capitalize|lower|title|upper)\b")
_NAMING = re.compile(f"[^/]+/[^/]+/name|{NUMBERS}/.+")
_KEYWORDS = {"if", "elif", "else", "endif", "and", "or", "not", "in"}
_MARKS = {"†": "which marks a ruling", "|": "which parts the cells of a table"}


class Entry(NamedTuple):
    forms: tuple[str, ...]
    where: Location
    fuzzy: bool


class PoFile(NamedTuple):
    #: The position in the chain of the pack that has it. printkit's own is at -1.
    layer: int
    file: Source
    plural: str
    entries: Mapping[Key, Entry]


@dataclass
class Translations:
    """A faulty translation is reported once, and from then on counts as missing."""

    language: str
    #: The nearest pack's first, and printkit's own last.
    catalogues: Sequence[PoFile]
    refused: set[Location] = field(default_factory=set)

    @classmethod
    def read(cls, packs: Sequence[Source], language: str, problems: Problems) -> "Translations":
        """`packs` has the base pack first. Raises ContentError."""
        files = [(-1, catalogues_in(LOCALE, language))]
        files += enumerate(pack_catalogues(pack, language) for pack in packs)
        found = (
            _catalogue(layer, file, language, problems)
            for layer, its_files in reversed(files)
            for file in its_files
        )
        return cls(language, tuple(found))

    def of_content(self, words: Words, layer: int, problems: Problems) -> Translated | None:
        """`layer` is where the text is in the chain.

        An entry without a context is for the text of its own pack and of those that it extends.
        """
        source = words.text
        if words.typed is None:
            return self._of_reference(source, layer, problems)
        for catalogue in self.catalogues:
            for context in (words.context, *[None] * (catalogue.layer >= layer)):
                entry = catalogue.entries.get((context, source))
                if entry and (forms := self._valid_forms([source], entry, words.typed, problems)):
                    return Translated(
                        forms[0], replace(entry.where, translates=source.where), source
                    )
        return None

    def _of_reference(self, reference: Text, layer: int, problems: Problems) -> Translated | None:
        """The translation of the name that it repeats: an item's, or one among the numbers."""
        found = (
            self.of_content(Words(Text(name, reference.where), context, NAME), layer, problems)
            for context, name in self._names.get(reference.casefold(), ())
        )
        return next((Translated(each, each.where, reference) for each in found if each), None)

    @cached_property
    def _names(self) -> Mapping[str, Sequence[tuple[str, str]]]:
        names: dict[str, list[tuple[str, str]]] = {}
        for context, entries in self.by_context.items():
            for name in entries if context is None or _NAMING.fullmatch(context) else ():
                names.setdefault(name.casefold(), []).append((context or "", name))
        return names

    def messages(self, problems: Problems) -> Messages:
        """printkit's own messages, as far as they are translated."""
        found: dict[Key, Forms] = {}
        for key, message in template().items() if self.catalogues else ():
            for catalogue in self.catalogues:
                entry = catalogue.entries.get(key)
                if entry and (forms := self._valid_forms(message.forms, entry, _MESSAGE, problems)):
                    if not entry.where.bundled:
                        forms = tuple(Text(form, entry.where) for form in forms)
                    found[key] = Forms(forms, catalogue.plural)
                    break
        return Messages.of(found)

    def refuse(self, where: Location, fault: str, problems: Problems) -> None:
        self.refused.add(where)
        problems.warn(where, "translation", f"This translation is not used. {fault}")

    @cached_property
    def by_context(self) -> Mapping[str | None, Mapping[str, Entry]]:
        """Every entry, the nearest where several are for one text."""
        found: dict[str | None, dict[str, Entry]] = {}
        for catalogue in self.catalogues:
            for (context, source), entry in catalogue.entries.items():
                found.setdefault(context, {}).setdefault(source, entry)
        return found

    def _valid_forms(
        self, sources: Sequence[str], entry: Entry, typed: Typed, problems: Problems
    ) -> tuple[str, ...]:
        """The entry's forms as they print. A fuzzy or faulty entry has none."""
        if entry.fuzzy or entry.where in self.refused:
            return ()
        try:
            if not all(entry.forms) or (len(entry.forms) > 1 and len(sources) == 1):
                raise ValueError("Give one text for each form that `printkit translate` writes.")
            forms = tuple(typed.clean(with_typography(x, self.language)) for x in entry.forms)
            if fault := placeholder_fault(sources, forms) or next(
                _faults(sources[0], forms[0]), ""
            ):
                raise ValueError(fault)
        except ValueError as error:
            self.refuse(entry.where, str(error), problems)
            return ()
        return tuple(_with_spaces_of(sources[0], form) for form in forms)


def _catalogue(layer: int, file: Source, language: str, problems: Problems) -> PoFile:
    read = read_catalogue(file, language, problems)
    top = replace(file.where, bundled=file.where.bundled or layer < 0)
    entries = {}
    for message in read:
        string = message.string or ""
        forms = (string,) if isinstance(string, str) else tuple(string)[: read.num_plurals]
        if message.id and any(map(str.strip, forms)):
            where = top.on_line(message.lineno or 1)
            entries[key_of_entry(message)] = Entry(forms, where, message.fuzzy)
    return PoFile(layer, file, read.plural_expr, entries)


def _with_spaces_of(source: str, form: str) -> str:
    return " " * source.startswith(" ") + form + " " * source.endswith(" ")


def _faults(source: str, translation: str) -> Iterator[str]:
    """Each way in which a translation would state another rule than its source does."""
    for mark, meaning in _MARKS.items():
        wanted, given = (without_placeholders(x).count(mark) for x in (source, translation))
        if wanted != given:
            yield f"Its source has {wanted} of `{mark}`, {meaning}, and it has {given}."
    for lost in sorted({*PICTOGRAM_MARK.findall(source)} - {*PICTOGRAM_MARK.findall(translation)}):
        yield f"It leaves out the pictogram `:{lost}:`. Put it in, with its English name."
    shown, shown_now = _shown(source), _shown(translation)
    for lost in sorted(shown - shown_now):
        yield f"It leaves out `{{{{ {lost} }}}}`, so a house rule would not reach it. Put it in."
    for new in sorted(shown_now - shown):
        yield f"Its source has no {quoted('{{ ' + new + ' }}')}. Remove it."
    tested, tested_now = _names(_TESTED, source), _names(_TESTED, translation)
    for lost in sorted(tested - tested_now):
        yield f"Its source depends on `{lost}`, and it does not. Keep each `{{% if %}}`."
    for new in sorted(tested_now - tested - _names(_SHOWN, source)):
        yield f"Its source does not depend on {quoted(new)}. Remove that `{{% if %}}`."


def without_placeholders(text: str) -> str:
    return PLACEHOLDER.sub("", _TESTED.sub("", _SHOWN.sub("", text)))


def _shown(text: str) -> set[str]:
    """What its placeholders print, whatever their spaces, letter case and quoted words."""
    bare = ("".join(_QUOTED.sub('"…"', each).split()) for each in _SHOWN.findall(text))
    return {_CASE_FILTER.sub("", each) for each in bare}


def _names(placeholder: re.Pattern[str], text: str) -> set[str]:
    code = _QUOTED.sub("", " ".join(placeholder.findall(text)))
    return set(re.findall(r"[a-zA-Z_][\w.]*", code)) - _KEYWORDS

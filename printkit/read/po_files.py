"""Reads gettext catalogues: printkit's own, and those in a pack's `translations/`."""

import re
from contextlib import suppress
from gettext import c2py
from io import StringIO
from typing import TYPE_CHECKING

from printkit.languages import base_language, language_code, plural_forms
from printkit.problems import Problems
from printkit.read.folders import TRANSLATIONS, folders_named, may_be_content
from printkit.read.records import refusal
from printkit.read.source import Source
from printkit.resources import MESSAGES
from printkit.wording import quoted

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog, Message

#: The folder of printkit's own catalogues.
LOCALE = Source(MESSAGES.parent, "printkit/locale", (MESSAGES.parent,))

_LINE = re.compile(r'\s*(#.*|(msg(ctxt|id|id_plural|str(\[\d\])?) +)?"([^"\\]|\\.)*")?\s*')
_COUNTS_TRIED = 200


def pack_catalogues(pack: Source, language: str) -> list[Source]:
    """A pack's catalogues for a language: those for `pt-BR`, say, and then those for `pt`."""
    folders = folders_named(pack, TRANSLATIONS)
    return [file for folder in folders for file in catalogues_in(folder, language)]


def catalogues_in(folder: Source, language: str) -> list[Source]:
    names = dict.fromkeys(f"{code}.po".lower() for code in (language, base_language(language)))
    files = folder.children()
    return [f for name in names for f in files if f.path.name.lower().replace("_", "-") == name]


def languages_of(pack: Source) -> list[str]:
    """The languages that a pack has a catalogue for."""
    return [code for file in _translations(pack) if (code := _language_of(file))]


def report_misnamed(pack: Source, problems: Problems) -> None:
    """Warns of each file that looks like a catalogue, and that no language would read."""
    unread = (file for file in _translations(pack) if not _language_of(file))
    for file in filter(may_be_content, (*pack.children(), *unread)):
        if ".po" in map(str.lower, file.path.suffixes):
            message = f"This file is not read. Name it like `{TRANSLATIONS}/fr.po`."
            problems.warn(file.where, "unread-file", message)


def _translations(pack: Source) -> list[Source]:
    return [file for folder in folders_named(pack, TRANSLATIONS) for file in folder.children()]


def _language_of(file: Source) -> str | None:
    with suppress(ValueError):
        return language_code(file.path.stem) if file.path.suffix.lower() == ".po" else None
    return None


def key_of_entry(entry: "Message") -> tuple[str | None, str]:
    """Its context, and the first form of the text that it translates."""
    return entry.context, entry.id if isinstance(entry.id, str) else entry.id[0]


def set_plural_forms(catalogue: "Catalog", language: str) -> None:
    header = "nplurals={}; plural={};".format(*plural_forms(language))
    catalogue.mime_headers = [("Plural-Forms", header)]


def read_catalogue(file: Source, language: str, problems: Problems) -> "Catalog":
    """Parses a .po file. Raises ContentError if it is malformed."""
    from babel.messages.pofile import PoFileError, read_po  # Most builds are in English.

    text = file.read_text(problems)
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if not _LINE.fullmatch(line):  # Babel would drop a letter for each missing quotation mark.
            raise refusal(
                file.where.on_line(number),
                "syntax",
                f'{quoted(line)} is no line of a catalogue. Write it like `msgstr "Words"`, '
                'with `\\"` for a quotation mark among the words.',
            )
    try:
        catalogue = read_po(StringIO(text), base_language(language), abort_invalid=True)
        if "plural-forms:" not in text.lower():
            set_plural_forms(catalogue, language)
        plural = c2py(catalogue.plural_expr)
        if not all(0 <= plural(count) < catalogue.num_plurals for count in range(_COUNTS_TRIED)):
            raise ValueError("Plural-Forms chooses a form beyond `nplurals`")
    except (PoFileError, ValueError, ArithmeticError, LookupError) as error:
        line_number = error.lineno + 1 if isinstance(error, PoFileError) else 1
        reason = re.sub(r" on \d+$", "", str(error))
        message = f"This catalogue cannot be read: {quoted(reason)}. Mend the entry here."
        raise refusal(file.where.on_line(line_number), "syntax", message) from error
    read = {message.lineno for message in catalogue}
    for number, line in enumerate(lines, 1):
        if re.match(r'msgid +"[^"]', line) and number not in read:
            message = "This entry is not read, as an earlier one has its `msgid`. Keep one of them."
            problems.warn(file.where.on_line(number), "translation", message)
    return catalogue

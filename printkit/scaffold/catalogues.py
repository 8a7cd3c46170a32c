"""Writes a gettext catalogue for translators, or brings one up to date."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from io import BytesIO
from itertools import chain
from typing import NamedTuple

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import unescape, write_po

from printkit.fields import PARAGRAPH
from printkit.languages import base_language
from printkit.pipeline.job import Job
from printkit.problems import Location, Problems, UsageError
from printkit.read.folders import TRANSLATIONS
from printkit.read.po_files import key_of_entry, pack_catalogues, read_catalogue, set_plural_forms
from printkit.read.records import has_placeholders
from printkit.read.source import Source
from printkit.scaffold.writing import write_whole
from printkit.validate.labels import template
from printkit.validate.printed_words import Words
from printkit.validate.translating import gaps, read_translations
from printkit.validate.translations import Key, Translations
from printkit.validate.walking import texts_in

_WIDTH = 100
_LEAST_LIKENESS = 0.6
_MOST_EXAMPLES = 2


class Tally(NamedTuple):
    file: Source
    translated: int
    fuzzy: int
    empty: int


def update_pack(job: Job, problems: Problems) -> Tally:
    """The pack's own catalogue gets all that neither printkit nor the packs beneath translate."""
    language, job = job.options.language, job.as_written
    pack, words = job.pack, job.printed_words()
    folder = pack.layers[-1].folder
    found = (f for f in pack_catalogues(folder, language) if len(f.path.stem) == len(language))
    file = next(found, folder / TRANSLATIONS / f"{language.replace('-', '_')}.po")
    every = read_translations(pack, language, problems)
    inherited = replace(every, catalogues=[each for each in every.catalogues if each.file != file])
    lacking = gaps(pack, words, inherited, Problems())
    gaps(pack, words, every, problems)  # which reports each faulty translation
    if not (lacking.texts or lacking.messages or os.path.lexists(file.path)):
        raise UsageError(
            f"All of this pack already prints in `{language}`. Name another with --language or, if "
            "its own text is in another, name that as `written_in` in pack.yaml."
        )
    old = _existing(file, language, problems)
    kept = {key_of_entry(each) for each in old if _has_words(each)}
    filled: dict[Location, list[str]] = {}
    for text in texts_in(job.content):
        filled.setdefault(text.where, []).append(text)
    texts = {(each.context, each.text) for each in lacking.texts}
    wanted = [
        _content_entry(each, filled.get(each.text.where, ()), folder.where.bundled)
        for key, each in words.items()
        if key in texts or key in kept or (None, each.text) in kept - template().keys()
    ]
    messages = {*lacking.messages, *kept} if not folder.where.bundled else ()
    wanted += _message_entries(key for key in template() if key in messages)
    return _write(file, old, wanted, inherited, words)


def update_messages(file: Source, language: str) -> Tally:
    """One of printkit's own catalogues."""
    old = _existing(file, language, Problems())
    return _write(file, old, _message_entries(template()), Translations(language, ()), {})


def _message_entries(keys: Iterable[Key]) -> list[Message]:
    found = ((key[0], template()[key]) for key in keys)
    return [
        Message(
            each.forms if each.forms[1:] else each.forms[0],
            locations=[(file, 0) for file in each.files],
            auto_comments=each.comments,
            context=context,
        )
        for context, each in sorted(found, key=lambda pair: pair[1].files)
    ]


def _content_entry(words: Words, filled: Sequence[str], bundled: bool) -> Message:
    text, limit = words.text, (words.typed or PARAGRAPH).limit
    comments = [words.purpose + f" At most {limit:,} characters." * (limit < PARAGRAPH.limit)]
    if has_placeholders(text):
        examples = [each for each in dict.fromkeys(filled) if not has_placeholders(each)]
        comments += (f"Prints as: {each}" for each in examples[:_MOST_EXAMPLES])
    # Without lines, a bundled catalogue changes only when its words do.
    place = text.where.file, 0 if bundled else text.where.line
    notes = [" ".join(each.split()) for each in comments if each]
    return Message(str(text), locations=[place], auto_comments=notes, context=words.context)


def _existing(file: Source, language: str, problems: Problems) -> Catalog:
    if not os.path.lexists(file.path):
        new = Catalog(base_language(language), header_comment="", fuzzy=False)
        new.project, new.version = "printkit", "pack"
        new.msgid_bugs_address = new.last_translator = new.language_team = ""
        set_plural_forms(new, language)
        return new
    found = Problems()
    catalogue = read_catalogue(file, language, found)
    for each in found:  # To write it again would lose an entry, or letters that were misread.
        problems.error(each.where, each.code, each.message)
    problems.stop_on_errors()
    return catalogue


def _has_words(message: Message) -> bool:
    return bool(message.id) and any(message.string or ())


def _write(
    file: Source,
    catalogue: Catalog,
    wanted: Sequence[Message],
    inherited: Translations,
    words: Mapping[Key, Words],
) -> Tally:
    """Keeps every translation: one that no text needs is commented out at the end."""
    every = [*catalogue.obsolete.values(), *(each for each in catalogue if each.id)]
    old = {key_of_entry(each): each for each in every if _has_words(each) or each.user_comments}
    for each in [each for each in catalogue if each.id]:
        catalogue.delete(each.id, each.context)
    keys = set(map(key_of_entry, wanted))
    spare = {key: each for key, each in old.items() if key not in keys and _has_words(each)}
    outdated = {
        (context, source): Message(source, entry.forms[0], context=context)
        for context, entries in inherited.by_context.items()
        for source, entry in entries.items()
        if context and (context, source) not in words and (context, source) not in template()
    }
    used = set()
    for message in wanted:
        key = key_of_entry(message)
        same = old.get(key) or spare.get((None, key[1]))
        if earlier := same or _nearest(key, outdated | spare):
            _carry_over(earlier, message, catalogue.num_plurals)
            used.add(key_of_entry(earlier))
            if not same:
                message.flags.add("fuzzy")
                message.previous_id = [key_of_entry(earlier)[1]]
        message.flags -= {"python-format", *["python-brace-format"] * (key in words)}
        catalogue[message.id] = message
    catalogue.obsolete = {n: each for n, (key, each) in enumerate(spare.items()) if key not in used}  # type: ignore[misc]
    catalogue.charset, catalogue.fuzzy = "utf-8", False
    _save(file, catalogue)
    fuzzy = sum(each.fuzzy and _has_words(each) for each in wanted)
    empty = sum(not _has_words(each) for each in wanted)
    return Tally(file, len(wanted) - fuzzy - empty, fuzzy, empty)


def _nearest(key: Key, spare: Mapping[Key, Message]) -> Message | None:
    """The entry for what this text was before it was changed, or its item was renamed."""
    context, text = key
    alike = {source: each for (its, source), each in spare.items() if its == context}
    is_only_one = context is not None and len(alike) == 1 and len(context.split("/")) > 2
    close = get_close_matches(text, alike, 1, _LEAST_LIKENESS)
    moved = (each for (_, source), each in spare.items() if source == text)
    return next(chain(map(alike.get, close), moved, alike.values() if is_only_one else ()), None)


def _carry_over(earlier: Message, message: Message, plurals: int) -> None:
    forms = [earlier.string] if isinstance(earlier.string, str) else [*(earlier.string or [""])]
    message.string = (*forms, *[""] * plurals)[:plurals] if message.pluralizable else forms[0]
    # Babel reads the `#|` lines, which have the text before it changed, as comments.
    before = [line for line in earlier.user_comments if line.startswith("| ")]
    message.user_comments = [line for line in earlier.user_comments if line not in before]
    if earlier.fuzzy:
        message.flags.add("fuzzy")
        quoted = (found[0] for line in before if (found := re.search(r'".*"', line)))
        message.previous_id = ["".join(map(unescape, quoted))] * bool(before)


def _save(file: Source, catalogue: Catalog) -> None:
    written = BytesIO()
    write_po(written, catalogue, width=_WIDTH, include_previous=True)
    try:
        write_whole(file.real_path(), written.getvalue().rstrip() + b"\n")
    except OSError as error:
        raise UsageError(f"Cannot write {file.shown}: {error.strerror}.") from error

"""Reports the text that would not print in a language, summed up."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from printkit.i18n import activate
from printkit.languages import ENGLISH
from printkit.pipeline.job import Job
from printkit.problems import Problems
from printkit.read.folders import TRANSLATIONS
from printkit.read.po_files import languages_of
from printkit.validate.pack import Pack
from printkit.validate.printed_words import Words
from printkit.validate.translating import gaps, read_translations
from printkit.validate.translations import Key
from printkit.wording import counted, quoted

_MOST_EXAMPLES = 3


def report_untranslated(job: Job, problems: Problems, *, every_language: bool = False) -> None:
    """`every_language` adds each that the user's own pack has a catalogue for."""
    pack, chosen = job.pack.as_written, job.options.language
    own = pack.layers[-1].folder
    others = set(languages_of(own) if every_language and not pack.is_bundled else ()) - {chosen}
    for language in others:  # which reports each translation that cannot be used
        job.with_options(replace(job.options, language=language), problems)
    if others or {chosen, *(layer.language for layer in pack.layers)} != {ENGLISH}:
        words = job.printed_words()
        for language in (chosen, *others):
            _report(pack, language, words, problems)
    activate(job.pack.theme)


def _report(pack: Pack, language: str, words: Mapping[Key, Words], problems: Problems) -> None:
    """One warning for all that is out of date, and one for all that is untranslated."""
    translations = read_translations(pack, language, problems)
    messages, texts = gaps(pack, words, translations, problems)
    known = translations.by_context
    stale = [
        each
        for each in texts
        if any(
            entry.fuzzy if source == each.text else (each.context, source) not in words
            for source, entry in known.get(each.context, {}).items()
        )
    ]
    missing = [each for each in texts if each not in stale]
    doubted = [key for key in messages if key[1] in known.get(key[0], {})]
    doubted = [key for key in doubted if known[key[0]][key[1]].fuzzy]
    own = [c for c in translations.catalogues if c.layer == len(pack.layers) - 1]
    where = own[0].file.where if own else pack.at("language")
    for code, state, its_texts, count in (
        ("out-of-date", "out of date", stale, len(doubted)),
        ("untranslated", "missing", missing, len(messages) - len(doubted)),
    ):
        if its_texts or count:
            problems.warn(
                where,
                code,
                f"The translation into `{language}` is {state} for "
                f"{' and '.join(_summary(its_texts, count))}. Such text prints as it was written. "
                f"`printkit translate --language {language}` lists it in {TRANSLATIONS}/.",
            )


def _summary(texts: list[Words], messages: int) -> Iterator[str]:
    if texts:
        first = sorted(texts, key=lambda each: each.text.where.bundled)[:_MOST_EXAMPLES]
        places = ", ".join(f"{quoted(each.context)} at {each.text.where}" for each in first)
        yield f"{counted(len(texts), 'text')} ({places}{' and more' * (len(texts) > len(first))})"
    if messages:
        yield f"{messages:,} of printkit's own labels"

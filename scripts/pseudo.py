"""Lays out sheets in a pseudo-language 30% longer than English, and finds words that are not in it.

    python -m scripts.pseudo [PACK ...] [--only KIND ...] [--paper letter] [--out FOLDER]

Every letter of a message is accented, so a plain word on a page is either content or a fault.
Every page is filled, but of those that share a template, only the first, the posters and those
that bring a new word are laid out.
"""

import argparse
import pickle
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from string import ascii_letters
from typing import Any
from unittest import mock

from markupsafe import Markup

from printkit.art.text import lettering
from printkit.draw import diacritic_spacing
from printkit.draw.draw_sheet import draw_sheet, laid_out
from printkit.draw.lay_out_page import LaidOut
from printkit.draw.page_assets import PageAssets
from printkit.draw.templates import Templates
from printkit.draw.user_text_tags import SOURCE_NUMBER
from printkit.draw.workers import Task, Workers
from printkit.fields import NAME
from printkit.i18n import activate
from printkit.options import Paper
from printkit.pipeline.job import Job, prepare
from printkit.plan.print_guide import contents
from printkit.plan.sheets import Page, PageSettings, Sheet
from printkit.problems import ContentError, Location, Problem, Problems, Text
from printkit.read.chain import bundled_packs
from printkit.theme import Forms, Messages
from scripts.messages import extracted

_LONGER = 1.3
_ACCENTED = str.maketrans(ascii_letters, "áƀçđéƒğħíĵķłмñóþǫŕšţúṽẃẋýžÁƁÇĐÉƑĞĦÍĴĶŁМÑÓÞǪŔŠŢÚṼẂẊÝŽ")
_KEPT = re.compile(r"(\{\w+\})")
_PLAIN_WORDS = re.compile(r"(?<![\w.-])[A-Za-z]{2,}(?:[ \xa0'’-]+[A-Za-z]+)*(?!\w)")
_WORD = re.compile(r"[^\W\d]{2,}")
_CONTENT = re.compile(rf'(?s)<[^>]* ({SOURCE_NUMBER}=|translate="no").*?(?=</(?!strong|em))')


def pseudo(message: str) -> str:
    """Letters are doubled at even steps, so that words grow as another language's would."""
    owed, parts = 0.0, []
    for part in _KEPT.split(message):
        if not _KEPT.fullmatch(part):
            letters = []
            for char in part:
                owed += _LONGER - 1
                extra = char.isalpha() and owed >= 1
                owed -= extra
                letters.append(char * (1 + extra))
            part = "".join(letters).translate(_ACCENTED)
        parts.append(part)
    return "".join(parts)


@cache
def catalogue() -> Messages:
    found = {}
    for message in extracted():
        forms = (message.id,) if isinstance(message.id, str) else message.id
        found[message.context, forms[0]] = Forms(tuple(map(pseudo, forms)))
    return Messages.of(found)


def check_kind(sheets: Mapping[Sheet, PageSettings]) -> Problems:
    """The faults of a pack's sheets of one kind."""
    problems = Problems()
    seen: set[str] = set()
    for sheet, settings in sheets.items():
        with problems.catching():
            check_sheet(replace(sheet, compose=partial(_sample, sheet, seen)), settings)
    return problems


def _sample(sheet: Sheet, seen: set[str], settings: PageSettings) -> Sequence[Page]:
    """Every page is composed and filled, so that even those passed over show their words."""
    templates, pages = Templates(settings.theme.template_folders), []
    for page in sheet.compose(settings):
        words = _own_words(templates.fill_page(page, sheet, settings, PageAssets()))
        words.add(page.template)
        if not words <= seen or sheet.kind == "poster":  # Each has scenes of its own.
            pages.append(page)
        seen |= words
    return pages


def _own_words(html: str) -> set[str]:
    """Those of the catalogue, and any that are neither that nor content."""
    accented = {word for word in _WORD.findall(html) if not word.isascii()}
    untraced = Markup(_CONTENT.sub("", html).replace("<", " <")).striptags()
    return accented.union(_WORD.findall(untraced))


def check_sheet(sheet: Sheet, settings: PageSettings) -> None:
    """Raises ContentError if a page does not fit, or has a word that bypassed the catalogue."""
    lettering.lettering.cache_clear()
    with (
        mock.patch.object(lettering, "_shaped", wraps=lettering._shaped) as shaped,
        # Making room for so many accents is slow, and never decides whether a page fits.
        mock.patch.object(diacritic_spacing, "_clashes", lambda layouts, fonts: {}),
        laid_out(sheet, settings) as pages,
    ):
        # Lettering in a picture is drawn as outlines, so it is noted as it is shaped.
        texts = [call.args[0] for call in shaped.mock_calls if not isinstance(call.args[0], Text)]
        texts += [text for page in pages for text in _untraced(page)]
    plain = {found for text in texts for found in _PLAIN_WORDS.findall(text)}
    names = _names_in(sheet, settings) | {settings.theme.office.casefold()}
    if bypassed := sorted(each for each in plain if each.casefold() not in names):
        message = f"These words on {sheet.name} are not in the catalogue: {'; '.join(bypassed)}"
        raise ContentError(Problem(Location(settings.title), "bypass", message))


def _untraced(page: LaidOut) -> Iterator[str]:
    """The text that is neither traced to content nor marked `translate="no"`."""
    for layout in page.layouts:
        for element in dict.fromkeys(run.element for run in layout.runs):
            if page.assets.own_words(element):
                continue
            lineage = list(layout.lineage(element))
            if not any(page.assets.source(x) or x.get("translate") == "no" for x in lineage):
                yield from filter(None, [element.text, *(child.tail for child in element)])


def _names_in(*things: object) -> set[str]:
    """The plain words of each short text of a pack that these hold, however deep."""
    names: set[str] = set()

    class Finder(pickle.Pickler):
        def reducer_override(self, thing: object) -> Any:
            if isinstance(thing, Text) and len(thing) <= NAME.limit:
                names.update(found.casefold() for found in _PLAIN_WORDS.findall(thing))
            return NotImplemented

    Finder(BytesIO()).dump(things)
    return names


def tasks(pack: str, only: tuple[str, ...], paper: Paper) -> dict[Sheet, PageSettings]:
    """Each sheet of the full and quick packs, once, and the test page."""
    job = prepare(pack, {"paper": paper}, Problems())
    job = replace(job, pack=replace(job.pack, theme=replace(job.pack.theme, catalogue=catalogue())))
    activate(job.pack.theme)
    options = list(job.game.editions(job.content, job.options))
    editions = [job.with_options(each, Problems()) for each in options] + [job.test_page]
    found: dict[tuple[str, bool, bool], tuple[Sheet, PageSettings]] = {}
    for edition in editions:
        settings = _settings(edition)
        for sheet in edition.sheets:
            if not only or sheet.kind in only or sheet.name in only:
                key = sheet.name, edition.options.quick, edition.options.hard_mode
                found.setdefault(key, (sheet, settings))
    return dict(found.values())


def _settings(job: Job) -> PageSettings:
    whole = replace(job, options=replace(job.options, only=()))
    return replace(job.settings, contents=contents((sheet, 1) for sheet in whole.sheets))


def main(words: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", nargs="*", default=bundled_packs())
    parser.add_argument("--only", action="append", default=[])
    parser.add_argument("--paper", type=Paper, default=Paper.LETTER)
    parser.add_argument("--out", type=Path, help="also write each sheet here, to look at")
    arguments = parser.parse_args(words)
    problems = Problems()
    with Workers(problems) as workers:
        for pack in arguments.packs:
            wanted = tasks(pack, tuple(arguments.only), arguments.paper)
            kinds: defaultdict[str, dict[Sheet, PageSettings]] = defaultdict(dict)
            for sheet, settings in wanted.items():
                kinds[sheet.kind][sheet] = settings
            for found in workers.map([Task(partial(check_kind, x)) for x in kinds.values()]):
                problems.extend(found)
            if arguments.out:
                arguments.out.mkdir(parents=True, exist_ok=True)
                for n, (sheet, drawn) in enumerate(workers.run(draw_sheet, wanted).items()):
                    (arguments.out / f"{pack}-{sheet.kind}-{n}.pdf").write_bytes(drawn.pdf)
    print(*problems, sep="\n")
    return int(problems.has_errors)


if __name__ == "__main__":
    import scripts.pseudo  # Workers can find its functions only under this name.

    sys.exit(scripts.pseudo.main(sys.argv[1:]))

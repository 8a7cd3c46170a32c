"""Reports whatever a pack holds that no sheet would print: texts, items, pictures and fonts."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, is_dataclass
from itertools import islice
from pathlib import Path

from pydantic import BaseModel

from printkit.draw.worker_tasks import page_texts
from printkit.fields import PICTOGRAM_MARK, letters_of, printable, typeset_fields
from printkit.games.passages import Passage, Rule
from printkit.pipeline.job import Job
from printkit.plan.decks.sheets import deck_kind
from printkit.plan.selection import batches
from printkit.plan.sheets import Sheet
from printkit.problems import ContentError, Location, Problems, Text
from printkit.read import limits
from printkit.read.folders import MANIFEST, RULES
from printkit.validate.catalogue import Catalogue
from printkit.validate.models import Item
from printkit.wording import counted, quoted

_ARTWORK = re.compile(r"(?i)[^.].*\.(png|jpe?g|jfif|webp|gif|bmp|tiff?|heic|svg|[ot]tf|ttc|woff2?)")
_NOT_OURS = {MANIFEST, ".printkit", "pyvenv.cfg"}  # they mark a folder as no part of this pack
_LIST_NUMBER = re.compile(r"^\s*\d+[.)]\s")


@dataclass(frozen=True)
class _Written:
    """A text of the pack, and the field of the item that it is in."""

    text: Text
    field: str
    item: Item | Passage | None

    def is_in(self, page: str) -> bool:
        """Line by line, as a list's numbers and pictograms are no part of a page's text."""
        lines = PICTOGRAM_MARK.sub("\n", self.text).splitlines()
        return all(letters_of(_LIST_NUMBER.sub("", line)) in page for line in lines)


def report_unprinted(job: Job, problems: Problems) -> None:
    job, pack = job.plain, job.pack
    if pack.is_bundled:
        return
    found = list(_contents(job.content))
    named = {each for each in (*found, *_contents(pack.theme)) if isinstance(each, Path)}
    _report_files(job, named.union(*(deck.files for deck in job.decks)), problems)
    headings = {key: getattr(pack, key) for key in ("title", "credits", "needs")}
    texts = [
        each
        for each in found
        if isinstance(each, _Written) and (each.item or each.field not in headings)
    ]
    if pack.theme.own_templates:  # Nothing else can leave these off.
        own = (each for key, text in headings.items() for each in _contents(text, key))
        texts += (each for each in own if isinstance(each, _Written))
    # A sheet that cannot be filled says nothing of what it would print. Drawing it reports why.
    with suppress(ContentError):
        _report_texts(job, _unseen(job, texts), problems)
        _report_cards(job, problems)


def _contents(
    value: object, field: str = "", item: Item | Passage | None = None
) -> Iterator[_Written | Path]:
    """The files that `value` names, and the users' texts that it has for pages, however deep."""
    parts: Iterable[tuple[str, object]] = ()
    if isinstance(value, Path):
        yield value
    elif isinstance(value, Text) and field and not value.where.bundled:
        yield _Written(value, field, item)
    elif isinstance(value, Rule) or (isinstance(value, Item) and value.where.bundled):
        return  # A rule is printed as the passage that is made from it.
    elif isinstance(value, BaseModel):
        printed = typeset_fields(type(value))
        parts = ((name if name in printed else "", part) for name, part in value)
    elif is_dataclass(value):
        parts = ((each.name, getattr(value, each.name)) for each in fields(value))
    elif isinstance(value, Mapping):
        parts = ((field, part) for pair in value.items() for part in pair)
    elif isinstance(value, tuple | list | Catalogue):
        parts = ((field, part) for part in value)
    owner = item or (value if isinstance(value, Item | Passage) else None)
    for name, part in parts:
        yield from _contents(part, name, owner)


def _unseen(job: Job, texts: Sequence[_Written]) -> list[_Written]:
    unseen = list({(each.text.where, each.text): each for each in texts}.values())
    for sheet in _sheets(job, unseen) if unseen else ():
        printed = letters_of("".join(page_texts(sheet, job.settings)))
        unseen[:] = (each for each in unseen.copy() if not each.is_in(printed))
        if not unseen:
            break
    return unseen


def _sheets(job: Job, unseen: Sequence[_Written]) -> Iterator[Sheet]:
    """The likeliest first, and then every one. `unseen` shrinks as they are looked through."""
    kinds = {kind.name: kind for kind in job.kinds}
    # The ids of each kind that are still to be tried. A kind with no ids has an empty one.
    untried = {
        name: [*kind.choices(job.content, job.options)] or [""] for name, kind in kinds.items()
    }

    def planned(name: str, ids: Sequence[str]) -> Iterable[Sheet]:
        untried[name] = [id_ for id_ in untried[name] if id_ not in ids]
        named = [id_ for id_ in ids if id_]
        return batches(kinds[name], job.content, job.options, named) if ids else ()

    for folder, names in job.game.homes.items():
        model = Passage if folder == RULES else job.game.models[folder]
        for name in names:
            if ids := {each.item.id for each in unseen if isinstance(each.item, model)}:
                yield from planned(name, [i for i in untried[name] if i in ids] or untried[name])
    for name in kinds:
        yield from planned(name, untried[name])


def _report_texts(job: Job, unseen: Sequence[_Written], problems: Problems) -> None:
    template = " If one of the pack's templates leaves it out, put it back there."
    template *= bool(job.pack.theme.own_templates)
    names = [each.item for each in unseen if each.text is getattr(each.item, "name", None)]
    for each in unseen:
        if not isinstance(item := each.item, Item) or item not in names:
            owner = f" of {quoted(item.id)}" if item else ""
            message = f"No page prints this `{each.field}`{owner}. Move its words, or delete them."
            if isinstance(item, Passage) and each.text is item.title:
                message = "No page prints this heading. Keep the standard one, and change the text."
            problems.warn(each.text.where, "unprinted-text", message + template)
        elif each.text is item.name:
            message = f"No page prints {quoted(item.name)}. Name it in another item, or delete it."
            problems.warn(item.where, "unprinted-item", message + template)


def _report_cards(job: Job, problems: Problems) -> None:
    """One warning for each column that a deck's own template leaves off a card."""
    if not job.pack.theme.own_templates:  # The bundled one prints every column.
        return
    for deck in job.decks:
        sheets = deck_kind([deck]).sheets(None, job.options, [deck.id])
        printed = letters_of(
            "".join(x for sheet in sheets for x in page_texts(sheet, job.settings))
        )
        unseen: dict[str, Text] = {}
        for card in deck.cards:
            cells = {"name": card.name, "type": card.type, "flavour": card.flavour, **card.columns}
            for key, text in cells.items():
                if isinstance(text, Text) and key not in unseen:
                    unseen |= {} if _Written(text, key, None).is_in(printed) else {key: text}
        for key, text in unseen.items():
            problems.warn(
                text.where,
                "unprinted-text",
                f"No card prints this {quoted(key)}. Put it in the deck's template or, if the "
                f"column holds your own notes, head it {quoted(f'# {key}')}.",
            )


def _report_files(job: Job, named: set[Path], problems: Problems) -> None:
    """One warning for each folder."""
    top = job.pack.folder
    files = list(_files(top))
    unnamed = [each for each in files if _ARTWORK.fullmatch(each.name)]
    used = {os.path.realpath(path) for path in named}
    unnamed = [each for each in unnamed if os.path.realpath(each) not in used]
    readme = b""  # which may show some of the pictures
    for file in files if unnamed else ():
        if file.stem.lower() == "readme":
            source = job.pack.layers[-1].folder / str(file.relative_to(top))
            with suppress(ContentError):
                readme += source.read_bytes(limits.TEXT_BYTES)
    by_folder: dict[Path, list[Path]] = {}
    for file in unnamed:
        if os.fsencode(file.name) not in readme:
            by_folder.setdefault(file.parent, []).append(file)
    for first, *others in by_folder.values():
        more = f", nor {counted(len(others), 'other')} beside it" if others else ""
        problems.warn(
            Location(printable(first.relative_to(top).as_posix())),
            "unused-file",
            f"Nothing names this file{more}. To print it, name it in an item, as in `portrait`, or "
            "under `theme` in pack.yaml. Otherwise move it to a folder whose name starts with `_`.",
        )


def _files(top: Path) -> Iterator[Path]:
    for folder, folders, names in islice(os.walk(top), limits.FILES):
        if Path(folder) != top and _NOT_OURS.intersection([*folders, *names]):
            folders.clear()
            continue
        folders[:] = sorted(name for name in folders if name[0] not in "._" and name != "output")
        yield from (Path(folder, name) for name in sorted(names))

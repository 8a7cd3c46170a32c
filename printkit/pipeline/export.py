"""From a valid pack to files for a print shop, or pictures for screens."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from operator import le
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.bind.bleed import BLEED, shop_pdf
from printkit.bind.output import GM_FOLDER, write_output
from printkit.draw.worker_tasks import draw_faces, rasterise
from printkit.draw.workers import Workers
from printkit.fields import slug
from printkit.options import Target
from printkit.pipeline.build import check_folder, check_has_sheets, contents_of, report_omissions
from printkit.pipeline.job import Job
from printkit.plan.decks.cards import SAFE_MARGIN, Deck
from printkit.plan.decks.sheets import KIND, back_sheet, decks_of, face_sheets
from printkit.plan.pieces.strip_markdown import unmarked
from printkit.plan.sheets import Sheet
from printkit.problems import Problems, UsageError
from printkit.validate.deck_settings import SIZES
from printkit.wording import counted

if TYPE_CHECKING:
    from printkit.draw.rasterise import Rasterised

_CREDITS = "credits.txt"
_POKER, _LARGE_SQUARE = SIZES["poker"], (88.9, 88.9)
_MOST_FOLDERS = 2  # in the path of a picture that a template marks


class _Files(dict[str, bytes]):
    def add(self, parts: Sequence[str], suffix: str, data: bytes, *, gm_only: bool) -> None:
        """Under a name that any disk takes. A second file of that name gets a number."""
        first, *rest = map(slug, parts)
        if rest and first == GM_FOLDER:
            first = f"not-{first}"
        stem = "/".join([*[GM_FOLDER] * gm_only, first, *rest])
        name, number = stem + suffix, 1
        while self.setdefault(name, data) != data:
            number += 1
            name = f"{stem}-{number}{suffix}"


def export(
    job: Job, target: Target, folder: Path, workers: Workers, problems: Problems
) -> tuple[list[str], str]:
    """Returns the names of the files written, and a summary."""
    check_folder(job, folder)
    check_has_sheets(job, problems)
    report_omissions(job, problems)
    files = _Files()
    if target is Target.SCREEN:
        _add_pages(job, files, workers, problems)
    elif not decks_of(job.sheets):
        raise UsageError(
            "There are no cards to export for a shop. Add a spreadsheet to decks/, or choose "
            "sheets that have some with --only."
        )
    _add_cards(job, target, files, workers, problems)
    if job.pack.credits:
        credits = "\n".join(map(unmarked, job.pack.credits.splitlines()))
        files[_CREDITS] = f"{job.pack.title}\n\n{credits}\n".encode()
    write_output(folder, target, files)
    return sorted(files), "\n".join(_summary(folder, files))


def _add_pages(job: Job, files: _Files, workers: Workers, problems: Problems) -> None:
    # A picture may be shown to anybody, so it has no command line.
    settings = replace(job.settings, options=replace(job.options, publish=True))
    body = [sheet for sheet in job.sheets if not sheet.lists_contents]
    done = workers.run(rasterise, dict.fromkeys(body, settings))
    problems.stop_on_errors()
    if covers := [sheet for sheet in job.sheets if sheet.lists_contents]:
        entries = contents_of(job, {sheet: each.pages for sheet, each in done.items()}, workers)
        done |= workers.run(rasterise, dict.fromkeys(covers, replace(settings, contents=entries)))
        problems.stop_on_errors()
    for sheet, name, png in _named_pages({sheet: done[sheet] for sheet in job.sheets}):
        files.add(["pages", name], ".png", png, gm_only=_is_the_gms(sheet))
    for sheet, each in done.items():
        problems.extend(each.warnings)
        for path, png in each.pictures:
            files.add(path.split("/", _MOST_FOLDERS), ".png", png, gm_only=_is_the_gms(sheet))


def _is_the_gms(sheet: Sheet) -> bool:
    """A GM's screen is printed with the other card, but is no more for players to read."""
    return sheet.gm_only or sheet.kind.startswith("gm-")


def _named_pages(done: Mapping[Sheet, "Rasterised"]) -> Iterator[tuple[Sheet, str, bytes]]:
    """By kind and id, and numbered where several pages share those."""
    pages = [
        (sheet, "-".join([sheet.kind, *sheet.ids[: len(sheet.ids) == 1]]), png)
        for sheet, each in done.items()
        for png in each.pages
    ]
    totals, seen = Counter(name for _, name, _ in pages), Counter[str]()
    for sheet, name, png in pages:
        seen[name] += 1
        number = f"-{seen[name]:0{len(str(totals[name]))}}" if totals[name] > 1 else ""
        yield sheet, name + number, png


def _add_cards(
    job: Job, target: Target, files: _Files, workers: Workers, problems: Problems
) -> None:
    for_shop = target is Target.SHOP
    bleed, folder = (BLEED, "faces") if for_shop else (0, "cards")
    chosen = _in_shop_sizes(job.sheets) if for_shop else decks_of(job.sheets)
    decks = {deck: (face_sheets(deck, bleed), back_sheet(deck, bleed)) for deck in chosen}
    sheets = (sheet for faces, back in decks.values() for sheet in (*faces, back))
    done = workers.run(draw_faces, dict.fromkeys(sheets, job.settings))
    problems.stop_on_errors()
    for deck, (faces, back) in decks.items():
        secret, (back_pdf, [back_png]) = deck.gm_only, done[back]
        pngs = (png for sheet in faces for png in done[sheet][1])
        for card, png in zip(deck.cards, pngs, strict=True):
            files.add([folder, deck.id, card.id], ".png", png, gm_only=secret)
        backs = ["backs"] if for_shop else [folder, "backs"]
        files.add([*backs, deck.id], ".png", back_png, gm_only=secret)
        if for_shop:
            title, copies = f"{job.pack.title}: {deck.title}", [card.copies for card in deck.cards]
            whole = shop_pdf((done[sheet][0] for sheet in faces), copies, title, job.author)
            files.add([deck.id], ".pdf", whole, gm_only=secret)
            reverse = shop_pdf([back_pdf], [1], title, job.author)
            files.add([*backs, deck.id], ".pdf", reverse, gm_only=secret)


def _in_shop_sizes(sheets: Sequence[Sheet]) -> Iterator[Deck]:
    """A game's own cards are sized to fill a page, which no shop has a die for."""
    tiled = {deck.id for deck in decks_of(sheet for sheet in sheets if sheet.kind != KIND)}
    for deck in decks_of(sheets):
        size = _POKER if all(map(le, deck.size, _POKER)) else _LARGE_SQUARE
        yield replace(deck, size=size, margin=SAFE_MARGIN) if deck.id in tiled else deck


def _summary(folder: Path, names: Iterable[str]) -> Iterator[str]:
    tops = Counter(top + slash for top, slash, _ in (name.partition("/") for name in names))
    yield f"Wrote {counted(tops.total(), 'file')} in {folder}:"
    width = max(map(len, tops)) + 2
    for top, count in sorted(tops.items()):
        note = ", which players must not see" * (top == f"{GM_FOLDER}/")
        yield f"  {top:<{width}}{counted(count, 'file')}{note}" if "/" in top else f"  {top}"

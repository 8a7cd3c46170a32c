"""Plan, draw and bind: from a valid pack to the files that a GM prints."""

import os
from collections.abc import Mapping, Sized
from dataclasses import replace
from functools import cache
from pathlib import Path

from printkit.bind.book import bind
from printkit.bind.files import pack_files, selection_files
from printkit.bind.output import check_writable, write_output
from printkit.draw.drawn_sheet import DrawnSheet
from printkit.draw.worker_tasks import count_pages, draw
from printkit.draw.workers import Workers
from printkit.pipeline.extra_files import extra_files
from printkit.pipeline.job import Job
from printkit.pipeline.summary import summary
from printkit.pipeline.unprinted import report_unprinted
from printkit.pipeline.untranslated import report_untranslated
from printkit.plan.print_guide import contents
from printkit.plan.sheets import Entry, Sheet
from printkit.problems import ContentError, Problem, Problems, UsageError
from printkit.read.folders import DECKS

_LARGE_PACK = 10_000_000  # bytes


def build(job: Job, workers: Workers, problems: Problems) -> tuple[list[str], str]:
    """Returns the names of the files written, the whole PDF first, and a summary."""
    check_folder(job, job.folder)
    report_omissions(job, problems)
    files, words = make_files(job, workers, problems)
    write_output(job.folder, "selection" if job.options.only else "pack", files)
    return list(reversed(files)), words


def make_files(job: Job, workers: Workers, problems: Problems) -> tuple[dict[str, bytes], str]:
    """What `build` writes, by name and with the whole PDF last, and its summary."""
    check_has_sheets(job, problems)
    others = tuple(extra_files(job, workers))
    extras = workers.run_later(draw, {s: it for each in others for s, it in each.tasks.items()})
    drawn = _draw(job, workers)
    problems.stop_on_errors()  # before the extras repeat them

    @cache
    def finish_drawing() -> None:
        drawn.update(extras())
        problems.stop_on_errors()
        workers.stop()

    if sum(len(each.pdf) for each in drawn.values()) > _LARGE_PACK:
        finish_drawing()  # Binding it takes as much memory as the workers hold.
    book = bind(job.pack.title, {sheet: drawn[sheet] for sheet in job.sheets}, job.author)
    files = selection_files(book) if job.options.only else pack_files(book)
    finish_drawing()
    files = {each.name: each.pdf(drawn) for each in others} | files
    return files, "\n".join(summary(job, book, list(reversed(files)), others))


def report_omissions(job: Job, problems: Problems) -> None:
    """Warns of text that no page prints, or that prints untranslated."""
    if job.sheets:
        report_unprinted(job.as_written, problems)
        report_untranslated(job, problems)


def check_folder(job: Job, folder: Path) -> None:
    """Refuses an output folder that will not do, before the time is spent on drawing."""
    if os.path.isfile(folder):  # noqa: PTH113
        raise UsageError(f"{folder} is a file. --out takes the folder to write into.")
    for kind in (*job.game.models, DECKS):
        if Path(os.path.realpath(folder)).is_relative_to(job.pack.folder / kind):
            raise UsageError(
                f"{folder} is where the pack keeps its {kind}, so a build's files would be taken "
                "for content. Choose another folder with --out."
            )
    check_writable(folder)


def _draw(job: Job, workers: Workers) -> dict[Sheet, DrawnSheet]:
    """Every sheet that could be drawn. The workers record the others' problems.

    The cover has to wait for the page counts. Sheets that are likely to have one page keep the
    other cores busy meanwhile.
    """
    short_kinds = {kind.name for kind in job.kinds if kind.one_page and not job.options.only}
    covers = [sheet for sheet in job.sheets if sheet.lists_contents]
    listed = [sheet for sheet in job.sheets if not sheet.lists_contents]
    short = [sheet for sheet in listed if sheet.kind in short_kinds]
    body = [sheet for sheet in listed if sheet.kind not in short_kinds]
    drawn_short = workers.run_later(draw, dict.fromkeys(short, job.settings))
    drawn = workers.run(draw, dict.fromkeys(body, job.settings))

    def draw_covers() -> dict[Sheet, DrawnSheet]:
        if not covers:
            return {}
        entries = contents_of(job, {sheet: each.pages for sheet, each in drawn.items()}, workers)
        return workers.run(draw, dict.fromkeys(covers, replace(job.settings, contents=entries)))

    drawn |= draw_covers() | drawn_short()
    if any(len(drawn[sheet].pages) > 1 for sheet in short if sheet in drawn):
        drawn |= draw_covers()
    return drawn


def check_has_sheets(job: Job, problems: Problems) -> None:
    if not job.sheets:
        raise ContentError(*problems, nothing_to_print(job))
    if job.options.own and not job.options.only and all(s.lists_contents for s in job.sheets):
        raise UsageError(f"{job.pack.title} adds or changes no sheet. Leave out --own.")


def nothing_to_print(job: Job) -> Problem:
    message = "There is no sheet to print. Add content, or ask for more with --only."
    return Problem(job.pack.at("title"), "no-sheets", message)


def whole_contents(job: Job, workers: Workers) -> tuple[Entry, ...]:
    """The contents of the whole pack, even when only its cover is being printed again."""
    whole = replace(job, options=replace(job.options, only=()))
    tasks = {sheet: whole.settings for sheet in whole.sheets if not sheet.lists_contents}
    counts = workers.run(count_pages, tasks)
    return contents((sheet, counts.get(sheet, 1)) for sheet in whole.sheets)


def contents_of(job: Job, pages: Mapping[Sheet, Sized], workers: Workers) -> tuple[Entry, ...]:
    """What the cover lists, given the pages of the other sheets."""
    if job.options.only:
        return whole_contents(job, workers)
    return contents((s, len(pages[s]) if s in pages else 1) for s in job.sheets)

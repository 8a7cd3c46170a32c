"""The files beside a pack: a test page and, with `--extras`, other editions of its pages."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from printkit.bind.book import Book, bind
from printkit.draw.drawn_sheet import DrawnSheet
from printkit.draw.workers import Task, Workers
from printkit.pipeline.job import Job
from printkit.plan.rulebook import Chapter
from printkit.plan.sheets import PageSettings, Sheet


@dataclass(frozen=True)
class ExtraFile:
    name: str
    purpose: str
    pdf: Callable[[Mapping[Sheet, DrawnSheet]], bytes]  # once its tasks are drawn
    tasks: Mapping[Sheet, PageSettings] = field(default_factory=dict)


def extra_files(job: Job, workers: Workers) -> Iterator[ExtraFile]:
    if not (job.options.only or job.options.publish):  # It speaks of the command line.
        yield _bound(job, "test-page.pdf", "print this first", job.test_page.sheets)
    if job.options.extras:
        yield from extras(job, workers)


def extras(job: Job, workers: Workers) -> Iterator[ExtraFile]:
    """The files that `--extras` adds. A selection's have names of their own, to spare a pack's."""
    paper, prefix = job.options.paper, "selection-" if job.options.only else ""
    if posters := job.posters:
        name = f"{prefix}posters-{paper.large_name}.pdf"
        purpose = f"the posters on {paper.large_name.title()}"
        large = replace(job.settings, large=True).page_size != paper.size  # A3 is A4's shape.
        yield _bound(
            job, name, purpose, posters, lambda book: book.enlarged(paper.large_size), large=large
        )
    for kind, sheets in _forms(job):
        name = f"{prefix}fillable-{kind}.pdf"
        yield _bound(job, name, "to type in before printing", sheets, Book.fillable)
    if task := reading_task(job):
        purpose = "plain and tagged, for screens and screen readers"
        yield ExtraFile("rules.pdf", purpose, lambda _: workers.map([task])[0])


def reading_task(job: Job) -> Task[bytes] | None:
    """Draws the reading edition, if there is one."""
    rulebook = None if job.options.only or job.options.own else job.game.rulebook
    if not (rulebook and (chapters := rulebook(job.content))):
        return None
    draw = partial(_reading_edition, chapters, job.settings)
    return Task(draw, "The reading edition", job.settings.theme.own_templates)


def _bound(
    job: Job,
    name: str,
    purpose: str,
    sheets: Sequence[Sheet],
    finish: Callable[[Book], bytes] = lambda book: book.pdf,
    *,
    large: bool = False,
) -> ExtraFile:
    singles = [replace(sheet, copies=1) for sheet in sheets]

    def pdf(drawn: Mapping[Sheet, DrawnSheet]) -> bytes:
        return finish(bind(job.pack.title, {sheet: drawn[sheet] for sheet in singles}, job.author))

    return ExtraFile(name, purpose, pdf, dict.fromkeys(singles, replace(job.settings, large=large)))


def _reading_edition(chapters: Sequence[Chapter], settings: PageSettings) -> bytes:
    from printkit.draw.reading_edition import (
        draw_reading_edition,  # slow to import, and needs Pango
    )

    return draw_reading_edition(chapters, settings)


def _forms(job: Job) -> Iterator[tuple[str, list[Sheet]]]:
    printed = {sheet.kind for sheet in job.sheets}
    for kind in job.kinds:
        if kind.fillable and kind.name in printed:
            ids = kind.fillable(job.content, job.options)
            if sheets := kind.sheets(job.content, job.options, ids):
                yield kind.name, sheets

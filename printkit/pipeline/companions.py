"""The files beside a pack: a test page and, with `--extras`, other editions of its pages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from printkit.bind.book import Book, bind
from printkit.draw.workers import Workers, draw
from printkit.pipeline.job import Job
from printkit.plan.sheets import Press, Sheet
from printkit.problems import Problems


@dataclass(frozen=True)
class Companion:
    name: str
    purpose: str
    pdf: bytes


def companions(job: Job, workers: Workers, problems: Problems) -> Iterator[Companion]:
    """Those of a selection are of the sheets selected, and are named so as to spare a pack's."""
    options, extras = job.options, job.options.extras
    prefix = "selection-" if options.only else ""

    def bound(sheets: Sequence[Sheet], press: Press = job.press) -> Book:
        singles = [replace(sheet, copies=1) for sheet in sheets]
        drawn = workers.run(draw, dict.fromkeys(singles, press))
        problems.stop_on_errors()
        return bind(job.pack.title, [drawn[sheet] for sheet in singles], job.sections)

    if not options.only:
        yield Companion("test-page.pdf", "print this first", bound(job.test_page.sheets).pdf)
    if extras and (posters := _posters(job)):
        paper = options.paper.large_name
        pdf = bound(posters, replace(job.press, large=True)).enlarged(options.paper.large_size)
        yield Companion(f"{prefix}posters-{paper}.pdf", f"the posters on {paper.title()}", pdf)
    for kind, sheets in _forms(job) if extras else ():
        pdf = bound(sheets).fillable()
        yield Companion(f"{prefix}fillable-{kind}.pdf", "to type in before printing", pdf)
    if extras and not options.only and job.game.rulebook:
        from printkit.draw.reading import draw_reading_edition  # slow to import, and needs Pango

        pdf = draw_reading_edition(job.game.rulebook(job.content), job.press)
        yield Companion("rules.pdf", "plain and tagged, for screens and screen readers", pdf)


def _posters(job: Job) -> list[Sheet]:
    names = {kind.name for kind in job.kinds if kind.poster}
    return [sheet for sheet in job.sheets if sheet.kind in names]


def _forms(job: Job) -> Iterator[tuple[str, list[Sheet]]]:
    printed = {sheet.kind for sheet in job.sheets}
    for kind in job.kinds:
        if kind.fillable and kind.name in printed:
            ids = kind.fillable(job.content, job.options)
            if sheets := list(kind.plan(job.content, job.options, ids)):
                yield kind.name, sheets

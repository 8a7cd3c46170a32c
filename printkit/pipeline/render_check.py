"""Lays out every sheet of a pack on every paper and in every ink, to find what would not print."""

from dataclasses import replace
from itertools import product

from printkit.draw.worker_tasks import draw, lay_out, page_texts
from printkit.draw.workers import Workers
from printkit.options import Ink, Paper
from printkit.pipeline.build import nothing_to_print, whole_contents
from printkit.pipeline.extra_files import extras
from printkit.pipeline.job import Job
from printkit.plan.sheets import PageSettings, Sheet
from printkit.problems import Problems


def check_rendering(job: Job, workers: Workers, problems: Problems) -> int:
    """Returns the number of pages laid out."""
    editions = [
        job.with_options(options, problems)
        for options in job.game.editions(job.content, replace(job.options, only=(), quick=False))
    ]
    if not any(edition.sheets for edition in editions):
        problems.extend([nothing_to_print(job)])
        return 0
    pages = sum(_check_edition(edition, workers) for edition in (*editions, job.test_page))
    # Until the pack itself is sound, these would only repeat its faults.
    return pages if problems.has_errors else pages + _check_extras(editions[0], workers, problems)


def check_passages(job: Job, workers: Workers) -> None:
    """Only the templates know which passages of the rules they need, so each is filled."""
    whole = replace(job, options=replace(job.options, only=(), quick=False))
    workers.run(page_texts, dict.fromkeys(whole.sheets, whole.settings))


def _check_edition(job: Job, workers: Workers) -> int:
    lists_contents = any(sheet.lists_contents for sheet in job.sheets)
    contents = whole_contents(job, workers) if lists_contents else ()
    first: dict[Sheet, PageSettings] = {}
    others: dict[Sheet, PageSettings] = {}
    for paper, ink in product(Paper, Ink):
        variant = replace(job, options=replace(job.options, paper=paper, ink=ink))
        tasks = dict.fromkeys(variant.sheets, replace(variant.settings, contents=contents))
        (others if first else first).update(tasks)
    # Writing the PDF is the same work for each paper and ink, so it is proved once.
    written = sum(len(drawn.pages) for drawn in workers.run(draw, first).values())
    return written + sum(workers.run(lay_out, others).values())


def _check_extras(job: Job, workers: Workers, problems: Problems) -> int:
    pages = 0
    for paper in Paper:
        for extra in extras(replace(job, options=replace(job.options, paper=paper)), workers):
            pages += sum(workers.run(lay_out, extra.tasks).values())
            if not extra.tasks:  # it is not made of sheets, so is proved by making it
                with problems.catching():
                    extra.pdf({})
    return pages

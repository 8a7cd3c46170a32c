"""Lays out every sheet of a pack on every paper and in every ink, to find what would not print."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product

from printkit.draw.worker_tasks import check, page_texts
from printkit.draw.workers import Workers
from printkit.options import Ink, Paper
from printkit.pipeline.build import nothing_to_print
from printkit.pipeline.extra_files import extras
from printkit.pipeline.job import Job
from printkit.plan.print_guide import contents
from printkit.plan.sheets import PageSettings, Sheet
from printkit.problems import Problems

_Tasks = dict[Sheet, PageSettings]


def check_rendering(
    job: Job,
    workers: Workers,
    problems: Problems,
    papers: Sequence[Paper] = (*Paper,),
    inks: Sequence[Ink] = (*Ink,),
) -> int:
    """Returns the number of pages checked."""
    editions = [
        job.with_options(options, problems)
        for options in job.game.editions(job.content, replace(job.options, only=(), quick=False))
    ]
    if not any(edition.sheets for edition in editions):
        problems.extend([nothing_to_print(job)])
        return 0
    variants = [
        replace(edition, options=replace(edition.options, paper=paper, ink=ink))
        for edition in (*editions, job.test_page)
        for paper, ink in product(papers, inks)
    ]
    wholes = [variant for variant in variants if not variant.options.only]
    files = [(variant, file) for variant in wholes for file in extras(variant, workers)]
    body = {s: each.settings for each in variants for s in each.sheets if not s.lists_contents}
    body |= {sheet: settings for _, file in files for sheet, settings in file.tasks.items()}
    counts = _page_counts(body, workers, problems)
    counts |= _page_counts(_covers(variants, counts), workers, problems)
    for variant, file in files:
        # It is not made of sheets, so is proved by making it. It would repeat any faults of theirs.
        if not (file.tasks or problems.has_errors) and variant.options.ink is job.options.ink:
            with problems.catching():
                file.pdf({})
    return sum(counts.values())


def check_passages(job: Job, workers: Workers) -> None:
    """Only the templates know which passages of the rules they need, so each is filled."""
    whole = replace(job, options=replace(job.options, only=(), quick=False))
    workers.run(page_texts, dict.fromkeys(whole.sheets, whole.settings))


def _page_counts(tasks: _Tasks, workers: Workers, problems: Problems) -> dict[Sheet, int]:
    """Checks each sheet's variants side by side, so that a worker can tell which are the same."""
    runs: defaultdict[object, _Tasks] = defaultdict(dict)
    for sheet, settings in tasks.items():
        runs[sheet.name, sheet.batch][sheet] = settings
    checked = workers.run(check, dict(task for run in runs.values() for task in run.items()))
    problems.extend(warning for _, warnings in checked.values() for warning in warnings)
    return {sheet: count for sheet, (count, _) in checked.items()}


def _covers(variants: Sequence[Job], counts: Mapping[Sheet, int]) -> _Tasks:
    """An edition has only the sheets that it changes, so the rest are counted in the others."""

    def key(sheet: Sheet, job: Job) -> object:
        return sheet.name, sheet.batch, job.options.paper, job.options.ink, job.options.players

    def counted(job: Job) -> dict[object, int]:
        return {key(sheet, job): counts[sheet] for sheet in job.sheets if sheet in counts}

    usual = {name: count for job in reversed(variants) for name, count in counted(job).items()}
    tasks: _Tasks = {}
    for job in variants:
        if covers := [sheet for sheet in job.sheets if sheet.lists_contents]:
            whole, known = replace(job, options=replace(job.options, only=())), usual | counted(job)
            entries = contents((sheet, known.get(key(sheet, job), 1)) for sheet in whole.sheets)
            tasks |= dict.fromkeys(covers, replace(job.settings, contents=entries))
    return tasks

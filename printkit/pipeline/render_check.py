"""Lays out every sheet of a pack on every paper and in every ink, to find what would not print."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

from printkit.draw.worker_tasks import check, page_texts
from printkit.draw.workers import Task, Workers
from printkit.options import Ink, Paper
from printkit.pipeline.build import nothing_to_print
from printkit.pipeline.extra_files import extras, reading_task
from printkit.pipeline.job import Job
from printkit.plan.print_guide import contents
from printkit.plan.sheets import PageSettings, Sheet
from printkit.problems import Problems

_Tasks = dict[Sheet, PageSettings]
_Variants = list[tuple[Sheet, PageSettings]]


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
    body = {s: each.settings for each in variants for s in each.sheets if not s.lists_contents}
    wholes = [variant for variant in variants if not variant.options.only]
    for file in (file for variant in wholes for file in extras(variant, workers)):
        body |= file.tasks
    reading = workers.map_later(_readings(wholes, papers, inks[0]))  # for a core that is free
    counts = _page_counts(body, papers[0], workers, problems)
    counts |= _page_counts(_covers(variants, counts), papers[0], workers, problems)
    for found in reading():
        if not problems.has_errors:  # It would repeat any faults of the sheets.
            problems.extend(found)
    return sum(counts.values())


def check_passages(job: Job, workers: Workers) -> None:
    """Only the templates know which passages of the rules they need, so each is filled."""
    whole = replace(job, options=replace(job.options, only=(), quick=False))
    workers.run(page_texts, dict.fromkeys(whole.sheets, whole.settings))


def _readings(wholes: Sequence[Job], papers: Sequence[Paper], ink: Ink) -> list[Task[Problems]]:
    """The reading edition is not made of sheets, so is proved by making it.

    Its text only flows, so nothing but a pack's own template can fail on one paper alone.
    """
    tasks = (
        reading_task(job)
        for job in wholes
        if job.options.ink is ink
        and (job.options.paper is papers[0] or job.pack.theme.own_templates)
    )
    return [Task(partial(_faults, it.job), it.title, it.templates) for it in tasks if it]


def _faults(job: Callable[[], object]) -> Problems:
    problems = Problems()
    with problems.catching():
        job()
    return problems


def _page_counts(
    sheets: _Tasks, first_paper: Paper, workers: Workers, problems: Problems
) -> dict[Sheet, int]:
    groups, tasks = _in_every_ink(sheets), []
    for group in groups:
        sheet, settings = group[0]
        job = partial(check, group, is_first_paper=settings.options.paper is first_paper)
        tasks.append(Task(job, sheet.title, settings.theme.own_templates))
    counts: dict[Sheet, int] = {}
    for group, (pages, found) in zip(groups, workers.map(tasks), strict=True):
        problems.extend(found)
        counts |= {sheet: n for (sheet, _), n in zip(group, pages, strict=True) if n is not None}
    return counts


def _in_every_ink(sheets: _Tasks) -> list[_Variants]:
    """Groups that differ only in ink. A sheet's are side by side, as they may share pages."""
    groups: defaultdict[object, dict[object, _Variants]] = defaultdict(dict)
    for sheet, settings in sheets.items():
        inkless = replace(settings.options, ink=Ink.COLOUR), settings.large
        groups[sheet.name, sheet.batch].setdefault(inkless, []).append((sheet, settings))
    return [group for of_a_sheet in groups.values() for group in of_a_sheet.values()]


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
            whole = replace(job, options=replace(job.options, only=())) if job.options.only else job
            known = usual | counted(job)
            entries = contents((sheet, known.get(key(sheet, job), 1)) for sheet in whole.sheets)
            tasks |= dict.fromkeys(covers, replace(job.settings, contents=entries))
    return tasks

"""Has a game play a scenario many times, and prints what it found."""

import operator
import os
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

from printkit.bind.book import bind
from printkit.bind.output import write_output
from printkit.draw.work import draw
from printkit.draw.workers import Progress
from printkit.games.study import Report
from printkit.pipeline.job import Job
from printkit.problems import UsageError

_EDITION = "balance"
_MOST_WORKERS = 16  # more take longer to start than a usual study takes to play


def simulate(job: Job, runs: int, seed: int, progress: Progress) -> Report:
    if job.game.study is None:
        raise UsageError(
            f"printkit has no rules engine for {job.game.title}, so it cannot work out its odds. "
            "`printkit check` and `printkit build` do work on this pack."
        )
    study = job.game.study(job.content, runs, seed)
    progress.expect(len(study.batches))
    results = []
    pool = ProcessPoolExecutor(min(os.cpu_count() or 1, _MOST_WORKERS, len(study.batches)))
    try:
        for result in pool.map(operator.call, study.batches):
            results.append(result)
            progress.finished("")
    finally:
        pool.shutdown(cancel_futures=True)
    return study.conclude(results)


def write_report(job: Job, report: Report) -> Path:
    """Leaves the pack's own files, in the same folder, as they are."""
    planned = report.sheet()
    sheet = replace(planned, section=planned.title)
    book = bind(job.pack.title, {sheet: draw(sheet, job.settings)})
    file = job.folder / f"{_EDITION}.pdf"
    write_output(file.parent, _EDITION, {file.name: book.pdf})
    return file

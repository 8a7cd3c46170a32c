"""Has a game play a scenario many times, and prints what it found."""

from dataclasses import replace
from pathlib import Path

from printkit.bind.book import bind
from printkit.bind.output import write_output
from printkit.draw.worker_tasks import draw
from printkit.draw.workers import Progress, Task, Workers
from printkit.games.study import Report
from printkit.pipeline.job import Job
from printkit.problems import Problems, UsageError

_EDITION = "balance"
_MOST_WORKERS = 16  # more take longer to start than a usual study takes to play


def simulate(job: Job, runs: int, seed: int, progress: Progress) -> Report:
    if job.game.study is None:
        raise UsageError(
            f"printkit has no rules engine for {job.game.title}, so it cannot work out its odds. "
            "`printkit check` and `printkit build` do work on this pack."
        )
    study = job.game.study(job.content, runs, seed)
    with Workers(Problems(), progress, _MOST_WORKERS) as workers:
        return study.conclude(workers.map([Task(batch) for batch in study.batches]))


def write_report(job: Job, report: Report) -> Path:
    """Writes balance.pdf beside the pack's own files, which it leaves as they are."""
    planned = report.sheet()
    sheet = replace(planned, section=planned.title)
    problems = Problems()
    with Workers(problems) as workers:
        drawn = workers.run(draw, {sheet: job.settings})
    problems.stop_on_errors()
    book = bind(job.pack.title, drawn)
    file = job.folder / f"{_EDITION}.pdf"
    write_output(file.parent, _EDITION, {file.name: book.pdf})
    return file

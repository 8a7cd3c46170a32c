"""Lays out every sheet of a pack on every paper and in every ink, to find what would not print."""

from dataclasses import replace
from itertools import product

from printkit.draw.workers import Workers
from printkit.options import Ink, Paper
from printkit.pipeline.build import draw_job, nothing_to_print
from printkit.pipeline.job import Job
from printkit.problems import Problems


def check_rendering(job: Job, workers: Workers, problems: Problems) -> int:
    """Returns the number of pages laid out."""
    editions = [
        job.with_options(options, problems)
        for options in job.game.editions(job.content, replace(job.options, only=()))
    ]
    if not any(edition.sheets for edition in editions):
        problems.extend([nothing_to_print(job)])
    return sum(
        len(drawn.pages)
        for edition, paper, ink in product(editions, Paper, Ink)
        for drawn in draw_job(
            replace(edition, options=replace(edition.options, paper=paper, ink=ink)), workers
        )
    )

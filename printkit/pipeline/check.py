"""Looks for what validation cannot see: content that no page prints, and pages that fail."""

from printkit.draw.workers import Workers
from printkit.options import Choices, Ink, Paper
from printkit.pipeline.job import Job
from printkit.pipeline.unprinted import report_unprinted
from printkit.pipeline.untranslated import report_untranslated
from printkit.problems import Problems
from printkit.read.folders import RULES
from printkit.wording import counted


def check(job: Job, workers: Workers, problems: Problems, asked: Choices, *, render: bool) -> str:
    """Returns the verdict, which holds if no error was found.

    A paper or an ink that was `asked` for is the only one tried.
    """
    report_unprinted(job.as_written, problems)
    report_untranslated(job, problems, every_language=True)
    verdict = f"{job.pack.title} keeps the rules"
    if render:
        from printkit.pipeline.render_check import check_rendering  # slow to import

        papers = [job.options.paper] if asked.get("paper") else list(Paper)
        inks = [job.options.ink] if asked.get("ink") else list(Ink)
        pages = check_rendering(job, workers, problems, papers, inks)
        on = "every paper" if papers[1:] else papers[0].title()
        ink = "every" if inks[1:] else inks[0]
        verdict += f" and lays out on {on} and in {ink} ink: {counted(pages, 'page')}"
    elif job.pack.omits(RULES):
        from printkit.pipeline.render_check import check_passages

        check_passages(job, workers)
    return f"{verdict}."

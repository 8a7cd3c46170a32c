"""`printkit check`."""

import sys
from typing import Annotated

import typer

from printkit.cli.parameters import AsJson, HardMode, PackName, Players
from printkit.cli.progress import showing_progress
from printkit.cli.reporting import reporting
from printkit.wording import counted

_RENDERING = (
    "Laying out every sheet on both papers and in all inks takes several times as long as a build."
)


def check(
    pack: PackName = None,
    players: Players = None,
    hard_mode: HardMode = None,
    as_json: AsJson = False,
    render: Annotated[
        bool, typer.Option("--render", help="Also lay out every sheet, on every paper and ink.")
    ] = False,
    github: Annotated[
        bool,
        typer.Option("--github", envvar="GITHUB_ACTIONS", help="Also print GitHub annotations."),
    ] = False,
) -> None:
    """Check a pack against its game's rules."""
    from printkit.pipeline.job import prepare
    from printkit.pipeline.unprinted import report_unprinted
    from printkit.read.chain import folder_named
    from printkit.read.folders import RULES

    annotated = folder_named(pack or "") if github else None
    with reporting(as_json=as_json, annotate=annotated) as problems:
        job = prepare(pack, {"players": players, "hard_mode": hard_mode}, problems)
        report_unprinted(job, problems)
        verdict = f"{job.pack.title} keeps the rules"
        if render:
            from printkit.draw.workers import Workers
            from printkit.pipeline.render_check import check_rendering

            print(_RENDERING, file=sys.stderr)
            with showing_progress("Laying out") as progress, Workers(problems, progress) as workers:
                pages = check_rendering(job, workers, problems)
            verdict += f" and lays out on every paper and in every ink: {counted(pages, 'page')}"
        elif job.pack.omits(RULES):
            from printkit.draw.workers import Workers
            from printkit.pipeline.render_check import check_passages

            with Workers(problems) as workers:
                check_passages(job, workers)
    if not as_json:
        print(f"{verdict}.")

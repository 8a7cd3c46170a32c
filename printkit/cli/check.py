"""`printkit check`."""

from pathlib import Path
from typing import Annotated

import typer

from printkit.cli.parameters import AsJson, HardMode, PackName, Players
from printkit.cli.reporting import counted, reporting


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

    with reporting(as_json=as_json, annotate=Path(pack or "") if github else None) as problems:
        job = prepare(pack, {"players": players, "hard_mode": hard_mode}, problems)
        verdict = f"{job.pack.title} keeps the rules"
        if render:
            from printkit.cli.progress import ProgressBar
            from printkit.draw.workers import Workers
            from printkit.pipeline.render_check import check_rendering

            with ProgressBar("Laying out") as progress, Workers(problems, progress) as workers:
                pages = check_rendering(job, workers, problems)
            verdict += f" and lays out on every paper and in every ink: {counted(pages, 'page')}"
    if not as_json:
        print(f"{verdict}.")

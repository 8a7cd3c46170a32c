"""`printkit balance`."""

from typing import TYPE_CHECKING, Annotated, Unpack

import typer

from printkit.cli import parameters as shared
from printkit.cli.progress import showing_progress
from printkit.cli.reporting import reporting
from printkit.options import Choices

if TYPE_CHECKING:
    from printkit.games.study import Report

_MOST_RUNS = 100_000


@shared.taking(["scenario", "players", "survivors", "hard_mode", "out", "paper", "ink"])
def balance(
    pack: shared.PackName = None,
    runs: Annotated[
        int, typer.Option(min=1, max=_MOST_RUNS, metavar="N", help="Campaigns to play.")
    ] = 500,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed, the same report.")] = 416,
    as_json: shared.AsJson = False,
    pdf: Annotated[bool, typer.Option(help="Also write the report as balance.pdf.")] = True,
    **choices: Unpack[Choices],
) -> None:
    """Play a scenario many times, and report the odds."""
    from printkit.bind.output import check_writable
    from printkit.pipeline.balance import simulate, write_report
    from printkit.pipeline.job import prepare

    results: dict[str, object] = {}
    with reporting(as_json=as_json, results=results) as problems:
        job = prepare(pack, choices, problems)
        if pdf:
            check_writable(job.folder)
        with showing_progress("Playing") as progress:
            report = simulate(job, runs, seed, progress)
        if as_json:
            results.update(report.as_json())
        else:
            _show(report)
        written = write_report(job, report) if pdf else None
    if written and not as_json:
        print(f"Wrote {written}.")


def _show(report: "Report") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    console = Console(markup=False, highlight=False, emoji=False)
    for paragraph in report.paragraphs():
        if isinstance(paragraph, str):
            console.print(paragraph, end="\n\n")
            continue
        columns = (Column(heading, overflow="fold") for heading in paragraph.headings)
        table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for row in paragraph.rows:
            table.add_row(*row)
        console.print(table)
        console.print(paragraph.caption, end="\n\n" if paragraph.caption else "\n")

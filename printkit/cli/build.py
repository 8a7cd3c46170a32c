"""`printkit build`."""

from typing import Annotated

import typer

from printkit.cli import parameters as shared
from printkit.cli.progress import showing_progress
from printkit.cli.reporting import reporting


def build(
    pack: shared.PackName = None,
    out: shared.Out = None,
    players: shared.Players = None,
    scenario: shared.Scenario = None,
    survivors: Annotated[
        str | None, typer.Option(metavar="ID,ID", help="Whose cards and miniatures to print.")
    ] = None,
    hard_mode: shared.HardMode = None,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="KIND[:ID]", help="Print just this, as selection.pdf. Repeatable."),
    ] = None,
    paper: shared.PaperSize = None,
    ink: shared.InkMode = None,
    scale: shared.Scale = None,
    minis: shared.Minis = None,
    svg: Annotated[
        bool | None, typer.Option("--svg/--no-svg", help="Also write SVG for cutting machines.")
    ] = None,
    quick: Annotated[
        bool | None,
        typer.Option(
            "--quick/--no-quick", help="The least that a table needs, to make with scissors alone."
        ),
    ] = None,
    extras: Annotated[
        bool | None,
        typer.Option(
            "--extras/--no-extras",
            help="Also write A3 or Tabloid posters, fillable forms and a reading edition.",
        ),
    ] = None,
) -> None:
    """Check a pack, then draw all that the table needs as a PDF."""
    from printkit.cli.summary import summary
    from printkit.draw.workers import Workers
    from printkit.pipeline.build import build as build_job
    from printkit.pipeline.job import prepare

    choices = {
        "out": out,
        "players": players,
        "scenario": scenario,
        "survivors": shared.listed(survivors),
        "hard_mode": hard_mode,
        "only": tuple(only) if only else None,
        "paper": paper,
        "ink": ink,
        "scale": scale,
        "minis": minis,
        "svg": svg,
        "quick": quick,
        "extras": extras,
    }
    with reporting() as problems:
        job = prepare(pack, choices, problems)
        with showing_progress("Drawing") as progress, Workers(problems, progress) as workers:
            built = build_job(job, workers, problems)
    print(*summary(built, job.options), sep="\n")

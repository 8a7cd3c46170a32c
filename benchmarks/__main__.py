"""Prints the table of docs/speed.md."""

import os
import platform
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from benchmarks import jobs

_JOBS = {
    "build": jobs.whole_pack,
    "check": jobs.check,
    "render": jobs.render,
    "card": jobs.one_card,
    "preview": jobs.preview,
    "look": jobs.look,
    "crowd": jobs.large_crowd,
    "deck": jobs.large_deck,
}
_USUAL = [name for name in _JOBS if name != "crowd"]  # which takes longer than all the others


def main(names: Annotated[list[str] | None, typer.Argument(help=", ".join(_JOBS))] = None) -> None:
    """Time the jobs named, or else all but the crowd."""
    if unknown := [name for name in names or () if name not in _JOBS]:
        raise typer.BadParameter(f"There is no job {unknown[0]}. Choose from: {', '.join(_JOBS)}.")
    machine = f"{os.cpu_count()} {platform.machine()} cores, {platform.system()}"
    print(f"{machine}, Python {platform.python_version()}, load {os.getloadavg()[0]:.1f}\n")
    print("| Job | Measured | Result | Target | Met |\n|---|---|---|---|---|", flush=True)
    for name in names or _USUAL:
        with TemporaryDirectory() as folder:
            for row in _JOBS[name](Path(folder)):
                print(_line(row), flush=True)


def _line(row: jobs.Row) -> str:
    result, target = (
        f"{round(row.figure, 2 if row.figure < 100 else 0):g}{row.unit}",
        f"{row.target:g}{row.unit}",
    )
    verdict = "Yes" if row.figure <= row.target else "**No**"
    return f"| {row.job} | {row.measured} | {result} | {target} | {verdict} |"


if __name__ == "__main__":
    typer.run(main)

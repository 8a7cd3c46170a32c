"""`printkit init`."""

import shlex
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from printkit.cli.new import in_terminal
from printkit.cli.reporting import reporting
from printkit.problems import UsageError


class Spreadsheet(StrEnum):
    XLSX = "xlsx"
    CSV = "csv"
    NONE = "none"


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder of the new pack.")],
    extends: Annotated[
        str | None,
        typer.Option(metavar="ID", help="A bundled pack or a folder. Left out: left-416-dead."),
    ] = None,
    title: Annotated[str | None, typer.Option(help="Left out: the folder's name.")] = None,
    spreadsheet: Annotated[
        Spreadsheet | None, typer.Option(case_sensitive=False, help="Add a table to fill in.")
    ] = None,
    ci: Annotated[
        bool | None, typer.Option("--ci/--no-ci", help="Add a GitHub workflow that builds it.")
    ] = None,
) -> None:
    """Start a pack of your own. In an existing pack, add the spreadsheet or the workflow."""
    from printkit.pipeline.job import game_of
    from printkit.read.chain import DEFAULT_PACK, is_pack
    from printkit.read.folders import MANIFEST
    from printkit.scaffold import packs, workflow
    from printkit.scaffold.writing import create
    from printkit.validate.opening import open_pack

    is_new = not is_pack(folder)
    with reporting() as problems:
        if not is_new and (extends or title or not (spreadsheet or ci)):
            raise UsageError(
                f"{folder / MANIFEST} already exists, and is never overwritten. Choose another "
                "folder, or add to this pack with only --spreadsheet or --ci."
            )
        base = open_pack((extends or DEFAULT_PACK) if is_new else str(folder), problems)
        problems.stop_on_errors()
        noun = game_of(base).starters().kinds[0].noun
        files = packs.pack_files(folder, base, title) if is_new else {}
        if is_new and spreadsheet is None and ci is None and in_terminal():
            spreadsheet, ci = _offer_extras(noun)
        table = None
        if spreadsheet in (Spreadsheet.XLSX, Spreadsheet.CSV):
            table, data = packs.spreadsheet_file(base, spreadsheet)
            files[table] = data
        source = workflow.installed_source()
        if ci:
            files[workflow.PATH] = workflow.workflow(source)
        create(folder, files)
    for name in dict.fromkeys("schemas" if name.endswith(".json") else name for name in files):
        print(f"Wrote {folder / name}")
    if ci:
        print("The workflow runs once the pack's folder is the top of a GitHub repository.")
    if ci and not source:
        print("It needs PRINTKIT_SOURCE, the URL of your printkit. Its comments say how.")
    if is_new:
        print(_next_steps(folder, noun, table, offer=spreadsheet is None and ci is None))


def _offer_extras(noun: str) -> tuple[Spreadsheet, bool]:
    table = typer.confirm(f"Add a spreadsheet with a row for each {noun}?")
    ci = typer.confirm("Add a GitHub workflow that checks and builds the pack?")
    return Spreadsheet.XLSX if table else Spreadsheet.NONE, ci


def _next_steps(folder: Path, noun: str, table: str | None, offer: bool) -> str:
    steps = [f"cd {shlex.quote(str(folder))}"] if folder != Path() else []
    add = f"printkit new {noun} NAME"
    steps += [f"# type over the example in {table}, a row for each {noun}" if table else add]
    steps += ["printkit build"]
    text = "\n  ".join(["\nNext:", *steps])
    if offer:
        text += "\nFor a spreadsheet or a GitHub workflow: printkit init . --spreadsheet xlsx --ci"
    return text

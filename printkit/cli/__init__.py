"""The command line. Each command imports its machinery as it runs, to keep the others quick."""

from importlib.metadata import version
from typing import Annotated

import typer

from printkit.cli.balance import balance
from printkit.cli.build import build, export
from printkit.cli.check import check
from printkit.cli.doctor import doctor
from printkit.cli.init import init
from printkit.cli.labels import labels
from printkit.cli.listing import list_pack
from printkit.cli.new import PASS_FLAGS_ON, new
from printkit.cli.preview import preview
from printkit.cli.translate import translate

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False)
for command in (build, export, check, balance, preview):
    app.command()(command)
app.command("list")(list_pack)
app.command()(labels)
app.command()(translate)
app.command()(init)
app.command(context_settings=PASS_FLAGS_ON)(new)
app.command()(doctor)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"printkit {version('printkit')}")
        raise typer.Exit


@app.callback()
def _printkit(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Turn content files into a PDF print pack for tabletop zombie games."""

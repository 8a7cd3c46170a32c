"""`printkit build` and `printkit export`."""

from typing import Annotated, Unpack

import typer

from printkit import api
from printkit.cli.parameters import OF_FILES, OF_PAGES, PackName, taking
from printkit.cli.progress import showing_progress
from printkit.cli.reporting import reporting
from printkit.options import Choices, Target


@taking(OF_FILES, OF_PAGES)
def build(pack: PackName = None, **choices: Unpack[Choices]) -> None:
    """Check a pack, then draw all that the table needs as a PDF."""
    with reporting() as problems, showing_progress("Drawing") as progress:
        built = api.build(pack, progress=progress, **choices)
        problems.extend(built.warnings)
    print(built.summary)


@taking(["out", "only"], OF_PAGES)
def export(
    target: Annotated[
        Target,
        typer.Option(
            "--for",
            case_sensitive=False,
            help="shop: cards with bleed. screen: PNGs of pages, cards, maps, figures and tokens.",
        ),
    ],
    pack: PackName = None,
    **choices: Unpack[Choices],
) -> None:
    """Write cards for a print shop, or pictures for a virtual tabletop."""
    with reporting() as problems, showing_progress("Drawing") as progress:
        built = api.export(pack, to=target, progress=progress, **choices)
        problems.extend(built.warnings)
    print(built.summary)

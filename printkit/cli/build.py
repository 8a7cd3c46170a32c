"""`printkit build`."""

from typing import Unpack

from printkit import api
from printkit.cli.parameters import OF_FILES, OF_PAGES, PackName, taking
from printkit.cli.progress import showing_progress
from printkit.cli.reporting import reporting
from printkit.options import Choices


@taking(OF_FILES, OF_PAGES)
def build(pack: PackName = None, **choices: Unpack[Choices]) -> None:
    """Check a pack, then draw all that the table needs as a PDF."""
    with reporting() as problems, showing_progress("Drawing") as progress:
        built = api.build(pack, progress=progress, **choices)
        problems.extend(built.warnings)
    print(built.summary)

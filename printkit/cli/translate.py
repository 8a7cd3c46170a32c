"""`printkit translate`."""

from typing import Annotated

import typer

from printkit.cli.parameters import PackName
from printkit.cli.reporting import reporting
from printkit.problems import UsageError


def translate(
    pack: PackName = None,
    language: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="Such as de or pt-BR. Left out: that of pack.yaml."),
    ] = None,
) -> None:
    """Write or update the pack's catalogue for a language, to fill in with any .po editor."""
    from printkit.pipeline.job import prepare
    from printkit.scaffold.catalogues import update_pack

    with reporting() as problems:
        job = prepare(pack, {"language": language}, problems)
        if job.pack.is_bundled:
            raise UsageError(
                f"`{job.pack.id}` comes with printkit, so it is not changed. Translate a pack that "
                "extends it: `printkit init` starts one."
            )
        file, translated, fuzzy, empty = update_pack(job, problems)
    print(f"{file.path}: {translated:,} translated, {fuzzy:,} to review, {empty:,} to translate.")

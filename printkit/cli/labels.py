"""`printkit labels`."""

import json
from typing import Annotated

import typer


def labels(
    containing: Annotated[str, typer.Argument(help="List only the labels with this word.")] = "",
) -> None:
    """List the words that printkit prints, ready to paste under `labels:` in pack.yaml."""
    from printkit.validate.labels import messages

    for label, forms in messages().items():
        if containing.casefold() in " ".join(forms).casefold():
            pair = (label, forms if forms[1:] else label)
            typer.echo(": ".join(json.dumps(part, ensure_ascii=False) for part in pair))

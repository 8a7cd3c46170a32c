"""`printkit list`."""

import shutil
import textwrap
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from printkit.cli.parameters import PackName
from printkit.cli.reporting import reporting
from printkit.problems import Problems

if TYPE_CHECKING:
    from printkit.pipeline.job import Job
    from printkit.validate.catalogue import Catalogue
    from printkit.validate.models import Item

_MOST_ROWS = 40  # beyond which bundled items are shown only by id


def list_pack(pack: PackName = None) -> None:
    """Show a pack's content, and the sheets that --only can name."""
    from printkit.pipeline.job import prepare

    with reporting() as problems:
        job = prepare(pack, {}, problems)
    print(job.pack.title, *_content(job), *_sheets(job), sep="\n")


def _content(job: "Job") -> Iterator[str]:
    for folder, model in job.game.models.items():
        items = job.pack.items(folder, model, Problems())
        yield f"\n{folder} ({len(items)})"
        yield from _items(items)


def _items(items: "Catalogue[Item]") -> Iterator[str]:
    """Each id and name, and where to find those that are not bundled."""
    brief = [item.id for item in items if item.where.bundled] if len(items) > _MOST_ROWS else []
    yield from _wrapped(brief, "  ")
    rows = [item for item in items if not (brief and item.where.bundled)]
    ids = max((len(item.id) for item in rows), default=0)
    names = max((len(item.name) for item in rows), default=0)
    for item in rows:
        home = "" if item.where.bundled else item.where
        yield f"  {item.id:{ids}}  {item.name:{names}}  {home}".rstrip()


def _sheets(job: "Job") -> Iterator[str]:
    yield "\nSheets, for `printkit build --only`"
    kinds = job.kinds
    width = max(len(kind.name) for kind in kinds)
    for kind in kinds:
        yield f"  {kind.name:{width}}  {kind.title}"
        ids = kind.choices(job.content, job.options)
        yield from _wrapped((f"{kind.name}:{id_}" for id_ in ids), "    ")


def _wrapped(words: Iterable[str], indent: str) -> list[str]:
    return textwrap.wrap(
        "  ".join(words),
        min(shutil.get_terminal_size().columns, 100),
        initial_indent=indent,
        subsequent_indent=indent,
        break_long_words=False,
        break_on_hyphens=False,
    )

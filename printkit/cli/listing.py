"""`printkit list`."""

import shutil
import textwrap
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from printkit.cli.parameters import AsJson, PackName
from printkit.cli.reporting import reporting
from printkit.problems import Problems
from printkit.wording import counted, quoted

if TYPE_CHECKING:
    from printkit.games.figures import Likeness
    from printkit.pipeline.job import Job
    from printkit.plan.decks.cards import Deck
    from printkit.validate.catalogue import Catalogue
    from printkit.validate.models import Item

_MOST_ROWS = 40  # beyond which bundled items are shown only by id


def list_pack(pack: PackName = None, as_json: AsJson = False) -> None:
    """Show a pack's content, which words chose each look, and the sheets that --only can name."""
    from printkit.pipeline.job import prepare

    results: dict[str, object] = {"items": [], "sheets": []}
    with reporting(as_json=as_json, results=results) as problems:
        job = prepare(pack, {}, problems)
        if as_json:
            results["items"] = list(_items_as_json(job))
            results["sheets"] = [
                {
                    "kind": kind.name,
                    "title": kind.title,
                    "ids": kind.choices(job.content, job.options),
                }
                for kind in job.kinds
            ]
    if not as_json:
        print(job.pack.title, *_content(job), *_sheets(job), sep="\n")


def _folders(job: "Job") -> Iterator[tuple[str, "Catalogue[Item]"]]:
    for folder, model in job.game.models.items():
        yield folder, job.pack.items(folder, model, Problems())


def _likeness(item: Any, items: "Catalogue[Any]") -> "Likeness | None":
    from printkit.art.figures.look import Look
    from printkit.games.figures import Likeness

    return Likeness.of(item, items) if isinstance(getattr(item, "look", None), Look) else None


def _items_as_json(job: "Job") -> Iterator[dict[str, object]]:
    for folder, items in _folders(job):
        for item in items:
            who, where = _likeness(item, items), item.where
            yield {
                "kind": folder,
                "id": item.id,
                "name": item.name,
                "summary": item.summary,
                "file": where.file,
                "line": where.line,
                "look": who.drawn.model_dump(mode="json") if who else None,
            }
    for deck in job.decks:
        yield {
            "kind": "decks",
            "id": deck.id,
            "name": deck.title,
            "summary": _summary(deck),
            "file": deck.where and deck.where.file,
            "line": deck.where and deck.where.line,
            "look": None,
            "cards": [{"id": x.id, "name": x.name, "copies": x.copies} for x in deck.cards],
        }


def _summary(deck: "Deck") -> str:
    cards = counted(sum(card.copies for card in deck.cards), "card")
    width, height = deck.size
    return f"{cards}, {width:g} × {height:g} mm" + ", GM only" * deck.gm_only


def _content(job: "Job") -> Iterator[str]:
    for folder, items in _folders(job):
        yield f"\n{folder} ({len(items)})"
        yield from _items(items)
    if job.decks:
        yield f"\ndecks ({len(job.decks)})"
        yield from (f"  {x.id}  {x.title}  {_summary(x)}  {x.where}" for x in job.decks)


def _items(items: "Catalogue[Item]") -> Iterator[str]:
    """Each id and name, and where to find those that are not bundled."""
    brief = [item.id for item in items if item.where.bundled] if len(items) > _MOST_ROWS else []
    yield from _wrapped(brief, "  ")
    rows = [item for item in items if not (brief and item.where.bundled)]
    ids = max((len(item.id) for item in rows), default=0)
    names = max((len(item.name) for item in rows), default=0)
    for item in rows:
        home = "" if item.where.bundled else item.where
        notes = "  ".join(filter(None, (item.summary, str(home))))
        yield f"  {item.id:{ids}}  {item.name:{names}}  {notes}".rstrip()
        if not item.where.bundled and (who := _likeness(item, items)):
            yield from _reasons(who)


def _reasons(who: "Likeness") -> Iterator[str]:
    """The words that chose a part of the look, each with what they chose."""
    chosen: dict[str, list[str]] = {}
    for said in who.description.said:
        drawn = getattr(who.drawn, said.key, None)
        names = drawn if isinstance(drawn, tuple) else [str(drawn).lower()]
        heeded = [name for name in names if name in said.values]
        if heeded and getattr(who.look, said.key) is None:
            words = ", ".join(map(quoted, said.words))
            chosen.setdefault(words, []).append(f"{said.key}: {' and '.join(heeded)}")
    width = max(map(len, chosen), default=0)
    yield from (f"      {words:{width}}  {', '.join(keys)}" for words, keys in chosen.items())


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

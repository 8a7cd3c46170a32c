"""Further pages for the gear that a poster has no room for."""

import math
from collections.abc import Iterator, Sequence
from typing import TypeVar

from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.sheets.posters.content import PosterContent
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings

T = TypeVar("T")
_TO_A_PAGE = 12


def split(items: Sequence[T], most: int) -> tuple[Sequence[T], Sequence[T]]:
    """Those for the first page, and the rest, which are never one alone."""
    kept = most - 1 if len(items) == most + 1 else most
    return items[:kept], items[kept:]


def continuation(
    content: PosterContent,
    settings: PageSettings,
    poster_id: str,
    explained: Sequence[Weapon | FirstAid],
    charted: Sequence[Weapon] = (),
) -> Iterator[Page]:
    """As few pages as will hold them, evenly filled."""
    items = [*((each, False) for each in charted), *((each, True) for each in explained)]
    pages = math.ceil(len(items) / _TO_A_PAGE)
    for page in range(pages):
        context = {
            "heading": content.passages[f"poster-{poster_id}"],
            "items": items[page * len(items) // pages : (page + 1) * len(items) // pages],
            "instructions": content.instructions,
        }
        yield poster_page(settings, "left416/posters/continuation.html", poster_id, context)

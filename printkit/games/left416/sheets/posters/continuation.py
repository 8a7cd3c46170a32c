"""Further pages for the gear that a poster has no room for."""

from collections.abc import Iterator, Sequence

from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.sheets.posters.handbook import Handbook
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings

_TO_A_PAGE = 12


def continuation(
    handbook: Handbook, settings: PageSettings, poster_id: str, items: Sequence[Weapon | FirstAid]
) -> Iterator[Page]:
    for start in range(0, len(items), _TO_A_PAGE):
        context = {
            "heading": handbook.passages[f"poster-{poster_id}"],
            "items": items[start : start + _TO_A_PAGE],
            "instructions": handbook.instructions,
        }
        yield poster_page(settings, "left416/posters/continuation.html", poster_id, context)

"""Pages for the passages that a pack adds, which no other sheet has a place for."""

from collections.abc import Iterable

from printkit.plan.layout.areas import GUTTER, main_area
from printkit.plan.layout.flowing import Block, flow
from printkit.plan.layout.ruler import Captioned, Ruler
from printkit.plan.sheets import Page, PageSettings

HOUSE_RULES = "house-rules"

_HEADING = 16  # mm, as in house-rules.css


def house_rule_pages(passages: Iterable[Captioned], settings: PageSettings) -> list[Page]:
    room = main_area(settings.options.paper)
    ruler = Ruler.of(settings.theme)
    blocks = (
        Block("rule", ruler.depth([rule], room.width) + 2 * GUTTER, rule) for rule in passages
    )
    pages = flow(blocks, room.height - _HEADING)
    return [Page("house-rules.html", {"blocks": page}, (HOUSE_RULES,)) for page in pages]

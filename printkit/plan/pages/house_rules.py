"""Pages for the passages that a pack adds, which no other sheet has a place for."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from printkit.options import Options
from printkit.plan.layout.areas import GUTTER, main_area
from printkit.plan.layout.flowing import Block, flow
from printkit.plan.layout.ruler import Captioned, Ruler
from printkit.plan.sheets import Content, Page, PageSettings, Sheet, SheetKind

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


def house_rules_kind(
    form: str, passages: Callable[[Content], Sequence[Captioned]], *, gm_only: bool = False
) -> SheetKind[Content]:
    """A sheet that is printed only if there are `passages`."""
    name, title = ("gm-rules", "Notes for the GM") if gm_only else (HOUSE_RULES, "House rules")

    def plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
        compose = partial(house_rule_pages, passages(content))
        return [Sheet(name, title, form, compose, gm_only=gm_only)] if passages(content) else []

    return SheetKind(name, title, plan)

"""Pages for the passages that a pack adds, which no other sheet has a place for."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.rulebook import RuleText
from printkit.plan.sheets import Content, Page, PageSettings, Sheet, SheetKind

HOUSE_RULES = "house-rules"


def house_rule_pages(passages: Iterable[RuleText], settings: PageSettings) -> list[Page]:
    listed = list(passages)
    return [Page("house-rules.html", {"passages": listed}, (HOUSE_RULES,))] if listed else []


def house_rules_kind(
    form: str, passages: Callable[[Content], Sequence[RuleText]], *, gm_only: bool = False
) -> SheetKind[Content]:
    """A sheet that is printed only if there are `passages`."""
    name, title = (
        ("gm-rules", N_("Notes for the GM")) if gm_only else (HOUSE_RULES, N_("House rules"))
    )

    def plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
        compose = partial(house_rule_pages, passages(content))
        return (
            [Sheet(name, gettext(title), form, compose, gm_only=gm_only)]
            if passages(content)
            else []
        )

    return SheetKind(name, title, plan)

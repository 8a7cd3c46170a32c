"""Pages for the passages that no other sheet has a place for: a pack's own, and rulings."""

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


def _ruling_pages(rulings: Sequence[RuleText], settings: PageSettings) -> list[Page]:
    return [Page("rulings.html", {"passages": rulings}, ("rulings",))]


def rulings_kind(form: str, rulings: Callable[[Content], Sequence[RuleText]]) -> SheetKind[Content]:
    """A sheet that settles what a game's text leaves open, if the pack keeps any `rulings`."""
    name, title = "rulings", N_("House rulings")

    def plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
        kept = rulings(content)
        return [Sheet(name, gettext(title), form, partial(_ruling_pages, kept))] if kept else []

    return SheetKind(name, title, plan)

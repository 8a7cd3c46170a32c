"""Pages for the passages that no other sheet has a place for: a pack's own, and rulings."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import Box
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.rulebook import RuleText
from printkit.plan.sheets import Content, Page, PageSettings, Sheet, SheetKind

HOUSE_RULES = "house-rules"

_GAP, _LOWEST, _TALLEST = 6, 80, 130  # mm, over a picture and of it
_Paint = Callable[[PageSettings, float, float], Group]


def house_rule_pages(
    passages: Iterable[RuleText], settings: PageSettings, paint: _Paint | None = None
) -> list[Page]:
    """`paint` makes a picture for the room that they leave, at a width and a height."""
    listed = list(passages)
    context = {
        "passages": listed,
        "picture_over": paint and partial(_picture_over, paint, settings),
    }
    return [Page("house-rules.html", context, (HOUSE_RULES,))] if listed else []


def _picture_over(
    paint: _Paint, settings: PageSettings, rule: Callable[[Box], Group], box: Box
) -> Group:
    """`rule` fills what the picture leaves, or all of a box that is too low for one."""
    frame = Box.sized(box.left, box.top + _GAP, box.width, min(box.height - _GAP, _TALLEST))
    if frame.height < _LOWEST:
        return rule(box)
    return group(
        paint(settings, frame.width, frame.height).moved(frame.left, frame.top).clipped(frame),
        Shape(frame.grown(-0.15).polygon, stroke=Role.INK, width=0.3, sharp=True),
        rule(box._replace(top=frame.bottom)),
    )


def house_rules_kind(
    form: str,
    passages: Callable[[Content], Sequence[RuleText]],
    paint: Callable[[Content, PageSettings, float, float], Group] | None = None,
    *,
    gm_only: bool = False,
) -> SheetKind[Content]:
    """A sheet that is printed only if there are `passages`."""
    name, title = (
        ("gm-rules", N_("Notes for the GM")) if gm_only else (HOUSE_RULES, N_("House rules"))
    )

    def plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
        scene = partial(paint, content) if paint else None
        compose = partial(house_rule_pages, passages(content), paint=scene)
        sheet = Sheet(name, gettext(title), form, compose, gm_only=gm_only)
        return [sheet] if passages(content) else []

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

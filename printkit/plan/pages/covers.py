"""The cover of any game's pack."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from printkit.art.drawing import Group
from printkit.options import Ink, MiniFormat, Options
from printkit.plan.kinds import Compose
from printkit.plan.layout.areas import Area, within_margins
from printkit.plan.layout.measuring import Face
from printkit.plan.layout.ruler import Ruler
from printkit.plan.print_guide import PrintRun, print_runs
from printkit.plan.sheets import Content, Page, PageSettings, Sheet, SheetKind

_KIND, _BOOKMARK = "cover", "Cover"

# Millimetres, as in cover.css.
_TITLE, _TONIGHT = 30, 21
_SPARING_INSET = 4  # a smaller title, in low ink
_PRINT, _PRINT_ROW, _PREPARE, _LINE, _SMALL_LINE = 23.5, 4.3, 25, 3.7, 3.05
_BRING_SHARE, _ICON_WIDTH = 0.4, 5.4
_MOST_NEEDS, _MOST_CREDITS = 8, 20  # lines, beyond which the type shrinks instead


def cover_kind(form: str, compose: Compose[Content]) -> SheetKind[Content]:
    def plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
        return [Sheet(_KIND, _BOOKMARK, form, partial(compose, content), lists_contents=True)]

    return SheetKind(_KIND, _BOOKMARK, plan)


def cover_page(
    template: str,
    settings: PageSettings,
    paint: Callable[[float, float], Group],
    context: Mapping[str, object],
) -> Page:
    """`template` extends `cover.html`. `paint` makes the picture, at a width and a height."""
    whole = within_margins(*settings.options.paper.size)
    ruler = Ruler.of(settings.theme)
    runs = print_runs(settings.contents)
    areas = _areas(whole, runs, settings)
    sparing = settings.options.ink is Ink.LOW
    shown = {
        "areas": areas,
        "headline": ruler.headline(
            settings.title, areas["title"].inset(_SPARING_INSET if sparing else 0)
        ),
        "scene": paint(whole.width, areas["scene"].height),
        "runs": runs,
        "printed": {entry.kind for entry in settings.contents},
        "glue": settings.options.minis is not MiniFormat.TENT,  # for the miniatures
    }
    return Page(template, {**shown, **context})


def _areas(whole: Area, runs: Sequence[PrintRun], settings: PageSettings) -> dict[str, Area]:
    """The picture takes the height that the words leave."""
    face = Face.body(settings.theme)
    needs = face.lines(settings.needs, 9, whole.width * _BRING_SHARE - _ICON_WIDTH, indent=14)
    credit = face.lines(settings.credits, 7.5, whole.width)
    heights: dict[str, float | str] = {
        "title": _TITLE,
        "scene": "1fr",
        "tonight": _TONIGHT,
        "print": _PRINT + _PRINT_ROW * max((len(run.sections) for run in runs), default=0),
        "prepare": _PREPARE + _LINE * min(needs, _MOST_NEEDS),
        "credits": _SMALL_LINE * (min(credit, _MOST_CREDITS) + 1),
    }
    return dict(zip(heights, whole.rows(*heights.values(), gap=0), strict=True))

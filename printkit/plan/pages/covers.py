"""The cover of any game's pack."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from printkit.art.drawing import Group, group
from printkit.art.geometry import Box
from printkit.art.pictures.photos import Photo
from printkit.i18n import N_, gettext
from printkit.options import MiniFormat, Options
from printkit.plan.kinds import Compose
from printkit.plan.print_guide import print_runs
from printkit.plan.sheets import Content, Page, PageSettings, Sheet, SheetKind

_KIND, _TITLE = "cover", N_("Cover")


def cover_kind(form: str, compose: Compose[Content]) -> SheetKind[Content]:
    def plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
        return [Sheet(_KIND, gettext(_TITLE), form, partial(compose, content), lists_contents=True)]

    return SheetKind(_KIND, _TITLE, plan)


def cover_page(
    template: str,
    settings: PageSettings,
    paint: Callable[[float, float], Group],
    context: Mapping[str, object],
) -> Page:
    """`template` extends `cover.html`. `paint` makes the picture, at a width and a height."""
    shown = {
        "scene": partial(_scene, settings.theme.cover, paint),
        "runs": print_runs(settings.contents),
        "printed": {entry.kind for entry in settings.contents},
        "glue": settings.options.minis is not MiniFormat.TENT,  # for the miniatures
    }
    return Page(template, {**shown, **context})


def _scene(own: Path | None, paint: Callable[[float, float], Group], box: Box) -> Group:
    """The pack's `own` picture, or else the painted one."""
    if own is None:
        return paint(box.width, box.height)
    frame = Box(0, 0, box.width, box.height)
    return group(Photo(own, (0.5, 0.5)).fitted(frame)).clipped(frame)

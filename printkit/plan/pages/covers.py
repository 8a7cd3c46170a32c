"""The cover of any game's pack."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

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

    def scene(box: Box) -> Group:
        if settings.theme.cover is None:
            return paint(box.width, box.height)
        own, frame = Photo(settings.theme.cover, (0.5, 0.5)), Box(0, 0, box.width, box.height)
        return group(own.within(frame) if own.is_cut_out else own.filling(frame)).clipped(frame)

    shown = {
        "scene": scene,
        "runs": print_runs(settings.contents),
        "printed": {entry.kind for entry in settings.contents},
        "glue": settings.options.minis is not MiniFormat.TENT,  # for the miniatures
    }
    return Page(template, {**shown, **context})

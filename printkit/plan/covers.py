"""The cover of any game's pack."""

from collections.abc import Callable, Iterable, Mapping

from printkit.art.drawing import Group
from printkit.plan.measuring import Face
from printkit.plan.posters import Area, Ruler
from printkit.plan.print_guide import print_runs
from printkit.plan.sheets import Content, Page, Press, SheetKind

# Millimetres, as in cover.css.
_MARGINS_ACROSS, _MARGINS_DOWN = 22, 37
_TITLE_HEIGHT, _GUIDE_HEIGHT = 30, 109


def cover_page(
    template: str,
    press: Press,
    kinds: Iterable[SheetKind[Content]],
    paint: Callable[[float, float], Group],
    context: Mapping[str, object],
) -> Page:
    """`template` extends `cover.html`. `paint` makes the picture, at a width and a height."""
    width, height = press.options.paper.size
    width -= _MARGINS_ACROSS
    ruler = Ruler(Face.body(press.theme).file, Face.display(press.theme).file)
    shown = {
        "headline": ruler.headline(press.title, Area(0, 0, width, _TITLE_HEIGHT)),
        "scene": paint(width, height - _MARGINS_DOWN - _TITLE_HEIGHT - _GUIDE_HEIGHT),
        "runs": print_runs(press.contents, {kind.name: kind.title for kind in kinds}),
    }
    return Page(template, {**shown, **context})

"""The page of a poster, with the tools that its template lays itself out with."""

from collections.abc import Mapping

from printkit.art.gear import gear_picture
from printkit.art.scenes.props import any_die, plaque, skyline
from printkit.art.signs import arrow, balloon
from printkit.options import Ink
from printkit.plan.layout.areas import within_margins
from printkit.plan.layout.ruler import Ruler
from printkit.plan.pages.frames import Framer
from printkit.plan.sheets import Page, PageSettings


def poster_page(
    settings: PageSettings, template: str, poster_id: str, context: Mapping[str, object]
) -> Page:
    """A page whose template extends poster.html."""
    tools = {
        "whole": within_margins(*settings.page_size),
        "ruler": Ruler.of(settings.theme),
        "framer": Framer(sparing=settings.options.ink is Ink.LOW),
        **{
            draw.__name__: draw for draw in (any_die, arrow, balloon, gear_picture, plaque, skyline)
        },
    }
    return Page(template, {**tools, **context}, (poster_id,))

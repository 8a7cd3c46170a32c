"""The cover: the crew at the door, and how to get the pack to the table."""

from functools import partial

from printkit.art.drawing import Group
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.sheets.art.held_door import held_door
from printkit.plan.pages.covers import cover_kind, cover_page
from printkit.plan.sheets import Page, PageSettings


def scene(content: Content, settings: PageSettings, width: float, height: float) -> Group:
    return held_door(content, settings.options.low_ink, width, height)


def _compose(content: Content, settings: PageSettings) -> list[Page]:
    paint = partial(scene, content, settings)
    shown = {"content": content}
    return [cover_page("the_fight/cover.html", settings, paint, shown)]


COVER = cover_kind("F-0", _compose)

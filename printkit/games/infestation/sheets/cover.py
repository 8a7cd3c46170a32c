"""The cover: the survivors on their tiles, and how to get the pack to the table."""

from functools import partial

from printkit.art.drawing import Group
from printkit.games.infestation.content import Content
from printkit.games.infestation.sheets.art.actors import person
from printkit.games.infestation.sheets.art.cast import likeness
from printkit.games.infestation.sheets.art.town import crossroads
from printkit.games.infestation.sheets.tiles import PER_PAGE
from printkit.plan.pages.covers import cover_kind, cover_page
from printkit.plan.sheets import Page, PageSettings

_POSES = ("advance", "guard", "aim", "aim")


def _scene(content: Content, low_ink: bool, width: float, height: float) -> Group:
    varied = [*content.cast[::2], *content.cast[1::2]]
    defenders = [
        likeness(content, who).figure(pose) for who, pose in zip(varied, _POSES, strict=False)
    ]
    defenders = defenders or [person("officer", "aim", gear="shotgun").figure]
    pictures = [each.pictures for each in varied]
    return crossroads(defenders, pictures, low_ink, width, height)


def _compose(content: Content, settings: PageSettings) -> list[Page]:
    paint = partial(_scene, content, settings.options.low_ink)
    tiles = PER_PAGE * sum(
        len(each.pages) for each in settings.contents if each.kind.endswith("-tile")
    )
    context = {"content": content, "tiles": tiles}
    return [cover_page("infestation/cover.html", settings, paint, context)]


COVER = cover_kind("N-0", _compose)

"""The cover: the crew at bay, and how to get the pack to the table."""

from collections.abc import Sequence
from functools import partial

from printkit.art.drawing import Group
from printkit.art.last_stand import last_stand
from printkit.games.the_fight import GAME
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.models.items import Drawn
from printkit.games.the_fight.sheets import cast
from printkit.options import Ink, Options
from printkit.plan.covers import cover_page
from printkit.plan.sheets import Page, Press, Sheet, SheetKind

_TITLE = "Cover"


def _plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
    return [Sheet("cover", _TITLE, "F-0", partial(_compose, content), lists_contents=True)]


def _compose(content: Content, press: Press) -> list[Page]:
    paint = partial(_at_bay, content, press.options.ink is Ink.LOW)
    shown = {"content": content}
    return [cover_page("the_fight/cover.html", press, GAME.sheet_kinds(), paint, shown)]


def _at_bay(content: Content, sparing: bool, width: float, height: float) -> Group:
    # The picture gives muzzle flashes to the last two, so those are the ones with guns.
    crew = sorted(content.crew[:4], key=lambda who: content.weapons[who.weapon].fires)
    defenders = [
        cast.character(content, who, "aim" if content.weapons[who.weapon].fires else None)
        for who in crew
    ]
    others = [each for each in content.threats if each is not content.commonest]
    leaper = next((each for each in others if each.figure is Drawn.HOUND), None)
    monsters = [cast.threat(each) for each in others if each is not leaper]
    crowd = [cast.threat(content.commonest, n) for n in range(3)]
    leaping = cast.threat(leaper) if leaper else None
    return last_stand(defenders, monsters, leaping, crowd, width, height, sparing=sparing)


COVER = SheetKind("cover", _TITLE, _plan)

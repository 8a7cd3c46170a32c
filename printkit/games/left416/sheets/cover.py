"""The cover: tonight's Survivors at bay, and how to get the pack to the table."""

from collections.abc import Iterator, Sequence
from functools import partial

from printkit.art.drawing import Group
from printkit.art.figures.horde import townsperson
from printkit.art.figures.infected import special
from printkit.art.last_stand import last_stand
from printkit.games.left416 import GAME
from printkit.games.left416.content import Content
from printkit.games.left416.sheets.figures import likeness
from printkit.options import Options
from printkit.plan.covers import cover_page
from printkit.plan.sheets import Page, Press, Sheet, SheetKind

_TITLE = "Cover"
_STANCES = (("advance", "shouting"), ("guard", "determined"), ("aim", "fierce"), ("aim", "fierce"))
_CROWD = (5, 1, 3, 9, 2, 7)  # townspeople


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    yield Sheet("cover", _TITLE, "CC-0", partial(_compose, content), lists_contents=True)


def _compose(content: Content, press: Press) -> list[Page]:
    rolled = (dice for weapon in content.weapons for dice in weapon.ranges.values())
    context = {
        "content": content,
        "kill_dice": sorted({dice.sides for dice in rolled if dice and dice.count}),
    }
    paint = partial(_scene, content)
    return [cover_page("left416/cover.html", press, GAME.sheet_kinds(), paint, context)]


def _scene(content: Content, width: float, height: float) -> Group:
    cast = zip(content.cast, _STANCES, strict=False)
    return last_stand(
        [likeness(content, survivor).figure(*stance) for survivor, stance in cast],
        [special(each.look, each.id, "attack") for each in content.specials],
        [townsperson(number) for number in _CROWD],
        width,
        height,
    )


COVER = SheetKind("cover", _TITLE, _plan)

"""Room maps on a grid of inches, each over two pages that butt together."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.geometry import Box
from printkit.art.papercraft import AREA, cut
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.models.maps import LETTERS, ROWS
from printkit.games.the_fight.sheets.art.floor_plan import (
    GROUND,
    captions,
    floor_plan,
    grid,
    square,
)
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.pieces.cutting import cutting_page
from printkit.plan.pieces.strip_markdown import unmarked
from printkit.plan.sheet_ids import blank_id
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind, Stock

_BLANK_TITLE = N_("Blank grid")
_MARGIN = 6.0  # for the letters and numbers
_WHOLE = GROUND.grown(_MARGIN)
_HALVES = {
    N_("The west half: tape it to the other from behind. {rule}"): _WHOLE._replace(
        right=GROUND.centre[0]
    ),
    N_("The east half: tape it to the other from behind. {rule}"): _WHOLE._replace(
        left=GROUND.centre[0]
    ),
}


def _choices(content: Content, options: Options) -> Sequence[str]:
    return [*content.maps.ids, blank_id(content.maps.ids)]


def _usual(content: Content, options: Options) -> Sequence[str]:
    return content.maps.ids or _choices(content, options)


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    for id_ in ids:
        title = floor.name if (floor := content.maps.get(id_)) else gettext(_BLANK_TITLE)
        yield Sheet("map", title, "F-10", partial(_compose, content, id_), (id_,), Stock.CARD)


def _compose(content: Content, id_: str, settings: PageSettings) -> list[Page]:
    floor = content.maps.get(id_)
    art = floor_plan(floor, content.rules.doorway) if floor else group(grid())
    words = [*_references(), *(captions(floor) if floor else ())]
    pages = []
    for advice, half in _HALVES.items():
        own = (each for each in words if half.left < each.bounds.centre[0] < half.right)
        piece = group(art.clipped(half), own, cut(half.polygon))
        (x, y), (middle, level) = half.centre, AREA.centre
        rule = unmarked(content.passages["map"].text)
        note = gettext(advice, rule=rule)
        title = floor.name if floor else gettext(_BLANK_TITLE)
        pages.append(cutting_page(piece.moved(middle - x, level - y), title, [id_], note=note))
    if settings.with_pictures:
        whole = group(Shape(GROUND.polygon, Role.PAPER), art).clipped(GROUND)
        pages[0] = replace(pages[0], pictures=((f"maps/{id_}", whole),))
    return pages


def _references() -> Iterator[Group]:
    def label(text: str, x: float, y: float) -> Group:
        return group(Label(text, Box.around((x, y), 4, 4), 9, "display", Role.MUTED))

    near = _MARGIN * 0.55
    for column, letter in enumerate(LETTERS):
        x, _ = square((column, 0)).centre
        yield from (label(letter, x, y) for y in (-near, GROUND.bottom + near))
    for row in range(ROWS):
        _, y = square((0, row)).centre
        yield from (label(str(row + 1), x, y) for x in (-near, GROUND.right + near))


MAP = SheetKind("map", N_("Room map"), _plan, _choices, _usual, in_quick=False)

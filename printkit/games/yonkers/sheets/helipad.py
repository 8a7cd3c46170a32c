"""The helipad at true size, in tiles that are glued together.

It stands on the table from the start, so it is public. What it is for is not.
"""

from collections.abc import Iterator, Mapping
from itertools import pairwise, product
from string import ascii_uppercase

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, ellipse, polygon, union
from printkit.art.packing import pack
from printkit.art.papercraft import cut
from printkit.games.yonkers.content import Table
from printkit.games.yonkers.sheets.art.pad import pad_from_above, weathered_pad
from printkit.i18n import N_, gettext
from printkit.plan.kinds import single
from printkit.plan.pieces.cutting import Key, centred, cutting_page
from printkit.plan.sheets import Page, PageSettings, Stock

_TITLE = N_("Helipad")
_TAB, _SHORTEST_TAB = 6.0, 30.0
_WIDEST, _TALLEST = 188, 240  # mm that fit a page and a cutting machine
_KEY = Box(0, 0, 84, 26)  # a small plan that shows where the tiles go, and words beside it

_Tiles = Mapping[str, Box]  # by their letters


def _divisions(side: int) -> Iterator[_Tiles]:
    """The largest tiles; and those again, with what is left at the right cut in two halves."""
    columns, rows = (
        list(pairwise([*range(0, side, longest), side])) for longest in (_WIDEST, _TALLEST)
    )
    first, *rest = columns
    for right_rows in (rows, [(0, side // 2), (side // 2, side)]):
        places = (*product([first], rows), *product(rest, right_rows))
        boxes = (Box(left, top, right, bottom) for (left, right), (top, bottom) in places)
        yield dict(zip(ascii_uppercase, boxes, strict=False))


def _tab(length: float) -> Geometry:
    """Along the x axis from the origin, and hanging below it."""
    return polygon([(0, 0), (length, 0), (length - _TAB, _TAB), (_TAB, _TAB)])


def _piece(pad: Group, letter: str, tile: Box) -> Group:
    """With tabs to go under its neighbours to the left and above, unless the edge is too short."""
    left = tile.height, IDENTITY.turned(90).moved(tile.left, tile.top)
    top = tile.width, IDENTITY.turned(180).moved(tile.right, tile.top)
    seams = [edge for edge, inside in ((left, tile.left), (top, tile.top)) if inside]
    seams = [(length, place) for length, place in seams if length >= _SHORTEST_TAB]
    tabs = (place.apply(_tab(length)) for length, place in seams)
    labels = (
        group(
            Label(gettext("Tile {letter}: glue", letter=letter), Box(0, 0, length, _TAB), 7)
        ).transformed(place)
        for length, place in seams
    )
    outline = union([tile.polygon, *tabs]).buffer(0.001, join_style="mitre")
    return group(pad.clipped(tile), cut(outline), labels)


def _key(side: int, tiles: _Tiles) -> Group:
    small = IDENTITY.scaled(_KEY.height / side)
    words = _KEY._replace(left=_KEY.height + 5)
    advice = (
        gettext(
            "The whole is {side} × {side} cm. Glue each tab under the tile beside it.",
            side=side // 10,
        )
        if len(tiles) > 1
        else gettext("The whole is {side} × {side} cm. Cut it out.", side=side // 10)
    )
    return group(
        Shape(_KEY.grown(2).polygon, Role.PAPER),  # which keeps the tiles at a distance
        pad_from_above(_KEY.height),
        (_lettered(small.box(box), letter) for letter, box in tiles.items() if len(tiles) > 1),
        Label(gettext(_TITLE), words._replace(bottom=9), 20, "display", align="left"),
        Label(advice, words._replace(top=9.5), 9, "body", align="left", anchor="top"),
    )


def _lettered(tile: Box, letter: str) -> Group:
    return group(
        Shape(tile.polygon, stroke=Role.INK, sharp=True),
        Shape(ellipse(tile.centre, 2.2), Role.PAPER, Role.INK),
        Label(letter, Box.around(tile.centre, 4, 4), 8, "bold"),
    )


def _compose(table: Table, settings: PageSettings) -> list[Page]:
    side = table.rules.board.pad * 10
    pad = weathered_pad(side)

    def packed(tiles: _Tiles) -> list[Group]:
        return pack([*(_piece(pad, *each) for each in tiles.items()), _key(side, tiles)], gap=1.5)

    sheets = min(map(packed, _divisions(side)), key=len)
    legend = (Key.CUT, Key.GLUE) if side > _WIDEST else (Key.CUT,)
    return [
        cutting_page(
            centred(sheet),
            gettext(_TITLE),
            legend=legend,
            note=gettext(
                "True size, sheet {number} of {total}. It lies flat: nothing is folded.",
                number=n,
                total=len(sheets),
            ),
        )
        for n, sheet in enumerate(sheets, 1)
    ]


HELIPAD = single("helipad", _TITLE, "Y-11", _compose, Stock.CARD, in_quick=False)

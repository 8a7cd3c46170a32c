"""The helipad at true size, in tiles that are glued together.

It stands on the table from the start, so it is public. What it is for is not.
"""

import math
from itertools import product
from string import ascii_uppercase

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, polygon, union
from printkit.art.papercraft import AREA, cut
from printkit.games.yonkers.content import Table
from printkit.games.yonkers.sheets.art.pad import pad_from_above, weathered_pad
from printkit.plan.kinds import single
from printkit.plan.pieces.cutting import Key, cutting_page
from printkit.plan.sheets import Page, Press, Stock

_TITLE = "Helipad"
_TAB = 8.0
_KEY_SIDE = 24.0  # of the small plan that shows where a tile goes
_ROOM = AREA._replace(right=AREA.right - _TAB - 1, bottom=AREA.bottom - _TAB - _KEY_SIDE - 6)


def _tiles(side: float) -> dict[str, Box]:
    columns, rows = math.ceil(side / _ROOM.width), math.ceil(side / _ROOM.height)
    width, height = side / columns, side / rows
    places = product(range(rows), range(columns))
    boxes = (Box.sized(x * width, y * height, width, height) for y, x in places)
    return dict(zip(ascii_uppercase, boxes, strict=False))


def _tab(length: float) -> Geometry:
    """Along the top of the origin's x axis, hanging below it."""
    return polygon([(0, 0), (length, 0), (length - _TAB, _TAB), (_TAB, _TAB)])


def _piece(pad: Group, tile: Box, tiles: dict[str, Box]) -> Group:
    """With a tab under each neighbour to the right and below."""
    tabs, labels = [], []
    for letter, other in tiles.items():
        if math.isclose(other.left, tile.right) and other.top == tile.top:
            length, place = tile.height, IDENTITY.turned(-90).moved(tile.right, tile.bottom)
        elif math.isclose(other.top, tile.bottom) and other.left == tile.left:
            length, place = tile.width, IDENTITY.moved(tile.left, tile.bottom)
        else:
            continue
        tabs.append(place.apply(_tab(length)))
        label = Label(f"Glue under tile {letter}", Box(_TAB, 0, length - _TAB, _TAB), 8)
        labels.append(group(label).transformed(place))
    outline = union([tile.polygon, *tabs]).buffer(0.001, join_style="mitre")
    return group(pad.clipped(tile), cut(outline), labels).moved(-tile.left, -tile.top)


def _key(side: float, letter: str, tiles: dict[str, Box]) -> Group:
    small = IDENTITY.scaled(_KEY_SIDE / side)
    words = Box(_KEY_SIDE + 4, 3, _KEY_SIDE + 74, _KEY_SIDE)
    size = f"{side / 10:g} × {side / 10:g} cm"
    how = (
        "Cut it out, and lay each tile over the tab that names it."
        if tiles.keys() - {letter}
        else "Cut it out."
    )
    others = (small.box(box).polygon for name, box in tiles.items() if name != letter)
    return group(
        pad_from_above(_KEY_SIDE),
        (Shape(box, Role.PAPER, Role.MUTED, dash=(1, 1)) for box in others),
        Label(f"Tile {letter}", words._replace(bottom=11), 20, "display", align="left"),
        Label(
            f"The whole is {size}. {how}",
            words._replace(top=11.5),
            9,
            "body",
            align="left",
            anchor="top",
        ),
    )


def _compose(table: Table, press: Press) -> list[Page]:
    side = table.rules.board.pad * 10
    pad, tiles = weathered_pad(side), _tiles(side)
    pages = []
    for number, (letter, tile) in enumerate(tiles.items(), 1):
        piece = _piece(pad, tile, tiles)
        drawing = group(piece, _key(side, letter, tiles).moved(0, piece.bounds.bottom + 6))
        centred = drawing.moved(AREA.centre[0] - drawing.bounds.centre[0], 0.2)
        note = f"True size, sheet {number} of {len(tiles)}. It lies flat: nothing is folded."
        pages.append(cutting_page(centred, _TITLE, legend=(Key.CUT, Key.GLUE), note=note))
    return pages


HELIPAD = single("helipad", _TITLE, "Y-11", _compose, Stock.CARD, in_quick=False)

"""Dice to fold, from the tables that ask for one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.geometry import Box, rounded
from printkit.art.papercraft import AREA
from printkit.art.solids.marking import draw_net
from printkit.art.solids.solid import Corner, Face, Solid
from printkit.art.solids.unfolding import nets
from printkit.games.infestation.content import Content
from printkit.games.infestation.models.tables import Row, Table
from printkit.games.infestation.terrain.faces import face
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.kinds import gathered
from printkit.plan.pieces.cutting import Key, cutting_page
from printkit.plan.sheets import Page, PageSettings

_SIDE = 30.0
_TITLE = N_("Dice to fold")
_NOTE = N_(
    "Score, cut and fold. Glue each tab behind the edge with its number. Fill with rice for weight."
)
_PER_PAGE = 2
_KEY_WIDTH = 52
#: The corners of the faces that score 1 to 6, so that opposite faces add up to 7.
_CUBE = ("0 1 5 4", "1 3 7 5", "4 5 7 6", "0 2 3 1", "2 0 4 6", "3 2 6 7")


def _choices(content: Content, options: Options) -> Sequence[str]:
    return [table.id for table in content.tables if table.die]


def _compose(content: Content, ids: Sequence[str], settings: PageSettings) -> list[Page]:
    tables = [content.tables[id_] for id_ in ids]
    depth = AREA.height / _PER_PAGE
    pairs = (tables[n : n + _PER_PAGE] for n in range(0, len(tables), _PER_PAGE))
    return [
        cutting_page(
            group(_with_key(table, depth - 6).moved(0, n * depth) for n, table in enumerate(pair)),
            gettext(_TITLE),
            (table.id for table in pair),
            (Key.CUT, Key.MOUNTAIN, Key.GLUE),
            gettext(_NOTE),
        )
        for pair in pairs
    ]


def cube() -> Solid:
    corners: list[Corner] = [(x, y, z) for z, y, x in product((0, _SIDE), repeat=3)]
    return Solid.of(
        Face.through([corners[int(n)] for n in order.split()], "face", str(score))
        for score, order in enumerate(_CUBE, 1)
    )


def _with_key(table: Table, depth: float) -> Group:
    solid = cube()
    art = {side: _side(table.row_for(int(side.side)), side.box) for side in solid.faces}
    (net,) = draw_net(next(nets([solid])), "", art)
    net = net.turned(90) if net.bounds.height > net.bounds.width else net
    key = Box(AREA.right - _KEY_WIDTH, 0, AREA.right, depth)
    return group(
        net.moved(-net.bounds.left, (depth - net.bounds.height) / 2 - net.bounds.top),
        _key(table, key),
    )


def _side(row: Row, box: Box) -> Group:
    x, y = box.centre
    caption = Box.around((x, box.bottom - 4.4), box.width - 4, 5)
    return group(
        Shape(rounded(box.grown(-1.2).polygon, 2.4), Role.PANEL),
        face(row.picture, 18).moved(x, y - 2.2),
        Label(row.result, caption, 10, "display"),
    )


def _key(table: Table, room: Box) -> Group:
    """The same results, for an ordinary d6."""
    items: list[Group | Label | Shape] = [
        Shape(room._replace(bottom=0.6).polygon, Role.INK),
        Label(table.name, room._replace(top=2, bottom=11), 22, "display", Role.DANGER, "left"),
    ]
    step = (room.height - 13) / len(_CUBE)
    for n, row in enumerate(table.rows):
        cell = Box.sized(room.left, 13 + n * step, room.width, step)
        words = cell._replace(left=cell.left + 14)
        items += [
            Shape(cell._replace(bottom=cell.top + 0.18).polygon, Role.RULE),
            face(row.picture, 11).moved(cell.left + 5.5, cell.centre[1]),
            Label(
                row.result,
                words._replace(top=cell.top + 1, bottom=cell.top + 5.6, right=cell.right - 8),
                11,
                "display",
                align="left",
            ),
            Label(
                str(row.score),
                Box(cell.right - 8, cell.top + 1, cell.right, cell.top + 5.6),
                11,
                "display",
                Role.MUTED,
                "right",
            ),
            Label(
                row.text, words._replace(top=cell.top + 5.8), 8, "body", align="left", anchor="top"
            ),
        ]
    return group(items)


DICE = replace(gathered("dice", _TITLE, "N-7", _compose, _choices), in_quick=False)

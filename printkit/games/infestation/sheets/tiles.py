"""Terrain tiles at true size. Only one fits a page, so loose pieces fill the rest."""

from collections.abc import Iterator, Sequence
from functools import partial
from zlib import crc32

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.geometry import Box
from printkit.art.overhead.pen import Thing
from printkit.art.papercraft import AREA, cut
from printkit.games.infestation.content import Content
from printkit.games.infestation.models.places import Tile
from printkit.games.infestation.terrain.plans import ACROSS, Form, Layout, Plan
from printkit.games.infestation.terrain.schemes import LOOSE
from printkit.games.infestation.terrain.tiles import draw_tile, exits_diagram
from printkit.options import Options
from printkit.plan.pieces.cutting import cutting_page
from printkit.plan.sheets import Page, Press, Sheet, SheetKind, Stock
from printkit.wording import counted

_NOTE = "5 inches across. Cut along the outline, and print as many as the game calls for."
_NAMES = {Layout.T: "T-junction", Layout.DEAD_END: "Dead end"}
_LOOSE_TOP = ACROSS + 15
_LOOSE_ROWS, _BORDER, _GAP = 2, 1.6, 3.0


def _plan(form: Form, content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    number = f"N-{9 + list(Form).index(form)}"
    for tile in (content.tiles[id_] for id_ in ids):
        compose = partial(_compose, tile, form, content.passages["terrain-join"].text)
        yield Sheet(f"{form}-tile", tile.name, number, compose, (tile.id,), Stock.CARD)


def _compose(tile: Tile, form: Form, advice: str, press: Press) -> list[Page]:
    plan = Plan(form, tile.layout)
    piece = group(draw_tile(tile, form), cut(plan.outline))
    piece = piece.moved(-piece.bounds.left, -piece.bounds.top)
    margin = Box(piece.bounds.right + 5, 0, AREA.right, ACROSS)
    pieces = group(piece, _docket(tile, plan, advice, margin), _loose(tile, form))
    return [cutting_page(pieces, f"{form.capitalize()} tile", (tile.id,), note=_NOTE)]


def _docket(tile: Tile, plan: Plan, advice: str, room: Box) -> Group:
    """Its name, and a diagram of its exits."""

    def words(text: str, top: float, depth: float, size: float, colour: Role) -> Label:
        box = Box(room.left, top, room.right, top + depth)
        return Label(text, box, size, "display", colour, "left", "top")

    key = exits_diagram(plan)
    exits = len(plan.bearings)
    return group(
        Shape(room._replace(bottom=0.6).polygon, Role.INK),
        words(f"{tile.setting} · {counted(exits, 'exit')}", 3, 5, 12, Role.MUTED),
        words(_NAMES.get(tile.layout, tile.layout), 8, 9, 22, Role.DANGER),
        words(tile.name, 18, 16, 14, Role.INK),
        key.fitted(
            Box.sized(room.left, 36, room.width, room.width * key.bounds.height / key.bounds.width)
        ),
        Label(
            advice, room._replace(top=room.bottom - 22), 9, "body", align="left", anchor="bottom"
        ),
    )


def _loose(tile: Tile, form: Form) -> Group:
    """Each page starts at its own place in the list, so that a pack has some of everything."""
    makers = LOOSE[tile.setting]
    start = crc32(f"{tile.id}:{form}".encode()) % len(makers)
    rows: list[list[Group]] = [[] for _ in range(_LOOSE_ROWS)]
    for make in (*makers[start:], *makers[:start]):
        piece = _cut_out(make())
        roomy = (row for row in rows if _spare([*row, piece]) >= _GAP * len(row))
        next(roomy, []).append(piece)
    heading = Box(0, _LOOSE_TOP - 7, AREA.right, _LOOSE_TOP - 2)
    depth = (AREA.bottom - _LOOSE_TOP) / _LOOSE_ROWS
    return group(
        Shape(heading._replace(bottom=heading.top - 1, top=heading.top - 1.6).polygon, Role.INK),
        Label(
            "Loose pieces, to block an exit or dress any tile", heading, 12, "display", align="left"
        ),
        (_spread(row, _LOOSE_TOP + (n + 0.5) * depth) for n, row in enumerate(rows)),
    )


def _cut_out(thing: Thing) -> Group:
    """Lying along the page, unless it is short enough to stand."""
    border = thing.footprint.convex_hull.buffer(_BORDER, quad_segs=4)
    piece = group(Shape(border, Role.PANEL), thing.drawing, cut(border))
    return piece.turned(90) if piece.bounds.height > 44 else piece


def _spare(row: Sequence[Group]) -> float:
    return AREA.width - sum(piece.bounds.width for piece in row)


def _spread(row: Sequence[Group], middle: float) -> Group:
    gap, left, placed = _spare(row) / max(1, len(row) - 1), 0.0, []
    for piece in row:
        placed.append(piece.moved(left - piece.bounds.left, middle - piece.bounds.centre[1]))
        left += piece.bounds.width + gap
    return group(placed)


def _choices(content: Content, options: Options) -> Sequence[str]:
    return content.tiles.ids


def _usual(content: Content, options: Options) -> Sequence[str]:
    """A quick pack has the first tile of each layout."""
    firsts = {tile.layout: tile.id for tile in reversed([*content.tiles])}.values()
    return [id_ for id_ in content.tiles.ids if id_ in firsts or not options.quick]


SQUARE_TILES = SheetKind(
    "square-tile", "Square tiles", partial(_plan, Form.SQUARE), _choices, _usual
)
HEX_TILES = SheetKind(
    "hex-tile", "Hexagonal tiles", partial(_plan, Form.HEX), _choices, in_quick=False
)

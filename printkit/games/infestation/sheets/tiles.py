"""Terrain tiles at true size, two to a page, with loose pieces beside them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

import numpy as np
import shapely

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.geometry import Box, Geometry, Transform, line
from printkit.art.overhead import furniture
from printkit.art.overhead.stock import Maker
from printkit.art.packing import placing
from printkit.art.papercraft import AREA, cut, without_false_cuts
from printkit.art.signs import pictogram
from printkit.games.infestation.content import Content
from printkit.games.infestation.models.places import Tile
from printkit.games.infestation.terrain.plans import ACROSS, Form, Layout, Plan, Setting
from printkit.games.infestation.terrain.schemes import LOOSE
from printkit.games.infestation.terrain.tiles import draw_tile
from printkit.i18n import N_, gettext, ngettext
from printkit.options import Options
from printkit.plan.kinds import Ids, gathered
from printkit.plan.pieces.cutting import cutting_page
from printkit.plan.sheets import Page, PageSettings, SheetKind

PER_PAGE = 2

_TITLES = {Form.SQUARE: N_("Square tiles"), Form.HEX: N_("Hexagonal tiles")}
_NOTE = N_("Each tile is 5 inches across. Loose pieces block an exit or dress a tile.")
_NAMES = {
    Layout.STRAIGHT: N_("Straight"),
    Layout.CORNER: N_("Corner"),
    Layout.T: N_("T-junction"),
    Layout.CROSS: N_("Cross"),
    Layout.OFFSET: N_("Offset"),
    Layout.ROOM: N_("Open space"),
    Layout.DEAD_END: N_("Dead end"),
}
_TEMPLATE, _AREA = "infestation/tiles.html", AREA._replace(bottom=PER_PAGE * ACROSS)
#: Half a page, less the strip that tiles.css gives to the scale bars.
_HALF = Box(15, 0, AREA.right, ACROSS)
_CAPTION = Box.sized(_HALF.left, 0, 40, 21)
_BORDER, _GAP = 1.6, 2.0
_BARE, _LEAD = 0.5, 3.0  # the paper on each side of the shared cut, and the line that leads to it
_ON_THE_DIE = (furniture.stairs, furniture.door)  # so every page has one of each
_IN_QUICK = {Layout.CORNER: 3, Layout.STRAIGHT: 2}  # which the Corridor die calls for most
_STRIDE = 5  # through the other loose pieces, from one tile to the next


def _compose(
    form: Form, content: Content, ids: Sequence[str], settings: PageSettings
) -> list[Page]:
    """A page of two tiles. A tile on its own is printed twice."""
    upper, lower = (
        _half(content.tiles[id_], form, [first, *_loose(content, id_)])
        for id_, first in zip((ids[0], ids[-1]), _ON_THE_DIE, strict=True)
    )
    pieces = group(upper, lower.moved(0, ACROSS), _shared_cut(form, content.tiles[ids[0]]))
    title, note = gettext(_TITLES[form]), gettext(_NOTE)
    page = cutting_page(pieces, title, ids, note=note, area=_AREA, template=_TEMPLATE)
    if settings.with_pictures:
        page = replace(page, pictures=tuple(_picture(content.tiles[id_], form) for id_ in ids))
    return [page]


def _picture(tile: Tile, form: Form) -> tuple[str, Group]:
    outline = Plan(form, tile.layout).outline
    drawing = group(Shape(outline, Role.PAPER), draw_tile(tile, form))
    return f"maps/{form}-{tile.id}", drawing.clipped(outline)


def _place(plan: Plan) -> Transform:
    box = Box(*plan.outline.bounds)
    return placing(box, _HALF.right - box.width, 0)


def _shared_cut(form: Form, tile: Tile) -> Group:
    """The cut between the tiles, on bare paper and marked with scissors. A gap would not fit."""
    plan = Plan(form, tile.layout)
    foot = _HALF._replace(top=ACROSS - 0.01).polygon
    left, _, right, _ = (_place(plan).apply(plan.outline) & foot).bounds
    sides = (Box(left, top, right, top + _BARE) for top in (ACROSS - _BARE, ACROSS))
    lead = left - (_LEAD if form is Form.SQUARE else 2 * _LEAD)
    return group(
        (Shape(side.polygon, Role.PAPER) for side in sides),
        (
            Shape(line((left, y), (right, y)), stroke=Role.INK)
            for y in (ACROSS - 0.01, ACROSS + 0.01)
        ),
        Shape(line((lead, ACROSS), (left, ACROSS)), stroke=Role.INK),
        pictogram("scissors", 4).moved(lead - 2.4, ACROSS),
    )


def _half(tile: Tile, form: Form, loose: Iterable[Maker]) -> Group:
    plan = Plan(form, tile.layout)
    place = _place(plan)
    taken = (place.apply(plan.outline) | _CAPTION.polygon).buffer(_GAP)
    free = Box(0, 0, _HALF.right, ACROSS - _GAP).polygon - taken  # short of the next caption
    return group(
        group(
            without_false_cuts(draw_tile(tile, form), Box(*plan.outline.bounds)), cut(plan.outline)
        ).transformed(place),
        _caption(tile, plan),
        _down_the_side(map(_cut_out, loose), free),
    )


def _caption(tile: Tile, plan: Plan) -> Group:
    def words(text: str, top: float, bottom: float, size: float, colour: Role) -> Label:
        box = _CAPTION._replace(top=top, bottom=bottom)
        return Label(text, box, size, "display", colour, "left", "top")

    count = len(plan.bearings)
    exits = {
        Setting.STREET: ngettext("Street · {count} exit", "Street · {count} exits", count),
        Setting.ROOMS: ngettext("Rooms · {count} exit", "Rooms · {count} exits", count),
        Setting.SEWER: ngettext("Sewer · {count} exit", "Sewer · {count} exits", count),
    }[tile.setting]
    return group(
        words(exits, 2, 6, 10, Role.MUTED),
        words(gettext(_NAMES[tile.layout]), 6, 13.5, 20, Role.DANGER),
        words(tile.name, 13.5, _CAPTION.bottom, 12, Role.INK),
    )


def _loose(content: Content, id_: str) -> Sequence[Maker]:
    """The loose pieces for a tile. Each starts elsewhere in the list, so that a pack has all."""
    makers = LOOSE[content.tiles[id_].setting]
    start = content.tiles.ids.index(id_) * _STRIDE % len(makers)
    return makers[start:] + makers[:start]


@cache
def _cut_out(make: Maker) -> Group:
    thing = make()
    border = thing.footprint.convex_hull.buffer(_BORDER, quad_segs=4)
    drawing = without_false_cuts(thing.drawing, Box(*border.bounds).grown(-_BORDER))
    return group(Shape(border, Role.MUTED), drawing, cut(border))


def _down_the_side(pieces: Iterable[Group], free: Geometry) -> Iterator[Group]:
    """Place each piece as high as it fits, for choice lying flat. Any that cannot is left out."""
    lanes = [int(_HALF.left)]
    for piece in pieces:
        shapely.prepare(free)
        size = np.array([piece.bounds.width, piece.bounds.height])
        grid = np.meshgrid(range(int(_HALF.bottom)), lanes, np.argsort(-size), indexing="ij")
        tops, lefts, turns = np.reshape(grid, (3, -1))
        boxes = np.array([lefts, tops, lefts + size[turns], tops + size[1 - turns]])
        # Two corners rule out most places, and cost far less to try than a box.
        likely = shapely.intersects_xy(free, boxes[::2], boxes[1::2]).all(axis=0)
        fitting = (n for n in np.flatnonzero(likely) if free.covers(shapely.box(*boxes[:, n])))
        if (n := next(fitting, None)) is not None:
            place = placing(piece.bounds, int(lefts[n]), int(tops[n]), turned=bool(turns[n]))
            taken = place.box(piece.bounds)
            free -= taken.grown(_GAP).polygon
            lanes.append(math.ceil(taken.right + _GAP))
            yield piece.transformed(place)


def _choices(content: Content, options: Options) -> Sequence[str]:
    return content.tiles.ids


def _squares(content: Content, options: Options) -> Sequence[str]:
    """A quick pack has tonight's map, and the first few tiles of each layout."""
    if not options.quick:
        return content.tiles.ids
    wanted = {each.id for laid in content.scenario.map if (each := content.tiles.get(laid.tile))}
    for layout in Layout:
        alike = [tile.id for tile in content.tiles if tile.layout is layout]
        wanted.update(alike[: _IN_QUICK.get(layout, 1)])
    return [id_ for id_ in content.tiles.ids if id_ in wanted]


def _hexagons(content: Content, options: Options) -> Sequence[str]:
    """Streets wind, and interiors are square. A pack's own tiles come in both shapes."""
    return [t.id for t in content.tiles if t.setting is Setting.STREET or not t.where.bundled]


def _kind(form: Form, number: str, usual: Ids[Content]) -> SheetKind[Content]:
    compose = partial(_compose, form)
    kind = gathered(f"{form}-tile", _TITLES[form], number, compose, _choices, usual, PER_PAGE)
    return replace(kind, light=True)


SQUARE_TILES = _kind(Form.SQUARE, "N-9", _squares)
HEX_TILES = replace(_kind(Form.HEX, "N-10", _hexagons), in_quick=False)

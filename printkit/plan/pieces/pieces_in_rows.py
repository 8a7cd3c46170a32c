"""Pages of small rectangles that touch, so that one straight cut parts a whole row."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from printkit.art.drawing import Group, group
from printkit.art.geometry import Box
from printkit.art.papercraft import AREA, MACHINE_AREA, cut
from printkit.plan.pieces.cutting import cutting_page
from printkit.plan.sheets import Page

# As wide as a cutting machine can take, less the width of the cut line.
_ROOM = Box.around(AREA.centre, MACHINE_AREA.width, AREA.height).grown(-0.1)
_ROUNDING = 1e-6


@dataclass(frozen=True)
class Grid:
    """A size of tile, named by how many would fill a page."""

    columns: int
    rows: float

    @classmethod
    def of_squares(cls, columns: int) -> "Grid":
        return cls(columns, _ROOM.height * columns / _ROOM.width)

    @property
    def box(self) -> Box:
        return Box(0, 0, _ROOM.width / self.columns, _ROOM.height / self.rows)

    def to_fill_row(self, tiles: int) -> int:
        """How many more tiles would complete the last row."""
        return -tiles % self.columns

    def to_fill_page(self, tiles: int) -> int:
        return -tiles % (self.columns * int(self.rows))


@dataclass(frozen=True)
class Tile:
    grid: Grid
    face: Group  # within its grid's box
    id: str = ""  # the item that it shows, if any
    picture: str = ""  # its path among the pictures for screens, if it is a card

    @cached_property
    def piece(self) -> Group:
        """The face and its cut line, embedded once however many copies are printed."""
        return group(self.face, cut(self.grid.box.polygon), shared=True)


def tile_pages(tiles: Iterable[Tile], title: str, note: str) -> list[Page]:
    """Lay the tiles out on pages, in order. A change of grid starts a new row."""
    pages: list[list[tuple[Tile, Group]]] = []
    top = _ROOM.bottom
    for row in _rows(tiles):
        box = row[0].grid.box
        if top + box.height > _ROOM.bottom + _ROUNDING:
            pages.append([])
            top = _ROOM.top
        pages[-1] += [
            (tile, tile.piece.moved(_ROOM.left + n * box.width, top)) for n, tile in enumerate(row)
        ]
        top += box.height
    return [_page(placed, title, note) for placed in pages]


def _page(placed: Sequence[tuple[Tile, Group]], title: str, note: str) -> Page:
    ids = dict.fromkeys(tile.id for tile, _ in placed if tile.id)
    page = cutting_page(group(drawing for _, drawing in placed), title, ids, note=note)
    parts = {tile.picture: at.transform.box(tile.grid.box) for tile, at in placed if tile.picture}
    return replace(page, parts=tuple(parts.items()))


def _rows(tiles: Iterable[Tile]) -> Sequence[Sequence[Tile]]:
    rows: list[list[Tile]] = []
    for tile in tiles:
        if not rows or rows[-1][0].grid != tile.grid or len(rows[-1]) == tile.grid.columns:
            rows.append([])
        rows[-1].append(tile)
    return rows

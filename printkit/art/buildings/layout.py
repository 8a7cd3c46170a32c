"""Lays the pieces and guides of several models out together, on the fewest pages."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import tee
from random import Random
from typing import NamedTuple

import shapely

from printkit.art.buildings.guide import GOOD_FRAME, LEAST_FRAME, Grid, Guide
from printkit.art.buildings.model import Model
from printkit.art.buildings.steps import assembly_steps, minutes
from printkit.art.drawing import Group, group
from printkit.art.geometry import Box
from printkit.art.packing import fits, placing, spare
from printkit.art.papercraft import AREA
from printkit.art.solids.marking import draw_net
from printkit.art.solids.pieces import Piece
from printkit.art.solids.solid import Face
from printkit.art.solids.unfolding import Net, nets, squared
from printkit.i18n import gettext, listed, ngettext
from printkit.problems import in_place_of

_PAGE = AREA.width * AREA.height
_GAP = 4.0  # so that every label is nearer to its own piece than to the next
_FULLEST = 0.85  # of its pages, that the boxes round the pieces and guides can hope to cover
_MARKS = 3.0  # how far fold ticks reach beyond a piece
_BAND = 12.0
_NEARNESS = 0.2  # the width of picture that a guide gives up to be a millimetre nearer its pieces
_LONGEST_NAME = 24
_TRIES = 20  # at repacking, for each piece
_SCATTER = 0.1  # the cost of one more model on a page, where a full page is worth 1
_NARROWEST = 8.0  # of any piece with its marks


class Kit:
    """A painted model, and each way to cut it into pieces."""

    def __init__(self, model: Model, name: str, art: Mapping[Face, Group]) -> None:
        self.model, self.name, self.art = model, name, art
        self._cuts: Iterator[_Cut] = (_Cut(self, net) for net in nets(model.solids))

    def cuts(self) -> Iterator["_Cut"]:
        """The ways to cut it, fewest pieces first. Each is worked out once, when asked for."""
        self._cuts, copy = tee(self._cuts)
        return copy


class SharedPage(NamedTuple):
    drawing: Group
    kits: list[Kit]  # that have something on it


@dataclass(frozen=True, eq=False)
class _Cut:
    kit: Kit
    net: Net

    @cached_property
    def guide(self) -> Guide:
        kit = self.kit
        return Guide(kit.name, assembly_steps(kit.model, self.net, kit.art))

    @cached_property
    def pieces(self) -> list["_Item"]:
        """Largest first."""
        pieces = draw_net(self.net, _shortened(self.kit.name), self.kit.art)
        items = []
        for drawing, piece in zip(pieces, self.net.pieces, strict=True):
            bands = _bands(drawing, piece)
            box = Box.enclosing([drawing.bounds, *bands])
            items.append(_Item(self, drawing, (box, _turned(box)), bands))
        return sorted(items, key=lambda item: -item.area)

    def items(self, frame: float) -> list["_Item"]:
        return [*self.pieces, _Item(self, None, self.guide.least_sizes(frame))]


@dataclass(frozen=True, eq=False)
class _Item:
    cut: _Cut
    piece: Group | None  # or else the guide
    sizes: tuple[Box, ...]  # that it can take, best first
    bands: Sequence[Box] = ()  # that cover a piece, and leave its hollows to others

    def covered(self, box: Box) -> list[Box]:
        if self.piece is None:
            return [box]
        x, y, bands = box.left, box.top, self._bands_at_corner[_is_turned(self.sizes[0], box)]
        return [Box(x + left, y + top, x + right, y + bottom) for left, top, right, bottom in bands]

    @cached_property
    def _bands_at_corner(self) -> list[list[Box]]:
        """Upright, and turned."""
        ways = (placing(self.sizes[0], 0, 0, turned=turned) for turned in (False, True))
        return [[way.box(band) for band in self.bands] for way in ways]

    @cached_property
    def area(self) -> float:
        return sum(box.width * box.height for box in self.bands or self.sizes[:1])


@dataclass(eq=False)
class _Page:
    boxes: dict[_Item, Box] = field(default_factory=dict)
    rooms: list[Box] = field(default_factory=lambda: [AREA])

    def spots(self, size: Box) -> Iterator[Box]:
        width, height = size.width, size.height
        for left, top, right, bottom in self.rooms:
            if width <= right - left and height <= bottom - top:
                yield Box(left, top, left + width, top + height)

    def put(self, item: _Item, spot: Box) -> None:
        self.boxes[item] = spot
        rooms = spare(item.covered(spot), _GAP, within=self.rooms)
        self.rooms = [room for room in rooms if min(room.width, room.height) > _NARROWEST]

    def take(self, item: _Item, sizes: Sequence[Box]) -> bool:
        """Put it as high as it goes, if there is room."""
        spots = [spot for size in sizes for spot in self.spots(size)]
        if spots:
            self.put(item, min(spots, key=lambda spot: round(spot.bottom)))
        return bool(spots)

    @property
    def area(self) -> float:
        return sum(item.area for item in self.boxes)

    @property
    def cuts(self) -> list[_Cut]:
        """The cuts on it, those that cover most of it first."""
        areas: Counter[_Cut] = Counter()
        for item in self.boxes:
            areas[item.cut] += round(item.area)
        return [cut for cut, _ in areas.most_common()]


def lay_out(kits: Sequence[Kit]) -> list[SharedPage]:
    """The pages, in the order of the kits. Models share one only where that saves a page."""
    cuts = [next(kit.cuts()) for kit in kits]
    pages = _packed([cut.items(GOOD_FRAME) for cut in cuts])
    # Small pictures, or for a lone model more gluing, are worth it only to save a page.
    others = ([cut] for cut in kits[0].cuts()) if len(kits) == 1 else [cuts]
    for other in others if len(pages) > _fewest_pages(pages) else ():
        if len(fewer := _packed([cut.items(LEAST_FRAME) for cut in other])) < len(pages):
            cuts, pages = other, fewer
        if len(pages) <= _fewest_pages(pages):
            break
    grids = {cut: _enlarge_guide(cut, pages) for cut in cuts}
    pages = [page for page in pages if page.boxes]
    pages.sort(key=lambda page: _place_in_order(page, cuts))
    return [
        SharedPage(
            group(_drawn(item, box, grids[item.cut], pages) for item, box in page.boxes.items()),
            [cut.kit for cut in cuts if cut in page.cuts],
        )
        for page in pages
    ]


def _place_in_order(page: _Page, cuts: Sequence[_Cut]) -> tuple[float, bool]:
    """Pages go in the order of the models on them, and a model's steps come first."""
    order = [cuts.index(cut) for cut in page.cuts]
    return (min(order) + order[0]) / 2, all(item.piece for item in page.boxes)


def _shortened(name: str) -> str:
    """A model's name, with its middle cut out if it is too long to go beside a piece."""
    if len(name) <= _LONGEST_NAME:
        return name
    half = _LONGEST_NAME // 2
    return in_place_of(name, f"{name[:half].rstrip()}…{name[-half:].lstrip()}")


def _turned(box: Box) -> Box:
    return Box(0, 0, box.height, box.width)


def _bands(drawing: Group, piece: Piece) -> list[Box]:
    """A few boxes, one under another, that hold the piece and its marks."""
    outline = squared(piece)[0].apply(piece.outline)
    labels = (place.box(label.bounds) for label, place in drawing.labels())
    # A label that is far from its own piece needs more room between it and the next.
    apart = {box: outline.distance(box.polygon.centroid) - _GAP for box in labels}
    clear = [box.grown(min(max(0, more), 2 * _GAP)) for box, more in apart.items()]
    regions = [outline.buffer(_MARKS, join_style="mitre"), *(it.polygon for it in clear)]
    region = shapely.GeometryCollection(regions)
    whole = Box.enclosing([drawing.bounds, *clear])
    whole = whole if fits(whole) else drawing.bounds
    bands: list[Box] = []
    for strip in whole.cells(rows=math.ceil(whole.height / _BAND)):
        left, _, right, _ = (shapely.clip_by_rect(region, *strip) or strip.polygon).bounds
        band = strip._replace(left=left, right=right)
        if bands and max(abs(bands[-1].left - left), abs(bands[-1].right - right)) < _BAND:
            band = Box.enclosing([bands.pop(), band])
        bands.append(band)
    return bands


def _fewest_pages(pages: Sequence[_Page]) -> int:
    return math.ceil(sum(page.area for page in pages) / (_FULLEST * _PAGE))


def _packed(models: Sequence[Sequence[_Item]]) -> list[_Page]:
    """Each model on pages of its own, and then sharing them."""
    pages = [page for items in models for page in _repacked(_first_fit(items))]
    return _repacked(pages) if len(models) > 1 else pages


def _repacked(pages: list[_Page]) -> list[_Page]:
    """A few pages at a time are emptied and filled afresh."""
    best, fewest, chance = pages, _fewest_pages(pages), Random(0)
    for _ in range(_TRIES * sum(len(page.boxes) for page in pages)):
        if len(pages) <= fewest:
            break
        pages = min(_refilled(pages, chance), pages, key=_cost)
        best = min(best, pages, key=len)
    for _ in range(_TRIES // 2 * (_scatter(best)[1] - len(best))):
        best = min(_refilled(best, chance), best, key=_scatter)
    return best


def _cost(pages: Sequence[_Page]) -> tuple[int, float]:
    """Lower when some pages are full and others nearly empty, which is the way to lose one."""
    count, models = _scatter(pages)
    return count, _SCATTER * models - sum((page.area / _PAGE) ** 2 for page in pages)


def _scatter(pages: Sequence[_Page]) -> tuple[int, int]:
    """The number of pages, and the number of models on each, added up."""
    return len(pages), sum(len({item.cut for item in page.boxes}) for page in pages)


def _refilled(pages: Sequence[_Page], chance: Random) -> list[_Page]:
    """The pages, with two or three packed again. The emptier ones are more often chosen."""
    drawn = sorted(pages, key=lambda page: page.area * chance.random() ** 3)
    count = chance.randint(2, 3)
    items = [item for page in drawn[:count] for item in page.boxes]
    items.sort(key=lambda item: -item.area * chance.uniform(0.4, 1))
    firsts = [chance.choice(item.sizes) for item in items]
    fresh = _first_fit(items, firsts, most=count)
    return [*drawn[count:], *fresh] if fresh else list(pages)


def _first_fit(
    items: Sequence[_Item], firsts: Sequence[Box] = (), most: float = math.inf
) -> list[_Page]:
    """Each on the first page with room, at its size in `firsts` if it can. Empty if over `most`."""
    pages: list[_Page] = []
    for item, first in zip(items, firsts or [item.sizes[0] for item in items], strict=True):
        others = [size for size in item.sizes if size != first]
        for page in (*pages, new := _Page()):
            if page is new and len(pages) == most:
                return []
            if page.take(item, [first]) or page.take(item, others):
                pages += [new] if page is new else []
                break
        else:
            raise ValueError(f"A piece of {item.cut.kit.name} fits no page.")
    return pages


def _guide_of(cut: _Cut, pages: Sequence[_Page]) -> tuple[_Page, _Item]:
    placed = ((page, item) for page in pages for item in page.boxes)
    return next((page, item) for page, item in placed if item.cut is cut and not item.piece)


def _enlarge_guide(cut: _Cut, pages: Sequence[_Page]) -> Grid:
    """Move it to where it can be large, and near its own pieces."""
    home, guide = _guide_of(cut, pages)
    least = next(grid.frame for grid in cut.guide.grids if grid.size in guide.sizes)
    del home.boxes[guide]
    taken = (each for item, box in home.boxes.items() for each in item.covered(box))
    home.rooms = spare(taken, _GAP - 1e-6)

    def worth(choice: tuple[_Page, Grid, Box]) -> float:
        page, grid, spot = choice
        own = (box.polygon for item, box in page.boxes.items() if item.cut is cut)
        apart = min((spot.polygon.centroid.distance(box) for box in own), default=AREA.height)
        return grid.picture - _NEARNESS * apart

    choices = (
        (page, grid, spot)
        for page in pages
        if page is home or cut in page.cuts
        for grid in cut.guide.grids
        if grid.frame >= least
        for spot in page.spots(grid.size)
    )
    page, grid, spot = max(choices, key=worth)
    page.put(guide, spot)
    return grid


def _drawn(item: _Item, box: Box, grid: Grid, pages: Sequence[_Page]) -> Group:
    if item.piece:
        own = item.sizes[0]
        return item.piece.transformed(placing(own, box.left, box.top, turned=_is_turned(own, box)))
    return item.cut.guide.drawn(grid, _note(item.cut, pages)).moved(box.left, box.top)


def _is_turned(own: Box, box: Box) -> bool:
    return not math.isclose(own.width, box.width)


def _note(cut: _Cut, pages: Sequence[_Page]) -> str:
    pieces = set(cut.pieces)
    sheets = [n for n, page in enumerate(pages, 1) if not pieces.isdisjoint(page.boxes)]
    time = gettext("About {minutes} minutes.", minutes=minutes(cut.kit.model))
    if sheets == [pages.index(_guide_of(cut, pages)[0]) + 1]:
        return time
    where = ngettext(
        "On sheet {sheets}.", "On sheets {sheets}.", len(sheets), sheets=listed(sheets)
    )
    return f"{time} {where}"

"""Lays the pieces and guides of several models out together, on the fewest pages."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import chain, islice, tee
from random import Random
from typing import NamedTuple

from printkit.art.buildings.guide import Grid, Guide
from printkit.art.buildings.model import Model
from printkit.art.buildings.steps import assembly_steps, minutes
from printkit.art.drawing import Group, group
from printkit.art.geometry import Box, Transform, union
from printkit.art.packing import fits, placing, spare
from printkit.art.papercraft import AREA
from printkit.art.solids.marking import draw_net
from printkit.art.solids.pieces import Piece
from printkit.art.solids.solid import Face
from printkit.art.solids.unfolding import Net, nets, squared
from printkit.i18n import gettext, listed, ngettext

_GAP = 4.0  # so that every label is nearer to its own piece than to the next
_FULLEST = 0.85  # of its pages, that the boxes round the pieces and guides can hope to cover
_MARKS = 3.0  # how far fold ticks reach beyond a piece
_BAND = 12.0
_NEARNESS = 0.35  # the width of picture that a guide gives up to be a millimetre nearer its pieces
_SHUFFLES = 16
_MOST_CUTS = 9  # other ways to cut the models that are tried, in all


class Kit:
    """A painted model, and each way to cut it into pieces."""

    def __init__(self, model: Model, name: str, art: Mapping[Face, Group], picture: Group) -> None:
        self.model, self.name, self.art, self.picture = model, name, art, picture
        self._cuts: Iterator[_Cut] = (_Cut(self, net) for net in nets(model.solids))

    def cuts(self) -> Iterator["_Cut"]:
        """Those with the fewest pieces first. Each is worked out once, when it is asked for."""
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
        return Guide(kit.name, assembly_steps(kit.model, self.net, kit.art, kit.picture))

    @cached_property
    def items(self) -> list["_Item"]:
        """Its pieces, largest first, and then its guide at the smallest size."""
        pieces = draw_net(self.net, self.kit.name, self.kit.art)
        items = []
        for drawing, piece in zip(pieces, self.net.pieces, strict=True):
            bands = _bands(drawing, piece)
            box = Box.enclosing([drawing.bounds, *bands])
            items.append(_Item(self, drawing, (box, _turned(box)), bands))
        grids = self.guide.grids
        least = (grid.size for grid in grids if grid.frame == grids[-1].frame)
        return [*sorted(items, key=lambda item: -item.area), _Item(self, None, tuple(least))]


@dataclass(frozen=True, eq=False)
class _Item:
    cut: _Cut
    piece: Group | None  # or else the guide
    sizes: tuple[Box, ...]  # that it can take, best first
    bands: Sequence[Box] = ()  # that cover a piece, and leave its hollows to others

    def covered(self, box: Box) -> list[Box]:
        if self.piece is None:
            return [box]
        onto = _onto(self.sizes[0], box)
        return [onto.box(band) for band in self.bands]

    @cached_property
    def area(self) -> float:
        return self.sizes[0].width * self.sizes[0].height


@dataclass
class _Page:
    boxes: dict[_Item, Box] = field(default_factory=dict)
    rooms: list[Box] = field(default_factory=lambda: [AREA])

    def spots(self, size: Box) -> Iterator[Box]:
        rooms = (room for room in self.rooms if fits(size, room, turn=False))
        return (Box.sized(room.left, room.top, size.width, size.height) for room in rooms)

    def put(self, item: _Item, spot: Box) -> None:
        self.boxes[item] = spot
        self.rooms = spare(item.covered(spot), _GAP, within=self.rooms)

    def take(self, item: _Item, sizes: Sequence[Box]) -> bool:
        """Put it as high as it goes, if there is room."""
        spots = [spot for size in sizes for spot in self.spots(size)]
        if spots:
            self.put(item, min(spots, key=lambda spot: round(spot.bottom)))
        return bool(spots)

    @property
    def cuts(self) -> list[_Cut]:
        """By how much of the page each has."""
        areas: Counter[_Cut] = Counter()
        for item in self.boxes:
            areas[item.cut] += round(item.area)
        return [cut for cut, _ in areas.most_common()]


def lay_out(kits: Sequence[Kit]) -> list[SharedPage]:
    """The pages, in the order of the kits. Models share one only where that saves a page."""

    @cache
    def best(cuts: tuple[_Cut, ...]) -> list[_Page]:
        apart = [best(cuts[:n]) + best(cuts[n:]) for n in range(1, len(cuts))]
        if apart and min(map(len, apart)) <= _fewest_pages(cuts):
            return min(apart, key=_cost)
        return min([*apart, _packed(cuts)], key=_cost)

    cuts = tuple(next(kit.cuts()) for kit in kits)
    for n, kit in enumerate(kits):
        others = islice(kit.cuts(), 1, _MOST_CUTS // len(kits) + 1)
        # The others mean more gluing, which is worth it only to save a page.
        while len(best(cuts)) > _fewest_pages(cuts) and (other := next(others, None)):
            cuts = min(cuts, (*cuts[:n], other, *cuts[n + 1 :]), key=lambda it: len(best(it)))
    pages = best(cuts)
    grids = {cut: _enlarge_guide(cut, pages) for cut in cuts}
    pages = [page for page in pages if page.boxes]
    pages.sort(
        key=lambda page: (cuts.index(page.cuts[0]), page.cuts[0].items[-1] not in page.boxes)
    )
    return [
        SharedPage(
            group(_drawn(item, box, grids[item.cut], pages) for item, box in page.boxes.items()),
            [cut.kit for cut in cuts if cut in page.cuts],
        )
        for page in pages
    ]


def _turned(box: Box) -> Box:
    return Box(0, 0, box.height, box.width)


def _bands(drawing: Group, piece: Piece) -> list[Box]:
    """A few boxes, one under another, that hold the piece and its marks."""
    outline = squared(piece)[0].apply(piece.outline)
    labels = (place.box(label.bounds) for label, place in drawing.labels())
    # No other piece may come nearer to a label than its own is.
    clear = [box.grown(max(0, outline.distance(box.polygon.centroid) - _GAP)) for box in labels]
    region = union([outline.buffer(_MARKS, join_style="mitre"), *(it.polygon for it in clear)])
    whole = Box.enclosing([drawing.bounds, *clear])
    whole = whole if fits(whole) else drawing.bounds
    bands: list[Box] = []
    for strip in whole.cells(rows=math.ceil(whole.height / _BAND)):
        left, _, right, _ = (region & strip.polygon or strip.polygon).bounds
        band = strip._replace(left=left, right=right)
        if bands and max(abs(bands[-1].left - left), abs(bands[-1].right - right)) < _BAND:
            band = Box.enclosing([bands.pop(), band])
        bands.append(band)
    return bands


def _fewest_pages(cuts: Sequence[_Cut]) -> int:
    boxes = (box for cut in cuts for it in cut.items for box in it.bands or it.sizes[:1])
    area = sum(box.width * box.height for box in boxes)
    return math.ceil(area / (_FULLEST * AREA.width * AREA.height))


def _cost(pages: Sequence[_Page]) -> tuple[int, int]:
    """The fewest pages, and then each model on the fewest."""
    return len(pages), sum(len(page.cuts) for page in pages)


def _packed(cuts: Sequence[_Cut]) -> list[_Page]:
    """The best of several orders: model by model, largest first, and roughly largest first."""
    items = [item for cut in cuts for item in cut.items]
    ways = [_first_fit(items), _first_fit(sorted(items, key=lambda item: -item.area))]
    chance, fewest = Random(0), _fewest_pages(cuts)
    for _ in range(_SHUFFLES):
        if min(map(len, ways)) > fewest:
            order = sorted(items, key=lambda item: -item.area * chance.uniform(0.3, 1))
            ways.append(_first_fit(order, chance))
    return min(ways, key=_cost)


def _first_fit(items: Sequence[_Item], chance: Random | None = None) -> list[_Page]:
    """Each goes with its own model if it can. By `chance`, it tries one of its sizes first."""
    pages: list[_Page] = []
    for item in items:
        first = [chance.choice(item.sizes)] if chance else item.sizes[:1]
        own_first = sorted(pages, key=lambda page: all(it.cut is not item.cut for it in page.boxes))
        for page in chain(own_first, [new := _Page()]):
            if page.take(item, first) or page.take(item, item.sizes):
                pages += [new] if page is new else []
                break
        else:
            raise ValueError(f"A piece of {item.cut.kit.name} fits no page.")
    return pages


def _enlarge_guide(cut: _Cut, pages: Sequence[_Page]) -> Grid:
    """Move it to where it can be large, and near its own pieces."""
    guide = cut.items[-1]
    home = next(page for page in pages if guide in page.boxes)
    del home.boxes[guide]
    taken = (each for item, box in home.boxes.items() for each in item.covered(box))
    home.rooms = spare(taken, _GAP - 1e-6)

    def worth(choice: tuple[_Page, Grid, Box]) -> float:
        page, grid, spot = choice
        own = (box.polygon for item, box in page.boxes.items() if item.cut is cut)
        apart = min((spot.polygon.centroid.distance(box) for box in own), default=AREA.height)
        return grid.frame - _NEARNESS * apart

    choices = (
        (page, grid, spot)
        for page in pages
        if page is home or cut in page.cuts
        for grid in cut.guide.grids
        for spot in page.spots(grid.size)
    )
    page, grid, spot = max(choices, key=worth)
    page.put(guide, spot)
    return grid


def _drawn(item: _Item, box: Box, grid: Grid, pages: Sequence[_Page]) -> Group:
    if item.piece:
        return item.piece.transformed(_onto(item.sizes[0], box))
    return item.cut.guide.drawn(grid, _note(item.cut, pages)).moved(box.left, box.top)


def _onto(own: Box, box: Box) -> Transform:
    return placing(own, box.left, box.top, turned=not math.isclose(own.width, box.width))


def _note(cut: _Cut, pages: Sequence[_Page]) -> str:
    pieces = set(cut.items[:-1])
    sheets = [n for n, page in enumerate(pages, 1) if not pieces.isdisjoint(page.boxes)]
    time = gettext("About {minutes} minutes.", minutes=minutes(cut.kit.model))
    if all(pieces.isdisjoint(page.boxes) or cut.items[-1] in page.boxes for page in pages):
        return time
    where = ngettext(
        "On sheet {sheets}.", "On sheets {sheets}.", len(sheets), sheets=listed(sheets)
    )
    return f"{time} {where}"

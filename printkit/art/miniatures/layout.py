"""Finds each block of miniatures its place on a page, and room among them for a guide."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from printkit.art.drawing import Group, group
from printkit.art.geometry import Box
from printkit.art.miniatures.model import Block, Miniature
from printkit.art.packing import Arrangement, arrangements, fits, placing, spare
from printkit.art.papercraft import AREA

_GAP = 1.2
_GUIDE_GAP = 3.0

_Make = Callable[[Sequence[Miniature]], list[Block]]
_Method = Callable[[Sequence[Block]], Iterable[Arrangement]]  # which gives its best first


class _Guide(NamedTuple):
    choice: int  # 0 for its best form
    page: int
    drawing: Group  # in its place


class _Layout(NamedTuple):
    blocks: Sequence[Block]
    method: _Method
    pages: Arrangement
    guide: _Guide

    @property
    def page_count(self) -> int:
        return max(len(self.pages), self.guide.page + 1)

    def costs_more_than(self, other: "_Layout") -> bool:
        return self.page_count > other.page_count or self.guide.choice > other.guide.choice

    def drawn(self, number: int) -> tuple[Group, list[str]]:
        places = self.pages[number] if number < len(self.pages) else {}
        drawing = group(
            (self.blocks[n].drawing.transformed(to) for n, to in places.items()),
            [self.guide.drawing] if number == self.guide.page else [],
        )
        return drawing, list(dict.fromkeys(id_ for n in places for id_ in self.blocks[n].ids))


def lay_out(
    minis: Sequence[Miniature],
    extras: Sequence[Miniature],
    make: _Make,
    guides: Sequence[Group],
    *,
    shelved: bool,
) -> list[tuple[Group, list[str]]]:
    """Each page and the ids on it, with as many of the `extras` as spare room will hold.

    `guides` are forms of the same guide, best first. Only blocks with straight cuts are `shelved`.
    """
    methods = [_on_shelves, _in_order, _jumbled] if shelved else [_in_order, _jumbled]

    def laid(count: int, method: _Method) -> _Layout:
        blocks = make(_lined_up([*minis, *extras[:count]]))
        ways = (_Layout(blocks, method, way, _guide(blocks, way, guides)) for way in method(blocks))
        return _shortest(ways)

    bare = _shortest(laid(0, method) for method in methods)
    for count in range(len(extras), -1, -1):
        best = laid(count, bare.method) if count else bare
        if not best.costs_more_than(bare):
            break
    left_over = extras[count:]
    for number in range(len(best.pages)):
        best, left_over = _filled_at_foot(best, number, left_over, make)
    return [best.drawn(number) for number in range(best.page_count)]


def _filled_at_foot(
    layout: _Layout, number: int, extras: Sequence[Miniature], make: _Make
) -> tuple[_Layout, Sequence[Miniature]]:
    """With short rows on their sides under all else on one page, and the extras that remain."""
    blocks, page = list(layout.blocks), dict(layout.pages[number])
    taken = [to.box(blocks[n].bounds) for n, to in page.items()]
    if layout.guide.page == number:
        taken.append(layout.guide.drawing.bounds)
    foot = AREA._replace(top=Box.enclosing(taken).bottom + _GAP)
    while row := _longest_lying_row(extras, foot, make):
        page[len(blocks)] = placing(row.bounds, foot.left, foot.top, turned=True)
        blocks.append(row)
        foot = foot._replace(left=foot.left + row.bounds.height + _GAP)
        extras = extras[len(row.ids) :]
    pages = [*layout.pages[:number], page, *layout.pages[number + 1 :]]
    return layout._replace(blocks=blocks, pages=pages), extras


def _longest_lying_row(minis: Sequence[Miniature], room: Box, make: _Make) -> Block | None:
    longest = None
    for count in range(1, len(minis) + 1):
        row, *others = make(minis[:count])
        if others or row.bounds.height > room.width or row.bounds.width > room.height:
            break
        longest = row
    return longest


def _shortest(layouts: Iterable[_Layout]) -> _Layout:
    return min(layouts, key=lambda layout: layout.page_count)


def _lined_up(minis: Sequence[Miniature]) -> list[Miniature]:
    """By rank, with the tallest kinds of monster first so that the others fill in after them."""
    tallest = {mini.kind: mini.art.height for mini in sorted(minis, key=lambda m: m.art.height)}
    return sorted(minis, key=lambda mini: (mini.rank.value, -tallest[mini.kind], mini.kind[1]))


def _lie(block: Block, *, turned: bool = False) -> tuple[Box, bool]:
    """Its size on a page, and whether it lies on its side. It turns only as asked or as it must."""
    size = placing(block.bounds, 0, 0, turned=turned).box(block.bounds)
    return (size, turned) if fits(size, turn=False) else _lie(block, turned=not turned)


def _on_shelves(blocks: Sequence[Block]) -> Iterator[Arrangement]:
    """Each rank on shelves of its own, with the head folds of a shelf in one line to score."""
    sizes, turned = zip(*map(_lie, blocks), strict=True)
    shelves: list[dict[int, float]] = []  # the left of each block on it
    left = AREA.right
    for n, block in enumerate(blocks):
        if left + sizes[n].width > AREA.right or block.rank is not blocks[n - 1].rank:
            shelves.append({})
            left = AREA.left
        shelves[-1][n] = left
        left += sizes[n].width + _GAP

    pages: Arrangement = []
    tops: list[float] = []  # of each page's next shelf
    for shelf in shelves:
        depth = max(sizes[n].height for n in shelf)
        page = next((n for n, top in enumerate(tops) if top + depth <= AREA.bottom), len(pages))
        if page == len(pages):
            pages.append({})
            tops.append(AREA.top)
        for n, left in shelf.items():
            top = tops[page] + (depth - sizes[n].height) / 2
            pages[page][n] = placing(blocks[n].bounds, left, top, turned=turned[n])
        tops[page] += depth + _GAP
    yield pages


def _in_order(blocks: Sequence[Block]) -> list[Arrangement]:
    """All upright, and all on their sides: first whichever gets more onto its first page."""
    ways = (_first_fit(blocks, turned=turned) for turned in (False, True))
    return sorted(ways, key=lambda pages: -sum(len(blocks[n].ids) for n in pages[0]))


def _first_fit(blocks: Sequence[Block], *, turned: bool) -> Arrangement:
    """Each in the highest room of the first page that has one."""
    pages: Arrangement = []
    rooms: list[list[Box]] = []
    for n, block in enumerate(blocks):
        size, on_its_side = _lie(block, turned=turned)
        page, room = next(
            (page, room)
            for page, on_page in enumerate([*rooms, [AREA]])
            for room in on_page
            if fits(size, room, turn=False)
        )
        if page == len(pages):
            pages.append({})
            rooms.append([AREA])
        pages[page][n] = placing(block.bounds, room.left, room.top, turned=on_its_side)
        rooms[page] = spare([pages[page][n].box(block.bounds)], _GAP, within=rooms[page])
    return pages


def _jumbled(blocks: Sequence[Block]) -> Iterator[Arrangement]:
    return arrangements([block.bounds for block in blocks], _GAP)


def _guide(blocks: Sequence[Block], pages: Arrangement, guides: Sequence[Group]) -> _Guide:
    """The first that there is spare room for, or else on a page of its own."""
    taken = ([to.box(blocks[n].bounds) for n, to in page.items()] for page in pages)
    rooms = [(page, room) for page, boxes in enumerate(taken) for room in spare(boxes, _GUIDE_GAP)]
    spots = (
        (choice, page, room)
        for (choice, guide), (page, room) in product(enumerate(guides), rooms)
        if fits(guide.bounds, room, turn=False)
    )
    choice, page, room = next(spots, (0, len(pages), AREA))
    guide = guides[choice]
    return _Guide(choice, page, guide.transformed(placing(guide.bounds, room.left, room.top)))

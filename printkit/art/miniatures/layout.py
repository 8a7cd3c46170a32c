"""Finds each block of miniatures its place on a page, and room among them for a guide."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from printkit.art.drawing import Group, group
from printkit.art.geometry import Box
from printkit.art.miniatures.arranging import GAP, Method, in_order, on_shelves, tightly_packed
from printkit.art.miniatures.model import Block, Miniature
from printkit.art.packing import Arrangement, fits, placing, shortest, spare
from printkit.art.papercraft import AREA

_GUIDE_GAP = 3.0

_Make = Callable[[Sequence[Miniature]], list[Block]]


class _Guide(NamedTuple):
    choice: int  # 0 for its best form
    page: int
    drawing: Group  # in its place


class _Layout(NamedTuple):
    blocks: Sequence[Block]
    method: Method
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
    methods = [on_shelves, in_order, tightly_packed] if shelved else [in_order, tightly_packed]

    def laid(count: int, *methods: Method) -> _Layout:
        blocks = make(_in_rank_order([*minis, *extras[:count]]))
        ways = (
            _Layout(blocks, method, way, _guide(blocks, way, guides))
            for method in methods
            for way in method(blocks)
        )
        return shortest(ways, lambda way: way.page_count, (block.bounds for block in blocks))

    bare = laid(0, *methods)
    fuller = ((laid(n, bare.method), extras[n:]) for n in range(len(extras), 0, -1))
    affordable = ((layout, rest) for layout, rest in fuller if not layout.costs_more_than(bare))
    best, left_over = next(affordable, (bare, extras))
    for number in range(len(best.pages)):
        best, left_over = _filled_at_foot(best, number, left_over, make)
    return [best.drawn(number) for number in range(best.page_count)]


def _filled_at_foot(
    layout: _Layout, number: int, extras: Sequence[Miniature], make: _Make
) -> tuple[_Layout, Sequence[Miniature]]:
    """Fill the foot of a page with extras on their sides, and return those that remain too."""
    blocks, page = list(layout.blocks), dict(layout.pages[number])
    taken = [to.box(blocks[n].bounds) for n, to in page.items()]
    if layout.guide.page == number:
        taken.append(layout.guide.drawing.bounds)
    foot = AREA._replace(top=Box.enclosing(taken).bottom + GAP)
    while row := _longest_lying_row(extras, foot, make):
        page[len(blocks)] = placing(row.bounds, foot.left, foot.top, turned=True)
        blocks.append(row)
        foot = foot._replace(left=foot.left + row.bounds.height + GAP)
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


def _in_rank_order(minis: Sequence[Miniature]) -> list[Miniature]:
    """Sort by rank, with the tallest monsters first so that the others fill in after them."""
    tallest = {mini.kind: mini.art.height for mini in sorted(minis, key=lambda m: m.art.height)}
    return sorted(minis, key=lambda mini: (mini.rank.value, -tallest[mini.kind], mini.kind[1]))


def _guide(blocks: Sequence[Block], pages: Arrangement, guides: Sequence[Group]) -> _Guide:
    """Place the first guide that fits in spare room, or else the best on a page of its own."""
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

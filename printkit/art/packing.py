"""Packs pieces onto few pages by their bounding boxes. Pieces may turn, but never shrink."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from typing import TypeVar

import rectpack

from printkit.art.drawing import Group, group
from printkit.art.geometry import IDENTITY, Box, Transform
from printkit.art.papercraft import AREA

#: For each page, the index of each box on it and the transform that puts it there.
Arrangement = list[dict[int, Transform]]

_Way = TypeVar("_Way")
_GAP = 2.0
_STEPS_PER_MM = 100  # rectpack is exact only in whole numbers
_METHODS = (rectpack.MaxRectsBl, rectpack.MaxRectsBssf, rectpack.MaxRectsBaf)
_ORDERS = (rectpack.SORT_AREA, rectpack.SORT_LSIDE)
_QUARTER_TURN = Transform(0, -1, 1, 0)


def fits(box: Box, into: Box = AREA, *, turn: bool = True) -> bool:
    upright = box.width <= into.width and box.height <= into.height
    return upright or (turn and box.height <= into.width and box.width <= into.height)


def pack(pieces: Sequence[Group], gap: float = _GAP, *, turn: bool = True) -> list[Group]:
    """One group for each page, with the pieces at least `gap` apart."""
    pages = arrange([piece.bounds for piece in pieces], gap, turn=turn)
    return [group(pieces[n].transformed(place) for n, place in page.items()) for page in pages]


def arrange(boxes: Sequence[Box], gap: float, *, turn: bool = True) -> Arrangement:
    return shortest(arrangements(boxes, gap, turn=turn), len, boxes)


def shortest(ways: Iterable[_Way], pages: Callable[[_Way], int], boxes: Iterable[Box]) -> _Way:
    """The first way with the fewest pages. No more are tried once none could take fewer."""
    fewest = math.ceil(sum(box.width * box.height for box in boxes) / (AREA.width * AREA.height))
    tried = []
    for way in ways:
        if pages(way) <= fewest:
            return way
        tried.append(way)
    return min(tried, key=pages)


def arrangements(boxes: Sequence[Box], gap: float, *, turn: bool = True) -> Iterator[Arrangement]:
    """Several different good ways, for a caller that has more to weigh than pages."""
    for box in boxes:
        if not fits(box, turn=turn):
            raise ValueError(f"A piece of {box.width:.1f} × {box.height:.1f} mm fits no page.")
    sizes = [_steps(box, gap) for box in boxes]
    # The heuristics turn one piece at a time, and so miss a grid with every piece turned.
    ways = [(sizes, False), (sizes, True), ([size[::-1] for size in sizes], False)]
    page, seen = _steps(AREA, gap), []
    for (given, free), method, order in product(ways if turn else ways[:1], _METHODS, _ORDERS):
        if not free and any(width > page[0] or height > page[1] for width, height in given):
            continue
        packer = rectpack.newPacker(
            bin_algo=rectpack.PackingBin.BFF, pack_algo=method, sort_algo=order, rotation=free
        )
        packer.add_bin(*page, count=math.inf)
        for n, size in enumerate(given):
            packer.add_rect(*size, rid=n)
        packer.pack()
        pages: Arrangement = [{} for _ in range(len(packer))]
        for index, x, y, width, _, n in sorted(packer.rect_list(), key=lambda rect: rect[-1]):
            corner = x / _STEPS_PER_MM, y / _STEPS_PER_MM
            pages[index][n] = placing(boxes[n], *corner, turned=width != sizes[n][0])
        if pages not in seen:
            seen.append(pages)
            yield pages


def placing(box: Box, left: float, top: float, *, turned: bool = False) -> Transform:
    """What brings a box's top left corner to a point, after a quarter turn if it is `turned`."""
    turn = _QUARTER_TURN if turned else IDENTITY
    box = turn.box(box)
    return turn.moved(left - box.left, top - box.top)


def spare(taken: Iterable[Box], gap: float, within: Iterable[Box] = (AREA,)) -> list[Box]:
    """The largest empty rectangles on a page, which may overlap each other, from the top down."""
    rooms = list(within)
    for box in taken:
        grown = box.grown(gap)
        hit = [room for room in rooms if overlap(grown, room)]
        rooms = [room for room in rooms if room not in hit]
        parts = list(dict.fromkeys([part for room in hit for part in _around(grown, room)]))
        others = rooms + parts
        rooms += [part for part in parts if not _is_inside_another(part, others)]
    return sorted(rooms, key=lambda room: (room.top, room.left))


def overlap(one: Box, other: Box) -> bool:
    across = one.left < other.right and other.left < one.right
    return across and one.top < other.bottom and other.top < one.bottom


def _steps(box: Box, gap: float) -> tuple[int, int]:
    width, height = (
        math.ceil(round((side + gap) * _STEPS_PER_MM, 6)) for side in (box.width, box.height)
    )
    return width, height


def _around(box: Box, room: Box) -> list[Box]:
    """The parts of `room` on each side of `box`."""
    left, top, right, bottom = room
    parts = (
        left < box.left and Box(left, top, box.left, bottom),
        box.right < right and Box(box.right, top, right, bottom),
        top < box.top and Box(left, top, right, box.top),
        box.bottom < bottom and Box(left, box.bottom, right, bottom),
    )
    return [part for part in parts if part]


def _is_inside_another(box: Box, others: Iterable[Box]) -> bool:
    left, top, right, bottom = box
    for other in others:
        across = other.left <= left and right <= other.right
        if across and other.top <= top and bottom <= other.bottom and other != box:
            return True
    return False

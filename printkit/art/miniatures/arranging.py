"""Methods of arranging blocks of miniatures on pages, from the tidiest to the tightest."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from printkit.art.geometry import Box
from printkit.art.miniatures.model import Block
from printkit.art.packing import Arrangement, arrangements, fits, placing, spare
from printkit.art.papercraft import AREA

GAP = 1.2

Method = Callable[[Sequence[Block]], Iterable[Arrangement]]  # which gives its best first


def on_shelves(blocks: Sequence[Block]) -> Iterator[Arrangement]:
    """Give each rank rows of its own, with a row's head folds in one line to score."""
    sizes, turned = zip(*map(_size_on_page, blocks), strict=True)
    shelves: list[dict[int, float]] = []  # the left of each block on it
    left = AREA.right
    for n, block in enumerate(blocks):
        if left + sizes[n].width > AREA.right or block.rank is not blocks[n - 1].rank:
            shelves.append({})
            left = AREA.left
        shelves[-1][n] = left
        left += sizes[n].width + GAP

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
        tops[page] += depth + GAP
    yield pages


def in_order(blocks: Sequence[Block]) -> list[Arrangement]:
    """Arrange all upright, and all on their sides. The one with the fuller first page leads."""
    ways = (_first_fit(blocks, turned=turned) for turned in (False, True))
    return sorted(ways, key=lambda pages: -sum(len(blocks[n].ids) for n in pages[0]))


def _first_fit(blocks: Sequence[Block], *, turned: bool) -> Arrangement:
    """Put each block in the highest space of the first page that has room."""
    pages: Arrangement = []
    rooms: list[list[Box]] = []
    for n, block in enumerate(blocks):
        size, on_its_side = _size_on_page(block, turned=turned)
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
        rooms[page] = spare([pages[page][n].box(block.bounds)], GAP, within=rooms[page])
    return pages


def tightly_packed(blocks: Sequence[Block]) -> Iterator[Arrangement]:
    return arrangements([block.bounds for block in blocks], GAP)


def _size_on_page(block: Block, *, turned: bool = False) -> tuple[Box, bool]:
    """Its size on a page, and whether it lies on its side. It turns only as asked or as it must."""
    size = placing(block.bounds, 0, 0, turned=turned).box(block.bounds)
    return (size, turned) if fits(size, turn=False) else _size_on_page(block, turned=not turned)

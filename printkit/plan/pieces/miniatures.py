"""The pages of miniatures, for any game."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, product

from printkit.art.drawing import Group, group
from printkit.art.geometry import Box
from printkit.art.miniatures.flats import flats
from printkit.art.miniatures.frames import a_frames, tents
from printkit.art.miniatures.guides import guides
from printkit.art.miniatures.model import Block, Miniature, Rank
from printkit.art.packing import Arrangement, arrangements, fits, placing, spare
from printkit.art.papercraft import AREA
from printkit.options import MiniFormat
from printkit.plan.layout.measuring import Face
from printkit.plan.pieces.cutting import Key, centred, cutting_page
from printkit.plan.sheets import Page, Press

KIND = "minis"
TITLE = "Miniatures"
BATCH_SIZE = 60  # each batch is packed by itself, and packing slows faster than it grows

_GAP = 1.2
_GUIDE_GAP = 3.0
_NOTES = {
    MiniFormat.A_FRAME: "A-frames. Score, cut, fold at the head, and glue the floor flaps.",
    MiniFormat.STRIPS: "Strips. Fold and glue each strip whole; the other figures are A-frames.",
    MiniFormat.TENT: "Tents. Cut, fold at the head, and stand. They need no glue.",
    MiniFormat.FLAT: "Flats. Fold at the head, glue back to back, trim, and stand each on a coin.",
}

_Layout = list[list[Block]]  # the blocks on each page, in their places


def miniature_pages(
    minis: Sequence[Miniature], press: Press, extras: Sequence[Miniature] = ()
) -> list[Page]:
    """In the format that the options ask for, with pictures of how to make them.

    `extras` are printed, in order, for as long as the pages have room to spare.
    """
    format_ = press.options.minis
    make = partial(_blocks, format_, Face.display(press.theme))
    legend = [Key.CUT] if format_ is MiniFormat.FLAT else [Key.CUT, Key.MOUNTAIN]
    pages = _laid_out(make(sorted(minis, key=_place_in_line)), guides(format_))
    for page in pages:
        extras = _fill(page, extras, make)
    return [
        cutting_page(
            centred(group(block.drawing for block in page)),
            TITLE,
            dict.fromkeys(id_ for block in page for id_ in block.ids),
            legend,
            f"{press.options.scale:g} mm scale, sheet {number} of {len(pages)}. {_NOTES[format_]}",
        )
        for number, page in enumerate(pages, 1)
    ]


def _blocks(format_: MiniFormat, face: Face, minis: Sequence[Miniature]) -> list[Block]:
    if format_ is MiniFormat.FLAT:
        return flats(minis, face)
    if format_ is MiniFormat.TENT:
        return tents(minis, face)
    return a_frames(minis, face, strips=format_ is MiniFormat.STRIPS)


def _fill(
    page: list[Block],
    extras: Sequence[Miniature],
    make: Callable[[Sequence[Miniature]], list[Block]],
) -> Sequence[Miniature]:
    """Adds the longest rows that fit, and returns the extras that found no room."""
    rooms = spare((block.drawing.bounds for block in page), _GAP)
    for count in range(len(extras), 0, -1):
        row, *others = make(extras[:count])
        box = row.drawing.bounds
        for turned, room in () if others else product((False, True), rooms):
            to = placing(box, room.left, room.top, turned=turned)
            if fits(to.box(box), room, turn=False):
                page.append(Block(row.drawing.transformed(to), row.ids))
                return _fill(page, extras[count:], make)
    return extras


def _place_in_line(mini: Miniature) -> tuple[int, float]:
    """By rank, with the tallest monsters first so that the others fill in round them."""
    return mini.rank.value, -mini.art.height if mini.rank is Rank.MONSTER else 0


def _laid_out(blocks: Sequence[Block], guide_shapes: Sequence[Group]) -> _Layout:
    """In order and all one way up, unless a jumble takes fewer pages."""
    boxes = [block.drawing.bounds for block in blocks]
    tidy = [_in_order(boxes, turned=turned) for turned in (False, True)]
    tidy.sort(key=lambda pages: -sum(len(blocks[n].ids) for n in pages[0]))
    layouts = (
        [
            [Block(blocks[n].drawing.transformed(to), blocks[n].ids) for n, to in page.items()]
            for page in pages
        ]
        for pages in chain(tidy, arrangements(boxes, _GAP))
    )
    return min((_with_guide(layout, guide_shapes) for layout in layouts), key=len)


def _in_order(boxes: Sequence[Box], *, turned: bool) -> Arrangement:
    """Each in the highest room of the first page that has one."""
    pages: Arrangement = []
    for n, box in enumerate(boxes):
        sizes = {way: placing(box, 0, 0, turned=way).box(box) for way in (turned, not turned)}
        way = next(way for way, size in sizes.items() if fits(size, turn=False))
        page, room = next(
            (page, room)
            for page in (*pages, {})
            for room in spare((to.box(boxes[m]) for m, to in page.items()), _GAP)
            if fits(sizes[way], room, turn=False)
        )
        if not page:
            pages.append(page)
        page[n] = placing(box, room.left, room.top, turned=way)
    return pages


def _with_guide(pages: _Layout, shapes: Sequence[Group]) -> _Layout:
    """The first shape that there is spare room for, or else on a page of its own."""
    rooms = [spare((block.drawing.bounds for block in page), _GUIDE_GAP) for page in pages]
    for shape, (number, page) in product(shapes, enumerate(pages)):
        for room in rooms[number]:
            if fits(shape.bounds, room, turn=False):
                return [*pages[:number], [*page, _guide(shape, room)], *pages[number + 1 :]]
    return [*pages, [_guide(shapes[0], AREA)]]


def _guide(shape: Group, room: Box) -> Block:
    return Block(shape.transformed(placing(shape.bounds, room.left, room.top)), ())

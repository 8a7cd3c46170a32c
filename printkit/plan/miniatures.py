"""The pages of miniatures, for any game."""

from collections.abc import Iterator, Sequence

from printkit.art.drawing import Group, group
from printkit.art.geometry import Box
from printkit.art.miniatures.flats import flats
from printkit.art.miniatures.frames import a_frames
from printkit.art.miniatures.guides import guides
from printkit.art.miniatures.model import Block, Miniature
from printkit.art.packing import arrangements, fits, placing, spare
from printkit.art.papercraft import AREA
from printkit.options import MiniFormat
from printkit.plan.cutting import Key, cutting_page
from printkit.plan.measuring import Face
from printkit.plan.sheets import Page, Press

KIND = "minis"
TITLE = "Miniatures"

_GAP = 1.2
_GUIDE_GAP = 3.0
_NOTES = {
    MiniFormat.A_FRAME: "A-frames. Score, cut, fold at the head, and glue one floor flap over the other.",
    MiniFormat.STRIPS: "Strips. Fold and glue each strip whole; the other figures are A-frames.",
    MiniFormat.FLAT: "Flats. Fold at the head, glue back to back, trim, and stand each on a coin.",
}

_Layout = list[list[Block]]  # the blocks on each page, in their places


def miniature_pages(minis: Sequence[Miniature], press: Press) -> list[Page]:
    """In the format that the options ask for, with pictures of how to make them."""
    format_, face = press.options.minis, Face.display(press.theme)
    if format_ is MiniFormat.FLAT:
        blocks, legend = flats(minis, face), [Key.CUT]
    else:
        blocks = a_frames(minis, face, strips=format_ is MiniFormat.STRIPS)
        legend = [Key.CUT, Key.MOUNTAIN]
    pages = _laid_out(blocks, guides(format_))
    return [
        cutting_page(
            _centred(group(block.drawing for block in page)),
            TITLE,
            dict.fromkeys(id_ for block in page for id_ in block.ids),
            legend,
            f"{press.options.scale:g} mm scale, sheet {number} of {len(pages)}. {_NOTES[format_]}",
        )
        for number, page in enumerate(pages, 1)
    ]


def _laid_out(blocks: Sequence[Block], guide_shapes: Sequence[Group]) -> _Layout:
    """On the fewest pages, then with the fewest pieces turned, then most nearly in order."""

    def attempts() -> Iterator[tuple[tuple[int, int, int], _Layout]]:
        for pages in arrangements([block.drawing.bounds for block in blocks], _GAP):
            pages.sort(key=min)
            placed = [
                [Block(blocks[n].drawing.transformed(to), blocks[n].ids) for n, to in page.items()]
                for page in pages
            ]
            guided = _with_guide(placed, guide_shapes)
            turned = sum(bool(to.angle) for page in pages for to in page.values())
            order = (n for page in pages for n in page)
            yield (len(guided), turned, sum(abs(n - at) for at, n in enumerate(order))), guided

    return min(attempts(), key=lambda attempt: attempt[0])[1]


def _with_guide(pages: _Layout, shapes: Sequence[Group]) -> _Layout:
    """In the first room that is spare, or else on a page of its own."""
    for number, page in enumerate(pages):
        for room in spare((block.drawing.bounds for block in page), _GUIDE_GAP):
            for shape in shapes:
                if fits(shape.bounds, room, turn=False):
                    return [*pages[:number], [*page, _guide(shape, room)], *pages[number + 1 :]]
    return [*pages, [_guide(shapes[0], AREA)]]


def _guide(shape: Group, room: Box) -> Block:
    return Block(shape.transformed(placing(shape.bounds, room.left, room.top)), ())


def _centred(drawing: Group) -> Group:
    return drawing.moved(AREA.centre[0] - drawing.bounds.centre[0], 0)

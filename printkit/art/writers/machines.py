"""A page of pieces as SVG files, each within the limits of Cricut's Print Then Cut."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely

from printkit.art.colour import Palette, Role
from printkit.art.drawing import Group, Layer, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, pieces
from printkit.art.papercraft import MACHINE_AREA
from printkit.art.text.lettering import lettered
from printkit.art.writers.svg import Mark, bounds_of, flattened, marks_to_svg

MOST_PATHS = 5000
_REFERENCE_SIDE = 10  # mm
_EDGE_LABEL_REACH = 4.5  # mm outside a piece


class _Piece(NamedTuple):
    marks: list[Mark]
    edge_labels: list[Mark]


def machine_files(drawing: Group, labels: Group, palette: Palette) -> tuple[str, ...]:
    """The whole page if that is within the limits, or else only its pieces, in one file or more."""
    marks, lettering = list(flattened(drawing)), list(flattened(labels))
    if whole := _within_limits([*marks, *lettering], palette):
        return (whole,)
    found = _pieces(marks, lettering)
    return tuple(_divided(found, palette)) if found else ()


def _divided(found: Sequence[_Piece], palette: Palette) -> Iterator[str]:
    marks = [mark for piece in found for mark in piece.marks]
    labelled = [*marks, *(label for piece in found for label in piece.edge_labels)]
    if svg := _within_limits(labelled, palette):
        yield svg
    elif len(found) == 1:
        yield _svg(marks, palette)
    else:
        for half in _halves(found):
            yield from _divided(half, palette)


def _halves(found: Sequence[_Piece]) -> tuple[list[_Piece], list[_Piece]]:
    """The upper pieces and the lower, or those on the left and right if they are in one row."""
    boxes = [_bounds(piece.marks) for piece in found]
    whole = Box.enclosing(boxes)
    axis = int(whole.height > whole.width or whole.height > MACHINE_AREA.width)
    order = sorted(range(len(found)), key=lambda n: boxes[n].centre[axis])
    before = sum(box.centre[axis] < whole.centre[axis] for box in boxes)
    split = min(max(before, 1), len(found) - 1)
    return [found[n] for n in order[:split]], [found[n] for n in order[split:]]


def _pieces(marks: Sequence[Mark], lettering: Sequence[Mark]) -> list[_Piece]:
    """What is on each piece and beside its edges. Guides and fold ticks belong to none."""
    cuts = [mark.geometry for mark in marks if isinstance(mark, Shape) and mark.layer is Layer.CUT]
    outlines = [cut for cut in cuts if not shapely.contains_properly(cuts, cut).any()]
    if not outlines:
        return []
    tree, found = shapely.STRtree(outlines), [_Piece([], []) for _ in outlines]
    for n, mark in enumerate([*marks, *lettering]):
        point = _inner_point(mark.geometry)
        if owners := tree.query_nearest(point, 0.3).tolist():
            found[owners[0]].marks.append(mark)
        elif n >= len(marks):
            nearest = int(tree.nearest(point))
            if outlines[nearest].buffer(_EDGE_LABEL_REACH).covers(mark.geometry):
                found[nearest].edge_labels.append(mark)
    return found


def _inner_point(geometry: Geometry) -> Geometry:
    """Not the end of a line, which may be on the border between two pieces."""
    first = next(pieces(geometry))
    if isinstance(first, shapely.LineString):
        return first.interpolate(0.5, normalized=True)
    return first.point_on_surface()


def _within_limits(marks: Sequence[Mark], palette: Palette) -> str | None:
    box = _bounds(marks)
    short, long = sorted((box.width, box.height))
    if short > MACHINE_AREA.width or long > MACHINE_AREA.height:
        return None
    svg = _svg(marks, palette)
    return svg if svg.count("<path") <= MOST_PATHS else None


def _svg(marks: Sequence[Mark], palette: Palette) -> str:
    """On its side if it is too wide, and with a square to measure at its foot."""
    box = _bounds(marks)
    turn = IDENTITY.turned(90) if box.width > max(MACHINE_AREA.width, box.height) else IDENTITY
    box = turn.box(box)
    to_page = turn.moved(-box.left, -box.top)
    height = max(box.height, min(box.height + _REFERENCE_SIDE + 2, MACHINE_AREA.height))
    square = Box(0, height - _REFERENCE_SIDE, _REFERENCE_SIDE, height)
    reference = group(
        Shape(square.polygon, layer=Layer.REFERENCE),
        Shape(lettered(f"{_REFERENCE_SIDE} mm", square.grown(-1.5)), Role.INK),
    )
    marks = [*marks, *flattened(reference, to_page.inverse)]
    return marks_to_svg(marks, to_page, max(box.width, _REFERENCE_SIDE), height, palette)


def _bounds(marks: Sequence[Mark]) -> Box:
    lefts, tops, rights, bottoms = bounds_of(marks).T.tolist()
    return Box(min(lefts), min(tops), max(rights), max(bottoms))

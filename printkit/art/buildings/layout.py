"""Lays a model's pieces and its guide out on the fewest pages."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from printkit.art.buildings.guide import Guide, Measure
from printkit.art.buildings.model import Model
from printkit.art.buildings.spec import Kind
from printkit.art.buildings.steps import assembly_steps
from printkit.art.drawing import Group
from printkit.art.packing import arrangements
from printkit.art.solids.marking import draw_net
from printkit.art.solids.solid import Face
from printkit.art.solids.unfolding import nets

_GAP = 4.0  # so that every label is nearer to its own piece than to the next
_LARGEST_PICTURE, _LARGEST_PROP_PICTURE = 130, 50


class _Cost(NamedTuple):
    """What a layout is judged by, weightiest first."""

    pages: int
    pieces: int
    picture: float  # its size, negated
    depth: float  # of page that a prop denies to the next
    turned: int  # pieces that lie on their side


def lay_out(
    model: Model, name: str, art: Mapping[Face, Group], picture: Group, measure: Measure
) -> list[Group]:
    """The model's pages, beginning with the one that tells how to build it."""
    return min(_layouts(model, name, art, picture, measure), key=lambda layout: layout[0])[1]


def _layouts(
    model: Model, name: str, art: Mapping[Face, Group], picture: Group, measure: Measure
) -> Iterator[tuple[_Cost, list[Group]]]:
    is_prop = model.form.shape is not Kind.BUILDING
    largest = _LARGEST_PROP_PICTURE if is_prop else _LARGEST_PICTURE
    for net in nets(model.solids):
        pieces = draw_net(net, name, art)
        guide = Guide(name, picture, list(assembly_steps(model, net)), largest, measure)
        for arrangement in arrangements([piece.bounds for piece in pieces], _GAP):
            bare = [[pieces[n].transformed(to) for n, to in page.items()] for page in arrangement]
            pages, picture_side = guide.added_to(bare)
            depth = sum(round(page.bounds.bottom) for page in pages) if is_prop else 0
            turned = sum(to.angle != 0 for page in arrangement for to in page.values())
            yield _Cost(len(pages), len(pieces), -picture_side, depth, turned), pages

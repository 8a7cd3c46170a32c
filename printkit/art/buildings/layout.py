"""Lays a model's pieces and its guide out on the fewest pages."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from printkit.art.buildings.guide import Guide
from printkit.art.buildings.model import Model
from printkit.art.buildings.spec import Kind
from printkit.art.buildings.steps import assembly_steps
from printkit.art.drawing import Group, group
from printkit.art.packing import arrangements
from printkit.art.solids.marking import draw_net
from printkit.art.solids.solid import Face
from printkit.art.solids.unfolding import nets

_GAP = 4.0  # so that every label is nearer to its own piece than to the next
_LARGEST_PICTURE, _LARGEST_PROP_PICTURE = 130, 50


@dataclass(frozen=True)
class _Layout:
    pages: list[Group]
    pieces: int
    picture_side: float

    @property
    def cost(self) -> tuple[float, ...]:
        used = sum(page.bounds.polygon.area for page in self.pages)
        return len(self.pages), self.pieces, -self.picture_side, round(used)


def lay_out(model: Model, name: str, art: Mapping[Face, Group], picture: Group) -> list[Group]:
    """The model's pages, beginning with the one that tells how to build it."""
    return min(_layouts(model, name, art, picture), key=lambda layout: layout.cost).pages


def _layouts(
    model: Model, name: str, art: Mapping[Face, Group], picture: Group
) -> Iterator[_Layout]:
    largest = _LARGEST_PICTURE if model.form.shape is Kind.BUILDING else _LARGEST_PROP_PICTURE
    for net in nets(model.solids):
        pieces = draw_net(net, name, art)
        guide = Guide(name, picture, list(assembly_steps(model, net)), largest)
        for arrangement in arrangements([piece.bounds for piece in pieces], _GAP):
            pages = [[pieces[n].transformed(to) for n, to in page.items()] for page in arrangement]
            placed = guide.among([[piece.bounds for piece in page] for page in pages])
            pages.append([])
            for n, block in placed.blocks:
                pages[n].append(block)
            pages.insert(0, pages.pop(placed.blocks[-1][0]))
            yield _Layout([group(page) for page in pages if page], len(pieces), placed.picture_side)

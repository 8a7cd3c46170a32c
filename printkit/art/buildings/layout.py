"""Lays a model's pieces and its guide out on the fewest pages."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from printkit.art.buildings.guide import Fitting, Guide, assembly_steps
from printkit.art.buildings.model import Model
from printkit.art.buildings.spec import Kind
from printkit.art.drawing import Group, group
from printkit.art.geometry import Box
from printkit.art.packing import Arrangement, arrangements
from printkit.art.papercraft import AREA
from printkit.art.solids.marking import draw_net
from printkit.art.solids.solid import Face
from printkit.art.solids.unfolding import nets

_GAP = 4.0  # so that every label is nearer to its own piece than to the next
_LARGEST_PICTURE, _LARGEST_PROP_PICTURE = 130, 50
_FULLEST = 2 / 3  # of its pages: with tabs, gaps and the guide, a building's faces cover no more


class _Cost(NamedTuple):
    """What a layout is judged by, weightiest first."""

    pages: int
    pieces: int
    picture: float  # its size, negated
    depth: float  # of page that a prop denies to the next
    turned: int  # pieces that lie on their side


@dataclass(frozen=True)
class _Layout:
    pieces: Sequence[Group]
    arrangement: Arrangement
    guide: Guide
    shares_pages: bool

    @cached_property
    def cost(self) -> _Cost:
        pages = dict(enumerate(self._taken))
        for page, box in (self._fitting.picture, self._fitting.steps):
            pages[page] = [*pages.get(page, ()), box]
        depth = sum(round(Box.enclosing(boxes).bottom) for boxes in pages.values())
        turned = sum(to.angle != 0 for page in self.arrangement for to in page.values())
        return _Cost(
            len(pages), len(self.pieces), -self._fitting.side, depth * self.shares_pages, turned
        )

    def could_beat(self, other: "_Layout") -> bool:
        """Known without finding room for the guide, which is most of the work."""
        return (len(self.arrangement), len(self.pieces)) <= (other.cost.pages, other.cost.pieces)

    def drawn(self) -> list[Group]:
        pages = {
            number: [self.pieces[n].transformed(to) for n, to in page.items()]
            for number, page in enumerate(self.arrangement)
        }
        for number, block in self.guide.drawn(self._fitting):
            pages.setdefault(number, []).append(block)
        first = pages.pop(self._fitting.steps.page)
        return [group(page) for page in (first, *pages.values())]

    @cached_property
    def _taken(self) -> list[list[Box]]:
        return [[to.box(self.pieces[n].bounds) for n, to in on.items()] for on in self.arrangement]

    @cached_property
    def _fitting(self) -> Fitting:
        return self.guide.fitting(self._taken)


def lay_out(model: Model, name: str, art: Mapping[Face, Group], picture: Group) -> list[Group]:
    """The model's pages, beginning with the one that tells how to build it."""
    is_prop = model.form.shape is not Kind.BUILDING
    largest = _LARGEST_PROP_PICTURE if is_prop else _LARGEST_PICTURE
    guide_to = cache(lambda steps: Guide(name, picture, steps, largest))
    card = sum(face.polygon.area for face in model.faces)
    fewest_pages = math.ceil(card / (_FULLEST * AREA.polygon.area))
    leaders: list[_Layout] = []  # each better than the last
    for net in nets(model.solids):
        pieces, guide = draw_net(net, name, art), guide_to(tuple(assembly_steps(model, net)))
        for arrangement in arrangements([piece.bounds for piece in pieces], _GAP):
            layout = _Layout(pieces, arrangement, guide, shares_pages=is_prop)
            if not leaders or (layout.could_beat(leaders[-1]) and layout.cost < leaders[-1].cost):
                leaders.append(layout)
        if leaders[-1].cost.pages <= fewest_pages:
            break  # the other nets have more pieces, which is worth it only to save a page
    return leaders[-1].drawn()

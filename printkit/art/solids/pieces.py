"""One piece of a net: faces laid flat, with their tabs and room for their edge labels."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Self

import numpy as np
import shapely
from numpy.typing import NDArray

from printkit.art.geometry import Box, Geometry, Transform, pieces
from printkit.art.solids.edges import Edge, Join, edges_of, joins_of
from printkit.art.solids.solid import Face, Solid
from printkit.art.solids.tabs import GRID, Border, quadrilateral

PHRASE_WIDTH = 10.0  # for a number with the letter of its partner piece
LABEL_HEIGHT = 2.8

_NUMBER_WIDTH = 3.2
_LABEL_MARGIN = 0.62  # of a label's box, which its letters leave blank
_ON_TAB, _OFF_EDGE = (2.4, 1.4, 1.0), (1.7,)  # from an edge to its label's centre, best first
_SPOTS = (0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2)  # along an edge, best first
_ROOMY_EDGE = 16.0  # that has room for such a phrase
_OFF_CUT = 0.2  # between the cut line and a label outside it
_OFF_LABELS = 1.0  # between a spare label and any other, or the end of its edge
_SPARE_SPOTS = (0.5, 0.1, 0.9)  # along the room that an edge has left over, best first
_SHORTEST_LOOSE_TAB = 3.5
_WELD = 0.004
_OVERLAP = 0.5  # square millimetres, below which it is only rounding


@dataclass(frozen=True, eq=False)
class Shell:
    """A solid's faces, with the edges and joins between them."""

    edges: Mapping[Face, Sequence[Edge]]
    joins: Sequence[Join]
    solid: Solid

    @classmethod
    def of(cls, faces: Sequence[Face], solid: Solid) -> Self:
        """`faces` are the solid's, divided to fit a page."""
        edges = edges_of([*faces, *solid.contacts])
        joins = [
            join
            for join in joins_of([edge for run in edges.values() for edge in run])
            if join.plain.face in faces
            or (join.tabbed.face in faces and join.tabbed.length > _SHORTEST_LOOSE_TAB)
        ]
        return cls(edges, joins, solid)

    def is_loose(self, edge: Edge) -> bool:
        """Whether its tab is glued to another solid, and so has no number."""
        return edge in self.joined and self.joined[edge].plain.face in self.solid.contacts

    @cached_property
    def joined(self) -> dict[Edge, Join]:
        return {edge: join for join in self.joins for edge in (join.tabbed, join.plain)}

    def has_tab(self, edge: Edge) -> bool:
        """Whether it has one, unless it is left as a fold."""
        return edge in self.joined and self.joined[edge].tabbed is edge

    def tab(self, edge: Edge) -> Geometry:
        """In its edge's frame, trimmed to lie behind its partner and clear of other tabs."""
        partner = self.joined[edge].plain
        rivals = self._borders_within[partner.face]
        room = rivals[partner].room.intersection(partner.face.polygon, grid_size=GRID)
        return partner.facing.apply(rivals[partner].share(room, list(rivals.values())))

    @cached_property
    def _borders_within(self) -> dict[Face, dict[Edge, Border]]:
        """The edges of each face that may have a tab glued behind them."""
        borders: dict[Face, dict[Edge, Border]] = {face: {} for face in self.edges}
        for edge in (join.plain for join in self.joins):
            borders[edge.face][edge] = Border(edge.length, _inward(edge))
        return borders


def _inward(edge: Edge) -> Transform:
    """Into a face's frame from that of the edge which meets `edge`."""
    return Transform(-1, 0, 0, -1, edge.length, 0).then(edge.frame)


@dataclass(frozen=True, eq=False)
class Piece:
    """Faces that hang together by `hinges`, each put in its place by a transform."""

    shell: Shell
    places: Mapping[Face, Transform]
    hinges: tuple[Join, ...] = ()

    def hinged(self, other: "Piece", join: Join) -> "Piece":
        """With `other`, which has the join's plain edge, laid against its tabbed edge."""
        anchor = other.places[join.plain.face]
        undone = Transform(e=-anchor.e, f=-anchor.f).turned(-anchor.angle)
        move = undone.then(join.plain.facing).then(self.frame(join.tabbed))
        added = {face: place.then(move) for face, place in other.places.items()}
        return Piece(self.shell, {**self.places, **added}, (*self.hinges, *other.hinges, join))

    def frame(self, edge: Edge) -> Transform:
        return edge.frame.then(self.places[edge.face])

    @property
    def section(self) -> str:
        return next(iter(self.places)).section

    @cached_property
    def faces(self) -> list[Geometry]:
        return [place.apply(face.polygon) for face, place in self.places.items()]

    @cached_property
    def corners(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Those of its faces, and those with its tabs' too, as if none were trimmed."""
        faces = [place.point(at) for face, place in self.places.items() for at in face.outline]
        tabbed = (border for edge, border in self.borders.items() if self.shell.has_tab(edge))
        return np.array(faces), np.array(faces + [at for each in tabbed for at in each.corners])

    @cached_property
    def borders(self) -> dict[Edge, Border]:
        """The edges that are not hinges."""
        edges = (edge for face in self.places for edge in self.shell.edges[face])
        cut = (edge for edge in edges if self.shell.joined.get(edge) not in self.hinges)
        return {edge: Border(edge.length, self.frame(edge)) for edge in cut}

    @cached_property
    def tabs(self) -> dict[Edge, Geometry]:
        rivals = list(self.borders.values())
        return {
            edge: border.share(border.frame.apply(self.shell.tab(edge)), rivals)
            for edge, border in self.borders.items()
            if self.shell.has_tab(edge)
        }

    @cached_property
    def outline(self) -> Geometry:
        # Growing and shrinking closes the cracks that rounding leaves, but may shed specks.
        parts = [*self.faces, *self.tabs.values()]
        welded = shapely.union_all(shapely.buffer(parts, _WELD, join_style="mitre"), grid_size=GRID)
        shrunk = welded.buffer(-_WELD, join_style="mitre")
        return max(pieces(shrunk), key=lambda part: part.area).simplify(_WELD)

    @cached_property
    def labels(self) -> dict[Edge, Box]:
        """In each glued edge's frame, a box on its tab or else just outside the cut.

        An edge with no room for one is left out.
        """
        found: dict[Edge, Box] = {}
        taken: list[Geometry] = []
        for edge in sorted(self._glued, key=lambda edge: edge.length):
            for box in self._label_boxes(edge):
                placed = self._placed(edge, box)
                if not shapely.intersects(placed, taken).any():
                    found[edge] = box
                    taken.append(placed)
                    break
        return found

    @cached_property
    def is_sound(self) -> bool:
        """Nothing overlaps, and every glued edge has its label and, if due, a tab to carry it."""
        apart = sum(part.area for part in (*self.faces, *self.tabs.values()))
        whole = not shapely.get_num_interior_rings(self.outline)
        labelled = all(edge in self.labels or self.shell.is_loose(edge) for edge in self._glued)
        return whole and self.outline.area > apart - _OVERLAP and labelled

    def spare_label(self, width: float, turn: Transform) -> tuple[Edge, Box] | None:
        """Room for one more label along an edge: outside the cut if possible, else on a tab.

        It should not be upside down after the piece's `turn`, and takes no more of the page if it
        is beside an edge's number.
        """

        def cost(edge: Edge) -> tuple[bool, bool, bool, int]:
            is_upside_down = abs(round(self.frame(edge).then(turn).angle)) > 90
            return edge in self.tabs, is_upside_down, edge not in self.labels, -round(edge.length)

        for edge in sorted(self.borders, key=cost):
            slack = edge.length - width - 2 * _OFF_LABELS
            for spot in _SPARE_SPOTS if slack > 0 else ():
                along = _OFF_LABELS + width / 2 + slack * spot
                box = Box.around((along, self._offsets(edge)[0]), width, LABEL_HEIGHT)
                crowded = shapely.dwithin(self._placed(edge, box), self.labelled, _OFF_LABELS)
                if not crowded.any() and self._has_room(edge, box):
                    return edge, box
        return None

    @cached_property
    def labelled(self) -> list[Geometry]:
        """The boxes of the edge labels, in place."""
        return [self._placed(edge, box) for edge, box in self.labels.items()]

    @property
    def _glued(self) -> list[Edge]:
        return [edge for edge in self.borders if edge in self.shell.joined]

    def _label_boxes(self, edge: Edge) -> Iterator[Box]:
        """Every box that has room, best first."""
        roomy = edge.length > _ROOMY_EDGE
        widths = [PHRASE_WIDTH] * roomy + [_NUMBER_WIDTH] * (not self.shell.is_loose(edge))
        for width, out, spot in product(widths, self._offsets(edge), _SPOTS):
            box = Box.around((edge.length * spot, out), width, LABEL_HEIGHT)
            if self._has_room(edge, box):
                yield box

    def _offsets(self, edge: Edge) -> tuple[float, ...]:
        return _ON_TAB if edge in self.tabs else _OFF_EDGE

    def _has_room(self, edge: Edge, box: Box) -> bool:
        if edge in self.tabs:
            return self.tabs[edge].contains(self._placed(edge, box.grown(-_LABEL_MARGIN)))
        return not self.outline.intersects(self._placed(edge, box.grown(_OFF_CUT)))

    def _placed(self, edge: Edge, box: Box) -> Geometry:
        return quadrilateral(map(self.borders[edge].frame.point, box.corners))

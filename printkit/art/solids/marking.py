"""Draws the pieces of a net: art, cut and fold lines, fold ticks, edge numbers and names."""

from collections.abc import Iterator, Mapping
from itertools import count, product
from string import ascii_uppercase

import shapely

from printkit.art import papercraft
from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.geometry import Box, Geometry, Transform, line
from printkit.art.solids.edges import Edge, Join
from printkit.art.solids.pieces import PHRASE_WIDTH, Piece
from printkit.art.solids.solid import Face
from printkit.art.solids.unfolding import CAPTION_ROOM, Net, squared

_TICK = (0.8, 2.8)  # from the end of a fold to the ends of its tick
_AVERAGE_LETTER, _WIDEST_LETTER = 1.3, 2.5  # in a caption


def draw_net(net: Net, name: str, art: Mapping[Face, Group]) -> list[Group]:
    """A drawing of each piece. `art` is in each face's frame; a face without any stays blank."""
    marker = _Marker(net, art)
    return [marker.draw(piece, name) for piece in net.pieces]


class _Marker:
    def __init__(self, net: Net, art: Mapping[Face, Group]) -> None:
        self._art = {part: art[whole] for part, whole in net.wholes.items() if whole in art}
        self._letters = dict(zip(net.pieces, _letters(), strict=False))
        self._owners = {face: piece for piece in net.pieces for face in piece.places}
        glued = (piece.shell.joined[edge] for piece in net.pieces for edge in piece.tabs)
        self._numbers = {join: n for n, join in enumerate(sorted(glued, key=_gluing_order), 1)}

    def draw(self, piece: Piece, name: str) -> Group:
        # Each item is turned by itself, since a slanting group's bounds would be loose.
        turn = squared(piece)
        outline = turn.apply(piece.outline)
        drawing = group(
            (self._painted(face, place.then(turn)) for face, place in piece.places.items()),
            _folds(piece, turn),
            papercraft.cut(outline),
            (Shape(turn.apply(tick), stroke=Role.MUTED) for tick in _ticks(piece)),
            (
                Group((self._label(piece, edge),), piece.frame(edge).then(turn))
                for edge in piece.labels
            ),
        )
        letter = self._letters[piece] if len(self._letters) > 1 else ""
        title = ": ".join(filter(None, (letter, piece.section)))
        return group(drawing, _caption(name, title, outline, drawing.bounds))

    def _painted(self, face: Face, place: Transform) -> Group:
        return Group((self._art[face],) if face in self._art else (), place, face.polygon)

    def _label(self, piece: Piece, edge: Edge) -> Label:
        join, box = piece.shell.joined[edge], piece.labels[edge]
        partner = self._owners[(join.plain if edge is join.tabbed else join.tabbed).face]
        text = str(self._numbers[join])
        if partner is not piece and round(box.width) == PHRASE_WIDTH:
            text += f" to {self._letters[partner]}"
        reversible = set(text) <= set("01689") and not set(text).isdisjoint("69")
        return Label(text, box, face="narrow", underline=reversible)


def _letters() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(ascii_uppercase, repeat=length))


def _gluing_order(join: Join) -> tuple[bool, bool]:
    """Flat joins are made first, on the table; sections come together last."""
    return join.bend != 0, join.tabbed.face.section != join.plain.face.section


def _along(piece: Piece, edge: Edge, start: float, end: float) -> Geometry:
    return piece.frame(edge).apply(line((start, 0), (end, 0)))


def _folds(piece: Piece, turn: Transform) -> Iterator[Shape]:
    for join in (*piece.hinges, *(piece.shell.joined[edge] for edge in piece.tabs)):
        if join.bend:
            crease = _along(piece, join.tabbed, 0, join.tabbed.length)
            yield papercraft.fold(turn.apply(crease), valley=join.bend < 0)


def _ticks(piece: Piece) -> Iterator[Geometry]:
    """A guide for the ruler beyond each end of a fold, wherever there is room for one."""
    labels = (piece.frame(edge).apply(box.polygon) for edge, box in piece.labels.items())
    taken = [piece.outline, *labels]
    near, far = _TICK
    for edge in (join.tabbed for join in piece.hinges):
        for start, end in ((-near, -far), (edge.length + near, edge.length + far)):
            tick = _along(piece, edge, start, end)
            if not shapely.dwithin(tick, taken, 0.3).any():
                yield tick


def _caption(name: str, title: str, outline: Geometry, piece: Box) -> Iterator[Label]:
    """Under the piece's lowest part. The name is a label of its own, so that it stays traceable."""
    foot = outline.intersection(piece._replace(top=outline.bounds[3] - 1).polygon).centroid.x
    name_width, title_width = (_AVERAGE_LETTER * len(text) + 1 for text in (name, title))
    middle = foot + (name_width - title_width) / 2
    middle = min(max(middle, piece.left + name_width), piece.right - title_width)
    left = min(middle - name_width, max(piece.left, middle - _WIDEST_LETTER * len(name)))
    top, bottom = piece.bottom + 0.6, piece.bottom + CAPTION_ROOM - 0.1
    yield Label(name, Box(left, top, middle, bottom), face="narrow", align="right")
    if title:
        box = Box(middle + 0.7, top, middle + title_width, bottom)
        yield Label(title, box, face="display", align="left")

"""Draws the pieces of a net: art, cut and fold lines, fold ticks, edge numbers and names."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count, product
from string import ascii_uppercase

import shapely

from printkit.art import papercraft
from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.geometry import IDENTITY, MM_PER_POINT, Box, Geometry, Transform, line
from printkit.art.solids.edges import Edge, Join
from printkit.art.solids.pieces import LABEL_HEIGHT, PHRASE_WIDTH, Piece
from printkit.art.solids.solid import Face, Vector
from printkit.art.solids.unfolding import Net, squared
from printkit.art.text.lettering import line_width
from printkit.art.text.numerals import Numeral
from printkit.i18n import gettext

_TICK = (0.8, 2.8)  # from the end of a fold to the ends of its tick
_TICK_CLEARANCE = 0.3
_AVERAGE_LETTER, _WIDEST_LETTER = 1.3, 2.5  # in a caption
_SEAT_MARGIN = 0.6  # of art left under a part, so that no white shows beside it
_SEAT_LABEL, _CORNER_MARK = 18.0, 1.8
_LONGEST_NAME = 110.0
_CAPTION_EM = 7 * MM_PER_POINT


def draw_net(net: Net, name: str, art: Mapping[Face, Group]) -> list[Group]:
    """A drawing of each piece. `art` is in each face's frame; a face without any stays blank."""
    marker = _Marker(net, art)
    return [marker.draw(piece, name) for piece in net.pieces]


@dataclass(frozen=True, slots=True, kw_only=True)
class PartnerLabel(Label):
    """An edge's number, with the letter of the other piece that it meets."""

    edge: str
    piece: str


class _Marker:
    def __init__(self, net: Net, art: Mapping[Face, Group]) -> None:
        self._art = {
            part: papercraft.without_false_cuts(art[whole], part.box)
            for part, whole in net.wholes.items()
            if whole in art
        }
        self._letters = piece_letters(net)
        self._owners = {face: piece for piece in net.pieces for face in piece.places}
        self._net = net
        glued = (
            piece.shell.joined[edge]
            for piece in net.pieces
            for edge in piece.tabs
            if not piece.shell.is_loose(edge)
        )
        self._numbers = {join: n for n, join in enumerate(sorted(glued, key=_gluing_order), 1)}

    def draw(self, piece: Piece, name: str) -> Group:
        turn, _ = squared(piece)
        drawing = group(
            (self._painted(face, place.then(turn)) for face, place in piece.places.items()),
            (
                Group(marks, place.then(turn))
                for face, place in piece.places.items()
                if (marks := tuple(self._seat_marks(face)))
            ),
            _folds(piece, turn),
            papercraft.cut(turn.apply(piece.outline)),
            (Shape(turn.apply(tick), stroke=Role.MUTED) for tick in _ticks(piece)),
            (
                Group((self._label(piece, edge),), piece.frame(edge).then(turn))
                for edge in piece.labels
            ),
        )
        letter = self._letters[piece] if len(self._letters) > 1 else ""
        section = piece.section and gettext(piece.section)
        title = letter or section
        if letter and section:
            title = gettext("{letter}: {section}", letter=letter, section=section)
        if piece.shell.solid.optional:
            title = gettext("{piece} (optional)", piece=title)
        return group(
            drawing,
            _caption(piece, name, title, turn)
            or _caption_beneath(turn.apply(piece.outline), drawing.bounds, name, title),
        )

    def _painted(self, face: Face, place: Transform) -> Group:
        return Group((self._art[face],) if face in self._art else (), place, face.polygon)

    def _seat_marks(self, face: Face) -> Iterator[Shape | Label]:
        """A blank patch where a part goes. One that may be left off has only its corners marked."""
        for seat in self._net.seats:
            if seat.host is not self._net.wholes[face] or not seat.is_printed:
                continue
            patch: Geometry = seat.region.buffer(-_SEAT_MARGIN, join_style="mitre")
            if seat.guest.optional:
                near = shapely.extract_unique_points(patch).buffer(_CORNER_MARK, quad_segs=2)
                corners = patch.boundary & near & face.polygon
                yield Shape(corners, stroke=Role.PAPER, width=0.7)
                yield Shape(corners, stroke=Role.INK, width=0.25)
            elif not (patch := patch & face.polygon).is_empty:
                yield Shape(patch, Role.PAPER)
                box = Box.around((patch.centroid.x, patch.centroid.y), _SEAT_LABEL, LABEL_HEIGHT)
                if patch.contains(box.polygon):
                    whole = seat.face if seat.face in seat.guest.faces else seat.guest.faces[0]
                    letter = self._letter_near(whole, face.at(box.centre))
                    yield Label(gettext("Glue {piece} here", piece=letter), box, face="narrow")

    def _letter_near(self, whole: Face, point: Vector) -> str:
        """Of the piece that has the part of a face which is nearest to a point."""
        spot = shapely.Point(whole.axes @ (point - whole.origin))
        parts = (part for part, of in self._net.wholes.items() if of is whole)
        return self._letters[self._owners[min(parts, key=lambda part: part.polygon.distance(spot))]]

    def _label(self, piece: Piece, edge: Edge) -> Label:
        join, box = piece.shell.joined[edge], piece.labels[edge]
        if piece.shell.is_loose(edge):
            middle = edge.face.at(edge.frame.point((edge.length / 2, 0)))
            seats = (seat for seat in self._net.seats if seat.face is join.plain.face)
            seat = max(seats, key=lambda seat: seat.region.area, default=None)
            words = seat and gettext("on {piece}", piece=self._letter_near(seat.host, middle))
            return Label(words or gettext("glue"), box, face="narrow")
        partner = self._owners[(join.plain if edge is join.tabbed else join.tabbed).face]
        text = str(self._numbers[join])
        roomy = round(box.width) == PHRASE_WIDTH
        if roomy and partner is not piece:
            letter = self._letters[partner]
            words = gettext("{edge} to {piece}", edge=text, piece=letter)
            return PartnerLabel(words, box, face="narrow", edge=text, piece=letter)
        reversible = set(text) <= set("01689") and not set(text).isdisjoint("69")
        return Numeral(text, box, 7 if roomy else 6, face="narrow", underline=reversible)


def piece_letters(net: Net) -> dict[Piece, str]:
    spellings = (each for length in count(1) for each in product(ascii_uppercase, repeat=length))
    return dict(zip(net.pieces, map("".join, spellings), strict=False))


def _gluing_order(join: Join) -> tuple[bool, bool]:
    """Flat joins are made first, on the table; sections come together last."""
    return join.bend != 0, join.tabbed.face.section != join.plain.face.section


def _along(
    piece: Piece, edge: Edge, start: float, end: float, turn: Transform = IDENTITY
) -> Geometry:
    frame = piece.frame(edge).then(turn)
    return line(frame.point((start, 0)), frame.point((end, 0)))


def _folds(piece: Piece, turn: Transform) -> Iterator[Shape]:
    for join in (*piece.hinges, *(piece.shell.joined[edge] for edge in piece.tabs)):
        if join.bend:
            crease = _along(piece, join.tabbed, 0, join.tabbed.length, turn)
            yield papercraft.fold(crease, valley=join.bend < 0)


def _ticks(piece: Piece) -> Iterator[Geometry]:
    """A guide for the ruler beyond each end of a fold, wherever there is room for one."""
    taken = [piece.outline, *piece.labelled]
    near, far = _TICK
    for edge in (join.tabbed for join in piece.hinges):
        for start, end in ((-near, -far), (edge.length + near, edge.length + far)):
            tick = _along(piece, edge, start, end)
            if not shapely.dwithin(tick, taken, _TICK_CLEARANCE).any():
                yield tick


def _caption(piece: Piece, name: str, title: str, turn: Transform) -> Group | None:
    """Along one of the piece's edges, if any has room."""
    for letter in (_WIDEST_LETTER, _AVERAGE_LETTER):
        if found := piece.spare_label(letter * len(name) + _title_width(title), turn):
            edge, box = found
            return Group(_caption_labels(name, title, box), piece.frame(edge).then(turn))
    return None


def _caption_beneath(outline: Geometry, piece: Box, name: str, title: str) -> Group:
    """Under its lowest part, so that it is not taken for the name of a neighbour."""
    width = min(line_width(name, "narrow") * _CAPTION_EM + 2, _LONGEST_NAME) + _title_width(title)
    lowest = outline & piece._replace(top=outline.bounds[3] - 1).polygon
    ends = piece.left, piece.right - width
    left = min(max(lowest.centroid.x - width / 2, min(ends)), max(ends))
    return Group(
        _caption_labels(name, title, Box.sized(left, piece.bottom + 0.4, width, LABEL_HEIGHT))
    )


def _title_width(title: str) -> float:
    return line_width(title, "display") * _CAPTION_EM + 2


def _caption_labels(name: str, title: str, box: Box) -> tuple[Label, ...]:
    """The name is a label of its own, so that a fault in it can be traced to its file."""
    if not title:
        return (Label(name, box, face="narrow"),)
    middle = box.right - _title_width(title)
    return (
        Label(name, box._replace(right=middle), face="narrow", align="right"),
        Label(title, box._replace(left=middle + 0.7), face="display", align="left"),
    )

"""Chooses which joins of a solid stay as folds, and so which pieces it is cut in."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, product

from printkit.art.geometry import IDENTITY, Box, Geometry, Transform
from printkit.art.packing import fits
from printkit.art.papercraft import AREA
from printkit.art.solids import tabs
from printkit.art.solids.edges import Join
from printkit.art.solids.pieces import Piece, Shell
from printkit.art.solids.solid import Face, Solid
from printkit.art.solids.splitting import split_to_fit

LABEL_ROOM = 3.2  # beyond a cut edge, for its label and fold ticks
CAPTION_ROOM = 4.0  # beneath a piece, for its name

_LARGEST_PIECE = Box(0, 0, AREA.width - CAPTION_ROOM, AREA.height - CAPTION_ROOM)
_LARGEST_FACE = _LARGEST_PIECE.grown(-tabs.DEPTH - 0.2)
# Shorter pieces mean more gluing, but they sometimes save a page.
_LENGTH_LIMITS = (_LARGEST_PIECE.height, _LARGEST_PIECE.width, 150, 118)
_MOST_NETS = 10


@dataclass(frozen=True)
class Net:
    """The pieces of some solids, and for each of their faces the whole that it is part of."""

    pieces: tuple[Piece, ...]
    wholes: Mapping[Face, Face]


def nets(solids: Sequence[Solid]) -> Iterator[Net]:
    """Several ways to unfold the solids into pieces that each fit a page, fewest pieces first."""
    wholes: dict[Face, Face] = {}
    sections: dict[str, list[_Unfolder]] = defaultdict(list)
    for solid in solids:
        parts = split_to_fit(solid.faces, _LARGEST_FACE)
        wholes |= parts
        shell = Shell.of(list(parts))
        for section in dict.fromkeys(face.section for face in parts):
            sections[section].append(_Unfolder(shell, section))
    ways = (tuple(chain(*way)) for way in product(*map(_choices, sections.values())))
    for pieces in sorted(ways, key=len)[:_MOST_NETS]:
        yield Net(pieces, wholes)


def _choices(unfolders: Sequence["_Unfolder"]) -> Iterable[tuple[Piece, ...]]:
    """The different sets of pieces that the limits on length give."""
    return dict.fromkeys(
        tuple(piece for unfolder in unfolders for piece in unfolder.pieces(longest))
        for longest in _LENGTH_LIMITS
    )


def squared(piece: Piece) -> Transform:
    """The turn that sets one of its faces upright and gives it the smallest box on a page."""
    largest_first = sorted(piece.places, key=lambda face: -round(face.polygon.area))
    turns = [IDENTITY.turned(-piece.places[face].angle) for face in largest_first]
    boxes = {turn: _extent(piece, turn) for turn in turns}
    return min(
        turns,
        key=lambda turn: (not fits(boxes[turn], _LARGEST_PIECE), round(boxes[turn].polygon.area)),
    )


def _extent(piece: Piece, turn: Transform) -> Box:
    faces = _box(piece.hull, turn).grown(LABEL_ROOM)
    return Box.enclosing((faces, _box(piece.outline, turn).grown(0.2)))


def _box(geometry: Geometry, turn: Transform) -> Box:
    return Box(*turn.apply(geometry).bounds)


class _Unfolder:
    """Grows the pieces of one section along its longest joins, while they stay sound and fit."""

    def __init__(self, shell: Shell, section: str) -> None:
        faces = [face for face in shell.edges if face.section == section]
        self._singles = {face: Piece(shell, {face: IDENTITY}) for face in faces}
        inside = (j for j in shell.joins if j.tabbed.face in faces and j.plain.face in faces)
        self._joins = sorted(
            (join for join in inside if join.bend), key=lambda join: -round(join.tabbed.length, 2)
        )
        self._tried: dict[tuple[Piece, Piece, Join], tuple[Piece, float] | None] = {}

    def pieces(self, longest: float) -> tuple[Piece, ...]:
        owners = dict(self._singles)
        for join in self._joins:
            ours, theirs = owners[join.tabbed.face], owners[join.plain.face]
            if ours is theirs:
                continue
            if (ours, theirs, join) not in self._tried:
                self._tried[ours, theirs, join] = _measured(ours.hinged(theirs, join))
            if (result := self._tried[ours, theirs, join]) and result[1] <= longest:
                owners |= dict.fromkeys(result[0].places, result[0])
        pieces = tuple(dict.fromkeys(owners.values()))
        if not all(piece.is_sound for piece in pieces):
            raise ValueError("A face of this solid is too small for its tabs.")
        return pieces


def _measured(piece: Piece) -> tuple[Piece, float] | None:
    """The piece and its length, unless it cannot be printed."""
    box = _extent(piece, squared(piece))
    if fits(box, _LARGEST_PIECE) and piece.is_sound:
        return piece, max(box.width, box.height)
    return None

"""Chooses which joins of a solid stay as folds, and so which pieces it is cut in."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from printkit.art.geometry import IDENTITY, Box, Transform
from printkit.art.packing import fits
from printkit.art.papercraft import AREA
from printkit.art.solids import tabs
from printkit.art.solids.edges import Join
from printkit.art.solids.pieces import Piece, Shell
from printkit.art.solids.seats import Seat, seats_of
from printkit.art.solids.solid import Face, Solid
from printkit.art.solids.splitting import split_to_fit

_LINE_ROOM = 0.2  # beyond a tab, for the width of the cut line
_LABEL_ROOM = 3.2  # beyond a cut edge, for its label and fold ticks
_CAPTION_ROOM = 4.0  # beneath a piece, for its name

_LARGEST_PIECE = Box(0, 0, AREA.width - _CAPTION_ROOM, AREA.height - _CAPTION_ROOM)
_LARGEST_FACE = _LARGEST_PIECE.grown(-tabs.DEPTH - _LINE_ROOM)
# Shorter pieces mean more gluing, but they sometimes save a page.
_LENGTH_LIMITS = (_LARGEST_PIECE.height, _LARGEST_PIECE.width, 150, 118)
_MOST_NETS = 10


class Net(NamedTuple):
    """The pieces of some solids, and for each of their faces the whole that it is part of."""

    pieces: tuple[Piece, ...]
    wholes: Mapping[Face, Face]
    seats: Sequence[Seat] = ()


def nets(solids: Sequence[Solid]) -> Iterator[Net]:
    """Ways to unfold the solids into pieces that each fit a page, those with longest pieces first.

    The others are worked out only if they are asked for.
    """
    wholes: dict[Face, Face] = {}
    sections: dict[str, list[_Unfolder]] = defaultdict(list)
    for solid in solids:
        parts = split_to_fit(solid.faces, _LARGEST_FACE)
        wholes |= parts
        shell = Shell.of(list(parts), solid)
        for section in dict.fromkeys(face.section for face in parts):
            sections[section].append(_Unfolder(shell, section))
    first = _pieces(chain(*sections.values()), _LENGTH_LIMITS[0])
    seats = list(seats_of(solids))
    yield Net(first, wholes, seats)
    choices = (
        dict.fromkeys(_pieces(unfolders, longest) for longest in _LENGTH_LIMITS)
        for unfolders in sections.values()
    )
    _, *others = (tuple(chain(*way)) for way in product(*choices))
    for pieces in sorted(others, key=len)[: _MOST_NETS - 1]:
        yield Net(pieces, wholes, seats)


def _pieces(unfolders: Iterable["_Unfolder"], longest: float) -> tuple[Piece, ...]:
    return tuple(piece for unfolder in unfolders for piece in unfolder.pieces(longest))


def squared(piece: Piece) -> tuple[Transform, Box]:
    """The turn that sets one of its faces upright and gives it the smallest box on a page."""
    largest_first = sorted(piece.places, key=lambda face: -round(face.polygon.area))
    angles = dict.fromkeys(piece.places[face].angle for face in largest_first)
    extents = {turn: _extent(piece, turn) for turn in (IDENTITY.turned(-angle) for angle in angles)}

    def cost(turn: Transform) -> tuple[bool, int]:
        box = extents[turn]
        return not fits(box, _LARGEST_PIECE), round(box.width * box.height)

    best = min(extents, key=cost)
    return best, extents[best]


def _extent(piece: Piece, turn: Transform) -> Box:
    faces, with_tabs = (turn.points(corners) for corners in piece.corners)
    return Box.enclosing((_box(faces).grown(_LABEL_ROOM), _box(with_tabs).grown(_LINE_ROOM)))


def _box(points: NDArray[np.float64]) -> Box:
    return Box(*points.min(axis=0).tolist(), *points.max(axis=0).tolist())


class _Unfolder:
    """Grows the pieces of one section along its longest joins, while they stay sound and fit."""

    def __init__(self, shell: Shell, section: str) -> None:
        faces = [f for f in shell.edges if f.section == section and f not in shell.solid.contacts]
        self._is_small = shell.solid.optional
        self._singles = {face: Piece(shell, {face: IDENTITY}) for face in faces}
        inside = (j for j in shell.joins if j.tabbed.face in faces and j.plain.face in faces)
        self._joins = sorted(
            (join for join in inside if join.bend), key=lambda join: -round(join.tabbed.length, 2)
        )
        self._hinged = cache(_hinged)

    def pieces(self, longest: float) -> tuple[Piece, ...]:
        if self._is_small:  # to part it would save no page, and leave faces too small to glue
            longest = _LENGTH_LIMITS[0]
        # Soundness is costly to prove and seldom lacking, so at first only the result is tested.
        for carefully in (False, True):
            pieces = self._grown(longest, carefully=carefully)
            if all(piece.is_sound for piece in pieces):
                return pieces
        raise ValueError("A face of this solid is too small for its tabs.")

    def _grown(self, longest: float, *, carefully: bool) -> tuple[Piece, ...]:
        owners = dict(self._singles)
        for join in self._joins:
            ours, theirs = owners[join.tabbed.face], owners[join.plain.face]
            if ours is not theirs:
                piece, length = self._hinged(ours, theirs, join)
                if length <= longest and (not carefully or piece.is_sound):
                    owners |= dict.fromkeys(piece.places, piece)
        return tuple(dict.fromkeys(owners.values()))


def _hinged(ours: Piece, theirs: Piece, join: Join) -> tuple[Piece, float]:
    """The two as one piece, and its length, which is infinite if it fits no page."""
    piece = ours.hinged(theirs, join)
    _, box = squared(piece)
    return piece, max(box.width, box.height) if fits(box, _LARGEST_PIECE) else math.inf

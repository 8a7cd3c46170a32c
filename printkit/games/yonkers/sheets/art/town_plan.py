"""One way to set the table, in centimetres, with the exit along y = 0."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
import shapely

from printkit.art.buildings.shapes import model_of
from printkit.art.geometry import IDENTITY, Box, Geometry, Point, union
from printkit.games.yonkers.models.rules import Rules
from printkit.validate.buildings import Building

SLANT = 45  # degrees between the streets and the table's edges
STREET = 8.0

_BASE = 1.6  # from the middle of a figure or a crate to anything solid
_FORECOURT = 6.0
_CORNER = 7.0  # kept clear for the corners' numbers
# The roofs of a block, as shares of its side.
_BLOCKS = (
    (Box(0.07, 0.07, 0.56, 0.47), Box(0.07, 0.53, 0.56, 0.93), Box(0.62, 0.07, 0.93, 0.6)),
    (Box(0.07, 0.07, 0.93, 0.45), Box(0.45, 0.53, 0.93, 0.93)),
    (Box(0.07, 0.07, 0.45, 0.93), Box(0.53, 0.07, 0.93, 0.55)),
)


@dataclass(frozen=True)
class TownPlan:
    board: Box
    compound: Box
    clearance: int
    pad: Box  # before it is turned to the streets' slant
    blocks: tuple[Geometry, ...]
    roofs: tuple[Geometry, ...]
    zombies: tuple[Point, ...]
    crates: tuple[Point, ...]

    @classmethod
    def of(cls, rules: Rules, home: Building, scale: float) -> "TownPlan":
        board, model = Box(0, 0, rules.board.width, rules.board.length), model_of(home, scale)
        width, depth = (
            min(model.width / 10, board.width / 2),
            min(model.depth / 10, board.height / 6),
        )
        compound = Box.sized(board.centre[0] - width / 2, board.bottom - depth - 2, width, depth)
        blocks, roofs = zip(*_blocks(board, rules.board.pad, compound), strict=True)
        built = [roof for block in roofs for roof in block]
        ground = _open_ground(board, [*built, compound.polygon])
        far = shapely.distance(shapely.points(ground), compound.polygon) > rules.board.clearance + 1
        zombies = _spread(ground[far], rules.zombies.count, ())
        return cls(
            board,
            compound,
            rules.board.clearance,
            Box.around(board.centre, rules.board.pad, rules.board.pad),
            tuple(blocks),
            tuple(built),
            zombies,
            _spread(ground[_clear_of(ground, zombies)], rules.crates.count, (compound.centre,)),
        )


def _blocks(board: Box, pad: float, compound: Box) -> Iterator[tuple[Geometry, list[Geometry]]]:
    """Each pavement and its roofs. The middle block is the helipad's, and has none."""
    side = max(pad, 20) + 1
    pitch = side + STREET
    reach = math.ceil(math.hypot(board.width, board.height) / 2 / pitch)
    yard = compound.polygon.buffer(_FORECOURT)
    for column, row in product(range(-reach, reach + 1), repeat=2):
        place = IDENTITY.moved(-0.5, -0.5).turned(90 * (column + 2 * row)).scaled(side)
        place = place.moved(column * pitch, row * pitch).turned(SLANT).moved(*board.centre)
        block = place.apply(Box(0, 0, 1, 1).polygon)
        if block.intersects(board.polygon):
            plots = _BLOCKS[(2 * column + row) % len(_BLOCKS)] if column or row else ()
            roofs = (place.apply(plot.polygon) for plot in plots)
            yield block.difference(yard), [roof for roof in roofs if not roof.intersects(yard)]


def _open_ground(board: Box, solid: Sequence[Geometry]) -> np.ndarray:
    corners = (shapely.Point(corner).buffer(_CORNER + _BASE) for corner in board.corners)
    room = board.grown(-3)._replace(top=_CORNER)
    free = room.polygon.difference(union([union(solid).buffer(_BASE), *corners]))
    spots = np.array(list(product(range(int(board.right)), range(int(board.bottom)))), dtype=float)
    return np.asarray(spots[shapely.contains_xy(free, *spots.T)])


def _clear_of(spots: np.ndarray, taken: Sequence[Point]) -> np.ndarray:
    return np.asarray(_nearest(spots, taken) > 2 * _BASE)


def _nearest(spots: np.ndarray, others: Sequence[Point]) -> np.ndarray:
    gaps = np.linalg.norm(spots[:, None] - np.reshape(others, (1, -1, 2)), axis=2)
    return np.asarray(gaps.min(axis=1, initial=np.inf))


def _spread(spots: np.ndarray, count: int, shunning: Sequence[Point]) -> tuple[Point, ...]:
    """Each is put as far as it can be from all before it."""
    chosen: list[Point] = []
    gaps = _nearest(spots, shunning)
    for _ in range(min(count, len(spots))):
        x, y = spots[gaps.argmax()].tolist()
        chosen.append((x, y))
        gaps = np.minimum(gaps, _nearest(spots, [(x, y)]))
    return tuple(chosen)

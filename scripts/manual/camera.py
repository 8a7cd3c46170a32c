"""Draws printed card that stands in space, in perspective and in sunlight."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw, ImageFilter

from printkit.art.drawing import Group
from printkit.art.geometry import IDENTITY, Transform
from printkit.art.solids.solid import Face, Vector, cross, unit
from scripts.manual.images import drawn

_OVERSAMPLING = 2
_SHADOW_MAP, _PLAN_MAP = 3600, 1200  # pixels across
_OFF_CARD = 0.9  # millimetres, so that a face does not shade itself
_SHADE, _SUNLIGHT = np.array([0.55, 0.54, 0.68]), np.array([0.6, 0.54, 0.33])
_CLEAR, _LOST = 1000, 2300  # the distances between which haze thickens
_BLANK = (236, 233, 226)


class Card(NamedTuple):
    """A face in space, and the printed piece that it is part of."""

    face: Face
    piece: Group
    place: Transform = IDENTITY  # of the face on the piece

    def stood(self, at: ArrayLike, degrees: float, axis: int = 2) -> "Card":
        """Turned anticlockwise about an axis, which is the upright one unless given, and moved."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        about_x, face = np.array([(1, 0, 0), (0, cos, -sin), (0, sin, cos)]), self.face
        turn = np.roll(about_x, axis, axis=(0, 1))
        origin, right, down = (turn @ it for it in (face.origin, face.right, face.down))
        return self._replace(face=replace(face, origin=origin + at, right=right, down=down))


@dataclass(frozen=True)
class View:
    """A point `p` is at `axes @ (p - eye)`: across, down, and away."""

    eye: Vector
    axes: Vector
    size: tuple[int, int]
    in_perspective: bool

    @classmethod
    def level(
        cls, eye: Vector, ahead: Vector, lens: float, horizon: float, size: tuple[int, int]
    ) -> "View":
        """One in which upright lines stay upright. `lens` and `horizon` are in pixels."""
        ahead, down = unit(ahead), np.array([0, 0, -1])
        axes = [lens * cross(down, ahead) + size[0] / 2 * ahead, lens * down + horizon * ahead]
        width, height = (_OVERSAMPLING * side for side in size)
        return cls(eye, np.array([*np.multiply(axes, _OVERSAMPLING), ahead]), (width, height), True)

    @classmethod
    def parallel(cls, ahead: Vector, points: Vector, pixels: int) -> "View":
        """One from far off that takes in all the points."""
        across = unit(cross(ahead, np.array([0, 1, 0])))
        axes = np.array([across, cross(unit(ahead), across), unit(ahead)])
        seen = points @ axes.T
        eye = (seen.min(axis=0) - 50) @ axes
        axes[:2] *= pixels / (np.ptp(seen, axis=0)[:2, None] + 100)
        return cls(eye, axes, (pixels, pixels), False)

    def projected(self, points: Vector) -> tuple[Vector, Vector, Vector]:
        x, y, depth = ((points - self.eye) @ self.axes.T).T
        return (x / depth, y / depth, depth) if self.in_perspective else (x, y, depth)

    def hits(self, face: Face, depths: Vector) -> tuple[NDArray[np.intp], NDArray[np.intp], Vector]:
        """The rows and columns at which a face is the nearest yet, and its own points there."""
        xs, ys, _ = self.projected(face.corners)
        left, top = max(0, math.floor(xs.min())), max(0, math.floor(ys.min()))
        right, bottom = min(self.size[0], int(xs.max()) + 1), min(self.size[1], int(ys.max()) + 1)
        mask = Image.new("1", (max(0, right - left), max(0, bottom - top)))
        ImageDraw.Draw(mask).polygon(list(zip(xs - left, ys - top, strict=True)), 1)
        rows, columns = np.add(np.nonzero(np.asarray(mask)), [[top], [left]])
        onto = self.axes @ np.array([face.right, face.down, face.origin - self.eye]).T
        flat = onto if self.in_perspective else np.array([*onto[:2], (0, 0, 1)])
        own = np.linalg.pinv(flat) @ [columns + 0.5, rows + 0.5, np.ones(len(rows))]
        own /= own[2]
        # Seen edge on, the half pixel round a face would reach far beyond it.
        box = face.box
        own[:2] = own[:2].clip([[box.left], [box.top]], [[box.right], [box.bottom]])
        depth = onto[2] @ own
        nearer = depth < depths[rows, columns]
        rows, columns = rows[nearer], columns[nearer]
        depths[rows, columns] = depth[nearer]
        return rows, columns, own[:2, nearer].T

    def depths(self, faces: Sequence[Face] = ()) -> Vector:
        depths = np.full(self.size[::-1], np.inf)
        for face in faces:
            self.hits(face, depths)
        return depths


def photograph(
    cards: Sequence[Card], ground: Sequence[Card], view: View, to_sun: Vector, sky: Image.Image
) -> Image.Image:
    """`cards` cast shadows. Far things fade into the colour at the foot of the `sky`."""
    light = _Light([card.face for card in cards], unit(to_sun))
    picture, depths = np.array(sky.resize(view.size), float), view.depths()
    haze = picture[-1, 0].copy()
    for card in (*cards, *ground):
        rows, columns, own = view.hits(card.face, depths)
        if len(own):
            face, depth = card.face, depths[rows, columns]
            is_printed = face.normal @ (view.eye - face.origin) > 0
            colours = _printed(card, own, view, depth.min()) if is_printed else _BLANK
            normal = face.normal if is_printed else -face.normal
            lit = light.on(face.origin + own @ face.axes, normal) * colours
            far = np.clip((depth[:, None] - _CLEAR) / (_LOST - _CLEAR), 0, 1) ** 1.4
            picture[rows, columns] = lit + (haze - lit) * far
    return Image.fromarray(picture.clip(0, 255).astype(np.uint8)).reduce(_OVERSAMPLING)


def _printed(card: Card, points: Vector, view: View, nearest: float) -> Vector:
    """From a picture of its piece that is about as fine as the view is there."""
    wanted = float(np.linalg.norm(cross(view.axes[1], view.axes[2]))) / nearest
    image, bounds = _pixels(card.piece, 1.5 ** round(math.log(wanted, 1.5))), card.piece.bounds
    shares = (card.place.points(points) - bounds[:2]) / (bounds.width, bounds.height)
    return _at(image, *(shares * image.shape[1::-1]).T)


@lru_cache(maxsize=8)
def _pixels(piece: Group, per_millimetre: float) -> Vector:
    return np.asarray(drawn(piece, per_millimetre, margin=0))


def _at(image: Vector, xs: Vector, ys: Vector) -> Vector:
    height, width = image.shape[:2]
    return np.asarray(image[ys.astype(int).clip(0, height - 1), xs.astype(int).clip(0, width - 1)])


class _Light:
    def __init__(self, faces: Sequence[Face], to_sun: Vector) -> None:
        corners = np.concatenate([face.corners for face in faces])
        self._to_sun = to_sun
        self._sun = View.parallel(-to_sun, corners, _SHADOW_MAP)
        self._sunlit = self._sun.depths(faces)
        self._plan = View.parallel(np.array([0, 0, -1]), corners, _PLAN_MAP)
        covered = Image.fromarray(np.isfinite(self._plan.depths(faces))).convert("L")
        self._crowding = np.asarray(covered.filter(ImageFilter.GaussianBlur(4))) / 255

    def on(self, points: Vector, normal: Vector) -> Vector:
        """The share of red, green and blue that reaches each."""
        facing = max(0.0, float(normal @ self._to_sun)) ** 0.5
        sun = facing * np.mean(list(self._in_sun(points + normal * _OFF_CARD)), axis=0)
        # Less of the sky reaches the ground beside a wall.
        xs, ys, _ = self._plan.projected(points)
        sky = 1 - 0.55 * _at(self._crowding, xs, ys).clip(0, 0.6) * np.exp(-points[:, 2] / 0.6)
        return np.asarray(sky[:, None] * (_SHADE + np.outer(sun, _SUNLIGHT)))

    def _in_sun(self, points: Vector) -> Iterator[NDArray[np.bool_]]:
        xs, ys, depth = self._sun.projected(points)
        for across, down in product((-0.6, 0.6), repeat=2):
            yield depth < _at(self._sunlit, xs + across, ys + down)

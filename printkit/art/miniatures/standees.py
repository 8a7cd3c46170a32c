"""A character's own pictures, as a portrait and as a figure that stands on the table."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import HAIRLINE, Bitmap, Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, Point, rounded, union
from printkit.art.miniatures.model import Artwork
from printkit.art.pictures.photos import FACE, Photo

_STATURE = 1 / 0.93  # of the height of the eyes
_WIDEST_FIGURE, _FRAME_WIDTH = 1.3, 0.68  # of the height
_FRAME_EDGE, _CONTOUR = 0.06, 0.007  # of a frame's width, and of a figure's height
_SHADOW = Pigment.of("#6a7080")
_MIRROR = IDENTITY.scaled(-1, 1)


@dataclass(frozen=True)
class OwnPictures:
    face: Photo
    front: Photo
    back: Photo | None

    @classmethod
    def of(
        cls, portrait: Path | None, focus: Point | None, front: Path | None, back: Path | None
    ) -> Self | None:
        """Either of `portrait` and `front` stands in for the other, so that the pieces match."""
        if not (file := portrait or front):
            return None
        face = Photo(file, focus or FACE)
        standing = Photo(front) if front and front != file else face
        return cls(face, standing, Photo(back) if back else None)

    @property
    def is_traced(self) -> bool:
        """Whether the miniature follows the outline of its picture, or else has a frame."""
        return self.front.is_figure if self.front is self.face else self.front.is_cut_out

    def portrait(self, width: float, height: float) -> Group:
        """In millimetres, with its top left at the origin."""
        frame = Box(0, 0, width, height)
        return group(self.face.framed(frame)).clipped(frame)

    def artwork(self, scale: float) -> Artwork:
        """As tall as an adult whose eyes are `scale` millimetres up."""
        height = scale * _STATURE
        if self.is_traced:
            return _traced(self.front, self.back, height)
        frame = Box(-height * _FRAME_WIDTH / 2, -height, height * _FRAME_WIDTH / 2, 0)
        return Artwork(
            in_a_frame(self.front, frame, Role.SIGNAL),
            in_a_frame(self.back or self.front, frame, Role.PAPER),
            _arch(frame),
        )


def in_a_frame(photo: Photo, frame: Box, colour: Colour) -> Group:
    edge = frame.width * _FRAME_EDGE
    outer, line = _arch(frame), max(HAIRLINE, edge / 4)
    opening = outer.buffer(-edge)
    return group(
        Shape(outer.buffer(-line / 2), colour, Role.INK, line),
        Shape(opening, Role.PAPER),
        group(photo.framed(frame.grown(-edge))).clipped(opening),
        Shape(opening, stroke=Role.INK, width=line),
        shared=True,
    )


def _arch(frame: Box) -> Geometry:
    foot = frame._replace(top=frame.centre[1]).polygon
    return union([rounded(frame.polygon, frame.width / 4), foot])


def _traced(front: Photo, back: Photo | None, height: float) -> Artwork:
    room = Box(-height * _WIDEST_FIGURE / 2, -height, height * _WIDEST_FIGURE / 2, 0)
    line = max(HAIRLINE, height * _CONTOUR)
    figure = front.within(room, standing=True)
    outline = front.outline(figure)
    behind = _MIRROR.apply(outline)
    if back is None:
        rear: Bitmap | Shape = Shape(behind, _SHADOW)
    elif back.is_cut_out:
        rear = back.within(room._replace(top=figure.bounds.top), standing=True)
        behind = back.outline(rear)
    else:
        rear = back.filling(Box(*behind.bounds))
    return Artwork(
        _contoured(figure, outline, line),
        _contoured(rear, behind, line),
        union([outline, _MIRROR.apply(behind)]),
    )


def _contoured(item: Bitmap | Shape, outline: Geometry, line: float) -> Group:
    """On white, since a flat's black border would show through paint that is not quite opaque."""
    ground = Shape(outline.buffer(line, quad_segs=3), Role.INK), Shape(outline, Role.PAPER)
    return group(ground, group(item).clipped(outline), shared=True)

"""A character's own pictures, as a portrait and as a figure that stands on the table."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import HAIRLINE, Bitmap, Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, Point, rounded, union
from printkit.art.miniatures.model import Artwork
from printkit.art.pictures.photos import FACE, Photo, without_holes

ADULT_HEIGHT = 168.6  # cm, with eyes that are 28 mm up at 1:56
#: Against an average adult's. Any other build is of average height.
BUILD_HEIGHTS = {
    "small": 0.7, "child": 0.72, "dwarf": 0.75, "short": 0.87, "stooped": 0.92, "stocky": 0.94,
    "slight": 0.97, "tall": 1.08, "huge": 1.2,
}  # fmt: skip
SEATED_HEIGHT = 0.78  # against the same person standing

_STATURE = 1 / 0.93  # of the height of the eyes
_WIDEST_FIGURE, _FRAME_WIDTH = 1.3, 0.68  # of an adult's height, and of the frame's
_PAPER_MARGIN, _WIDEST_LINE, _WIDEST_GAP = 0.018, 0.03, 0.08  # of a figure's height
_FRAME_EDGE, _CONTOUR = 0.06, 0.007  # of a frame's width, and of a figure's height
_LEAST_SOLID = 0.65  # of an outline, the share that goes round more than a line
_SHADOW = Pigment.of("#6a7080")
_MIRROR = IDENTITY.scaled(-1, 1)


@dataclass(frozen=True)
class OwnPictures:
    face: Photo
    front: Photo
    back: Photo | None
    size: float = 1  # their height, against an average adult's

    @classmethod
    def of(
        cls,
        portrait: Path | None,
        focus: Point | None,
        front: Path | None,
        back: Path | None,
        size: float = 1,
    ) -> Self | None:
        """Either of `portrait` and `front` stands in for the other, so that the pieces match."""
        if not (file := portrait or front):
            return None
        face = Photo(file, focus or FACE, for_miniature=file == front)
        standing = Photo(front, for_miniature=True) if front and front != file else face
        return cls(face, standing, Photo(back) if back else None, size)

    @property
    def is_traced(self) -> bool:
        """Whether the miniature follows the outline of its picture, or else has a frame."""
        return self.front.is_figure

    def portrait(self, width: float, height: float) -> Group:
        """The portrait, in millimetres, with its top left at the origin."""
        frame = Box(0, 0, width, height)
        return group(self.face.framed(frame)).clipped(frame)

    def artwork(self, scale: float) -> Artwork:
        """The miniature, where an average adult's eyes are `scale` millimetres up."""
        adult = scale * _STATURE
        height, reach = adult * self.size, adult * _WIDEST_FIGURE / 2
        if self.is_traced:
            traced = _traced(self.front, self.back, Box(-reach, -height, reach, 0))
            return replace(traced, portrait=self.portrait)
        frame = Box(-height * _FRAME_WIDTH / 2, -height, height * _FRAME_WIDTH / 2, 0)
        return Artwork(
            in_a_frame(self.front, frame, Role.SIGNAL),
            in_a_frame(self.back or self.front, frame, Role.PAPER),
            _arch(frame),
            self.portrait,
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


def _traced(front: Photo, back: Photo | None, room: Box) -> Artwork:
    line = max(HAIRLINE, room.height * _CONTOUR)
    figure, outline = _standing(front, room)
    behind = _MIRROR.apply(outline)
    if back is None:
        rear: Bitmap | Shape = Shape(behind, _SHADOW)
    elif back.is_cut_out:
        rear, behind = _standing(back, room._replace(top=Box(*outline.bounds).top))
    else:
        rear = back.filling(Box(*behind.bounds))
    return Artwork(
        _contoured(figure, outline, line),
        _contoured(rear, behind, line),
        union([outline, _MIRROR.apply(behind)]),
    )


def _standing(photo: Photo, room: Box) -> tuple[Bitmap, Geometry]:
    """The picture and its outline. Dark paint and bare lines get paper round and between them."""
    figure = photo.within(room, standing=True)
    outline = photo.outline(figure)
    half_line = room.height * _WIDEST_LINE / 2
    rough = outline.simplify(half_line / 3)
    is_mostly_lines = rough.buffer(-half_line, quad_segs=1).length < rough.length * _LEAST_SOLID
    if not (is_mostly_lines or photo.is_dark):
        return figure, outline
    margin, gap = room.height * _PAPER_MARGIN, room.height * _WIDEST_GAP / 2
    figure = photo.within(room.grown(-margin), standing=True)
    rough = without_holes(photo.outline(figure)).simplify(margin / 8)
    return figure, without_holes(rough.buffer(gap, quad_segs=6).buffer(margin - gap, quad_segs=6))


def _contoured(item: Bitmap | Shape, outline: Geometry, line: float) -> Group:
    """Outline the item and back it with white, so that a flat's border cannot show through."""
    ground = Shape(outline.buffer(line, quad_segs=3), Role.INK), Shape(outline, Role.PAPER)
    return group(ground, group(item).clipped(outline), shared=True)

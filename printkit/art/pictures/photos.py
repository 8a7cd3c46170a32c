"""A user's own picture: what shape it is, and which part of it a frame shows."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from io import BytesIO
from pathlib import Path

import numpy as np
import shapely
from PIL import Image, ImageChops, ImageOps

from printkit.art.drawing import Bitmap
from printkit.art.geometry import IDENTITY, Box, Geometry, Point, even_odd, pieces, union
from printkit.art.pictures.pixels import pixels_of, version_of

FACE: Point = (0.5, 0.4)  # where a face usually is, as shares across and down

_WHOLE = shapely.box(0, 0, 1, 1)
_TRACING_SIZE = (400, 400)
_TRACING_ERROR = 0.3  # pixels
_MOST_OUTLINES = 60  # a dithered or noisy picture has thousands
_SOLID = 96  # the opacity, of 255, from which a pixel is part of the subject
_HALF_COVERED, _FAINT = 140, 24  # the same after shrinking, for an edge and for a fine line
_DARK = 70  # the lightness, of 255, below which a pixel merges with a black border
_OFF_GROUND = 20  # levels, of 255, by which a subject differs from a plain ground
_SPECK = 0.004  # of the subject's area
_LEAST_CLEAR = 0.03  # of a cut-out's area
_TALLEST_BUST = 1.5  # of its width
_FULLEST_FIGURE = 0.72  # a round badge fills 0.79 of its box
_WIDEST_FEET = 0.7  # of the width; shoulders that the edge cuts off take more
_SOLES = 0.02  # of the height
_EDGE = 0.05  # the line round a picture in one colour, of its width
_MARGIN = 0.05  # round a figure in a frame, of its width


@dataclass(frozen=True)
class Photo:
    """Any picture file, painted or photographed. Its geometry is in shares of its sides."""

    file: Path
    focus: Point = FACE
    for_miniature: bool = False  # so that any cut-out is a figure, whatever its shape

    @cached_property
    def subject(self) -> Geometry:
        """All that is not transparent, less stray specks."""
        return _subject(self.file, version_of(self.file))

    @cached_property
    def off_its_ground(self) -> Geometry:
        """The subject, even if it is drawn on a plain colour instead of on transparency."""
        image = pixels_of(self.file)
        if self.is_cut_out:
            return self.subject
        ground = Image.new(image.mode, image.size, image.getpixel((0, 0)))
        difference = ImageChops.difference(image, ground).convert("L")
        traced = _traced(difference.point(lambda level: 255 * (level > _OFF_GROUND)))
        return without_holes(traced) or _WHOLE

    @property
    def is_cut_out(self) -> bool:
        return self.subject.area < 1 - _LEAST_CLEAR

    @property
    def is_figure(self) -> bool:
        """Whether it is a whole body cut out, rather than a head and shoulders or a badge."""
        own = Box(*self.subject.bounds)
        size = IDENTITY.scaled(*pixels_of(self.file).size).box(own)
        is_tall = size.height > _TALLEST_BUST * size.width and self._fullness < 1 - _LEAST_CLEAR
        if is_tall or self.for_miniature:
            return self.is_cut_out
        foot = own._replace(top=own.bottom - own.height * _SOLES).polygon
        stance = self.subject.intersection(foot).area / foot.area
        return self._fullness < _FULLEST_FIGURE and stance < _WIDEST_FEET

    @property
    def is_dark(self) -> bool:
        """Whether most of it would be lost against black."""
        image = pixels_of(self.file)
        alpha = image.convert("RGBA").getchannel("A")
        levels = image.convert("L").histogram(alpha.point(lambda opacity: opacity > _FAINT, "1"))
        return sum(levels[:_DARK]) > sum(levels) / 2

    @property
    def _fullness(self) -> float:
        return self.subject.area / self.subject.envelope.area

    def filling(self, frame: Box) -> Bitmap:
        """Crop the picture to fill the frame, with the focus as near its middle as it can be."""
        width, height = pixels_of(self.file).size
        factor = max(frame.width / width, frame.height / height)
        across, down = frame.width / factor / width, frame.height / factor / height
        left = min(max(self.focus[0] - across / 2, 0), 1 - across)
        top = min(max(self.focus[1] - down / 2, 0), 1 - down)
        return Bitmap(self.file, frame, Box.sized(left, top, across, down))

    def within(self, frame: Box, *, standing: bool = False) -> Bitmap:
        """The whole subject, as large as fits: in the middle, or `standing` on the bottom."""
        crop = Box(*self.subject.bounds)
        own = IDENTITY.scaled(*pixels_of(self.file).size).box(crop)
        factor = own.scale_to_fit(frame)
        x, y = frame.centre
        y = frame.bottom - own.height * factor / 2 if standing else y
        return Bitmap(self.file, Box.around((x, y), own.width * factor, own.height * factor), crop)

    def fitted(self, frame: Box) -> Bitmap:
        """Show a cut-out whole, or fill the frame with any other picture."""
        return self.within(frame) if self.is_cut_out else self.filling(frame)

    def framed(self, frame: Box) -> Bitmap:
        """Stand a whole figure in the frame, or fill the frame with any other picture."""
        if self.is_figure:
            return self.within(frame.grown(-frame.width * _MARGIN), standing=True)
        return self.filling(frame)

    def outline(self, placed: Bitmap) -> Geometry:
        """The subject, where `placed` puts it."""
        crop, bounds = placed.crop, placed.bounds
        size = bounds.width / crop.width, bounds.height / crop.height
        to_bounds = IDENTITY.moved(-crop.left, -crop.top).scaled(*size)
        return to_bounds.moved(bounds.left, bounds.top).apply(self.subject)


def without_holes(shape: Geometry) -> Geometry:
    return union(map(shapely.Polygon, shapely.get_exterior_ring(list(pieces(shape)))))


def line_drawing(png: bytes) -> Geometry:
    """A small picture in one colour, in shares of its sides: its edge, and its darker parts."""
    image = Image.open(BytesIO(png), formats=["PNG"]).convert("LA")
    grey, alpha = image.resize(_TRACING_SIZE, Image.Resampling.BICUBIC).split()
    shape = _traced(alpha)
    dark = _traced(ImageChops.darker(grey.point(lambda level: 255 * (level < _SOLID)), alpha))
    return union([shape - shape.buffer(-_EDGE), dark])


@lru_cache(maxsize=16)  # Every page asks about its emblem.
def _subject(file: Path, version: tuple[int, ...]) -> Geometry:
    image = pixels_of(file)
    return _traced(image.getchannel("A")) if image.has_transparency_data else _WHOLE


def _traced(alpha: Image.Image) -> Geometry:
    from contourpy import contour_generator  # Few packs have a cut-out to trace.

    solid_from = min(_SOLID, np.asarray(alpha).max() / 2)
    alpha = alpha.point(lambda opacity: 255 * (opacity > solid_from))
    alpha.thumbnail(_TRACING_SIZE, Image.Resampling.BOX)
    opacity = np.asarray(ImageOps.expand(alpha, 1))
    if not opacity.any():
        return shapely.Polygon()
    is_solid = np.median(opacity[opacity > 0]) == 255
    level = _HALF_COVERED if is_solid else min(_FAINT, opacity.max() / 2)
    rings = contour_generator(z=opacity).lines(level)
    longest = sorted(map(np.asarray, rings), key=len, reverse=True)[:_MOST_OUTLINES]
    traced = even_odd(ring.tolist() for ring in longest)
    solid = [piece for piece in pieces(traced) if piece.area >= _SPECK * traced.area]
    to_shares = IDENTITY.moved(-0.5, -0.5).scaled(1 / alpha.width, 1 / alpha.height)
    return to_shares.apply(union(solid or [traced]).simplify(_TRACING_ERROR)) & _WHOLE

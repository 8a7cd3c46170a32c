"""Finds, on a finished page, lines that look like cuts and cuts that do not show.

The page is read as pixels. The drawing only says where the true cuts and folds are.
"""

import numpy as np
import pypdfium2 as pdfium
import shapely

from printkit.art.colour import Palette
from printkit.art.drawing import Layer, Shape
from printkit.art.geometry import Box, pieces
from printkit.art.writers.pdf import to_pdf
from tests.pages import MM

DOTS = 12  # to the millimetre
BLACK, CLEAR, BARE = 75, 130, 225  # lightness: of a line, of what it shows against, and of paper
STEP = 0.25  # mm between samples
ON = -0.08, 0, 0.08  # mm to one side, at which a line itself is looked for
REACH = 0.6  # mm to each side, within which a line ends. Anything broader is a band.
LONGEST_LOST = 6  # mm of a cut that a ruler will bridge


class Print:
    def __init__(self, drawing, palette):
        page = pdfium.PdfDocument(to_pdf([drawing], palette))[0]
        image = page.render(scale=DOTS / MM).to_pil().convert("L")
        self.grey = np.pad(np.asarray(image), 4 * DOTS, constant_values=255)
        self.origin = np.array(drawing.bounds[:2]) - 4
        self.tools = {Layer.CUT: [], Layer.SCORE: []}
        for leaf, place in drawing.leaves():
            if isinstance(leaf, Shape) and leaf.layer in self.tools:
                self.tools[leaf.layer] += pieces(place.apply(leaf.geometry))

    def at(self, points):
        x, y = np.moveaxis(((points - self.origin) * DOTS).astype(int), -1, 0)
        return self.grey[y, x]

    def grid(self, xs, ys):
        left, top = self.origin
        rows, columns = ((ys - top) * DOTS).astype(int), ((xs - left) * DOTS).astype(int)
        return self.grey[rows].take(columns, axis=1)

    def across(self, path):
        """Along a path: the darkest on it, and the lightest just to each side."""
        corners, distances = shapely.get_coordinates(path), np.arange(0, path.length, STEP)
        reached = np.r_[0, np.hypot(*np.diff(corners, axis=0).T).cumsum()]
        points = np.transpose([np.interp(distances, reached, axis) for axis in corners.T])
        along = np.gradient(points, axis=0)
        side = along[:, ::-1] * (1, -1) / np.maximum(np.hypot(*along.T), 1e-9)[:, None]

        def seen(*offsets):
            return self.at(points + np.multiply.outer(offsets, side))

        near = np.linspace(0.2, REACH, 4)
        return seen(*ON).min(0), seen(*near).max(0), seen(*-near).max(0)

    def share_dark(self, chord):
        """How much of a straight line is dark, on it or a pixel to either side."""
        start, end = shapely.get_coordinates(chord)[[0, -1]]
        along = (end - start) / chord.length
        points = start + np.outer(np.arange(0, chord.length, STEP), along)
        sides = np.outer(ON, along[::-1] * (1, -1))
        return np.mean(self.at(points + sides[:, None]).min(0) < BLACK)

    def share_ruled(self, path):
        """How much of a path runs along a solid black line."""
        on, left, right = self.across(path)
        return np.mean((on < BLACK) & (left > CLEAR) & (right > CLEAR))


def misleading_lines(drawing, palette=None):
    """What is wrong, and roughly where."""
    page = Print(drawing, palette or Palette())
    faults = []
    for piece in page.tools[Layer.CUT]:
        if piece.area > 50:
            where = tuple(round(each) for each in piece.centroid.coords[0])
            faults += [(name, where) for name in _faults(page, piece)]
    return faults


def _faults(page, piece):
    if _longest_lost(page, piece) > LONGEST_LOST:
        yield "lost cut"
    insets = shapely.buffer(piece, -np.arange(0.6, 2.6, 0.13), join_style="mitre")
    rings = [each.exterior for each in insets if each.geom_type == "Polygon" and each.area > 9]
    if any(page.share_ruled(ring) > 0.45 for ring in rings):
        yield "second outline"
    if any(page.share_ruled(chord) > 0.6 for chord in _dark_chords(page, piece)):
        yield "line across"


def _longest_lost(page, piece):
    """A cut shows if it is dark, with bare paper on one side or a light ground on both."""
    on, left, right = page.across(piece.exterior)
    shows = (on < BLACK + 40) & (
        (np.maximum(left, right) > BARE) | (np.minimum(left, right) > CLEAR + 40)
    )
    return STEP * (np.diff(np.flatnonzero(np.r_[True, shows, True])).max() - 1)


def _dark_chords(page, piece):
    """Level and upright lines that are dark from one edge to the other, or nearly to them."""
    inner = piece.buffer(-2.5, join_style="mitre")
    if inner.is_empty:
        return
    box = Box(*inner.bounds)
    xs, ys = (np.arange(box[n], box[n + 2], 1 / DOTS) for n in (0, 1))
    dark = page.grid(xs, ys) < BLACK
    least = 8 * DOTS
    lines = [[(box.left, y), (box.right, y)] for y in ys[_has_run(dark, least)]]
    lines += [[(x, box.top), (x, box.bottom)] for x in xs[_has_run(dark.T, least)]]
    for line in lines:
        for chord in pieces(inner & shapely.LineString(line)):
            if chord.length >= least / DOTS and page.share_dark(chord) > 0.98:
                yield chord


def _has_run(dark, length):
    run = bytes([True]) * length
    return np.array([run in row.tobytes() for row in np.ascontiguousarray(dark)], bool)

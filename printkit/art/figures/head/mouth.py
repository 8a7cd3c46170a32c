"""Lips, teeth and tongue, built along the two edges that an expression gives."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

import numpy as np
import shapely

from printkit.art.colour import Pigment
from printkit.art.figures.head.model import HeadModel
from printkit.art.figures.head.strokes import Points, between, glazed, hem, ribbon, spaced
from printkit.art.figures.parts import Grain, Mark
from printkit.art.figures.svg_parts import toned
from printkit.art.geometry import IDENTITY, Box, ellipse, union

_ROUGE = Pigment.of("#d98a90")
_THROAT = Pigment.of("#2a0c10")
_TONGUE = Pigment.of("#b8504e")
_TEETH = Pigment.of("#fbf7ee")
_ROTTEN_TEETH = Pigment.of("#ddd0a0")
_GUMS = Pigment.of("#7c1c24")
_UPPER_LIP = (0, 0.2, 0.42, 0.66, 0.92, 0.72, 0.92, 0.55, 0)  # the dip is the Cupid's bow
_LOWER_LIP = (0, 0.25, 0.65, 0.92, 1, 1, 0.92, 0.62, 0)


def mouth(model: HeadModel) -> Iterator[Mark | Grain]:
    upper, lower = model.lips
    if not model.look.infection:
        yield partial(_lips, model, upper, lower)
    if upper is lower:
        yield Mark(ribbon(upper, (0.42, 0.22, 0.36, 0.42, 0.24, 0.3)))
        return
    opening = between(upper, lower)
    yield Mark(opening.buffer(0.17, quad_segs=3))
    yield Mark(opening, _THROAT, fine=True)
    inside = _ruined_teeth if model.look.infection else _teeth
    for mark in inside(model, upper, lower):
        yield Mark(mark.shape & opening, mark.colour, mark.fine, glows=True)


def _lips(model: HeadModel, upper: Points, lower: Points) -> Iterator[Mark]:
    full = model.sizes.lips * model.dice("lips").uniform(0.78, 1.22)
    if model.acting("jaw"):
        full *= 0.7
    skin, rouge = model.lit, model.femininity
    colour = model.painted("lips") or skin.mixed(glazed(skin, _ROUGE), 0.25 + 0.7 * rouge)
    # On dark skin the lower lip is the lighter shape, which is what makes the mouth read.
    lit = colour.mixed(_ROUGE, max(0, 0.5 - skin.luma) * 0.7)
    below = IDENTITY.moved(0, 0.8 * full - 0.1).points(lower[7:-6])
    yield Mark(hem(below, (0, 0.6, 0.7, 0.45, 0)), model.shade, glows=True)
    yield Mark(hem(below, (0, 0.36 - 0.08 * rouge, 0.38 - 0.08 * rouge, 0.25, 0)), fine=True)
    yield Mark(hem(upper, [-0.62 * full * depth for depth in _UPPER_LIP]), toned(colour, -0.25))
    yield Mark(hem(lower, [0.8 * full * depth for depth in _LOWER_LIP]), lit)
    crest = IDENTITY.moved(0, 0.4 * full).points(lower[11:19])
    gloss = ribbon(crest, (0, 0.2 * full, 0.2 * full, 0))
    yield Mark(gloss, toned(lit, 0.22), fine=True)


def _teeth(model: HeadModel, upper: Points, lower: Points) -> Iterator[Mark]:
    top, bottom = model.acting("upper-teeth"), model.acting("lower-teeth")
    gap = Box(*between(upper, lower).bounds)
    if gap.height > 1.6 and top + bottom < gap.height * 0.6:
        tongue = ellipse((gap.centre[0] - 0.2, gap.bottom), gap.width * 0.36, gap.height * 0.4)
        yield Mark(tongue, _TONGUE)
    if top and bottom and top + bottom > gap.height * 0.6:
        yield Mark(gap.polygon, _TEETH)
        bite = (upper + lower) / 2
        yield Mark(ribbon(bite, (0.4, 0.12, 0.08, 0.1, 0.3)), _THROAT, fine=True)
        gaps = (Box.around(tuple(point), 0.06, 0.7).polygon for point in bite[5:-3:4])
        yield Mark(union(gaps), _THROAT, fine=True)
        return
    if bottom:
        yield Mark(hem(lower[7:-6], (-bottom * 0.4, -bottom, -bottom, -bottom * 0.4)), _TEETH)
    if top:
        yield Mark(hem(upper[2:-1], (top * 0.3, top, top, top, top * 0.4)), _TEETH)


def _ruined_teeth(model: HeadModel, upper: Points, lower: Points) -> Iterator[Mark]:
    dice = model.dice("teeth")
    top, bottom = model.acting("upper-teeth"), model.acting("lower-teeth")
    for edge, depth in ((lower[5:-4], -bottom), (upper[1:-1], top)):
        roots = spaced(shapely.LineString(edge), round((edge[-1, 0] - edge[0, 0]) / 0.6) + 1)
        row = [
            _tooth(left, right, depth * dice.uniform(0.55, 1.25), dice.uniform(0.12, 0.34))
            for left, right in pairwise(roots)
            if dice.random() > 0.1
        ]
        teeth = shapely.polygons(np.reshape(row, (-1, 4, 2)))
        yield Mark(union(shapely.convex_hull(np.asarray(teeth))), _ROTTEN_TEETH)
        yield Mark(hem(edge, (depth * 0.22,)), _GUMS, fine=True)


def _tooth(left: Points, right: Points, length: float, taper: float) -> Points:
    across, down = right - left, (0, length)
    tips = right - across * taper + down, left + across * taper + down
    return np.array([left + across * 0.05, right - across * 0.05, *tips])

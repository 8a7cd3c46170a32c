"""Drawings are flattened for cutting machines."""

import shapely

from printkit.art.colour import Role
from printkit.art.drawing import Shape, group
from printkit.art.geometry import Box
from printkit.art.writers.svg import flattened


def test_a_shape_with_a_sliver_vanishes_between_clips_that_do_not_meet():
    sliver = shapely.Polygon([(2, 2), (3, 3), (4, 4)])
    art = group(Shape(shapely.MultiPolygon([shapely.box(0, 0, 1, 1), sliver]), Role.INK))
    assert not list(flattened(art.clipped(Box(0, 0, 2, 2)).clipped(Box(5, 5, 6, 6))))
